"""R's ways to name a colour."""

import math
import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

import numpy as np
import pandas as pd

from rlike.conditions import RError, did_you_mean
from rlike.graphics.devices.marks import Color
from rlike.runtime.session import session
from rlike.values.coerce import as_strings
from rlike.values.make import object_array
from rlike.values.vector import Floats, Objects, Value, Vector

TRANSPARENT = "#FFFFFF00"
DEFAULT_PALETTE = (
    "black", "#DF536B", "#61D04F", "#2297E6", "#28E2E5", "#CD0BBC", "#F5C710", "gray62",
)  # fmt: skip

current_palette = list(DEFAULT_PALETTE)


@session.on_reset
def _reset_palette() -> None:
    current_palette[:] = DEFAULT_PALETTE


@cache
def named_colors() -> dict[str, str]:
    lines = files(__package__).joinpath("color_names.txt").read_text("ascii").splitlines()
    return dict(line.split() for line in lines[1:])


def _numbered(number: float) -> Color:
    if not math.isfinite(number) or int(number) == 0:
        return TRANSPARENT
    if number < 0:
        raise RError(f"numerical color values must be >= 0, found {int(number)}")
    return parse_color(current_palette[(int(number) - 1) % len(current_palette)])


def parse_color(color: str | float | None) -> Color:
    if not isinstance(color, str):
        return TRANSPARENT if color is None else _numbered(color)
    if re.fullmatch(r"\d+(\.\d*)?", color):
        return _numbered(float(color))
    if color.startswith("#"):
        if not re.fullmatch(r"#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})", color):
            raise RError("invalid RGB specification", "A colour looks like #1B9E77.")
        digits = color[1:] if len(color) > 5 else "".join(2 * digit for digit in color[1:])
        return f"#{digits.upper():F<8}"
    if color in ("NA", "transparent"):
        return TRANSPARENT
    if (found := named_colors().get(color.lower().replace(" ", ""))) is None:
        raise RError(f"invalid color name '{color}'", did_you_mean(color, named_colors()))
    return f"{found}FF"


def as_colors(value: Value) -> Objects:
    """The colours of names, palette numbers or a factor's codes."""
    is_number = isinstance(value, Vector) and value.is_number
    given = value.data if isinstance(value, Vector) and is_number else as_strings(value)
    if len(given) < 2:
        return object_array(map(parse_color, given.tolist() or [None]))
    codes, distinct = pd.factorize(np.trunc(given) if is_number else given)
    return object_array([*map(parse_color, distinct.tolist()), TRANSPARENT])[codes]


def channels(colors: Iterable[Color]) -> Floats:
    """Red, green, blue and opacity from 0 to 1, in a row for each colour."""
    packed = bytes.fromhex("".join(colors).replace("#", ""))
    return np.frombuffer(packed, np.uint8).reshape(-1, 4) / 255


def hex_codes(rows: Floats) -> list[str]:
    """The reverse of `channels`, for rows of three or four."""
    return [f"#{row.tobytes().hex().upper()}" for row in (255 * rows + 0.5).astype(np.uint8)]
