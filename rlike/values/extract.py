"""Reading from vectors, lists and arrays with `[`, `[[` and `$`."""

import numpy as np

from rlike.conditions import RError
from rlike.values.make import names_vector, shape_attrs, strings
from rlike.values.subscripts import (
    Subscript,
    cell_positions,
    is_coordinate_matrix,
    line_of,
    match_partly,
    resolve_axis,
    resolve_coordinates,
    resolve_one,
    resolve_reading,
    whole_number,
)
from rlike.values.vector import (
    NO_ATTRS,
    NULL,
    Attrs,
    Positions,
    Value,
    Vector,
    least,
)

# The classes that say what each element means, with the attributes that go with them.
_ELEMENT_CLASSES = {
    "factor": ("levels", "contrasts"),
    "Date": (),
    "POSIXct": ("tzone",),
    "difftime": ("units",),
    "AsIs": (),
    "noquote": (),
}


def element_attrs(vector: Value) -> Attrs:
    """The attributes that a part of this vector keeps, such as a factor's levels."""
    if "class" not in vector.attrs:
        return {}
    kinds = [name for name in vector.classes if name in _ELEMENT_CLASSES]
    kept = {"class", *(name for kind in kinds for name in _ELEMENT_CLASSES[kind])}
    return {name: v for name, v in vector.attrs.items() if name in kept} if kinds else {}


def select(vector: Vector, positions: Positions) -> Vector:
    """Elements by position, with their names and their kind. Position -1 gives NA."""
    taken = vector.take(positions)
    if not vector.attrs:
        return taken
    names = vector.names_vector.take(positions)
    if names is not NULL and least(positions) < 0:
        names = strings(np.where(positions < 0, np.array(None), names.data))
    return taken.with_attrs({"names": names, **element_attrs(vector)})


def drop_unit_dims(array: Vector) -> Vector:
    """R's `drop`: remove the dimensions of extent 1."""
    dim, dimnames = array.dim or (), array.dimnames
    kept = [axis for axis, extent in enumerate(dim) if extent != 1]
    if len(kept) == len(dim):
        return array
    shapeless = array.with_attrs({"dim": None, "dimnames": None})
    if len(kept) > 1:
        titles = array.attr("dimnames").names_vector.take(np.array(kept))
        shape = shape_attrs([dim[axis] for axis in kept], [dimnames[axis] for axis in kept], titles)
        return shapeless.with_attrs(shape)
    named = [dimnames[axis] for axis in kept] or [names for names in dimnames if names is not NULL]
    return shapeless.with_attrs({"names": names_vector(named[0]) if len(named) == 1 else None})


def select_cells(array: Vector, axes: list[Positions | None]) -> Vector:
    """A block of an array, with every dimension kept. None selects a whole dimension."""
    dim = array.dim or ()
    every = [np.arange(n) if axis is None else axis for axis, n in zip(axes, dim, strict=True)]
    if all(axis is None or least(axis) >= 0 for axis in axes):
        block = array.array.T
        for number, axis in enumerate(reversed(axes)):
            block = block if axis is None else block.take(axis, number)
        cells = Vector(array.type, block.reshape(-1))
    else:
        cells = array.take(cell_positions(every, dim))
    pairs = zip(array.dimnames, axes, strict=True)
    dimnames = [names if axis is None else names.take(axis) for names, axis in pairs]
    shape = shape_attrs(list(map(len, every)), dimnames, array.attr("dimnames").names_vector)
    return cells.with_attrs({**shape, **element_attrs(array)})


def _from_one_dimension(array: Vector, subscript: Subscript, drop: bool) -> Vector:
    block = select_cells(array, [resolve_reading(subscript, len(array), array.names_vector)])
    if drop and not len(block):
        return block.bare().with_attrs({"names": array.names_vector.take(slice(0))})
    return drop_unit_dims(block) if drop else block


def _from_array(array: Vector, subscripts: list[Subscript], drop: bool) -> Vector:
    dim = array.dim or ()
    if len(subscripts) != len(dim):
        raise RError("incorrect number of dimensions")
    line = line_of(array, subscripts) if drop and "class" not in array.attrs else None
    if line is not None and len(cells := array.data[line].copy()) > 1:
        names = array.dimnames[subscripts.index(None)]
        return Vector(array.type, cells, NO_ATTRS if names is NULL else {"names": names})
    along = zip(subscripts, dim, array.dimnames, strict=True)
    axes = [None if s is None else resolve_axis(s, n, names) for s, n, names in along]
    block = select_cells(array, axes)
    return drop_unit_dims(block) if drop else block


def extract(vector: Vector, subscripts: list[Subscript], drop: bool = True) -> Vector:
    """`x[i]`, `x[i, j]` and so on."""
    if vector is NULL or subscripts in ([], [None]):
        return vector
    subscript = subscripts[0]
    if len(subscripts) > 1:
        part = _from_array(vector, subscripts, drop)
    elif vector.attrs.keys() == {"names"} and 0 < (number := whole_number(subscript)) <= len(
        vector
    ):
        at = np.array([number - 1])
        return Vector(vector.type, vector.data[at], {"names": vector.attr("names").take(at)})
    elif isinstance(subscript, Vector) and is_coordinate_matrix(subscript, vector):
        part = select(vector, resolve_coordinates(subscript, vector))
    elif "dim" in vector.attrs and len(vector.attrs["dim"]) == 1:
        part = _from_one_dimension(vector, subscript, drop)
    else:
        part = select(vector, resolve_reading(subscript, len(vector), vector.names_vector))
    stays_table = vector.inherits("table") and part.dim is not None
    return part.with_attrs({"class": vector.attr("class")}) if stays_table else part


def element_position(vector: Vector, subscripts: list[Subscript]) -> int:
    """Where `x[[i]]` or `x[[i, j]]` lies in `data`."""
    if len(subscripts) == 1:
        return resolve_one(subscripts[0], len(vector), vector.names_vector)
    dim = vector.dim or ()
    if len(subscripts) != len(dim):
        raise RError("incorrect number of subscripts")
    cell = list(map(resolve_one, subscripts, dim, vector.dimnames))
    if any(not 0 <= position < extent for position, extent in zip(cell, dim, strict=True)):
        raise RError("subscript out of bounds")
    return int(np.ravel_multi_index(cell, dim, order="F"))


def extract_element(vector: Vector, subscripts: list[Subscript]) -> Value:
    """`x[[i]]`."""
    if vector is NULL:
        return NULL
    path = subscripts[0] if len(subscripts) == 1 else None
    if vector.is_list and isinstance(path, Vector) and len(path) > 1:
        inner = extract_element(vector, [path.take(slice(1))])
        if not isinstance(inner, Vector):
            raise RError("subscript out of bounds")
        return extract_element(inner, [path.take(slice(1, None))])
    position = element_position(vector, subscripts)
    if position < 0 and vector.is_list:
        return NULL
    if position < 0 and path is not None and path.type != "character":
        return vector.take(np.array([-1]))
    if not 0 <= position < len(vector):
        raise RError("subscript out of bounds")
    element = vector.element(position)
    return element if vector.is_list else element.with_attrs(element_attrs(vector))


def extract_member(vector: Vector, name: str) -> Value:
    """`x$name`, where the start of a name will do."""
    if not vector.is_list and vector is not NULL:
        raise RError("$ operator is invalid for atomic vectors")
    position = match_partly(name, vector.names or [])
    return NULL if position < 0 else vector.element(position)
