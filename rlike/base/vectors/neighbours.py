"""Each element beside the next: differences, runs, and noise on the scale of the gaps."""

import numpy as np

from rlike.base.vectors.sequences import rep
from rlike.conditions import ArgumentError, RError
from rlike.numerics.rounding import round_decimals
from rlike.runtime.builtin import Context
from rlike.runtime.console import write, write_lines
from rlike.runtime.registry import builtin
from rlike.values.arithmetic import arithmetic, compare
from rlike.values.coerce import as_floats
from rlike.values.extract import select, select_cells
from rlike.values.factor import is_factor
from rlike.values.frame import is_frame, row_count
from rlike.values.make import doubles, integers, named_list, strings
from rlike.values.vector import NULL, Value, Vector


def _rows(x: Vector, rows: slice) -> Vector:
    if x.dim is not None and len(x.dim) <= 2:
        part = select_cells(x, [np.arange(row_count(x))[rows], None][: len(x.dim)])
        return part.with_attrs({"class": x.attr("class")}) if x.inherits("table") else part
    return x.take(rows).with_attrs({"names": x.names_vector.take(rows)})


@builtin("diff", generic=True)
def diff(x: Vector, lag: int = 1, differences: int = 1) -> Vector:
    if lag < 1 or differences < 1:
        raise ArgumentError("'lag' and 'differences' must be integers >= 1")
    if is_frame(x):
        raise RError("non-numeric argument to binary operator", "Give one column, or a matrix.")
    if is_factor(x):
        raise RError("a factor has no differences", "For those of its codes, give as.integer(x).")
    if lag * differences >= row_count(x):
        return x.take(slice(0))
    for _ in range(differences):
        x = arithmetic("-", _rows(x, slice(lag, None)), _rows(x, slice(-lag)))
    return x


@builtin("rle")
def rle(x: Vector) -> Vector:
    if x.is_list or set(x.attrs) - {"names"}:
        raise ArgumentError("'x' must be a vector of an atomic type")
    changes = compare("!=", x.take(slice(1, None)), x.take(slice(-1))).data != 0
    ends = np.flatnonzero(np.append(changes, True)[: len(x)])
    names = x.names and strings([*x.names_vector.data[ends[:-1] + 1], ""])
    lengths = integers(np.diff(ends, prepend=-1), names or None)
    return named_list({"lengths": lengths, "values": select(x, ends)}, "rle")


@builtin("inverse.rle")
def inverse_rle(x: Vector) -> Vector:
    values = x.get("values")
    if not isinstance(values, Vector) or values is NULL:
        raise ArgumentError("invalid 'rle' structure")
    return rep(values, as_floats(x.get("lengths")))


@builtin("print.rle", visible=False)
def print_rle(x: Vector, *, context: Context) -> Value:
    write_lines(["Run Length Encoding"])
    for name in ("lengths", "values"):
        write(f"  {name:7}:")
        context.call_function("str", x.get(name), digits_d=7)
    return x


@builtin("jitter")
def jitter(
    x: Vector, factor: float = 1, amount: float | None = None, *, context: Context
) -> Vector:
    if not len(x):
        return x
    if not x.is_numeric:
        raise ArgumentError("'x' must be numeric")
    finite = x.data[np.isfinite(x.data)]
    extent = np.ptp(finite) or abs(finite[0]) or 1
    if amount is None:
        distinct = np.unique(round_decimals(finite, 3 - np.floor(np.log10(extent))))
        gap = np.diff(distinct).min() if len(distinct) > 1 else (distinct[0] or extent) / 10
        amount = factor / 5 * abs(gap)
    elif amount == 0:
        amount = factor * (extent / 50)
    return arithmetic("+", x, context.call_function("runif", len(x), -amount, doubles(amount)))
