"""Finding functions and S3 methods by name."""

from collections import defaultdict
from typing import Any

from rlike.conditions import NotFoundError, UnsupportedError, did_you_mean
from rlike.runtime.absent import known_home, possible_homes
from rlike.runtime.environment import Deferred, Environment
from rlike.runtime.functions import Function, Missing
from rlike.runtime.session import Dispatch, session
from rlike.syntax.nodes import is_call
from rlike.values.language import Language
from rlike.values.vector import Value, Vector

packages: defaultdict[str, dict[str, Any]] = defaultdict(dict)
"""What each add-on package holds, by name. R's own packages are all in `session.base`."""

companions: dict[str, tuple[str, ...]] = {
    "car": ("carData",),
    "tidyverse": ("ggplot2", "tibble", "tidyr", "readr", "purrr", "dplyr", "stringr", "forcats"),
    "tidymodels": (
        *("broom", "dials", "dplyr", "ggplot2", "parsnip", "purrr", "recipes", "rsample"),
        *("modeldata", "tidyr", "tune", "workflows", "yardstick"),
    ),
    "recipes": ("dplyr",),
    "AER": ("car", "lmtest", "sandwich"),
    "alr4": ("car",),
    "alr3": ("car",),
    "caret": ("ggplot2", "lattice"),
    "GGally": ("ggplot2",),
    "ggpubr": ("ggplot2",),
    "mosaic": ("dplyr", "ggplot2"),
    "multcomp": ("MASS",),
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

_CLASS_OF_TYPE = {"double": "numeric", "closure": "function", "symbol": "name", "language": "call"}
_WORKSPACE = session.workspace
_SYNTAX_CLASSES = ("if", "for", "while", "(", "{", "<-", "=")


def _visible_function(name: str, env: Environment | None) -> Function | None:
    while env is not None:
        # Most scopes are plain, and asking one through a method would double the time taken.
        bound = env.bindings.get(name) if env.is_plain else env.function_binding(name)
        if bound is not None:
            if isinstance(bound, Function):
                return bound
            is_lazy = isinstance(bound, Deferred) and not isinstance(bound, Missing)
            if is_lazy and isinstance(bound := bound.force(), Function):
                return bound
        # With the tidyverse attached, asking each package in turn would take most of the time.
        is_past_packages = env is _WORKSPACE and name not in session.attached_names
        env = session.base if is_past_packages else env.parent
    return None


def _in_packages(name: str) -> Function | None:
    candidates = (contents.get(name) for contents in packages.values())
    return next((function for function in candidates if isinstance(function, Function)), None)


def function_named(name: str, env: Environment) -> Function | None:
    """The nearest function of this name. A package's functions are found even before `library`."""
    return _visible_function(name, env) or _in_packages(name)


def find_function(name: str, env: Environment) -> Function:
    if (found := _visible_function(name, env)) is not None or (found := _in_packages(name)):
        return found
    scopes = [*(scope.bindings for scope in env.chain()), *packages.values()]
    known = (n for scope in scopes for n, bound in scope.items() if isinstance(bound, Function))
    cause = possible_homes() or "It is not defined, or rlike does not have it."
    hint = known_home(name) or f"{cause} {did_you_mean(name, known) or ''}".rstrip()
    raise NotFoundError(f'could not find function "{name}"', hint)


def call_r(name: str, *args: Any, **named: Any) -> Any:
    """Call one of R's own functions, with dispatch, whatever the user has given that name to."""
    return find_function(name, session.base)(*args, **named)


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
    if isinstance(value, Language) and is_call(value.node, *_SYNTAX_CLASSES):
        return [value.node.name or ""]
    return [_CLASS_OF_TYPE.get(value.type, value.type)]


def dispatch_classes(value: Value) -> list[str]:
    """The classes whose methods apply to a value, in order."""
    if classes := value.classes:
        return classes
    if not isinstance(value, Vector):
        return class_names(value)
    kinds = [value.type, "numeric"] if value.type in ("integer", "double") else [value.type]
    return class_names(value) + kinds if "dim" in value.attrs else kinds


def find_method(
    generic: str, classes: list[str], env: Environment, group: str | None = None
) -> tuple[Function, Dispatch] | None:
    """The first method for these classes, of the generic itself or of its group."""
    for position, name in enumerate(classes):
        for prefix in (generic, group) if group else (generic,):
            if (method := _visible_function(full_name := f"{prefix}.{name}", env)) is not None:
                return method, Dispatch(generic, classes[position + 1 :], full_name)
    return None
