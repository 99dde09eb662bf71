"""`read_csv` and its relatives."""

import math
import re
from collections import defaultdict
from collections.abc import Callable

from rlike.base.files import diagnosis
from rlike.base.files.columns import Body
from rlike.base.files.fields import Dialect
from rlike.base.files.sources import after_lines, lines_as_text, read_text
from rlike.conditions import RError, message, warning
from rlike.packages.dplyr.columns import rearranged
from rlike.packages.readr import guessing, parsing
from rlike.packages.tibble.make import TIBBLE_CLASSES, make_tibble
from rlike.packages.tidyselect import select_columns
from rlike.packages.vctrs.names import Repair, repaired_names
from rlike.packages.vctrs.type_names import type_name
from rlike.runtime.builtin import Builtin, Context
from rlike.runtime.console import write_lines
from rlike.runtime.functions import Arg, Promise
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.selection.progress import progress as progress_bar
from rlike.values.coerce import as_condition, as_strings
from rlike.values.frame import row_count
from rlike.values.make import named_list, strings
from rlike.values.vector import NULL, TRUE, Value, Vector

_DELIMITERS = ",\t |:;"
_CLASS = strings(["spec_tbl_df", *TIBBLE_CLASSES])


@builtin("locale", package="readr")
def locale(*, decimal_mark: str = ".", encoding: str = "UTF-8") -> Vector:
    return named_list({"decimal_mark": decimal_mark, "encoding": encoding}, "locale")


def _content(file: Value, encoding: str) -> str:
    if file.inherits("AsIs") or (file.type == "character" and "\n" in "".join(as_strings(file))):
        return lines_as_text(file)
    try:
        return read_text(file, encoding)
    except RError as error:
        if "fileEncoding" in (error.hint or ""):
            error.hint = 'Name its encoding, as in locale = locale(encoding = "latin1").'
        raise


def _guessed_delimiter(text: str) -> str:
    """The mark that occurs most often, and equally often, in each of the first lines."""
    lines = [re.sub('"[^"]*"', "", line) for line in text.split("\n", 5)[:5] if line]
    counts = {mark: {line.count(mark) for line in lines} for mark in _DELIMITERS}
    steady = {mark: min(seen) for mark, seen in counts.items() if len(seen) == 1 and min(seen)}
    if not steady:
        raise RError("Could not guess the delimiter.", 'Give it, as in delim = ";".')
    return max(steady, key=steady.__getitem__)


def _collectors(col_types: Vector, names: list[str]) -> list[Vector]:
    if col_types.type == "character" and col_types.names is None:
        col_types = parsing.cols(*(Arg(None, strings(letter)) for letter in col_types.data[0]))
    elif not col_types.inherits("col_spec"):
        given = [Arg(name, item) for name, item in col_types.items() if name != ".default"]
        default = dict(col_types.items()).get(".default", parsing.collector("guess"))
        col_types = parsing.cols(*given, _default=default)
    listed, default = col_types.data
    by_name = {name or names[at]: item for at, (name, item) in enumerate(listed.items())}
    if unknown := [name for name in by_name if name not in names]:
        warning(f"The following parsers don't match the column names: {', '.join(unknown)}")
    return [by_name.get(name, default) for name in names]


def _typed_column(
    column: Vector, given: Vector, body: Body, guess_max: float
) -> tuple[Vector, Vector]:
    """A column, and the collector that read it. A skipped one is NULL."""
    if column.is_number:
        return Vector("double", column.data), parsing.collector("double")
    if parsing.kind_of(given) == "skip":
        return NULL, given
    if parsing.kind_of(given) == "guess":
        sample = guessing.sampled(column.data, guess_max, takes_first=not body.dialect.sep)
        given = parsing.guessed(sample, body.dec)
    return parsing.parsed(column.data, given, body.dec), given


def _table(
    body: Body,
    names: list[str],
    col_types: Vector,
    is_foreign: bool,
    guess_max: float,
    shows_progress: bool,
) -> Vector:
    """`is_foreign` if the file has another separator than the reader's, and so perhaps decimals."""
    collectors = _collectors(col_types, names)
    kinds = map(parsing.kind_of, collectors)
    is_sampled = 1 <= guess_max <= body.text.count("\n")
    may_be_numbers = ("double",) if is_sampled else ("guess", "double")
    as_text = {at for at, kind in enumerate(kinds) if kind not in may_be_numbers}
    typed = []
    with progress_bar("columns", len(names)) as advance:
        columns = body.columns(as_text | guessing.columns_of_codes(body))
        if is_foreign:
            columns = diagnosis.with_true_decimal_mark(columns, body.dec, must_settle=True)
            diagnosis.note_thousands(body.text, body.dialect, body.dec)
        for name, column, given in zip(names, columns, collectors, strict=True):
            typed.append((name, *_typed_column(column, given, body, guess_max)))
            if shows_progress:
                advance(1)
    table = make_tibble((name, column) for name, column, _ in typed if column is not NULL)
    if col_types is NULL:
        diagnosis.note_spoiled_numbers(names, table.data.tolist(), body.dec, "na")
        diagnosis.note_total_row(table.data.tolist())
    spec = parsing.cols(*(Arg(name, used) for name, _, used in typed))
    return table.with_attrs({"class": _CLASS, "spec": spec})


