"""The scales package's labellers, and its helpers for breaks and colours."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from rlike.conditions import ArgumentError
from rlike.graphics.drawing.colors import as_colors, channels, hex_codes
from rlike.packages.ggplot2.parts import plain
from rlike.runtime.builtin import Builtin, Context
from rlike.runtime.functions import Arg
from rlike.runtime.lookup import call_r
from rlike.runtime.registry import builtin
from rlike.values.make import strings
from rlike.values.vector import Floats, Value, Vector


@dataclass(frozen=True)
class _Style:
    accuracy: float | None = None
    scale: float = 1
    prefix: str = ""
    suffix: str = ""
    big_mark: str = " "
    decimal_mark: str = "."
    is_money: bool = False

    def changed(self, args: tuple[Arg, ...]) -> "_Style":
        changes = {(name or "accuracy").replace(".", "_"): plain(value) for name, value in args}
        if unknown := changes.keys() - (vars(self).keys() - {"is_money"}):
            raise ArgumentError(f"rlike's number labels have no argument '{unknown.pop()}'")
        return replace(self, **changes)

    def _usual_accuracy(self, x: Floats) -> float:
        """Enough to tell neighbouring values apart."""
        x = np.unique(x[np.isfinite(x)])
        if self.is_money:
            return 0.01 if (x % 1).any() and abs(x).max() < 100_000 else 1
        if len(x) < 2 or (gap := np.diff(x).min()) < 1.5e-8:
            return 1
        step = 10 ** (np.floor(np.log10(gap)) - 1)
        return min(1, step * 10 if (np.round(x / step) % 10 == 0).all() else step)

    def _text(self, number: float, decimals: int) -> str | None:
        if not np.isfinite(number):
            return None if np.isnan(number) else "-Inf" if number < 0 else "Inf"
        marks = {ord(","): self.big_mark, ord("."): self.decimal_mark}
        digits = f"{abs(number):,.{decimals}f}".translate(marks)
        return f"{'-' * (number < 0)}{self.prefix}{digits}{self.suffix}"

    def label(self, x: Vector) -> Vector:
        if not x.is_number:
            raise ArgumentError("`x` must be numeric.")
        accuracy = self.accuracy or self._usual_accuracy(x.data * self.scale)
        rounded = np.round(x.data / (accuracy / self.scale)) * accuracy
        decimals = int(np.clip(-np.floor(np.log10(accuracy)), 0, 20))
        return strings([self._text(n, decimals) for n in rounded.tolist()], x.names_vector)


_STYLES = {
    "number": _Style(),
    "comma": _Style(big_mark=","),
    "percent": _Style(scale=100, suffix="%"),
    "dollar": _Style(prefix="$", big_mark=",", is_money=True),
}


@builtin(*_STYLES, package="scales")
def labelled(x: Vector, *dots: Arg, context: Context) -> Vector:
    return _STYLES[context.function.name].changed(dots).label(x)


@builtin(*(f"label_{n}" for n in _STYLES), *(f"{n}_format" for n in _STYLES), package="scales")
def labeller(*dots: Arg, context: Context) -> Builtin:
    name = context.function.name.removeprefix("label_").removesuffix("_format")
    return Builtin(name, _STYLES[name].changed(dots).label)


@builtin("pretty_breaks", "breaks_pretty", package="scales")
def breaks_pretty(n: int = 5) -> Builtin:
    def breaks(x: Vector) -> Any:
        return call_r("pretty", x, n)

    return Builtin("breaks", breaks)


@builtin("squish", package="scales")
def squish(x: Floats, range: Floats | None = None) -> Floats:
    return np.where(np.isfinite(x), x.clip(*((0, 1) if range is None else range)), x)


@builtin("alpha", package="scales")
@builtin("alpha", package="ggplot2")
def alpha(colour: Value, alpha: Floats | None = None) -> list[str]:
    rows = channels(as_colors(colour))
    if alpha is not None:
        rows = np.resize(rows, (max(len(rows), len(alpha)), 4))
        rows[:, 3] = np.where(np.isnan(alpha), rows[:, 3], np.round(255 * alpha.clip(0, 1)) / 255)
    return hex_codes(rows)
