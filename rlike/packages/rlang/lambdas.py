"""The tidyverse's short ways to write a function."""

from typing import Annotated

from rlike.conditions import ArgumentError
from rlike.design.formula import Formula
from rlike.runtime.evaluator import compiled
from rlike.runtime.functions import Closure, Function, Promise
from rlike.runtime.lookup import find_function
from rlike.runtime.session import session
from rlike.syntax.nodes import EMPTY, Argument, Lambda, Symbol
from rlike.values.coerce import as_strings
from rlike.values.vector import Value

_PARAMETERS = (
    Argument("...", EMPTY),
    Argument(".x", Symbol("..1")),
    Argument(".y", Symbol("..2")),
    Argument(".", Symbol("..1")),
)


def as_function(value: Value, name: str = ".f") -> Function:
    """A function from itself, its name, or a formula such as `~ .x + 1`."""
    if isinstance(value, Function):
        return value
    if isinstance(value, Formula) and value.left is None:
        return Closure(Lambda(_PARAMETERS, value.right), value.env, compiled)
    if value.type == "character" and len(value) == 1:
        return find_function(as_strings(value)[0], session.global_env)
    raise ArgumentError(f"`{name}` must be a function, or a formula such as ~ .x + 1.")


def _function_argument(argument: Promise, name: str) -> Function:
    return as_function(argument.force(), name)


FunctionLike = Annotated[Function, _function_argument]
"""The annotation of a parameter that takes whatever `as_function` takes."""
