"""Splitting one column of text into several, and joining several into one."""

from itertools import pairwise
from typing import Any, Literal

import numpy as np

from rlike.base.files.conversion import guess_type, with_missing
from rlike.base.text.patterns import compiled, pieces_between
from rlike.conditions import ArgumentError, warning
from rlike.packages.dplyr.grouping import Frame, columns_named, like
from rlike.packages.tibble.building import with_columns
from rlike.packages.tidyr.pivoting import bare_name
from rlike.packages.tidyselect import select_names, select_one
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_strings
from rlike.values.make import object_array, strings
from rlike.values.vector import Vector

_NOT_ALPHANUMERIC = strings("[^[:alnum:]]+")


def _put_at(data: Vector, place: int, new: list[tuple[str, Vector]], removed: list[str]) -> Vector:
    gone, pairs = {*removed, *(name for name, _ in new)}, data.items()
    before, after = (
        [p for p in part if p[0] not in gone] for part in (pairs[:place], pairs[place:])
    )
    return like(data, with_columns(data, before + new + after))


def _pieces(text: str, sep: Vector, most_cuts: int) -> list[Any]:
    if sep.is_numeric:
        return [text[start:stop] for start, stop in pairwise([0, *map(int, sep.data), None])]
    return pieces_between(compiled(sep.data[0], perl=True), text, most_cuts)


def _with_pieces(
    data: Vector, name: str, into: list[str], rows: list[Any], remove: bool, convert: bool
) -> Vector:
    cells = [
        (title, object_array(row[at] for row in rows)) for at, title in enumerate(into) if title
    ]
    new = [(t, guess_type(with_missing(c, ["NA"])) if convert else strings(c)) for t, c in cells]
    return _put_at(data, (data.names or []).index(name) + 1, new, [name] * remove)


@builtin("separate", package="tidyr")
def separate(
    data: Frame,
    col: Promise,
    into: list[str],
    sep: Vector = _NOT_ALPHANUMERIC,
    remove: bool = True,
    convert: bool = False,
    extra: Literal["warn", "drop", "merge"] = "warn",
    fill: Literal["warn", "right", "left"] = "warn",
    *,
    context: Context,
) -> Vector:
    name, count = select_one(data, col), len(into)
    texts = as_strings(context.call_function("as.character", data.get(name)))
    most_cuts = (count - 1) * (extra == "merge")
    rows = [[None] * count if text is None else _pieces(text, sep, most_cuts) for text in texts]
    lengths = np.array([len(row) for row in rows])
    if extra == "warn" and (long := (lengths > count).sum()):
        warning(f"Expected {count} pieces. Additional pieces discarded in {long} rows.")
    if fill == "warn" and (short := (lengths < count).sum()):
        warning(f"Expected {count} pieces. Missing pieces filled with `NA` in {short} rows.")
    rows = [[None] * (count - len(row)) * (fill == "left") + row + [None] * count for row in rows]
    return _with_pieces(data, name, into, rows, remove, convert)


@builtin("extract", package="tidyr")
def extract(
    data: Frame,
    col: Promise,
    into: list[str],
    regex: str = "([[:alnum:]]+)",
    remove: bool = True,
    convert: bool = False,
    *,
    context: Context,
) -> Vector:
    name, pattern = select_one(data, col), compiled(regex, perl=True)
    if pattern.groups != len(into):
        raise ArgumentError(f"`regex` should define {len(into)} groups; {pattern.groups} found.")
    texts = as_strings(context.call_function("as.character", data.get(name)))
    matches = [None if text is None else pattern.search(text) for text in texts]
    rows = [found.groups("") if found else [None] * len(into) for found in matches]
    return _with_pieces(data, name, into, rows, remove, convert)


@builtin("unite", package="tidyr")
def unite(
    data: Frame,
    col: Promise,
    *dots: Promise,
    sep: str = "_",
    remove: bool = True,
    na_rm: bool = False,
    context: Context,
) -> Vector:
    names = select_names(data, *dots) if dots else data.names or []
    texts = [
        as_strings(context.call_function("as.character", v)) for _, v in columns_named(data, names)
    ]
    united = strings(
        sep.join("NA" if text is None else text for text in row if text is not None or not na_rm)
        for row in zip(*texts, strict=True)
    )
    place = min(map((data.names or []).index, names))
    return _put_at(data, place, [(bare_name(col, ""), united)], names * remove)
