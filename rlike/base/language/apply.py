"""Calling a function on each element: `lapply`, `sapply`, `mapply`, `Reduce` and their kin."""

from collections.abc import Sequence

import numpy as np

from rlike.base.language.evaluation import run_in
from rlike.base.vectors.combine import combine, unlist
from rlike.base.vectors.runs import summarised_pieces
from rlike.base.vectors.types import as_list, elements_of
from rlike.conditions import RError, warning
from rlike.runtime.builtin import Context
from rlike.runtime.environment import Environment
from rlike.runtime.functions import Arg, Function, Promise, known
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import DOTS, Symbol, call
from rlike.values.coerce import as_condition, as_floats, as_type, common_type
from rlike.values.extract import select
from rlike.values.make import r_list, shape_attrs, strings
from rlike.values.vector import NA, NULL, TRUE, Scalar, Value, Vector, check_length

_ELEMENT = call("[[", Symbol("X"), Symbol("i"))
_CALL = call("FUN", _ELEMENT, DOTS)
_SO_FAR = Symbol("init")  # R's name for it, which `Reduce(rbind, ...)` shows
_NOWHERE = Scalar("integer", NA)
_AS_ARRAY = strings("array")


def _items(x: Value) -> Vector:
    """What is looped over: a vector as it is, and anything else as a list."""
    return x if isinstance(x, Vector) else as_list(x)


def _results(x: Vector, f: Function, dots: Sequence[Promise], env: Environment) -> list[Value]:
    items = elements_of(x)
    return summarised_pieces(f, items, dots) or [
        f.apply([known(item, None, _ELEMENT), *dots], _CALL, env) for item in items
    ]


def _result_names(x: Vector) -> Vector:
    """The names that USE.NAMES gives: the input's own, or else its text."""
    is_text = x.names_vector is NULL and x.type == "character"
    return x.bare() if is_text else x.names_vector


def _stacked(cells: Vector, first: Value, count: int, names: Vector, higher: bool) -> Vector:
    """Equally long results side by side, along one more dimension."""
    if higher and first.dim is not None:
        return cells.replacing_attrs(shape_attrs([*first.dim, count], [*first.dimnames, names]))
    return cells.replacing_attrs(shape_attrs([len(first), count], [first.names_vector, names]))


@builtin("simplify2array")
def simplify(x: Vector, higher: bool = True) -> Vector:
    """A list of results as a vector or a matrix, if they are of one length."""
    lengths = set(map(len, x.data)) if x.is_list else set()
    if len(lengths) != 1 or lengths == {0}:
        return x
    if lengths == {1}:
        flat = unlist(x, recursive=False)
        return flat if isinstance(flat, Vector) and len(flat) == len(x) else x
    cells = unlist(x, recursive=False, use_names=False)
    if not isinstance(cells, Vector) or len(cells) != len(x) * len(x.data[0]):
        return x
    if cells.inherits("factor"):
        cells = cells.attr("levels").take(np.nan_to_num(cells.data).astype(np.intp) - 1)
    higher = higher and len({item.dim for item in x.data}) == 1
    return _stacked(cells, x.data[0], len(x), x.names_vector, higher)


def _simplified(results: Vector, how: Vector) -> Vector:
    if how.type == "character":
        return simplify(results, higher=how.data[0] == "array")
    return simplify(results, higher=False) if as_condition(how) else results


@builtin("lapply")
def lapply(X: Value, FUN: Function, *dots: Promise, context: Context) -> Value:
    items = _items(X)
    return r_list(_results(items, FUN, dots, context.env), items.names_vector)


@builtin("sapply")
def sapply(
    X: Value,
    FUN: Function,
    *dots: Promise,
    simplify: Vector = TRUE,
    USE_NAMES: bool = True,
    context: Context,
) -> Value:
    items = _items(X)
    names = _result_names(items) if USE_NAMES else items.names_vector
    return _simplified(r_list(_results(items, FUN, dots, context.env), names), simplify)


def _check_result(result: Value, template: Vector, number: int) -> None:
    source = f"but FUN(X[[{number}]]) result is"
    if len(result) != len(template):
        raise RError(f"values must be length {len(template)},\n {source} length {len(result)}")
    widens = isinstance(result, Vector) and result.is_number and template.is_number
    if template.type != (common_type([template.type, result.type]) if widens else result.type):
        raise RError(f"values must be type '{template.type}',\n {source} type '{result.type}'")


