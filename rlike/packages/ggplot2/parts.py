"""What is added to a plot: scales, facets, coordinates, themes, labels and guides."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from rlike.conditions import ArgumentError, UnsupportedError, did_you_mean
from rlike.graphics.drawing.options import warn_not_drawn
from rlike.limits import LARGEST_INTEGER
from rlike.packages.ggplot2.tables import COSMETIC, OTHER_THEMES, PARTS, r_spelling
from rlike.packages.rlang.injection import dynamic_dots
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg, Promise
from rlike.runtime.lookup import call_r
from rlike.runtime.matching import match_names
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats, as_strings
from rlike.values.language import Opaque
from rlike.values.make import classed, doubles, named_list, r_list, strings, wrap
from rlike.values.vector import NULL, Floats, Value, Vector

_CLASSES = {
    "scale": "Scale", "facet": "Facet", "coord": "Coord", "position": "Position",
    "guide": "Guide", "labs": "labels", "layer": "Layer",
}  # fmt: skip
_POINTS_PER_UNIT = {
    "pt": 1, "points": 1, "in": 72, "inch": 72, "inches": 72, "cm": 72 / 2.54, "mm": 72 / 25.4,
    "line": 14.4, "lines": 14.4, "char": 12, "npc": 432,
}  # fmt: skip


@dataclass(eq=False)
class Part(Opaque):
    """A call of a ggplot2 function, with its arguments under their standard names."""

    name: str
    arguments: dict[str, Any] = field(default_factory=dict)
    type = "environment"

    def __post_init__(self) -> None:
        self.attrs = {"class": strings([_CLASSES.get(self.kind, self.kind), "ggproto", "gg"])}

    def __deepcopy__(self, memo: Any) -> "Part":
        return self

    @property
    def kind(self) -> str:
        return self.name.partition("_")[0]

    @property
    def options(self) -> dict[str, Any]:
        """Its arguments, as Python's own values where they have such a form."""
        return {name: plain(value) for name, value in self.arguments.items()}


def is_function(value: Value) -> bool:
    return value.type == "closure" or value.inherits("formula")


def given(dots: Iterable[Promise]) -> list[Arg]:
    """Arguments under their standard names, without those left at `waiver()`."""
    return [
        Arg(name and r_spelling(name), value)
        for name, value in dynamic_dots(dots)
        if name is None or not value.inherits("waiver")
    ]


def matched(args: Sequence[Arg], parameters: str) -> tuple[dict[str, Any], list[Arg]]:
    """The arguments that match these parameters by R's rules, and the rest."""
    names = tuple(dict.fromkeys(parameters.split()))
    positions, leftover, _ = match_names(names, tuple(arg.name for arg in args))
    found = {n: args[at].value for n, at in zip(names, positions, strict=True) if at is not None}
    return found, [args[at] for at in leftover]


def refuse_others(function: str, others: Iterable[Arg], parameters: str) -> None:
    for name, _ in others:
        if name is None:
            raise ArgumentError(f"`{function}()` was given too many unnamed arguments")
        if name not in COSMETIC:
            taken = list(dict.fromkeys(parameters.split()))
            hint = did_you_mean(name, taken) or f"It takes: {', '.join(taken) or 'nothing'}."
            raise UnsupportedError(f"rlike's `{function}()` has no argument '{name}'", hint)
        warn_not_drawn(name)


def draw_seed() -> Value:
    """A seed for jitter, which moves the random stream as far as it does in R."""
    return call_r("sample.int", LARGEST_INTEGER, 1)


@builtin(*PARTS, package="ggplot2")
def describe(*dots: Promise, context: Context) -> Part:
    name = context.function.name
    arguments, others = matched(given(dots), PARTS[name])
    refuse_others(name, others, PARTS[name])
    arguments = {key: value for key, value in arguments.items() if not value.inherits("waiver")}
    if name == "position_jitterdodge" and "seed" not in arguments:
        arguments["seed"] = draw_seed()
    return Part(r_spelling(name), arguments)


def other_theme(*dots: Promise, context: Context) -> Part:
    warn_not_drawn(context.function.name)
    return Part("theme_classic", matched(given(dots), "base_size")[0])


