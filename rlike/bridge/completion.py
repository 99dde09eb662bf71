"""The columns and variables that could continue a half-typed line of R."""

import re
from collections.abc import Iterable

from rlike.bridge.model_lines import memory
from rlike.bridge.scope import PythonScope
from rlike.runtime.environment import Deferred
from rlike.syntax.literals import NAME_PATTERN, backticked
from rlike.values.frame import is_frame
from rlike.values.vector import Value

_PARTIAL_NAME = re.compile(r"(?:(?P<owner>[\w.]+)\$)?(?P<start>[\w.]*)$")


def _values(names: Iterable[str], scope: PythonScope) -> list[Value]:
    bound = filter(None, map(scope.binding, names))
    return [value.force() if isinstance(value, Deferred) else value for value in bound]


def _frames_in_play(code: str, scope: PythonScope) -> list[Value]:
    """Those that the code names. A formula is typed before its data, so failing that, all."""
    named = [value for value in _values(re.findall(NAME_PATTERN, code), scope) if is_frame(value)]
    if named:
        return named
    variables = scope.bindings
    tabular = (
        name
        for name in variables.variable_names()
        if hasattr(type(variables.python_object(name)), "columns")
    )
    models = [fit.get("model") for fit in memory.fits[-1:] if hasattr(fit, "get")]
    return [*_values(tabular, scope), *models]


def completions(code: str, before_cursor: str, scope: PythonScope) -> tuple[str, list[str]]:
    """The part of a name that has been typed, and the names that start with it."""
    partial = _PARTIAL_NAME.search(before_cursor)
    assert partial is not None
    owner, start = partial["owner"], partial["start"]
    sources = _values([owner], scope) if owner else _frames_in_play(code, scope)
    names = dict.fromkeys(name for source in sources for name in source.names or [] if name)
    if start and not owner:
        names.update(dict.fromkeys(scope.own_names()))
    return start, [backticked(name) for name in names if name.startswith(start)]
