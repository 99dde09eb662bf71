"""Lining up other data with the rows that a fit used."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from rlike.conditions import ArgumentError, RError
from rlike.design.formula import Formula
from rlike.design.frame import ModelFrame, model_frame
from rlike.models.linear_model import LinearModel
from rlike.models.update import data_of
from rlike.runtime.evaluator import promise
from rlike.values.vector import Positions


def positions_in_data(fit: LinearModel) -> Positions:
    """Where the fit's rows were, from 0, before those with NA were dropped."""
    omitted = fit.frame.omitted.data.astype(np.intp) - 1
    return np.delete(np.arange(len(fit.y) + len(omitted)), omitted)


def on_fitted_rows(fit: LinearModel, values: NDArray[Any], name: str = "values") -> NDArray[Any]:
    """Values for each row of the data, less the rows that the fit dropped for NA."""
    if len(values) == len(fit.y):
        return values
    if len(values) != len(fit.y) + len(fit.frame.omitted):
        raise ArgumentError(
            f"'{name}' has {len(values)} rows, but the model has {len(fit.y)}",
            "Give the data that the model was fitted to.",
        )
    return values[positions_in_data(fit)]


def frame_on_fitted_rows(fit: LinearModel, formula: Formula) -> ModelFrame:
    """Other variables, from the fit's data, on the rows that the fit used."""
    subset = dict(fit.call.args).get("subset")
    chosen = promise(subset, fit.terms.env) if subset else None
    frame = model_frame(formula, data_of(fit), subset=chosen, na_action="pass")
    if frame.row_count != len(fit.y) + len(fit.frame.omitted):
        raise RError("variable lengths differ", "Have the data changed since the fit?")
    if len(fit.frame.omitted):
        frame = frame.take(positions_in_data(fit))
    return frame.without_unused_levels()
