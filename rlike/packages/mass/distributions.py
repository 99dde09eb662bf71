"""`fitdistr` and `truehist`: a sample's distribution, fitted and drawn."""

import math

import numpy as np

from rlike.base.arrays.linear_algebra import solved
from rlike.conditions import ArgumentError, RError
from rlike.graphics.charts import histogram
from rlike.graphics.drawing import draw, frame
from rlike.graphics.drawing.coordinates import argument_text
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.plotting import plot_function
from rlike.models.likelihood import log_likelihood_value
from rlike.numerics.pretty import pretty_breaks
from rlike.numerics.sums import total
from rlike.printing.matrices import grid_lines
from rlike.printing.numbers import format_numbers
from rlike.runtime.builtin import Builtin, Context
from rlike.runtime.console import write_lines
from rlike.runtime.functions import Arg, Function
from rlike.runtime.lookup import call_r, find_function
from rlike.runtime.parameters import choose
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.values.coerce import as_floats, as_strings
from rlike.values.components import number_in
from rlike.values.make import doubles, matrix, named_list, wrap
from rlike.values.vector import Floats, Value, Vector, check_length

_DENSITIES = {
    "beta": "dbeta", "cauchy": "dcauchy", "chi-squared": "dchisq", "exponential": "dexp",
    "f": "df", "gamma": "dgamma", "geometric": "dgeom", "log-normal": "dlnorm",
    "lognormal": "dlnorm", "logistic": "dlogis", "negative binomial": "dnbinom",
    "normal": "dnorm", "poisson": "dpois", "t": "dt", "weibull": "dweibull",
}  # fmt: skip
_POSITIVE = ("dlnorm", "dweibull")
_NOT_NEGATIVE = ("dexp", "dgamma", "dgeom", "dpois", "dnbinom")

Parameters = dict[str, float]


def _closed_form(density: str, x: Floats) -> tuple[Parameters, list[float]] | None:
    """The estimates, and their variances for a sample of one."""
    mean = x.mean()
    match density:
        case "dnorm":
            return {"mean": mean, "sd": x.std()}, [x.var(), x.var() / 2]
        case "dlnorm":
            logs = np.log(x)
            return {"meanlog": logs.mean(), "sdlog": logs.std()}, [logs.var(), logs.var() / 2]
        case "dpois":
            return {"lambda": mean}, [mean]
        case "dexp":
            return {"rate": 1 / mean}, [1 / mean**2]
        case "dgeom":
            return {"prob": 1 / (1 + mean)}, [mean / (1 + mean) ** 3]
    return None


def _usual_start(density: str, x: Floats) -> Parameters:
    mean, variance = x.mean(), x.var(ddof=1)
    low, median, high = np.quantile(x, [0.25, 0.5, 0.75])
    match density:
        case "dweibull":
            shape = 1.2 / np.log(x).std(ddof=1)
            return {"shape": shape, "scale": np.exp(np.log(x).mean() + 0.572 / shape)}
        case "dgamma":
            return {"shape": mean**2 / variance, "rate": mean / variance}
        case "dnbinom":
            return {"size": mean**2 / (variance - mean) if variance > mean else 100, "mu": mean}
        case "dcauchy" | "dlogis":
            return {"location": median, "scale": (high - low) / 2}
        case "dt":
            return {"m": median, "s": (high - low) / 2, "df": 10}
    raise ArgumentError("'start' must be a named list")


def _log_likelihood(density: Function, x: Floats, parameters: dict[str, Value]) -> float:
    if getattr(density, "name", None) == "dt" and "s" in parameters:
        centre, spread = (as_floats(parameters[name])[0] for name in "ms")
        rest = {"df": parameters["df"]}
        return _log_likelihood(density, (x - centre) / spread, rest) - len(x) * np.log(spread)
    if "log" in density.parameters:
        return total(as_floats(density(x, **parameters, log=True)))
    return total(np.log(as_floats(density(x, **parameters))))


def _fitted(
    names: list[str], estimates: Floats, covariance: Floats, value: float, n: int
) -> Vector:
    parts = {
        "estimate": doubles(estimates, names),
        "sd": doubles(np.sqrt(covariance.diagonal()), names),
        "vcov": matrix(covariance, names, names),
    }
    return named_list({**parts, "loglik": value, "n": n}, "fitdistr")


def _optimised(density: Function, x: Floats, start: Parameters, dots: dict[str, Value]) -> Vector:
    for_optim = {
        name: dots.pop(name) for name in ("lower", "upper", "method", "control") if name in dots
    }
    names = [name for name in start if name not in dots]

    def misfit(point: Floats) -> float:
        return -_log_likelihood(density, x, dots | dict(zip(names, map(wrap, point), strict=True)))

    is_bounded = "lower" in for_optim or "upper" in for_optim
    usual = "L-BFGS-B" if is_bounded else "BFGS" if len(names) > 1 else "Nelder-Mead"
    first, objective = doubles([start[name] for name in names]), Builtin("misfit", misfit)
    found = call_r("optim", first, objective, hessian=True, **{"method": usual, **for_optim})
    if number_in(found, "convergence"):
        raise RError("optimization failed", "Try other values in 'start', or give 'lower' bounds.")
    covariance, value = solved(found.get("hessian").array, np.eye(len(names))), found.get("value")
    return _fitted(names, found.get("par").data, covariance, -value.data[0], len(x))


