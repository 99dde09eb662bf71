"""Aesthetic mappings: named lists of code, which is evaluated among a layer's columns."""

import re
from collections.abc import Iterable

from rlike.conditions import ArgumentError
from rlike.design.formula import Formula
from rlike.packages.ggplot2.tables import r_spelling
from rlike.packages.rlang.injection import captured
from rlike.packages.rlang.mask import mask_of
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import promise
from rlike.runtime.functions import Arg, Promise
from rlike.runtime.registry import builtin
from rlike.syntax.deparser import deparse, label
from rlike.syntax.nodes import NULL_CODE, Call, Constant, Node, Symbol, is_call, substitute
from rlike.syntax.parser import parse_expression
from rlike.values.coerce import as_strings
from rlike.values.language import embed
from rlike.values.make import named_list
from rlike.values.vector import Value, Vector

Mapping = dict[str, Formula]
_DATA = Symbol(".data")


def as_value(mapping: Mapping) -> Vector:
    return named_list(mapping, "uneval", "gg")


def as_mapping(value: Value) -> Mapping:
    if not (isinstance(value, Vector) and value.inherits("uneval")):
        hint = "Name the `data` argument, or use `+` in place of a pipe between layers."
        raise ArgumentError("`mapping` must be created by `aes()`.", hint)
    return dict(value.items())


def _mapping_of(items: Iterable[tuple[str | None, Node, Environment]]) -> Vector:
    items = list(items)
    free = (axis for axis in "xy" if all(name != axis for name, *_ in items))
    found = {
        r_spelling(name or next(free, "")): Formula.of(None, node, env) for name, node, env in items
    }
    found.pop("", None)
    return as_value({axis: found[axis] for axis in "xy" if axis in found} | found)


@builtin("aes", package="ggplot2")
def aes(*dots: Promise) -> Vector:
    return _mapping_of((arg.name, arg.expr, arg.env) for arg in captured(dots))


@builtin("aes_string", "aes_", package="ggplot2")
def aes_string(*dots: Arg, context: Context) -> Vector:
    def code(value: Value) -> Node:
        if isinstance(value, Formula):
            return value.right
        is_text = value.type == "character" and len(value) == 1
        if is_text and context.function.name == "aes_string":
            return parse_expression(as_strings(value)[0] or "NA")
        return embed(value)

    return _mapping_of((name, code(value), context.env) for name, value in dots)


@builtin("print.uneval", visible=False)
def print_mapping(x: Vector) -> Value:
    width = max(map(len, x.names or [""])) + 2
    lines = [
        f"* {f'`{name}`':{width}} -> " + (text if is_constant(code) else f"`{text}`")
        for name, code in x.items()
        for text in [deparse(code.right)]
    ]
    write_lines(["Aesthetic mapping: ", *(lines or ["<empty>"])])
    return x


@builtin("after_stat", "stat", package="ggplot2")
def after_stat(x: Value) -> Value:
    return x


def _unmarked(node: Node) -> Node | None:
    if is_call(node, "after_stat", "stat") and len(node.args) == 1:
        return substitute(node.operands[0], _unmarked)
    if isinstance(node, Symbol) and (dotted := re.fullmatch(r"\.\.([A-Za-z._]+)\.\.", node.name)):
        return Symbol(dotted[1])
    return None


def is_computed(code: Formula) -> bool:
    """Whether it is of a stat's results, as `after_stat(density)` and `..density..` are."""
    return substitute(code.right, _unmarked) != code.right


def is_constant(code: Formula) -> bool:
    return isinstance(code.right, Constant)


def without_nulls(mapping: Mapping) -> Mapping:
    return {name: code for name, code in mapping.items() if code.right != NULL_CODE}


def _without_pronoun(node: Node) -> Node | None:
    match node:
        case Call(Symbol("[[" | "$"), [(_, data), (_, Symbol(name) | Constant(_, str(name)))]):
            return Symbol(name) if data == _DATA else None
    return _unmarked(node)


def label_of(code: Formula) -> str:
    return label(substitute(code.right, _without_pronoun))


def evaluate_in(frame: Vector, code: Formula) -> Value:
    node = substitute(code.right, _unmarked) if is_computed(code) else code.right
    return mask_of(frame).evaluate(promise(node, code.env))[0]
