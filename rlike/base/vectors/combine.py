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


def _prefixed(prefix: str | None, own: list[str], count: int) -> list[str]:
    """Elements with no name of their own are numbered, if `count` says that there are several."""
    if not prefix:
        return own
    return [
        f"{prefix}.{name}" if name else prefix if count == 1 else f"{prefix}{at}"
        for at, name in enumerate(own, 1)
    ]


def _leaves(args: Iterable[Named], recursive: bool) -> Iterator[Vector]:
    for _, value in args:
        if not isinstance(value, Vector):
            yield r_list([value])
        elif recursive and value.is_list:
            yield from _leaves(((None, item) for item in value.data), recursive)
        elif value is not NULL:
            yield value


def _unnamed_count(value: Value) -> int:
    if isinstance(value, Vector) and value.is_list:
        return sum(_unnamed_count(item) for name, item in value.items() if not name)
    return len(value) if isinstance(value, Vector) else 1


def _names(args: Iterable[Named], recursive: bool) -> list[str]:
    labels = []
    for prefix, value in args:
        if not isinstance(value, Vector):
            labels.append(prefix or "")
        elif recursive and value.is_list:
            labels += _prefixed(prefix, _names(value.items(), recursive), _unnamed_count(value))
        else:
            labels += _prefixed(prefix, value.names or [""] * len(value), len(value))
    return labels


def _is_named(name: str | None, value: Value, recursive: bool) -> bool:
    if not len(value):
        return False
    if name or (value.attrs and value.names_vector is not NULL):
        return True
    if recursive and isinstance(value, Vector) and value.is_list:
        return any(_is_named(None, item, recursive) for item in value.data)
    return False


def _joined(leaves: list[Vector]) -> Vector:
    type = common_type({leaf.type for leaf in leaves})
    if type == "NULL":
        return NULL
    if type in NUMBER_TYPES:
        numbers = [leaf.value for leaf in leaves if isinstance(leaf, Scalar)]
        if len(numbers) == len(leaves):
            return Vector(type, np.array(numbers, np.float64))
        return Vector(type, np.concatenate([leaf.data for leaf in leaves]))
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
    plain = [v for name, v in dots if isinstance(v, Vector) and not (name or v.attrs or v.is_list)]
    if len(plain) == len(dots):
        return _joined([vector for vector in plain if vector is not NULL])
    if dots and "class" in dots[0].value.attrs:
        return _combine_keeping_factors(dots, recursive, use_names)
    return combine(dots, recursive, use_names)


@builtin("unlist", group="primitive")
def unlist(x: Value, recursive: bool = True, use_names: bool = True) -> Value:
    if not isinstance(x, Vector) or not x.is_list:
        return x
    if not x.attrs and set(map(type, x.data)) == {Scalar}:
        return _joined(x.data.tolist())  # what `sapply` most often gives
    return _combine_keeping_factors(x.items(), recursive, use_names)


@builtin("list", "pairlist")
def list_(*dots: Arg) -> Value:
    names = [name or "" for name, _ in dots]
    return r_list((value for _, value in dots), names if any(names) else None)
