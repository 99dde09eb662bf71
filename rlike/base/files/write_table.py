"""`write.table`, `write.csv` and `write`."""

from typing import Literal

import numpy as np

from rlike.base.display.cat import cat_texts
from rlike.base.files.sources import CONSOLE, write_text
from rlike.base.frames.construct import as_frame
from rlike.base.frames.matrices import flat_columns
from rlike.conditions import ArgumentError, warning
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.runtime.strays import pass_over
from rlike.values.coerce import as_strings
from rlike.values.factor import is_factor
from rlike.values.frame import row_count, row_labels
from rlike.values.make import object_array, strings
from rlike.values.shape import is_matrix
from rlike.values.vector import NA_LOGICAL, NULL, TRUE, Objects, Value, Vector

_DATA_FILE = strings("data")


def _quoted(texts: Objects, inner_quote: str) -> Objects:
    mark = '"'
    quoted = [t if t is None else f'"{t.replace(mark, inner_quote)}"' for t in texts.tolist()]
    return object_array(quoted)


def _cells(column: Vector, inner_quote: str | None, na: str, dec: str, context: Context) -> Objects:
    """`inner_quote` is how a quote is spelled within quotes; None leaves text bare."""
    is_text = column.type == "character" or is_factor(column)
    is_plain = is_text or not column.classes
    cells = as_strings(column if is_plain else context.call_function("as.character", column))
    if is_text and inner_quote is not None:
        cells = _quoted(cells, inner_quote)
    elif column.type == "double" and dec != ".":
        cells = object_array(cell and cell.replace(".", dec) for cell in cells)
    return np.where(column.is_na(), np.array(na, object), cells)


def _labels(choice: Vector, own: Vector, parameter: str) -> Objects | None:
    if choice.type == "logical":
        return None if choice.data[0] == 0 else own.data
    if len(choice) != len(own):
        raise ArgumentError(f"invalid '{parameter}' specification")
    return as_strings(choice)


@builtin("write.table", visible=False)
def write_table(
    x: Vector,
    file: Value = CONSOLE,
    append: bool = False,
    quote: Vector = TRUE,
    sep: str = " ",
    eol: str = "\n",
    na: str = "NA",
    dec: str = ".",
    row_names: Vector = TRUE,
    col_names: Vector = TRUE,
    qmethod: Literal["escape", "double"] = "escape",
    fileEncoding: str = "",
    *,
    context: Context,
) -> None:
    frame = as_frame(x.with_attrs({"class": None}) if is_matrix(x) else x)
    columns = flat_columns(frame)
    own_rows = x.dimnames[0] if is_matrix(x) and x.dimnames[0] is not NULL else row_labels(frame)
    rows = _labels(row_names, own_rows, "row.names")
    header = _labels(col_names, strings([name for name, _ in columns]), "col.names")
    if header is not None and col_names.is_na().all():
        if rows is None:
            raise ArgumentError("'col.names = NA' makes no sense when 'row.names = FALSE'")
        header = object_array(["", *header])

    inner_quote = '\\"' if qmethod == "escape" else '""'
    is_all = quote.type == "logical"
    cells = []
    for number, (_, column) in enumerate(columns, 1):
        is_quoted = quote.data[0] == 1 if is_all else number in quote.data
        cells.append(_cells(column, inner_quote if is_quoted else None, na, dec, context))
    if quote.data.any():
        rows, header = (None if x is None else _quoted(x, inner_quote) for x in (rows, header))
    lines = list(map(sep.join, zip(*([] if rows is None else [rows]), *cells, strict=True)))
    if header is not None:
        if append and row_count(frame):
            warning("appending column names to file")
        lines.insert(0, sep.join(header))
    write_text(file, "".join([line + eol for line in lines]), append, fileEncoding)


@builtin("write.csv", "write.csv2", visible=False, export=True)
def write_csv(
    x: Vector,
    file: Value = CONSOLE,
    *dots: Promise,
    quote: Vector = TRUE,
    eol: str = "\n",
    na: str = "NA",
    row_names: Vector = TRUE,
    fileEncoding: str = "",
    context: Context,
) -> None:
    """Write a frame as R does, to a file or to the console. `write_csv2` uses `;` and `,`.

    >>> write_csv(data_frame(x=[1.5], y="a"), row_names=False)
    "x","y"
    1.5,"a"
    """
    pass_over(dots, "write.table() has more settings.")
    sep, dec = ",." if context.function.name == "write.csv" else ";,"
    has_rows = row_names.type != "logical" or row_names.data[0] == 1
    header = NA_LOGICAL if has_rows else TRUE
    settings = (quote, sep, eol, na, dec, row_names, header)
    write_table(x, file, False, *settings, "double", fileEncoding, context=context)


@builtin("write", visible=False)
def write(
    x: Vector,
    file: Value = _DATA_FILE,
    ncolumns: int | None = None,
    append: bool = False,
    sep: str = " ",
) -> None:
    width = ncolumns or (1 if x.type == "character" else 5)
    cells = cat_texts(x, 1)
    lines = (sep.join(cells[at : at + width]) + "\n" for at in range(0, len(cells), width))
    write_text(file, "".join(lines), append)
