"""Making factors, and changing their levels."""

import math
from collections.abc import Sequence

import numpy as np

from rlike.base.vectors.matching import match_positions, unique
from rlike.base.vectors.sorting import ordering, sort_key
from rlike.conditions import ArgumentError, RError, did_you_mean
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg, Function
from rlike.runtime.lookup import find_function
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.values import factor as factors
from rlike.values.coerce import as_floats, as_strings, as_type
from rlike.values.extract import select
from rlike.values.factor import codes_of, drop_unused_levels, is_factor, levels_of, make_factor
from rlike.values.frame import is_frame
from rlike.values.make import object_array, strings
from rlike.values.vector import NA, NA_LOGICAL, NULL, Positions, Value, Vector, check_length


def _as_text(x: Vector) -> Vector:
    """Dates and the like are spelt by their class."""
    if x.classes and not is_factor(x):
        return strings(as_strings(find_function("as.character", session.global_env)(x)))
    return strings(as_strings(x))


@builtin("as.factor", export=True)
def as_factor(x: Vector) -> Vector:
    """A factor stays as it is; anything else gets its sorted values as levels.

    >>> as_factor(["b", "a", "b"])
    [1] b a b
    Levels: a b
    """
    if is_factor(x):
        return x
    if x.is_list:
        hint = "Give one column, as in factor(d$x)." if is_frame(x) else "Try unlist() first."
        raise RError("unimplemented type 'list' in 'orderVector1'", hint)
    if "class" in x.attrs:
        return _with_levels(x, _sorted_distinct(x), NA_LOGICAL)
    return factors.as_factor(as_type(x, "character") if x is NULL else x)


def _sorted_distinct(x: Vector) -> Vector:
    distinct = unique(x.with_attrs({"dim": None, "dimnames": None}))
    return unique(_as_text(select(distinct, ordering([sort_key(distinct)]))))


def _with_levels(x: Vector, levels: Vector, exclude: Vector) -> Vector:
    levels = _as_text(levels)
    levels = levels.take(np.flatnonzero(match_positions(levels, exclude) < 0))
    if x.type == "integer" and not x.classes:
        x = factors.as_factor(x)  # so that each distinct number is spelt only once
    codes = match_positions(x if is_factor(x) else _as_text(x), levels)
    return make_factor(codes, levels).with_attrs({"names": x.names_vector})


def _recoded(x: Vector, new_codes: Positions, levels: Vector) -> Vector:
    """A factor whose level k has become level `new_codes[k]`, or NA for -1."""
    codes = np.append(np.where(new_codes < 0, NA, new_codes + 1.0), NA)[codes_of(x)]
    return Vector("integer", codes, {**x.attrs, "levels": levels})


def _relabelled(x: Vector, labels: Vector, keeps_na: bool) -> Vector:
    """Levels that are given the same label merge."""
    levels = unique(labels if keeps_na else labels.take(np.flatnonzero(~labels.is_na())))
    return _recoded(x, match_positions(labels, levels)[: len(x.attr("levels"))], levels)


@builtin("factor", export=True)
def factor(
    x: Vector = NULL,
    levels: Vector | None = None,
    labels: Vector | None = None,
    exclude: Vector = NA_LOGICAL,
    ordered: bool | None = None,
) -> Vector:
    """A categorical variable. The first level is the baseline in a model.

    >>> factor([2, 1, 2], levels=[1, 2], labels=["low", "high"])
    [1] high low  high
    Levels: low high
    """
    if levels is not None or exclude is not NA_LOGICAL or None in levels_of(x):
        made = _with_levels(x, _sorted_distinct(x) if levels is None else levels, exclude)
    elif is_factor(x):
        used = drop_unused_levels(x)
        made = make_factor(codes_of(used), used.attr("levels")).with_attrs(
            {"names": x.names_vector}
        )
    else:
        made = as_factor(x)
    if labels is not None:
        made = _relabelled(made, _labels_for(_as_text(labels), nlevels(made)), keeps_na=True)
    elif levels is not None and len(set(texts := levels_of(made))) < len(texts):
        repeat = next(k for k, text in enumerate(texts) if text in texts[:k])
        raise RError(f"factor level [{repeat + 1}] is duplicated")
    is_ordered = x.inherits("ordered") if ordered is None else ordered
    return made.with_attrs({"class": strings(["ordered", "factor"])}) if is_ordered else made


def _labels_for(labels: Vector, count: int) -> Vector:
    if len(labels) == count:
        return labels
    if len(labels) != 1:
        raise ArgumentError(f"invalid 'labels'; length {len(labels)} should be 1 or {count}")
    return strings(f"{labels.data[0]}{number}" for number in range(1, count + 1))


@builtin("ordered")
def ordered(
    x: Vector = NULL,
    levels: Vector | None = None,
    labels: Vector | None = None,
    exclude: Vector = NA_LOGICAL,
) -> Vector:
    return factor(x, levels, labels, exclude, ordered=True)


@builtin("as.ordered")
def as_ordered(x: Vector) -> Vector:
    return x if x.inherits("ordered") else ordered(x)


@builtin("is.factor")
def is_factor_(x: Value) -> bool:
    return is_factor(x)


@builtin("is.ordered")
def is_ordered(x: Value) -> bool:
    return x.inherits("ordered")


