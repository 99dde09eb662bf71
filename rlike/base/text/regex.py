"""Searching, replacing and splitting by pattern."""

import itertools
import re
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import Annotated, Literal

import numpy as np

from rlike.base.text.paste import character_data, spelled
from rlike.base.text.patterns import compiled, replacer
from rlike.base.text.strings import each_text
from rlike.conditions import ArgumentError, RError, warning
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Promise
from rlike.runtime.parameters import check_same_length
from rlike.runtime.registry import builtin
from rlike.values.make import integers, logicals, object_array, r_list, strings, wrap
from rlike.values.vector import NA, Mask, Value, Vector


def _first_string(argument: Promise, name: str) -> str | None:
    texts = character_data(argument.force())
    if not len(texts):
        raise ArgumentError(f"invalid '{name}' argument")
    if len(texts) > 1:
        warning(f"argument '{name}' has length > 1 and only the first element will be used")
    return texts[0]


Pattern = Annotated[str, lambda argument, name: str(_first_string(argument, name) or "")]
Replacement = Annotated[str | None, _first_string]


def _found(regex: re.Pattern[str], x: Value) -> Mask:
    texts, search = character_data(x).tolist(), regex.search
    return np.array([t is not None and search(t) is not None for t in texts], bool)


@builtin("grepl")
def grepl(
    pattern: Pattern, x: Value, ignore_case: bool = False, perl: bool = False, fixed: bool = False
) -> Vector:
    return logicals(_found(compiled(pattern, ignore_case, perl, fixed), x))


@builtin("grep")
def grep(
    pattern: Pattern,
    x: Value,
    ignore_case: bool = False,
    perl: bool = False,
    value: bool = False,
    fixed: bool = False,
    *,
    invert: bool = False,
) -> Vector:
    texts = strings(character_data(x))
    found = _found(compiled(pattern, ignore_case, perl, fixed), texts)
    positions = np.flatnonzero(found != invert)
    if value:
        return strings(texts.data[positions], x.names_vector.take(positions))
    return integers(positions + 1)


def _matches(regex: re.Pattern[str], text: str) -> list[re.Match[str]]:
    """Unlike Python, R finds no empty match right after another match."""
    matches: list[re.Match[str]] = []
    for match in regex.finditer(text):
        if not matches or match.end() > matches[-1].end():
            matches.append(match)
    return matches


def _replacing_all(
    regex: re.Pattern[str], new: str | Callable[[re.Match[str]], str]
) -> Callable[[str], str]:
    if regex.search("") is None:
        return partial(regex.sub, new)

    def replace(text: str) -> str:
        pieces, start = [], 0
        for match in _matches(regex, text):
            pieces += [
                text[start : match.start()],
                new(match) if callable(new) else match.expand(new),
            ]
            start = match.end()
        return "".join(pieces) + text[start:]

    return replace


@builtin("sub", "gsub")
def substitute(
    pattern: Pattern,
    replacement: Replacement,
    x: Value,
    ignore_case: bool = False,
    perl: bool = False,
    fixed: bool = False,
    *,
    context: Context,
) -> Vector:
    regex = compiled(pattern, ignore_case, perl, fixed)
    texts = x if x.type == "character" else strings(character_data(x))
    if replacement is None:
        return strings(np.where(_found(regex, x), np.array(None), character_data(x)))
    new = replacer(replacement, perl, fixed)
    if context.function.name == "gsub":
        return each_text(texts, _replacing_all(regex, new))
    return each_text(texts, partial(regex.sub, new, count=1))


@builtin("trimws")
def trimws(
    x: Value, which: Literal["both", "left", "right"] = "both", whitespace: str | None = None
) -> Vector:
    if whitespace is None:
        strip = {"both": str.strip, "left": str.lstrip, "right": str.rstrip}[which]
        return each_text(x, lambda text: strip(text, " \t\r\n"))
    ends = {"left": f"^(?:{whitespace})+", "right": f"(?:{whitespace})+$"}
    regex = compiled(ends.get(which, "|".join(ends.values())), perl=True)
    return each_text(x, partial(regex.sub, ""))


