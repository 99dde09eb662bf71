"""Asking what type a value is, converting it, and making blank vectors."""

from collections.abc import Callable

import numpy as np

from rlike.conditions import ArgumentError, RError
from rlike.runtime.environment import Environment
from rlike.runtime.functions import Closure, Function
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import Symbol, is_call
from rlike.values.coerce import as_strings, as_type, as_vector
from rlike.values.extract import select
from rlike.values.frame import is_frame
from rlike.values.language import Language, quote
from rlike.values.make import named_list, r_list
from rlike.values.shape import unshaped
from rlike.values.vector import NULL, Value, Vector, check_length

_BLANKS = {"logical": 0.0, "integer": 0.0, "double": 0.0, "character": "", "list": NULL}
_BLANKS["expression"] = NULL
_MODES = {"integer": "numeric", "double": "numeric", "closure": "function", "symbol": "name"}

_TESTS: dict[str, Callable[[Value], bool]] = {
    "is.null": lambda x: x is NULL,
    "is.logical": lambda x: x.type == "logical",
    "is.integer": lambda x: x.type == "integer" and not x.inherits("factor"),
    "is.double": lambda x: x.type == "double",
    "is.complex": lambda x: x.type == "complex",
    "is.numeric": lambda x: isinstance(x, Vector) and x.is_numeric,
    "is.character": lambda x: x.type == "character",
    "is.list": lambda x: x.type == "list",
    "is.expression": lambda x: x.type == "expression",
    "is.atomic": lambda x: isinstance(x, Vector) and not x.is_list and x is not NULL,
    "is.recursive": lambda x: x.is_list if isinstance(x, Vector) else x.type != "symbol",
    "is.function": lambda x: isinstance(x, Function),
    "is.environment": lambda x: isinstance(x, Environment),
    "is.symbol": lambda x: x.type == "symbol",
    "is.name": lambda x: x.type == "symbol",
    "is.call": lambda x: x.type == "language",
    "is.language": lambda x: x.type in ("symbol", "language", "expression"),
    "is.object": lambda x: "class" in x.attrs,
    "isTRUE": lambda x: _is_flag(x, 1),
    "isFALSE": lambda x: _is_flag(x, 0),
}


def _is_flag(x: Value, flag: int) -> bool:
    return isinstance(x, Vector) and x.type == "logical" and len(x) == 1 and x.data[0] == flag


def _register_test(name: str, holds: Callable[[Value], bool]) -> None:
    @builtin(name)
    def test(x: Value) -> bool:
        return holds(x)


for _name, _holds in _TESTS.items():
    _register_test(_name, _holds)


@builtin("typeof")
def typeof(x: Value) -> str:
    return x.type


@builtin("mode")
def mode_of(x: Value) -> str:
    if isinstance(x, Language) and x.type == "language":
        return "(" if is_call(x.node, "(") else "call"
    return _MODES.get(x.type, x.type)


@builtin("storage.mode")
def storage_mode(x: Value) -> str:
    return "function" if isinstance(x, Function) else x.type


def has_mode(x: Value, mode: str) -> bool:
    return mode in ("any", x.type, mode_of(x))


def _type_of_mode(mode: str) -> str:
    type = "double" if mode == "numeric" else mode
    if type not in _BLANKS:
        raise ArgumentError(f"vector: cannot make a vector of mode '{mode}'.")
    return type


@builtin("mode<-", "storage.mode<-")
def set_mode(x: Vector, value: str) -> Value:
    return x if has_mode(x, value) else as_type(x, _type_of_mode(value))


@builtin("is.vector")
def is_vector(x: Value, mode: str = "any") -> bool:
    is_plain = isinstance(x, Vector) and x is not NULL and set(x.attrs) <= {"names"}
    return is_plain and has_mode(x, mode)


@builtin("vector")
def blank_vector(mode: str = "logical", length: int = 0) -> Vector:
    if length < 0:
        raise ArgumentError("invalid 'length' argument")
    type = _type_of_mode(mode)
    data = np.empty(check_length(length), np.float64 if _BLANKS[type] == 0 else object)
    data.fill(_BLANKS[type])
    return Vector(type, data)


def _register_type(type: str, *names: str) -> None:
    @builtin(*names)
    def blank(length: int = 0) -> Value:
        return blank_vector(type, length)

    @builtin(*(f"as.{name}" for name in names), group="primitive")
    def convert(x: Value = NULL) -> Value:
        if type == "logical" and x.inherits("factor"):
            x = as_vector(x, "character")
        return as_vector(x, type)


_register_type("logical", "logical")
_register_type("integer", "integer")
_register_type("double", "double", "numeric")
_register_type("character", "character")


@builtin("as.list", generic=True)
def as_list(x: Value, all_names: bool = False, sorted: bool = False) -> Vector:
    if isinstance(x, Environment):
        names = [name for name in x.own_names() if all_names or not name.startswith(".")]
        if sorted:
            names.sort()
        return named_list({name: x.get(name) for name in names if name != "..."})
    if isinstance(x, Closure):
        parts = [*(default for _, default in x.definition.params), x.definition.body]
        return r_list(map(quote, parts), [*x.parameters, ""])
    if isinstance(x, Language):
        return x.parts()
    if not isinstance(x, Vector):
        return r_list([x])
    if x.type == "list":
        return x.with_attrs({"class": None, "row.names": None}) if is_frame(x) else x
    return r_list(elements_of(x), x.names_vector)


def elements_of(x: Vector) -> list[Value]:
    """Each `x[[i]]`: an element of a factor or of dates is still one."""
    if x.is_list or "class" not in x.attrs:
        return list(x.elements())
    unnamed = unshaped(x)
    return [select(unnamed, place) for place in np.arange(len(x))[:, None]]


@builtin("as.vector", group="primitive")
def as_vector_(x: Value, mode: str = "any") -> Value:
    if mode in ("symbol", "name"):
        return as_name(x)
    if mode == "list" or (mode == "any" and x.type == "list"):
        return as_list(x)
    if mode != "any":
        return as_vector(x, _type_of_mode(mode))
    if x.inherits("factor"):
        return as_vector(x, "character")
    if isinstance(x, Vector):
        return x.bare()
    if isinstance(x, Language):
        return x
    raise RError(f"cannot coerce type '{x.type}' to vector of type 'any'")


@builtin("as.name", "as.symbol")
def as_name(x: Value) -> Value:
    if not len(x):
        raise RError("invalid type/length (symbol/0) in vector allocation")
    return Language(Symbol(as_strings(x)[0] or "NA"))


@builtin("as.null")
def as_null(x: Value = NULL) -> None:
    return None
