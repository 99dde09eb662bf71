"""Every builtin as a Python function, with a signature and a docstring."""

import inspect
import sys
from collections.abc import Callable
from functools import cache, partial
from typing import Any

import rlike.runtime.toplevel  # noqa: F401  (registers the evaluator's forms)
from rlike.bridge.arguments import Caller
from rlike.bridge.calls import answer, apply_function, call_of, shortened
from rlike.bridge.hooks import adapter_for
from rlike.bridge.naming import python_name
from rlike.conditions import RError
from rlike.runtime.builtin import Builtin
from rlike.runtime.registry import registered

_Parameter = inspect.Parameter


@cache
def builtins_by_name() -> dict[str, Builtin]:
    """By Python name. Of two that are spelled alike, an exported one is first, then R's own."""
    by_name: dict[str, Builtin] = {}
    for function in sorted(registered(), key=lambda function: not function.is_exported):
        if (name := python_name(function.name)).isidentifier() and name[0] != "_":
            by_name.setdefault(name, function)
    return by_name


def exported_names() -> list[str]:
    return sorted(name for name, function in builtins_by_name().items() if function.is_exported)


def _own_parameters(function: Builtin) -> list[inspect.Parameter]:
    """R takes any argument by position or by name, and its dots take names too."""
    declared = inspect.signature(function.implementation).parameters.values()
    kept = [p.replace(annotation=p.empty) for p in declared if p.name != "context"]
    if any(p.kind is p.VAR_POSITIONAL for p in kept) or function.is_generic:
        return [*kept, _Parameter("named", _Parameter.VAR_KEYWORD)]
    return kept


def python_signature(function: Builtin) -> inspect.Signature:
    """A generic's methods take more arguments than the generic itself names."""
    parameters = _own_parameters(function)
    if function.is_generic and not any(p.kind is p.VAR_POSITIONAL for p in parameters):
        by_position = sum(p.kind is p.POSITIONAL_OR_KEYWORD for p in parameters)
        parameters.insert(by_position, _Parameter("dots", _Parameter.VAR_POSITIONAL))
    return inspect.Signature(parameters)


def docstring(function: Builtin) -> str:
    name = python_name(function.name)
    text = inspect.getdoc(function.implementation) or f"R's `{function.name}`."
    for r_class, what in (("lm", "a linear model"), ("formula", "a formula")):
        method = builtins_by_name().get(f"{name}_{r_class}") if function.is_generic else None
        if method is not None:
            text += f"\n\nFor {what}: {name}{inspect.Signature(_own_parameters(method))}"
    return text


@cache
def python_function(function: Builtin) -> Callable[..., Any]:
    r_call = call_of(function.name)
    adapter = adapter_for(function.implementation.__module__)

    def rlike_function(*args: Any, **named: Any) -> Any:
        caller = Caller(sys._getframe(1), rlike_function, function)
        run = partial(apply_function, function, r_call, caller, args, named)
        try:
            return answer(caller, run if adapter is None else partial(adapter, run, named))
        except (RError, KeyboardInterrupt) as error:
            raise shortened(error)  # noqa: B904

    rlike_function.__name__ = rlike_function.__qualname__ = python_name(function.name)
    rlike_function.__module__ = "rlike"
    rlike_function.__doc__ = docstring(function)
    vars(rlike_function).update(__signature__=python_signature(function), _builtin_=function)
    return rlike_function
