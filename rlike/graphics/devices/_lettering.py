"""Text as outlines. Thousands of labels draw twenty times sooner as one collection of these."""

from functools import cache
from typing import Any

import numpy as np
from matplotlib.font_manager import FontProperties, findfont, get_font
from matplotlib.path import Path
from matplotlib.textpath import TextPath

from rlike.graphics.devices.marks import Mark, Text
from rlike.graphics.devices.metrics import FONT_SCALE, text_height

_FAMILIES = {"serif": "DejaVu Serif", "mono": "DejaVu Sans Mono"}
_MEASURED_AT = 100  # points


def typeface(face: int, family: str) -> dict[str, Any]:
    return {
        "family": _FAMILIES.get(family, "DejaVu Sans"),
        "weight": "bold" if face in (2, 4) else "normal",
        "style": "italic" if face in (3, 4) else "normal",
    }


@cache
def _glyph(character: str, face: int, family: str) -> tuple[Any, Any, float]:
    """A character's corners as complex numbers, their codes, and its advance, at a size of 1."""
    properties = FontProperties(**typeface(face, family))
    font = get_font(findfont(properties))
    font.set_size(_MEASURED_AT, 72)
    advance = font.load_char(ord(character)).linearHoriAdvance / 2**16 / _MEASURED_AT
    if character == " ":
        return np.empty(0, complex), np.empty(0, Path.code_type), advance
    outline = TextPath((0, 0), character, size=1, prop=properties, usetex=False)
    return np.dot(outline.vertices, [1, 1j]), outline.codes, advance


def can_be_outlined(mark: Mark) -> bool:
    """Titles stay editable, and formulas, several lines and other alphabets need real layout."""
    is_plain = isinstance(mark, Text) and type(mark.label) is str and not mark.role
    return is_plain and mark.label.isascii() and mark.label.isprintable()  # type: ignore[attr-defined]


def outline(mark: Text) -> Path:
    """In points from the mark's position."""
    corners, codes, length = [], [], 0.0
    for character in mark.label or " ":
        own_corners, own_codes, advance = _glyph(character, mark.font.face, mark.font.family)
        corners.append(own_corners + length)
        codes.append(own_codes)
        length += advance
    (across, up), size = mark.adjust, mark.font.size * FONT_SCALE
    anchor = complex(across * length * size, up * text_height(mark.label, mark.font) * 72)
    turned = (np.concatenate(corners) * size - anchor) * np.exp(1j * np.radians(mark.angle))
    placed = turned + 72 * complex(*mark.offset)
    return Path(placed.view(float).reshape(-1, 2), np.concatenate(codes))
