"""The text of each element of a vector."""

from collections.abc import Callable
from dataclasses import dataclass

from rlike.printing.numbers import format_numbers
from rlike.syntax.deparser import deparse
from rlike.syntax.literals import escaped, quoted
from rlike.values.coerce import as_strings, text_or_na
from rlike.values.language import Language
from rlike.values.vector import NULL, Value, Vector


@dataclass(frozen=True)
class Style:
    """The arguments of R's `print.default`. Digits and width are in `rlike.settings`."""

    quote: bool = True
    right: bool = False
    na_print: str | None = None
    gap: int = 1
    # How to show a classed value met inside a list or an attribute.
    object_lines: Callable[[Value], list[str]] | None = None


PLAIN = Style()
UNQUOTED = Style(quote=False)
UNQUOTED_RIGHT = Style(quote=False, right=True)


def _item_cell(item: Value, style: Style) -> str:
    """A list's item as one cell of a matrix."""
    if isinstance(item, Language):
        return (
            deparse(item.node) if item.classes else "?" if item.type == "symbol" else "expression"
        )
    if not isinstance(item, Vector):
        return "?"
    if item is NULL:
        return "NULL"
    if item.inherits("factor") and len(item) == 1:
        return text_or_na(as_strings(item)[0])
    for kind in ("factor", "data.frame"):
        if item.inherits(kind):
            return f"{kind},{len(item)}"
    if len(item) == 1 and not item.is_list:
        return cells(item, style)[0]
    return f"{'numeric' if item.type == 'double' else item.type},{len(item)}"


def cells(vector: Vector, style: Style = PLAIN) -> list[str]:
    """Each element in the format that they share. Only doubles come padded."""
    na = style.na_print
    if vector.is_list:
        return [_item_cell(item, style) for item in vector.data]
    if vector.type == "character":
        na = na if na is not None else "NA" if style.quote else "<NA>"
        spell = quoted if style.quote else escaped
        return [na if text is None else spell(text) for text in vector.data.tolist()]
    na = text_or_na(na)
    if vector.type == "double":
        return format_numbers(vector.data, na=na)
    if vector.type == "logical":
        return [
            na if flag != flag else "TRUE" if flag else "FALSE" for flag in vector.data.tolist()
        ]
    return [na if number != number else str(int(number)) for number in vector.data.tolist()]


def label_cells(labels: Vector) -> list[str]:
    """Names, as they head rows and columns."""
    return cells(labels, UNQUOTED)
