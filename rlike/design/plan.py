"""Which product of coded variables each column of a model matrix is.

formulaic materializes the terms on symbols, not data. A plan holds no names, so formulas of one
shape share it.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from formulaic import ModelSpec, SimpleFormula
from formulaic.materializers import FormulaMaterializer
from formulaic.materializers.types import EvaluatedFactor, FactorValues, ScopedFactor, ScopedTerm
from formulaic.parser.types import Factor, Term

from rlike.conditions import LimitError
from rlike.design.terms import Structure
from rlike.limits import MAX_DESIGN_COLUMNS

Widths = tuple[int, int | None]
"""How many columns a variable takes whole, and for a factor, how many by contrasts."""


class Coded(NamedTuple):
    """A variable as it enters one term: by contrasts or whole, and in how many columns."""

    place: int
    is_reduced: bool
    width: int


class Column(NamedTuple):
    """The product of one column from each coded variable. The intercept has none."""

    term: int  # from 1, as in R's `assign`
    parts: tuple[tuple[Coded, int], ...]


@dataclass(frozen=True)
class _Product:
    parts: tuple[tuple[Coded, int], ...]

    def __mul__(self, other: _Product) -> _Product:
        return _Product(self.parts + other.parts)

    def __rmul__(self, scale: float) -> _Product:
        return self


class _Planner(FormulaMaterializer):
    """Its data are the coded variables of each term, which R's rule has already settled."""

    REGISTER_OUTPUTS = ("plan",)
    data: dict[str, Coded]

    @FormulaMaterializer.override
    def _evaluate_factor(self, factor: Factor, spec: ModelSpec, drop_rows: set[int]) -> Any:
        values = FactorValues(self.data[factor.expr], kind=Factor.Kind.NUMERICAL)
        self.factor_cache[factor.expr] = EvaluatedFactor(factor, values, variables=set())

    @FormulaMaterializer.override
    def _get_scoped_terms(
        self, terms: Iterable[Term], ensure_full_rank: bool = True
    ) -> Iterator[tuple[Term, list[ScopedTerm]]]:
        for term in terms:
            yield term, [ScopedTerm(ScopedFactor(self.factor_cache[f.expr]) for f in term.factors)]

    @FormulaMaterializer.override
    def _encode_evaled_factor(
        self, factor: Any, spec: ModelSpec, drop_rows: Sequence[int], reduced_rank: bool = False
    ) -> dict[str, _Product]:
        coded = self.data[factor.expr]
        return {f"{factor.expr}[{at}]": _Product(((coded, at),)) for at in range(coded.width)}

    @FormulaMaterializer.override
    def _combine_columns(
        self, cols: Sequence[tuple[str, _Product]], spec: ModelSpec, drop_rows: Sequence[int]
    ) -> list[_Product]:
        return [product for _, product in cols]


# The other abstract methods encode data, and are never reached.
_Planner.__abstractmethods__ = frozenset()


def _key(coded: Coded) -> str:
    return f"{coded.place}{'-' * coded.is_reduced}"


@lru_cache(maxsize=256)
def _materialized(terms: tuple[tuple[Coded, ...], ...], has_intercept: bool) -> tuple[Column, ...]:
    planner = _Planner({_key(coded): coded for term in terms for coded in term})
    formula = SimpleFormula(
        [Term(Factor(_key(c)) for c in term) for term in terms], _ordering="none"
    )
    products = planner.get_model_matrix(ModelSpec(formula=formula))
    spans = (len(row.columns) for row in products.model_spec.structure)
    numbers = (number for number, span in enumerate(spans, 1) for _ in range(span))
    columns = (Column(n, product.parts) for n, product in zip(numbers, products, strict=True))
    return (*[Column(0, ())] * has_intercept, *columns)


def too_wide(term: str, width: int) -> LimitError:
    return LimitError(
        f"the term {term} needs {width:,} columns, and a model may have {MAX_DESIGN_COLUMNS:,}",
        "Is it an id, or numbers that were read as text? Leave it out, or make it numeric.",
    )


def _coded_terms(structure: Structure, widths: dict[int, Widths]) -> Iterator[tuple[Coded, ...]]:
    # With no intercept, the first factor stands in for it.
    needs_whole_factor = not structure.has_intercept
    for term, flags in zip(structure.terms, structure.takes_contrasts, strict=True):
        coded = []
        for place, takes_contrasts in zip(term, flags, strict=True):
            whole, reduced = widths[place]
            if reduced is not None and takes_contrasts and not needs_whole_factor:
                coded.append(Coded(place, True, reduced))
            else:
                coded.append(Coded(place, False, whole))
            needs_whole_factor &= reduced is None
        yield (Coded(0, False, 0),) if structure.has_response and term == (0,) else tuple(coded)


@lru_cache(maxsize=256)
def plan(structure: Structure, widths: tuple[Widths, ...]) -> tuple[Column, ...]:
    """The columns of a model matrix, given the widths of each of the formula's predictors."""
    terms = tuple(_coded_terms(structure, dict(zip(structure.predictors, widths, strict=True))))
    sizes = [math.prod(part.width for part in term) for term in terms]
    if sum(sizes) > MAX_DESIGN_COLUMNS:
        raise too_wide(structure.labels[sizes.index(max(sizes))], max(sizes))
    return _materialized(terms, structure.has_intercept)
