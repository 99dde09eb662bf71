"""The model frame: a formula's variables, evaluated, on the rows that the model uses."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Literal

import numpy as np

from rlike.caching import cached_property
from rlike.conditions import ArgumentError, RError, note, warning
from rlike.design.formula import Formula
from rlike.design.terms import Terms, terms_of
from rlike.design.variables import data_class, evaluate_variables, predictor_code, with_levels
from rlike.numerics.arrays import has_nan
from rlike.runtime.functions import Promise
from rlike.runtime.lookup import find_function
from rlike.runtime.parameters import choose
from rlike.runtime.session import session
from rlike.syntax.nodes import Node, Symbol
from rlike.values.coerce import as_floats, as_strings
from rlike.values.factor import as_factor, drop_unused_levels, is_factor, level_counts
from rlike.values.frame import automatic_row_names, is_frame, make_frame, row_count, row_labels
from rlike.values.frame_extract import row_positions, take_rows
from rlike.values.missing import missing_rows, omitted_rows
from rlike.values.vector import NULL, Floats, Positions, Value, Vector

NaAction = Literal["omit", "exclude", "fail", "pass"]

_NO_COLUMNS = make_frame({})


def read_na_action(value: Value) -> NaAction:
    if value is NULL:
        return "pass"
    name = (
        as_strings(value)[0] if value.type == "character" else getattr(value, "name", "a function")
    )
    choices = ["na.omit", "na.exclude", "na.fail", "na.pass"]
    return choose(name, choices, "na.action").removeprefix("na.")  # type: ignore[return-value]


NaActionArgument = Annotated[NaAction | None, lambda argument, _: read_na_action(argument.force())]
"""The annotation of an `na_action` parameter. Its default, None, follows the option."""


@dataclass(eq=False)
class ModelFrame:
    """`columns` has the formula's variables in order, then any extras, such as `(weights)`."""

    terms: Terms
    columns: dict[str, Vector]
    # A frame with no columns: it holds the row names, and works them out for any choice of rows.
    rows: Vector
    omitted: Vector = NULL  # R's `na.action` attribute: the rows dropped for NA

    @property
    def row_count(self) -> int:
        return row_count(self.rows)

    @cached_property
    def labels(self) -> Vector:
        return row_labels(self.rows)

    def variable(self, place: int) -> Vector:
        return self.columns[self.terms.structure.column_names[place]]

    @property
    def response(self) -> Vector:
        return self.variable(0) if self.terms.structure.has_response else NULL

    @property
    def predictors(self) -> dict[str, Vector]:
        """The variables of the right side that are in some term, by name."""
        structure = self.terms.structure
        return {structure.column_names[at]: self.variable(at) for at in structure.predictors}

    @property
    def weights(self) -> Floats | None:
        return self._numbers("(weights)", "weights") if "(weights)" in self.columns else None

    @property
    def offset(self) -> Floats | None:
        """The sum of the formula's offsets and the `offset` argument."""
        structure = self.terms.structure
        if not structure.offsets and "(offset)" not in self.columns:
            return None
        names = [structure.column_names[place] for place in structure.offsets]
        names += ["(offset)"] * ("(offset)" in self.columns)
        return np.sum([self._numbers(name, "offset") for name in names], axis=0)

    def _numbers(self, name: str, role: str) -> Floats:
        if not self.columns[name].is_numeric or len(self.columns[name]) != self.row_count:
            raise ArgumentError(f"'{role}' must be a numeric vector")
        return as_floats(self.columns[name])

    @cached_property
    def levels(self) -> dict[str, Vector]:
        """R's `xlevels`: the levels of each factor or text variable on the right side."""
        names = self.terms.structure.column_names[self.terms.structure.has_response :]
        return {
            name: as_factor(self.columns[name]).attr("levels")
            for name in names
            if is_factor(self.columns[name]) or self.columns[name].type == "character"
        }

    def take(self, positions: Positions) -> ModelFrame:
        """Some of the rows. A basis such as `poly` stays as it was made on all of them."""
        columns = {name: _rows_of(column, positions) for name, column in self.columns.items()}
        return ModelFrame(self.terms, columns, take_rows(self.rows, positions))

    def with_terms(self, terms: Terms) -> ModelFrame:
        """The same rows, for a formula whose variables are all here."""
        return replace(self, terms=terms)

    def without_unused_levels(self) -> ModelFrame:
        changed = {}
        for name, column in self.columns.items():
            if "levels" in column.attrs and is_factor(column) and 0 in level_counts(column)[1:]:
                changed[name] = drop_unused_levels(column)
                if "contrasts" in column.attrs:
                    warning(f"contrasts dropped from factor {name} due to missing levels")
        return replace(self, columns=self.columns | changed) if changed else self

    def without_missing(self, action: NaAction) -> ModelFrame:
        suspects = [] if action == "pass" else list(filter(_may_be_missing, self.columns.values()))
        if not suspects or not (missing := missing_rows(suspects, self.row_count)).any():
            return self
        if action == "fail":
            raise RError("missing values in object")
        omitted = omitted_rows(missing, self.labels, action)
        return replace(self.take(np.flatnonzero(~missing)), omitted=omitted)

    def as_data_frame(self) -> Vector:
        """R's `model.frame`."""
        columns = {
            name: column if column.dim else column.with_attrs({"names": None})
            for name, column in self.columns.items()
        }
        frame = make_frame(columns, self.rows.attr("row.names"))
        return frame.with_attrs({"terms": self.terms, "na.action": self.omitted})


