"""Beyond R: a fit's line with its bands, and its plane, each in one call."""

from typing import Literal

import numpy as np
from scipy.special import ndtri

from rlike.conditions import ArgumentError
from rlike.graphics.charts.persp import VIEW_SETTINGS, Scene, project
from rlike.graphics.drawing import draw, frame
from rlike.graphics.drawing.legend import draw_legend, emptiest_corner
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.palettes import adjustcolor
from rlike.graphics.drawing.plotting import plot_function
from rlike.graphics.models.model_variables import predictors_of
from rlike.models.confint import tail_probabilities
from rlike.models.glm.model import GeneralizedModel
from rlike.models.linear_model import LinearModel
from rlike.printing.numbers import format_number
from rlike.runtime.functions import Arg
from rlike.runtime.lookup import call_r
from rlike.runtime.parameters import choose
from rlike.values.coerce import as_floats, as_strings
from rlike.values.factor import as_factor, codes_of, drop_unused_levels, levels_of
from rlike.values.frame import make_frame, row_count
from rlike.values.frame_extract import take_rows
from rlike.values.make import doubles
from rlike.values.vector import Floats, Positions, Value, Vector

_CURVE_POINTS = 101
_PLANE_LINES = 13


class _Predictors:
    """A fit's inputs. Those that a plot does not vary are held at their mean or commonest level."""

    def __init__(self, fit: LinearModel) -> None:
        self.fit = fit
        self.columns, factors = predictors_of(fit)
        self.factors = [name for name in self.columns if name in factors]
        self.numbers = [name for name in self.columns if name not in factors]

    def chosen(self, asked: str | None, argument: str, others: tuple[str, ...] = ()) -> str:
        """A numeric predictor: the one asked for, or the first."""
        choices = [name for name in self.numbers if name not in others]
        if not choices:
            wanted = "two numeric predictors" if others else "a numeric predictor"
            raise ArgumentError(f"the model needs {wanted}", "For factors alone, use boxplot().")
        return choices[0] if asked is None else choose(asked, choices, argument)

    def typical(self, name: str) -> Vector:
        column = self.columns[name]
        if name in self.numbers:
            return doubles(column.data.mean())
        codes = codes_of(as_factor(column))
        return take_rows(column, np.flatnonzero(codes == np.bincount(codes).argmax())[:1])

    def held(self, varied: list[str]) -> str:
        """The subtitle that says where the other predictors are held."""
        shown = {name: self.typical(name) for name in self.columns if name not in varied}
        texts = [
            f"{name} = {format_number(v.data[0], 3) if v.is_numeric else as_strings(v)[0]}"
            for name, v in shown.items()
        ]
        return f"At {', '.join(texts)}" if texts else ""

    def _new_data(self, varied: dict[str, Vector]) -> Vector:
        count = max(map(len, varied.values()))
        columns = {name: varied.get(name) or self.typical(name) for name in self.columns}
        return make_frame({n: take_rows(v, np.arange(count) % len(v)) for n, v in columns.items()})

    def predict(self, varied: dict[str, Vector]) -> Floats:
        return call_r("predict", self.fit, self._new_data(varied), type="response").array

    def band(self, varied: dict[str, Vector], kind: str, level: float) -> Floats:
        """The lower and the upper limits. A glm's are found on the scale of its link."""
        fit, data = self.fit, self._new_data(varied)
        if isinstance(fit, GeneralizedModel):
            if kind == "prediction":
                raise ArgumentError("a glm has no prediction band", 'Use interval = "confidence".')
            found = call_r("predict", fit, data, se_fit=True)
            reach = np.outer(ndtri(tail_probabilities(level)), as_floats(found.get("se.fit")))
            return np.array(
                [fit.family.link.mu(eta) for eta in as_floats(found.get("fit")) + reach]
            )
        asked: dict[str, object] = {"interval": kind, "level": level}
        if fit.weights is not None and kind == "prediction":
            asked["weights"] = np.full(row_count(data), fit.weights.mean())
        return call_r("predict", fit, data, **asked).array.T[1:]

    def adjusted_response(self, varied: list[str]) -> Floats:
        """Each row's response, had the other predictors been at their typical values."""
        if len(varied) == len(self.columns):
            return self.fit.y
        own = self.predict({name: self.columns[name] for name in varied})
        return own + self.fit.y - self.fit.fitted


def _draw_bands(x: Floats, bands: dict[str, Floats], color: Value) -> None:
    if "confidence" in bands:
        lower, upper = bands["confidence"]
        draw.band(x, lower, upper, Options(col=adjustcolor(color, 0.22)))
    for limit in bands.get("prediction", ()):
        draw.lines(x, limit, Options(col=color, lty=2, lwd=1))


def _name_bands(corner: str, kinds: list[str], level: float, keys: Options) -> None:
    labels = [f"{format_number(100 * level)}% {kind} band" for kind in kinds]
    is_shaded = np.array(kinds) == "confidence"
    pale, solid = (adjustcolor(keys.pick(0, "col")["col"], alpha)[0] for alpha in (0.22, 1))
    style = keys.without("pch").replace(
        col=np.where(is_shaded, pale, solid), lty=2 - is_shaded, lwd=1 + 9 * is_shaded
    )
    draw_legend(corner, labels, style)


