"""R's plotting symbols as matplotlib paths, whose unit is the radius of R's circle."""

import math
from functools import lru_cache
from typing import Literal

from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D

from rlike.graphics.devices.metrics import FONT_SCALE
from rlike.graphics.drawing.plotmath import for_matplotlib

RADIUS = 2.7  # in points
Paint = Literal["open", "solid", "filled"]


def _polygon(*corners: tuple[float, float]) -> Path:
    return Path([*corners, corners[0]], closed=True)


def _scaled(path: Path, x: float, y: float | None = None) -> Path:
    return path.transformed(Affine2D().scale(x, y))


_join = Path.make_compound_path
_CIRCLE = Path.unit_circle()
_SQUARE = _polygon((-1, -1), (1, -1), (1, 1), (-1, 1))
_DIAMOND = _polygon((-1, 0), (0, -1), (1, 0), (0, 1))
_PLUS = _join(Path([(-1, 0), (1, 0)]), Path([(0, -1), (0, 1)]))
_CROSS = _join(Path([(-1, -1), (1, 1)]), Path([(-1, 1), (1, -1)]))
_UP = _polygon((0, 1.555), (1.347, -0.778), (-1.347, -0.778))  # as large as the circle
_DOWN = _scaled(_UP, 1, -1)
_WIDE_PLUS, _WIDE_DIAMOND = (_scaled(path, math.sqrt(2)) for path in (_PLUS, _DIAMOND))
_SHAPES = (
    _SQUARE, _CIRCLE, _UP, _WIDE_PLUS, _CROSS, _WIDE_DIAMOND, _DOWN, _join(_SQUARE, _CROSS),
    _join(_CROSS, _WIDE_PLUS), _join(_WIDE_DIAMOND, _WIDE_PLUS), _join(_CIRCLE, _PLUS),
    _join(_UP, _DOWN), _join(_SQUARE, _PLUS), _join(_CIRCLE, _CROSS),
    _join(_SQUARE, _polygon((0, 1), (1, -1), (-1, -1))), _SQUARE, _CIRCLE, _UP, _DIAMOND, _CIRCLE,
    _scaled(_CIRCLE, 2 / 3), _CIRCLE, _scaled(_SQUARE, 0.886), _scaled(_DIAMOND, 1.253), _UP, _DOWN,
)  # fmt: skip


@lru_cache(maxsize=256)
def symbol(pch: int | str | None) -> tuple[Path, Paint, bool]:
    """A symbol's shape, how it is painted, and whether its outline is stroked."""
    if isinstance(pch, int):
        paint: Paint = "open" if pch < 15 else "solid" if pch < 21 else "filled"
        return _SHAPES[pch], paint, not 15 <= pch <= 18
    if pch is None or pch.isspace():
        return _CIRCLE, "open", False
    if pch == ".":
        return _scaled(_SQUARE, 0.5 / RADIUS), "solid", False
    font = FontProperties(family="DejaVu Sans", size=12 * FONT_SCALE / RADIUS)
    glyph = TextPath((0, 0), for_matplotlib(pch), prop=font)
    centre = glyph.get_extents().get_points().mean(axis=0)
    return glyph.transformed(Affine2D().translate(*-centre)), "solid", False
