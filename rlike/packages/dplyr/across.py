"""Applying functions to several columns: `across`, and the older `_at`, `_if` and `_all` verbs."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

from rlike.conditions import RError
from rlike.packages.dplyr.columns import renamed, with_keys
from rlike.packages.dplyr.computing import mutate, summarise, transmute
from rlike.packages.dplyr.grouping import Frame, group_names
from rlike.packages.rlang.injection import captured, interpolate
from rlike.packages.rlang.lambdas import as_function
from rlike.packages.rlang.mask import DataMask, current_mask
from rlike.packages.tibble.building import tibble_of
from rlike.packages.tibble.make import make_tibble
from rlike.packages.tidyselect import holds_for, select_columns, select_names
from rlike.packages.vctrs.combining import concat
from rlike.runtime.builtin import Context
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import promise
from rlike.runtime.functions import Function, Promise, known
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import Argument, Call, Symbol
from rlike.values.arithmetic import logic
from rlike.values.coerce import as_strings
from rlike.values.language import Opaque, embed
from rlike.values.make import strings
from rlike.values.vector import FALSE, NULL, TRUE, Value, Vector

_current_columns: list[str] = []


def _chosen(mask: DataMask, cols: Sequence[Promise], context: Context) -> dict[str, str]:
    """The selection is made once for all groups, and never takes the keys."""
    if id(context.call) not in mask.memo:
        columns = {name: v for name, v in mask.columns.items() if name not in mask.keys}
        chosen = select_columns(columns, *cols) if cols else {name: name for name in columns}
        mask.memo[id(context.call)] = chosen, context.call
    return mask.memo[id(context.call)][0]


def _functions(given: Value) -> list[tuple[str, Function]]:
    is_several = isinstance(given, Vector) and (given.is_list or len(given) > 1)
    items = given.items() if isinstance(given, Vector) and is_several else [("", given)]
    return [(name, as_function(item, ".fns")) for name, item in items]


def _applied(function: Function, name: str, column: Vector, dots: Sequence[Promise]) -> Value:
    _current_columns.append(name)
    try:
        return function(column, *dots)
    finally:
        _current_columns.pop()


@builtin("across", package="dplyr")
def across(
    _cols: Promise | None = None,
    _fns: Value = NULL,
    *dots: Promise,
    _names: str | None = None,
    context: Context,
) -> Vector:
    mask = current_mask("across")
    chosen = _chosen(mask, [_cols.renamed(None)] if _cols else [], context)
    if _fns is NULL:
        return tibble_of((new, mask.current(old)) for new, old in chosen.items())
    results = []
    for new, old in chosen.items():
        for at, (label, function) in enumerate(_functions(_fns), 1):
            title = f"{new}_{label or at}" if _fns.type == "list" else new
            if _names is not None:
                parts = {"col": strings(new), "fn": strings(label or str(at))}
                parts |= {f".{key}": text for key, text in parts.items()}
                title = interpolate(_names, Environment(context.env, parts))
            results.append((title, _applied(function, old, mask.current(old), dots)))
    return tibble_of(results, None if results else 1)


@builtin("cur_column", package="dplyr")
def cur_column() -> str:
    if not _current_columns:
        raise RError("`cur_column()` must be used inside across().")
    return _current_columns[-1]


@builtin("pick", package="dplyr")
def pick(*dots: Promise, context: Context) -> Vector:
    mask = current_mask("pick")
    columns = [(new, mask.current(old)) for new, old in _chosen(mask, dots, context).items()]
    return make_tibble(columns, mask.sizes[mask.group])


@builtin("c_across", package="dplyr")
def c_across(cols: Promise, *, context: Context) -> Vector:
    return concat(pick(cols.renamed(None), context=context).data.tolist())


@builtin("if_any", package="dplyr")
def if_any(_cols: Promise, _fns: Value = NULL, *, context: Context) -> Value:
    return reduce(lambda a, b: logic("|", a, b), across(_cols, _fns, context=context).data, FALSE)


@builtin("if_all", package="dplyr")
def if_all(_cols: Promise, _fns: Value = NULL, *, context: Context) -> Value:
    return reduce(lambda a, b: logic("&", a, b), across(_cols, _fns, context=context).data, TRUE)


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
    functions = _functions(funs)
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


Scoped = Callable[[Vector, list[str], Value, Sequence[Promise], Environment], Vector]


def _computing(verb: Callable[..., Vector]) -> Scoped:
    def run(frame: Vector, names: list[str], funs: Value, dots: Any, env: Environment) -> Vector:
        names = [name for name in names if name not in group_names(frame)]
        return verb(frame, *_calls(names, funs, dots, env))

    return run


def _renaming(frame: Vector, names: list[str], funs: Value, dots: Any, _: Environment) -> Vector:
    new_names = names if funs is NULL else as_strings(_functions(funs)[0][1](strings(names), *dots))
    return renamed(frame, dict(zip(names, new_names, strict=True)))


def _selecting(frame: Vector, names: list[str], funs: Value, dots: Any, env: Environment) -> Vector:
    return _renaming(with_keys(frame, {name: name for name in names}), names, funs, dots, env)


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
    "rename": _renaming,
    "select": _selecting,
}.items():
    _define_scoped(_verb, _run)