@lru_cache(maxsize=256)
def _ignores_what_precedes(regex: re.Pattern[str]) -> bool:
    """Whether it has no anchor, lookaround or empty match, so that one pass splits as R does."""
    return not (regex.search("") or re.search(r"(?<!\[)\^|\\[AbB]|\(\?", regex.pattern))


def _split(text: str, regex: re.Pattern[str]) -> list[str]:
    """Each search starts afresh on what is left, and an empty match cuts off one character."""
    if not regex.pattern:
        return list(text)
    if _ignores_what_precedes(regex):
        *pieces, rest = regex.split(text)[:: regex.groups + 1]
        return [*pieces, rest] if rest else pieces
    pieces = []
    while text and (match := regex.search(text)):
        pieces.append(text[: match.start()] if match.end() else text[0])
        text = text[max(match.end(), 1) :]
    return [*pieces, text] if text else pieces


@builtin("strsplit")
def strsplit(x: Vector, split: list[str], fixed: bool = False, perl: bool = False) -> Vector:
    if x.type != "character":
        raise RError("non-character argument", "Use as.character() first.")
    regexes = itertools.cycle([compiled(s or "", False, perl, fixed) for s in split or [""]])
    pairs = zip(x.data.tolist(), regexes, strict=False)
    pieces = (object_array([None] if t is None else _split(t, regex)) for t, regex in pairs)
    return r_list(map(Vector, itertools.repeat("character"), pieces), x.names_vector)


def _places(spans: Iterable[tuple[float, float]], is_bytes: bool) -> Vector:
    """Where matches start, from 1, with their lengths."""
    starts, ends = np.array(list(spans), float).reshape(-1, 2).T
    lengths = integers(np.where(starts < 0, -1, ends - starts))
    attrs = {"match.length": lengths, "index.type": wrap("chars"), "useBytes": wrap(is_bytes)}
    return integers(np.where(starts < 0, -1, starts + 1)).with_attrs(attrs)


def _spans(kind: str, regex: re.Pattern[str], text: str | None) -> list[tuple[float, float]]:
    if text is None:
        return [(NA, NA)]
    if (first := regex.search(text)) is None:
        return [(-1, -1)]
    if kind == "gregexpr":
        return [match.span() for match in _matches(regex, text)]
    return [first.span(group) for group in range(regex.groups + 1)]


@builtin("regexpr", "gregexpr", "regexec")
def locate(
    pattern: Pattern,
    text: Value,
    ignore_case: bool = False,
    perl: bool = False,
    fixed: bool = False,
    *,
    context: Context,
) -> Vector:
    regex, kind = compiled(pattern, ignore_case, perl, fixed), context.function.name
    spans = [_spans(kind, regex, one) for one in character_data(text)]
    is_bytes = "".join([pattern, *spelled(text)]).isascii()
    if kind == "regexpr":
        return _places((found[0] for found in spans), is_bytes)
    return r_list(_places(found, is_bytes) for found in spans)


def _matched_texts(texts: Iterable[str], places: Vector) -> list[str]:
    spans = zip(texts, places.data - 1, places.attr("match.length").data, strict=False)
    return [text[int(start) : int(start + size)] for text, start, size in spans if start >= 0]


@builtin("regmatches")
def regmatches(x: Value, m: Vector) -> Vector:
    texts = character_data(x)
    check_same_length(x=texts, m=m)
    if not m.is_list:
        return strings(_matched_texts(texts, m), x.names_vector.take(np.flatnonzero(m.data > 0)))
    parts = (_matched_texts(itertools.repeat(t), p) for t, p in zip(texts, m.data, strict=True))
    return r_list(parts, x.names_vector)
