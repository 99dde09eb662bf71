"""purrr: applying a function to each element."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Annotated, Any

import numpy as np

from rlike.base.vectors.runs import summarised_pieces
from rlike.conditions import RError
from rlike.packages.dplyr.binding import side_by_side, stacked_rows
from rlike.packages.rlang.lambdas import FunctionLike, as_function
from rlike.packages.tibble.building import with_columns
from rlike.packages.tidyselect import holds_for
from rlike.packages.vctrs.combining import concat
from rlike.packages.vctrs.sizes import checked_vector, chop, common_size, recycle
from rlike.packages.vctrs.type_names import type_name
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg, Promise
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_strings, as_type
from rlike.values.make import integers, r_list, strings
from rlike.values.vector import NULL, Scalar, Value, Vector

_TYPES = {"lgl": "logical", "int": "integer", "dbl": "double", "chr": "character"}


@builtin("pluck", package="purrr")
def pluck(_x: Value, *dots: Vector, _default: Value = NULL) -> Value:
    for key in (key for keys in dots for key in keys.elements()):
        if not isinstance(_x, Vector) or not isinstance(key, Vector):
            return _default
        place = key.data[0]
        if key.type == "character":
            _x = _x.get(place)
        else:
            _x = _x.element(int(place) - (place > 0)) if 0 < abs(place) <= len(_x) else NULL
    return _default if _x is NULL else _x


def _mapper_argument(argument: Promise, name: str) -> Callable[..., Value]:
    """A name or a position, in place of a function, extracts that element."""
    value = argument.force()
    if isinstance(value, Vector):
        return lambda x, *_: pluck(x.value, value)
    return as_function(value, name)


Mapper = Annotated[Callable[..., Value], _mapper_argument]


def _elements(x: Vector) -> list[Any]:
    is_plain = x.is_list or not x.classes
    return (
        list(x.elements())
        if is_plain
        else chop(x.with_attrs({"names": None, "dim": None, "dimnames": None}), range(len(x) + 1))
    )


def _mapped(inputs: Sequence[tuple[str, Vector]], f: Callable[..., Value], dots: Any) -> Vector:
    lists = [r_list(_elements(x), x.names_vector) for _, x in inputs]
    size = common_size(lists)
    lists = [recycle(items, size, ".y") for items in lists]
    names = [name or None for name, _ in inputs]
    rows = zip(*(items.data for items in lists), strict=True)
    at_once = summarised_pieces(f, lists[0].data.tolist(), dots) if names == [None] else None
    results = at_once or [f(*map(Arg, names, row), *dots) for row in rows]
    return r_list(results, lists[0].names_vector)


def _single(at: int, value: Value, type: str | None) -> Vector:
    if isinstance(value, Scalar) and value.type == type:
        return value
    if not isinstance(value, Vector) or value.is_list or len(value) != 1:
        raise RError(f"In index: {at}. Result must be one value, not length {len(value)}.")
    if type is None:
        return value.with_attrs({"names": None})
    cast = as_type(value.bare(), type) if value.is_number and type != "character" else value.bare()
    if not value.is_na()[0] and (cast.type != type or cast.data[0] != value.data[0]):
        raise RError(f"In index: {at}. Can't coerce from <{type_name(value)}> to a {type}.")
    return as_type(cast, type)


def _simplified(results: Vector, type: str | None) -> Vector:
    joined = concat([_single(at, value, type) for at, value in enumerate(results.data, 1)])
    return (as_type(joined, type) if type else joined).with_attrs({"names": results.names_vector})


def _finish(suffix: str, results: Vector, id: str | None) -> Vector:
    if suffix in ("df", "dfr"):
        return stacked_rows([(None, results)], id)
    if id is not None:
        raise RError("`.id` is only for functions that bind rows, such as map_dfr().")
    if suffix == "dfc":
        return side_by_side(results.items())
    return _simplified(results, _TYPES.get(suffix)) if suffix else results


def _positions_or_names(x: Vector) -> Vector:
    return integers(np.arange(len(x)) + 1) if x.names is None else x.names_vector


def _define_maps(suffix: str) -> None:
    ending = suffix and f"_{suffix}"

    @builtin(f"map{ending}", package="purrr")
    def map_(_x: Vector, _f: Mapper, *dots: Promise, _id: str | None = None) -> Vector:
        return _finish(suffix, _mapped([("", _x)], _f, dots), _id)

    @builtin(f"map2{ending}", package="purrr")
    def map2(_x: Vector, _y: Vector, _f: Mapper, *dots: Promise, _id: str | None = None) -> Vector:
        return _finish(suffix, _mapped([("", _x), ("", _y)], _f, dots), _id)

    @builtin(f"imap{ending}", package="purrr")
    def imap(_x: Vector, _f: Mapper, *dots: Promise, _id: str | None = None) -> Vector:
        return map2(_x, _positions_or_names(_x), _f, *dots, _id=_id)

    @builtin(f"pmap{ending}", package="purrr")
    def pmap(_l: Vector, _f: Mapper, *dots: Promise, _id: str | None = None) -> Vector:
        return _finish(suffix, _mapped(_l.items(), _f, dots), _id)


for _suffix in ("", *_TYPES, "vec", "df", "dfr", "dfc"):
    _define_maps(_suffix)


@builtin("walk", package="purrr", visible=False)
def walk(_x: Vector, _f: Mapper, *dots: Promise) -> Vector:
    _mapped([("", _x)], _f, dots)
    return _x


@builtin("walk2", package="purrr", visible=False)
def walk2(_x: Vector, _y: Vector, _f: Mapper, *dots: Promise) -> Vector:
    _mapped([("", _x), ("", _y)], _f, dots)
    return _x


def _subset(x: Vector, predicate: Any, wanted: bool, context: Context) -> Value:
    flags = np.array([holds_for(predicate, item) == wanted for item in _elements(x)], bool)
    return context.call_function("[", x, flags)


@builtin("keep", package="purrr")
def keep(_x: Vector, _p: FunctionLike, *, context: Context) -> Value:
    return _subset(_x, _p, True, context)


@builtin("discard", package="purrr")
def discard(_x: Vector, _p: FunctionLike, *, context: Context) -> Value:
    return _subset(_x, _p, False, context)


@builtin("reduce", package="purrr")
def reduce_(_x: Vector, _f: FunctionLike, *dots: Promise, _init: Value | None = None) -> Value:
    items = [*([_init] if _init else []), *_elements(_x)]
    if not items:
        raise RError("Must supply `.init` when `.x` is empty.")
    return reduce(lambda total, item: _f(total, item, *dots), items)


@builtin("set_names", package="purrr")
def set_names(x: Vector, nm: Value | None = None, *, context: Context) -> Vector:
    if context.argument("nm") is None:
        nm = x
    elif nm is not None and not isinstance(nm, Vector):
        nm = as_function(nm)(x.names_vector)
    if nm is not None and len(nm) != len(x):
        raise RError(f"The size of `nm` ({len(nm)}) must be that of `x` ({len(x)}).")
    return x.with_attrs({"names": nm and strings(as_strings(nm))})


@builtin("list_rbind", package="purrr")
def list_rbind(x: Vector, *, names_to: str | None = None) -> Vector:
    rows = stacked_rows(x.items(), names_to)
    if names_to is None or x.names is not None:
        return rows
    return with_columns(rows, [(names_to, as_type(rows.data[0], "integer")), *rows.items()[1:]])


@builtin("list_c", package="purrr")
def list_c(x: Vector) -> Vector:
    return concat([checked_vector(item, "x") for item in x.data if item is not NULL])