def _may_be_missing(column: Vector) -> bool:
    if "levels" in column.attrs and is_factor(column):
        return level_counts(column)[0] > 0
    return not column.is_number or has_nan(column.data)


def _rows_of(column: Vector, positions: Positions) -> Vector:
    taken = take_rows(column, positions)
    if "dim" not in column.attrs:
        return taken
    kept = {name: v for name, v in column.attrs.items() if name not in ("dim", "dimnames", "tsp")}
    return taken.with_attrs(kept)


def _row_holder(data: Value | None, columns: list[Vector], has_response: bool) -> Vector:
    count = row_count(columns[0] if columns else data or NULL)
    if data is not None and is_frame(data):
        names = data.attr("row.names")
    elif has_response:
        names = columns[0].dimnames[0] if columns[0].dim else columns[0].names_vector
    else:
        names = NULL
    names = names if len(names) == count else automatic_row_names(count)
    return Vector("list", _NO_COLUMNS.data, {**_NO_COLUMNS.attrs, "row.names": names})


def _check_lengths(columns: dict[str, Vector], count: int) -> None:
    for name, column in columns.items():
        if row_count(column) != count:
            raise RError(
                f"variable lengths differ (found for '{name}')",
                f"It has {row_count(column)} values, where '{next(iter(columns))}' has {count}.",
            )


def _check_positions(chosen: Vector, subset: Promise | None) -> None:
    """A 0 among Python's positions shows that every one of them is a row out."""
    is_python_value = subset is not None and subset.is_from_python and subset.value is not None
    if is_python_value and chosen.is_numeric and (chosen.data == 0).any():
        hint = "Add 1 to Python's positions, or give True and False, or data=d.iloc[positions]."
        raise ArgumentError("the positions in 'subset' count from 1, as in R", hint)


def model_frame(
    formula: Formula,
    data: Value | None = None,
    *,
    subset: Promise | None = None,
    extras: Mapping[str, Promise | None] = {},
    na_action: NaAction | None = None,
    drop_unused_levels: bool = False,
    levels: Mapping[str, Vector] = {},
) -> ModelFrame:
    """Evaluate a formula's variables, first among the data's columns and then where it was written.

    Args:
        subset: selects rows, once the variables are evaluated.
        extras: further columns evaluated in the same way, such as `weights`.
        levels: the levels that factors had in a fit, when the data are new.
    """
    if data is not None and not {"table", "rsplit"}.isdisjoint(data.classes):
        data = find_function("as.data.frame", formula.env)(data)
    terms = terms_of(formula, data)
    structure = terms.structure
    code: dict[str, Node] = dict(
        zip(structure.column_names, terms.predictor_code or structure.variables, strict=True)
    )
    optional = {f"({name})": arg.expr for name, arg in {**extras, "subset": subset}.items() if arg}
    if data is not None and "terms" in data.attrs:
        # In a model frame, `log(x)` is a column already.
        code |= {name: Symbol(name) for name in data.names or () if name in code}
    columns = evaluate_variables(code, optional, data, terms.env)
    chosen = columns.pop("(subset)", None)
    rows = _row_holder(data, list(columns.values()), structure.has_response)
    _check_lengths(columns, row_count(rows))
    if terms.predictor_code is None:
        for power in structure.idle_powers:
            note(f"in a formula, {power} is not a power; write I({power}).")
        kinds = {name: data_class(column) for name, column in columns.items()}
        terms = terms.fitted_to(
            list(map(predictor_code, structure.variables, columns.values())), kinds
        )
    frame = ModelFrame(terms, columns, rows)
    if chosen is not None:
        _check_positions(chosen, subset)
        frame = frame.take(row_positions(rows, chosen))
    if na_action is None and "na.action" in session.options:
        na_action = read_na_action(session.options["na.action"])
    frame = frame.without_missing(na_action or "omit")
    for name in levels.keys() & columns.keys():
        frame.columns[name] = with_levels(frame.columns[name], name, levels[name])
    return frame.without_unused_levels() if drop_unused_levels else frame
