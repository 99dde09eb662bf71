"""stringr's commonest functions. A missing string gives a missing result."""

import re
from collections.abc import Callable
from typing import Any, Literal

import numpy as np
import pandas as pd

from rlike.base.text.patterns import compiled, pieces_between, replacer
from rlike.conditions import RError
from rlike.packages.tibble.building import tibble_of
from rlike.printing.text import display_width
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_strings
from rlike.values.make import classed, logicals, object_array, strings
from rlike.values.vector import NA, Vector, check_length


@builtin("regex", package="stringr")
def regex(pattern: str, ignore_case: bool = False) -> Vector:
    return classed(strings(pattern), "stringr_regex").with_attrs(
        {"ignore_case": logicals(ignore_case)}
    )


@builtin("fixed", package="stringr")
def fixed(pattern: str, ignore_case: bool = False) -> Vector:
    return regex(re.escape(pattern), ignore_case)


def _regex(pattern: Vector) -> re.Pattern[str]:
    if len(pattern) != 1 or pattern.type != "character":
        raise RError(
            "`pattern` must be one string.", "rlike does not take a pattern for each string."
        )
    return compiled(pattern.data[0], bool(pattern.attr("ignore_case").data.any()), perl=True)


def _each(string: Vector, compute: Callable[[str], Any], type: str = "character") -> Vector:
    """Computed once for each distinct string."""
    codes, distinct = pd.factorize(as_strings(string))
    if type in ("character", "list"):
        missing = None if type == "character" else strings([None])
        return Vector(type, object_array([*map(compute, distinct), missing])[codes])
    return Vector(type, np.array([*map(compute, distinct), NA], float)[codes])


@builtin("str_detect", package="stringr")
def str_detect(string: Vector, pattern: Vector, negate: bool = False) -> Vector:
    search = _regex(pattern).search
    return _each(string, lambda text: bool(search(text)) != negate, "logical")


@builtin("str_starts", package="stringr")
def str_starts(string: Vector, pattern: Vector, negate: bool = False) -> Vector:
    return str_detect(
        string, strings(f"^(?:{_regex(pattern).pattern})").replacing_attrs(pattern.attrs), negate
    )


@builtin("str_ends", package="stringr")
def str_ends(string: Vector, pattern: Vector, negate: bool = False) -> Vector:
    return str_detect(
        string, strings(f"(?:{_regex(pattern).pattern})$").replacing_attrs(pattern.attrs), negate
    )


@builtin("str_subset", package="stringr")
def str_subset(string: Vector, pattern: Vector, negate: bool = False) -> Vector:
    return strings(as_strings(string)[str_detect(string, pattern, negate).data == 1])


@builtin("str_count", package="stringr")
def str_count(string: Vector, pattern: Vector) -> Vector:
    find = _regex(pattern).findall
    return _each(string, lambda text: len(find(text)), "integer")


@builtin("str_extract", package="stringr")
def str_extract(string: Vector, pattern: Vector, group: int = 0) -> Vector:
    search = _regex(pattern).search
    return _each(string, lambda text: (found := search(text)) and found[group])


@builtin("str_extract_all", package="stringr")
def str_extract_all(string: Vector, pattern: Vector) -> Vector:
    find = _regex(pattern).finditer
    return _each(string, lambda text: strings(found[0] for found in find(text)), "list")


@builtin("str_split", package="stringr")
def str_split(string: Vector, pattern: Vector) -> Vector:
    splitter = _regex(pattern)

    def split(text: str) -> Vector:
        return strings(pieces_between(splitter, text) if splitter.pattern else list(text))

    return _each(string, split, "list")


def _replaced(string: Vector, pattern: Vector, replacement: str, count: int) -> Vector:
    substitute, new = _regex(pattern).sub, replacer(replacement, perl=False, fixed=False)
    return _each(string, lambda text: substitute(new, text, count))


@builtin("str_replace", package="stringr")
def str_replace(string: Vector, pattern: Vector, replacement: str) -> Vector:
    return _replaced(string, pattern, replacement, count=1)


@builtin("str_replace_all", package="stringr")
def str_replace_all(string: Vector, pattern: Vector, replacement: str | None = None) -> Vector:
    if replacement is not None:
        return _replaced(string, pattern, replacement, count=0)
    if pattern.names is None:
        raise RError("`replacement` is needed, unless `pattern` is a named vector.")
    for old, new in zip(pattern.names, pattern.data, strict=True):
        string = _replaced(string, strings(old), new, count=0)
    return string


@builtin("str_remove", package="stringr")
def str_remove(string: Vector, pattern: Vector) -> Vector:
    return _replaced(string, pattern, "", count=1)


@builtin("str_remove_all", package="stringr")
def str_remove_all(string: Vector, pattern: Vector) -> Vector:
    return _replaced(string, pattern, "", count=0)


@builtin("str_length", package="stringr")
def str_length(string: Vector) -> Vector:
    return _each(string, len, "integer")


@builtin("str_sub", package="stringr")
def str_sub(string: Vector, start: int = 1, end: int = -1) -> Vector:
    part = slice(start - (start > 0), end if end >= 0 else end + 1 or None)
    return _each(string, lambda text: text[part])


@builtin("str_trim", package="stringr")
def str_trim(string: Vector, side: Literal["both", "left", "right"] = "both") -> Vector:
    return _each(string, {"both": str.strip, "left": str.lstrip, "right": str.rstrip}[side])


@builtin("str_pad", package="stringr")
def str_pad(
    string: Vector, width: int, side: Literal["left", "right", "both"] = "left", pad: str = " "
) -> Vector:
    def padded(text: str) -> str:
        spare = check_length(max(width - display_width(text), 0))
        before = {"left": spare, "right": 0, "both": spare // 2}[side]
        return pad * before + text + pad * (spare - before)

    return _each(string, padded)


def _define_change(name: str, change: Callable[[str], str]) -> None:
    @builtin(name, package="stringr")
    def changed(string: Vector) -> Vector:
        return _each(string, change)


_define_change("str_to_lower", str.lower)
_define_change("str_to_upper", str.upper)
_define_change("str_to_title", lambda text: re.sub(r"\w[\w']*", lambda m: m[0].capitalize(), text))
_define_change("str_squish", lambda text: " ".join(text.split()))


def _joined(texts: Any, sep: str) -> str | None:
    return None if None in texts else sep.join(texts)


@builtin("str_c", package="stringr")
def str_c(*dots: Vector, sep: str = "", collapse: str | None = None) -> Vector:
    table = tibble_of((("...", part) for part in dots), repair="minimal")
    texts = [_joined(row, sep) for row in zip(*map(as_strings, table.data), strict=True)]
    return strings(texts if collapse is None else [_joined(texts, collapse)])
