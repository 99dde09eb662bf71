"""How names, strings and single numbers are spelled in R."""

import math
import re
import unicodedata
from functools import lru_cache

from rlike.settings import settings
from rlike.syntax.nodes import Constant

KEYWORDS = frozenset({"if", "else", "repeat", "while", "function", "for", "in", "next", "break"})
NAMED_CONSTANTS: dict[str, tuple[str, float | None]] = {
    "TRUE": ("logical", True),
    "FALSE": ("logical", False),
    "NULL": ("NULL", None),
    "NA": ("logical", None),
    "NA_integer_": ("integer", None),
    "NA_real_": ("double", None),
    "NA_character_": ("character", None),
    "NA_complex_": ("complex", None),
    "Inf": ("double", math.inf),
    "NaN": ("double", math.nan),
}
NAME_PATTERN = r"(?:[^\W\d_]|\.(?!\d))[\w.]*"
ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "a": "\a", "b": "\b", "f": "\f", "v": "\v", "\\": "\\"}

_SCIENTIFIC = "%+#.*e"
_NAME = re.compile(NAME_PATTERN)
_ESCAPE_OF = {character: "\\" + letter for letter, character in ESCAPES.items()}
_MISSING_NAMES = {type: name for name, (type, value) in NAMED_CONSTANTS.items() if value is None}


def is_syntactic(name: str) -> bool:
    return bool(_NAME.fullmatch(name)) and name not in KEYWORDS and name not in NAMED_CONSTANTS


@lru_cache(maxsize=1024)
def backticked(name: str) -> str:
    """A name as code spells it: in backticks if it needs them."""
    return name if not name or is_syntactic(name) else quoted(name, "`")


def _escaped_character(character: str) -> str:
    if character in _ESCAPE_OF:
        return _ESCAPE_OF[character]
    if unicodedata.category(character) not in ("Cc", "Cn", "Cs"):
        return character
    return f"\\{ord(character):03o}" if character.isascii() else f"\\u{ord(character):04x}"


def escaped(text: str) -> str:
    if text.isprintable() and "\\" not in text:
        return text
    return "".join(map(_escaped_character, text))


def quoted(text: str, quote: str = '"') -> str:
    return quote + escaped(text).replace(quote, "\\" + quote) + quote


def significant_figures(number: float, digits: int) -> tuple[int, int]:
    """The figures that a finite number needs, up to `digits`, and its exponent once rounded."""
    mantissa, exponent = (_SCIENTIFIC % (digits - 1, number)).split("e")
    return len(mantissa.rstrip("0")) - 2, int(exponent)  # less the sign and the point


def number_text(number: float, digits: int = 15) -> str:
    """One number in the fewest figures that keep `digits`: fixed, unless that is wider."""
    if digits >= 5 and 0.001 <= abs(number) < 99_999 and settings.scipen >= 0:
        return f"{number:.{digits}g}"  # in this range, fixed notation is never the wider
    if not math.isfinite(number):
        return "NaN" if math.isnan(number) else "Inf" if number > 0 else "-Inf"
    figures, exponent = significant_figures(number, digits)
    scientific = f"{number:.{figures - 1}e}"
    fixed = f"{number + 0.0:.{max(figures - exponent - 1, 0)}f}"
    return fixed if len(fixed) <= len(scientific) + settings.scipen else scientific


def constant_text(constant: Constant) -> str:
    match constant.type, constant.value:
        case type, None:
            return _MISSING_NAMES[type]
        case _, str(text):
            return quoted(text)
        case _, complex() as number:
            return f"0+{number_text(number.imag)}i"
        case "logical", flag:
            return "TRUE" if flag else "FALSE"
        case "integer", int() | float() as number:
            return f"{int(number)}L"
        case _, int() | float() as number:
            return number_text(number)
    raise AssertionError(constant)
