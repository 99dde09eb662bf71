"""`fractions`: numbers shown as ratios of whole numbers, found by continued fractions."""

import numpy as np

from rlike.conditions import ArgumentError
from rlike.printing.text import aligned
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Promise, known
from rlike.runtime.lookup import class_names
from rlike.runtime.registry import builtin
from rlike.syntax.literals import number_text
from rlike.values.coerce import as_floats
from rlike.values.make import classed, strings
from rlike.values.vector import Floats, Value, Vector


def _ratios(x: Floats, cycles: int, largest: float) -> tuple[Floats, Floats]:
    """Numerators and denominators. A term beyond `largest` ends the expansion."""
    top, bottom = np.floor(x), np.ones(len(x))
    last_top, last_bottom, rest = np.ones(len(x)), np.zeros(len(x)), x - top
    for _ in range(cycles):
        if not len(at := np.flatnonzero(rest > 1 / largest)):
            break
        term, rest[at] = np.divmod(1 / rest[at], 1)
        top[at], last_top[at] = term * top[at] + last_top[at], top[at]
        bottom[at], last_bottom[at] = term * bottom[at] + last_bottom[at], bottom[at]
    return top, bottom


def _plain(x: Value) -> Value:
    return x.with_attrs({"class": None, "fracs": None}) if x.inherits("fractions") else x


@builtin("fractions", package="MASS", export=True)
def fractions(x: Vector, cycles: int = 10, max_denominator: float = 2000) -> Vector:
    """The same numbers, which print as fractions.

    >>> fractions([0.5, 0.75, 2])
    [1] 1/2 3/4   2
    """
    if not x.is_number:
        raise ArgumentError("'x' must be numeric")
    top, bottom = _ratios(as_floats(x), cycles, max_denominator)
    texts = [
        ("NA" if a != a else number_text(a)) + (f"/{number_text(b)}" if b > 1 else "")
        for a, b in zip(top.tolist(), bottom.tolist(), strict=True)
    ]
    shown = Vector("double", x.data, x.attrs).with_attrs({"fracs": strings(texts)})
    return classed(shown, "fractions", *class_names(_plain(x)))


@builtin("as.fractions", package="MASS")
def as_fractions(x: Vector) -> Vector:
    return x if x.inherits("fractions") else fractions(x)


@builtin("as.character.fractions")
def fraction_texts(x: Vector) -> Vector:
    texts = x.attr("fracs") if len(x.attr("fracs")) == len(x) else fractions(x).attr("fracs")
    return texts.replacing_attrs(_plain(x).attrs)


@builtin("print.fractions", visible=False)
def print_fractions(x: Vector, *, context: Context) -> Vector:
    texts = fraction_texts(x)
    cells = strings(aligned(texts.data, "right")).replacing_attrs(texts.attrs)
    context.call_function("print", cells, quote=False)
    return x


def _method(*args: Promise, context: Context) -> Value:
    """The generic's result for the plain numbers, as fractions again."""
    assert context.dispatch is not None
    plain = (arg if arg.is_empty else known(_plain(arg.force()), arg.name) for arg in args)
    result = context.call_function(context.dispatch.generic, *plain)
    return fractions(result) if isinstance(result, Vector) and result.is_number else result


builtin(*(f"{generic}.fractions" for generic in ("Ops", "Math", "Summary", "[", "t")))(_method)
