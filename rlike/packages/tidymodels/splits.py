"""rsample: splits of the rows, drawn from R's random stream."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from rlike.conditions import ArgumentError, RError
from rlike.packages.dplyr.grouping import Frame
from rlike.packages.tibble.make import TIBBLE_CLASSES, make_tibble
from rlike.packages.tidymodels.strata import strata_rows
from rlike.packages.tidyselect import select_one
from rlike.packages.vctrs.sizes import slice_rows
from rlike.packages.vctrs.type_names import Summarised
from rlike.printing.numbers import format_number
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.stats.sampling import draw_positions
from rlike.syntax.nodes import Constant
from rlike.values.frame import row_count
from rlike.values.make import integers, r_list, strings
from rlike.values.naming import numbered
from rlike.values.record import Record
from rlike.values.vector import NULL, Positions, Value, Vector, check_length


@dataclass(eq=False)
class Split(Record, Summarised):
    description = "a split, such as initial_split() makes"

    frame: Vector
    kept: Positions
    kinds: tuple[str, ...]
    left_out: Positions | None = None  # by default, the rows that are not kept

    def __post_init__(self) -> None:
        self.r_class = (*self.kinds, "rsplit")

    components: ClassVar[dict[str, Callable[[Any], Any]]] = {
        "data": lambda split: split.frame,
        "in_id": lambda split: integers(split.kept + 1),
    }

    @property
    def held_out(self) -> Positions:
        if self.left_out is not None:
            return self.left_out
        return np.flatnonzero(np.bincount(self.kept, minlength=row_count(self.frame)) == 0)

    def type_summary(self) -> tuple[str, str]:
        return "split", f"{len(self.kept)}/{len(self.held_out)}"


class _Sampler:
    """Draws rows from each stratum in turn, or from all rows as one."""

    def __init__(self, data: Vector, strata: Promise | None, breaks: int, pool: float) -> None:
        self.is_stratified = strata is not None and strata.as_code().expr != Constant("NULL", None)
        self.strata = [np.arange(row_count(data))]
        if strata is not None and self.is_stratified:
            self.strata = strata_rows(dict(data.items())[select_one(data, strata)], breaks, pool)
        self.suffix = " using stratification" * self.is_stratified

    def samples(self, times: int, share: float, replace: bool = False) -> list[Positions]:
        if times < 1:
            raise ArgumentError("`times` must be at least 1.")
        check_length(times * max(sum(map(len, self.strata)), 1))

        def draw(rows: Positions) -> Positions:
            drawn = rows[draw_positions(len(rows), math.floor(len(rows) * share), replace)]
            return np.sort(drawn) if self.is_stratified else drawn

        by_stratum = [[draw(rows) for _ in range(times)] for rows in self.strata]
        return [np.concatenate(parts) for parts in zip(*by_stratum, strict=True)]

    def folds(self, count: int) -> Positions:
        """The fold of each row."""
        folds = np.empty(sum(map(len, self.strata)), np.intp)
        for rows in self.strata:
            folds[rows] = draw_positions(len(rows), len(rows)) % count
        return folds


def _checked_share(prop: float) -> float:
    if not 0 < prop < 1:
        raise ArgumentError("`prop` must be a number between 0 and 1.")
    return prop


def titled(columns: dict[str, Any], title: Iterable[str], *classes: str) -> Vector:
    """A tibble of splits, which prints below a title for as long as it has them all."""
    table = make_tibble(columns)
    heading = strings(title).with_attrs({"rows": integers(row_count(table))})
    return table.with_attrs({"title": heading, "class": strings([*classes, *TIBBLE_CLASSES])})


def _resamples(splits: Iterable[Split], ids: dict[str, list[str]], title: str, kind: str) -> Vector:
    return titled({"splits": r_list(splits), **ids}, [title], kind, "rset")


@builtin("initial_split", package="rsample")
def initial_split(
    data: Frame,
    prop: float = 0.75,
    strata: Promise | None = None,
    breaks: int = 4,
    pool: float = 0.1,
) -> Split:
    """Split the rows at random into a training set and a testing set."""
    (kept,) = _Sampler(data, strata, breaks, pool).samples(1, _checked_share(prop))
    return Split(data, kept, ("initial_split", "mc_split"))


@builtin("initial_time_split", package="rsample")
def initial_time_split(data: Frame, prop: float = 0.75) -> Split:
    kept = np.arange(math.floor(row_count(data) * _checked_share(prop)))
    return Split(data, kept, ("initial_time_split", "initial_split"))


@builtin("mc_cv", package="rsample")
def mc_cv(
    data: Frame,
    prop: float = 0.75,
    times: int = 25,
    strata: Promise | None = None,
    breaks: int = 4,
    pool: float = 0.1,
) -> Vector:
    sampler = _Sampler(data, strata, breaks, pool)
    splits = (
        Split(data, kept, ("mc_split",)) for kept in sampler.samples(times, _checked_share(prop))
    )
    shares = f"{format_number(prop, 2)}/{format_number(1 - prop, 2)}"
    title = f"Monte Carlo cross-validation ({shares}) with {times} resamples"
    suffix = sampler.suffix and f" {sampler.suffix}"
    return _resamples(splits, {"id": numbered("Resample", times)}, title + suffix, "mc_cv")


def _fold_splits(data: Vector, folds: Positions, count: int, kind: str) -> list[Split]:
    check_length(count * len(folds))
    return [Split(data, np.flatnonzero(folds != fold), (kind,)) for fold in range(count)]


@builtin("vfold_cv", package="rsample")
def vfold_cv(
    data: Frame,
    v: int = 10,
    repeats: int = 1,
    strata: Promise | None = None,
    breaks: int = 4,
    pool: float = 0.1,
) -> Vector:
    """Split the rows at random into v folds, each of which is held out once."""
    if not 2 <= v <= row_count(data) or repeats < 1:
        raise ArgumentError(
            f"`v` must be from 2 to the {row_count(data)} rows, and `repeats` at least 1."
        )
    check_length(repeats * v * row_count(data))
    splits = []
    for _ in range(repeats):
        sampler = _Sampler(data, strata, breaks, pool)
        splits += _fold_splits(data, sampler.folds(v), v, "vfold_split")
    title, ids = f" {v}-fold cross-validation", {"id": numbered("Fold", v)}
    if repeats > 1:
        title += f" repeated {repeats} times"
        ids = {"id": np.repeat(numbered("Repeat", repeats), v).tolist(), "id2": ids["id"] * repeats}
    return _resamples(splits, ids, title + sampler.suffix, "vfold_cv")


@builtin("loo_cv", package="rsample")
def loo_cv(data: Frame) -> Vector:
    count = row_count(data)
    splits = _fold_splits(data, draw_positions(count, count), count, "loo_split")
    ids = {"id": [f"Resample{at}" for at in range(1, count + 1)]}
    return _resamples(splits, ids, "Leave-one-out cross-validation", "loo_cv")


@builtin("bootstraps", package="rsample")
def bootstraps(
    data: Frame,
    times: int = 25,
    strata: Promise | None = None,
    breaks: int = 4,
    pool: float = 0.1,
    apparent: bool = False,
) -> Vector:
    """Samples of the rows, with replacement. `apparent` adds the data themselves."""
    sampler = _Sampler(data, strata, breaks, pool)
    splits = [
        Split(data, kept, ("boot_split",)) for kept in sampler.samples(times, 1, replace=True)
    ]
    ids, title = numbered("Bootstrap", times), f"Bootstrap sampling{sampler.suffix}"
    if apparent:
        rows = np.arange(row_count(data))
        splits.append(Split(data, rows, ("apparent_split",), rows))
        ids, title = [*ids, "Apparent"], f"{title} with apparent sample"
    return _resamples(splits, {"id": ids}, title, "bootstraps")


@builtin("training", "analysis", package="rsample")
def analysis(x: Split) -> Vector:
    """The rows of a split that a model is fitted to."""
    return slice_rows(x.frame, x.kept)


@builtin("testing", "assessment", package="rsample")
def assessment(x: Split) -> Vector:
    """The rows of a split that are held out."""
    return slice_rows(x.frame, x.held_out)


@builtin("as.data.frame.rsplit")
def split_as_frame(x: Split) -> Vector:
    return analysis(x)


@builtin("complement", package="rsample")
def complement(x: Split) -> Vector:
    return integers(x.held_out + 1)


@builtin("dim.rsplit")
def split_dimensions(x: Split) -> Vector:
    sizes = [len(x.kept), len(x.held_out), row_count(x.frame), len(x.frame)]
    return integers(sizes, ["analysis", "assessment", "n", "p"])


@builtin("print.rsplit", visible=False)
def print_split(x: Split) -> Value:
    parts = "Training/Testing" if x.inherits("initial_split") else "Analysis/Assess"
    write_lines([f"<{parts}/Total>", f"<{x.type_summary()[1]}/{row_count(x.frame)}>"])
    return x


def splits_of(resamples: Vector) -> list[Split]:
    splits = resamples.get("splits")
    if (
        not isinstance(splits, Vector)
        or splits is NULL
        or not all(isinstance(s, Split) for s in splits.data)
    ):
        raise RError("`resamples` must be a set of splits, such as vfold_cv() makes.")
    return list(splits.data)


@builtin("print.rset", "print.tune_results", visible=False)
def print_resamples(x: Vector, *dots: Promise, context: Context) -> Value:
    title = x.attr("title")
    if row_count(x) in title.attr("rows").data and {"splits", "id"} <= set(x.names or []):
        write_lines([*(f"# {line}" for line in title.data[:-1]), f"# {title.data[-1]} "])
    context.call_function("print.tbl_df", x, *dots)
    return x
