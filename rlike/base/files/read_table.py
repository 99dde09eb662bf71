"""`read.table`, and the readers that differ from it only in their defaults."""

from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from rlike.base.files import diagnosis
from rlike.base.files.advice import advise, as_one_note
from rlike.base.files.columns import Body
from rlike.base.files.conversion import NA_STRINGS, force_type, guess_type
from rlike.base.files.fields import Dialect
from rlike.base.files.sources import after_lines, text_to_read
from rlike.base.frames.construct import text_as_factor
from rlike.base.frames.row_names import are_distinct, checked_row_names
from rlike.conditions import ArgumentError, RError, warning
from rlike.runtime.builtin import Context
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_strings
from rlike.values.frame import automatic_row_names, make_frame
from rlike.values.make import strings
from rlike.values.naming import valid_names
from rlike.values.subscripts import resolve, resolve_one
from rlike.values.vector import NULL, Mask, Value, Vector

_LINES_THAT_SET_THE_WIDTH = 5
_TYPES = {"numeric": "double", "real": "double", "double": "double", "integer": "integer"}
_TYPES |= {"logical": "logical", "character": "character"}


@dataclass(frozen=True)
class Heading:
    """What the first lines of a file say about its columns."""

    names: list[str]
    has_row_labels: bool
    """Whether the rows have a first field that the header does not name."""
    end: int


def _heading(text: str, dialect: Dialect, header: bool | None, given: list[str] | None) -> Heading:
    """`header` is None if it is to be told by the first line's being one field short."""
    lines = list(islice(dialect.records(text), _LINES_THAT_SET_THE_WIDTH))
    if not lines:
        if given is None:
            raise RError("no lines available in input")
        return Heading(given, False, 0)
    first = next(replace(dialect, strip_white=True).records(text))
    widest = max(lines, key=lambda record: len(record.fields))
    width = len(widest.fields)
    is_short = width - len(first.fields) == 1
    header = is_short if header is None else header
    names = first.fields if header else [f"V{at + 1}" for at in range(width)]
    if given is not None:
        if header and len(given) != len(names):
            warning("header and 'col.names' are of different lengths")
        names = given
    has_row_labels = header and is_short
    if has_row_labels and dialect.sep and all(row.fields[-1:] == [""] for row in lines[1:]):
        advise("each row ends with a separator that the header lacks, which was passed over.")
        has_row_labels, width = False, width - 1
    if len(names) + has_row_labels < width:
        hint = f"Line {widest.line} has {width} fields, for {len(names)} names. Check sep and skip."
        raise RError("more columns than column names", hint)
    return Heading(["row.names"] * has_row_labels + names, has_row_labels, first.end * header)


def _true_layout(
    text: str, dialect: Dialect, header: bool, context: Context
) -> tuple[Dialect, int]:
    """The file's own dialect and its count of title lines, where the user has given neither."""
    may_have_title = header and dialect.skip_blank_lines and not context.argument("skip")
    if not context.argument("sep"):
        dialect = diagnosis.with_true_separator(text, dialect, may_have_title)
    return dialect, diagnosis.title_lines(text, dialect) if may_have_title else 0


def _column_classes(given: Vector, names: list[str], has_row_labels: bool) -> list[str | None]:
    classes = as_strings(given).tolist() or [None]
    if given.names is None:
        classes = [classes[at % len(classes)] for at in range(len(names))]
    else:
        if not set(given.names) <= set(names):
            warning("not all columns named in 'colClasses' exist")
        classes = list(map(dict(zip(given.names, classes, strict=True)).get, names))
    return ["character", *classes[1:]] if has_row_labels else classes


def _typed(column: Vector, kind: str | None, dec: str, logical: bool, context: Context) -> Vector:
    if kind is None or kind == "NULL":
        return column if column.is_number else guess_type(column.data, dec, logical)
    if kind in _TYPES:
        if column.is_number:
            return Vector(_TYPES[kind], column.data)
        return force_type(column.data, _TYPES[kind], dec)
    if kind not in ("factor", "Date", "POSIXct"):
        raise ArgumentError(f"no method or default for coercing “character” to “{kind}”")
    return context.call_for_vector(f"as.{kind}", column)


def _typed_columns(
    body: Body, classes: list[str | None], logical: bool, context: Context
) -> list[Vector]:
    as_text = [at for at, kind in enumerate(classes) if kind not in (None, "numeric", "NULL")]
    pairs = zip(body.columns(as_text), classes, strict=True)
    return [_typed(column, kind, body.dec, logical, context) for column, kind in pairs]


def _reviewed(
    guessed: list[tuple[str, Vector]], body: Body, sep: str, context: Context
) -> list[Vector]:
    """The columns whose types were guessed, read with the file's own decimal mark."""
    columns, true_sep = [column for _, column in guessed], body.dialect.sep
    if not context.argument("dec") and (true_sep != "," or body.dec == ","):
        columns = diagnosis.with_true_decimal_mark(columns, body.dec, must_settle=true_sep != sep)
        diagnosis.note_thousands(body.text, body.dialect, body.dec)
    names = [name for name, _ in guessed]
    diagnosis.note_spoiled_numbers(names, columns, body.dec)
    diagnosis.note_stray_spaces(names, columns)
    diagnosis.note_total_row(columns)
    return columns


