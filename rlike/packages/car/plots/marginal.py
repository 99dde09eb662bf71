"""Cook and Weisberg's marginal model plots (JASA 92, 1997): smooths of the data and of the fit."""

from rlike.conditions import warning
from rlike.graphics.drawing import draw
from rlike.graphics.drawing.legend import draw_legend
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.plotting import plot_function
from rlike.models.fitted_rows import on_fitted_rows
from rlike.models.linear_model import LinearModel
from rlike.packages.car.plots.curves import draw_smooth, smooth_settings
from rlike.packages.car.plots.flags import Flags
from rlike.packages.car.plots.panels import (
    PALETTE,
    car_options,
    chosen_terms,
    linear_predictor,
    linear_predictor_label,
    page,
    point_plot,
    reporting_plot,
    term_values,
)
from rlike.runtime.functions import Arg, Promise
from rlike.values.coerce import as_floats
from rlike.values.vector import Floats, Value, Vector


def _options(dots: tuple[Arg, ...]) -> Options:
    options = car_options(dots, "smooth", "key", "id", "col.line", refused=("sd", "groups"))
    return options.defaults(col_line=[PALETTE[1], PALETTE[7]])


def _panel(fit: LinearModel, x: Floats, label: str, options: Options) -> Vector | None:
    point_plot(x, fit.y, options.defaults(xlab=label, ylab=fit.structure.variable_labels[0]))
    smooth = smooth_settings(options.given.get("smooth"), True)
    for position, y in enumerate([fit.y, fit.fitted]):
        color = options.pick(position, "col.line")["col.line"]
        # A robust smooth would take the rarer outcome of a glm for outliers.
        family = "gaussian" if fit.inherits("glm") else "symmetric"
        draw_smooth(x, y, smooth, Options(col=color, lwd=2, lty=position + 1, family=family))
    if options.flag("key", True):
        key = Options(col=options["col.line"], lty=[1, 2], lwd=2, horiz=True, bty="n", cex=0.8)
        panel = draw.current_panel()
        corner = float(panel.x.at(0)), float(panel.y.at(1))
        draw_legend(corner, ["Data", "Model"], key.replace(yjust=0.15, xpd=True))
    flags = Flags(options.given.get("id"), fit.frame.labels, "y", is_default=False)
    return flags.report(flags.mark(x, fit.y))


@reporting_plot("marginalModelPlot", "mmp")
def marginal_model_plot(
    model: LinearModel, variable: Promise | None = None, *dots: Arg
) -> Vector | None:
    """Compare smooths of the response and of the fitted values, against `variable` or the fit.

    >>> from rlike.datasets import cars
    >>> len(marginalModelPlot(lm("dist ~ speed", data=cars)).axes)
    1
    """
    if variable is None:
        return _panel(model, linear_predictor(model), linear_predictor_label(model), _options(dots))
    x = on_fitted_rows(model, as_floats(variable.force()), "variable")
    return _panel(model, x, variable.text, _options(dots))


@plot_function("marginalModelPlots", "mmps", package="car", export=True)
def marginal_model_plots(
    model: LinearModel, terms: Value | None = None, fitted: bool = True, *dots: Arg
) -> None:
    """A marginal model plot for each numeric term and for the fit.

    >>> from rlike.datasets import mtcars
    >>> len(marginalModelPlots(lm("mpg ~ wt + hp", data=mtcars)).axes)
    3
    """
    structure, chosen, panels = model.structure, chosen_terms(model, terms), {}
    for at in chosen:
        if len(term := structure.terms[at]) == 1 and model.design.is_numeric(term):
            variable = model.frame.variable(term[0])
            is_spline = len(variable) > len(model.y) and not variable.inherits("poly")
            x = term_values(model, at) if is_spline else variable.data[: len(model.y)]
            panels[structure.labels[at]] = x
    if len(panels) < len(chosen):
        warning("Interactions and/or factors skipped")
    panels |= {linear_predictor_label(model): linear_predictor(model)} if fitted else {}
    with page(len(panels), _options(dots), "Marginal Model Plot") as options:
        for label, x in panels.items():
            _panel(model, x, label, options)
