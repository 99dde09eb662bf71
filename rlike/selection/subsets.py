"""The result of a search for the best subsets of a design's columns."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple

import numpy as np

from rlike.caching import cached_property
from rlike.conditions import ArgumentError, LimitError, warning
from rlike.models.linear_model import LinearModel
from rlike.numerics.least_squares import Solution
from rlike.numerics.subsets import exhaustive, stepwise
from rlike.numerics.subsets.ranking import Ranking
from rlike.numerics.triangle import triangle_of
from rlike.selection.progress import progress
from rlike.syntax.nodes import Call
from rlike.values.language import Language
from rlike.values.make import logicals
from rlike.values.record import Record
from rlike.values.vector import Floats, Mask

Method = Literal["exhaustive", "backward", "forward", "seqrep"]


@dataclass(frozen=True)
class Search:
    """Columns are counted from 0 in the design, where any intercept is the first."""

    method: Method
    nbest: int
    nvmax: int
    forced_in: list[int]
    forced_out: list[int]


class Model(NamedTuple):
    columns: list[int]
    rss: float


def _best_models(
    full: Solution, fixed: list[int], free: list[int], room: int, search: Search
) -> list[Model]:
    """Search among the free columns, once the fixed ones are taken out of them and of y."""
    base = np.array(fixed, np.intp)[full.restricted_to(fixed).kept].tolist()
    left = triangle_of(full.triangle[:, [*base, *free, -1]])[len(base) :, len(base) :]
    lengths = np.hypot.reduce(full.triangle[:, free], axis=0)
    left[:, :-1] *= np.hypot.reduce(left[:, :-1], axis=0) > full.tolerance * lengths
    reduced = Solution(left)
    if reduced.rank < len(free):
        warning(f"{len(free) - reduced.rank}  linear dependencies found")
    ranking = Ranking(len(free), min(room, reduced.rank), search.nbest)
    if search.method == "seqrep":
        stepwise.sequential_replacement(reduced, ranking)
    elif search.method != "exhaustive":
        order = (stepwise.forward if search.method == "forward" else stepwise.backward)(
            reduced, ranking
        )
        if search.nbest == 1:
            ranking = stepwise.nested_subsets(order, reduced, ranking.largest)
    elif not exhaustive.is_feasible(reduced, ranking.largest):
        raise LimitError(
            f"trying all subsets of up to {ranking.largest} of {len(free)} columns would not end",
            'Lower nvmax, or use method = "forward" or "seqrep".',
        )
    elif ranking.largest:
        with progress("subsets") as advance:
            exhaustive.exhaustive(reduced, ranking, advance)
    return [Model([*fixed, *(free[at] for at in s)], rss) for s, rss in ranking.winners(reduced)]


class Subsets(Record):
    """`fit` has every column. `order` lists them as leaps does: forced in, free, forced out."""

    description = "a result of regsubsets"
    r_class = ("regsubsets",)

    def __init__(self, fit: LinearModel, search: Search, call: Call | None) -> None:
        self.fit, self.search, self.call = fit, search, call
        self.has_intercept = int(fit.structure.has_intercept)
        fixed = [*range(self.has_intercept), *search.forced_in]
        free = [at for at in range(fit.design.shape[1]) if at not in fixed + search.forced_out]
        self.order = [*fixed, *free, *search.forced_out]
        room = search.nvmax - len(search.forced_in)
        if room < 1 or not free:
            raise ArgumentError(
                "no column is left to choose", "Raise nvmax, or force fewer columns."
            )
        self.models = _best_models(fit.solution, fixed, free, room, search)
        if not self.models:
            raise ArgumentError("no column is left to choose", "Each is constant, or aliased.")

    @cached_property
    def column_names(self) -> list[str]:
        return [self.fit.design.names[column] for column in self.order]

    @cached_property
    def membership(self) -> Mask:
        """A row for each model, with the columns in `order`."""
        return np.array([[at in model.columns for at in self.order] for model in self.models], bool)

    @cached_property
    def sizes(self) -> list[int]:
        """The number of columns in each model, the intercept apart."""
        return [len(model.columns) - self.has_intercept for model in self.models]

    @cached_property
    def null_rss(self) -> float:
        return self.fit.solution.restricted_to(range(self.has_intercept)).rss

    @cached_property
    def statistics(self) -> dict[str, Floats]:
        """leaps' BIC is measured from the model with no variable."""
        count, rss = len(self.fit.y), np.array([model.rss for model in self.models])
        used = np.add(self.sizes, self.has_intercept)
        rss[used >= count] = 0.0
        unexplained = rss / self.null_rss
        variance = np.float64(self.fit.deviance) / (
            count - len(self.order) + len(self.search.forced_out)
        )
        return {
            "rsq": 1 - unexplained,
            "rss": rss,
            "adjr2": 1 - unexplained * (count - self.has_intercept) / (count - used),
            "cp": rss / variance - count + 2 * used,
            "bic": count * np.log(unexplained) + used * np.log(count),
        }

    def model(self, id: int) -> Model:
        if not 1 <= id <= len(self.models):
            raise ArgumentError(
                f"there is no model {id}", f"'id' runs from 1 to {len(self.models)}."
            )
        return self.models[id - 1]

    def _flags(self, columns: Sequence[int]) -> Any:
        names = [""] * self.has_intercept + self.column_names[self.has_intercept :]
        return logicals([column in columns for column in self.order], names)

    def _best_rss(self) -> Floats:
        table = np.full((self.sizes[-1] + self.has_intercept, self.search.nbest), 1e35)
        table[: self.has_intercept, 0] = self.null_rss
        for at, (size, model) in enumerate(zip(self.sizes, self.models, strict=True)):
            table[size + self.has_intercept - 1, at - self.sizes.index(size)] = model.rss
        return table

    components: ClassVar[dict[str, Callable[[Any], Any]]] = {
        "np": lambda s: len(s.order),
        "nvmax": lambda s: s.sizes[-1] + s.has_intercept,
        "ress": _best_rss,
        # leaps gives the RSS along its last ordering; for a stepwise search that is this.
        "rss": lambda s: s._best_rss()[:, 0],
        "nbest": lambda s: s.search.nbest,
        "xnames": lambda s: s.column_names,
        "method": lambda s: (
            "'sequential replacement'" if s.search.method == "seqrep" else s.search.method
        ),
        "force.in": lambda s: s._flags([*range(s.has_intercept), *s.search.forced_in]),
        "force.out": lambda s: s._flags(s.search.forced_out),
        "sserr": lambda s: s.fit.deviance,
        "intercept": lambda s: bool(s.has_intercept),
        "nullrss": lambda s: s.null_rss,
        "nn": lambda s: len(s.fit.y),
        "call": lambda s: s.call and Language(s.call),
    }