def _kept_as_text(as_is: Vector | None, strings_as_factors: bool, names: list[str]) -> Mask:
    if as_is is None:
        return np.full(len(names), not strings_as_factors)
    return np.isin(np.arange(len(names)), resolve(as_is, len(names), strings(names)))


def _with_row_names(columns: list[tuple[str, Vector]], chosen: Vector, count: int) -> Vector:
    if chosen is NULL:
        return make_frame(columns, automatic_row_names(count))
    if len(chosen) == 1:
        at = resolve_one(chosen, len(columns), strings([name for name, _ in columns]))
        if not 0 <= at < len(columns):
            raise ArgumentError("invalid 'row.names' specification")
        chosen = columns.pop(at)[1]
    if len(chosen) != count:
        raise ArgumentError("invalid 'row.names' length")
    if not are_distinct(chosen):
        hint = "A header one field short makes the first column row names; see row.names = NULL."
        raise RError("duplicate 'row.names' are not allowed", hint)
    return make_frame(columns, checked_row_names(chosen, count))


def _define_reader(name: str, own_sep: str, own_dec: str, example: str) -> None:
    is_delimited = bool(own_sep)

    def read(
        file: Value | None = None,
        header: bool = is_delimited,
        sep: str = own_sep,
        quote: str | None = '"' if is_delimited else "\"'",
        dec: str = own_dec,
        *,
        row_names: Vector = NULL,
        col_names: list[str] | None = None,
        as_is: Vector | None = None,
        tryLogical: bool = True,
        na_strings: Vector = NA_STRINGS,
        colClasses: Vector = NULL,
        nrows: float = -1,
        skip: int = 0,
        check_names: bool = True,
        fill: bool = is_delimited,
        strip_white: bool = False,
        blank_lines_skip: bool = True,
        comment_char: str = "" if is_delimited else "#",
        flush: bool = False,
        stringsAsFactors: bool = False,
        fileEncoding: str = "",
        encoding: str = "unknown",
        text: Vector | None = None,
        skipNul: bool = False,
        context: Context,
    ) -> Vector:
        content = text_to_read(file, text, fileEncoding or ("latin1" * (encoding == "latin1")))
        content = after_lines(_without_nuls(content, skipNul), skip)
        dialect = Dialect(sep, quote or "", comment_char, strip_white, blank_lines_skip)
        with as_one_note():
            dialect, titles = _true_layout(content, dialect, header, context)
            content = after_lines(content, titles)
            is_known = is_delimited or context.argument("header")
            heading = _heading(content, dialect, header if is_known else None, col_names)
            names = list(valid_names(tuple(heading.names))) if check_names else heading.names
            body = Body(
                content[heading.end :],
                dialect,
                len(names),
                first_line=skip + titles + content.count("\n", 0, heading.end) + 1,
                na_strings=[mark for mark in as_strings(na_strings) if mark is not None],
                dec=dec,
                max_rows=int(nrows) if 0 < nrows < np.inf else None,
                fill=fill or not (blank_lines_skip or context.argument("fill")),
                flush=flush,
                drop_empty_rows=not context.argument("blank.lines.skip"),
            )
            classes = _column_classes(colClasses, names, heading.has_row_labels)
            columns = _typed_columns(body, classes, tryLogical, context)
            guessed = [at for at, kind in enumerate(classes) if kind is None]
            found = _reviewed([(names[at], columns[at]) for at in guessed], body, sep, context)
            stays_text = _kept_as_text(as_is, stringsAsFactors, names)
            for at, column in zip(guessed, found, strict=True):
                columns[at] = column if stays_text[at] else text_as_factor(column)
        if heading.has_row_labels and not context.argument("row.names"):
            row_names = strings("row.names")
        kept = [(names[at], columns[at]) for at, kind in enumerate(classes) if kind != "NULL"]
        return _with_row_names(kept, row_names, len(columns[0]))

    read.__doc__ = f"""A data frame from a file, a URL or `text`, with R's types and column names.

    >>> {name.replace(".", "_")}(text={example!r}.split("/"), header=True)
        x y
    1 1.5 a
    """
    builtin(name, export=True)(read)


def _without_nuls(text: str, skip_nul: bool) -> str:
    if not skip_nul and "\0" in text:
        raise RError("the file has embedded nulls", "If it is UTF-16, name that in fileEncoding.")
    return text.replace("\0", "")


_define_reader("read.table", "", ".", "x y/1.5 a")
_define_reader("read.csv", ",", ".", "x,y/1.5,a")
_define_reader("read.csv2", ";", ",", "x;y/1,5;a")
_define_reader("read.delim", "\t", ".", "x\ty/1.5\ta")
_define_reader("read.delim2", "\t", ",", "x\ty/1,5\ta")
