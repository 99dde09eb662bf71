"""What a subscript selects. Positions count from 0, and -1 selects NA."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from rlike.conditions import RError
from rlike.numerics.arrays import has_nan
from rlike.values.vector import (
    NULL,
    Floats,
    Objects,
    Positions,
    Scalar,
    Value,
    Vector,
    check_length,
    greatest,
    least,
)

Subscript = Value | None
"""None is a subscript that was left out, as in `x[, 1]`."""

_FEW = 8


def match_names(wanted: Objects, names: Vector) -> Positions:
    """The first position of each wanted name, or -1. NA and "" match nothing."""
    known = names.data.tolist()
    if len(wanted) <= _FEW:
        found = [known.index(name) if name and name in known else -1 for name in wanted]
    else:
        first = dict(zip(reversed(known), range(len(known) - 1, -1, -1), strict=True))
        found = [first.get(name, -1) if name else -1 for name in wanted]
    return np.array(found, np.intp)


def match_partly(wanted: str, names: list[str]) -> int:
    """The position of a name, or of the only name that starts with it, or -1."""
    if wanted in names:
        return names.index(wanted)
    starts = [position for position, name in enumerate(names) if name and name.startswith(wanted)]
    return starts[0] if len(starts) == 1 else -1


def _from_flags(flags: Floats, length: int) -> Positions:
    if 0 < len(flags) < length:
        flags = np.resize(flags, length)
    positions = (flags != 0).nonzero()[0]
    if has_nan(flags):
        positions[np.isnan(flags[positions])] = -1
    return positions


def _from_numbers(numbers: Floats, length: int) -> Positions:
    if not len(numbers):
        return np.empty(0, np.intp)
    if least(numbers) >= 1 and greatest(numbers) < 2.0**62:
        positions = numbers.astype(np.intp)
        positions -= 1
        return positions
    if len(numbers) == 1 and -length <= (dropped := numbers.item(0)) <= -1:
        positions = np.arange(length - 1)
        positions[int(-dropped) - 1 :] += 1
        return positions
    numbers = np.trunc(numbers)
    if (numbers < 0).any():
        if not (numbers <= 0).all():
            raise RError("only 0's may be mixed with negative subscripts")
        kept = np.ones(length, bool)
        kept[(-numbers[(numbers < 0) & (numbers >= -length)] - 1).astype(np.intp)] = False
        return np.flatnonzero(kept)
    numbers = numbers[numbers != 0]
    return np.where(numbers < 2.0**62, numbers - 1, -1).astype(np.intp)


def whole_number(subscript: Subscript) -> int:
    """The position from 1 that a single positive number selects; 0 for any other subscript."""
    if type(subscript) is Scalar and (subscript.type == "integer" or subscript.type == "double"):
        return int(subscript.value) if 1 <= subscript.value < 2.0**62 else 0
    return 0


def line_of(matrix: Value, subscripts: Sequence[Subscript]) -> slice | None:
    """Where `m[i, ]` or `m[, j]` lies in `data`, if the subscripts are one of those."""
    if len(subscripts) != 2 or len(dim := matrix.dim or ()) != 2:
        return None
    row, column = whole_number(subscripts[0]), whole_number(subscripts[1])
    if subscripts[1] is None and 0 < row <= dim[0]:
        return slice(row - 1, None, dim[0])
    if subscripts[0] is None and 0 < column <= dim[1]:
        return slice((column - 1) * dim[0], column * dim[0])
    return None


def resolve(subscript: Subscript, length: int, names: Vector = NULL) -> Positions:
    """The positions selected from a vector. They may lie past its end."""
    if subscript is None:
        return np.arange(length)
    if number := whole_number(subscript):
        return np.array([number - 1], np.intp)
    if not isinstance(subscript, Vector) or subscript.is_list:
        raise RError(f"invalid subscript type '{subscript.type}'")
    if subscript.type == "character":
        return match_names(subscript.data, names)
    if subscript.type == "logical":
        return _from_flags(subscript.data, length)
    return _from_numbers(subscript.data, length)


def resolve_reading(subscript: Subscript, length: int, names: Vector = NULL) -> Positions:
    """Positions to read from a vector: one past the end selects NA."""
    positions = resolve(subscript, length, names)
    if greatest(positions) >= length:
        positions[positions >= length] = -1
    return positions


def resolve_growing(subscript: Subscript, length: int, names: Vector) -> tuple[Positions, Objects]:
    """Positions to assign to, and the unknown names, which take the places past the end."""
    positions = resolve(subscript, length, names)
    new_names = np.empty(0, object)
    if isinstance(subscript, Vector) and subscript.type == "character":
        unknown = positions < 0
        if unknown.any():
            codes, new_names = pd.factorize(subscript.data[unknown], use_na_sentinel=False)
            positions[unknown] = length + codes
    check_length(greatest(positions))
    return positions, new_names


def resolve_axis(subscript: Subscript, extent: int, names: Vector) -> Positions:
    """The positions selected along one dimension of an array, which must all exist."""
    kind = subscript.type if subscript else None
    if subscript and kind == "logical" and len(subscript) > extent:
        raise RError("(subscript) logical subscript too long")
    positions = resolve(subscript, extent, names)
    if len(positions) and (
        greatest(positions) >= extent or (kind == "character" and -1 in positions)
    ):
        raise RError("subscript out of bounds")
    return positions


def cell_positions(axes: list[Positions], dim: tuple[int, ...]) -> Positions:
    """The place in `data` of every combination of positions, column by column."""
    cells, stride = axes[0], dim[0]
    for positions, extent in zip(axes[1:], dim[1:], strict=True):
        outer = positions[:, None]
        cells = np.where((outer < 0) | (cells < 0), -1, outer * stride + cells).reshape(-1)
        stride *= extent
    return cells


def is_coordinate_matrix(subscript: Subscript, array: Value) -> bool:
    """Whether each row of the subscript names one cell of the array."""
    if subscript is None or "dim" not in subscript.attrs or subscript.type == "logical":
        return False
    return (subscript.dim or ())[1:] == (len(array.dim or ()),)


def resolve_coordinates(subscript: Vector, array: Vector) -> Positions:
    cells, stride = np.zeros(len(subscript.array), np.intp), 1
    for column, extent, names in zip(
        subscript.array.T, array.dim or (), array.dimnames, strict=True
    ):
        if subscript.is_number and (column <= 0).any():
            raise RError("negative values are not allowed in a matrix subscript")
        positions = resolve_axis(Vector(subscript.type, column), extent, names)
        cells = np.where((positions < 0) | (cells < 0), -1, cells + positions * stride)
        stride *= extent
    return cells


def resolve_one(subscript: Subscript, length: int, names: Vector) -> int:
    """The position that `[[` selects. It is -1 for an unknown name, and may lie past the end."""
    if subscript is None:
        raise RError("invalid subscript type 'symbol'")
    if len(subscript) > 1:
        raise RError("attempt to select more than one element in vectorIndex")
    if isinstance(subscript, Vector) and subscript.type == "logical":
        subscript = Vector("integer", subscript.data)
    positions = resolve(subscript, length, names)
    if len(positions) != 1:
        how_many = "more" if len(positions) else "less"
        raise RError(f"attempt to select {how_many} than one element in get1index")
    return int(positions[0])
