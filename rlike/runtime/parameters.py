"""A builtin's type annotations say how each argument is checked and converted."""

import inspect
import math
import types
from collections.abc import Callable, Sized
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

import numpy as np

from rlike.conditions import ArgumentError, NotFoundError, RError
from rlike.runtime.functions import Arg, Function, Promise
from rlike.runtime.lookup import find_function
from rlike.settings import double_quoted
from rlike.syntax.nodes import Symbol
from rlike.values.coerce import as_floats, as_strings, as_type
from rlike.values.subscripts import match_partly
from rlike.values.vector import FALSE, NULL, TRUE, Floats, Scalar, Value, Vector

Converter = Callable[[Promise, str], Any]
"""Takes an argument and its parameter's name."""


def _as_code(argument: Promise, _: str) -> Promise:
    return argument.as_code()


Quoted = Annotated[Promise, _as_code]
"""An argument that is evaluated among the data's columns. From Python, a string is R code."""


class Parameter(NamedTuple):
    r_name: str
    python_name: str
    convert: Converter
    is_required: bool


def _single(argument: Promise, name: str, kind: str) -> Vector:
    value = argument.force()
    if not isinstance(value, Vector) or value.is_list or len(value) != 1:
        raise ArgumentError(f"invalid '{name}' argument", f"It must be one {kind}.")
    return value


def _float(argument: Promise, name: str) -> float:
    value = argument.force()
    if type(value) is not Scalar:
        value = _single(argument, name, "number")
    if not value.is_number:
        raise ArgumentError(f"invalid '{name}' argument", "It must be a number, not text.")
    return value.value if type(value) is Scalar else value.data.item(0)


def _int(argument: Promise, name: str) -> int:
    if not math.isfinite(number := _float(argument, name)):
        raise ArgumentError(f"invalid '{name}' argument", "It must be a whole number.")
    return int(number)


def _bool(argument: Promise, name: str) -> bool:
    if (value := argument.force()) is TRUE or value is FALSE:
        return value is TRUE
    flag = as_type(_single(argument, name, "TRUE or FALSE"), "logical").data.item(0)
    if math.isnan(flag):
        raise ArgumentError(f"invalid '{name}' argument", "It must be TRUE or FALSE.")
    return bool(flag)


def _str(argument: Promise, name: str) -> str:
    text = as_strings(_single(argument, name, "string"))[0]
    return "NA" if text is None else text


def _floats(argument: Promise, name: str) -> Floats:
    value = argument.force()
    if value.type == "character" or value.inherits("factor"):
        raise ArgumentError(f"'{name}' must be numeric")
    return as_floats(value)


def _ints(argument: Promise, name: str) -> list[int]:
    if not np.isfinite(numbers := _floats(argument, name)).all():
        raise ArgumentError(f"invalid '{name}' argument", "It must hold whole numbers.")
    return list(map(int, numbers.tolist()))


def _function(argument: Promise, name: str) -> Function:
    """R's `match.fun`."""
    try:
        value = argument.force()
    except NotFoundError:
        if not isinstance(argument.expr, Symbol) or argument.env.binding(argument.expr.name):
            raise
        value = NULL
    if isinstance(value, Function):
        return value
    if value.type in ("character", "symbol") and len(value) == 1:
        return find_function(as_strings(value)[0], argument.env)
    if isinstance(argument.expr, Symbol):
        return find_function(argument.expr.name, argument.env)
    raise ArgumentError(f"'{name}' is not a function, character or symbol")


def choose(given: str, choices: list[str], name: str = "arg") -> str:
    """R's `match.arg`: the one choice that starts with the given text."""
    position = match_partly(given, choices)
    if position < 0:
        raise ArgumentError(f"'{name}' should be one of " + ", ".join(map(double_quoted, choices)))
    return choices[position]


def check_same_length(**arguments: Sized) -> None:
    if len(set(map(len, arguments.values()))) > 1:
        *others, last = (f"'{name}'" for name in arguments)
        raise ArgumentError(f"{', '.join(others)} and {last} must have the same length")


def _choice(choices: list[str]) -> Converter:
    def convert(argument: Promise, name: str) -> str:
        given = as_strings(argument.force()).tolist()
        return choices[0] if given in ([], choices) else choose(_str(argument, name), choices, name)

    return convert


def _instance(kind: type[Value]) -> Converter:
    def convert(argument: Promise, name: str) -> Value:
        value = argument.force()
        if not isinstance(value, kind):
            wanted = getattr(kind, "description", f"a {kind.__name__.lower()}")
            found = (value.classes or [value.type])[0]
            raise ArgumentError(f"'{name}' must be {wanted}, not of class \"{found}\"")
        return value

    return convert


def _optional(convert: Converter, is_lazy: bool) -> Converter:
    if is_lazy:
        return convert
    return lambda arg, name: None if arg.force() is NULL else convert(arg, name)


_CONVERTERS: dict[Any, Converter] = {
    Value: lambda argument, _: argument.force(),
    Promise: lambda argument, _: argument,
    Arg: lambda argument, _: Arg(argument.name, argument.force()),
    float: _float,
    int: _int,
    bool: _bool,
    str: _str,
    Floats: _floats,
    list[int]: _ints,
    list[str]: lambda argument, _: as_strings(argument.force()).tolist(),
    Function: _function,
}


def converter_for(annotation: Any) -> Converter:
    """`Annotated[T, convert]` brings its own converter."""
    if annotation in _CONVERTERS:
        return _CONVERTERS[annotation]
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return parts[1]
    if origin is Literal:
        return _choice(list(parts))
    if origin in (Union, types.UnionType) and parts[1:] == (types.NoneType,):
        return _optional(converter_for(parts[0]), is_lazy=parts[0] in (Promise, Quoted))
    if inspect.isclass(annotation) and issubclass(annotation, Value):
        return _instance(annotation)
    raise RError(f"a builtin's parameter cannot be annotated {annotation}")


def spelled_with_dots(name: str) -> str:
    """A builtin's parameters match with either spelling: `na_rm` is `na.rm`, `call_` is `call.`."""
    return name.replace("_", ".").rstrip(".") or name


def read_parameters(function: Callable[..., Any]) -> list[Parameter]:
    """The R parameters of a Python function. `context` is not one."""
    annotations = get_type_hints(function, include_extras=True)
    parameters = []
    for name, parameter in inspect.signature(function).parameters.items():
        if name != "context":
            is_dots = parameter.kind is parameter.VAR_POSITIONAL
            r_name = "..." if is_dots else spelled_with_dots(name)
            is_required = parameter.default is parameter.empty and not is_dots
            parameters.append(
                Parameter(r_name, name, converter_for(annotations[name]), is_required)
            )
    return parameters