@builtin("vapply")
def vapply(
    X: Value,
    FUN: Function,
    FUN_VALUE: Vector,
    *dots: Promise,
    USE_NAMES: bool = True,
    context: Context,
) -> Value:
    items = _items(X)
    results = _results(items, FUN, dots, context.env)
    for number, result in enumerate(results, 1):
        _check_result(result, FUN_VALUE, number)
    joined = combine(((None, result) for result in results), use_names=False)
    cells, names = as_type(joined, FUN_VALUE.type), _result_names(items) if USE_NAMES else NULL
    if len(FUN_VALUE) == 1:
        return cells.with_attrs({"names": names})
    is_labelled = FUN_VALUE.attrs or not results
    first = FUN_VALUE if is_labelled else FUN_VALUE.with_attrs({"names": results[0].names_vector})
    stacked = _stacked(cells, first, len(items), names, higher=True)
    return stacked if USE_NAMES else stacked.with_attrs({"dimnames": None})


@builtin("mapply")
def mapply(
    FUN: Function,
    *dots: Arg,
    MoreArgs: Vector = NULL,
    SIMPLIFY: Vector = TRUE,
    USE_NAMES: bool = True,
) -> Value:
    return _simplified(_mapped(FUN, dots, MoreArgs, USE_NAMES), SIMPLIFY)


@builtin("Map")
def map_(f: Function, *dots: Arg, MoreArgs: Vector = NULL, USE_NAMES: bool = True) -> Value:
    return _mapped(f, dots, MoreArgs, USE_NAMES)


def _mapped(f: Function, dots: Sequence[Arg], more: Vector, use_names: bool) -> Vector:
    columns = [(name, elements_of(_items(value))) for name, value in dots]
    lengths = [len(items) for _, items in columns]
    count = max(lengths, default=0) if all(lengths) else 0
    if count and any(count % length for length in lengths):
        warning("longer argument not a multiple of length of shorter")
    fixed = [Arg(name or None, value) for name, value in more.items()]
    results = [
        f(*(Arg(name, items[turn % len(items)]) for name, items in columns), *fixed)
        for turn in range(count)
    ]
    names = _result_names(_items(dots[0].value)) if use_names and dots else NULL
    places = np.arange(count)
    return r_list(results, names.take(np.where(places < len(names), places, -1)))


@builtin("replicate")
def replicate(n: int, expr: Quoted, simplify: Vector = _AS_ARRAY) -> Value:
    env = expr.env
    results = r_list([run_in(expr.expr, Environment(env)) for _ in range(check_length(n))])
    return _simplified(results, simplify)


@builtin("Reduce")
def reduce_(
    f: Function,
    x: Value,
    init: Promise | None = None,
    right: bool = False,
    accumulate: bool = False,
    simplify: bool = True,
) -> Value:
    items = elements_of(_items(x))[:: -1 if right else 1]
    if init is not None:
        items.insert(0, init.force())
    steps = items[:1]
    for item in items[1:]:
        pair = known(steps[-1], expr=_SO_FAR), known(item, expr=_ELEMENT)
        step = f(*pair[:: -1 if right else 1])
        steps[len(steps) if accumulate else 0 :] = [step]
    if not accumulate:
        return steps[0] if steps else NULL
    every = r_list(steps[:: -1 if right else 1])
    return unlist(every, recursive=False) if simplify and set(map(len, steps)) == {1} else every


@builtin("Filter")
def filter_(f: Function, x: Value, *, context: Context) -> Value:
    items = _items(x)
    flags = as_floats(combine((None, flag) for flag in _results(items, f, (), context.env)))
    kept = np.flatnonzero(np.nan_to_num(flags))
    return context.call_function("[", items, kept + 1) if items.classes else select(items, kept)


def _first_match(f: Function, items: list[Value], right: bool) -> int | None:
    places = range(len(items))[:: -1 if right else 1]
    return next((place for place in places if as_condition(f(items[place]))), None)


@builtin("Position")
def position(f: Function, x: Value, right: bool = False, nomatch: Value = _NOWHERE) -> Value | int:
    place = _first_match(f, elements_of(_items(x)), right)
    return nomatch if place is None else place + 1


@builtin("Find")
def find(f: Function, x: Value, right: bool = False, nomatch: Value = NULL) -> Value:
    items = elements_of(_items(x))
    place = _first_match(f, items, right)
    return nomatch if place is None else items[place]
