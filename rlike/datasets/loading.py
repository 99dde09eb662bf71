"""The data sets as R code sees them: lazy bindings, and `data()`."""

from dataclasses import dataclass

from rlike.conditions import RError, UnsupportedError, did_you_mean, message, warning
from rlike.datasets.archive import CATALOGUE, read_set
from rlike.runtime.environment import Deferred, Environment
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin, define
from rlike.runtime.session import session
from rlike.syntax.nodes import Symbol, is_call
from rlike.values.coerce import as_strings
from rlike.values.vector import Value


@dataclass(frozen=True)
class _StoredSet(Deferred):
    package: str
    name: str

    def force(self) -> Value:
        return read_set(self.package, self.name)


def _define_sets() -> None:
    for package, contents in CATALOGUE.items():
        for name in contents.sets + contents.left_out:
            define(name, _StoredSet(package, name), None if package == "datasets" else package)


_define_sets()


def _search_order() -> list[str]:
    """Attached packages, latest first, then R's own. Unlike R, the others are searched too."""
    attached = (env.name.removeprefix("package:") for env in session.global_env.chain())
    return [package for package in [*attached, *CATALOGUE] if package in CATALOGUE]


def _load(name: str, packages: list[str], env: Environment) -> None:
    for package in packages:
        if members := CATALOGUE[package].loaded_by(name):
            env.bindings.update({member: read_set(package, member) for member in members})
            return
    known = (each for package in packages for each in CATALOGUE[package].sets)
    warning(f"data set ‘{name}’ not found. {did_you_mean(name, known) or ''}".rstrip(". "))


def _set_name(argument: Promise) -> str:
    node = argument.expr
    if is_call(node, "::"):
        node = node.operands[1]
    return node.name if isinstance(node, Symbol) else as_strings(argument.force())[0]


@builtin("data", visible=False)
def data(
    *sets: Promise,
    list_: list[str] | None = None,
    package: list[str] | None = None,
    envir: Environment | None = None,
) -> list[str]:
    """Load data sets by name. With no names, list those that there are."""
    if named := [argument.name for argument in sets if argument.name]:
        raise RError(f"unused argument ({named[0]})", "data takes names, list, package and envir.")
    if unknown := [name for name in package or () if name not in CATALOGUE]:
        hint = f"It has those of {', '.join(CATALOGUE)}."
        raise UnsupportedError(f"rlike has no data sets from the package ‘{unknown[0]}’", hint)
    names = [*map(_set_name, sets), *(list_ or ())]
    for name in names:
        _load(name, package or _search_order(), envir or session.global_env)
    if not names:
        for listed in package or ["datasets"]:
            message(f"Data sets in package ‘{listed}’: {', '.join(CATALOGUE[listed].sets)}")
    return names
