"""Attaching packages and data to the search path."""

from rlike.conditions import RError, warning
from rlike.runtime.environment import Environment
from rlike.runtime.functions import Promise
from rlike.runtime.lookup import CORE_PACKAGES, companions, missing_packages, packages
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.syntax.nodes import Symbol
from rlike.values.coerce import as_strings
from rlike.values.vector import Value, Vector

_ALWAYS_ATTACHED = ("stats", "graphics", "grDevices", "utils", "datasets", "methods")


def _attached() -> list[Environment]:
    """What lies between the user's variables and R's own functions, nearest first."""
    return list(session.workspace.chain())[1:-1]


def has_package(name: str) -> bool:
    return name in CORE_PACKAGES or name in packages or name in companions


def attach_package(name: str) -> None:
    if any(env.name == f"package:{name}" for env in _attached()):
        return
    for companion in companions.get(name, ()):
        if has_package(companion):
            attach_package(companion)
    if name not in CORE_PACKAGES:
        session.attach(f"package:{name}", packages.get(name, {}))


def _name_in(argument: Promise, is_text: bool) -> str:
    if isinstance(argument.expr, Symbol) and not is_text:
        return argument.expr.name
    names = as_strings(argument.force())
    if len(names) != 1:
        raise RError("'package' must be of length 1")
    return names[0]


@builtin("library", "require", visible=False)
def library(
    package: Promise,
    *,
    character_only: bool = False,
    quietly: bool = False,
    warn_conflicts: bool = True,
    logical_return: bool = False,
    verbose: bool = False,
) -> bool:
    """Attaching prints nothing here, so the arguments that quieten R have nothing to do."""
    name = _name_in(package, character_only)
    if has_package(name):
        attach_package(name)
    elif name not in missing_packages:
        missing_packages.append(name)
        warning(f"rlike does not have the package '{name}'; going on without it")
    return has_package(name)


@builtin("requireNamespace", "loadNamespace", visible=False)
def require_namespace(package: str, quietly: bool = False) -> bool:
    return has_package(package)


@builtin("attach", visible=False)
def attach(what: Value, name: str | None = None, *, warn_conflicts: bool = True) -> None:
    if not isinstance(what, Vector) or not what.is_list:
        raise RError("'attach' only works for lists, data frames and environments")
    session.attach(name or "", {name: item for name, item in what.items() if name})
