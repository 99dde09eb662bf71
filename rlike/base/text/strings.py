"""Measuring, cutting and changing strings."""

import bisect
import itertools
import re
from collections.abc import Callable, Iterator
from typing import Any, Literal

import numpy as np

from rlike.base.display.format import shaped_like
from rlike.base.text.paste import character_data, spelled
from rlike.conditions import ArgumentError, RError
from rlike.limits import LARGEST_INTEGER
from rlike.printing.text import checked_width, display_width, pad, widest, wrapped
from rlike.runtime.builtin import Context
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.syntax.literals import escaped, quoted
from rlike.values.make import doubles, integers, logicals, r_list, strings
from rlike.values.naming import make_name, make_unique
from rlike.values.shape import shape_of
from rlike.values.vector import NA, Floats, Value, Vector, check_length

_END = doubles(1_000_000).data
_MEASURES: dict[str, Callable[[str], int]] = {
    "chars": len,
    "bytes": lambda text: len(text.encode()),
    "width": display_width,
}


def each_text(x: Value, change: Callable[[str], str]) -> Vector:
    """Every string changed, in the shape of `x`. NA stays NA."""
    return shaped_like([t if t is None else change(t) for t in character_data(x).tolist()], x)


def _recycled(count: int, *columns: Any) -> Iterator[tuple[Any, ...]]:
    cycles = (c.tolist() if len(c) == count else itertools.cycle(c.tolist()) for c in columns)
    return itertools.islice(zip(*cycles, strict=False), count)


def _longest(*columns: Any) -> int:
    return max(map(len, columns)) if all(map(len, columns)) else 0


@builtin("nchar")
def nchar(x: Vector, type: Literal["chars", "bytes", "width"] = "chars") -> Vector:
    if x.inherits("factor"):
        raise RError("'nchar()' requires a character vector", "Use as.character() first.")
    measure = _MEASURES[type]
    missing = NA if type == "chars" else len("NA")
    sizes = [missing if text is None else measure(text) for text in character_data(x).tolist()]
    return integers(sizes).replacing_attrs(shape_of(x))


@builtin("nzchar")
def nzchar(x: Vector) -> Vector:
    return logicals(character_data(x) != "").replacing_attrs(shape_of(x))


def _substrings(texts: Any, first: Floats, last: Floats, count: int) -> list[str | None]:
    if count and not _longest(first, last):
        raise ArgumentError("invalid substring arguments")
    starts, stops = np.maximum(first - 1, 0), np.clip(last, 0, LARGEST_INTEGER)
    if len(starts) == len(stops) == 1 and count == len(texts) and np.isfinite(starts + stops):
        part = slice(int(starts[0]), int(stops[0]))
        return [text and text[part] for text in texts.tolist()]
    return [
        None if text is None or start != start or stop != stop else text[int(start) : int(stop)]
        for text, start, stop in _recycled(count, texts, starts, stops)
    ]


@builtin("substr")
def substr(x: Value, start: Floats, stop: Floats) -> Vector:
    return shaped_like(_substrings(character_data(x), start, stop, len(x)), x)


@builtin("substring")
def substring(text: Value, first: Floats, last: Floats = _END) -> Vector:
    count = _longest(text, first, last)
    parts = _substrings(character_data(text), first, last, count)
    return shaped_like(parts, text) if count == len(text) else strings(parts)


def _overwritten(text: str | None, start: float, stop: float, new: str | None) -> str | None:
    if text is None or new is None:
        return None
    before = max(int(start) - 1, 0)
    new = new[: max(min(int(stop), len(text)) - before, 0)]
    return text[:before] + new + text[before + len(new) :]


@builtin("substr<-", "substring<-")
def replace_substring(x: Vector, start: Floats, stop: Floats = _END, *, value: Vector) -> Vector:
    if x.type != "character":
        raise RError("replacing substrings in a non-character object")
    rows = _recycled(len(x), x.data, start, stop, character_data(value))
    return shaped_like(list(itertools.starmap(_overwritten, rows)), x)


@builtin("toupper")
def toupper(x: Value) -> Vector:
    # Python would turn this one letter into two.
    return each_text(x, lambda text: "ß".join(map(str.upper, text.split("ß"))))


@builtin("tolower")
def tolower(x: Value) -> Vector:
    return each_text(x, str.lower)


@builtin("casefold")
def casefold(x: Value, upper: bool = False) -> Vector:
    return toupper(x) if upper else tolower(x)


