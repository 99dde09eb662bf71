"""The older verbs that end in `_at`, `_if` and `_all`."""

from collections.abc import Callable, Sequence
from itertools import compress
from typing import Any

from rlike.design.formula import Formula
from rlike.packages.dplyr.columns import renamed, with_keys
from rlike.packages.dplyr.computing import mutate, summarise, transmute
from rlike.packages.dplyr.grouping import Frame, group_names
from rlike.packages.dplyr.groups import group_by
from rlike.packages.rlang.injection import captured
from rlike.packages.rlang.lambdas import as_function
from rlike.packages.tidyselect import holds_for, select_columns
from rlike.runtime.builtin import Context
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import promise
from rlike.runtime.functions import Promise, known
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import DOT, Argument, Call, Symbol, call
from rlike.values.coerce import as_strings
from rlike.values.language import Opaque, embed
from rlike.values.make import r_list, strings
from rlike.values.vector import NULL, Value, Vector

Chosen = dict[str, str]
"""Each column's present name, by its name in the result."""


class _Vars(Opaque):
    """A selection, kept for later."""

    type = "quosures"

    def __init__(self, args: list[Promise]) -> None:
        self.args = args


@builtin("vars", package="dplyr")
def vars_(*dots: Promise) -> Value:
    return _Vars(captured(dots))


def quoted_vars(value: Value) -> list[Promise]:
    """The arguments of `vars(...)`; any other value is one argument."""
    return value.args if isinstance(value, _Vars) else [known(value)]


def _own_name(function: Value, place: int) -> str:
    """What names an unnamed function among several: `sd` for "sd" or `~ sd(.)`, or else `fn2`."""
    if isinstance(function, Formula) and isinstance(function.right, Call):
        return function.right.name or f"fn{place}"
    return as_strings(function)[0] if function.type == "character" else f"fn{place}"


def _calls(names: Chosen, funs: Value, dots: Sequence[Promise], env: Environment) -> list[Promise]:
    """An argument for each function and column, named as the scoped verbs name them."""
    given = funs.items() if isinstance(funs, Vector) else [("", funs)]
    is_named = len(given) > 1 or any(label for label, _ in given)
    extra = tuple(Argument(dot.name, embed(dot.force())) for dot in dots)
    calls = []
    for place, (label, function) in enumerate(given, 1):
        label = label or _own_name(function, place)
        for new, old in names.items():
            title = new if not is_named else label if len(names) == 1 else f"{new}_{label}"
            node = Call(embed(as_function(function)), (Argument(None, Symbol(old)), *extra))
            calls.append(promise(node, env, title))
    return calls


@builtin("funs", package="dplyr")
def funs_(*dots: Promise) -> Vector:
    """Each argument is a function's name, or code in which `.` is the column."""
    bodies = [a.expr if isinstance(a.expr, Call) else call(a.text.strip('"'), DOT) for a in dots]
    formulas = [Formula.of(None, body, a.env) for body, a in zip(bodies, dots, strict=True)]
    return r_list(formulas, [arg.name or "" for arg in dots])


Scoped = Callable[[Vector, Chosen, Value, Sequence[Promise], Environment], Vector]


def _computing(verb: Callable[..., Vector]) -> Scoped:
    def run(frame: Vector, names: Chosen, funs: Value, dots: Any, env: Environment) -> Vector:
        names = {new: old for new, old in names.items() if old not in group_names(frame)}
        return verb(frame, *_calls(names, funs, dots, env))

    return run


def _renaming(frame: Vector, names: Chosen, funs: Value, dots: Any, _: Environment) -> Vector:
    new_names = (
        names if funs is NULL else as_strings(as_function(funs)(strings(names.values()), *dots))
    )
    return renamed(frame, dict(zip(names.values(), new_names, strict=True)))


def _selecting(frame: Vector, names: Chosen, funs: Value, dots: Any, env: Environment) -> Vector:
    return _renaming(with_keys(frame, {old: old for old in names.values()}), names, funs, dots, env)


def _grouping(frame: Vector, names: Chosen, funs: Value, dots: Any, env: Environment) -> Vector:
    plain = [promise(Symbol(name), env) for name in names.values()]
    return group_by(frame, *(plain if funs is NULL else _calls(names, funs, dots, env)))


def _define_scoped(verb: str, run: Scoped) -> None:
    @builtin(f"{verb}_all", package="dplyr")
    def on_all(_tbl: Frame, _funs: Value = NULL, *dots: Promise, context: Context) -> Vector:
        return run(_tbl, {name: name for name in _tbl.names or []}, _funs, dots, context.env)

    @builtin(f"{verb}_at", package="dplyr")
    def on_chosen(
        _tbl: Frame, _vars: Value, _funs: Value = NULL, *dots: Promise, context: Context
    ) -> Vector:
        return run(_tbl, select_columns(_tbl, *quoted_vars(_vars)), _funs, dots, context.env)

    @builtin(f"{verb}_if", package="dplyr")
    def on_matching(
        _tbl: Frame, _predicate: Value, _funs: Value = NULL, *dots: Promise, context: Context
    ) -> Vector:
        if isinstance(_predicate, Vector) and _predicate.type == "logical":
            flags = list(_predicate.data == 1)
        else:
            flags = [holds_for(as_function(_predicate), column) for column in _tbl.data]
        names = {name: name for name in compress(_tbl.names or [], flags)}
        return run(_tbl, names, _funs, dots, context.env)


for _verb, _run in {
    "mutate": _computing(mutate),
    "transmute": _computing(transmute),
    "summarise": _computing(summarise),
    "summarize": _computing(summarise),
    "group_by": _grouping,
    "rename": _renaming,
    "select": _selecting,
}.items():
    _define_scoped(_verb, _run)
