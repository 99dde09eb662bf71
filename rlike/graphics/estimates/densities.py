"""Kernel densities, and the rules for their bandwidths."""

import math
from typing import Literal

import numpy as np

from rlike.conditions import ArgumentError, RError, warning
from rlike.graphics.charts.scatter import scatter
from rlike.graphics.drawing import draw
from rlike.graphics.drawing.coordinates import argument_text
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.plotting import plot_function
from rlike.numerics import kernel_density as kde
from rlike.runtime.builtin import Builtin, Context
from rlike.runtime.console import write
from rlike.runtime.functions import Arg
from rlike.runtime.lookup import call_r
from rlike.runtime.parameters import choose
from rlike.runtime.registry import builtin
from rlike.syntax.deparser import deparse, deparse_lines
from rlike.syntax.nodes import Call, Symbol
from rlike.values.coerce import as_floats, as_strings
from rlike.values.components import number_in, text_in
from rlike.values.frame import make_frame
from rlike.values.language import Language, embed
from rlike.values.make import named_list
from rlike.values.vector import Floats, Mask, Value, Vector, check_length


def _enough(x: Floats) -> Floats:
    if len(x) < 2:
        raise RError("need at least 2 points to select a bandwidth automatically")
    return x


@builtin("bw.nrd0")
def bw_nrd0(x: Floats) -> float:
    return kde.silverman_bandwidth(_enough(x))


@builtin("bw.nrd")
def bw_nrd(x: Floats) -> float:
    return kde.scott_bandwidth(_enough(x))


@builtin("bw.SJ")
def bw_sj(x: Floats, *, method: Literal["ste", "dpi"] = "ste") -> float:
    """Sheather and Jones's bandwidth (JRSS B 53, 1991)."""
    n, spread = len(_enough(x)), min(float(x.std(ddof=1)), kde.interquartile_range(x) / 1.349)
    pairs = kde.PairDistances(x) if spread > 0 else None
    if pairs is None or not (third := -pairs.functional(6, 1.23 * spread * n ** (-1 / 9))) > 0:
        raise RError("sample is too sparse to find TD")

    def best_given(pilot: float) -> float:
        return (2 * math.sqrt(math.pi) * n * pairs.functional(4, pilot)) ** -0.2

    if method == "dpi":
        return best_given((2.394 / (n * third)) ** (1 / 7))
    ratio = 1.357 * (pairs.functional(4, 1.24 * spread * n ** (-1 / 7)) / third) ** (1 / 7)

    def excess(h: float) -> float:
        return best_given(ratio * h ** (5 / 7)) - h

    ends = np.array([0.1, 1]) * 1.144 * spread * n**-0.2
    tolerance = 0.1 * ends[0]
    for attempt in range(99):
        if excess(ends[0]) * excess(ends[1]) <= 0:
            break
        ends *= (1 / 1.2, 1) if attempt % 2 else (1, 1.2)
    return number_in(call_r("uniroot", Builtin("f", excess), ends, tol=tolerance), "root")


def _bandwidth(x: Floats, rule: Value | None) -> float:
    if rule is not None and rule.type != "character":
        return as_floats(rule).item(0)
    name = "nrd0" if rule is None else as_strings(rule)[0].lower()
    if name in ("sj", "sj-ste", "sj-dpi"):
        return bw_sj(x, method="dpi" if name == "sj-dpi" else "ste")
    if name not in ("nrd0", "nrd"):
        raise ArgumentError("unknown bandwidth rule", 'rlike has "nrd0", "nrd" and "SJ".')
    return bw_nrd0(x) if name == "nrd0" else bw_nrd(x)


def _weights(given: Floats | None, is_known: Mask) -> Floats:
    if given is None:
        return np.full(int(is_known.sum()), 1 / is_known.sum())
    if len(given) != len(is_known) or not (np.isfinite(given) & (given >= 0)).all():
        raise ArgumentError("'weights' must be as long as 'x', finite and not negative")
    if not math.isclose(given.sum(), 1, rel_tol=1.5e-8):
        warning("sum(weights) != 1  -- will not get true density")
        return given[is_known]
    return given[is_known] / given[is_known].sum()


@builtin("density", generic=True, export=True)
def density(
    x: Vector,
    bw: Value | None = None,
    adjust: float = 1,
    kernel: str = "gaussian",
    weights: Floats | None = None,
    *,
    n: int = 512,
    from_: float | None = None,
    to: float | None = None,
    cut: float = 3,
    na_rm: bool = False,
    context: Context,
) -> Vector:
    """A kernel density estimate, which `plot` and `lines` draw.

    >>> round(density([1, 2, 2, 3, 7]).bw, 4)
    0.4868
    """
    if not x.is_numeric:
        raise ArgumentError("argument 'x' must be numeric")
    if x.is_na().any() and not na_rm:
        raise ArgumentError("'x' contains missing values", "Leave them out with na.rm = TRUE.")
    known, masses = x.data[~x.is_na()], _weights(weights, ~x.is_na())
    values, masses = known[np.isfinite(known)], masses[np.isfinite(known)]
    if not 0 < (bandwidth := adjust * _bandwidth(values, bw)) < math.inf:
        raise ArgumentError("'bw' is not positive.")
    start = values.min() - cut * bandwidth if from_ is None else from_
    end = values.max() + cut * bandwidth if to is None else to
    grid = np.linspace(start, end, check_length(8 * n) // 8)
    shape = kde.KERNELS[choose(kernel, list(kde.KERNELS), "kernel")]
    parts = {
        "x": grid,
        "y": kde.kernel_density(values, masses, shape, bandwidth, grid, 4 * bandwidth),
        "bw": bandwidth,
        "n": len(known),
        "old.coords": False,
        "call": Language(Call(Symbol("density.default"), context.matched_call().args)),
        "data.name": argument_text(context, "x"),
        "has.na": False,
    }
    return named_list(parts, "density")


def _size_and_bandwidth(x: Vector) -> tuple[int, str]:
    return int(number_in(x, "n")), f"{number_in(x, 'bw'):.4g}"


@builtin("print.density", visible=False)
def print_density(x: Vector, digits: int | None = None) -> Vector:
    size, bandwidth = _size_and_bandwidth(x)
    write(f"\nCall:\n\t{''.join(deparse_lines(embed(x.get('call'))))}\n\n")
    write(f"Data: {text_in(x, 'data.name')} ({size} obs.);")
    write(f"\tBandwidth 'bw' = {bandwidth}\n\n")
    call_r(
        "print", call_r("summary", make_frame({"x": x.get("x"), "y": x.get("y")})), digits=digits
    )
    return x


@plot_function("plot.density")
def plot_density(x: Vector, *dots: Arg, zero_line: bool = True) -> None:
    size, bandwidth = _size_and_bandwidth(x)
    options = Options.of(dots).defaults(
        type="l", xlab=f"N = {size}   Bandwidth = {bandwidth}", ylab="Density",
        main=deparse(embed(x.get("call"))).replace("density.default", "density", 1),
    )  # fmt: skip
    scatter(as_floats(x.get("x")), as_floats(x.get("y")), options)
    if zero_line:
        draw.horizontal_lines(0, Options(col="gray", lwd=0.25, lty=1))
