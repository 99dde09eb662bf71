"""forcats: reordering, renaming and merging a factor's levels."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated

import numpy as np
import pandas as pd

from rlike.conditions import RError, warning
from rlike.packages.rlang.injection import dynamic_dots
from rlike.packages.rlang.lambdas import FunctionLike, as_function
from rlike.packages.tibble.make import make_tibble
from rlike.packages.vctrs.keys import Partition
from rlike.packages.vctrs.type_names import type_name
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Promise
from rlike.runtime.lookup import find_function
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats, as_strings
from rlike.values.factor import as_factor, codes_of, is_factor, levels_of, make_factor
from rlike.values.make import integers, strings
from rlike.values.vector import Positions, Vector


def _factor_argument(argument: Promise, name: str) -> Vector:
    value = argument.force()
    if not isinstance(value, Vector) or not (is_factor(value) or value.type == "character"):
        raise RError(f"`{name}` must be a factor or character vector, not <{type_name(value)}>.")
    return as_factor(value)


Factor = Annotated[Vector, _factor_argument]


def _relabelled(f: Vector, labels: Sequence[str | None], levels: Iterable[str | None]) -> Vector:
    """`labels` has the new name of each present level, or None to make it NA."""
    levels = list(dict.fromkeys(level for level in levels if level is not None))
    code_of: dict[str | None, int] = {level: code for code, level in enumerate(levels)}
    codes = np.array([*(code_of.get(label, -1) for label in labels), -1])[codes_of(f)]
    return make_factor(codes, levels, f.inherits("ordered")).with_attrs({"names": f.names_vector})


def _reordered(f: Vector, order: Iterable[int]) -> Vector:
    levels = levels_of(f)
    return _relabelled(f, levels, [levels[at] for at in order])


def _counts(f: Vector) -> Positions:
    return np.bincount(codes_of(f) + 1, minlength=len(levels_of(f)) + 1)[1:]


def _known(f: Vector, wanted: Iterable[str]) -> list[str]:
    levels, wanted = levels_of(f), list(wanted)
    if unknown := [str(level) for level in wanted if level not in levels]:
        warning(f"Unknown levels in `f`: {', '.join(unknown)}")
    return [level for level in wanted if level in levels]


@builtin("as_factor", package="forcats")
def as_factor_(x: Vector) -> Vector:
    """Text has its levels in order of appearance."""
    if x.type == "character":
        return fct_inorder(as_factor(x))
    f = as_factor(x)
    return _relabelled(f, levels_of(f), ["FALSE", "TRUE"]) if x.type == "logical" else f


@builtin("fct_relevel", package="forcats")
def fct_relevel(_f: Factor, *dots: Promise, after: float = 0) -> Vector:
    given = [value for _, value in dynamic_dots(dots)]
    if len(given) == 1 and not isinstance(given[0], Vector):
        given = [as_function(given[0])(_f.attr("levels"))]
    moved = _known(_f, (level for value in given for level in as_strings(value)))
    rest = [level for level in levels_of(_f) if level not in moved]
    place = int(min(after, len(rest)))
    return _relabelled(_f, levels_of(_f), rest[:place] + moved + rest[place:])


@builtin("fct_rev", package="forcats")
def fct_rev(f: Factor) -> Vector:
    return _reordered(f, reversed(range(len(levels_of(f)))))


@builtin("fct_inorder", package="forcats")
def fct_inorder(f: Factor) -> Vector:
    codes = codes_of(f)
    return _reordered(f, [*pd.unique(codes[codes >= 0]), *range(len(levels_of(f)))])


@builtin("fct_infreq", package="forcats")
def fct_infreq(f: Factor) -> Vector:
    return _reordered(f, np.argsort(-_counts(f), kind="stable"))


@builtin("fct_reorder", package="forcats")
def fct_reorder(
    _f: Factor,
    _x: Vector,
    _fun: FunctionLike | None = None,
    *dots: Promise,
    _na_rm: bool | None = None,
    _desc: bool = False,
    context: Context,
) -> Vector:
    if len(_f) != len(_x):
        raise RError("`.f` and `.x` must be the same length.")
    summary, missing = _fun or find_function("median", context.env), _x.is_na()
    if _na_rm is None and missing.any():
        warning(f"`fct_reorder()` removing {missing.sum()} missing values.")
    codes = np.where(missing & (_na_rm is not False), -1, codes_of(_f))
    parts = Partition(codes + 1, len(levels_of(_f)) + 1).split(_x)[1:]
    scores = np.array([as_floats(summary(p, *dots)).item() if len(p) else np.inf for p in parts])
    return _reordered(_f, np.argsort(-scores if _desc else scores, kind="stable"))


def _merged(f: Vector, new_names: Mapping[str, str | None], other: str | None = None) -> Vector:
    """Levels with no new name keep their own, or else become `other`, which goes last."""
    labels = [new_names.get(level, other or level) for level in levels_of(f)]
    return _relabelled(f, labels, sorted(labels, key=lambda label: label == other))


def _new_names(f: Vector, dots: Sequence[Promise]) -> dict[str, str | None]:
    pairs = [(name, old) for name, olds in dynamic_dots(dots) for old in as_strings(olds)]
    if not all(name for name, _ in pairs):
        raise RError('Each change must be named, as in new = "old".')
    _known(f, (old for _, old in pairs))
    return {old: None if name == "NULL" else name for name, old in pairs}


@builtin("fct_recode", package="forcats")
def fct_recode(_f: Factor, *dots: Promise) -> Vector:
    return _merged(_f, _new_names(_f, dots))


@builtin("fct_collapse", package="forcats")
def fct_collapse(_f: Factor, *dots: Promise, other_level: str | None = None) -> Vector:
    return _merged(_f, _new_names(_f, dots), other_level)


@builtin("fct_relabel", package="forcats")
def fct_relabel(_f: Factor, _fun: FunctionLike, *dots: Promise) -> Vector:
    labels = as_strings(_fun(_f.attr("levels"), *dots))
    return _merged(_f, dict(zip(levels_of(_f), labels, strict=True)))


def _keeping(f: Vector, is_kept: Iterable[bool], other: str) -> Vector:
    kept = {level: level for level, flag in zip(levels_of(f), is_kept, strict=True) if flag}
    return _merged(f, kept, other)


@builtin("fct_other", package="forcats")
def fct_other(
    f: Factor,
    keep: list[str] | None = None,
    drop: list[str] | None = None,
    other_level: str = "Other",
) -> Vector:
    if (keep is None) == (drop is None):
        raise RError("Exactly one of `keep` or `drop` must be supplied.")
    return _keeping(f, np.isin(levels_of(f), keep or drop or [], invert=keep is None), other_level)


@builtin("fct_lump_n", package="forcats")
def fct_lump_n(f: Factor, n: int, *, other_level: str = "Other") -> Vector:
    """Keep the n commonest levels and their ties, or the rarest if n is negative."""
    scores = -_counts(f) if n >= 0 else _counts(f)
    return _keeping(f, np.searchsorted(np.sort(scores), scores) < abs(n), other_level)


@builtin("fct_lump_prop", package="forcats")
def fct_lump_prop(f: Factor, prop: float, *, other_level: str = "Other") -> Vector:
    """Keep the levels with a share above `prop`, or the others if it is negative."""
    is_common = _counts(f) / len(f) > abs(prop)
    return _keeping(f, is_common if prop >= 0 else ~is_common, other_level)


@builtin("fct_lump_lowfreq", package="forcats")
def fct_lump_lowfreq(f: Factor, *, other_level: str = "Other") -> Vector:
    """Lump as many levels as leave the lump the smallest."""
    counts = _counts(f)
    falling = np.sort(counts)[::-1]
    outweighs_rest = falling > falling.sum() - falling.cumsum()
    return _keeping(f, counts >= falling[outweighs_rest].max(initial=0), other_level)


@builtin("fct_lump", package="forcats")
def fct_lump(
    f: Factor, n: int | None = None, prop: float | None = None, *, other_level: str = "Other"
) -> Vector:
    if n is not None and prop is not None:
        raise RError("Must supply only one of `n` and `prop`.")
    if n is not None:
        return fct_lump_n(f, n, other_level=other_level)
    if prop is not None:
        return fct_lump_prop(f, prop, other_level=other_level)
    return fct_lump_lowfreq(f, other_level=other_level)


@builtin("fct_lump_min", package="forcats")
def fct_lump_min(f: Factor, min: float, *, other_level: str = "Other") -> Vector:
    return _keeping(f, _counts(f) >= min, other_level)


@builtin("fct_drop", package="forcats")
def fct_drop(f: Factor) -> Vector:
    return _reordered(f, np.flatnonzero(_counts(f)))


@builtin("fct_explicit_na", package="forcats")
def fct_explicit_na(f: Factor, na_level: str = "(Missing)") -> Vector:
    return fct_na_value_to_level(f, na_level) if f.is_na().any() else f


@builtin("fct_na_value_to_level", package="forcats")
def fct_na_value_to_level(f: Factor, level: str) -> Vector:
    levels = list(dict.fromkeys([*levels_of(f), level]))
    codes = np.where(f.is_na(), levels.index(level), codes_of(f))
    return make_factor(codes, levels, f.inherits("ordered"))


@builtin("fct_count", package="forcats")
def fct_count(f: Factor, sort: bool = False) -> Vector:
    counts = np.append(_counts(f), f.is_na().sum())
    rows = np.arange(len(counts) - (counts[-1] == 0))
    rows = np.argsort(-counts[rows], kind="stable") if sort else rows
    codes = np.where(rows == len(counts) - 1, -1, rows)
    levels = make_factor(codes, strings(levels_of(f)), f.inherits("ordered"))
    return make_tibble({"f": levels, "n": integers(counts[rows])})
