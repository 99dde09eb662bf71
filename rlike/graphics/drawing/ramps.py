"""Colours that lie evenly between others, to the eye."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from rlike.graphics.drawing.colors import channels, hex_codes, parse_color
from rlike.values.vector import Floats

# From linear sRGB to CIE XYZ, relative to daylight white.
_TO_XYZ = np.array(
    [[0.4124564, 0.3575761, 0.1804375],
     [0.2126729, 0.7151522, 0.072175],
     [0.0193339, 0.119192, 0.9503041]]
)  # fmt: skip
_TO_XYZ /= _TO_XYZ.sum(axis=1, keepdims=True)
_KNEE = 6 / 29


def lab_ramp(colours: Sequence[Any], places: Any = None) -> Callable[[Floats], list[str]]:
    """Interpolates in CIE Lab, which is linear in the compressed XYZ used here."""
    rgba = channels(map(parse_color, colours))
    rgb = rgba[:, :3]
    xyz = np.where(rgb > 0.04045, ((rgb + 0.055) / 1.055) ** 2.4, rgb / 12.92) @ _TO_XYZ.T
    stops = np.where(xyz > _KNEE**3, np.cbrt(xyz), xyz / (3 * _KNEE**2) + 4 / 29)
    even = np.linspace(0, 1, len(colours))

    def palette(shares: Floats) -> list[str]:
        if places is not None:
            shares = np.interp(shares, places, np.linspace(0, 1, len(places)))
        mixed = np.column_stack([np.interp(shares, even, column) for column in stops.T])
        xyz = np.where(mixed > _KNEE, mixed**3, (mixed - 4 / 29) * 3 * _KNEE**2)
        linear = np.linalg.solve(_TO_XYZ, xyz.T).T.clip(0, 1)
        rgb = np.where(linear > 0.0031308, 1.055 * linear ** (1 / 2.4) - 0.055, 12.92 * linear)
        is_opaque = (rgba[:, 3] == 1).all()
        return hex_codes(rgb if is_opaque else np.c_[rgb, np.interp(shares, even, rgba[:, 3])])

    return palette
