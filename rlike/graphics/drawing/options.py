"""The graphical parameters that a call is given in `...`."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from rlike.conditions import ArgumentError, UnsupportedError, did_you_mean, warning
from rlike.graphics.devices.device import current_device
from rlike.graphics.devices.marks import Clip, Dashes, Font, Pen
from rlike.graphics.devices.settings import NOT_DRAWN, STARTING_SETTINGS, UNSUPPORTED
from rlike.graphics.drawing.colors import as_colors
from rlike.graphics.drawing.plotmath import as_label
from rlike.runtime.functions import Arg
from rlike.runtime.parameters import spelled_with_dots
from rlike.runtime.session import session
from rlike.values.coerce import as_floats, as_strings, as_type
from rlike.values.make import doubles, object_array, strings, wrap
from rlike.values.subscripts import match_partly
from rlike.values.vector import NULL, Floats, Objects, Value, Vector

PLOT_ARGUMENTS = (
    "type", "xlim", "ylim", "log", "main", "sub", "xlab", "ylab", "axes", "frame.plot", "asp",
    "xaxp", "yaxp", "density", "angle",
)  # fmt: skip
LINE_TYPES: dict[str, Dashes] = {
    "blank": None, "solid": (), "dashed": (4, 4), "dotted": (1, 3), "dotdash": (1, 3, 4, 3),
    "longdash": (7, 3), "twodash": (2, 2, 6, 2),
}  # fmt: skip
_LARGEST_CEX = 80

_warned: set[str] = set()
session.on_reset(_warned.clear)


def warn_not_drawn(name: str) -> None:
    if name not in _warned:
        _warned.add(name)
        warning(f"rlike does not draw the setting '{name}'")


def warn_unknown(name: str, known: Sequence[str]) -> None:
    hint = did_you_mean(spelled_with_dots(name), known)
    warning(f'"{name}" is not a graphical parameter' + (f". {hint}" if hint else ""))


def as_dashes(line_type: str | float | None) -> Dashes:
    if isinstance(line_type, str):
        if line_type in LINE_TYPES:
            return LINE_TYPES[line_type]
        if re.fullmatch(r"([1-9A-Fa-f]{2}){1,4}", line_type):
            return tuple(int(digit, 16) for digit in line_type)
        raise ArgumentError(
            "invalid line type: must be length 2, 4, 6 or 8 which are non-zero",
            f"Use a number, or one of {', '.join(LINE_TYPES)}.",
        )
    if line_type is None or not 1 <= line_type < math.inf:
        return None
    return list(LINE_TYPES.values())[(int(line_type) - 1) % 6 + 1]


def _as_symbol(pch: str | float | None) -> int | str | None:
    if isinstance(pch, str):
        return pch[:1] or None
    if pch is None or not math.isfinite(pch) or 25 < pch < 32:
        return None
    return int(pch) if 0 <= pch <= 25 else chr(abs(int(pch)))


def _as_value(value: Any) -> Value:
    if isinstance(value, tuple | list):
        return strings(value) if value and isinstance(value[0], str) else doubles(value)
    return wrap(value)


def _full_name(written: str, extra: Sequence[str]) -> str | None:
    """None, after a warning, for a setting that will not be drawn."""
    name, arguments = spelled_with_dots(written), [*extra, *PLOT_ARGUMENTS, "lwd", "lty", "pch"]
    if name in NOT_DRAWN and name not in extra:
        warn_not_drawn(name)
        return None
    if name in STARTING_SETTINGS:
        return name
    if (position := match_partly(name, arguments)) >= 0:
        return arguments[position]
    if name in UNSUPPORTED:
        raise UnsupportedError(f"rlike cannot draw this plot with '{written}'")
    warn_unknown(written, [*arguments, *STARTING_SETTINGS])
    return None


# R takes `lwd = "2"` for 2.
_READ_FROM_TEXT = ("lwd", "srt", "las")


class Options:
    """Settings by R's names. One that was not given has the value that `par` gives it.

    From Python code: `Options(col="red", cex_axis=0.8, xlim=(0, 1))`. None is not given.
    """

    def __init__(self, given: Mapping[str, Value] | None = None, **named: Any) -> None:
        added = {spelled_with_dots(name): _as_value(value) for name, value in named.items()}
        self.given = {**(given or {}), **{n: v for n, v in added.items() if v is not NULL}}

    @classmethod
    def of(cls, dots: Iterable[Arg], *extra: str, unnamed: Sequence[str] = ()) -> "Options":
        """Read a call's `...`.

        Args:
            extra: what the function takes besides the usual.
            unnamed: the settings that arguments with no name stand for, in order.
        """
        dots = list(dots)
        named = {_full_name(name, extra): value for name, value in dots if name}
        free = [name for name in unnamed if name not in named]
        values = [value for name, value in dots if not name]
        if len(values) > len(free):
            raise ArgumentError("unused argument", "Name each setting, as in col = 2.")
        given = named | dict(zip(free, values, strict=False))
        return cls({name: value for name, value in given.items() if name and len(value)})

    def __contains__(self, name: str) -> bool:
        return name in self.given

    def __getitem__(self, name: str) -> Value:
        return self.given.get(name) or current_device().settings.get(name, NULL)

    def defaults(self, **named: Any) -> "Options":
        return Options(Options(**named).given | self.given)

    def replace(self, **named: Any) -> "Options":
        return Options(self.given, **named)

    def without(self, *names: str) -> "Options":
        return Options({name: value for name, value in self.given.items() if name not in names})

    def only(self, *names: str) -> "Options":
        return Options({name: value for name, value in self.given.items() if name in names})

    def pick(self, positions: Any, *names: str) -> "Options":
        """With these settings recycled, and taken at some positions: for one group of many."""
        vectors = {name: v for name in names if isinstance(v := self.given.get(name), Vector)}
        at = np.atleast_1d(positions)
        return Options(self.given | {name: v.take(at % len(v)) for name, v in vectors.items()})

    def as_arguments(self) -> list[Arg]:
        return [Arg(name, value) for name, value in self.given.items()]

    def numbers(self, name: str, length: int | None = None) -> Floats:
        value = self[name]
        if name in _READ_FROM_TEXT and value.type == "character":
            value = doubles(as_floats(value))
        is_number = isinstance(value, Vector) and value.type != "character"
        if not is_number or length not in (None, len(value)):
            wanted = f"{length} numbers" if length else "numeric"
            raise ArgumentError(f"invalid '{name}' value", f"It must be {wanted}.")
        return as_floats(value)

    def number(self, name: str, default: float = math.nan) -> float:
        number = math.nan if self[name] is NULL else self.numbers(name).item(0)
        return default if math.isnan(number) else number

    def flag(self, name: str, default: bool = False) -> bool:
        value = self[name]
        if value is NULL or not isinstance(value, Vector):
            return default
        return as_type(value, "logical").data.item(0) == 1

    def text(self, name: str, default: str = "") -> str:
        return default if self[name] is NULL else as_strings(self[name])[0] or ""

    def label(self, name: str) -> str:
        return as_label(self[name])

    def colors(self, name: str = "col") -> Objects:
        return as_colors(self[name])

    def _elements(self, name: str) -> Any:
        value = self[name]
        return as_strings(value) if value.type == "character" else as_floats(value)

    def symbols(self) -> Objects:
        return object_array(map(_as_symbol, self._elements("pch").tolist()))

    def sizes(self) -> Floats:
        """`cex`, which multiplies the device's own."""
        given = self.numbers("cex") if "cex" in self else np.ones(1)
        sizes = np.nan_to_num(given) * current_device().character_height / 0.2
        return sizes.clip(0, _LARGEST_CEX)

    def pens(self, color: str = "col") -> list[Pen]:
        """The colours, widths and line types, recycled against each other."""
        colors, widths = self.colors(color), np.nan_to_num(self.numbers("lwd")).clip(0, 1000)
        dashes = [as_dashes(line_type) for line_type in self._elements("lty").tolist()]
        parts: tuple[list[Any], ...] = (colors.tolist(), widths.tolist(), dashes)
        count = min(math.lcm(*map(len, parts)), 100 * max(map(len, parts)))
        return [Pen._make(part[at % len(part)] for part in parts) for at in range(count)]

    def pen(self, color: str = "col") -> Pen:
        return self.pick(0, color, "lwd", "lty").pens(color)[0]

    def font(self, part: str = "") -> Font:
        """The font of `text`, or of a part: "main", "sub", "lab" or "axis"."""
        suffix = f".{part}" if part else ""
        scale = Options(cex=self[f"cex{suffix}"]) if part else self
        color, face = self.colors(f"col{suffix}")[0], int(self.number(f"font{suffix}", 1))
        return Font(12 * scale.sizes().item(0), color, face, self.text("family"))

    @property
    def clip(self) -> Clip:
        xpd = self.number("xpd")
        return "page" if math.isnan(xpd) else "figure" if xpd else "plot"


PLAIN = Options()


def is_option(name: str | None) -> bool:
    return spelled_with_dots(name or "") in (*STARTING_SETTINGS, *PLOT_ARGUMENTS)
