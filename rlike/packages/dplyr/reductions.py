"""Arithmetic on columns and their summaries, computed for all groups at once.

`(x - mean(x)) / sd(x)` over 100,000 groups then costs a few passes over the rows. Anything else is
evaluated group by group.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from rlike.limits import LARGEST_INTEGER
from rlike.packages.dplyr.across import chosen_columns
from rlike.packages.rlang.mask import DataMask
from rlike.packages.tibble.building import tibble_of
from rlike.packages.vctrs.keys import Partition
from rlike.packages.vctrs.sizes import slice_rows
from rlike.runtime.builtin import Builtin
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import promise
from rlike.runtime.functions import Function, Promise
from rlike.runtime.lookup import function_named
from rlike.syntax.nodes import Argument, Call, Constant, Lambda, Node, Symbol, is_call, substitute
from rlike.values.arithmetic import ARITHMETIC, COMPARISONS
from rlike.values.make import integers
from rlike.values.vector import NA, Floats, Scalar, Vector


def _sum(x: Floats, groups: Partition) -> Floats:
    return np.add.reduceat(x[groups.order].astype(np.longdouble), groups.bounds[:-1]).astype(float)


def _mean(x: Floats, groups: Partition) -> Floats:
    return _sum(x, groups) / groups.sizes


def _var(x: Floats, groups: Partition) -> Floats:
    squares = _sum((x - _mean(x, groups)[groups.codes]) ** 2, groups)
    return np.where(groups.sizes > 1, squares / (groups.sizes - 1), NA)


def _median(x: Floats, groups: Partition) -> Floats:
    by_value = np.argsort(x)
    in_order = x[by_value[Partition(groups.codes[by_value], groups.count).order]]
    starts, sizes = groups.bounds[:-1], groups.sizes
    return (in_order[starts + (sizes - 1) // 2] + in_order[starts + sizes // 2]) / 2


_REDUCERS: dict[str, Callable[[Floats, Partition], Floats]] = {
    "sum": _sum,
    "mean": _mean,
    "median": _median,
    "var": _var,
    "sd": lambda x, groups: np.sqrt(_var(x, groups)),
    "min": lambda x, groups: np.minimum.reduceat(x[groups.order], groups.bounds[:-1]),
    "max": lambda x, groups: np.maximum.reduceat(x[groups.order], groups.bounds[:-1]),
}


_ELEMENTWISE = frozenset(
    {*ARITHMETIC, *COMPARISONS, "&", "|", "!", "sqrt", "log", "exp", "abs", "is.na"}
)


class _NotPlainError(Exception):
    """Missing values, empty groups, classes and the like are left to the functions themselves."""


class Computed(NamedTuple):
    values: Vector
    unit: Literal["constant", "group", "row"]
    """What there is one value for."""

    def by_row(self, groups: Partition) -> Vector:
        return slice_rows(self.values, groups.codes) if self.unit == "group" else self.values


def _reduced(function: str, column: Vector, groups: Partition, na_rm: bool) -> Vector:
    x = column.data
    if na_rm and (missing := np.isnan(x)).any():
        x, groups = x[~missing], Partition(groups.codes[~missing], groups.count)
    if not groups.sizes.all() or not np.isfinite(x).all():
        raise _NotPlainError
    values = _REDUCERS[function](x, groups)
    is_halved = function == "median" and (groups.sizes % 2 == 0).any()
    if column.type == "double" or function in ("mean", "var", "sd") or is_halved:
        return Vector("double", values)
    if function == "median" or np.abs(values).max() > LARGEST_INTEGER:
        raise _NotPlainError
    return integers(values)


def _applied(function: Node, column: str) -> Node:
    """The code for a function of a column, where the function is written out or named."""
    parameters: tuple[str | None, ...]
    match function:
        case Symbol():
            return Call(function, (Argument(None, Symbol(column)),))
        case Call(Symbol("~"), [(_, body)]):
            parameters = (".x", ".")
        case Lambda([(name, _)], body):
            parameters = (name,)
        case _:
            raise _NotPlainError
    swaps: dict[Node, Node] = {Symbol(name or ""): Symbol(column) for name in parameters}
    return substitute(body, swaps.get)


@dataclass
class _Computer:
    mask: DataMask
    groups: Partition
    env: Environment

    def column(self, name: str) -> Computed:
        column = self.mask.columns.get(name)
        if column is None or column.attrs or not column.is_number or name in self.mask.summarised:
            raise _NotPlainError
        return Computed(column, "row")

    def summary(self, name: str, operand: Node, na_rm: bool) -> Computed:
        column, unit = self.compute(operand)
        if unit != "row":
            raise _NotPlainError
        return Computed(_reduced(name, column, self.groups, na_rm), "group")

    def elementwise(self, function: Function, operands: list[Node]) -> Computed:
        parts = [self.compute(operand) for operand in operands]
        has_rows = any(part.unit == "row" for part in parts)
        values = function(*(p.by_row(self.groups) if has_rows else p.values for p in parts))
        assert isinstance(values, Vector)
        is_constant = all(part.unit == "constant" for part in parts)
        return Computed(values, "row" if has_rows else "constant" if is_constant else "group")

    def across(self, cols: Node, functions: Node) -> Computed:
        """A frame with a column for each function of each column."""
        if not isinstance(function_named("across", self.env), Builtin):
            raise _NotPlainError
        labelled = {"": functions}
        if is_call(functions, "list") and all(arg.name for arg in functions.args):
            labelled = {f"_{name}": function for name, function in functions.args}
        results = [
            (new + suffix, self.compute(_applied(function, old)))
            for new, old in chosen_columns(self.mask, [promise(cols, self.env)]).items()
            for suffix, function in labelled.items()
        ]
        units = {result.unit for _, result in results}
        if len(units) != 1:
            raise _NotPlainError
        return Computed(tibble_of((title, result.values) for title, result in results), units.pop())

    def call(self, name: str, args: tuple[Argument, ...]) -> Computed:
        if not isinstance(function := function_named(name, self.env), Builtin):
            raise _NotPlainError
        match args:
            case [] if name == "n":
                return Computed(integers(self.groups.sizes), "group")
            case [(None, operand)] if name in _REDUCERS:
                return self.summary(name, operand, na_rm=False)
            case [(None, operand), ("na.rm", Constant("logical", 0 | 1))] if name in _REDUCERS:
                return self.summary(name, operand, na_rm=args[1].value == Constant("logical", True))
            case _ if name in _ELEMENTWISE and not any(arg.name for arg in args):
                return self.elementwise(function, [arg.value for arg in args])
        raise _NotPlainError

    def compute(self, node: Node) -> Computed:
        match node:
            case Symbol(name):
                return self.column(name)
            case Constant("double" | "integer" | "logical" as type, int() | float() as number):
                return Computed(Scalar(type, float(number)), "constant")
            case Call(Symbol("("), [(_, inner)]):
                return self.compute(inner)
            case Call(Symbol(name), args):
                return self.call(name, args)
        raise _NotPlainError


def compute_at_once(mask: DataMask, arg: Promise) -> Computed | None:
    """An argument's value in every group, if it is plain arithmetic on plain columns."""
    if mask.groups is None:
        return None
    computer = _Computer(mask, mask.groups, arg.env)
    try:
        match arg.expr:
            case Call(Symbol("across"), [(None | ".cols", cols), (None | ".fns", functions)]):
                computed = computer.across(cols, functions)
            case _:
                computed = computer.compute(arg.expr)
    except _NotPlainError:
        return None
    return None if computed.unit == "constant" else computed
