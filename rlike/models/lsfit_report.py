"""`ls.diag` and `ls.print`: what can be said of an `lsfit`."""

import numpy as np
from scipy import special

from rlike.caching import cached_property
from rlike.conditions import ArgumentError
from rlike.models.coefficient_table import wald_table
from rlike.models.influence import hat
from rlike.numerics.rounding import round_decimals
from rlike.printing.numbers import format_number
from rlike.runtime.console import printed_lines, write_lines
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.components import number_in, part
from rlike.values.make import matrix, named_list, r_list
from rlike.values.vector import NULL, Floats, Value, Vector


class _Fit:
    def __init__(self, fit: Vector) -> None:
        qr, weights = fit.get("qr"), fit.get("wt")
        if not isinstance(qr, Vector) or fit.get("intercept") is NULL:
            raise ArgumentError("'ls.out' must be the result of lsfit")
        self.qr, self.rank = qr, int(number_in(qr, "rank"))
        self.residuals = as_floats(fit.get("residuals"))
        if weights is not NULL:
            self.residuals = (self.residuals * np.sqrt(as_floats(weights)))[as_floats(weights) > 0]
        self.df = len(self.residuals) - self.rank
        self.sigma = np.sqrt(self.residuals @ self.residuals / self.df)
        kept = as_floats(qr.get("pivot"))[: self.rank].astype(np.intp) - 1
        self.names = fit.get("coefficients").names_vector.take(kept)
        self.estimates = as_floats(fit.get("coefficients"))[kept]

    @cached_property
    def triangle(self) -> Floats:
        return np.triu(part(self.qr, "qr").array[: self.rank, : self.rank])

    @cached_property
    def unscaled(self) -> Floats:
        inverse = np.linalg.inv(self.triangle)
        return inverse @ inverse.T

    @cached_property
    def errors(self) -> Floats:
        return self.sigma * np.sqrt(self.unscaled.diagonal())


@builtin("ls.diag")
def ls_diag(ls_out: Vector) -> Value:
    fit = _Fit(ls_out)
    leverage, covariance = hat(fit.qr), fit.sigma**2 * fit.unscaled
    standardized = fit.residuals / (fit.sigma * np.sqrt(1 - leverage))
    studentized = standardized * np.sqrt((fit.df - 1) / (fit.df - standardized**2))
    odds, names = leverage / (1 - leverage), fit.names
    return named_list(
        {
            "std.dev": fit.sigma,
            "hat": leverage,
            "std.res": standardized,
            "stud.res": studentized,
            "cooks": standardized**2 * odds / fit.rank,
            "dfits": studentized * np.sqrt(odds),
            "correlation": matrix(covariance / np.outer(fit.errors, fit.errors), names, names),
            "std.err": matrix(fit.errors[:, None], names),
            "cov.scaled": matrix(covariance, names, names),
            "cov.unscaled": matrix(fit.unscaled, names, names),
        }
    )


@builtin("ls.print", visible=False)
def ls_print(ls_out: Vector, digits: int = 4, print_it: bool = True) -> Value:
    fit = _Fit(ls_out)
    effects = (fit.triangle @ fit.estimates)[int(number_in(ls_out, "intercept")) :]
    explained, df = effects @ effects, len(effects)
    f = explained / df / fit.sigma**2
    share = explained / (explained + fit.df * fit.sigma**2)
    numbers = np.array([fit.sigma, share, f, df, fit.df, special.fdtrc(df, fit.df, f)])
    texts = list(map(format_number, round_decimals(numbers, digits)))
    table = wald_table(fit.estimates, fit.errors, fit.df)
    headers = ["Estimate", "Std.Err", "t-value", "Pr(>|t|)"]
    if print_it:
        heading = (
            "Residual Standard Error={0}\nR-Square={1}\nF-statistic (df={3}, {4})={2}\np-value={5}"
        )
        rounded = matrix(round_decimals(table, digits), fit.names, headers)
        write_lines([heading.format(*texts), "", *printed_lines(rounded), "", ""])
    titles = ["Mean Sum Sq", "R Squared", "F-value", "Df 1", "Df 2", "Pr(>F)"]
    return named_list(
        {
            "summary": matrix(np.array([texts], object), None, titles),
            "coef.table": r_list([matrix(table, fit.names, headers)]),
        }
    )
