"""Steps on factors and text."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

import numpy as np

from rlike.conditions import ArgumentError, RError, warning
from rlike.packages.tidymodels.recipes import step
from rlike.packages.tidymodels.step import Expansion, Step, with_levels
from rlike.runtime.lookup import call_r
from rlike.values.factor import as_factor, codes_of, levels_of, make_factor
from rlike.values.naming import make_name, make_unique
from rlike.values.vector import NA, Floats, Vector


def _levels(column: Vector) -> list[str]:
    return levels_of(as_factor(column))


def _with_new_level(column: Vector, level: str) -> list[str]:
    if level in (levels := _levels(column)):
        raise RError(f'A column already has the level "{level}".', "Name another one.")
    return [*levels, level]


@step("dummy", "Dummy variables from")
class Dummy(Expansion):
    """Replace a factor with indicators, or an ordered one with polynomial contrasts."""

    one_hot: bool = False
    keep_original_cols: bool = False
    needs = "nominal"
    reported = ("columns",)

    def learn(self, column: Vector) -> tuple[list[str], Floats | None]:
        if len(levels := _levels(column)) < 2:
            raise RError("Only one factor level in a column.", "Remove it first with step_zv().")
        is_scored = column.inherits("ordered") and not self.one_hot
        return levels, call_r("contr.poly", len(levels)).array if is_scored else None

    def replacement(
        self, column: Vector, learned: tuple[list[str], Floats | None]
    ) -> Mapping[str, Any]:
        levels, scores = learned
        codes = codes_of(with_levels(column, levels))
        if (is_unknown := codes < 0).any():
            warning(
                "There are new or missing levels in a factor. See step_novel() and step_unknown()."
            )
        if scores is not None:
            return {str(at): np.append(score, NA)[codes] for at, score in enumerate(scores.T, 1)}
        shown = list(enumerate(levels))[0 if self.one_hot else 1 :]
        names = make_unique(make_name(level) for _, level in shown)
        return {
            n: np.where(is_unknown, NA, codes == at)
            for n, (at, _) in zip(names, shown, strict=True)
        }

    def report(self, learned: tuple[list[str], Floats | None]) -> Iterable[tuple[Any, ...]]:
        return [(level,) for level in learned[0][0 if self.one_hot else 1 :]]


class _NewLevel(Step):
    needs: ClassVar[str | None] = "nominal"
    reported = ("value",)
    new_level: str

    def learn(self, column: Vector) -> list[str]:
        return _with_new_level(column, self.new_level)

    def report(self, learned: list[str]) -> Iterable[tuple[Any, ...]]:
        return [(self.new_level,)]


@step("novel", "Novel factor level assignment for")
class Novel(_NewLevel):
    """Give values that the training data lacked a level of their own."""

    new_level: str = "new"

    def changed(self, column: Vector, learned: list[str]) -> Any:
        return with_levels(column, learned, column.inherits("ordered"), rest=len(learned) - 1)


@step("unknown", "Unknown factor level assignment for")
class Unknown(_NewLevel):
    """Give missing values a level of their own."""

    new_level: str = "unknown"

    def changed(self, column: Vector, learned: list[str]) -> Any:
        codes = np.where(column.is_na(), len(learned) - 1, codes_of(with_levels(column, learned)))
        return make_factor(codes, learned, column.inherits("ordered"))


@step("other", "Collapsing factor levels for")
class Other(Step):
    """Pool the levels that are rarer than a share, or than a count, of the training rows."""

    threshold: float = 0.05
    other: str = "other"
    needs = "nominal"
    reported = ("retained",)

    def learn(self, column: Vector) -> tuple[list[str], bool]:
        levels, codes = _levels(column), codes_of(as_factor(column))
        counts = np.bincount(codes[codes >= 0], minlength=len(levels))
        is_kept = (counts / counts.sum() if self.threshold < 1 else counts) >= self.threshold
        is_kept[counts.argmax()] = True
        kept = [level for level, keeps in zip(levels, is_kept, strict=True) if keeps]
        if self.other in kept and not is_kept.all():
            raise RError(f'The level "{self.other}" is already one that is kept.', "Set `other`.")
        return kept, not is_kept.all()

    def changed(self, column: Vector, learned: tuple[list[str], bool]) -> Any:
        kept, is_pooled = learned
        return with_levels(column, [*kept, self.other], rest=len(kept)) if is_pooled else column

    def report(self, learned: tuple[list[str], bool]) -> Iterable[tuple[Any, ...]]:
        return [(level,) for level in learned[0]]


@step("relevel", "Re-order factor level to ref_level for")
class Relevel(Step):
    """Put one level first, so that it is the baseline."""

    ref_level: str | None = None
    needs = "unordered"
    reported = ("value",)

    def learn(self, column: Vector) -> list[str]:
        if self.ref_level not in (levels := _levels(column)):
            raise ArgumentError(f"`ref_level` must be one of the levels: {', '.join(levels[:10])}")
        return sorted(levels, key=lambda level: level != self.ref_level)

    def changed(self, column: Vector, learned: list[str]) -> Any:
        return with_levels(column, learned)

    def report(self, learned: list[str]) -> Iterable[tuple[Any, ...]]:
        return [(self.ref_level,)]