def _names(first_row: list[str], col_names: Vector) -> tuple[list[str], bool]:
    """The columns' names, and whether the first row holds them."""
    is_given = col_names.type == "character"
    if not is_given and as_condition(col_names):
        return first_row, True
    given = col_names.data.tolist()[: len(first_row) * is_given]
    return given + [f"X{at + 1}" for at in range(len(given), len(first_row))], False


def _report(table: Vector) -> None:
    by_type = defaultdict(list)
    for name, column in table.items():
        by_type[type_name(column)].append(name)
    lines = [f"{type} ({len(names)}): {', '.join(names)}" for type, names in by_type.items()]
    message("\n".join([f"Rows: {row_count(table)} Columns: {len(table)}", *lines]))


def _reader(own_delim: str | None, own_locale: Vector) -> Callable[..., Vector]:
    def read(
        file: Value,
        col_names: Vector = TRUE,
        col_types: Vector = NULL,
        *,
        delim: str | None = own_delim,
        col_select: Promise | None = None,
        locale: Vector = own_locale,
        na: Vector = parsing.DEFAULT_NA,
        quote: str = '"',
        comment: str = "",
        trim_ws: bool = own_delim is not None,
        skip: int = 0,
        n_max: float = -1,
        name_repair: Repair = "unique",
        show_col_types: bool | None = None,
        skip_empty_rows: bool = True,
        escape_double: bool = True,
        guess_max: float = math.inf,
        progress: bool = False,
    ) -> Vector:
        decimal_mark, encoding = (as_strings(setting)[0] for setting in locale.data)
        text = after_lines(_content(file, encoding), skip)
        if not escape_double and re.search(rf"\w{re.escape(quote * 2)}", text):
            raise RError("rlike reads doubled quotes only with escape_double = TRUE")
        separator = _guessed_delimiter(text) if delim is None else delim
        dialect = Dialect(separator, quote, comment, trim_ws, skip_empty_rows)
        may_have_title = col_names is TRUE and not skip and skip_empty_rows
        if own_delim is not None:
            dialect = diagnosis.with_true_separator(text, dialect, may_have_title)
        if may_have_title:
            skip = diagnosis.title_lines(text, dialect)
            text = after_lines(text, skip)
        if (first := next(dialect.records(text), None)) is None:
            return make_tibble(())
        names, has_header = _names(first.fields, col_names)
        body = Body(
            text[first.end * has_header :],
            dialect,
            width=len(names),
            first_line=skip + has_header + 1,
            na_strings=as_strings(na).tolist(),
            dec=decimal_mark,
            max_rows=int(n_max) if 0 <= n_max < len(text) else None,
            drop_empty_rows=False,
        )
        names = repaired_names(names, name_repair)
        table = _table(body, names, col_types, dialect.sep != separator, guess_max, progress)
        if col_select is not None:
            table = rearranged(table, select_columns(table, col_select.renamed(None)))
        shows = session.options.get("readr.show_col_types", TRUE)
        if show_col_types or (show_col_types is None and col_types is NULL and as_condition(shows)):
            _report(table)
        return table

    return read


builtin("read_csv", package="readr")(_reader(",", locale()))
builtin("read_csv2", package="readr")(_reader(";", locale(decimal_mark=",")))
builtin("read_tsv", package="readr")(_reader("\t", locale()))
builtin("read_table", "read_table2", package="readr")(_reader("", locale()))
_READ_ANY = Builtin("read_delim", _reader(None, locale()))


@builtin("read_delim", package="readr")
def read_delim(file: Value, delim: Vector = NULL, *dots: Promise) -> Value:
    return _READ_ANY(file, *dots, delim=delim)


@builtin("spec", package="readr")
def spec(x: Vector) -> Vector:
    return x.attr("spec")


@builtin("str.spec_tbl_df", visible=False)
def describe_read_table(
    object: Vector, *dots: Promise, give_attr: bool = True, context: Context
) -> None:
    plain = object.with_attrs({"spec": None})
    context.call_function("str.default", plain, *dots, give_attr=give_attr)
    if give_attr and spec(object) is not NULL:
        lines = [f"  .. {line}" for line in parsing.spec_lines(spec(object))]
        write_lines([' - attr(*, "spec")=', *lines, ' - attr(*, "problems")=<externalptr> '])