@builtin("levels", generic=True)
def levels(x: Value) -> Vector:
    return x.attr("levels")


@builtin("nlevels")
def nlevels(x: Value) -> int:
    return len(x.attr("levels"))


@builtin("levels<-", group="primitive")
def set_levels(x: Vector, value: Vector) -> Vector:
    if not is_factor(x):
        return x.with_attrs({"levels": value})
    if value.is_list:
        old = [as_strings(item) for item in value.data]
        group = np.repeat(np.arange(len(old)), list(map(len, old)))
        found = match_positions(x.attr("levels"), strings(np.concatenate(old)))
        return _recoded(x, np.append(group, -1)[found], value.names_vector)
    if len(value) < nlevels(x):
        raise RError("number of levels differs")
    return _relabelled(x, _as_text(value), keeps_na=False)


@builtin("droplevels", generic=True)
def droplevels(x: Vector, exclude: Vector | None = None) -> Vector:
    if is_frame(x):
        columns = (droplevels(v, exclude) if is_factor(v) else v for v in x.data)
        return Vector("list", object_array(columns), x.attrs)
    if not is_factor(x):
        found = (x.classes or [x.type])[0]
        raise RError(
            f"no applicable method for 'droplevels' applied to an object of class \"{found}\""
        )
    return factor(x, exclude=exclude or (NULL if None in levels_of(x) else NA_LOGICAL))


@builtin("addNA")
def add_na(x: Vector, ifany: bool = False) -> Vector:
    x = as_factor(x)
    if ifany and not x.is_na().any():
        return x
    return factor(x, unique(strings([*levels_of(x), None])), exclude=NULL)


def with_level_order(x: Vector, order: Positions) -> Vector:
    """The same factor, with the levels at these positions first, second and so on."""
    moved = _recoded(x, order.argsort(), x.attr("levels").take(order))
    return moved.with_attrs({"contrasts": None})


@builtin("relevel", generic=True, export=True)
def relevel(x: Vector, ref: Vector) -> Vector:
    """Make one level of a factor the first, and so the baseline in a model.

    >>> relevel(factor(["a", "b", "c"]), ref="c")
    [1] a b c
    Levels: c a b
    """
    if not is_factor(x):
        raise RError("'relevel' only for (unordered) factors", "Make it one first, with factor().")
    if x.inherits("ordered"):
        raise RError("'relevel' only for unordered factors")
    if len(ref) != 1 or ref.is_na()[0]:
        raise ArgumentError("'ref' must be of length one", "Give one level, or its number.")
    texts, wanted = levels_of(x), ref.data[0]
    if ref.type == "character" and wanted not in texts:
        raise RError(f"'{wanted}' must be an existing level", did_you_mean(wanted, texts))
    first = texts.index(wanted) if ref.type == "character" else int(wanted) - 1
    if not 0 <= first < len(texts):
        raise RError(f"ref = {first + 1} must be in 1L:{len(texts)}")
    return with_level_order(x, np.append(first, np.delete(np.arange(len(texts)), first)))


@builtin("reorder", generic=True)
def reorder(
    x: Vector,
    X: Vector,
    FUN: Function | None = None,
    *dots: Arg,
    order: bool | None = None,
    decreasing: bool = False,
    context: Context,
) -> Vector:
    groups = as_factor(x)
    scores = context.call_function(
        "tapply", X, groups, FUN or find_function("mean", context.env), *dots
    )
    key = as_floats(scores)
    moved = with_level_order(groups, ordering([-key if decreasing else key]))
    is_ordered = x.inherits("ordered") if order is None else order
    return make_factor(codes_of(moved), moved.attr("levels"), is_ordered).with_attrs(
        {"scores": scores}
    )


@builtin("gl")
def gl(
    n: int, k: int, length: int | None = None, labels: Vector | None = None, ordered: bool = False
) -> Vector:
    codes = np.arange(check_length(n * k if length is None else length)) // k % n
    texts = strings(map(str, range(1, check_length(n) + 1))) if labels is None else _as_text(labels)
    return make_factor(codes, texts, ordered)


def crossed(groups: Sequence[Vector], sep: str = ".", lex_order: bool = False) -> Vector:
    """One factor for every combination of levels. The first varies fastest, unless `lex_order`."""
    check_length(math.prod(map(nlevels, groups)) * 10)
    codes, texts = groups[0].data - 1, levels_of(groups[0])
    for group in groups[1:]:
        more = levels_of(group)
        a, b = (np.resize(v, max(len(codes), len(group))) for v in (codes, group.data - 1))
        if lex_order:
            codes, texts = a * len(more) + b, [f"{s}{sep}{t}" for s in texts for t in more]
        else:
            codes, texts = a + b * len(texts), [f"{s}{sep}{t}" for t in more for s in texts]
    return make_factor(np.fmax(codes, -1).astype(np.intp), texts)


@builtin("interaction")
def interaction(*dots: Arg, drop: bool = False, sep: str = ".", lex_order: bool = False) -> Vector:
    given = [value for _, value in dots]
    if len(given) == 1 and given[0].type == "list":
        given = list(given[0].data)
    if not given:
        raise ArgumentError("No factors specified")
    combined = crossed([as_factor(x) for x in given], sep, lex_order)
    return drop_unused_levels(combined) if drop else combined
