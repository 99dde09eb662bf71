"""The ways that a test is given its data: as vectors, lists, tables or a formula."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from rlike.base.frames.matrices import frame_as_matrix
from rlike.base.tables.counting import classifier, count_cells
from rlike.base.tables.groups import members
from rlike.conditions import ArgumentError, RError
from rlike.design.formula import Formula
from rlike.design.frame import NaAction, model_frame
from rlike.numerics.arrays import present
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Promise, known, missing_argument
from rlike.runtime.parameters import check_same_length
from rlike.stats.hypotheses.htest import data_name
from rlike.syntax.nodes import Symbol
from rlike.values.extract import select
from rlike.values.factor import as_factor, codes_of, drop_unused_levels, is_factor, levels_of
from rlike.values.frame import is_frame
from rlike.values.make import doubles, matrix
from rlike.values.vector import Floats, Value, Vector


def numbers(x: Value, name: str = "x") -> Floats:
    if isinstance(x, Vector) and is_frame(x) and len(x) == 1:
        x = x.data[0]
    if not isinstance(x, Vector) or not x.is_number or is_factor(x):
        hint = "Choose one of its columns." if is_frame(x) else None
        raise ArgumentError(f"'{name}' must be a numeric vector", hint)
    return x.data


def ranks_or_numbers(x: Value, name: str = "x") -> Floats:
    """For a test that needs only the order of the values, a factor's codes will do."""
    return x.data if isinstance(x, Vector) and is_factor(x) else numbers(x, name)


def complete_pairs(x: Floats, y: Floats) -> tuple[Floats, Floats]:
    check_same_length(x=x, y=y)
    is_complete = ~(np.isnan(x) | np.isnan(y))
    return x[is_complete], y[is_complete]


def tie_sizes(x: Floats) -> Floats:
    return np.unique(x, return_counts=True)[1].astype(float)


class Groups(NamedTuple):
    """Samples with their labels, and the names of the response and of what divides it."""

    samples: list[Floats]
    labels: list[str]
    variables: list[str]

    @property
    def data_name(self) -> str:
        return " by ".join(self.variables)

    def as_arguments(self) -> list[Promise]:
        """One sample or two, to hand to a test's default method."""
        if len(self.variables) > 1 and len(self.samples) != 2:
            raise RError(
                "grouping factor must have exactly 2 levels",
                f"'{self.variables[1]}' has {len(self.samples)}.",
            )
        named = zip(self.samples, self.labels, strict=True)
        return [known(doubles(sample), expr=Symbol(label)) for sample, label in named]


def split(x: Floats, by: Vector) -> tuple[list[Floats], list[str]]:
    check_same_length(x=x, g=by)
    factor = drop_unused_levels(as_factor(by))
    labels = levels_of(factor)
    return [x[group] for group in members(codes_of(factor), len(labels))], labels


def _cells(factors: list[Vector]) -> Vector:
    codes = np.column_stack([codes_of(as_factor(factor)) for factor in factors])
    return doubles(np.unique(codes, axis=0, return_inverse=True)[1].ravel())


def formula_groups(
    formula: Formula,
    data: Value | None,
    subset: Promise | None,
    na_action: NaAction | None,
    may_be_single: bool = False,
    may_be_crossed: bool = False,
    read: Callable[[Value, str], Floats] = numbers,
) -> Groups:
    """The samples of `y ~ group`. Where it may, `y ~ 1` gives one, and `y ~ a + b` one a cell."""
    columns = model_frame(formula, data, subset=subset, na_action=na_action).columns
    most = len(columns) if may_be_crossed else 2
    if formula.left is None or not 2 - may_be_single <= len(columns) <= most:
        raise ArgumentError("'formula' missing or incorrect", "Write it as response ~ group.")
    (name, response), *grouping = columns.items()
    y = read(response, name)
    if grouping:
        factors = [column for _, column in grouping]
        return Groups(*split(y, _cells(factors) if factors[1:] else factors[0]), list(columns))
    if response.inherits("Pair"):
        return Groups(list(response.array.T), ["x", "y"], [name])
    return Groups([y], [name], [name])


def several_samples(
    x: Vector, g: Vector | None, read: Callable[[Value], Floats] = numbers
) -> list[Floats]:
    """Two or more samples without NA, from a list of them or from a response and its groups."""
    if x.is_list:
        samples = [present(read(item)) for item in x.data]
        if not all(map(len, samples)):
            raise RError("all groups must contain data")
    elif g is None:
        raise missing_argument("g")
    else:
        samples = list(filter(len, map(present, split(read(x), g)[0])))
    if len(samples) < 2:
        raise RError("all observations are in the same group")
    return samples


def count_table(x: Vector, y: Vector | None, context: Context) -> Vector:
    """Counts: those given, or those of the complete pairs of two classifications."""
    if is_frame(x):
        x = frame_as_matrix(x, context=context)
    elif x.is_list and len({len(row) for row in x.data}) == 1:  # as Python writes a table
        x = matrix(np.array([numbers(row) for row in x.data]))
    if y is not None and len(x.dim or ()) < 2:
        check_same_length(x=x, y=y)
        complete = np.flatnonzero(~(x.is_na() | y.is_na()))
        factors = [drop_unused_levels(select(classifier(v), complete)) for v in (x, y)]
        if min(len(levels_of(factor)) for factor in factors) < 2:
            raise RError("'x' and 'y' must have at least 2 levels")
        titles = [data_name(context, name) for name in ("x", "y")]
        return count_cells(factors, [title if len(title) <= 30 else "" for title in titles])
    counts = numbers(x)
    if not (np.isfinite(counts) & (counts >= 0)).all():
        raise RError("all entries of 'x' must be nonnegative and finite")
    return x
