"""`glimpse`: a line for each column."""

import numpy as np

from rlike.packages.tibble.pillars import formatted, truncated
from rlike.packages.vctrs.sizes import slice_rows
from rlike.packages.vctrs.type_names import type_name
from rlike.printing.cells import cells
from rlike.printing.text import aligned
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.syntax.literals import backticked, escaped, quoted
from rlike.values.coerce import as_strings
from rlike.values.factor import is_factor, levels_of
from rlike.values.frame import is_frame, row_count
from rlike.values.vector import NULL, Value, Vector

_NARROWEST_CELL = len("1, ")


def _list_cell(item: Value) -> str:
    texts = _cells(item)
    if item.type == "list" or item.dim:
        return f"[{', '.join(texts)}]"
    return texts[0] if len(texts) == 1 else f"<{', '.join(texts)}>"


def _cells(column: Value) -> list[str]:
    if not isinstance(column, Vector) or column is NULL:
        return [f"<{column.type}>"]
    if is_frame(column):
        return [f"<{column.classes[0]}[{row_count(column)} x {len(column)}]>"]
    if column.dim is not None:
        kind = (column.classes or ["matrix" if len(column.dim) == 2 else "array"])[0]
        return [f"<{kind}[{' x '.join(map(str, column.dim))}]>"]
    if column.is_list:
        return list(map(_list_cell, column.data))
    if is_factor(column):
        spell = quoted if any("," in (level or "") for level in levels_of(column)) else escaped
        return ["NA" if text is None else spell(text) for text in as_strings(column)]
    return [text.strip() for text in (formatted(column) if column.classes else cells(column))]


@builtin("glimpse", package="tibble", visible=False)
def glimpse(x: Value, width: int | None = None, *, context: Context) -> Value:
    if not isinstance(x, Vector) or not is_frame(x):
        context.call_function("str", x)
        return x
    width = (width or settings.width) - 1
    lines = [f"Rows: {row_count(x):,}", f"Columns: {len(x):,}"]
    summary = context.call_function("tbl_sum", x)
    assert isinstance(summary, Vector)
    lines += [f"{key}: {as_strings(text)[0]}" for key, text in summary.items()[1:]]
    head = slice_rows(x, np.arange(min(row_count(x), (width + 1) // _NARROWEST_CELL)))
    for name, column in zip(aligned(map(backticked, x.names or [])), head.data, strict=True):
        lines.append(
            truncated(f"$ {name} <{type_name(column)}> {', '.join(_cells(column))}", width)
        )
    write_lines(lines)
    return x
