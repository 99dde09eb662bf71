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


def _references(holder: Any, key: str | int) -> tuple[int, int, int]:
    """How many things refer to a held vector, to its array, and to the array's buffer."""
    vector = holder[key]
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


def _is_unshared(holder: Any, key: str | int) -> bool:
    counts = _references(holder, key)
    is_alone = counts == _ALONE or (counts == _ALONE_WITH_ROOM and holder[key].has_room)
    return is_alone and holder[key].data.flags.writeable


def _append(holder: Any, key: str | int, item: Any) -> None:
    data = holder[key].data if holder[key].has_room else None
    is_full = data is None or len(data) == len(data.base)
    del data
    if is_full or not _is_unshared(holder, key):
        holder[key] = _with_room(holder[key])
    vector = holder[key]
    vector.data = vector.data.base[: len(vector) + 1]
    vector.data[-1] = item


def _items(target: Vector, value: Value, is_element: bool) -> NDArray[Any] | list[Any] | None:
    """What would go into the target's array, if it can go in as it is."""
    if value is NULL:
        return None
    if target.type == "list" and is_element:
        return [value]
    if not isinstance(value, Vector) or "class" in value.attrs:
        return None
    if value.type != target.type and value.type not in _ALSO_HOLDS.get(target.type, ()):
        return None
    return [value.value] if type(value) is Scalar else value.data


def _is_plain(value: object, *allowed_classes: str) -> bool:
    return type(value) is Vector and (
        "class" not in value.attrs or value.classes == [*allowed_classes]
    )


def _slot(bindings: dict[str, Any], path: list[str]) -> tuple[Any, Any] | None:
    """What holds `a$b$c` and under which key, if nothing else can see the lists on the way."""
    holder: Any = bindings
    key: Any = path[0]
    if key not in holder:
        return None
    for name in path[1:]:
        if not _is_plain(holder[key], "data.frame") or not _is_unshared(holder, key):
            return None
        if not holder[key].is_list or name not in (names := holder[key].names or ()):
            return None
        holder, key = holder[key].data, names.index(name)
    return (holder, key) if _is_plain(holder[key]) else None


def assign_number(bindings: dict[str, Any], name: str, indices: list[str], value: Value) -> bool:
    """Try `x[i] <- 1` or `x[i, j] <- 1`, the commonest case, where `indices` name variables."""
    target = dict.get(bindings, name)
    if type(value) is not Scalar or type(target) is not Vector or "class" in target.attrs:
        return False
    fits = value.type == target.type or value.type in _ALSO_HOLDS.get(target.type, ())
    position = cell_position(target, [*map(bindings.get, indices)]) if fits else None
    del target  # it would count as a second holder
    if position is None or not _is_unshared(bindings, name):
        return False
    bindings[name].data[position] = value.value
    return True


def assign_in_place(
    bindings: dict[str, Any], path: list[str], args: list[Promise], value: Value, is_element: bool
) -> bool:
    """Try `a$b[args] <- value`, or the same with `[[`. False leaves it to the ordinary way."""
    if _slot(bindings, path) is None:
        return False
    subscripts = subscripts_of(args)
    # Evaluating the subscripts may have run any code, so look again.
    if (slot := _slot(bindings, path)) is None:
        return False
    holder, key = slot
    if (items := _items(holder[key], value, is_element)) is None:
        return False
    if len(items) == 1:
        position = cell_position(holder[key], subscripts, may_append=len(path) == 1)
        if position == len(holder[key].data):
            _append(holder, key, items[0])
            return True
        if position is not None and _is_unshared(holder, key):
            holder[key].data[position] = items[0]
            return True
    if is_element or not _is_unshared(holder, key):
        return False
    cells = existing_cells(holder[key], subscripts)
    if cells is None or len(items) not in (1, len(cells)):
        return False
    holder[key].data[cells] = items
    return True
