"""Joining two data frames on equal keys."""

from typing import Literal, NamedTuple

import numpy as np

from rlike.conditions import RError, UnsupportedError, did_you_mean, message, warning
from rlike.packages.dplyr.grouping import Frame, new_like
from rlike.packages.rlang.injection import captured
from rlike.packages.vctrs.combining import concat
from rlike.packages.vctrs.keys import Partition, ranges, shared_codes
from rlike.packages.vctrs.sizes import is_missing, slice_rows
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import Constant, Node, Symbol, is_call
from rlike.values.frame import row_count
from rlike.values.make import strings
from rlike.values.vector import NULL, Positions, Vector, check_length

_SUFFIXES = strings([".x", ".y"])
NaMatches = Literal["na", "never"]
Relationship = Literal["one-to-one", "one-to-many", "many-to-one", "many-to-many"]


def _key_name(node: Node) -> str:
    match node:
        case Symbol(name) | Constant("character", str(name)):
            return name
    raise UnsupportedError("rlike joins only on equal keys, such as join_by(a, b == c)")


@builtin("join_by", package="dplyr")
def join_by(*dots: Promise) -> Vector:
    sides = [a.expr.operands if is_call(a.expr, "==") else [a.expr] * 2 for a in captured(dots)]
    return strings([_key_name(right) for _, right in sides], [_key_name(left) for left, _ in sides])


def _keys(x: Vector, y: Vector, by: Vector) -> dict[str, str]:
    """The name of each key in `x`, and in `y`."""
    if by is NULL:
        by = strings(name for name in x.names or [] if name in (y.names or []))
        if not len(by):
            raise RError("`by` must be supplied when `x` and `y` have no common variables.")
        message(f"Joining with `by = join_by({', '.join(by.data)})`")
    keys = {left or right: right for left, right in zip(by.names or by.data, by.data, strict=True)}
    for side, frame, names in (("x", x, list(keys)), ("y", y, list(keys.values()))):
        for name in names:
            if frame.get(name) is NULL:
                problem = (
                    f"Join columns in `{side}` must be present in the data. Problem with `{name}`."
                )
                raise RError(problem, did_you_mean(name, frame.names or []))
    return keys


class _Matches(NamedTuple):
    x_codes: Positions
    y_groups: Partition

    @property
    def counts(self) -> Positions:
        """How many rows of `y` each row of `x` matches."""
        return self.y_groups.sizes[self.x_codes]

    @property
    def y_counts(self) -> Positions:
        return np.bincount(self.x_codes, minlength=self.y_groups.count)[self.y_groups.codes]


def _matches(x: Vector, y: Vector, keys: dict[str, str], na_matches: NaMatches) -> _Matches:
    left, right = [dict(x.items())[k] for k in keys], [dict(y.items())[k] for k in keys.values()]
    x_codes, y_codes = (
        shared_codes(left, right) if keys else (np.zeros(row_count(f), np.intp) for f in (x, y))
    )
    unmatched = max(x_codes.max(initial=0), y_codes.max(initial=0)) + 1
    if na_matches == "never":
        x_codes = np.where(np.any([is_missing(k) for k in left], axis=0), unmatched, x_codes)
    return _Matches(x_codes, Partition(y_codes, unmatched + 1))


def _check_relationship(found: _Matches, relationship: Relationship | None) -> None:
    to_many, from_many = (found.counts > 1).any(), (found.y_counts > 1).any()
    if relationship is None and to_many and from_many:
        warning("Detected an unexpected many-to-many relationship between `x` and `y`.")
    if to_many and relationship in ("one-to-one", "many-to-one"):
        raise RError("Each row in `x` must match at most 1 row in `y`.")
    if from_many and relationship in ("one-to-one", "one-to-many"):
        raise RError("Each row in `y` must match at most 1 row in `x`.")


def _paired_rows(found: _Matches, kind: str, multiple: str) -> tuple[Positions, Positions]:
    """The rows of `x` and of `y` in the result, with -1 where there is none."""
    counts, groups = found.counts, found.y_groups
    starts = groups.bounds[found.x_codes] + (counts - 1) * (multiple == "last")
    taken = counts if multiple == "all" else np.minimum(counts, 1)
    lengths = np.maximum(taken, kind in ("left", "full"))
    check_length(lengths.sum())
    x_rows = np.repeat(np.arange(len(counts)), lengths)
    y_rows = np.append(groups.order, -1)[np.where(counts[x_rows] > 0, ranges(starts, lengths), -1)]
    if kind in ("left", "inner"):
        return x_rows, y_rows
    unmatched = np.flatnonzero(np.bincount(y_rows + 1, minlength=len(groups.codes) + 1)[1:] == 0)
    return np.append(x_rows, np.full(len(unmatched), -1)), np.append(y_rows, unmatched)


def _merged(
    x: Vector, y: Vector, rows: tuple[Positions, Positions], keys: dict[str, str], suffix: Vector
) -> Vector:
    """`keys` are those that the result has only once."""
    x_rows, y_rows = rows
    left, right = dict(x.items()), {n: v for n, v in y.items() if n not in keys.values()}
    key_rows = np.where(x_rows < 0, row_count(x) + y_rows, x_rows)
    columns = []
    for name, column in left.items():
        if name in keys:
            columns.append(
                (name, slice_rows(concat([column, dict(y.items())[keys[name]]]), key_rows))
            )
        else:
            columns.append((name + suffix.data[0] * (name in right), slice_rows(column, x_rows)))
    columns += [(n + suffix.data[1] * (n in left), slice_rows(v, y_rows)) for n, v in right.items()]
    return new_like(x, columns, len(x_rows))


def joined(x: Vector, y: Vector, kind: str, by: Vector) -> Vector:
    """A join with the default settings, and no check of how many rows match."""
    keys = _keys(x, y, by)
    return _merged(x, y, _paired_rows(_matches(x, y, keys, "na"), kind, "all"), keys, _SUFFIXES)


def _define_join(kind: str) -> None:
    @builtin(f"{kind}_join", package="dplyr")
    def join(
        x: Frame,
        y: Frame,
        by: Vector = NULL,
        *,
        suffix: Vector = _SUFFIXES,
        keep: bool | None = None,
        na_matches: NaMatches = "na",
        multiple: Literal["all", "any", "first", "last"] = "all",
        relationship: Relationship | None = None,
    ) -> Vector:
        keys = _keys(x, y, by)
        found = _matches(x, y, keys, na_matches)
        if multiple == "all" and keys:
            _check_relationship(found, relationship)
        return _merged(x, y, _paired_rows(found, kind, multiple), {} if keep else keys, suffix)


for _kind in ("inner", "left", "right", "full"):
    _define_join(_kind)


@builtin("cross_join", package="dplyr")
def cross_join(x: Frame, y: Frame, *, suffix: Vector = _SUFFIXES) -> Vector:
    return _merged(x, y, _paired_rows(_matches(x, y, {}, "na"), "inner", "all"), {}, suffix)


@builtin("semi_join", package="dplyr")
def semi_join(x: Frame, y: Frame, by: Vector = NULL, *, na_matches: NaMatches = "na") -> Vector:
    return slice_rows(x, np.flatnonzero(_matches(x, y, _keys(x, y, by), na_matches).counts > 0))


@builtin("anti_join", package="dplyr")
def anti_join(x: Frame, y: Frame, by: Vector = NULL, *, na_matches: NaMatches = "na") -> Vector:
    return slice_rows(x, np.flatnonzero(_matches(x, y, _keys(x, y, by), na_matches).counts == 0))
