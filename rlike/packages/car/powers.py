"""Families of power transformations: Box and Cox's, Yeo and Johnson's, and plain powers."""

from collections.abc import Callable
from typing import Literal

import numpy as np

from rlike.conditions import ArgumentError, RError
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_strings
from rlike.values.frame import is_frame, make_frame
from rlike.values.make import doubles, matrix
from rlike.values.vector import Floats, Vector

FamilyName = Literal["bcPower", "yjPower"]
_NEARLY_ZERO = 1e-6


def _positive(values: Floats) -> Floats:
    if (values <= 0).any():
        hint = 'For values of 0 or less, add a constant or use family = "yjPower".'
        raise RError("First argument must be strictly positive.", hint)
    return values


def _from_logs(logs: Floats, power: float | Floats) -> Floats:
    is_log = np.abs(power) <= _NEARLY_ZERO
    return np.where(is_log, logs, np.expm1(power * logs) / np.where(is_log, 1, power))


class Powers:
    """One variable, ready to be transformed by many powers."""

    def __init__(self, values: Floats, family: FamilyName) -> None:
        self.signs = None if family == "bcPower" else np.where(values < 0, -1.0, 1.0)
        self.logs = np.log(_positive(values)) if self.signs is None else np.log1p(abs(values))
        self.mean_log = np.nanmean(self.logs if self.signs is None else self.signs * self.logs)

    def plain(self, power: float) -> Floats:
        if self.signs is None:
            return self.logs if abs(power) <= _NEARLY_ZERO else np.expm1(power * self.logs) / power
        return self.signs * _from_logs(self.logs, 1 + self.signs * (power - 1))

    def adjusted(self, power: float) -> Floats:
        """Scaled so that the Jacobian is 1, and fits of different powers can be compared."""
        return self.plain(power) * np.exp((1 - power) * self.mean_log)


def numeric_columns(table: Vector) -> list[Floats]:
    if is_frame(table):
        if not all(column.is_numeric for column in table.data):
            raise ArgumentError("every column must be numeric")
        return [column.data for column in table.data]
    if not table.is_numeric:
        raise ArgumentError("the values to transform must be numeric")
    return list(table.array.T) if len(table.dim or ()) == 2 else [table.data]


def column_names(table: Vector) -> list[str] | None:
    names = table.names_vector if is_frame(table) else table.dimnames[-1] if table.dim else None
    return as_strings(names).tolist() if names and len(names) else None


def _by_column(
    table: Vector,
    powers: Floats,
    gamma: Floats | None,
    transform: Callable[[Floats, float], Floats],
    names_logs: bool = False,
) -> Vector:
    columns = numeric_columns(table)
    if len(powers) != len(columns):
        raise ArgumentError(f"'lambda' must have one power for each column: {len(columns)}")
    starts = np.resize(0 if gamma is None else gamma, len(columns))
    results = [transform(u + s, p) for u, s, p in zip(columns, starts, powers, strict=True)]
    if gamma is None and not is_frame(table) and len(table.dim or ()) != 2:
        return doubles(results[0], table.names_vector)
    bases = column_names(table) or [f"Z{at + 1}" for at in range(len(columns))]
    names = [
        f"log({base})" if names_logs and power == "0" else f"{base}^{power}"
        for base, power in zip(bases, as_strings(doubles(powers.round(2))), strict=True)
    ]
    if is_frame(table):
        return make_frame(zip(names, results, strict=True), table.attr("row.names"))
    return matrix(np.column_stack(results), (table.dimnames or [table.names_vector])[0], names)


def _member(family: FamilyName, is_adjusted: bool) -> Callable[[Floats, float], Floats]:
    method = Powers.adjusted if is_adjusted else Powers.plain
    return lambda values, power: method(Powers(values, family), power)


@builtin("bcPower", package="car", export=True)
def bc_power(
    U: Vector, lambda_: Floats, jacobian_adjusted: bool = False, gamma: Floats | None = None
) -> Vector:
    """The Box-Cox transformation (U^lambda - 1) / lambda, with a power for each column.

    >>> bcPower([1, 4, 9], 0.5).round(6).tolist()
    [0.0, 2.0, 4.0]
    """
    return _by_column(U, lambda_, gamma, _member("bcPower", jacobian_adjusted))


@builtin("yjPower", package="car", export=True)
def yj_power(U: Vector, lambda_: Floats, jacobian_adjusted: bool = False) -> Vector:
    """The Yeo-Johnson transformation, which also takes values of 0 or less.

    >>> yjPower([-1, 0, 3], 0.5).round(3).tolist()
    [-1.219, 0.0, 2.0]
    """
    return _by_column(U, lambda_, None, _member("yjPower", jacobian_adjusted))


@builtin("basicPower", package="car")
def basic_power(U: Vector, lambda_: Floats, gamma: Floats | None = None) -> Vector:
    def raised(values: Floats, power: float) -> Floats:
        values = _positive(values)
        return np.log(values) if abs(power) <= _NEARLY_ZERO else values**power

    return _by_column(U, lambda_, gamma, raised, names_logs=True)
