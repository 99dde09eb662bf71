"""Choosing each element from one of several vectors."""

from collections.abc import Sequence

import numpy as np

from rlike.conditions import RError, warning
from rlike.design.formula import Formula
from rlike.packages.rlang.injection import dynamic_dots
from rlike.packages.vctrs.combining import choose_rows, concat
from rlike.packages.vctrs.keys import match_rows
from rlike.packages.vctrs.sizes import checked_vector, common_size, is_missing, recycle, slice_rows
from rlike.packages.vctrs.type_names import type_name
from rlike.runtime.builtin import Context
from rlike.runtime.evaluator import evaluate
from rlike.runtime.functions import Arg, Promise
from rlike.runtime.registry import builtin
from rlike.syntax.deparser import label
from rlike.values.arithmetic import logic
from rlike.values.coerce import as_floats, as_strings
from rlike.values.factor import codes_of, is_factor, make_factor
from rlike.values.make import doubles, logicals, strings
from rlike.values.vector import NA_LOGICAL, NULL, Floats, Mask, Value, Vector


def _or_na(value: Vector) -> Vector:
    return NA_LOGICAL if value is NULL else value


def _flags(condition: Vector, name: str) -> Floats:
    if condition.type != "logical":
        raise RError(f"`{name}` must be a logical vector, not <{type_name(condition)}>.")
    return condition.data


def _first_match(
    hits: Sequence[Mask], values: Sequence[Vector], default: Vector, size: int, function: str
) -> Vector:
    choices = np.full(size, len(values))
    for at in reversed(range(len(hits))):
        choices -= (choices - at) * hits[at]  # several times quicker than a masked copy
    return choose_rows([*values, _or_na(default)], choices, f"{function}()")


@builtin("if_else", package="dplyr")
def if_else(condition: Vector, true: Vector, false: Vector, missing: Vector = NULL) -> Vector:
    flags = _flags(condition, "condition")
    return _first_match([flags == 1, flags == 0], [true, false], missing, len(flags), "if_else")


def _cases(dots: Sequence[Promise]) -> tuple[list[Vector], list[Vector]]:
    """The left sides and the right sides of `left ~ right`."""
    sides: tuple[list[Vector], list[Vector]] = [], []
    for _, case in dynamic_dots(dots):
        if case is NULL:
            continue
        if not isinstance(case, Formula) or case.left is None:
            raise RError("Each case must be a two-sided formula, such as x > 0 ~ 'positive'.")
        for side, node in zip(sides, (case.left, case.right), strict=True):
            side.append(checked_vector(evaluate(node, case.env), label(node)))
    return sides


@builtin("case_when", package="dplyr")
def case_when(*dots: Promise, _default: Vector = NULL) -> Vector:
    conditions, values = _cases(dots)
    size = common_size(conditions + values)
    hits = [_flags(recycle(c, size, "condition"), "condition") == 1 for c in conditions]
    return _first_match(hits, values, _default, size, "case_when")


@builtin("case_match", package="dplyr")
def case_match(_x: Vector, *dots: Promise, _default: Vector = NULL) -> Vector:
    olds, values = _cases(dots)
    hits = [match_rows([_x], [old]) >= 0 for old in olds]
    return _first_match(hits, values, _default, len(_x), "case_match")


def _recoded(x: Vector, changes: list[Arg], default: Vector, missing: Vector) -> Vector:
    values = [checked_vector(value, name or "replacement") for name, value in changes]
    names = [name or str(at) for at, (name, _) in enumerate(changes, 1)]
    olds = doubles(as_floats(strings(names))) if x.is_number else strings(names)
    places = match_rows([x], [olds])
    if default is NULL and all(value.type == x.type for value in values):
        default = x
    elif default is NULL and ((places < 0) & ~x.is_na()).any():
        warning("Unreplaced values treated as NA as `.x` is not compatible.")
    choices = np.where(x.is_na(), len(values) + 1, np.where(places < 0, len(values), places))
    return choose_rows([*values, _or_na(default), _or_na(missing)], choices, "recode()")


def _factor_in_order(texts: Vector, order: Sequence[str | None], ordered: bool = False) -> Vector:
    levels = [level for level in dict.fromkeys(order) if level is not None]
    return make_factor(match_rows([texts], [strings(levels)]), levels, ordered)


@builtin("recode", package="dplyr")
def recode(_x: Vector, *dots: Promise, _default: Vector = NULL, _missing: Vector = NULL) -> Vector:
    if not is_factor(_x):
        return _recoded(_x.bare(), dynamic_dots(dots), _default, _missing)
    if _missing is not NULL:
        raise RError("`.missing` is not supported for factors.")
    levels = _recoded(_x.attr("levels"), dynamic_dots(dots), _default, NULL)
    recoded = slice_rows(levels, codes_of(_x))
    if levels.type != "character":
        return recoded
    return _factor_in_order(recoded, levels.data.tolist(), _x.inherits("ordered"))


@builtin("recode_factor", package="dplyr")
def recode_factor(
    _x: Vector,
    *dots: Promise,
    _default: Vector = NULL,
    _missing: Vector = NULL,
    _ordered: bool = False,
) -> Vector:
    recoded = recode(_x, *dots, _default=_default, _missing=_missing)
    texts = strings(as_strings(recoded))
    given = [*(value for _, value in dynamic_dots(dots)), _default, _missing]
    order = [*(text for value in given for text in as_strings(value)), *recoded.attr("levels").data]
    present = set(texts.data)
    return _factor_in_order(texts, [t for t in [*order, *texts.data] if t in present], _ordered)


@builtin("coalesce", package="dplyr")
def coalesce(*dots: Promise) -> Vector:
    options = [checked_vector(v, "...") for _, v in dynamic_dots(dots) if v is not NULL]
    hits = [~is_missing(option) for option in options]
    return _first_match(hits, options, NULL, common_size(options), "coalesce")


@builtin("na_if", package="dplyr")
def na_if(x: Vector, y: Vector) -> Vector:
    both = concat([x, recycle(y, len(x), "y")], "y").data
    return slice_rows(x, np.where(both[: len(x)] == both[len(x) :], -1, np.arange(len(x))))


@builtin("between", package="dplyr")
def between(x: Vector, left: Vector, right: Vector, *, context: Context) -> Value:
    return logic("&", context.call_function(">=", x, left), context.call_function("<=", x, right))


@builtin("near", package="dplyr")
def near(x: Floats, y: Floats, tol: float = np.finfo(float).eps ** 0.5) -> Vector:
    gaps = np.abs(x - y)
    return logicals(np.where(np.isnan(gaps), NA_LOGICAL.value, gaps < tol))
