"""Constructors for vectors, lists and matrices."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from rlike.values.vector import (
    FALSE,
    NO_ATTRS,
    NULL,
    NUMBER_TYPES,
    TRUE,
    Attrs,
    Objects,
    Scalar,
    Value,
    Vector,
)

Names = Vector | Sequence[str | None] | Objects | None

_TYPE_OF_KIND = {"b": "logical", "i": "integer", "u": "integer", "f": "double"}


def object_array(items: Iterable[Any]) -> Objects:
    return np.fromiter(items, object)


def names_vector(names: Names) -> Vector:
    return NULL if names is None else names if isinstance(names, Vector) else strings(names)


def _names_attr(names: Names) -> Attrs:
    return NO_ATTRS if names is None or names is NULL else {"names": names_vector(names)}


def _numbers(type: str, values: ArrayLike, names: Names) -> Vector:
    numbers = np.asarray(values, np.float64)
    return Vector(type, numbers if numbers.ndim == 1 else numbers.reshape(-1), _names_attr(names))


def doubles(values: ArrayLike, names: Names = None) -> Vector:
    return _numbers("double", values, names)


def integers(values: ArrayLike, names: Names = None) -> Vector:
    return _numbers("integer", values, names)


def logicals(values: ArrayLike, names: Names = None) -> Vector:
    return _numbers("logical", values, names)


def strings(values: str | Iterable[str | None], names: Names = None) -> Vector:
    attrs = NO_ATTRS if names is None else _names_attr(names)
    if isinstance(values, np.ndarray):
        return Vector("character", values.astype(object, copy=False), attrs)
    return Vector("character", object_array([values] if isinstance(values, str) else values), attrs)


def r_list(items: Iterable[Any], names: Names = None) -> Vector:
    """A list. Its items may be anything that `wrap` takes."""
    values = [item if isinstance(item, Value) else wrap(item) for item in items]
    return Vector("list", object_array(values), _names_attr(names))


def named_list(items: Mapping[str, Any], *classes: str) -> Vector:
    """A list from a dict, with the given S3 classes."""
    return classed(r_list(items.values(), list(items)), *classes)


def classed(vector: Vector, *classes: str) -> Vector:
    return vector.with_attrs({"class": strings(classes)}) if classes else vector


def from_array(values: NDArray[Any], type: str | None = None) -> Vector:
    """A bare vector of an array's elements, column by column. Objects are taken as strings."""
    flat = values.reshape(-1, order="F")
    type = type or _TYPE_OF_KIND.get(flat.dtype.kind, "character")
    return Vector(type, flat.astype(np.float64 if type in NUMBER_TYPES else object, copy=False))


def shape_attrs(dim: Sequence[int], dimnames: Sequence[Names] = (), titles: Names = None) -> Attrs:
    """`dim`, and `dimnames` if there are any. `titles` name the dimensions themselves."""
    labels = [names if len(names) else NULL for names in map(names_vector, dimnames)]
    if (titles is None or titles is NULL) and labels.count(NULL) == len(labels):
        return {"dim": integers(dim)}
    return {"dim": integers(dim), "dimnames": r_list(labels, titles)}


def matrix(
    values: NDArray[Any], rownames: Names = None, colnames: Names = None, type: str | None = None
) -> Vector:
    made = from_array(values, type)
    made.attrs = shape_attrs(values.shape, [rownames, colnames])
    return made


def wrap(value: Any) -> Value:
    """The R value of a function's plain Python result. A list is a list of strings."""
    match value:
        case Value():
            return value
        case float() | np.floating():
            return Scalar("double", float(value))
        case None:
            return NULL
        case bool() | np.bool_():
            return TRUE if value else FALSE
        case int() | np.integer():
            return Scalar("integer", float(value))
        case str():
            return Scalar("character", str(value))
        case np.ndarray():
            flat = from_array(value)
            return flat if value.ndim < 2 else flat.replacing_attrs(shape_attrs(value.shape))
        case list():
            return strings(value)
        case dict():
            return named_list(value)
    raise TypeError(f"no R value for {type(value).__name__}")
