"""Finding equal elements: matches, duplicates and sets."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from rlike.base.vectors.combine import combine
from rlike.runtime.builtin import Context
from rlike.runtime.registry import builtin
from rlike.syntax.deparser import deparse
from rlike.values.coerce import as_strings, as_type, common_type
from rlike.values.extract import element_attrs, select_cells
from rlike.values.factor import is_factor
from rlike.values.frame import is_frame, row_count
from rlike.values.frame_extract import take_rows
from rlike.values.language import spell
from rlike.values.make import integers, logicals, object_array, strings
from rlike.values.vector import NA, NULL, Floats, Mask, Positions, Vector, is_marked_na

# Below this, a dict is done before pandas has started.
_SHORT = 200


def _keys(x: Vector) -> np.ndarray:
    """Hashable stand-ins that are equal just when R takes the elements to be."""
    if x.is_list:
        return object_array(deparse(spell(item)) for item in x.data)
    if not x.is_number:
        return x.data
    numbers = x.data + 0.0
    missing = np.isnan(numbers)
    if missing.any():
        is_na = is_marked_na(numbers[missing]) | (x.type != "double")
        numbers[missing] = np.where(is_na, NA, np.nan)
    return numbers.view(np.int64)


def _numbered(keys: np.ndarray) -> Positions:
    if len(keys) < _SHORT:
        seen: dict[object, int] = {}
        return np.array([seen.setdefault(key, len(seen)) for key in keys.tolist()], np.intp)
    codes = pd.factorize(keys)[0]
    return pd.factorize(codes)[0] if codes.min() < 0 else codes


def _numbered_together(columns: Iterable[Vector], count: int) -> Positions:
    codes = np.zeros(count, np.intp)
    for column in columns:
        codes = _numbered(codes * count + row_codes(column))
    return codes


def row_codes(x: Vector) -> Positions:
    """A number for each element, or row of a frame or matrix, counting up as new ones appear."""
    rows = row_count(x)
    if is_frame(x):
        return _numbered_together(x.data, rows)
    if len(x) != rows:
        columns = x.data.reshape((rows, -1), order="F").T
        return _numbered_together((Vector(x.type, column) for column in columns), rows)
    return _numbered(_keys(x))


def _is_first(codes: Positions) -> Mask:
    is_first = np.ones(len(codes), bool)
    np.greater(codes[1:], np.maximum.accumulate(codes)[:-1], out=is_first[1:])
    return is_first


def _comparable(x: Vector) -> Vector:
    return strings(as_strings(x)) if is_factor(x) or x.is_list else x


def _match_by_lookup(wanted: Floats, known: Floats) -> Positions | None:
    """Integers in a narrow range index a table, which is quicker than hashing them."""
    low, high = known.min(initial=np.inf), known.max(initial=-np.inf)
    if not 0 <= high - low < 2 * (len(wanted) + len(known)):
        return None
    # The slots at both ends are for what is out of range.
    places = np.full(int(high - low) + 3, -1)
    places[(known[::-1] - (low - 1)).astype(np.intp)] = np.arange(len(known) - 1, -1, -1)
    slots = wanted - (low - 1)
    return places.take(np.fmax(slots, 0, out=slots).astype(np.intp), mode="clip")


def match_positions(x: Vector, table: Vector) -> Positions:
    """Where each element is first found in the table, from 0; -1 if it is not there."""
    if is_factor(x) and len(x) > len(levels := x.attr("levels")):
        of_level = match_positions(strings([None, *levels.data]), table)
        return of_level[np.nan_to_num(x.data).astype(np.intp)]
    x, table = _comparable(x), _comparable(table)
    if x is NULL or table is NULL:
        return np.full(len(x), -1)
    type = common_type([x.type, table.type])
    is_long = len(x) + len(table) >= _SHORT
    if (
        is_long
        and type == "integer"
        and (found := _match_by_lookup(x.data, table.data)) is not None
    ):
        return found
    wanted, known = _keys(as_type(x, type)), _keys(as_type(table, type))
    if not is_long:
        place = dict(zip(known[::-1].tolist(), range(len(known) - 1, -1, -1), strict=True))
        return np.array([place.get(key, -1) for key in wanted.tolist()], np.intp)
    codes = _numbered(np.concatenate([known, wanted]))
    firsts = np.flatnonzero(_is_first(codes[: len(known)]))
    return np.append(firsts, -1).take(codes[len(known) :], mode="clip")


@builtin("match")
def match(x: Vector, table: Vector, nomatch: float = NA) -> Vector:
    positions = match_positions(x, table)
    return integers(np.where(positions < 0, nomatch, positions + 1.0))


@builtin("pmatch")
def pmatch(
    x: list[str], table: list[str], nomatch: float = NA, duplicates_ok: bool = False
) -> Vector:
    """Exact matches first, then unique beginnings among the entries that are left."""
    found, left = np.full(len(x), nomatch), dict(enumerate(table, 1))
    waiting = {at: text for at, text in enumerate(x) if text}
    for is_exact in (True, False):
        for at, text in list(waiting.items()):
            hits = [
                k
                for k, one in left.items()
                if one == text or (not is_exact and (one or "").startswith(text))
            ]
            if len(hits) == 1 or (hits and is_exact):
                found[at] = hits[0]
                del waiting[at]
                if not duplicates_ok:
                    del left[hits[0]]
    return integers(found)


@builtin("%in%")
def is_in(x: Vector, table: Vector) -> Vector:
    return logicals(match_positions(x, table) >= 0)


@builtin("is.element")
def is_element(el: Vector, table: Vector) -> Vector:
    return is_in(el, table)


def _repeats(x: Vector, from_last: bool = False, margin: int = 1) -> Mask:
    if margin != 1:
        x = Vector(
            x.type,
            np.moveaxis(x.array, margin - 1, 0).ravel("F"),
            {"dim": x.attr("dim").take(slice(margin - 1, margin))},
        )
    codes = row_codes(x)
    return ~(_is_first(_numbered(codes[::-1]))[::-1] if from_last else _is_first(codes))


@builtin("duplicated", generic=True)
def duplicated(x: Vector, *, MARGIN: int = 1, fromLast: bool = False) -> Vector:
    return logicals(_repeats(x, fromLast, MARGIN), x.dimnames[MARGIN - 1] if x.dim else None)


@builtin("anyDuplicated", generic=True)
def any_duplicated(x: Vector, *, MARGIN: int = 1, fromLast: bool = False) -> int:
    repeats = np.flatnonzero(_repeats(x, fromLast, MARGIN))
    return int(repeats[-fromLast]) + 1 if len(repeats) else 0


@builtin("unique", generic=True)
def unique(x: Vector, *, MARGIN: int = 1, fromLast: bool = False) -> Vector:
    if x is NULL:
        return x
    if x.is_number and not x.attrs and not fromLast and len(x) > _SHORT:
        return Vector(x.type, pd.unique(_keys(x)).view(np.float64))
    kept = np.flatnonzero(~_repeats(x, fromLast, MARGIN))
    if is_frame(x):
        return take_rows(x, kept)
    if x.dim is not None and len(x.dim) > 1:
        return select_cells(x, [kept if k == MARGIN - 1 else None for k in range(len(x.dim))])
    keeps_class = x.classes and x.dim is None and not x.is_list and "tsp" not in x.attrs
    return Vector(x.type, x.data[kept], element_attrs(x) if keeps_class else {}).with_attrs(
        {"contrasts": None}
    )


def _as_sets(x: Vector, y: Vector) -> tuple[Vector, Vector]:
    """Two vectors of one class keep it; otherwise both are plain."""
    if x.classes and x.classes == y.classes and not x.is_list and x.dim is None:
        return x, y
    return (
        strings(as_strings(x)) if is_factor(x) else x.bare(),
        strings(as_strings(y)) if is_factor(y) else y.bare(),
    )


def _kept(x: Vector, keep: Mask) -> Vector:
    return unique(x if x is NULL else Vector(x.type, x.data[keep], element_attrs(x)))


@builtin("union", generic=True)
def union(x: Vector, y: Vector, *, context: Context) -> Vector:
    joined = context.call_for_vector("c", *_as_sets(x, y))
    return unique(joined)


@builtin("intersect", generic=True)
def intersect(x: Vector, y: Vector) -> Vector:
    if x is NULL or y is NULL:
        return NULL
    x, y = _as_sets(x, y)
    shared = _kept(x, match_positions(x, y) >= 0)
    return shared if x.classes else combine([(None, shared), (None, y.take(slice(0)))])


@builtin("setdiff", generic=True)
def setdiff(x: Vector, y: Vector) -> Vector:
    x, y = _as_sets(x, y)
    return _kept(x, match_positions(x, y) < 0)


@builtin("setequal", generic=True)
def setequal(x: Vector, y: Vector) -> bool:
    return bool((match_positions(x, y) >= 0).all() and (match_positions(y, x) >= 0).all())
