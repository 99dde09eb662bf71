"""The model matrix of a model frame. It is filled a block of rows at a time, when needed."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache, reduce

import numpy as np

from rlike.caching import cached_property
from rlike.conditions import RError, warning
from rlike.design.contrasts import as_categories, coding_of, default_scheme, read_scheme
from rlike.design.frame import ModelFrame
from rlike.design.plan import Widths, plan, too_wide
from rlike.design.terms import Term
from rlike.limits import MAX_DESIGN_COLUMNS
from rlike.numerics.row_blocks import Cells, Rows, RowSource
from rlike.syntax.nodes import EMPTY, Constant, Node, call, is_call
from rlike.values.factor import as_factor, codes_of
from rlike.values.language import spell
from rlike.values.make import doubles, integers, matrix, named_list
from rlike.values.vector import NA, NULL, Floats, Positions, Value, Vector, check_length


class _Numbers:
    """A numeric variable: a vector, or a matrix such as `poly` gives."""

    def __init__(self, variable: Vector) -> None:
        self.variable = variable
        is_matrix = "dim" in variable.attrs and len(variable.attr("dim")) == 2
        self.columns = list(variable.array.T) if is_matrix else [variable.data]
        self.widths: Widths = len(self.columns), None

    def suffix(self, is_reduced: bool, column: int) -> str:
        if len(self.columns) == 1:
            return ""
        names = self.variable.dimnames[1]
        return str(column + 1) if names is NULL else names.data[column]

    def column(self, is_reduced: bool, column: int, rows: Rows) -> Floats:
        return self.columns[column][rows]

    def code(self, variable: Node, is_reduced: bool, column: int) -> Node:
        if len(self.columns) == 1:
            return variable
        return call("[", variable, EMPTY, Constant("double", column + 1.0))


@lru_cache(maxsize=16)
def _by_code(coding: Vector) -> Floats:
    """A row for each contrast. Code -1 reads its last element, which is NA."""
    return np.column_stack([coding.array.T, np.full(coding.array.shape[1], NA)])


class _Categories:
    """A factor, or a text or logical variable taken as one."""

    def __init__(self, name: str, variable: Vector, scheme: Value | None) -> None:
        self.factor = (
            as_factor(variable) if variable.type == "character" else as_categories(variable)
        )
        self.levels = self.factor.attr("levels").data
        if len(self.levels) < 2:
            raise RError(
                "contrasts can be applied only to factors with 2 or more levels",
                f"In the rows used, '{name}' has only: {', '.join(self.levels) or 'NA'}.",
            )
        if len(self.levels) > MAX_DESIGN_COLUMNS:
            raise too_wide(name, len(self.levels))
        self.codes = codes_of(self.factor)
        if scheme is not None:
            self.scheme = read_scheme(self.factor, scheme, _given_width(scheme))
        elif "contrasts" in variable.attrs:
            self.scheme = variable.attr("contrasts")
        else:
            self.scheme = default_scheme(variable)
        self.coding = coding_of(self.factor, self.scheme)
        self.contrasts = _by_code(self.coding)
        self.widths: Widths = len(self.levels), len(self.contrasts)

    def suffix(self, is_reduced: bool, column: int) -> str:
        names = self.coding.dimnames[1].data if is_reduced else self.levels
        return (
            str(column + 1) if not len(names) else "NA" if names[column] is None else names[column]
        )

    def by_level(self, is_reduced: bool, column: int) -> Floats:
        if is_reduced:
            return self.contrasts[column]
        return np.append(np.arange(len(self.levels)) == column, NA)

    def column(self, is_reduced: bool, column: int, rows: Rows) -> Floats:
        return self.by_level(is_reduced, column)[self.codes[rows]]

    def code(self, variable: Node, is_reduced: bool, column: int) -> Node:
        values = self.by_level(is_reduced, column)[:-1]
        if np.count_nonzero(values) == 1 and values.max() == 1:
            return call("==", variable, Constant("character", self.levels[values.argmax()]))
        return call("[", spell(doubles(values, self.levels)), call("as.character", variable))


def _is_categorical(variable: Vector) -> bool:
    return variable.inherits("factor") or variable.type in ("character", "logical")


def _given_width(scheme: Value) -> int | None:
    return scheme.dim[1] if scheme.dim is not None and len(scheme.dim) == 2 else None


class Design(RowSource):
    """`contrasts` overrides those of the factors that it names."""

    def __init__(self, frame: ModelFrame, contrasts: Mapping[str, Value] = {}) -> None:
        self.frame = frame
        self.structure = structure = frame.terms.structure
        self.variables: dict[int, _Numbers | _Categories] = {}
        for place in structure.predictors:
            name = structure.column_names[place]
            if _is_categorical(variable := frame.columns[name]):
                self.variables[place] = _Categories(name, variable, contrasts.get(name))
            else:
                self.variables[place] = _Numbers(variable)
        if structure.has_response and (0,) in structure.terms:
            warning("the response appeared on the right-hand side and was dropped")
        self.columns = plan(structure, tuple([v.widths for v in self.variables.values()]))
        self.shape = (frame.row_count, len(self.columns))

    @cached_property
    def names(self) -> list[str]:
        labels = self.structure.variable_labels
        names = []
        for _, parts in self.columns:
            name = ""
            for (place, is_reduced, _), at in parts:
                name += f":{labels[place]}{self.variables[place].suffix(is_reduced, at)}"
            names.append(name[1:] or "(Intercept)")
        return names

    @cached_property
    def assign(self) -> Positions:
        """The term of each column, counted from 1. The intercept's is 0."""
        return np.array([column.term for column in self.columns], np.intp)

    @property
    def _factors(self) -> dict[int, _Categories]:
        return {place: v for place, v in self.variables.items() if isinstance(v, _Categories)}

    @property
    def contrasts(self) -> dict[str, Value]:
        """Each factor's contrasts, by name or as a matrix, even if its terms were removed."""
        names, used = self.structure.column_names, self._factors
        return {
            name: used[place].scheme if place in used else default_scheme(self.frame.columns[name])
            for place, name in enumerate(names)
            if place >= self.structure.has_response and _is_categorical(self.frame.columns[name])
        }

    def is_numeric(self, term: Term) -> bool:
        return all(isinstance(self.variables[place], _Numbers) for place in term)

    def column_code(self, column: int) -> Node:
        """A formula term that gives one column alone, on these or on new data."""
        variables = self.frame.terms.predictor_code or self.structure.variables
        parts = [
            self.variables[place].code(variables[place], is_reduced, at)
            for (place, is_reduced, _), at in self.columns[column].parts
        ]
        product = reduce(lambda left, right: call("*", left, right), parts)
        return call("as.numeric" if is_call(product, "==") else "I", product)

    def levels_of(self, place: int) -> list[str]:
        """Those of a factor; none for a numeric variable."""
        return self._factors[place].levels.tolist() if place in self._factors else []

    def column_by_levels(self, column: int) -> Floats:
        """A column at each combination of its factors' levels, the first varying fastest."""
        product: Floats = np.ones(1)
        for (place, is_reduced, _), at in self.columns[column].parts:
            if place in self._factors:
                product = np.outer(
                    self._factors[place].by_level(is_reduced, at)[:-1], product
                ).ravel()
        return product

    def fill(self, out: Floats, rows: Rows, columns: Sequence[int]) -> None:
        for target, number in enumerate(columns):
            product: Floats | None = None
            for (place, is_reduced, _), at in self.columns[number].parts:
                values = self.variables[place].column(is_reduced, at, rows)
                product = values if product is None else product * values
            out[:, target] = 1.0 if product is None else product

    @cached_property
    def cells(self) -> Cells:
        """The groups of the factor with the most levels."""
        factors = self._factors
        place = max(factors, key=lambda at: len(factors[at].levels), default=None)
        shared = [
            number
            for number, (_, parts) in enumerate(self.columns)
            if all(coded.place == place for coded, _ in parts)
        ]
        if place is None:
            return Cells(None, shared, np.ones((1, len(shared))))
        table = np.ones((len(factors[place].levels) + 1, len(shared)))
        for target, number in enumerate(shared):
            for coded, at in self.columns[number].parts:
                table[:, target] = factors[place].by_level(coded.is_reduced, at)
        return Cells(factors[place].codes, shared, table)

    def as_r_matrix(self) -> Vector:
        """R's `model.matrix`."""
        check_length(math.prod(self.shape))
        contrasts = named_list(self.contrasts) if self.contrasts else None
        result = matrix(self.whole(), self.frame.labels, self.names)
        return result.with_attrs({"assign": integers(self.assign), "contrasts": contrasts})


def read_contrasts(given: Value | None, frame: ModelFrame) -> dict[str, Value]:
    """The `contrasts` argument of a model function."""
    if given is None:
        return {}
    if not isinstance(given, Vector) or not given.is_list or given.names is None:
        raise RError("invalid 'contrasts' argument", 'Give a list such as list(g = "contr.sum").')
    for name, scheme in given.items():
        if name not in frame.columns:
            warning(f"variable '{name}' is absent, its contrast will be ignored")
        elif frame.columns[name].is_numeric and scheme is not NULL:
            raise RError("contrasts apply only to factors", f"'{name}' is numeric.")
    return dict(given.items())
