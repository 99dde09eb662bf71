"""`object.size`: the bytes that R would use for a vector or a list."""

from rlike.conditions import UnsupportedError
from rlike.runtime.console import write_lines
from rlike.runtime.parameters import choose
from rlike.runtime.registry import builtin
from rlike.syntax.literals import number_text
from rlike.values.frame import has_automatic_row_names
from rlike.values.make import classed, doubles
from rlike.values.vector import NULL, Value, Vector

_HEADER, _ATTRIBUTE_CELLS = 48, 112
_SMALL_SIZES = (0, 8, 16, 32, 48, 64, 128)
_UNITS = {"b": 0, "B": 0, "Kb": 1, "KB": 1, "Mb": 2, "MB": 2, "Gb": 3, "GB": 3}


def _allocation(size: int) -> int:
    return _HEADER + next((fit for fit in _SMALL_SIZES if fit >= size), -(-size // 8) * 8)


def _size(x: Value) -> int:
    if not isinstance(x, Vector):
        raise UnsupportedError(f"rlike cannot give R's size for an object of type '{x.type}'")
    if x is NULL:
        return 0
    size = _allocation(len(x) * (4 if x.type in ("logical", "integer") else 8))
    if x.is_list:
        size += sum(map(_size, x.data))
    elif x.type == "character":
        size += sum(_allocation(len(text.encode()) + 1) for text in set(x.data) - {None})
    for name, value in x.attrs.items():
        is_compact = name == "row.names" and has_automatic_row_names(x)
        size += _ATTRIBUTE_CELLS + (_allocation(8) if is_compact else _size(value))
    return size


@builtin("object.size")
def object_size(x: Value) -> Value:
    return classed(doubles(_size(x)), "object_size")


@builtin("format.object_size")
def format_size(x: Vector, units: str = "b", *, digits: int = 1) -> str:
    size = x.data.item(0)
    if choose(units, [*_UNITS, "auto"], "units") == "auto":
        power = sum(size >= 1024**step for step in (1, 2, 3))
    else:
        power = _UNITS[choose(units, list(_UNITS))]
    return f"{number_text(round(size / 1024**power, digits))} {('bytes', 'Kb', 'Mb', 'Gb')[power]}"


@builtin("print.object_size", visible=False)
def print_size(x: Vector, *, units: str = "b", digits: int = 1) -> Value:
    write_lines([format_size(x, units, digits=digits)])
    return x
