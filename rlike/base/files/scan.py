"""`scan`, `readLines`, `read.fwf` and `count.fields`."""

import itertools

from rlike.base.files.conversion import NA_STRINGS, force_type, with_missing
from rlike.base.files.fields import Dialect, Record
from rlike.base.files.sources import after_lines, put_back, read_text, text_to_read
from rlike.conditions import RError, message, plural, warning
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_strings
from rlike.values.make import doubles, integers, object_array, r_list
from rlike.values.vector import NULL, Value, Vector

_NUMBERS = doubles([])


@builtin("readLines")
def read_lines(
    con: Value, n: int = -1, *, warn: bool = True, encoding: str = "unknown"
) -> list[str]:
    """A last line with no newline is read without a warning, whatever `warn` says."""
    *lines, rest = read_text(con, "latin1" * (encoding == "latin1")).split("\n", n)
    put_back(con, rest)
    return lines


@builtin("count.fields")
def count_fields(
    file: Value,
    sep: str = "",
    quote: str = "\"'",
    skip: int = 0,
    blank_lines_skip: bool = True,
    comment_char: str = "#",
) -> Vector:
    dialect = Dialect(sep, quote, comment_char, skip_blank_lines=blank_lines_skip)
    return integers([len(r.fields) for r in dialect.records(after_lines(read_text(file), skip))])


@builtin("read.fwf")
def read_fwf(
    file: Value,
    widths: list[int],
    header: bool = False,
    sep: str = "\t",
    skip: int = 0,
    *dots: Promise,
    n: int = -1,
    context: Context,
) -> Value:
    """A negative width passes over that many characters."""
    lines = after_lines(read_text(file), skip).split("\n")[:-1]
    edges = itertools.pairwise(itertools.accumulate(map(abs, widths), initial=0))
    spans = [slice(*edge) for edge, width in zip(edges, widths, strict=True) if width >= 0]
    rows = [sep.join(line[span] or "NA" for span in spans) for line in lines[header:]]
    text = lines[:header] + rows
    return context.call_function("read.table", *dots, text=text, header=header, sep=sep, nrows=n)


def _whole_records(record: Record, width: int, fill: bool, multi_line: bool) -> list[str]:
    lacking = -len(record.fields) % width
    if lacking and not (fill or multi_line):
        raise RError(f"line {record.line} did not have {width} elements")
    return record.fields + [""] * (lacking * fill)


@builtin("scan")
def scan(
    file: Value | None = None,
    what: Vector = _NUMBERS,
    nmax: int = -1,
    n: int = -1,
    sep: str = "",
    quote: str | None = "'\"",
    dec: str = ".",
    skip: int = 0,
    nlines: int = 0,
    na_strings: Vector = NA_STRINGS,
    flush: bool = False,
    fill: bool = False,
    strip_white: bool = False,
    quiet: bool = False,
    blank_lines_skip: bool = True,
    multi_line: bool = True,
    comment_char: str = "",
    *,
    fileEncoding: str = "",
    text: Vector | None = None,
) -> Vector:
    content = after_lines(text_to_read(file, text, fileEncoding), skip)
    dialect = Dialect(sep, "" if sep == "\n" else quote or "", comment_char, strip_white, False)
    kinds = what.data.tolist() if what.is_list else [what]
    width = len(kinds)
    wanted = nmax * width if nmax > 0 else n if n > 0 else None
    cells: list[str] = []
    end = 0
    for record in dialect.records(content):
        if record.fields or not blank_lines_skip:
            fields = (record.fields or [""])[: width if flush else None]
            cells += _whole_records(record._replace(fields=fields), width, fill, multi_line)
        end = record.end
        if 0 < nlines <= record.line or (wanted and len(cells) >= wanted):
            break
    put_back(file or NULL, content[end:])
    cells = cells[:wanted]
    if lacking := -len(cells) % width:
        warning("number of items read is not a multiple of the number of columns")
    every = with_missing(object_array([*cells, *[""] * lacking]), as_strings(na_strings))
    columns = [
        NULL if kind is NULL else force_type(every[at::width], kind.type, dec)
        for at, kind in enumerate(kinds)
    ]
    if not quiet:
        count = len(every) // width
        message(f"Read {plural(count, 'record' if what.is_list else 'item')}")
    return r_list(columns, what.names_vector) if what.is_list else columns[0]
