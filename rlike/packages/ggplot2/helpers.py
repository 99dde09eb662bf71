"""ggplot2's functions of data: `fortify`, summaries, cutting into groups, and strip labels."""

from typing import Any

import numpy as np

from rlike.conditions import ArgumentError
from rlike.packages.ggplot2.layers import listed
from rlike.packages.ggplot2.parts import plain
from rlike.packages.rlang.lambdas import as_function
from rlike.runtime.builtin import Builtin
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import evaluate
from rlike.runtime.functions import Arg, Function
from rlike.runtime.lookup import call_r, find_function, packages
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.syntax.parser import parse_expression
from rlike.values.coerce import as_strings
from rlike.values.frame import is_frame, make_frame
from rlike.values.make import named_list, r_list, strings, wrap
from rlike.values.vector import NULL, Floats, Value, Vector

_STRIP_LABELLERS = ("label_value", "label_both", "label_parsed", "labeller")


def run_r(code: str, **variables: Any) -> Any:
    """Evaluate a piece of rlike's own R code, which sees no names of the user's."""
    library = Environment(session.base, packages["ggplot2"])
    return evaluate(
        parse_expression(code), Environment(library, {n: wrap(v) for n, v in variables.items()})
    )


@builtin("fortify", package="ggplot2", generic=True)
def fortify(model: Value, data: Value | None = None) -> Value:
    if is_frame(model) or model is NULL:
        return model
    if model.dim is not None and len(model.dim) == 2 and len(model.dimnames[1]):
        return call_r("as.data.frame", model)
    hint = "Did you pass aes() as the data?" if model.inherits("uneval") else "Use as.data.frame()."
    raise ArgumentError(
        f"`data` must be a data frame, not a {(model.classes or [model.type])[0]}.", hint
    )


@builtin("fortify.lm")
def fortify_lm(model: Value, data: Value | None = None) -> Value:
    code = """{
        if (is.null(data)) data <- model.frame(model)
        data$.hat <- hatvalues(model); data$.sigma <- influence(model)$sigma
        data$.cooksd <- cooks.distance(model); data$.fitted <- predict(model)
        data$.resid <- resid(model); data$.stdresid <- rstandard(model)
        data
    }"""
    return run_r(code, model=model, data=data)


def _interval(x: Floats, reach: float) -> Vector:
    mean = plain(call_r("mean", x)) if len(x) else np.nan
    return make_frame({"y": float(mean), "ymin": mean - reach, "ymax": mean + reach})


@builtin("mean_se", package="ggplot2")
def mean_se(x: Floats, mult: float = 1) -> Vector:
    x = x[~np.isnan(x)]
    return _interval(x, mult * plain(call_r("sd", x)) / np.sqrt(len(x)) if len(x) > 1 else np.nan)


@builtin("mean_sdl", package="ggplot2")
def mean_sdl(x: Floats, mult: float = 2) -> Vector:
    return mean_se(x, mult * np.sqrt((~np.isnan(x)).sum()))


@builtin("mean_cl_normal", package="ggplot2")
def mean_cl_normal(x: Floats, conf_int: float = 0.95) -> Vector:
    count = int((~np.isnan(x)).sum())
    return mean_se(x, plain(call_r("qt", (1 + conf_int) / 2, max(count - 1, 1))))


@builtin("median_hilow", package="ggplot2")
def median_hilow(x: Floats, conf_int: float = 0.95) -> Vector:
    found = np.nanquantile(x, [0.5, (1 - conf_int) / 2, (1 + conf_int) / 2])
    return make_frame(zip(("y", "ymin", "ymax"), found, strict=True))


@builtin("cut_number", package="ggplot2")
def cut_number(x: Floats, n: int, *dots: Arg) -> Value:
    breaks = call_r("quantile", x, np.linspace(0, 1, n + 1), na_rm=True).data
    if len(np.unique(breaks)) < len(breaks):
        raise ArgumentError(f"Insufficient data values to produce {n} bins.")
    return call_r("cut", x, breaks, *dots, include_lowest=True)


@builtin("cut_interval", package="ggplot2")
def cut_interval(x: Floats, n: int | None = None, length: float | None = None, *dots: Arg) -> Value:
    if (n is None) == (length is None):
        raise ArgumentError("Specify exactly one of `n` and `length`.")
    if length is not None:
        return cut_width(x, length, None, 0, "right", *dots)
    return call_r(
        "cut", x, np.linspace(np.nanmin(x), np.nanmax(x), (n or 0) + 1), *dots, include_lowest=True
    )


@builtin("cut_width", package="ggplot2")
def cut_width(
    x: Floats,
    width: float,
    center: float | None = None,
    boundary: float | None = None,
    closed: str = "right",
    *dots: Arg,
) -> Value:
    if boundary is None:
        boundary = width / 2 if center is None else center - width / 2
    start = boundary + np.floor((np.nanmin(x) - boundary) / width) * width
    breaks = call_r("seq", start, np.nanmax(x) + (1 - 1e-8) * width, width)
    return call_r("cut", x, breaks, *dots, include_lowest=True, right=closed == "right")


@builtin("label_value", package="ggplot2")
def label_value(labels: Vector, multi_line: bool = True) -> Vector:
    lines = [call_r("as.character", column) for _, column in labels.items()]
    return r_list(lines if multi_line else [call_r("paste", *lines, sep=", ")])


@builtin("label_both", package="ggplot2")
def label_both(labels: Vector, multi_line: bool = True, sep: str = ": ") -> Vector:
    if not multi_line:
        labels = named_list({", ".join(labels.names or ()): label_value(labels, False).element(0)})
    return r_list(call_r("paste", name, column, sep=sep) for name, column in labels.items())


@builtin("label_parsed", package="ggplot2")
def label_parsed(labels: Vector) -> Vector:
    return r_list(call_r("parse", text=line) for line in label_value(labels).data)


def _relabelled(labeller: Value, name: str, column: Value) -> Value:
    """One variable's labels, from a labeller, a function of text, or a named lookup vector."""
    if labeller.type == "character" and labeller.names is None:
        labeller = find_function(plain(labeller), session.global_env)
    if isinstance(labeller, Builtin) and labeller.name in _STRIP_LABELLERS:
        return listed(labeller(make_frame({name: column})))[0].value
    if isinstance(labeller, Function) or labeller.inherits("formula"):
        return as_function(labeller)(column)
    lookup = {key: plain(text) for key, text in listed(labeller)}
    return strings(lookup.get(level, level) for level in as_strings(column))


@builtin("labeller", package="ggplot2")
def labeller(*dots: Arg) -> Builtin:
    chosen = dict(dots)
    if unknown := chosen.keys() & {".rows", ".cols", ".multi_line"}:
        raise ArgumentError(
            f"rlike's `labeller()` has no argument '{unknown.pop()}'", "Name each variable."
        )

    def label(labels: Vector) -> Vector:
        own = (
            (chosen.get(name, chosen.get(".default")), name, column)
            for name, column in labels.items()
        )
        return r_list(
            column if how is None else _relabelled(how, name, column) for how, name, column in own
        )

    return Builtin("labeller", label)


@builtin("as_labeller", package="ggplot2")
def as_labeller(x: Value) -> Builtin:
    return labeller(Arg(".default", x))
