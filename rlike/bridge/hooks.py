"""How the packages above the bridge change what Python users get and see."""

from collections.abc import Callable
from typing import Any, TypeVar

from rlike.values.vector import Value

F = TypeVar("F", bound=Callable[..., Any])

Adapter = Callable[[Callable[[], Any], dict[str, Any]], Any]
"""Takes `run` and the call's keywords. It may remove some of those, and change `run()`'s result."""

_python_forms: dict[str, Callable[[Any], Any]] = {}
_rich_displays: dict[str, Callable[[Any], dict[str, Any]]] = {}
_adapters: dict[str, Adapter] = {}


def _registering(table: dict[str, Any], r_class: str) -> Callable[[F], F]:
    def register(function: F) -> F:
        table[r_class] = function
        return function

    return register


def python_form(r_class: str) -> Callable[[F], F]:
    """Register the function that gives the Python object for values of an R class."""
    return _registering(_python_forms, r_class)


def rich_display(r_class: str) -> Callable[[F], F]:
    """Register the function that gives an R class's notebook display, as data by MIME type."""
    return _registering(_rich_displays, r_class)


def python_adapter(module: str) -> Callable[[F], F]:
    """Register the adapter for Python's calls to the builtins of a module, or of a package."""
    return _registering(_adapters, module)


def adapter_for(module: str) -> Adapter | None:
    return next((f for name, f in _adapters.items() if f"{module}.".startswith(f"{name}.")), None)


def python_form_for(classes: list[str]) -> Callable[[Any], Any] | None:
    for name in classes:
        if name in _python_forms:
            return _python_forms[name]
    return None


def mime_bundle(value: Value) -> dict[str, Any]:
    """Empty for a value that has only R's text."""
    displays = (_rich_displays[name](value) for name in value.classes if name in _rich_displays)
    return next(displays, {})
