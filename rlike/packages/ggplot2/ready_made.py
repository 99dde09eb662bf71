"""Functions that make a whole ggplot: `qplot`, ggfortify's `autoplot` and ggpubr's `ggqqplot`."""

from typing import Any

from rlike.conditions import ArgumentError, UnsupportedError
from rlike.graphics.drawing.options import warn_not_drawn
from rlike.packages.ggplot2.helpers import run_r
from rlike.packages.ggplot2.layers import make_layer
from rlike.packages.ggplot2.mappings import aes
from rlike.packages.ggplot2.parts import Part, limited_scale
from rlike.packages.ggplot2.plots import ggplot, remember, with_part
from rlike.packages.ggplot2.tables import AESTHETICS, LAYERS, r_spelling
from rlike.runtime.builtin import Context
from rlike.runtime.evaluator import promise
from rlike.runtime.functions import Arg, Promise
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import call, is_call
from rlike.values.make import named_list, r_list, wrap
from rlike.values.vector import NULL, Value, Vector


@builtin("qplot", "quickplot", package="ggplot2")
def qplot(
    x: Promise | None = None,
    y: Promise | None = None,
    *dots: Promise,
    data: Value = NULL,
    facets: Value | None = None,
    geom: list[str] | None = None,
    xlim: Vector | None = None,
    ylim: Vector | None = None,
    log: str = "",
    main: Value | None = None,
    xlab: Value | None = None,
    ylab: Value | None = None,
    asp: Value | None = None,
    context: Context,
) -> Vector:
    args = [arg.renamed(name) for name, arg in (("x", x), ("y", y)) if arg] + list(dots)
    mapped = [
        a for a in args if r_spelling(a.name or "") in AESTHETICS and not is_call(a.expr, "I")
    ]
    others = [Arg(r_spelling(a.name or ""), a.force()) for a in args if a not in mapped]
    mapping = aes(*mapped)
    if x is None and y is not None:
        mapping = aes(*mapped, promise(call("seq_along", y.expr), y.env, "x"))
    usual = "qq" if "sample" in (mapping.names or ()) else "histogram" if y is None else "point"
    names = [f"geom_{usual if name == 'auto' else name}" for name in geom or ["auto"]]
    if unknown := set(names) - set(LAYERS):
        raise UnsupportedError(f"rlike does not have `{unknown.pop()}()`")
    parts: list[Value] = [make_layer(name, others, context.env) for name in names]
    for axis, limits in ("x", xlim), ("y", ylim):
        if axis in log:
            parts.append(Part(f"scale_{axis}_log10", {"limits": limits} if limits else {}))
        elif limits is not None:
            parts.append(limited_scale(axis, limits))
    if facets is not None:
        parts.append(Part("facet_grid" if len(facets) == 3 else "facet_wrap", {"facets": facets}))
    titles = {"title": main, "x": xlab, "y": ylab}
    parts.append(Part("labs", {name: text for name, text in titles.items() if text is not None}))
    parts.append(Part("theme", {"aspect.ratio": asp or NULL}))
    return remember(with_part(ggplot(data, mapping), r_list(parts)))


@builtin("autoplot", package="ggplot2", generic=True)
def autoplot(object: Value, *dots: Promise) -> Value:
    raise UnsupportedError(
        f"rlike has no autoplot() for the class '{(object.classes or [object.type])[0]}'"
    )


