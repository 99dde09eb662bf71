"""Joining values into a vector or a list."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from rlike.runtime.functions import Arg
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_type, common_type
from rlike.values.factor import codes_of, is_factor, levels_of, make_factor
from rlike.values.make import r_list, strings
from rlike.values.vector import NULL, NUMBER_TYPES, Scalar, Value, Vector

Named = tuple[str | None, Value]


def _prefixed(prefix: str | None, vector: Vector) -> list[str]:
    own = vector.names or [""] * len(vector)
    if not prefix:
        return own
    if own == [""]:
        return [prefix]
    return [f"{prefix}.{name}" if name else f"{prefix}{at}" for at, name in enumerate(own, 1)]


def _leaves(args: Iterable[Named], recursive: bool) -> Iterator[Vector]:
    for _, value in args:
        if not isinstance(value, Vector):
            yield r_list([value])
        elif recursive and value.is_list:
            yield from _leaves(((None, item) for item in value.data), recursive)
        elif value is not NULL:
            yield value


def _names(args: Iterable[Named], recursive: bool) -> list[str]:
    labels = []
    for prefix, value in args:
        if not isinstance(value, Vector):
            value = r_list([value])
        elif recursive and value.is_list:
            inner = _names(value.items(), recursive)
            value = strings(inner, inner)
        labels += _prefixed(prefix, value)
    return labels


def _is_named(name: str | None, value: Value, recursive: bool) -> bool:
    if not len(value):
        return False
    if name or (value.attrs and value.names_vector is not NULL):
        return True
    is_nested = recursive and isinstance(value, Vector) and value.is_list
    return is_nested and any(_is_named(None, item, True) for item in value.data)  # type: ignore[attr-defined]


def _joined(leaves: list[Vector]) -> Vector:
    type = common_type({leaf.type for leaf in leaves})
    if type == "NULL":
        return NULL
    if type in NUMBER_TYPES and all(leaf.__class__ is Scalar for leaf in leaves):
        return Vector(type, np.array([leaf.value for leaf in leaves], np.float64))  # type: ignore[attr-defined]
    return Vector(type, np.concatenate([as_type(leaf, type).data for leaf in leaves]))


def combine(args: Iterable[Named], recursive: bool = False, use_names: bool = True) -> Vector:
    """The elements of several values as one vector, named as R's `c` names them."""
    args = list(args)
    joined = _joined(list(_leaves(args, recursive)))
    if use_names and any(_is_named(name, value, recursive) for name, value in args):
        return joined.with_attrs({"names": strings(_names(args, recursive))})
    return joined


def join_factors(factors: Sequence[Vector]) -> Vector:
    """One factor, with the levels of each in turn."""
    levels = list(dict.fromkeys(level for factor in factors for level in levels_of(factor)))
    code_of = {level: code for code, level in enumerate(levels)}
    codes = [np.array([*map(code_of.get, levels_of(f)), -1])[codes_of(f)] for f in factors]
    is_ordered = all(f.inherits("ordered") and levels_of(f) == levels for f in factors)
    return make_factor(np.concatenate(codes), levels, is_ordered)


def _combine_keeping_factors(args: Sequence[Named], recursive: bool, use_names: bool) -> Vector:
    joined = combine(args, recursive, use_names)
    if joined.type == "integer":
        leaves = list(_leaves(args, recursive))
        if all(map(is_factor, leaves)):
            return join_factors(leaves).with_attrs({"names": joined.names_vector})
    return joined


@builtin("c", group="primitive")
def c(*dots: Arg, recursive: bool = False, use_names: bool = True) -> Value:
    if dots and "class" in dots[0].value.attrs:
        return _combine_keeping_factors(dots, recursive, use_names)
    return combine(dots, recursive, use_names)


@builtin("unlist", group="primitive")
def unlist(x: Value, recursive: bool = True, use_names: bool = True) -> Value:
    if not isinstance(x, Vector) or not x.is_list:
        return x
    return _combine_keeping_factors(x.items(), recursive, use_names)


@builtin("list", "pairlist")
def list_(*dots: Arg) -> Value:
    names = [name or "" for name, _ in dots]
    return r_list((value for _, value in dots), names if any(names) else None)
