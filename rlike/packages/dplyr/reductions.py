"""Arithmetic on columns and their summaries, computed for all groups at once.

`(x - mean(x)) / sd(x)` over 100,000 groups then costs a few passes over the rows. Anything else is
evaluated group by group.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from rlike.base.vectors.runs import summarised_runs
from rlike.numerics.runs import SUMMARIES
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
from rlike.values.vector import Scalar, Vector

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
    in_order = Vector(column.type, column.data[groups.order])
    if (values := summarised_runs(function, in_order, groups.sizes, na_rm)) is None:
        raise _NotPlainError
    return values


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
            case [(None, operand)] if name in SUMMARIES:
                return self.summary(name, operand, na_rm=False)
            case [(None, operand), ("na.rm", Constant("logical", 0 | 1))] if name in SUMMARIES:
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