_DARK_GREY = wrap("#444444")
_DIAGNOSTICS = """{
    d <- model.frame(fit)
    if (!is.null(data)) d <- as.data.frame(data)[rownames(d), , drop = FALSE]
    kept <- function(x) x[rownames(d)]
    d$.label <- rownames(d); d$.index <- seq_len(nrow(d))
    d$.fitted <- kept(predict(fit)); d$.resid <- kept(resid(fit))
    d$.stdresid <- kept(rstandard(fit)); d$.hat <- kept(hatvalues(fit))
    d$.cooksd <- kept(cooks.distance(fit)); d$.root <- sqrt(abs(d$.stdresid))
    d$.normal <- qqnorm(d$.stdresid, plot.it = FALSE)$x
    top <- function(by) d[head(order(-abs(by)), count), ]
    panel <- function(mapping, by, title, x, y, ...) ggplot(d, mapping) + list(...) +
        geom_text(aes(label = .label), top(by), size = 3,
                  hjust = "inward", vjust = "inward") +
        labs(title = title, x = x, y = y)
    trend <- function(x, y) {
        known <- is.finite(x + y)
        geom_line(aes(x, y), as.data.frame(lowess(x[known], y[known])), colour = "blue")
    }
    dots <- geom_point(colour = colour, size = size, alpha = alpha, shape = shape)
    zero <- geom_hline(yintercept = 0, linetype = 2, colour = "#888888")
    standard <- "Standardized residuals"
    lapply(which, function(number) switch(number,
        panel(aes(.fitted, .resid), d$.resid, "Residuals vs Fitted", "Fitted values", "Residuals",
              dots, trend(d$.fitted, d$.resid), zero),
        panel(aes(.normal, .stdresid), d$.resid, "Normal Q-Q", "Theoretical Quantiles", standard,
              dots, geom_qq_line(aes(sample = .stdresid), inherit.aes = FALSE, linetype = 2)),
        panel(aes(.fitted, .root), d$.resid, "Scale-Location", "Fitted values",
              expression(sqrt(abs(`Standardized residuals`))), dots, trend(d$.fitted, d$.root)),
        panel(aes(.index, .cooksd), d$.cooksd, "Cook's distance", "Obs. Number", "Cook's distance",
              geom_linerange(aes(ymin = 0, ymax = .cooksd), colour = colour)),
        panel(aes(.hat, .stdresid), d$.cooksd, "Residuals vs Leverage", "Leverage", standard,
              dots, trend(d$.hat, d$.stdresid), zero, expand_limits(x = 0)),
        panel(aes(.hat, .cooksd), d$.cooksd, "Cook's dist vs Leverage", "Leverage",
              "Cook's distance", dots, trend(d$.hat, d$.cooksd), expand_limits(x = 0, y = 0))))
}"""


@builtin("autoplot.lm")
def autoplot_lm(
    object: Value,
    which: list[int] | None = None,
    data: Value = NULL,
    *,
    colour: Value = _DARK_GREY,
    size: Value = NULL,
    alpha: Value = NULL,
    shape: Value = NULL,
    label_n: int = 3,
    nrow: int | None = None,
    ncol: int | None = None,
    label_size: float | None = None,
) -> Vector:
    """ggfortify's version of `plot.lm`. What is added to the result goes to every panel."""
    if not set(which := which or [1, 2, 3, 5]) <= set(range(1, 7)):
        raise ArgumentError("'which' must be in 1:6")
    if label_size:
        warn_not_drawn("label_size")
    style = {"colour": colour, "size": size, "alpha": alpha, "shape": shape, "count": label_n}
    plots = run_r(_DIAGNOSTICS, fit=object, data=data, which=r_list(which), **style)
    layout = {"nrow": nrow, "ncol": ncol or (None if nrow else min(len(which), 2))}
    return named_list({"plots": plots, **layout}, "ggmultiplot", "patchwork", "ggplot", "gg")


_NORMAL_PLOT = """{
    x <- sort(x); p <- ppoints(length(x)); z <- qnorm(p)
    quartiles <- quantile(x, c(0.25, 0.75), names = FALSE)
    slope <- diff(quartiles) / diff(qnorm(c(0.25, 0.75)))
    line <- mean(quartiles) + slope * z
    reach <- qnorm((1 + level) / 2) * slope / dnorm(z) * sqrt(p * (1 - p) / length(x))
    ggplot(data.frame(z, x, line, reach), aes(z, x)) + geom_point(colour = colour) +
        geom_line(aes(y = line), colour = colour) +
        (if (band) geom_ribbon(aes(ymin = line - reach, ymax = line + reach), alpha = 0.2)) +
        labs(title = title, x = xlab, y = ylab) + theme_classic(12)
}"""


@builtin("ggqqplot", package="ggpubr")
def ggqqplot(
    data: Vector,
    x: str | None = None,
    *,
    color: str = "black",
    title: Value = NULL,
    xlab: str = "Theoretical",
    ylab: str = "Sample",
    conf_int: bool = True,
    conf_int_level: float = 0.95,
) -> Value:
    values: Any = data if x is None else data.get(x)
    if not values.is_numeric:
        raise ArgumentError("`ggqqplot()` needs numbers, or a data frame and a column's name.")
    titles = {"title": title, "xlab": xlab, "ylab": ylab}
    return run_r(
        _NORMAL_PLOT, x=values.bare(), colour=color, band=conf_int, level=conf_int_level, **titles
    )
