"""What `rlike.name` is."""

from types import SimpleNamespace
from typing import Any

from rlike import conditions
from rlike.bridge.library import builtins_by_name, exported_names, python_function
from rlike.bridge.naming import python_name
from rlike.bridge.r_code import r
from rlike.bridge.to_r import PythonError
from rlike.runtime.absent import known_home
from rlike.runtime.registry import registered

ERRORS = {
    error.__name__: error
    for error in (
        conditions.RError,
        conditions.RSyntaxError,
        conditions.NotFoundError,
        conditions.ArgumentError,
        conditions.UnsupportedError,
        conditions.LimitError,
        PythonError,
    )
}
_NOT_BUILTINS: dict[str, Any] = {"r": r, **ERRORS}


def star_names() -> list[str]:
    return sorted({"r", *exported_names()})


def public_names() -> list[str]:
    return sorted({*_NOT_BUILTINS, *builtins_by_name()})


def _package_functions(name: str) -> dict[str, Any]:
    """`rlike.faraway.vif` is R's `faraway::vif`, for a name that several packages have."""
    members = (each for each in registered() if python_name(each.package or "base") == name)
    return {python_name(each.name): python_function(each) for each in members}


def public_object(name: str) -> Any:
    if name == "__all__":
        return star_names()
    if name in _NOT_BUILTINS:
        return _NOT_BUILTINS[name]
    if name.startswith("_") or not name.isidentifier():
        raise AttributeError(f"module 'rlike' has no attribute '{name}'")
    if name in builtins_by_name():
        return python_function(builtins_by_name()[name])
    if members := _package_functions(name):
        return SimpleNamespace(**members)
    hint = known_home(name.replace("_", ".")) or conditions.did_you_mean(name, public_names()) or ""
    raise AttributeError(f"rlike has no function '{name}'. {hint}".strip())
