"""`qqPlot`: quantile comparison with a pointwise envelope."""

from typing import Literal, NamedTuple

import numpy as np
from scipy import special

from rlike.conditions import ArgumentError, RError
from rlike.design.formula import as_formula, is_formula_like
from rlike.design.frame import model_frame
from rlike.graphics.drawing import draw, frame
from rlike.graphics.drawing.options import Options, is_option
from rlike.models.fitted_rows import positions_in_data
from rlike.models.influence import Influence
from rlike.models.linear_model import LinearModel
from rlike.numerics.quantiles import quantiles
from rlike.packages.car.fits import Projection
from rlike.packages.car.plots import curves
from rlike.packages.car.plots.flags import Flags
from rlike.packages.car.plots.panels import (
    Named,
    car_options,
    labelled,
    line_style,
    page,
    point_plot,
    reporting_plot,
    settings_of,
)
from rlike.packages.car.residual_tests import batch_sizes
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg, Promise
from rlike.runtime.lookup import call_r, find_function
from rlike.runtime.parameters import Quoted, choose
from rlike.stats.seeds import current_stream
from rlike.values.coerce import as_floats, as_strings
from rlike.values.factor import as_factor, codes_of, levels_of
from rlike.values.make import doubles, named_list, wrap
from rlike.values.vector import Floats, Value, Vector

Line = Literal["quartiles", "robust", "none"]


class _Law:
    """A distribution by the root of its R functions' names, with its parameters."""

    def __init__(self, name: str, parameters: list[Arg], context: Context) -> None:
        self.name, self.parameters, self.env = name, parameters, context.env

    def __call__(self, prefix: str, values: Floats) -> Floats:
        return as_floats(find_function(prefix + self.name, self.env)(values, *self.parameters))


class _Style(NamedTuple):
    law: _Law
    line: Line
    envelope: Options | None

    @property
    def tails(self) -> Floats:
        level = self.envelope.number("level", 0.95) if self.envelope else 0.95
        if not 0 < level < 1:
            raise ArgumentError("the envelope's level must be between 0 and 1")
        return np.array([1 - level, 1 + level]) / 2


def _envelope_settings(envelope: Value | None) -> Options | None:
    if envelope is not None and envelope.type == "double":
        envelope = named_list({"level": envelope})
    return settings_of(envelope, True, "envelope", "level style col alpha border")


def _draw(y: Floats, style: _Style, options: Options, limits: Floats | None = None) -> Floats:
    """Gives each value's place on the x axis."""
    order = np.argsort(y, kind="stable")[: (~np.isnan(y)).sum()]
    if len(order) < 2:
        raise RError("a quantile plot needs at least 2 values")
    shares, ordered = as_floats(call_r("ppoints", len(order))), y[order]
    z, across = style.law("q", shares), np.full(len(y), np.nan)
    across[order] = z
    point_plot(across, y, options)
    if style.line == "robust":
        intercept, slope = curves.robust_line(z, ordered)
    else:
        quartiles = np.array([0.25, 0.75])
        intercept, slope = curves.fitted_line(
            style.law("q", quartiles), quantiles(ordered, quartiles)
        )
    if style.line != "none":
        draw.straight_line(intercept, slope, line_style(options))
    if style.envelope and limits is None and style.line != "none":
        errors = slope / style.law("d", z) * np.sqrt(shares * (1 - shares) / len(z))
        limits = intercept + slope * z + np.outer(special.ndtri(style.tails), errors)
    if style.envelope and limits is not None:
        curves.envelope(
            z, limits[0], limits[1], style.envelope.defaults(col=line_style(options)["col"])
        )
    return across


def _simulated_limits(rows: Influence, reps: int, tails: Floats) -> Floats:
    """Atkinson's envelope: quantiles of the ordered studentized residuals of normal errors."""
    fit, stream = rows.fit, current_stream()
    projection, count = Projection(fit.design, fit.solution, fit.weights), len(fit.y)
    is_free, roots = rows.hat < 1, np.sqrt(1 - rows.hat[rows.hat < 1])

    def batch(size: int) -> Floats:
        errors = stream.normals(size * count).reshape(size, count).T
        if fit.weights is not None:
            errors = errors / np.sqrt(np.where(fit.weights > 0, fit.weights, 1))[:, None]
        residuals = projection.residuals(errors).T[:, rows.rows]
        scaled = np.sort(residuals[:, is_free] / roots, axis=1)
        rss = np.einsum("ij,ij->i", residuals, residuals)[:, None]
        return scaled / np.sqrt((rss - scaled**2) / (fit.df_residual - 1))

    samples = np.vstack([batch(size) for size in batch_sizes(reps, count)])
    return np.quantile(samples, tails, axis=0)


