"""`aggregate`: a row of summaries for each group."""

from collections.abc import Sequence

import numpy as np

from rlike.base.arrays.matrices import transpose
from rlike.base.dates.arithmetic import TIME_CLASSES, join_times
from rlike.base.frames.construct import as_frame
from rlike.base.frames.grids import combinations
from rlike.base.language.apply import simplify as simplified
from rlike.base.tables.groups import (
    cell_codes,
    cell_count,
    level_counts,
    members,
    pieces_of,
    results_for,
)
from rlike.base.vectors.factors import as_factor
from rlike.conditions import ArgumentError, RError, note
from rlike.design.formula import Formula, FormulaLike
from rlike.design.frame import NaActionArgument, model_frame
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg, Function, Promise, missing_argument
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import DOT, Symbol, call
from rlike.values.factor import codes_of, is_factor
from rlike.values.frame import make_frame, row_count
from rlike.values.frame_extract import take_rows
from rlike.values.make import r_list
from rlike.values.shape import unshaped
from rlike.values.vector import NULL, Positions, Value, Vector


def _occupied_cells(factors: Sequence[Vector], count: int) -> tuple[Positions, int]:
    """Number the combinations that occur, with the first factor varying fastest."""
    cells, total = np.zeros(count, np.intp), 1
    for factor, extent in zip(factors, level_counts(factors), strict=True):
        codes = codes_of(factor)
        cells, total = np.where((cells | codes) < 0, -1, cells + codes * total), total * extent
        if total > count:
            used, cells = np.unique(np.append(cells, -1), return_inverse=True)
            cells, total = cells[:-1] - 1, len(used) - 1
    is_used = np.bincount(cells + 1, minlength=total + 1)[1:] > 0
    return np.append(np.cumsum(is_used) - 1, -1)[cells], int(is_used.sum())


def _summary_column(results: Vector, simplify: bool) -> Vector:
    column = simplified(results, higher=False) if simplify else results
    if column.dim is not None:
        return transpose(column)
    if column.is_list or is_factor(column):
        return column.with_attrs({"names": None})
    if len(results) and any(all(r.inherits(kind) for r in results.data) for kind in TIME_CLASSES):
        return unshaped(join_times(*(Arg(None, result) for result in results.data)))
    return column.bare()


def _every_value(key: Vector, factor: Vector) -> Vector:
    """One value for each level of a grouping, of the grouping's own type."""
    size = len(factor.attr("levels"))
    if is_factor(key):
        return Vector("integer", np.arange(1.0, size + 1), key.attrs)
    example = np.empty(size + 1, np.intp)
    example[codes_of(factor)] = np.arange(len(key))
    return take_rows(key, example[:-1])


def aggregate_frame(
    frame: Vector,
    by: Vector,
    function: Function,
    dots: Sequence[Promise],
    simplify: bool = True,
    drop: bool = True,
) -> Vector:
    if not by.is_list:
        raise ArgumentError("'by' must be a list", "Wrap the grouping in list().")
    if not row_count(frame):
        raise RError("no rows to aggregate")
    if any(len(key) != row_count(frame) for key in by.data):
        raise ArgumentError("arguments must have same length")
    keys = [key.with_attrs({"names": None}) for key in by.data]
    factors = list(map(as_factor, keys))
    groups = members(*_occupied_cells(factors, row_count(frame)))
    firsts = np.array([group[0] for group in groups], np.intp)
    columns = []
    for column in frame.data:
        pieces = pieces_of(column, groups, take_rows)
        results = r_list(results_for(function, pieces, dots))
        columns.append(_summary_column(results, simplify))
    if drop:
        keys = [take_rows(key, firsts) for key in keys]
    else:
        rows = np.full(cell_count(level_counts(factors)), -1)
        rows[cell_codes(factors)[firsts]] = np.arange(len(firsts))
        keys = combinations(list(map(_every_value, keys, factors)))
        columns = [take_rows(column, rows) for column in columns]
    names = [name or f"Group.{number}" for number, (name, _) in enumerate(by.items(), 1)]
    return make_frame(zip([*names, *frame.names_vector.data], [*keys, *columns], strict=True))


@builtin("aggregate", generic=True, export=True)
def aggregate(
    x: Vector,
    by: Value | None = None,
    FUN: Function | None = None,
    *dots: Promise,
    data: Value | None = None,
    simplify: bool = True,
    drop: bool = True,
    context: Context,
) -> Value:
    """A frame with a function of each variable in each group. `x` may be a formula.

    >>> aggregate("y ~ g", data_frame(y=[1, 2, 6], g=["a", "a", "b"]), "mean")
      g   y
    1 a 1.5
    2 b 6.0
    """
    if FUN is None:
        raise missing_argument("FUN")
    if x.type == "character" and len(x) == 1 and "~" in x.data[0]:
        return context.call_function("aggregate.formula", *context.args)
    if isinstance(by, Formula):
        options = {"simplify": simplify, "drop": drop}
        return context.call_function("aggregate.formula", by, x, FUN, *dots, **options)
    if data is not None:
        note("aggregate() uses 'data' only with a formula.")
    if not isinstance(by, Vector):
        raise missing_argument("by")
    return aggregate_frame(as_frame(x), by, FUN, dots, simplify, drop)


def _dot_as_response(formula: Formula, data: Value | None) -> Formula:
    """On the left, `.` is every column that the right side does not use."""
    used = model_frame(Formula.of(None, formula.right, formula.env), data, na_action="pass").columns
    others = [Symbol(name) for name in (data or NULL).names or () if name not in used]
    return Formula.of(call("cbind", *others), formula.right, formula.env)


@builtin("aggregate.formula")
def aggregate_formula(
    x: FormulaLike,
    data: Value | None = None,
    FUN: Function | None = None,
    *dots: Promise,
    subset: Quoted | None = None,
    na_action: NaActionArgument = "omit",
    simplify: bool = True,
    drop: bool = True,
) -> Vector:
    if FUN is None:
        raise missing_argument("FUN")
    if x.left is None:
        raise ArgumentError("'formula' must have both left and right hand sides")
    formula = _dot_as_response(x, data) if x.left == DOT else x
    frame = model_frame(formula, data, subset=subset, na_action=na_action)
    (name, response), *groupings = frame.columns.items()
    responses = as_frame(response) if response.dim else make_frame({name: response})
    by = r_list([key for _, key in groupings], [name for name, _ in groupings])
    return aggregate_frame(responses, by, FUN, dots, simplify, drop)
