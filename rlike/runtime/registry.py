"""The one decorator that makes a Python function an R function."""

import importlib
import pkgutil
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, Literal, TypeVar

from rlike.runtime.builtin import Builtin
from rlike.runtime.environment import Deferred
from rlike.runtime.lookup import packages
from rlike.runtime.session import session
from rlike.values.vector import Value

F = TypeVar("F", bound=Callable[..., Any])

_LIBRARY_FOLDERS = (
    "design",
    "base",
    "datasets",
    "stats",
    "models",
    "selection",
    "graphics",
    "packages",
)


def define(name: str, value: Value | Deferred, package: str | None = None) -> None:
    """Bind a name in R's own library, or in an add-on package."""
    contents = session.base.bindings if package is None else packages[package]
    if name in contents:
        raise ValueError(f"{name} is defined twice")
    contents[name] = value


def builtin(
    *names: str,
    package: str | None = None,
    generic: bool = False,
    group: Literal["Ops", "Math", "Summary", "primitive"] | None = None,
    visible: bool | None = True,
    export: bool = False,
    spare_commas: bool = False,
) -> Callable[[F], F]:
    """Register a function under its R names, and leave it as it is for Python code to call.

    An S3 method is a builtin named `generic.class`, with no package.

    Args:
        package: the add-on package that holds it; None for R's own.
        generic: dispatch on the first argument. The function itself is the default method.
        group: dispatch only on a class attribute, also to methods such as `Ops.factor`.
        visible: whether the result prints at top level. None leaves that to the code it ran.
        export: include it in `from rlike import *`. Its docstring then needs an example.
        spare_commas: pass over an empty argument in `...`, where R has more parameters to take it.
    """

    def register(implementation: F) -> F:
        for name in names:
            is_generic = generic or group is not None
            function = Builtin(
                name, implementation, package, is_generic, group, visible, export, spare_commas
            )
            define(name, function, package)
            if is_generic:
                default = function.default_method()
                define(default.name, default, package)
        return implementation

    return register


def _import_all(package: str) -> None:
    for module in pkgutil.iter_modules(importlib.import_module(package).__path__):
        if not module.name.startswith("_"):
            (_import_all if module.ispkg else importlib.import_module)(f"{package}.{module.name}")


@cache
def load_library() -> None:
    """Import every module that may register functions.

    One whose name starts with `_` is passed over, so it may import slow libraries at its top.
    """
    for folder in _LIBRARY_FOLDERS:
        _import_all(f"rlike.{folder}")


def registered() -> Iterator[Builtin]:
    """Every builtin, R's own first."""
    load_library()
    for contents in (session.base.bindings, *packages.values()):
        yield from (value for value in contents.values() if isinstance(value, Builtin))
