"""R's colours, line types, shapes and text, as plotnine takes them."""

from collections.abc import Callable
from typing import Any

from rlike.conditions import ArgumentError, did_you_mean
from rlike.graphics.drawing.colors import parse_color
from rlike.graphics.drawing.options import as_dashes
from rlike.graphics.drawing.plotmath import as_label, as_labels, for_matplotlib
from rlike.packages.ggplot2.parts import plain_list
from rlike.runtime.lookup import call_r
from rlike.values.language import Language
from rlike.values.vector import Value

POINTS_PER_MILLIMETRE = 72.27 / 25.4
NO_SHAPE = -1

_SHAPES = (
    "square open, circle open, triangle open, plus, cross, diamond open, triangle down open, "
    "square cross, asterisk, diamond plus, circle plus, star, square plus, circle cross, "
    "square triangle, square, circle small, triangle, diamond, circle, bullet, circle filled, "
    "square filled, diamond filled, triangle filled, triangle down filled"
)
_SHAPE_NAMES = _SHAPES.split(", ")
MARKERS = "so^+xDvs*Do*sosso^Do.osD^v"
"""matplotlib's nearest marker to each of R's symbols."""

_FACES = ("plain", "bold", "italic", "bold.italic")


def colour(value: str | float | None) -> str:
    """plotnine applies `alpha` only to a colour with six digits."""
    code = parse_color(value)
    return code[:7] if code[7:] == "FF" else code


def linetype(value: str | float | None) -> Any:
    dashes = as_dashes(int(value) if isinstance(value, str) and value in list("0123456") else value)
    return "solid" if dashes == () else (0, dashes or (0, 1))


def shape(value: str | float | None) -> int:
    """R's number for a symbol: one of 0 to 25, or a character's code."""
    if not isinstance(value, str):
        return NO_SHAPE if value is None else int(value)
    if len(value) > 1 and value not in _SHAPE_NAMES:
        raise ArgumentError(f"Can't find the shape '{value}'.", did_you_mean(value, _SHAPE_NAMES))
    return _SHAPE_NAMES.index(value) if len(value) > 1 else ord(value or " ")


def marker(symbol: int) -> str:
    return "" if symbol == NO_SHAPE else MARKERS[symbol] if symbol < len(MARKERS) else "."


def font(face: str | int) -> dict[str, str]:
    name = face if isinstance(face, str) else _FACES[(int(face) - 1) % 4]
    return {
        "weight": "bold" if "bold" in name else "normal",
        "style": "italic" if "italic" in name else "normal",
    }


def family(name: str | None) -> str:
    return {"serif": "serif", "Times": "serif", "mono": "monospace"}.get(name or "", "sans-serif")


def title(value: Value) -> str:
    return for_matplotlib(as_label(value))


def texts(value: Value) -> list[str]:
    is_code = isinstance(value, Language) or value.type in ("list", "expression")
    return [
        for_matplotlib(text)
        for text in as_labels(value if is_code else call_r("as.character", value))
    ]


def parsed(text: str) -> str:
    """Text in the notation of `expression()`."""
    return title(call_r("parse", text=text)) if text.strip() else ""


_CONVERTERS: dict[str, Callable[[Any], Any]] = {
    "color": colour, "fill": colour, "linetype": linetype, "shape": shape, "family": family,
}  # fmt: skip


def styled(aesthetic: str, value: Value) -> list[Any]:
    """Each element of an aesthetic that is given as it is to be drawn."""
    if aesthetic == "label":
        return texts(value)
    is_coded = value.inherits("factor") and aesthetic in _CONVERTERS and aesthetic != "family"
    is_named = is_coded and aesthetic in ("color", "fill")
    items = plain_list(call_r("as.integer", value) if is_coded and not is_named else value)
    if aesthetic not in _CONVERTERS:
        return items
    converted = {item: _CONVERTERS[aesthetic](item) for item in set(items)}
    return [converted[item] for item in items]