for _package, _names in OTHER_THEMES.items():
    builtin(*(f"theme_{name}" for name in _names.split()), package=_package)(other_theme)


@builtin("guide_axis", package="ggplot2")
def guide_axis(*dots: Promise) -> Part:
    warn_not_drawn("guide_axis")
    return Part("guide_none")


def _named(dots: Iterable[Promise]) -> dict[str, Value]:
    return {name: value for name, value in given(dots) if name}


@builtin("theme", "guides", package="ggplot2")
def settings(*dots: Promise, context: Context) -> Part:
    return Part(context.function.name, _named(dots))


@builtin("labs", package="ggplot2")
def labs(*dots: Promise) -> Part:
    return Part("labs", _named(dots))


@builtin("xlab", "ylab", package="ggplot2")
def axis_label(label: Value, *, context: Context) -> Part:
    return Part("labs", {context.function.name[0]: label})


@builtin("ggtitle", package="ggplot2")
def ggtitle(label: Value, subtitle: Value | None = None) -> Part:
    return Part("labs", {"title": label} | ({} if subtitle is None else {"subtitle": subtitle}))


def limited_scale(aesthetic: str, limits: Vector) -> Part:
    if limits.type == "character" or limits.inherits("factor"):
        return Part(f"scale_{aesthetic}_discrete", {"limits": limits})
    if len(limits) != 2:
        raise ArgumentError(f"The limits of `{aesthetic}` must be two numbers.")
    kind = "date" if limits.inherits("Date") or limits.inherits("POSIXct") else "continuous"
    is_reversed = limits.data[0] > limits.data[1]
    turned = {"transform": wrap("reverse")} if is_reversed else {}
    return Part(f"scale_{aesthetic}_{kind}", {"limits": limits} | turned)


@builtin("xlim", "ylim", package="ggplot2")
def axis_limits(*dots: Arg, context: Context) -> Part:
    return limited_scale(context.function.name[0], call_r("c", *dots))


@builtin("lims", package="ggplot2")
def lims(*dots: Arg) -> Vector:
    return r_list(limited_scale(r_spelling(name or ""), limits) for name, limits in dots)


@builtin("waiver", package="ggplot2")
def waiver() -> Vector:
    return named_list({}, "waiver")


@builtin("rel", package="ggplot2")
def rel(x: Floats) -> Vector:
    return classed(doubles(x), "rel")


def in_points(lengths: Floats, unit: str) -> Floats:
    if unit not in _POINTS_PER_UNIT:
        raise ArgumentError("Invalid unit", f"rlike has {', '.join(_POINTS_PER_UNIT)}.")
    return lengths * _POINTS_PER_UNIT[unit]


@builtin("unit", package="ggplot2")
def unit(x: Floats, units: str) -> Vector:
    return classed(doubles(in_points(x, units)), "unit")


@builtin("expansion", "expand_scale", package="ggplot2")
def expansion(mult: Floats | None = None, add: Floats | None = None) -> Floats:
    sides = [np.resize(0.0 if amounts is None else amounts, 2) for amounts in (mult, add)]
    return np.column_stack(sides).ravel()


def plain_list(value: Value) -> list[Any]:
    """Python's own numbers, booleans or strings, with None for NA."""
    if value.type == "character" or value.inherits("factor"):
        return as_strings(call_r("as.character", value)).tolist()
    kind = bool if value.type == "logical" else _number
    return [kind(number) if number == number else None for number in as_floats(value).tolist()]


def _number(number: float) -> float:
    return int(number) if number.is_integer() and abs(number) <= LARGEST_INTEGER else number


def plain(value: Value) -> Any:
    """An atomic vector as one Python value or a list. Anything else stays as it is."""
    if value is NULL:
        return None
    if not isinstance(value, Vector) or value.is_list:
        return value
    items = plain_list(value)
    return items[0] if len(items) == 1 else items


@builtin("print.ggproto", visible=False)
def print_part(x: Value, *dots: Arg) -> Value:
    hint = "To add it to a plot, end the line before it with `+`."
    call_r("message", f"This part of a ggplot draws nothing alone. {hint}")
    return x
