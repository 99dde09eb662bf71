"""A formula: a call to `~`, with the environment in which it was written."""

from typing import Annotated

from rlike.conditions import ArgumentError
from rlike.design.algebra import total
from rlike.runtime.builtin import Context
from rlike.runtime.environment import Environment
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import Call, Node, Symbol, call, is_call
from rlike.syntax.parser import parse_expression
from rlike.values.frame import is_frame
from rlike.values.language import Language
from rlike.values.make import strings
from rlike.values.vector import NULL, Value, Vector

_CLASS = strings("formula")


class Formula(Language):
    node: Call

    def __init__(self, node: Call, env: Environment) -> None:
        super().__init__(node, {"class": _CLASS, ".Environment": env})

    @classmethod
    def of(cls, left: Node | None, right: Node, env: Environment) -> "Formula":
        return cls(call("~", right) if left is None else call("~", left, right), env)

    @property
    def env(self) -> Environment:
        env = self.attrs[".Environment"]
        assert isinstance(env, Environment)
        return env

    @property
    def left(self) -> Node | None:
        return self.node.args[0].value if len(self.node.args) == 2 else None

    @property
    def right(self) -> Node:
        return self.node.args[-1].value

    def with_node(self, node: Node) -> Language:
        return Formula(node, self.env) if is_call(node, "~") else Language(node)


def is_formula_like(value: Value) -> bool:
    """A formula, or one string, which is how Python gives one."""
    return isinstance(value, Formula) or (value.type == "character" and len(value) == 1)


def as_formula(value: Value, env: Environment) -> Formula:
    """A formula from itself, its text or code, a fit, or a frame (first column ~ the rest)."""
    if isinstance(value, Formula):
        return value
    node = value.node if isinstance(value, Language) else None
    if isinstance(value, Vector) and value.type == "character" and len(value) == 1:
        node = parse_expression(value.data[0] or "NA")
    if node is not None and is_call(node, "~"):
        return Formula(node, env)
    if isinstance(value, Vector) and value.is_list:
        for held in (value.attrs.get("terms"), value.get("terms"), value.get("formula")):
            if isinstance(held, Formula):
                return Formula(held.node, held.env)
    if is_frame(value) and len(value):
        first, *others = map(Symbol, value.names or [])
        return Formula.of(first, total([*others]), env) if others else Formula.of(None, first, env)
    raise ArgumentError("invalid formula", "A formula looks like y ~ x + z.")


def _formula_argument(argument: Promise, _: str) -> Formula:
    code = argument.as_code()
    if code.value is None and is_call(code.expr, "~"):
        code.value = Formula(code.expr, code.env)
    # Evaluating `y + x` would only report that the column y is not a variable.
    lacks_tilde = is_call(code.expr, "+", "*", "=", "==")
    return as_formula(NULL if lacks_tilde else code.force(), argument.env)


FormulaLike = Annotated[Formula, _formula_argument]
"""The annotation of a parameter that takes a formula, or whatever `as_formula` takes."""


@builtin("~")
def tilde(*sides: Promise, context: Context) -> Value:
    return Formula(call("~", *(side.expr for side in sides)), context.env)
