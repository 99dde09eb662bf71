"""`plot(fit)`: the six diagnostic panels of a linear model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import ndtri

from rlike.conditions import ArgumentError, message, warning
from rlike.graphics.charts.quantiles import plotting_positions, quartile_line
from rlike.graphics.devices.device import current_device, panels_together
from rlike.graphics.drawing import draw, frame
from rlike.graphics.drawing.legend import draw_legend
from rlike.graphics.drawing.options import PLAIN, Options
from rlike.graphics.drawing.plotmath import as_labels, expression
from rlike.graphics.drawing.plotting import plot_function
from rlike.graphics.models.outliers import label_points, most_extreme
from rlike.models.fitted_rows import on_fitted_rows
from rlike.models.influence import Influence
from rlike.models.linear_model import LinearModel
from rlike.numerics.pretty import pretty_breaks
from rlike.printing.numbers import format_number
from rlike.runtime.functions import Arg, Function
from rlike.runtime.lookup import call_r
from rlike.syntax.deparser import deparse
from rlike.syntax.nodes import Argument, Call
from rlike.values.coerce import as_floats
from rlike.values.factor import as_factor, codes_of, levels_of
from rlike.values.make import r_list
from rlike.values.vector import Floats, Value, Vector

_CAPTIONS = r_list([
    "Residuals vs Fitted", "Q-Q Residuals", "Scale-Location", "Cook's distance",
    "Residuals vs Leverage", expression('"Cook\'s dist vs Leverage* " * h[ii] / (1 - h[ii])'),
])  # fmt: skip
_SETTINGS = (
    "id.n", "cex.id", "qqline", "cook.col", "cook.lty", "add.smooth", "iter.smooth", "label.pos",
    "cex.caption", "cex.oma.main", "extend.ylim.f",
)  # fmt: skip
_GUIDE = Options(col="gray", lty=3, lwd=1)
_LONGEST_CAPTION = 75


def _glm_residuals(fit: LinearModel, kind: str) -> Floats:
    return on_fitted_rows(fit, as_floats(call_r("residuals", fit, type=kind)))


@dataclass
class _Panels:
    fit: LinearModel
    options: Options
    panel: Function | None
    names: Vector  # one for each row of the model frame
    cook_levels: Floats

    def __post_init__(self) -> None:
        fit, influence = self.fit, Influence(self.fit)
        self.is_glm = fit.inherits("glm")
        self.rows = rows = influence.rows
        self.names, self.hat = self.names.take(rows), influence.hat
        spread = np.sqrt(fit.dispersion * np.where(self.hat < 1, 1 - self.hat, np.nan))
        if self.is_glm:
            self.fitted = as_floats(fit.get("linear.predictors"))[rows]
            self.residuals = _glm_residuals(fit, "pearson")[rows]
            self.standardized = self.residuals / spread
            self.ranked = abs(_glm_residuals(fit, "deviance")[rows]) / spread
        else:
            self.fitted, self.residuals = fit.fitted[rows], fit.residuals[rows]
            self.standardized = self.ranked = influence.standardized
        self.cook = self.standardized**2 * self.hat / ((1 - self.hat) * fit.rank)
        self.count = int(self.options.number("id.n", 3))
        if not 0 <= self.count <= len(self.hat):
            raise ArgumentError(f"'id.n' must be in {{1,..,{len(self.hat)}}}")
        self.fitted_label = "Predicted values" if self.is_glm else "Fitted values"
        self.scaled_label = "Std. Pearson resid." if self.is_glm else "Standardized residuals"

    def _start(self, x: Sequence[float] | Floats, y: Sequence[float], **labels: object) -> None:
        frame.new_plot(x, y, self.options.defaults(**labels))

    def _roomy(self, values: Floats) -> list[float]:
        """A range with room for the labels."""
        low, high = frame.finite_range(values)
        extra = self.options.number("extend.ylim.f", 0.08) * (high - low) * bool(self.count)
        return [low - extra, high + extra]

    def _scatter(self, x: Floats, y: Floats) -> None:
        style = self.options.only("col", "bg", "pch", "cex", "lwd", "lty")
        if self.panel is not None:
            self.panel(x, y, *style.as_arguments())
            return
        draw.points(x, y, style.without("lwd"))
        if self.options.flag("add.smooth", True):
            iterations = int(self.options.number("iter.smooth", 0 if self.is_glm else 3))
            draw.smooth_line(x, y, style.replace(col=2), iterations=iterations)

    def _name(self, x: Floats, y: Floats, scores: Floats, sides: Sequence[int] = ()) -> None:
        rows = most_extreme(abs(scores), self.count)
        sides = sides or self.options.defaults(label_pos=(4, 2)).numbers("label.pos").tolist()
        style = Options(cex=self.options["cex.id"])
        label_points(x[rows], y[rows], as_labels(self.names.take(rows)), style, sides)

    def residuals_against_fitted(self) -> None:
        ylab = "Pearson Residuals" if self.is_glm else "Residuals"
        self._start(self.fitted, self._roomy(self.residuals), xlab=self.fitted_label, ylab=ylab)
        draw.horizontal_lines(0, _GUIDE)
        self._scatter(self.fitted, self.residuals)
        self._name(self.fitted, self.residuals, self.residuals)

    def quantiles(self) -> None:
        def theory(probabilities: Floats) -> Floats:
            return ndtri((1 + probabilities) / 2 if self.is_glm else probabilities)

        x, y = theory(plotting_positions(self.ranked)), self.ranked
        low, high = frame.finite_range(y, [0] * self.is_glm)
        ylab = expression("abs(`Std. Deviance resid.`)") if self.is_glm else self.scaled_label
        self._start(x, [low, high + 0.075 * (high - low)], xlab="Theoretical Quantiles", ylab=ylab)
        draw.points(x, y, self.options)
        if self.options.flag("qqline", True):
            quartiles = np.array([0.25, 0.75])
            quartile_line(
                np.nanquantile(y, quartiles), theory(quartiles), _GUIDE.replace(col="gray50")
            )
        self._name(x, y, y)

    def scale_and_location(self) -> None:
        y, ylab = np.sqrt(abs(self.standardized)), expression(f"sqrt(abs(`{self.scaled_label}`))")
        self._start(self.fitted, [0, frame.finite_range(y)[1]], xlab=self.fitted_label, ylab=ylab)
        self._scatter(self.fitted, y)
        self._name(self.fitted, y, y)

    def cooks_distances(self) -> None:
        # Rows that `na.exclude` left out keep their numbers. Rows of no weight do not.
        total, unweighted = len(call_r("residuals", self.fit)), len(self.fit.y) - len(self.cook)
        numbers = on_fitted_rows(self.fit, np.arange(1.0, total + 1))
        x = (numbers - np.arange(len(numbers)))[self.rows] + np.arange(len(self.cook))
        top = frame.finite_range(self.cook)[1] * (1.075 if self.count else 1)
        self._start([1, total - unweighted], [0, top], xlab="Obs. number", ylab="Cook's distance")
        draw.series(x, self.cook, self.options.replace(type="h"))
        self._name(x, self.cook, self.cook, sides=[3])

    def residuals_against_leverage(self) -> str | None:
        if np.ptp(self.hat) <= 1e-10 * self.hat.mean():
            return self._residuals_against_levels()
        x, y = np.where(self.hat < 1, self.hat, np.nan), self.standardized
        self._start(np.append(x, 0), self._roomy(y), xlab="Leverage", ylab=self.scaled_label)
        draw.horizontal_lines(0, _GUIDE)
        draw.vertical_lines(0, _GUIDE)
        self._scatter(x, y)
        if len(self.cook_levels):
            self._cook_contours()
        self._name(x, y, self.cook)
        return None

    def _cook_contours(self) -> None:
        pen = Options(col=self.options["cook.col"], lty=self.options["cook.lty"]).defaults(
            col=8, lty=2
        )
        right = draw.current_panel().x.end
        hat = np.linspace(min(self.hat.min(), self.hat.max() / 100), right, 101)
        for level in self.cook_levels:
            height = np.sqrt(level * self.fit.rank * (1 - hat) / hat)
            draw.lines(hat, height, pen)
            draw.lines(hat, -height, pen)
        key = pen.replace(
            bty="n", text_col=pen["col"], x_intersp=0.25, y_intersp=0.125, seg_len=1.5
        )
        draw_legend("bottomleft", ["Cook's distance"], key)
        ends = np.sqrt(self.cook_levels * self.fit.rank * (1 / min(right, 0.99) - 1))
        style = Options(tick=False, las=2, mgp=(0.25, 0.25, 0), cex_axis=0.75, col_axis=pen["col"])
        frame.axis(4, np.append(-ends, ends), [*map(format_number, self.cook_levels)] * 2, style)

    def _residuals_against_levels(self) -> str:
        factors = {name: as_factor(self.fit.frame.columns[name]) for name in self.fit.frame.levels}
        if not factors:
            message(
                f"hat values (leverages) are all = {format_number(self.hat.mean())}\n"
                " and there are no factor predictors; no plot no. 5"
            )
            frame.new_panel([0, 1], [0, 1])
            return ""
        sizes = [len(levels_of(factor)) for factor in factors.values()]
        cells = np.ravel_multi_index([codes_of(factor) for factor in factors.values()], sizes)
        x, y = cells[self.rows].astype(float), self.standardized
        (name, first), each = next(iter(factors.items())), np.prod(sizes[1:])
        edges = each * np.arange(sizes[0] + 1) - 0.5
        self._start(
            edges,
            self._roomy(y),
            xlab="Factor Level Combinations",
            ylab=self.scaled_label,
            xaxt="n",
        )
        frame.category_axis(1, edges[:-1] + each / 2, levels_of(first), self.options)
        frame.margin_text(f"{name} :", 1, 0.25, PLAIN.font(), Options(adj=-0.05))
        draw.vertical_lines(edges, _GUIDE.replace(lty="F4"))
        draw.horizontal_lines(0, _GUIDE)
        self._scatter(x, y)
        self._name(x, y, y)
        return "Constant Leverage:\nResiduals vs Factor Levels"

    def cook_against_leverage(self) -> None:
        x = np.where(self.hat < 1, self.hat / (1 - self.hat), np.nan)
        top, xlab = 1.025 * frame.finite_range(self.cook)[1], expression('"Leverage  " * h[ii]')
        self._start(np.append(x, 0), [0, top], xlab=xlab, ylab="Cook's distance", xaxt="n")
        self._scatter(x, self.cook)
        hats = pretty_breaks(self.hat.min(), self.hat.max())
        frame.axis(
            1, hats / (1 - hats), [*map(format_number, hats)], frame.frame_options(self.options)
        )
        panel, style = draw.current_panel(), Options(cex=0.75, xpd=True)
        for size in pretty_breaks(*frame.finite_range(abs(self.standardized))):
            # Along this line every standardized residual is of one size.
            slope = size**2 / self.fit.rank
            leaves_at_top = slope * panel.x.end > top
            end = top / slope if leaves_at_top else panel.x.end
            draw.lines([0, end], [0, slope * end], Options(lty=2))
            place = style.replace(
                pos=3 if leaves_at_top else 4, offset=0.1 if leaves_at_top else 0.2
            )
            draw.text(end, slope * end, [format_number(size)], place)
        self._name(x, self.cook, self.cook)

    def in_order(self) -> list[Callable[[], str | None]]:
        """Each draws a panel, and may give a caption in place of the usual one."""
        return [
            self.residuals_against_fitted, self.quantiles, self.scale_and_location,
            self.cooks_distances, self.residuals_against_leverage, self.cook_against_leverage,
        ]  # fmt: skip


def _call_caption(call: Call) -> str:
    text = deparse(Call(call.function, tuple(Argument(None, code) for code in call.operands[:1])))
    return text if len(text) <= _LONGEST_CAPTION else f"{text[:_LONGEST_CAPTION]} ..."


@plot_function("plot.lm")
def plot_lm(
    x: LinearModel,
    which: list[int] | None = None,
    caption: Value = _CAPTIONS,
    panel: Function | None = None,
    sub_caption: Value | None = None,
    *dots: Arg,
    labels_id: Vector | None = None,
    cook_levels: Floats | None = None,
) -> None:
    chosen, options = sorted(set(which or [1, 2, 3, 5])), Options.of(dots, *_SETTINGS)
    if not set(chosen) <= set(range(1, 7)):
        raise ArgumentError("'which' must be in 1:6")
    levels = np.array([0.5, 1]) if cook_levels is None else cook_levels
    panels = _Panels(x, options, panel, labels_id or x.frame.labels, levels)
    if len(alone := np.flatnonzero(panels.hat >= 1)) and set(chosen) & {2, 3, 5}:
        warning(f"not plotting observations with leverage one:\n  {', '.join(map(str, alone + 1))}")
    captions = [*as_labels(caption), *[""] * 6]
    subtitle = Options(sub=sub_caption).defaults(sub=_call_caption(x.call))
    with panels_together(
        len(chosen),
        oma=np.array([0.0, 0, 2.5, 0]),
        mar=np.array([4.1, 4.6, 2.6 + 2 * ("main" in options), 2.1]),
    ):
        is_alone = len(current_device().layout.cells) == 1
        for number in chosen:
            special = panels.in_order()[number - 1]()
            font = frame.page_font(options.number("cex.caption", 1))
            frame.margin_text(captions[number - 1] if special is None else special, 3, 0.25, font)
            if is_alone and current_device().lent is None:
                frame.titles(subtitle)
        if not is_alone and PLAIN.numbers("oma")[2] >= 1:
            font = frame.page_font(options.number("cex.oma.main", 1.25))
            frame.margin_text(subtitle.label("sub"), 3, 0, font, Options(outer=True))
