"""Setting attributes, with the checks and conversions that R applies to the special ones."""

import math
from collections.abc import Callable

import numpy as np

from rlike.conditions import RError
from rlike.values.coerce import as_floats, as_strings, as_vector
from rlike.values.frame import automatic_row_names
from rlike.values.language import Language, call_from_parts
from rlike.values.make import integers, r_list
from rlike.values.vector import NULL, V, Value, Vector


def _with_names(x: Value, names: Value) -> Value:
    if isinstance(x, Language) and x.type == "language":
        parts = _with_names(x.parts(), names)
        assert isinstance(parts, Vector)
        return x.with_node(call_from_parts(parts))
    if isinstance(x, Vector) and x.is_list:
        x = Vector(x.type, x.data, x.attrs)  # a lazy list finds its items by their old names
    if names is NULL:
        return x.with_attrs({"dimnames" if len(x.attr("dim")) == 1 else "names": None})
    if x is NULL:
        raise RError("attempt to set an attribute on NULL")
    if not isinstance(x, Vector):
        raise RError("names() applied to a non-vector")
    labels = as_vector(names, "character")
    if len(labels) > len(x):
        raise RError(
            f"'names' attribute [{len(labels)}] must be the same length as the vector [{len(x)}]"
        )
    if len(labels) < len(x):
        places = np.arange(len(x))
        labels = labels.take(np.where(places < len(labels), places, -1))
    if len(x.attr("dim")) == 1:
        return x.with_attrs({"dimnames": r_list([labels])})
    return x.with_attrs({"names": labels})


def with_dim(x: V, dim: Value) -> V:
    if dim is NULL:
        return x.with_attrs({"dim": None, "dimnames": None})
    extents = np.trunc(as_floats(dim))
    if not len(extents) or not (extents >= 0).all():
        raise RError("the dims contain missing or negative values")
    if (size := int(math.prod(extents))) != len(x):
        raise RError(f"dims [product {size}] do not match the length of object [{len(x)}]")
    return x.with_attrs({"dim": integers(extents, dim.names_vector), "dimnames": None})


def with_dimnames(x: V, dimnames: Value) -> V:
    if not len(dimnames):
        return x.with_attrs({"dimnames": None})
    if x.dim is None:
        raise RError("'dimnames' applied to non-array")
    if not isinstance(dimnames, Vector) or not dimnames.is_list:
        raise RError("'dimnames' must be a list")
    if len(dimnames) > len(x.dim):
        raise RError(
            f"length of 'dimnames' [{len(dimnames)}] must match that of 'dims' [{len(x.dim)}]"
        )
    labels = [NULL] * len(x.dim)
    for axis, given in enumerate(dimnames.data):
        if len(given) not in (0, x.dim[axis]):
            raise RError(f"length of 'dimnames' [{axis + 1}] not equal to array extent")
        labels[axis] = as_vector(given, "character") if len(given) else NULL
    titles = dimnames.names and dimnames.names + [""] * (len(labels) - len(dimnames))
    return x.with_attrs({"dimnames": r_list(labels, titles)})


def _with_class(x: Value, classes: Value) -> Value:
    if len(classes) and classes.type != "character":
        raise RError("attempt to set invalid 'class' attribute")
    if "factor" in as_strings(classes) and x.type != "integer":
        raise RError('adding class "factor" to an invalid object')
    return x.with_attrs({"class": classes if len(classes) else None})


def _with_row_names(x: Value, rows: Value) -> Value:
    if isinstance(rows, Vector) and rows.is_number:
        numbers = rows.data
        if len(rows) == 2 and math.isnan(numbers[0]):
            rows = automatic_row_names(abs(int(numbers[1])))
        elif np.array_equal(numbers, np.arange(1, len(rows) + 1)):
            rows = automatic_row_names(len(rows))
        else:
            rows = integers(numbers)
    elif rows is not NULL and rows.type != "character":
        raise RError(f"row names must be 'character' or 'integer', not '{rows.type}'")
    return x.with_attrs({"row.names": rows})


_SETTERS: dict[str, Callable[[Value, Value], Value]] = {
    "names": _with_names,
    "dim": with_dim,
    "dimnames": with_dimnames,
    "class": _with_class,
    "row.names": _with_row_names,
}


def with_attribute(x: Value, name: str, value: Value) -> Value:
    """R's `attr(x, name) <- value`."""
    return _SETTERS[name](x, value) if name in _SETTERS else x.with_attrs({name: value})
