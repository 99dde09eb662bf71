"""`xtabs`."""

import numpy as np

from rlike.base.frames.construct import as_frame
from rlike.base.tables.counting import classifier, count_cells
from rlike.base.tables.groups import cell_codes
from rlike.conditions import ArgumentError
from rlike.design.formula import FormulaLike
from rlike.design.frame import NaActionArgument, model_frame
from rlike.runtime.builtin import Context
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_strings, common_type
from rlike.values.language import Language
from rlike.values.make import classed, shape_attrs
from rlike.values.vector import NULL, Value, Vector


def _totals(response: Vector, factors: list[Vector], counts: Vector, na_rm: bool) -> Vector:
    """The response's sum in each cell. A matrix's columns make one more dimension."""
    if not response.is_number or response.inherits("factor"):
        raise ArgumentError("the left side of the formula must be numeric")
    cells, size = cell_codes(factors) + 1, len(counts) + 1
    numbers = np.where(response.is_na(), 0, response.data) if na_rm else response.data
    columns = numbers.reshape(response.dim[1] if response.dim else 1, -1)
    sums = np.concatenate([np.bincount(cells, column, size)[1:] for column in columns])
    shape = counts.attrs
    if response.dim:
        titles = [*counts.attr("dimnames").names_vector.data, ""]
        dimnames = [*counts.dimnames, response.dimnames[1]]
        shape = shape_attrs([*(counts.dim or ()), len(columns)], dimnames, titles)
    return Vector(common_type([response.type, "integer"]), sums, shape)


@builtin("xtabs", export=True)
def xtabs(
    formula: FormulaLike,
    data: Value | None = None,
    subset: Quoted | None = None,
    na_action: NaActionArgument = None,
    na_rm: bool = False,
    addNA: bool = False,
    exclude: Vector = NULL,
    drop_unused_levels: bool = False,
    *,
    context: Context,
) -> Vector:
    """A table of counts, or of the sums of the formula's left side.

    >>> xtabs("n ~ g", data_frame(n=[1, 2, 6], g=["a", "a", "b"]))
    g
    a b
    3 6
    """
    data = as_frame(data) if data is not None and data.inherits("table") else data
    frame = model_frame(
        formula,
        data,
        subset=subset,
        na_action=na_action or "pass",
        drop_unused_levels=drop_unused_levels,
    )
    groupings = dict(list(frame.columns.items())[formula.left is not None :])
    excluded = as_strings(exclude).tolist()
    factors = [classifier(g, "ifany" if addNA else "no", excluded) for g in groupings.values()]
    table = count_cells(factors, list(groupings))
    if formula.left is not None:
        table = _totals(frame.response, factors, table, na_rm)
    return classed(table, "xtabs", "table").with_attrs({"call": Language(context.matched_call())})
