"""Attaching packages and data to the search path."""

from collections.abc import Collection

from rlike.base.vectors.types import as_list
from rlike.conditions import RError, message, warning
from rlike.runtime.absent import missing_packages
from rlike.runtime.builtin import Context
from rlike.runtime.environment import Environment
from rlike.runtime.functions import Promise
from rlike.runtime.lookup import CORE_PACKAGES, companions, packages
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.syntax.nodes import Constant
from rlike.values.coerce import as_strings
from rlike.values.make import matrix, object_array
from rlike.values.vector import Value

_ALWAYS_ATTACHED = ("stats", "graphics", "grDevices", "utils", "datasets", "methods")


def _attached() -> list[Environment]:
    """What lies between the user's variables and R's own functions, nearest first."""
    return list(session.workspace.chain())[1:-1]


def has_package(name: str) -> bool:
    return name in CORE_PACKAGES or name in packages or name == "tidyverse"


def attach_package(name: str, hidden: Collection[str] = ()) -> None:
    """Attach what rlike has of a package and of its companions."""
    if any(env.name == f"package:{name}" for env in _attached()):
        return
    for companion in companions.get(name, ()):
        attach_package(companion)
    if has_package(name) and name not in CORE_PACKAGES:
        contents = packages.get(name, {})
        session.attach(f"package:{name}", {n: v for n, v in contents.items() if n not in hidden})


def _name_in(argument: Promise, is_text: bool) -> str:
    if not is_text and not isinstance(argument.expr, Constant):
        return argument.text
    names = as_strings(argument.force())
    if len(names) != 1:
        raise RError("'package' must be of length 1")
    return names[0]


@builtin("library", "require", visible=None)
def library(
    package: Promise,
    *,
    character_only: bool = False,
    quietly: bool = False,
    warn_conflicts: bool = True,
    logical_return: bool = False,
    verbose: bool = False,
    exclude: list[str] | None = None,
) -> bool:
    """Attaching prints nothing here, so the arguments that quieten R have nothing to do."""
    name = _name_in(package, character_only)
    attach_package(name, exclude or ())
    if not has_package(name) and name not in missing_packages:
        missing_packages.append(name)
        warning(f"rlike does not have the package '{name}'; going on without it")
    session.is_visible = logical_return
    return has_package(name)


@builtin("requireNamespace", "loadNamespace", visible=False)
def require_namespace(package: str, quietly: bool = False) -> bool:
    return has_package(package)


@builtin("attach", visible=False)
def attach(
    what: Promise, *, name: str | None = None, warn_conflicts: bool = True, context: Context
) -> None:
    data = what.force()
    if not isinstance(data, Environment) and data.type != "list":
        raise RError("'attach' only works for lists, data frames and environments")
    variables = dict(as_list(data).items())
    top_level = session.top_level_of(context.env).own_names()
    if warn_conflicts and (hidden := sorted(variables.keys() & top_level)):
        subject = "objects are" if len(hidden) > 1 else "object is"
        message(f"The following {subject} masked _by_ .GlobalEnv:\n\n    {', '.join(hidden)}\n")
    session.attach(name or what.text, variables)


@builtin("detach", visible=False)
def detach(
    name: Promise | None = None,
    *,
    unload: bool = False,
    character_only: bool = False,
    force: bool = False,
) -> None:
    """Nothing depends on a package here, so there is nothing to unload or to force."""
    wanted = None if name is None else _name_in(name, character_only)
    if wanted and wanted.isdigit() and int(wanted) <= len(search()):
        wanted = search()[int(wanted) - 1]
    target = next((env for env in _attached() if wanted in (None, env.name)), None)
    if target is not None:
        next(
            env for env in session.workspace.chain() if env.parent is target
        ).parent = target.parent
    elif wanted and wanted.removeprefix("package:") not in (*missing_packages, *CORE_PACKAGES):
        raise RError("invalid 'name' argument", f"'{wanted}' is not attached.")


@builtin("search")
def search() -> list[str]:
    own = (f"package:{name}" for name in _ALWAYS_ATTACHED)
    return [".GlobalEnv", *(env.name for env in _attached()), *own, "Autoloads", "package:base"]


@builtin("installed.packages")
def installed_packages() -> Value:
    names = sorted({*CORE_PACKAGES, *packages, "tidyverse"})
    return matrix(object_array(names)[:, None], names, ["Package"])


@builtin("p_load", package="pacman", visible=False)
def p_load(*dots: Promise) -> None:
    for package in dots:
        library(package)
