"""Applying functions to several columns at once."""

from collections.abc import Sequence
from functools import partial, reduce

from rlike.conditions import RError
from rlike.packages.rlang.injection import interpolate
from rlike.packages.rlang.lambdas import as_function
from rlike.packages.rlang.mask import DataMask, current_mask
from rlike.packages.tibble.building import tibble_of
from rlike.packages.tibble.make import make_tibble
from rlike.packages.tidyselect import select_columns
from rlike.packages.vctrs.combining import concat
from rlike.runtime.builtin import Context
from rlike.runtime.environment import Environment
from rlike.runtime.functions import Function, Promise
from rlike.runtime.lookup import package_member
from rlike.runtime.registry import builtin
from rlike.values.arithmetic import logic
from rlike.values.make import logicals, strings
from rlike.values.vector import NULL, Value, Vector

_current_columns: list[str] = []


def chosen_columns(mask: DataMask, cols: Sequence[Promise]) -> dict[str, str]:
    """The old name for each new one. The keys are never taken."""
    columns = {name: v for name, v in mask.columns.items() if name not in mask.keys}
    return select_columns(columns, *cols) if cols else {name: name for name in columns}


def _chosen(mask: DataMask, cols: Sequence[Promise], context: Context) -> dict[str, str]:
    """The selection is made once for all groups."""
    if id(context.call) not in mask.memo:
        mask.memo[id(context.call)] = chosen_columns(mask, cols), context.call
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
    functions = _functions(package_member("base", "identity") if _fns is NULL else _fns)
    results = []
    for new, old in chosen.items():
        for at, (label, function) in enumerate(functions, 1):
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
    return reduce(partial(logic, "|"), across(_cols, _fns, context=context).data, logicals(False))


@builtin("if_all", package="dplyr")
def if_all(_cols: Promise, _fns: Value = NULL, *, context: Context) -> Value:
    return reduce(partial(logic, "&"), across(_cols, _fns, context=context).data, logicals(True))
