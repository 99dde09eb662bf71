"""Finding functions and S3 methods by name."""

from collections import defaultdict
from typing import Any

from rlike.conditions import NotFoundError, UnsupportedError, did_you_mean
from rlike.runtime.absent import known_home, possible_homes
from rlike.runtime.environment import Deferred, Environment
from rlike.runtime.functions import Function, Missing
from rlike.runtime.session import Dispatch, session
from rlike.values.vector import Value

packages: defaultdict[str, dict[str, Any]] = defaultdict(dict)
"""What each add-on package holds, by name. R's own packages are all in `session.base`."""

companions: dict[str, tuple[str, ...]] = {
    "car": ("carData",),
    "tidyverse": ("ggplot2", "tibble", "tidyr", "readr", "purrr", "dplyr", "stringr", "forcats"),
    "tidymodels": ("broom", "dplyr", "ggplot2", "modelr", "purrr", "tibble", "tidyr"),
}
"""The packages that `library` attaches along with a package, and before it."""

CORE_PACKAGES = (
    "base",
    "stats",
    "utils",
    "graphics",
    "grDevices",
    "methods",
    "datasets",
    "splines",
    "tools",
)


def _visible_function(name: str, env: Environment | None) -> Function | None:
    while env is not None:
        bound = env.function_binding(name)
        if bound is not None:
            if isinstance(bound, Deferred) and not isinstance(bound, Missing):
                bound = bound.force()
            if isinstance(bound, Function):
                return bound
        env = env.parent
    return None


def function_named(name: str, env: Environment) -> Function | None:
    """The nearest function of this name. A package's functions are found even before `library`."""
    found = _visible_function(name, env)
    if found is None:
        candidates = (contents.get(name) for contents in packages.values())
        found = next((function for function in candidates if isinstance(function, Function)), None)
    return found


def find_function(name: str, env: Environment) -> Function:
    if (found := function_named(name, env)) is not None:
        return found
    scopes = [*(scope.bindings for scope in env.chain()), *packages.values()]
    known = (n for scope in scopes for n, bound in scope.items() if isinstance(bound, Function))
    guesses = filter(None, (did_you_mean(name, known), possible_homes()))
    hint = known_home(name) or " ".join(guesses) or "It is not defined, or rlike does not have it."
    raise NotFoundError(f'could not find function "{name}"', hint)


def package_member(package: str, name: str) -> Value:
    """`package::name`."""
    if package not in CORE_PACKAGES and package not in packages:
        raise UnsupportedError(f"rlike does not have the package '{package}'")
    contents = session.base.bindings if package in CORE_PACKAGES else packages[package]
    if name not in contents:
        problem = f"rlike does not have '{name}' from the package '{package}'"
        raise NotFoundError(problem, did_you_mean(name, contents))
    return contents[name].force() if isinstance(contents[name], Deferred) else contents[name]


def class_names(value: Value) -> list[str]:
    """R's `class()`."""
    if "class" in value.attrs:
        return value.classes
    if value.dim is not None:
        return ["matrix", "array"] if len(value.dim) == 2 else ["array"]
    plain = {"double": "numeric", "closure": "function", "symbol": "name", "language": "call"}
    return [plain.get(value.type, value.type)]


def dispatch_classes(value: Value) -> list[str]:
    """The classes whose methods apply to a value, in order."""
    if "class" in value.attrs or value.type not in ("integer", "double"):
        return class_names(value)
    return [*(class_names(value) if value.dim else ()), value.type, "numeric"]


def find_method(
    generic: str, classes: list[str], env: Environment, group: str | None = None
) -> tuple[Function, Dispatch] | None:
    """The first method for these classes, of the generic itself or of its group."""
    for position, name in enumerate(classes):
        for prefix in (generic, group) if group else (generic,):
            if (method := _visible_function(f"{prefix}.{name}", env)) is not None:
                return method, Dispatch(generic, classes[position + 1 :])
    return None
