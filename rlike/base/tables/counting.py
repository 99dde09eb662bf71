"""`table`."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
import pandas as pd

from rlike.base.tables.groups import cell_codes, cell_count, crossed_shape, level_counts
from rlike.base.vectors.factors import as_factor
from rlike.conditions import RError
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_strings
from rlike.values.factor import codes_of, make_factor
from rlike.values.make import Names, classed, strings
from rlike.values.vector import NULL, Value, Vector, is_marked_na

UseNA = Literal["no", "ifany", "always"]


def count_cells(factors: Sequence[Vector], titles: Names) -> Vector:
    size = cell_count(level_counts(factors))
    counts = np.bincount(cell_codes(factors) + 1, minlength=size + 1)[1:]
    return classed(Vector("integer", counts.astype(float), crossed_shape(factors, titles)), "table")


def classifier(value: Value, use_na: UseNA = "no", excluded: Sequence[str | None] = ()) -> Vector:
    """A value as a factor whose levels are the table's labels, NA perhaps among them."""
    if not isinstance(value, Vector) or value.is_list:
        raise RError("all arguments must be vectors or factors")
    factor = as_factor(value.with_attrs({"names": None}))
    if use_na == "no" and not excluded:
        return factor
    codes, levels = codes_of(factor), factor.attr("levels").data.tolist()
    missing = np.flatnonzero(codes < 0)
    is_nan = ~is_marked_na(value.data[missing]) if value.type == "double" else missing < 0
    # NA and NaN come last, in the order in which they are met.
    kinds, found = pd.factorize(is_nan)
    codes[missing] = len(levels) + kinds
    levels += ["NaN" if flag else None for flag in found]
    if use_na == "always" and None not in levels:
        levels.append(None)
    is_kept = np.array([use_na != "no" if x is None else x not in excluded for x in levels], bool)
    renumbered = np.where(is_kept, np.cumsum(is_kept) - 1, -1)
    return make_factor(renumbered[codes], strings(levels).data[is_kept])


def _title(argument: Promise, deparse_level: int) -> str:
    is_shown = deparse_level == 2 or (deparse_level == 1 and argument.variable_name)
    return argument.name or (argument.text if is_shown else "")


@builtin("table", export=True)
def table(
    *dots: Promise,
    exclude: Vector = NULL,
    useNA: UseNA = "no",
    dnn: list[str] | None = None,
    deparse_level: int = 1,
    context: Context,
) -> Vector:
    """The count of each combination of values.

    >>> table(answer=["no", "yes", "yes"])
    answer
     no yes
      1   2
    """
    values = [argument.force() for argument in dots]
    titles = [_title(argument, deparse_level) for argument in dots]
    if len(values) == 1 and isinstance(values[0], Vector) and values[0].is_list:
        numbered = [f"{titles[0]}.{at + 1}" for at in range(len(values[0]))]
        titles, values = values[0].names or numbered, values[0].data.tolist()
    if not values:
        raise RError("nothing to tabulate")
    if len(set(map(len, values))) > 1:
        raise RError("all arguments must have the same length")
    excluded = as_strings(exclude).tolist()
    if context.argument("exclude") and not context.argument("useNA") and None not in excluded:
        useNA = "ifany"
    factors = [classifier(value, useNA, excluded) for value in values]
    if context.argument("dnn"):
        return count_cells(factors, dnn and [*dnn, *[None] * len(values)][: len(values)])
    return count_cells(factors, titles)