@builtin("fitdistr", package="MASS", export=True)
def fitdistr(x: Floats, densfun: Value, start: Vector | None = None, *dots: Arg) -> Vector:
    """Fit a distribution, given by its name or its density function, by maximum likelihood.

    Further arguments fix parameters, or go to `optim`.

    >>> fitdistr([1, 2, 2, 3, 7], "Poisson")
        lambda
      3.0000000
     (0.7745967)
    """
    if not len(x) or not np.isfinite(x).all():
        raise ArgumentError("'x' contains missing or infinite values" if len(x) else "'x' is empty")
    name = "" if isinstance(densfun, Function) else _DENSITIES.get(as_strings(densfun)[0].lower())
    if name is None:
        raise ArgumentError("unsupported distribution", f"Use one of: {', '.join(_DENSITIES)}.")
    if (name in _POSITIVE and x.min() <= 0) or (name in _NOT_NEGATIVE and x.min() < 0):
        raise ArgumentError("'x' has values that are too small for this distribution")
    density = densfun if isinstance(densfun, Function) else find_function(name, session.base)
    given = {dot.name or "": dot.value for dot in dots}
    if exact := _closed_form(name, x):
        if start is not None or given:
            raise ArgumentError("supplying pars for this distribution is not supported")
        estimates, variances = exact
        value = _log_likelihood(density, x, {key: wrap(v) for key, v in estimates.items()})
        covariance = np.diag(variances) / len(x)
        return _fitted(list(estimates), np.array([*estimates.values()]), covariance, value, len(x))
    if start is not None:
        return _optimised(density, x, {k: as_floats(wrap(v))[0] for k, v in start.items()}, given)
    usual = _usual_start(name, x)
    if name == "dgamma" and not given:
        given["control"] = named_list({"parscale": doubles([1, usual["rate"]])})
    return _optimised(density, x, usual, given)


@builtin("print.fitdistr", visible=False)
def print_fitdistr(x: Vector, digits: int | None = None) -> Value:
    estimates, names = x.get("estimate"), x.get("estimate").names or []
    texts = format_numbers(np.append(as_floats(estimates), as_floats(x.get("sd"))), digits)
    width = len(texts[0]) + 2
    columns = [[f" {texts[at]} ", f"({texts[at + len(names)]})"] for at in range(len(names))]
    headers = [" " * max((width - len(name)) // 2 + 1, 1) + f"{name} " for name in names]
    write_lines(grid_lines(["", ""], headers, columns, "left"))
    return x


@builtin("coef.fitdistr")
def coef_fitdistr(object: Vector) -> Value:
    return object.get("estimate")


@builtin("vcov.fitdistr")
def vcov_fitdistr(object: Vector) -> Value:
    return object.get("vcov")


@builtin("logLik.fitdistr")
def log_lik_fitdistr(object: Vector) -> Vector:
    value, count = (number_in(object, name) for name in ("loglik", "n"))
    return log_likelihood_value(value, len(object.get("estimate")), int(count))


def _bin_width(data: Floats, nbins: Value) -> float:
    if nbins.type == "character":
        rule = choose(as_strings(nbins)[0].lower(), ["scott", "fd", "freedman-diaconis"], "nbins")
        count = histogram.BIN_RULES[rule](data)
    else:
        count = as_floats(nbins)[0]
    if not 1 <= count <= len(data) + 1e6:
        raise ArgumentError("'nbins' must result in a positive integer")
    return np.diff(pretty_breaks(data.min(), data.max(), int(count)))[0]


@plot_function("truehist", package="MASS", export=True)
def truehist(
    data: Floats,
    nbins: Value | None = None,
    h: float | None = None,
    x0: float | None = None,
    breaks: Floats | None = None,
    prob: bool = True,
    *dots: Arg,
    ymax: float | None = None,
    context: Context,
) -> None:
    """A histogram whose area is 1, with bins of width `h` that have an edge at `x0`.

    >>> from rlike.datasets import cars
    >>> truehist(cars["dist"], h=25).ax.get_ylim()[1] < 0.02
    np.True_
    """
    data = data[np.isfinite(data)]
    if not len(data) or (h is not None and not h > 0):
        raise ArgumentError("'h' must be strictly positive" if len(data) else "'data' is empty")
    if breaks is None:
        h = h or _bin_width(data, nbins or wrap("Scott"))
        x0 = -h / 1000 if x0 is None else x0
        first, last = math.floor((data.min() - x0) / h), math.ceil((data.max() - x0) / h)
        breaks = x0 + h * (first + np.arange(check_length(last - first + 1)))
    bins = histogram.histogram(data, "", doubles(breaks))
    heights = as_floats(bins.get("density" if prob else "counts"))
    options = Options.of(dots, "border").defaults(
        col="cyan", bty="n", xlab=argument_text(context, "data"), ylim=(0, ymax or heights.max())
    )
    frame.new_plot(breaks, heights, options)
    draw.rectangles(breaks[:-1], 0, breaks[1:], heights, options)
