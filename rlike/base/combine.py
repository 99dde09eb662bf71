"""Joining values into a vector or a list."""

from collections.abc import Iterable, Iterator

import numpy as np

from rlike.runtime.functions import Arg
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_type, common_type
from rlike.values.make import r_list, strings
from rlike.values.vector import NULL, Value, Vector


def _prefixed(prefix: str | None, vector: Vector) -> list[str]:
    own = vector.names or [""] * len(vector)
    if not prefix:
        return own
    if own == [""]:
        return [prefix]
    return [f"{prefix}.{name}" if name else f"{prefix}{at}" for at, name in enumerate(own, 1)]


def _pieces(args: Iterable[tuple[str | None, Value]], recursive: bool) -> Iterator[Arg]:
    for name, value in args:
        if not isinstance(value, Vector):
            yield Arg(name, r_list([value]))
        elif recursive and value.is_list:
            yield Arg(name, combine(value.items(), recursive))
        elif value is not NULL:
            yield Arg(name, value)


def combine(args: Iterable[tuple[str | None, Value]], recursive: bool = False) -> Vector:
    """The elements of several values as one vector, named as R's `c` names them."""
    pieces = list(_pieces(args, recursive))
    type = common_type(piece.type for _, piece in pieces)
    if type == "NULL":
        return NULL
    joined = Vector(type, np.concatenate([as_type(piece, type).data for _, piece in pieces]))
    if not any(len(piece) and (name or piece.names_vector is not NULL) for name, piece in pieces):
        return joined
    names = strings([label for name, piece in pieces for label in _prefixed(name, piece)])
    return joined.with_attrs({"names": names})


@builtin("c", group="primitive")
def c(*dots: Arg, recursive: bool = False, use_names: bool = True) -> Value:
    joined = combine(dots, recursive)
    return joined if use_names else joined.bare()


@builtin("list")
def list_(*dots: Arg) -> Value:
    names = [name or "" for name, _ in dots]
    return r_list((value for _, value in dots), names if any(names) else None)
