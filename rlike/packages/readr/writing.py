"""`write_csv` and its relatives."""

import csv
import io
import re

import numpy as np

from rlike.base.files.sources import write_text
from rlike.packages.dplyr.grouping import Frame
from rlike.runtime.builtin import Context
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_strings
from rlike.values.make import object_array
from rlike.values.vector import Floats, Value, Vector

_LARGEST_WITHOUT_EXPONENT = 1e15


def _number_text(number: float) -> str:
    """The shortest text that reads back as the same number."""
    if abs(number) >= _LARGEST_WITHOUT_EXPONENT:
        text = np.format_float_scientific(number, trim="-").replace("inf", "Inf")
    else:
        text = repr(number).removesuffix(".0")
    return re.sub(r"e\+?(-?)0*", r"e\1", text) if "e" in text else text


def _number_texts(numbers: Floats) -> np.ndarray:
    """Python spells most fractions as readr does."""
    texts = object_array(map(repr, numbers.tolist()))
    differs = ~(np.abs(numbers) > 1e-4) | (np.abs(numbers) > 1e14) | (numbers == np.rint(numbers))
    texts[differs] = object_array(map(_number_text, numbers[differs].tolist()))
    return texts


def _cells(column: Vector, na: str, context: Context) -> np.ndarray:
    if column.inherits("POSIXct"):
        texts = as_strings(context.call_function("format", column, "%Y-%m-%dT%H:%M:%SZ", tz="UTC"))
    elif column.type == "double" and not column.classes:
        texts = _number_texts(column.data)
    else:
        texts = as_strings(context.call_function("as.character", column))
    return np.where(column.is_na(), na, texts)


@builtin("format_delim", package="readr")
def format_delim(
    x: Frame, delim: str, na: str = "NA", *, col_names: bool = True, context: Context
) -> str:
    out = io.StringIO()
    writer = csv.writer(out, delimiter=delim, lineterminator="\n")
    writer.writerows([x.names or []] * col_names)
    writer.writerows(zip(*(_cells(column, na, context) for column in x.data), strict=True))
    return out.getvalue()


@builtin("write_delim", package="readr", visible=False)
def write_delim(
    x: Frame,
    file: Value,
    delim: str = " ",
    na: str = "NA",
    append: bool = False,
    col_names: bool | None = None,
    *,
    context: Context,
) -> Vector:
    has_header = not append if col_names is None else col_names
    write_text(file, format_delim(x, delim, na, col_names=has_header, context=context), append)
    return x


def _define_writers(kind: str, delim: str) -> None:
    @builtin(f"format_{kind}", package="readr")
    def format_(x: Frame, na: str = "NA", *, col_names: bool = True, context: Context) -> str:
        return format_delim(x, delim, na, col_names=col_names, context=context)

    @builtin(f"write_{kind}", package="readr", visible=False)
    def write(
        x: Frame,
        file: Value,
        na: str = "NA",
        append: bool = False,
        col_names: bool | None = None,
        *,
        context: Context,
    ) -> Vector:
        return write_delim(x, file, delim, na, append, col_names, context=context)


_define_writers("csv", ",")
_define_writers("tsv", "\t")
