"""Factors: integer codes from 1, with `levels` and `class` attributes."""

from itertools import repeat
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from rlike.caching import cached_property
from rlike.values.coerce import as_strings
from rlike.values.collation import collated
from rlike.values.make import Names, names_vector, strings
from rlike.values.vector import NA, Attrs, Floats, Positions, Value, Vector

_FACTOR = strings("factor")
_ORDERED = strings(["ordered", "factor"])
# pandas hashes long arrays faster than NumPy sorts them, but takes longer to start.
_WORTH_HASHING = 2_000


def is_factor(value: Value) -> bool:
    return value.inherits("factor")


class _Coded(Vector):
    """A factor that keeps the codes that it was made from, since those are what models ask for."""

    type = "integer"

    def __init__(self, codes: Positions, attrs: Attrs) -> None:
        self.codes, self.attrs = codes, attrs
        self.counts: list[int] | None = None

    def __len__(self) -> int:
        return len(self.codes)

    def replacing_attrs(self, attrs: Attrs) -> Self:
        twin = super().replacing_attrs(attrs)
        twin.counts = None  # there may be other levels now
        return twin

    @cached_property
    def data(self) -> Floats:  # type: ignore[override]
        return np.where(self.codes < 0, NA, self.codes + 1.0)


def make_factor(codes: NDArray[np.integer], levels: Names, ordered: bool = False) -> Vector:
    """A factor from codes that count from 0, with -1 for NA."""
    attrs = {"levels": names_vector(levels), "class": _ORDERED if ordered else _FACTOR}
    return _Coded(np.maximum(codes.astype(np.intp, copy=False), -1), attrs)


def codes_of(factor: Vector) -> Positions:
    """The codes from 0, with -1 for NA."""
    if type(factor) is _Coded:
        return factor.codes.copy()
    return np.fmax(factor.data - 1, -1).astype(np.intp)


def levels_of(factor: Value) -> list[str]:
    return factor.attr("levels").data.tolist()


def codes_among(levels: list[str], labels: Value, unknown: float) -> Floats:
    """Each label's code from 1. It is NA for NA, and `unknown` for one that is not a level."""
    code_of: dict[str | None, float] = {None: NA}
    code_of |= {level: code for code, level in enumerate(levels, 1)}
    if isinstance(labels, Vector) and is_factor(labels):
        of_level = [code_of.get(level, unknown) for level in [*levels_of(labels), None]]
        return np.array(of_level, np.float64)[codes_of(labels)]
    return np.fromiter(map(code_of.get, as_strings(labels).tolist(), repeat(unknown)), np.float64)


def level_counts(factor: Vector) -> list[int]:
    """The number of elements that are NA, and then the number at each level."""
    coded = factor if type(factor) is _Coded else _Coded(codes_of(factor), factor.attrs)
    if coded.counts is None:
        size = len(factor.attr("levels")) + 1
        coded.counts = np.bincount(coded.codes + 1, minlength=size).tolist()
    return coded.counts


def drop_unused_levels(factor: Vector) -> Vector:
    if all(counts := level_counts(factor)[1:]):
        return factor
    codes, levels, used = codes_of(factor), factor.attr("levels"), np.array(counts) > 0
    renumbered = np.append(np.cumsum(used, dtype=np.float64), NA)[codes]
    changes = {"levels": strings(levels.data[used]), "contrasts": None}
    return Vector("integer", renumbered, factor.attrs).with_attrs(changes)


def _distinct_in_order(vector: Vector) -> tuple[Positions, Vector]:
    """The code of each element, and the distinct elements that are not NA, sorted."""
    if vector.is_number and len(vector) < _WORTH_HASHING:
        distinct = np.unique(vector.data)
        distinct = distinct[distinct == distinct]
        codes = np.searchsorted(distinct, vector.data)
        codes[codes == len(distinct)] = -1
        return codes, Vector(vector.type, distinct)
    if len(vector) < _WORTH_HASHING:
        texts = vector.data.tolist()
        levels = collated(set(texts) - {None})
        code_of = {None: -1} | {level: code for code, level in enumerate(levels)}
        return np.fromiter(map(code_of.__getitem__, texts), np.intp), strings(levels)
    codes, distinct = pd.factorize(vector.data, sort=vector.is_number)
    if vector.is_number:
        return codes, Vector(vector.type, distinct)
    levels = collated(distinct)
    code_of = {level: code for code, level in enumerate(levels)}
    return np.array([*map(code_of.__getitem__, distinct), -1])[codes], strings(levels)


def as_factor(vector: Vector) -> Vector:
    """R's `as.factor`: a factor stays as it is, and other values become sorted levels."""
    if is_factor(vector):
        return vector
    codes, distinct = _distinct_in_order(vector)
    levels = as_strings(distinct)
    if distinct.type == "double" and len(set(levels)) < len(levels):
        # Numbers that agree to 15 figures are one level.
        merged, levels = pd.factorize(levels)
        codes = np.append(merged, -1)[codes]
    return make_factor(codes, levels).with_attrs({"names": vector.names_vector})
