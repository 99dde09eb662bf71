"""R's `print.default`: any value, with the items of lists and any further attributes."""

from rlike.printing.cells import PLAIN, Style
from rlike.printing.matrices import array_lines
from rlike.printing.vectors import omission_line, shown_count, vector_lines
from rlike.syntax.deparser import deparse_lines
from rlike.syntax.literals import backticked
from rlike.values.frame import is_frame
from rlike.values.language import spell
from rlike.values.vector import NULL, Value, Vector

_SHOWN_BY_LAYOUT = frozenset({"names", "dim", "dimnames", "comment"})


def _nested_lines(value: Value, style: Style, tag: str) -> list[str]:
    if value.classes and style.object_lines is not None:
        return style.object_lines(value)
    return value_lines(value, style, tag)


def _list_lines(items: Vector, style: Style, tag: str) -> list[str]:
    if not len(items):
        return ["list()" if items.names is None else "named list()"]
    lines, shown = [], shown_count(len(items))
    for position, (name, item) in enumerate(items.items()[:shown], 1):
        inner = tag + (
            f"${backticked(name)}" if name else f"[[{position}]]" if name == "" else "$<NA>"
        )
        lines += [inner, *_nested_lines(item, style, inner), ""]
    omitted = len(items) - shown
    return [*lines, omission_line(f"{omitted} entries")] if omitted else lines


def _attribute_lines(value: Value, style: Style, tag: str) -> list[str]:
    lines, tag = [], tag if tag.endswith(")") else ""
    for name, attribute in value.attrs.items():
        if name not in _SHOWN_BY_LAYOUT and not (name == "row.names" and is_frame(value)):
            inner = f'{tag}attr(,"{name}")'
            lines += [inner, *_nested_lines(attribute, style, inner)]
    return lines


def value_lines(value: Value, style: Style = PLAIN, tag: str = "") -> list[str]:
    """`tag` is the path to this value inside the list being printed, such as `$a[[2]]`."""
    if value is NULL or not isinstance(value, Vector) or value.type == "expression":
        lines = deparse_lines(spell(value))
    elif value.dim is not None and not (value.is_list and len(value.dim) == 1):
        lines = array_lines(value, style)
    elif value.is_list:
        lines = _list_lines(value, style, tag)
    else:
        lines = vector_lines(value, style)
    return lines + _attribute_lines(value, style, tag)
