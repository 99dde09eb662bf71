"""Choosing a recipe's columns by role and by type."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from rlike.packages.rlang.injection import captured
from rlike.packages.tidyselect import SELECTION_HELPERS, candidate_columns, select_names
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import promise
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import Node
from rlike.values.vector import Vector

Roles = Mapping[str, str | None]

_TYPES = {
    "ordered": ["ordered", "nominal"],
    "factor": ["factor", "unordered", "nominal"],
    "Date": ["date"],
    "POSIXct": ["datetime"],
    "character": ["string", "unordered", "nominal"],
    "double": ["double", "numeric"],
    "integer": ["integer", "numeric"],
}
_current_roles: list[Roles] = [{}]


class Term(NamedTuple):
    """An argument's code, kept to be run on data that are still to come."""

    name: str | None
    code: Node
    env: Environment

    def promise(self) -> Promise:
        return promise(self.code, self.env, self.name)


Chooser = Callable[[Iterable[Term]], list[str]]


def terms_from(args: Iterable[Promise]) -> list[Term]:
    return [Term(arg.name, arg.expr, arg.env) for arg in captured(args)]


def types_of(column: Vector) -> list[str]:
    known = (_TYPES[name] for name in (*column.classes, column.type) if name in _TYPES)
    return next(known, [column.type])


def chosen(terms: Iterable[Term], data: Vector, roles: Roles) -> list[str]:
    _current_roles.append(roles)
    try:
        return select_names(data, *(term.promise() for term in terms))
    finally:
        _current_roles.pop()


def _matching(function: str, role: str | None, type: str | None) -> list[str]:
    return [
        name
        for name, column in candidate_columns(function).items()
        if role in (None, _current_roles[-1].get(name)) and type in (None, *types_of(column))
    ]


@builtin("has_role", package="recipes")
def has_role(match: str = "predictor") -> list[str]:
    return _matching("has_role", match, None)


@builtin("has_type", package="recipes")
def has_type(match: str = "numeric") -> list[str]:
    return _matching("has_type", None, match)


def _selector(name: str, role: str | None, type: str | None) -> Callable[[], list[str]]:
    def select() -> list[str]:
        return _matching(name, role, type)

    return select


_SELECTORS: dict[str, tuple[str | None, str | None]] = {
    "all_predictors": ("predictor", None),
    "all_outcomes": ("outcome", None),
}
for _type in sorted({"logical", *(type for types in _TYPES.values() for type in types)}):
    _SELECTORS |= {f"all_{_type}": (None, _type), f"all_{_type}_predictors": ("predictor", _type)}
for _name, (_role, _wanted) in _SELECTORS.items():
    builtin(_name, package="recipes")(_selector(_name, _role, _wanted))

SELECTING_FUNCTIONS = frozenset(
    [*_SELECTORS, "has_role", "has_type", "where", *SELECTION_HELPERS.split()]
)
