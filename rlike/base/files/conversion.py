"""Finding the type of a column of text."""

import re
from collections.abc import Collection

import numpy as np
import pandas as pd

from rlike.conditions import RError, warning
from rlike.limits import LARGEST_INTEGER
from rlike.runtime.builtin import Context
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_strings, parse_number
from rlike.values.factor import as_factor
from rlike.values.make import object_array, strings
from rlike.values.vector import NA, Floats, Objects, Vector

NA_STRINGS = strings("NA")

_TRUTH = {"T": 1.0, "TRUE": 1.0, "F": 0.0, "FALSE": 0.0}
_WHOLE = re.compile(r"\s*(?:[-+]?[0-9]+)?")
_EXPECTED = {"logical": "a logical", "integer": "an integer", "double": "a real"}


def cell_number(cell: str, dec: str = ".") -> float | None:
    """The number that a cell spells, NA for a blank one, and None if it spells none."""
    if dec == ".":
        return parse_number(cell)
    return None if "." in cell else parse_number(cell.replace(dec, "."))


def _parsed(cell: str, type: str, dec: str) -> float | None:
    if type == "logical":
        return _TRUTH.get(cell) if cell.strip() else NA
    if type == "double":
        return cell_number(cell, dec)
    number = parse_number(cell) if _WHOLE.fullmatch(cell) else None
    return None if number is None or abs(number) > LARGEST_INTEGER else number


def _parsed_cells(cells: Objects, type: str, dec: str) -> Floats | str:
    """The cells as this type, with a last NA for the code -1; or else the first that is not."""
    numbers = []
    for cell in cells:
        if (number := _parsed(cell, type, dec)) is None:
            return cell
        numbers.append(number)
    return np.array([*numbers, NA])


def with_missing(cells: Objects, na_strings: Collection[str]) -> Objects:
    missing = pd.Series(cells, dtype=object, copy=False).isin(na_strings).to_numpy()
    return np.where(missing, np.array(None), cells) if missing.any() else cells


def guess_type(cells: Objects, dec: str = ".", try_logical: bool = True) -> Vector:
    """Cells as the lowest type that holds them all. A blank is NA, except in text."""
    codes, distinct = pd.factorize(cells)
    is_blank = all(not cell.strip() for cell in distinct)
    for type in ("logical", "integer", "double")[not (try_logical or is_blank) :]:
        if not isinstance(numbers := _parsed_cells(distinct, type, dec), str):
            return Vector(type, numbers[codes])
    return strings(cells)


def force_type(cells: Objects, type: str, dec: str = ".") -> Vector:
    if type == "character":
        return strings(cells)
    codes, distinct = pd.factorize(cells)
    tidy = (cell.strip().upper() if type == "logical" else cell.strip() for cell in distinct)
    numbers = _parsed_cells(object_array(tidy), type, dec)
    if isinstance(numbers, str):
        raise RError(f"scan() expected '{_EXPECTED[type]}', got '{numbers}'")
    return Vector(type, numbers[codes])


@builtin("type.convert", generic=True)
def type_convert(
    x: Vector,
    na_strings: list[str] | None = None,
    as_is: bool = True,
    dec: str = ".",
    *,
    tryLogical: bool = True,
    context: Context,
) -> Vector:
    def converted(part: Vector) -> Vector:
        if part.is_list:
            return Vector("list", object_array(map(converted, part.data)), part.attrs)
        cells = with_missing(as_strings(part), ["NA"] if na_strings is None else na_strings)
        typed = guess_type(cells, dec, tryLogical)
        typed = typed if as_is or typed.type != "character" else as_factor(typed)
        return typed.with_attrs({name: part.attr(name) for name in ("dim", "dimnames", "names")})

    if context.argument("as.is") is None:
        warning("'as.is' should be specified by the caller; using TRUE")
    return converted(x)
