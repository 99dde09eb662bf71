"""Which cells of a file decide the types of its columns."""

import re

import numpy as np

from rlike.base.files.columns import Body
from rlike.values.vector import Objects

_LEADING_ZERO = re.compile(rb"0(?<![\w.:/+\-\x80-\xff]0)\d")
_SEPARATOR = "\x1f"


def columns_of_codes(body: Body) -> set[int]:
    """Numbers with a leading zero, such as 007, are codes, and have to be kept as text."""
    sep, content = body.dialect.sep, body.text.encode(errors="replace")
    if not _LEADING_ZERO.search(content):
        return set()
    content = content.replace(sep.encode(), _SEPARATOR.encode()) if sep else content
    zeros = np.fromiter((found.start() for found in _LEADING_ZERO.finditer(content)), np.intp)
    marks = np.frombuffer(content, np.uint8)
    if sep:
        field_ends = np.flatnonzero(marks == ord(_SEPARATOR))
    else:
        is_blank = marks <= ord(" ")
        field_ends = np.flatnonzero(~is_blank[:-1] & is_blank[1:])
    line_ends = np.flatnonzero(marks == ord("\n"))
    if len(quotes := np.flatnonzero(marks == ord(body.dialect.quote[:1] or "\0"))):
        after = field_ends + (not sep)
        field_ends = field_ends[np.searchsorted(quotes, after) % 2 == 0]
        line_ends = line_ends[np.searchsorted(quotes, line_ends) % 2 == 0]
    line_starts = np.append(0, line_ends)[np.searchsorted(line_ends, zeros)]
    places = np.searchsorted(field_ends, zeros) - np.searchsorted(field_ends, line_starts)
    return set(np.unique(places[places < body.width]).tolist())


def sampled(cells: Objects, guess_max: float, takes_first: bool) -> Objects:
    """The cells that readr guesses from: the first ones, or evenly spaced ones and the last."""
    if not 1 <= guess_max < len(cells):
        return cells
    count = int(guess_max)
    if takes_first:
        return cells[:count]
    return cells[np.append(np.arange(count - 1) * (len(cells) // count), -1)]
