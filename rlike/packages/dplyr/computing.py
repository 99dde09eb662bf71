"""New columns and summaries: `mutate`, `summarise` and their relatives."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Literal

import numpy as np

from rlike.conditions import RError, message
from rlike.packages.dplyr.columns import relocated
from rlike.packages.dplyr.grouping import (
    Frame,
    Grouping,
    columns_named,
    drops_empty_groups,
    group_names,
    grouped,
    grouping_of,
    like,
    new_like,
)
from rlike.packages.dplyr.reductions import compute_at_once
from rlike.packages.rlang.injection import captured
from rlike.packages.rlang.mask import DataMask
from rlike.packages.tibble.building import with_columns
from rlike.packages.vctrs.combining import concat
from rlike.packages.vctrs.keys import ranges
from rlike.packages.vctrs.sizes import checked_vector, chop, recycle, slice_rows
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.syntax.nodes import Call, Constant, Symbol, variable_names
from rlike.values.coerce import as_condition
from rlike.values.frame import is_frame, row_count
from rlike.values.vector import NULL, Positions, Vector


def column_title(arg: Promise) -> str:
    """An argument's name, or else its code."""
    match arg.expr:
        case _ if arg.name:
            return arg.name
        case Call(Symbol("$"), [(_, Symbol(".data")), (_, Symbol(name))]):
            return name
        case Call(Symbol("[["), [(_, Symbol(".data")), (_, Constant("character", str(name)))]):
            return name
    return arg.text


def _pieces(mask: DataMask, arg: Promise) -> list[Vector]:
    title = column_title(arg)
    return [NULL if v is NULL else checked_vector(v, title) for v in mask.evaluate(arg)]


def whole_column(mask: DataMask, arg: Promise) -> Vector:
    """An argument's value for every row, computed group by group."""
    if isinstance(arg.expr, Symbol) and arg.expr.name in mask.columns:
        return mask.columns[arg.expr.name]
    if mask.groups is not None and (computed := compute_at_once(mask, arg)) is not None:
        return computed.by_row(mask.groups)
    title, pieces = column_title(arg), _pieces(mask, arg)
    if all(piece is NULL for piece in pieces):
        return NULL
    sized = [recycle(piece, size, title) for piece, size in zip(pieces, mask.sizes, strict=True)]
    return sized[0] if mask.groups is None else mask.groups.unsplit(concat(sized, title))


def _named_parts(arg: Promise, value: Vector) -> list[tuple[str, Vector]]:
    """An unnamed data frame, such as `across` gives, stands for its columns."""
    return value.items() if is_frame(value) and not arg.name else [(column_title(arg), value)]


def add_columns(grouping: Grouping, args: Iterable[Promise]) -> tuple[Vector, list[str]]:
    """The frame with captured arguments computed in turn, and the names of those columns."""
    mask = grouping.mask()
    made: dict[str, None] = {}
    for arg in args:
        for name, column in _named_parts(arg, whole_column(mask, arg)):
            if column is NULL:
                mask.remove(name)
                made.pop(name, None)
            else:
                mask.set(name, column)
                made[name] = None
    return with_columns(grouping.frame, mask.columns.items()), list(made)


@builtin("mutate", package="dplyr")
def mutate(
    _data: Frame,
    *dots: Promise,
    _by: Promise | None = None,
    _keep: Literal["all", "used", "unused", "none"] = "all",
    _before: Promise | None = None,
    _after: Promise | None = None,
) -> Vector:
    grouping, args = grouping_of(_data, _by), captured(dots)
    result, made = add_columns(grouping, args)
    if _before is not None or _after is not None:
        new = {name: name for name in made if name not in (_data.names or [])}
        result = relocated(result, new, _before, _after)
    used = {name for arg in args for name in variable_names(arg.expr)}
    others = set(_data.names or [])
    kept = {"all": others, "used": used, "unused": others - used, "none": set()}[_keep]
    kept.update(made, grouping.names)
    return like(_data, with_columns(result, [p for p in result.items() if p[0] in kept]))


@builtin("transmute", package="dplyr")
def transmute(_data: Frame, *dots: Promise) -> Vector:
    result, made = add_columns(grouping_of(_data), captured(dots))
    names = [name for name in group_names(_data) if name not in made] + made
    return with_columns(result, columns_named(result, names))


def _summaries(mask: DataMask, args: Sequence[Promise]) -> Iterator[tuple[str, Vector, Positions]]:
    """Each summary's name, its values end to end, and how many each group gave."""
    for arg in args:
        if (computed := compute_at_once(mask, arg)) is not None and computed.unit == "group":
            values, sizes = computed.values, np.ones(row_count(computed.values), np.intp)
        else:
            pieces = _pieces(mask, arg)
            values, sizes = concat(pieces, column_title(arg)), np.array([*map(row_count, pieces)])
        bounds = [0, *np.cumsum(sizes).tolist()]
        for name, column in _named_parts(arg, values) if values is not NULL else ():
            mask.set(name, column, partial(chop, column, bounds))
            yield name, column, sizes


def summary_of(grouping: Grouping, args: Sequence[Promise], is_one_row: bool = True) -> Vector:
    """The keys and the summaries, in an ungrouped frame."""
    mask = grouping.mask()
    found = list(_summaries(mask, args))
    rows = np.ones(len(mask.sizes), np.intp)
    for name, _, sizes in found:
        allowed = (sizes == 1) | (((rows == 1) | (rows == sizes)) & (not is_one_row))
        if not allowed.all():
            hint = "To return more or less than 1 row per group, use reframe()."
            problem = f"`{name}` must be size {rows[~allowed][0]}, not {sizes[~allowed][0]}."
            raise RError(problem, hint if is_one_row else None)
        rows = np.where(sizes == 1, rows, sizes)
    if not grouping.is_whole and not grouping.partition.count:
        rows = rows * 0
    columns = dict(slice_rows(grouping.keys, np.repeat(np.arange(len(rows)), rows)).items())
    for name, column, sizes in found:
        starts = np.cumsum(sizes) - sizes
        spread = np.where(
            np.repeat(sizes == 1, rows), np.repeat(starts, rows), ranges(starts, rows)
        )
        columns[name] = column if np.array_equal(sizes, rows) else slice_rows(column, spread)
    return grouped(new_like(grouping.frame, columns.items(), int(rows.sum())), [])


@builtin("summarise", "summarize", package="dplyr")
def summarise(
    _data: Frame,
    *dots: Promise,
    _by: Promise | None = None,
    _groups: Literal["drop_last", "drop", "keep"] | None = None,
) -> Vector:
    keys = group_names(_data)
    result = summary_of(grouping_of(_data, _by), captured(dots))
    policy = _groups or ("keep" if _data.inherits("rowwise_df") else "drop_last")
    kept = {"drop_last": keys[:-1], "drop": [], "keep": keys}[policy]
    if kept and _groups is None and not _is_switched_off("dplyr.summarise.inform"):
        message(
            f"`summarise()` has grouped output by {', '.join(kept)}. Use `.groups` to override."
        )
    return grouped(result, kept, drops_empty_groups(_data))


def _is_switched_off(option: str) -> bool:
    return option in session.options and not as_condition(session.options[option])


@builtin("reframe", package="dplyr")
def reframe(_data: Frame, *dots: Promise, _by: Promise | None = None) -> Vector:
    return summary_of(grouping_of(_data, _by), captured(dots), is_one_row=False)
