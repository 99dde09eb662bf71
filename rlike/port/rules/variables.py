"""Constants, variables, data sets and formulas."""

import ast
import re

from rlike.bridge.library import builtins_by_name
from rlike.bridge.naming import python_name
from rlike.datasets.archive import CATALOGUE
from rlike.port.code import (
    Kind,
    Py,
    Untranslatable,
    attribute,
    is_keyword_name,
    node_of,
    py,
    variable,
)
from rlike.port.tracing import Home
from rlike.port.translator import Translator, form
from rlike.port.trees import ASSIGNMENTS, LOOPS, root_of, symbols, walk
from rlike.runtime.builtin import Builtin
from rlike.runtime.functions import Function
from rlike.runtime.lookup import function_named
from rlike.runtime.session import session
from rlike.syntax.deparser import deparse
from rlike.syntax.literals import backticked
from rlike.syntax.nodes import Call, Constant, Lambda, Node, Symbol, is_call
from rlike.values.factor import is_factor
from rlike.values.vector import Vector

_CONSTANTS = {"T": "True", "F": "False", "pi": "np.pi"}
_LARGEST_WHOLE = 1e9
_MOST_SPELLED = 30
BARE_COLUMNS = Py(None)
"""Stands for the frame in code that names its columns directly, as plotnine's strings do."""


@form(Constant)
def constant(t: Translator, node: Constant) -> Py:
    item = node.value
    if node.type == "complex":
        raise Untranslatable("it has a complex number")
    if item is None:
        return (
            py("None", kind=Kind.OBJECT) if node.type == "NULL" else py("np.nan", kind=Kind.SCALAR)
        )
    if node.type == "logical":
        item = bool(item)
    elif isinstance(item, float) and item.is_integer() and abs(item) <= _LARGEST_WHOLE:
        item = int(item) if t.may(None, "whole numbers") else item
    return Py(node_of(item), Kind.SCALAR)


def data_set_import(package: str, name: str) -> tuple[str, str]:
    return "rlike.datasets" + ("" if package == "datasets" else f".{package}"), python_name(name)


def data_set(t: Translator, package: str, name: str, is_fresh: bool = False) -> Py:
    """The import goes at the top, unless its name has stood for something else."""
    module, spelled = data_set_import(package, name)
    if t.names.of(name) != spelled:
        raise Untranslatable(f"the name of the data set {name} is taken")
    is_taken = spelled in t.namespace and (module, spelled) not in t.script.imported
    if (spelled in t.script.assigned and (is_fresh or spelled not in t.namespace)) or is_taken:
        t.ahead.append(ast.ImportFrom(module, [ast.alias(spelled)], 0))
    else:
        t.imports.add((module, spelled))
    return variable(spelled)


def named_function(name: str) -> Py:
    """For code that never ran."""
    if (function := function_named(name, session.base)) is None:
        raise Untranslatable(f"rlike does not have {name}")
    return rlike_function(function)


def rlike_function(function: Function | None) -> Py:
    if not isinstance(function, Builtin) or not python_name(function.name).isidentifier():
        raise Untranslatable(f"{getattr(function, 'name', 'a function')} has no name in Python")
    name = python_name(function.name)
    usual = builtins_by_name().get(name)
    home = py("rlike")
    if usual is None or usual.implementation is not function.implementation:
        home = attribute(home, python_name(function.package or "base"))
    return Py(attribute(home, name).node, Kind.OBJECT)


def column(frame: Py, name: str) -> Py:
    if frame is BARE_COLUMNS:
        if not is_keyword_name(name):
            raise Untranslatable(f"Python cannot spell {name}")
        return variable(name, Kind.SERIES)
    if frame.kind is Kind.FRAME:
        return py("_0[_1]", frame, name, kind=Kind.SERIES)
    return py("_0[_1]", frame, name)


def _library_value(t: Translator, node: Symbol) -> Py:
    value = t.value(node)
    if node.name in _CONSTANTS:
        return py(_CONSTANTS[node.name], kind=Kind.SCALAR)
    if isinstance(value, Vector) and value.type == "character" and len(value) <= _MOST_SPELLED:
        return Py(node_of(value.data.tolist()), Kind.LIST)
    if value is not None and not isinstance(value, Function):
        raise Untranslatable(f"{node.name} has no name in Python")
    return named_function(node.name) if value is None else rlike_function(value)


