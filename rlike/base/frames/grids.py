"""Frames with a row for each combination, and for each cell of a table."""

import math
from collections.abc import Sequence

import numpy as np
import pandas as pd

from rlike.base.frames.row_names import checked_row_names
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_strings
from rlike.values.extract import select
from rlike.values.factor import make_factor
from rlike.values.frame import make_frame
from rlike.values.make import integers, named_list, r_list, strings
from rlike.values.naming import valid_names
from rlike.values.shape import unshaped
from rlike.values.vector import NULL, Vector, check_length


def factor_in_order(texts: Vector) -> Vector:
    """A factor whose levels are in the order in which they first come."""
    return make_factor(*pd.factorize(texts.data))


def combinations(variables: Sequence[Vector]) -> list[Vector]:
    """Columns that hold every combination, with the first variable varying fastest."""
    total = check_length(math.prod(map(len, variables)) * len(variables)) // (len(variables) or 1)
    columns, run = [], 1
    for variable in variables:
        plain = unshaped(variable)
        cycle = np.repeat(np.arange(len(variable)), run if total else 0)
        columns.append(select(plain, np.tile(cycle, total // (len(cycle) or 1))))
        run *= len(variable)
    return columns


def grid(
    variables: Sequence[tuple[str | None, Vector]], as_factors: bool
) -> list[tuple[str, Vector]]:
    values = [
        factor_in_order(v) if as_factors and v.type == "character" else v for _, v in variables
    ]
    names = [name or f"Var{number}" for number, (name, _) in enumerate(variables, 1)]
    return list(zip(names, combinations(values), strict=True))


@builtin("expand.grid", export=True)
def expand_grid(
    *dots: Arg, KEEP_OUT_ATTRS: bool = True, stringsAsFactors: bool = True, context: Context
) -> Vector:
    """A frame with a row for each combination of the values.

    >>> expand_grid(dose=[1, 2], sex=["F"])
      dose sex
    1    1   F
    2    2   F
    """
    variables = dots[0].value.items() if len(dots) == 1 and dots[0].value.is_list else dots
    columns = grid(variables, stringsAsFactors)
    if not (KEEP_OUT_ATTRS and columns):
        return make_frame(columns)
    names, labels = [name for name, _ in columns], []
    for name, (_, values) in zip(names, variables, strict=True):
        shown = context.call_function("format", values) if values.is_numeric else values
        labels.append([f"{name}={text}" for text in as_strings(shown)])
    is_named = any(name for name, _ in variables)
    dim = integers(
        [len(v) for _, v in variables], [n or "" for n, _ in variables] if is_named else None
    )
    shape = named_list({"dim": dim, "dimnames": r_list(labels, names)})
    return make_frame(columns).with_attrs({"out.attrs": shape})


def letter_labels(count: int) -> Vector:
    """The labels that a table's unlabelled dimension gets: A to Z, then A1."""
    return strings([f"{chr(ord('A') + at % 26)}{at // 26 or ''}" for at in range(count)])


def filled_dimnames(array: Vector) -> list[Vector]:
    pairs = zip(array.dimnames, array.dim or (), strict=True)
    return [letter_labels(extent) if labels is NULL else labels for labels, extent in pairs]


@builtin("as.data.frame.table")
def table_as_frame(
    x: Vector,
    row_names: Vector = NULL,
    *,
    responseName: str = "Freq",
    stringsAsFactors: bool = True,
) -> Vector:
    titles = x.attr("dimnames").names or [""] * len(x.dimnames)
    names, columns = zip(
        *grid(list(zip(titles, filled_dimnames(x), strict=True)), stringsAsFactors), strict=True
    )
    rows = NULL if row_names is NULL else checked_row_names(row_names, len(x))
    named = zip(valid_names(names), columns, strict=True)
    return make_frame([*named, (responseName, x.bare())], rows)
