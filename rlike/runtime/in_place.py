"""Assigning into a vector without copying it, so that filling one in a loop takes linear time.

Values are immutable to everything else. This is safe because it is done only when Python's
reference counts show that a single variable is all that can see the elements.
"""

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rlike.runtime.functions import Promise, subscripts_of
from rlike.runtime.shortcuts import cell_position
from rlike.values.replace import existing_cells
from rlike.values.vector import NULL, Scalar, Value, Vector, check_length

_ALSO_HOLDS = {"double": ("integer", "logical"), "integer": ("logical",)}


def _references(bindings: dict[str, Any], name: str) -> tuple[int, int, int]:
    """How many things refer to a variable's vector, to its array, and to the array's buffer."""
    vector = bindings[name]
    buffer_count = 0 if vector.data.base is None else sys.getrefcount(vector.data.base)
    return sys.getrefcount(vector), sys.getrefcount(vector.data), buffer_count


def _with_room(vector: Vector) -> Vector:
    """The same elements, at the start of a buffer that has room for as many again."""
    buffer = np.empty(check_length(2 * len(vector) + 8), vector.data.dtype)
    buffer[: len(vector)] = vector.data
    roomy = Vector(vector.type, buffer[: len(vector)])
    roomy.has_room = True
    return roomy


_ALONE = _references({"x": Vector("double", np.zeros(1))}, "x")
_ALONE_WITH_ROOM = _references({"x": _with_room(Vector("double", np.zeros(1)))}, "x")


def _is_unshared(bindings: dict[str, Any], name: str) -> bool:
    counts = _references(bindings, name)
    return counts == _ALONE or (counts == _ALONE_WITH_ROOM and bindings[name].has_room)


def _append(bindings: dict[str, Any], name: str, item: Any) -> None:
    data = bindings[name].data if bindings[name].has_room else None
    is_full = data is None or len(data) == len(data.base)
    del data
    if is_full or not _is_unshared(bindings, name):
        bindings[name] = _with_room(bindings[name])
    vector = bindings[name]
    vector.data = vector.data.base[: len(vector) + 1]
    vector.data[-1] = item


def _items(target: object, value: Value, is_element: bool) -> NDArray[Any] | list[Any] | None:
    """What would go into the target's array, if it can go in as it is."""
    if type(target) is not Vector or "class" in target.attrs or value is NULL:
        return None
    if target.type == "list" and is_element:
        return [value]
    if not isinstance(value, Vector) or "class" in value.attrs:
        return None
    if value.type != target.type and value.type not in _ALSO_HOLDS.get(target.type, ()):
        return None
    return [value.value] if type(value) is Scalar else value.data


def assign_in_place(
    bindings: dict[str, Any], name: str, args: list[Promise], value: Value, is_element: bool
) -> bool:
    """Try `name[args] <- value`, or the same with `[[`. False leaves it to the ordinary way."""
    if type(bindings.get(name)) is not Vector or "class" in bindings[name].attrs:
        return False
    subscripts = subscripts_of(args)
    items = _items(bindings.get(name), value, is_element)
    if items is None:
        return False
    if len(items) == 1:
        position = cell_position(bindings[name], subscripts, may_append=True)
        if position == len(bindings[name].data):
            _append(bindings, name, items[0])
            return True
        if position is not None and _is_unshared(bindings, name):
            bindings[name].data[position] = items[0]
            return True
    if is_element or not _is_unshared(bindings, name):
        return False
    cells = existing_cells(bindings[name], subscripts)
    if cells is None or len(items) not in (1, len(cells)):
        return False
    bindings[name].data[cells] = items
    return True
