"""Each term of a model against its predictor."""

import numpy as np

from rlike.conditions import ArgumentError, warning
from rlike.graphics.devices.device import panels_together
from rlike.graphics.drawing import draw, frame
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.plotting import plot_function
from rlike.graphics.models.model_variables import inputs_of
from rlike.models.fitted_rows import on_fitted_rows
from rlike.models.linear_model import LinearModel
from rlike.runtime.functions import Arg, Function
from rlike.runtime.lookup import call_r
from rlike.values.coerce import as_floats
from rlike.values.extract import extract
from rlike.values.factor import as_factor, levels_of
from rlike.values.frame import make_frame
from rlike.values.frame_extract import take_rows
from rlike.values.make import integers, named_list
from rlike.values.vector import Floats, Value, Vector

_TERM_STYLES = (
    "col.term", "lwd.term", "col.se", "lty.se", "lwd.se", "col.res", "col.smth", "lty.smth",
    "span.smth", "xlabs", "ylabs",
)  # fmt: skip


def _carrier(fit: LinearModel, term: str) -> tuple[str, Vector]:
    """What a term is plotted against: `x` for `log(x)`, and the factor for `factor(x)`."""
    place = fit.structure.variable_labels.index(term)
    inputs, column = inputs_of(fit, place), fit.frame.variable(place)
    name, values = next(iter(inputs.items())) if len(inputs) == 1 else (term, column)
    return name, values if column.is_numeric else as_factor(column)


def _draw_term(x: Vector, y: Floats, errors: Floats | None, options: Options) -> None:
    pen = Options(col=options["col.term"], lwd=options["lwd.term"]).defaults(col=2, lwd=1.5)
    error_pen = Options(col=options["col.se"], lty=options["lty.se"], lwd=options["lwd.se"])
    curves = [(y, pen)]
    if errors is not None:
        curves += [(y + k * errors, error_pen.defaults(col="orange", lty=2)) for k in (2, -2)]
    places, first = np.unique(x.data, return_index=True)
    for heights, style in curves:
        if x.is_numeric:
            draw.lines(places, heights[first], style)
        else:
            draw.segments(places - 0.4, heights[first], places + 0.4, heights[first], style)


def _term_table(x: Vector, y: Floats, errors: Floats | None) -> Vector:
    first = np.unique(x.data, return_index=True)[1]
    spread = {} if errors is None else {"se": errors[first]}
    return make_frame(
        {"x": take_rows(x, first).with_attrs({"names": None}), "y": y[first], **spread}
    )


@plot_function("termplot", export=True, prints_if_undrawn=True)
def termplot(
    model: LinearModel,
    *dots: Arg,
    partial_resid: bool = False,
    partial: bool = False,
    rug: bool = False,
    terms: Vector | None = None,
    se: bool = False,
    smooth: Function | None = None,
    plot: bool = True,
) -> Value:
    """Plot each term of a model against its predictor.

    >>> from rlike.datasets import mtcars
    >>> termplot(lm("mpg ~ wt + factor(cyl)", data=mtcars), partial_resid=True, se=True)
    """
    labels = model.structure.labels
    predicted = call_r("predict", model, type="terms", se_fit=True)
    chosen = extract(integers(range(len(labels)), labels), [terms]).data
    if np.isnan(chosen).any():
        raise ArgumentError("'terms' must name terms of the model", f"It has: {', '.join(labels)}.")
    columns = [int(at) for at in chosen if labels[int(at)] in model.structure.variable_labels]
    if len(columns) < len(chosen):
        warning("'model' appears to involve interactions: see the help page")
    fits, errors = (on_fitted_rows(model, predicted.get(part).array) for part in ("fit", "se.fit"))
    carriers = {at: _carrier(model, labels[at]) for at in columns}
    if not plot:
        tables = {
            n: _term_table(x, fits[:, at], errors[:, at] if se else None)
            for at, (n, x) in carriers.items()
        }
        return named_list(tables).with_attrs({"constant": predicted.get("fit").attr("constant")})
    options = Options.of(dots, *_TERM_STYLES)
    partials = fits + as_floats(model.get("residuals"))[:, None]
    shown = [
        fits,
        *([fits + 2.1 * errors, fits - 2.1 * errors] * se),
        *[partials] * (partial_resid or partial),
    ]
    is_free = options["ylim"].type == "character" and options.text("ylim") == "free"
    options = options.without("ylim") if options["ylim"].type == "character" else options
    with panels_together(len(columns)):
        for position, (at, (name, x)) in enumerate(carriers.items()):
            own = options.pick(position, "xlabs", "ylabs", "main")
            own = own.defaults(xlab=own["xlabs"], ylab=own["ylabs"]).defaults(
                xlab=name, ylab=f"Partial for {labels[at]}"
            )
            heights = np.array(shown)[:, :, at if is_free else columns]
            across = x.data if x.is_numeric else [0.5, len(levels_of(x)) + 0.5]
            frame.new_plot(across, heights, own if x.is_numeric else own.replace(xaxt="n"))
            if not x.is_numeric:
                frame.category_axis(1, range(1, len(levels_of(x)) + 1), levels_of(x), own)
            if partial_resid or partial:
                _draw_partial_residuals(x, partials[:, at], smooth, own)
            _draw_term(x, fits[:, at], errors[:, at] if se else None, own)
            if rug:
                call_r("rug", x.data)
    return integers(len(columns))


def _draw_partial_residuals(
    x: Vector, y: Floats, smooth: Function | None, options: Options
) -> None:
    style = options.only("cex", "pch").replace(col=options["col.res"]).defaults(col="gray")
    if smooth is None or not x.is_numeric:
        draw.points(x.data, y, style)
        return
    line = Options(
        col_smooth=options["col.smth"], lty=options["lty.smth"], span=options["span.smth"]
    )
    smooth(
        x.data, y, *style.as_arguments(), *line.defaults(col_smooth="darkred", lty=2).as_arguments()
    )
