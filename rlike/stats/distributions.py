"""Densities, distribution functions and quantiles."""

import numpy as np
from scipy import special

from rlike.runtime.registry import builtin
from rlike.values.vector import Floats, Vector


def _like(x: Vector, values: Floats) -> Vector:
    return Vector("double", values, x.attrs if len(x) == len(values) else {})


@builtin("dnorm")
def dnorm(x: Vector, mean: float = 0, sd: float = 1) -> Vector:
    return _like(x, np.exp(-(((x.data - mean) / sd) ** 2) / 2) / sd / np.sqrt(2 * np.pi))


@builtin("pnorm")
def pnorm(q: Vector, mean: float = 0, sd: float = 1, lower_tail: bool = True) -> Vector:
    return _like(
        q, special.ndtr((q.data - mean) / sd) if lower_tail else special.ndtr((mean - q.data) / sd)
    )


@builtin("qnorm")
def qnorm(p: Vector, mean: float = 0, sd: float = 1, lower_tail: bool = True) -> Vector:
    return _like(
        p, mean + sd * special.ndtri(p.data) if lower_tail else mean - sd * special.ndtri(p.data)
    )


@builtin("dt")
def dt(x: Vector, df: Floats) -> Vector:
    return _like(
        x, (1 + x.data**2 / df) ** (-(df + 1) / 2) / special.beta(0.5, df / 2) / np.sqrt(df)
    )


@builtin("pt")
def pt(q: Vector, df: Floats, lower_tail: bool = True) -> Vector:
    return _like(q, special.stdtr(df, q.data) if lower_tail else special.stdtr(df, -q.data))


@builtin("qt")
def qt(p: Vector, df: Floats, lower_tail: bool = True) -> Vector:
    return _like(p, special.stdtrit(df, p.data) if lower_tail else -special.stdtrit(df, p.data))


@builtin("pf")
def pf(q: Vector, df1: Floats, df2: Floats, lower_tail: bool = True) -> Vector:
    return _like(
        q, special.fdtr(df1, df2, q.data) if lower_tail else special.fdtrc(df1, df2, q.data)
    )


@builtin("qf")
def qf(p: Vector, df1: Floats, df2: Floats, lower_tail: bool = True) -> Vector:
    return _like(
        p, special.fdtri(df1, df2, p.data) if lower_tail else 1 / special.fdtri(df2, df1, p.data)
    )


@builtin("pchisq")
def pchisq(q: Vector, df: Floats, lower_tail: bool = True) -> Vector:
    return _like(q, special.chdtr(df, q.data) if lower_tail else special.chdtrc(df, q.data))


@builtin("qchisq")
def qchisq(p: Vector, df: Floats, lower_tail: bool = True) -> Vector:
    return _like(
        p, 2 * special.gammaincinv(df / 2, p.data) if lower_tail else special.chdtri(df, p.data)
    )
