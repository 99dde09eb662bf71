"""The size of text, known without loading matplotlib."""

from rlike.graphics.devices.marks import Font
from rlike.graphics.drawing.plotmath import Math

FONT_SCALE = 0.9
"""matplotlib's DejaVu Sans is drawn this much smaller, to take the room of R's Helvetica."""

CAPITAL_HEIGHT = 0.73 * FONT_SCALE
LINE_SPACING = 1.2

# The advance of each printable ASCII character in DejaVu Sans, in hundredths of the font's size.
_ADVANCES = (
    32, 40, 46, 84, 64, 95, 78, 27, 39, 39, 50, 84, 32, 36, 32, 34, 64, 64, 64,
    64, 64, 64, 64, 64, 64, 64, 34, 34, 84, 84, 84, 53, 100, 68, 69, 70, 77, 63,
    58, 77, 75, 29, 29, 66, 56, 86, 75, 79, 60, 79, 69, 63, 61, 73, 68, 99, 69,
    61, 69, 39, 34, 39, 84, 50, 50, 61, 63, 55, 63, 62, 35, 63, 63, 28, 28, 58,
    28, 97, 63, 61, 63, 63, 41, 52, 39, 63, 59, 82, 59, 59, 52, 64, 34, 64, 84,
)  # fmt: skip
_ADVANCE_OF = {chr(code): advance for code, advance in enumerate(_ADVANCES, 32)}
_OTHER_ADVANCE = 65
_BOLD_WIDENING = 1.13


def text_width(label: str, font: Font) -> float:
    """In inches."""
    lines = (label.plain if isinstance(label, Math) else label).split("\n")
    widest = max(sum(_ADVANCE_OF.get(c, _OTHER_ADVANCE) for c in line) for line in lines)
    widening = _BOLD_WIDENING if font.face in (2, 4) else 1
    return widest / 100 * widening * FONT_SCALE * font.size / 72


def text_height(label: str, font: Font) -> float:
    """In inches, from the last baseline."""
    return (CAPITAL_HEIGHT + LINE_SPACING * label.count("\n")) * font.size / 72
