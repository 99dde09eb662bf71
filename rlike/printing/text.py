"""Measuring and padding text by the columns that it takes on screen."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import repeat
from typing import Literal

from rlike.conditions import LimitError
from rlike.limits import MAX_FIELD_WIDTH

Justify = Literal["left", "right", "centre"]


def checked_width(width: int) -> int:
    """The width that text is about to be padded to, refused if it is absurd."""
    if abs(width) > MAX_FIELD_WIDTH:
        raise LimitError(f"a width of {width} is too large", f"The limit is {MAX_FIELD_WIDTH:,}.")
    return width


def _character_width(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def display_width(text: str) -> int:
    return len(text) if text.isascii() else sum(map(_character_width, text))


def widest(texts: Iterable[str]) -> int:
    return max(map(display_width, texts), default=0)


def pad(text: str, width: int, justify: Justify = "left") -> str:
    spare = width - display_width(text)
    before = spare if justify == "right" else 0 if justify == "left" else spare // 2
    return " " * before + text + " " * (spare - before)


def aligned(texts: Iterable[str], justify: Justify = "left", width: int = 0) -> list[str]:
    """Texts padded to one width."""
    texts = list(texts)
    if justify != "centre" and "".join(texts).isascii():
        fill = str.rjust if justify == "right" else str.ljust
        return [*map(fill, texts, repeat(max([width, *map(len, texts)])))]
    width = max(width, widest(texts))
    return [pad(text, width, justify) for text in texts]


def _paragraph_lines(text: str, width: float, indent: int, exdent: int) -> list[str]:
    lines: list[str] = []
    gap = ""
    for word, spaces in re.findall(r"([^ \t\n]+)([ \t\n]*)", text):
        if lines and display_width(lines[-1] + gap + word) < width:
            lines[-1] += gap + word
        else:
            lines.append(" " * (exdent if lines else indent) + word)
        # Two spaces survive only at the end of a sentence.
        gap = "  " if len(spaces) > 1 and re.search(r"[.?!][)\"']?$", word) else " "
    return lines or [""]


def wrapped(text: str, width: float, indent: int = 0, exdent: int = 0) -> list[str]:
    """R's `strwrap`: lines narrower than `width`, with an empty one between paragraphs."""
    paragraphs = re.split(r"\n[ \t\n]*\n", text.rstrip())
    lines = [line for p in paragraphs for line in (*_paragraph_lines(p, width, indent, exdent), "")]
    return lines[:-1]