@form(Symbol)
def symbol(t: Translator, node: Symbol) -> Py:
    name, seen = node.name, t.seen(node)
    if name in t.scope.stand_ins and (
        seen.home is not Home.COLUMN or name in (".", *t.scope.own_names)
    ):
        return t.scope.stand_ins[name]
    if name in t.scope.summaries:
        return t.scope.summaries[name]
    if seen.home is Home.COLUMN:
        if t.scope.frame is None or name.startswith("."):
            raise Untranslatable(f"{name} is a column, and Python would not know of which frame")
        return column(t.scope.frame, name)
    if seen.home is Home.ATTACHED:
        if not re.fullmatch(r"[\w.]+", seen.home_name):
            raise Untranslatable(f"{name} is in an attached frame that has no name")
        return column(variable(t.names.of(seen.home_name), Kind.FRAME), name)
    if seen.home is Home.DATA_SET:
        return data_set(t, seen.home_name, name)
    is_known = name in t.names.assigned or t.names.is_variable(t.names.of(name))
    if seen.home is Home.LIBRARY or (seen.home is None and not is_known):
        return _library_value(t, node)
    if re.fullmatch(r"\.\.(\.|\d+)", name):
        raise Untranslatable("it uses R's dots")
    kind = t.kind_of_variable(name)
    if isinstance(value := t.value(node), Vector) and kind is Kind.OBJECT and len(value) > 0:
        kind = kind if value.is_list or is_factor(value) else Kind.UNKNOWN
    if kind is Kind.SCALAR and seen.is_long and isinstance(value, Vector) and not value.is_list:
        # A loop is about to make it longer.
        return py("np.atleast_1d(_0)", variable(t.names.of(name)), kind=Kind.ARRAY)
    return variable(t.names.of(name), kind)


@form("::", ":::")
def package_member(t: Translator, node: Call) -> Py:
    package, name = map(deparse, node.operands)
    if isinstance(value := t.value(node), Function):
        return rlike_function(value)
    if package not in CATALOGUE or name not in CATALOGUE[package].sets:
        raise Untranslatable(f"{package}::{name} has no name in Python")
    if name in t.names.assigned:
        return attribute(attribute(py("rlike.datasets"), package), python_name(name))
    return data_set(t, package, name)


def code_text(t: Translator, node: Node) -> Py:
    """R code in a string, as a formula is. It finds Python's variables by R's names."""
    for each in symbols(node):
        seen = t.seen(each)
        if seen.home is Home.DATA_SET:
            data_set(t, seen.home_name, each.name)
        if each.name in t.scope.stand_ins:
            raise Untranslatable(f"{each.name} counts from 0 here")
    text = renamed_text(t, node) if _renamed_spans(t, node) else deparse(node)
    return Py(node_of(text.replace("~ ", "~", text.startswith("~ "))), Kind.SCALAR)


@form("~")
def formula(t: Translator, node: Call) -> Py:
    return py("rlike.as_formula(_0)", code_text(t, node), kind=Kind.OBJECT)


def _renamed_spans(t: Translator, node: Node) -> dict[tuple[int, int], str]:
    """Only global variables matter: a function that stays in R has its own names."""
    parts = list(walk(node))
    own = {name for part in parts if isinstance(part, Lambda) for name, _ in part.params}
    found: list[Node] = [s for s in symbols(node) if t.seen(s).home in (Home.VARIABLE, None)]
    found += (root_of(p.operands[0]) for p in parts if is_call(p, *ASSIGNMENTS, *LOOPS) and p.args)
    calls = (p for p in parts if isinstance(p, Call) and t.builtin_name(p) is None)
    found += (call.function for call in calls)
    return {
        each.span: backticked(t.names.of(each.name))
        for each in found
        if isinstance(each, Symbol) and each.span and each.name not in own
        if each.name in t.names.assigned and t.names.is_renamed(each.name)
    }


def renamed_text(t: Translator, node: Node) -> str:
    """The code as it was written, but with the names that its variables have in Python."""
    start, end = node.span or t.statement.span
    text = t.statement.source[start:end]
    for (first, last), name in sorted(_renamed_spans(t, node).items(), reverse=True):
        text = text[: first - start] + name + text[last - start :]
    return text
