"""Turning one type of vector into another."""

import math
from collections.abc import Callable, Iterable
from contextlib import suppress

import numpy as np
import pandas as pd

from rlike.conditions import RError, warning
from rlike.limits import LARGEST_INTEGER
from rlike.syntax.deparser import label
from rlike.syntax.literals import number_text
from rlike.syntax.nodes import Constant, Node, Verbatim, substitute
from rlike.values.language import Language, spell
from rlike.values.make import object_array, strings
from rlike.values.vector import (
    NA,
    NULL,
    NUMBER_TYPES,
    Floats,
    Objects,
    Value,
    Vector,
    is_marked_na,
)

_RANK = {"NULL": 0, "logical": 1, "integer": 2, "double": 3, "character": 4, "list": 5}
_RANK["expression"] = 6
_TRUTH = dict.fromkeys(("T", "TRUE", "true", "True"), 1.0)
_TRUTH |= dict.fromkeys(("F", "FALSE", "false", "False"), 0.0)


def common_type(types: Iterable[str]) -> str:
    """The lowest type that holds all of these."""
    return max(types, key=_RANK.__getitem__, default="NULL")


_SPELLINGS: dict[str, Callable[[float], str]] = {
    "logical": lambda flag: "TRUE" if flag else "FALSE",
    "integer": lambda number: str(int(number)),
    "double": number_text,
}
# Past this length, spelling each distinct number once repays the search for them.
_WORTH_SPELLING_ONCE = 100


def _number_texts(numbers: Floats, type: str) -> Objects:
    missing = is_marked_na(numbers) if type == "double" else np.isnan(numbers)
    present = np.where(missing, 0, numbers)
    if len(numbers) < _WORTH_SPELLING_ONCE:
        spelled = object_array(map(_SPELLINGS[type], present.tolist()))
    else:
        which, distinct = pd.factorize(present, use_na_sentinel=False)
        spelled = object_array(map(_SPELLINGS[type], distinct.tolist()))[which]
    spelled[missing] = None
    return spelled


def _item_text(item: Value) -> str | None:
    """A list's item as text: code in which integers have no `L`."""
    if isinstance(item, Vector) and not item.is_list and item is not NULL:
        if len(item) == 1 and item.type == "character":
            return item.data[0]
        item = item.bare().with_attrs({"names": item.attr("names")})
    code = spell(item)
    return label(substitute(code, _without_suffix) if isinstance(item, Vector) else code)


def _without_suffix(node: Node) -> Node | None:
    match node:
        case Constant(type, None) if type != "NULL":
            return Constant("logical", None)
        case Constant("integer", int() | float() as number):
            return Verbatim(str(int(number)))
    return None


def _is_read_alike(text: str) -> bool:
    """Python also takes `1_000` and the digits of other scripts for numbers. R does not."""
    return "_" not in text and text.isascii()


def parse_number(text: str | None) -> float | None:
    """The number that a string spells, NA for a blank one, and None if it spells none."""
    if text is None or text.strip() in ("", "NA"):
        return NA
    try:
        if not _is_read_alike(text):
            return None
        return float.fromhex(text) if "x" in text.lower() else float(text)
    except (ValueError, OverflowError):
        return None


def _parsed_numbers(texts: Objects) -> Floats:
    with suppress(TypeError, ValueError):
        if _is_read_alike("".join(texts)):
            return texts.astype(np.float64)
    parsed = list(map(parse_number, texts))
    if None in parsed:
        warning("NAs introduced by coercion")
    return np.array([NA if number is None else number for number in parsed], np.float64)


def _whole_numbers(numbers: Floats) -> Floats:
    too_large = np.abs(numbers) > LARGEST_INTEGER
    if too_large.any():
        warning("NAs introduced by coercion to integer range")
    return np.where(too_large | np.isnan(numbers), NA, np.trunc(numbers) + 0.0)


def _unlisted(vector: Vector, type: str) -> Floats:
    if any(not isinstance(v, Vector) or v.is_list or len(v) != 1 for v in vector.data):
        raise RError(f"'list' object cannot be coerced to type '{type}'")
    return np.array([_convert(item, type)[0] for item in vector.data], np.float64)


def _convert(vector: Vector, type: str) -> Floats | Objects:
    data = vector.data
    if vector.type == type:
        return data
    if vector is NULL:
        return np.empty(0, np.float64 if type in NUMBER_TYPES else object)
    if type in ("list", "expression"):
        return object_array(vector.elements())
    if vector.is_list:
        return (
            object_array(map(_item_text, data)) if type == "character" else _unlisted(vector, type)
        )
    if type == "character":
        return _number_texts(data, vector.type)
    if vector.type == "character":
        if type == "logical":
            return np.array([_TRUTH.get(text, NA) for text in data], np.float64)
        data = _parsed_numbers(data)
    elif _RANK[vector.type] < _RANK[type]:
        return data
    if type == "logical":
        return np.where(np.isnan(data), NA, data != 0)
    return _whole_numbers(data) if type == "integer" else data


def as_type(vector: Vector, type: str) -> Vector:
    """The same vector, attributes and all, stored as another type. A factor gives its codes."""
    return vector if vector.type == type else Vector(type, _convert(vector, type), vector.attrs)


def as_vector(value: Value, type: str) -> Vector:
    """R's `as.numeric`, `as.character` and so on: bare, and with a factor's text for text."""
    if value.type == type and not value.attrs and isinstance(value, Vector):
        return value
    if isinstance(value, Language) and type in ("character", "list"):
        value = value.parts()
    if not isinstance(value, Vector):
        raise RError(f"cannot coerce type '{value.type}' to vector of type '{type}'")
    if type == "character" and value.inherits("factor"):
        codes = np.nan_to_num(value.data).astype(np.intp) - 1
        return strings(value.attr("levels").take(codes).data)
    return as_type(value.bare(), type)


def as_floats(value: Value) -> Floats:
    if isinstance(value, Vector) and value.type in NUMBER_TYPES:
        return value.data
    return as_vector(value, "double").data


def text_or_na(text: str | None) -> str:
    return "NA" if text is None else text


def as_strings(value: Value) -> Objects:
    """Each element as a str, or None for NA."""
    return as_vector(value, "character").data


def as_condition(value: Value) -> bool:
    """The truth of the condition of `if` or `while`."""
    if len(value) != 1:
        raise RError("the condition has length > 1" if len(value) else "argument is of length zero")
    if isinstance(value, Vector) and not value.is_list:
        flag = as_type(value, "logical").data.item(0)
        if not math.isnan(flag):
            return bool(flag)
        if value.type == "logical":
            raise RError("missing value where TRUE/FALSE needed")
    raise RError("argument is not interpretable as logical")
