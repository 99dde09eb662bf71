"""The older verbs that end in `_at`, `_if` and `_all`."""

from collections.abc import Callable, Sequence
from typing import Any

from rlike.design.formula import Formula
from rlike.packages.dplyr.across import labelled_functions
from rlike.packages.dplyr.columns import renamed, with_keys
from rlike.packages.dplyr.computing import mutate, summarise, transmute
from rlike.packages.dplyr.grouping import Frame, group_names
from rlike.packages.dplyr.groups import group_by
from rlike.packages.rlang.injection import captured
from rlike.packages.rlang.lambdas import as_function
from rlike.packages.tidyselect import holds_for, select_names
from rlike.runtime.builtin import Context
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import promise
from rlike.runtime.functions import Promise, known
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import Argument, Call, Symbol
from rlike.values.coerce import as_strings
from rlike.values.language import Opaque, embed
from rlike.values.make import r_list, strings
from rlike.values.vector import NULL, Value, Vector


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


def _calls(
    names: list[str], funs: Value, dots: Sequence[Promise], env: Environment
) -> list[Promise]:
    """An argument for each function and column, named as the scoped verbs name them."""
    functions = labelled_functions(funs)
    is_named = len(functions) > 1 or any(label for label, _ in functions)
    extra = tuple(Argument(dot.name, embed(dot.force())) for dot in dots)
    given = as_strings(funs) if funs.type == "character" else None
    calls = []
    for at, (label, function) in enumerate(functions):
        label = label or (f"fn{at + 1}" if given is None else given[at])
        for name in names:
            title = name if not is_named else label if len(names) == 1 else f"{name}_{label}"
            node = Call(embed(function), (Argument(None, Symbol(name)), *extra))
            calls.append(promise(node, env, title))
    return calls


@builtin("funs", package="dplyr")
def funs_(*dots: Promise) -> Vector:
    """Each argument is a function's name, or code in which `.` is the column."""
    functions = [
        as_function(
            Formula.of(None, arg.expr, arg.env) if isinstance(arg.expr, Call) else arg.force()
        )
        for arg in dots
    ]
    own_names = [getattr(arg.expr, "name", "") if len(dots) > 1 else "" for arg in dots]
    return r_list(functions, [arg.name or own for arg, own in zip(dots, own_names, strict=True)])


Scoped = Callable[[Vector, list[str], Value, Sequence[Promise], Environment], Vector]


def _computing(verb: Callable[..., Vector]) -> Scoped:
    def run(frame: Vector, names: list[str], funs: Value, dots: Any, env: Environment) -> Vector:
        names = [name for name in names if name not in group_names(frame)]
        return verb(frame, *_calls(names, funs, dots, env))

    return run


def _renaming(frame: Vector, names: list[str], funs: Value, dots: Any, _: Environment) -> Vector:
    new_names = (
        names if funs is NULL else as_strings(labelled_functions(funs)[0][1](strings(names), *dots))
    )
    return renamed(frame, dict(zip(names, new_names, strict=True)))


def _selecting(frame: Vector, names: list[str], funs: Value, dots: Any, env: Environment) -> Vector:
    return _renaming(with_keys(frame, {name: name for name in names}), names, funs, dots, env)


def _grouping(frame: Vector, names: list[str], funs: Value, dots: Any, env: Environment) -> Vector:
    plain = [promise(Symbol(name), env) for name in names]
    return group_by(frame, *(plain if funs is NULL else _calls(names, funs, dots, env)))


def _define_scoped(verb: str, run: Scoped) -> None:
    @builtin(f"{verb}_all", package="dplyr")
    def on_all(_tbl: Frame, _funs: Value = NULL, *dots: Promise, context: Context) -> Vector:
        return run(_tbl, _tbl.names or [], _funs, dots, context.env)

    @builtin(f"{verb}_at", package="dplyr")
    def on_chosen(
        _tbl: Frame, _vars: Value, _funs: Value = NULL, *dots: Promise, context: Context
    ) -> Vector:
        return run(_tbl, select_names(_tbl, *quoted_vars(_vars)), _funs, dots, context.env)

    @builtin(f"{verb}_if", package="dplyr")
    def on_matching(
        _tbl: Frame, _predicate: Value, _funs: Value = NULL, *dots: Promise, context: Context
    ) -> Vector:
        if isinstance(_predicate, Vector) and _predicate.type == "logical":
            flags = list(_predicate.data == 1)
        else:
            flags = [holds_for(as_function(_predicate), column) for column in _tbl.data]
        names = [name for name, flag in zip(_tbl.names or [], flags, strict=True) if flag]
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