@plot_function("plot_fit", export=True)
def plot_fit(
    fit: LinearModel,
    x: str | None = None,
    by: str | None = None,
    interval: Literal["both", "confidence", "prediction", "none"] | None = None,
    level: float = 0.95,
    *dots: Arg,
) -> None:
    """Plot the data, the fitted curve and its bands, with a curve for each level of a factor.

    `x` and `by` name the predictor and the factor; they default to the model's first. Other
    predictors are held at their mean or commonest level, and the points are adjusted to match.

    >>> from rlike.datasets import cars, iris
    >>> plot_fit(lm("dist ~ poly(speed, 2)", data=cars))
    >>> plot_fit(lm("Sepal.Length ~ Petal.Length * Species", data=iris), interval="none")
    """
    inputs = _Predictors(fit)
    x = inputs.chosen(x, "x")
    by = next(iter(inputs.factors), None) if by is None else choose(by, inputs.factors, "by")
    varied = [x, by] if by else [x]
    across, up = inputs.columns[x].data, inputs.adjusted_response(varied)
    groups = drop_unused_levels(as_factor(inputs.columns[by] if by else doubles(np.zeros(len(up)))))
    interval = interval or ("confidence" if by or fit.inherits("glm") else "both")
    kinds = [kind for kind in ("confidence", "prediction") if interval in (kind, "both")]
    curves = []
    for code in range(len(levels_of(groups))):
        rows = np.flatnonzero(codes_of(groups) == code)
        grid = np.linspace(across[rows].min(), across[rows].max(), _CURVE_POINTS)
        new = {x: doubles(grid)} | ({by: take_rows(inputs.columns[by], rows[:1])} if by else {})
        bands = {kind: inputs.band(new, kind, level) for kind in kinds}
        curves.append((grid, inputs.predict(new), bands))
    colors = [float(number) for number in range(2, len(curves) + 2)] if by else [4.0]
    options = Options.of(dots).defaults(
        col=colors, xlab=x, ylab=fit.structure.variable_labels[0], sub=inputs.held(varied)
    )
    heights = [part.ravel() for _, mean, bands in curves for part in (mean, *bands.values())]
    frame.new_plot(across, np.concatenate([up, *heights]), options)
    for code, (grid, _, bands) in enumerate(curves):
        _draw_bands(grid, bands, options.pick(code, "col")["col"])
    draw.points(
        across, up, options.pick(codes_of(groups), "col", "pch") if by else options.without("col")
    )
    for code, (grid, mean, _) in enumerate(curves):
        draw.lines(grid, mean, options.defaults(lwd=2).pick(code, "col", "lty", "lwd"))
    corner, keys = (
        emptiest_corner(across, up),
        options.only("col", "lty", "pch").replace(bty="n", cex=0.85),
    )
    if by:
        draw_legend(corner, levels_of(groups), keys.replace(lwd=2, title=by))
    elif kinds:
        _name_bands(corner, kinds, level, keys)


@plot_function("plot_plane", export=True)
def plot_plane(fit: LinearModel, x: str | None = None, y: str | None = None, *dots: Arg) -> Floats:
    """Draw the fitted surface of two numeric predictors in 3-D, with the points and residuals.

    It takes the viewing arguments of `persp`, and gives the matrix for `trans3d`.

    >>> from rlike.datasets import trees
    >>> plot_plane(lm("Volume ~ Girth + Height", data=trees), theta=-40)
    """
    inputs = _Predictors(fit)
    x = inputs.chosen(x, "x", (y,) if y else ())
    y = inputs.chosen(y, "y", (x,))
    places = {name: inputs.columns[name] for name in (x, y)}
    across, up = (np.linspace(v.data.min(), v.data.max(), _PLANE_LINES) for v in places.values())
    mesh = map(doubles, np.meshgrid(across, up, indexing="ij"))
    surface = inputs.predict(dict(zip(places, mesh, strict=True)))
    observed, fitted = inputs.adjusted_response([x, y]), inputs.predict(places)
    options = Options.of(dots, *VIEW_SETTINGS).defaults(
        xlab=x, ylab=y, zlab=fit.structure.variable_labels[0], sub=inputs.held([x, y]), theta=35,
        phi=20, ticktype="detailed", pch=19, col=2, cex_axis=0.8, r=4,
    )  # fmt: skip
    scene = Scene([across, up, np.append(surface, observed)], options)
    floor = np.column_stack([as_floats(column) for column in places.values()])
    tips, feet = (project(np.column_stack([floor, z]), scene.view) for z in (observed, fitted))

    def draw_rows(rows: Positions) -> None:
        if len(rows):
            (x0, y0, _), (x1, y1, _) = tips[rows].T, feet[rows].T
            draw.segments(x0, y0, x1, y1, Options(col="gray40"))
            draw.points(x0, y0, options.pick(rows, "col", "pch", "cex"))

    scene.draw_box(in_front=False)
    scene.draw_axes()
    draw_rows(np.flatnonzero(observed < fitted))
    glass = Options(col="#CFE5F5A0", border=options["border"]).defaults(border="#2297E6", lwd=0.5)
    scene.draw_surface(across, up, surface.reshape(_PLANE_LINES, -1), glass)
    draw_rows(np.flatnonzero(observed >= fitted))
    scene.draw_box(in_front=True)
    return scene.view