def _of_fit(
    fit: LinearModel, style: _Style, reps: int | None, id: Value | None, options: Options
) -> Vector | None:
    rows = Influence(fit)
    y = np.where(rows.hat < 1, rows.studentized, np.nan)
    limits = None if reps is None else _simulated_limits(rows, reps, style.tails)
    flags = Flags(id, rows.labels, "y")
    chosen = np.sort(flags.mark(_draw(y, style, options, limits), y))
    return flags.report(chosen, positions_in_data(fit)[rows.rows][chosen])


def _of_groups(
    y: Vector, groups: Vector, title: str, style: _Style, id: Value | None, options: Options
) -> None:
    if len(groups) != len(y):
        raise ArgumentError("'groups' must have a value for each value of 'x'")
    factor = as_factor(groups)
    options = options.defaults(ylim=frame.finite_range(y.data))
    with page(len(levels_of(factor)), options) as each:
        for code, level in enumerate(levels_of(factor)):
            own = np.where(codes_of(factor) == code, y.data, np.nan)
            across = _draw(own, style, each.replace(main=f"{title} = {level}", cex_main=1))
            Flags(id, y.names_vector, "y").mark(across, own)


def _sample(
    x: Promise, data: Value | None, subset: Promise | None, groups: Promise | None
) -> list[Named]:
    """The values, and any groups, each with its label."""
    value = x.force()
    if is_formula_like(value):
        found = model_frame(as_formula(value, x.env), data, subset=subset, na_action="pass")
        (name, y), *others = found.columns.items()
        return [(name, doubles(as_floats(y), found.labels)), *others]
    if not isinstance(value, Vector) or not value.is_numeric:
        raise ArgumentError("'x' must be numbers, a formula or a linear model")
    return [labelled(given) for given in (x, groups) if given]


@reporting_plot("qqPlot", "qqp")
def qq_plot(
    x: Promise,
    distribution: Value | None = None,
    *dots: Arg,
    data: Value | None = None,
    subset: Quoted | None = None,
    groups: Promise | None = None,
    line: Line | None = None,
    envelope: Value | None = None,
    simulate: bool = True,
    reps: int = 100,
    id: Value | None = None,
    context: Context,
) -> Vector | None:
    """Plot values, or a fit's studentized residuals, against a distribution's quantiles.

    It gives the rows that it labels. Further arguments, such as `df`, go to the distribution.

    >>> from rlike.datasets import cars
    >>> qqPlot(lm("dist ~ speed", data=cars)).tolist()
    [23, 49]
    """
    value = x.force()
    if distribution is not None and distribution.type != "character":
        data, distribution = distribution, None
    is_fit = isinstance(value, LinearModel)
    name = as_strings(distribution)[0] if distribution else "t" if is_fit else "norm"
    takes = find_function(f"q{name}", context.env).parameters[1:] if not is_fit else ()
    parameters = [dot for dot in dots if dot.name in takes and not is_option(dot.name)]
    options = car_options([dot for dot in dots if dot not in parameters], "glab")
    if isinstance(value, LinearModel):
        if value.inherits("glm"):
            raise RError("QQ plot for studentized residuals not available for glm")
        name = choose(name, ["t", "norm"], "distribution")
        law = _Law(name, [Arg("df", wrap(value.df_residual - 1))] * (name == "t"), context)
        style = _Style(law, line or "robust", _envelope_settings(envelope))
        options = options.defaults(
            xlab=f"{name} Quantiles", ylab=f"Studentized Residuals({x.text})"
        )
        return _of_fit(value, style, reps if simulate else None, id, options)
    style = _Style(
        _Law(name, parameters, context), line or "quartiles", _envelope_settings(envelope)
    )
    (label, y), *by = _sample(x, data, subset, groups)
    options = options.defaults(xlab=f"{name} quantiles", ylab=label)
    if by:
        _of_groups(y, by[0][1], options.text("glab", by[0][0]), style, id, options)
        return None
    flags = Flags(id, y.names_vector, "y")
    return flags.report(flags.mark(_draw(y.data, style, options), y.data))