def _with_ranges(letters: str) -> str:
    def spread(ends: re.Match[str]) -> str:
        return "".join(map(chr, range(ord(ends[1]), ord(ends[2]) + 1)))

    return re.sub(r"(.)-(.)", spread, letters)


@builtin("chartr")
def chartr(old: str, new: str, x: Value) -> Vector:
    old, new = _with_ranges(old), _with_ranges(new)
    if len(old) > len(new):
        raise RError("'old' is longer than 'new'")
    table = str.maketrans(old, new[: len(old)])
    return each_text(x, lambda text: text.translate(table))


@builtin("startsWith", "endsWith")
def has_affix(
    x: Vector, prefix: Vector | None = None, suffix: Vector | None = None, *, context: Context
) -> Vector:
    affix = prefix or suffix
    if affix is None or x.type != "character" or affix.type != "character":
        raise RError("non-character object(s)")
    has = str.startswith if context.function.name == "startsWith" else str.endswith
    pairs = _recycled(_longest(x, affix), x.data, affix.data)
    return logicals([NA if text is None or end is None else has(text, end) for text, end in pairs])


@builtin("strrep")
def strrep(x: Value, times: Floats) -> Vector:
    if (times < 0).any():
        raise ArgumentError("invalid 'times' value")
    check_length(sum(map(len, spelled(x))) * np.nansum(times))
    pairs = _recycled(_longest(x, times), character_data(x), times)
    texts = [None if text is None or n != n else text * int(n) for text, n in pairs]
    return shaped_like(texts, x) if len(texts) == len(x) else strings(texts)


def _parsed_integer(text: str | None, base: int) -> float:
    text = (text or "").lstrip()
    if base == 0:
        digits = text.lstrip("+-").lower()
        base = 16 if digits.startswith("0x") else 8 if digits.startswith("0") else 10
    try:
        number = int(text, base)
    except ValueError:
        return NA
    return number if abs(number) <= LARGEST_INTEGER and "_" not in text else NA


@builtin("strtoi")
def strtoi(x: Value, base: int = 0) -> Vector:
    return integers([_parsed_integer(text, base) for text in character_data(x)])


def _trimmed_to(text: str | None, width: float) -> str | None:
    return (
        text and text[: bisect.bisect(list(itertools.accumulate(map(display_width, text))), width)]
    )


@builtin("strtrim")
def strtrim(x: Value, width: Floats) -> Vector:
    pairs = _recycled(len(x), character_data(x), width)
    return shaped_like(list(itertools.starmap(_trimmed_to, pairs)), x)


@builtin("strwrap")
def strwrap(
    x: Value,
    width: float | None = None,
    indent: int = 0,
    exdent: int = 0,
    prefix: str = "",
    simplify: bool = True,
) -> Vector:
    width = (0.9 * settings.width if width is None else width) - display_width(prefix)
    margins = checked_width(indent), checked_width(exdent)
    blocks = [[prefix + line for line in wrapped(text, width, *margins)] for text in spelled(x)]
    return strings(itertools.chain(*blocks)) if simplify else r_list(blocks)


@builtin("encodeString")
def encode_string(
    x: Value,
    width: float = 0,
    quote: str = "",
    na_encode: bool = True,
    justify: Literal["left", "right", "centre", "none"] = "left",
) -> Vector:
    na = None if not na_encode else "NA" if quote else "<NA>"
    texts = [
        na if t is None else quoted(t, quote) if quote else escaped(t) for t in character_data(x)
    ]
    if justify != "none":
        common = widest(filter(None, texts)) if width != width else int(width)
        texts = [
            text if text is None else pad(text, checked_width(common), justify) for text in texts
        ]
    return shaped_like(texts, x)


@builtin("make.names")
def make_names(names: Value, unique: bool = False, allow_: bool = True) -> Vector:
    given = character_data(names)
    valid = np.array(
        [make_name(n if allow_ or not n else n.replace("_", ".")) for n in given], object
    )
    if unique:
        # Names that were valid all along have the first claim to stay as they are.
        order = np.argsort(valid != given, kind="stable")
        valid[order] = make_unique(valid[order])
    return strings(valid)


@builtin("make.unique")
def make_unique_(names: Vector, sep: str = ".") -> Vector:
    if names.type != "character":
        raise ArgumentError("'names' must be a character vector")
    return strings(make_unique(spelled(names), sep))


@builtin("utf8ToInt")
def code_points(x: str) -> Vector:
    return integers(list(map(ord, x)))


@builtin("intToUtf8")
def from_code_points(x: list[int], multiple: bool = False) -> Vector:
    return strings(map(chr, x) if multiple else "".join(map(chr, x)))
