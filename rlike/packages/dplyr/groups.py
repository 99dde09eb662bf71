"""Making groups, counting them, and applying a function to each."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from rlike.conditions import RError
from rlike.numerics.arrays import order_of_codes
from rlike.packages.dplyr.computing import add_columns, summary_of
from rlike.packages.dplyr.grouping import (
    Frame,
    Grouping,
    drops_empty_groups,
    group_names,
    grouped,
    grouping_of,
    like,
    without_columns,
)
from rlike.packages.rlang.injection import captured
from rlike.packages.rlang.lambdas import FunctionLike
from rlike.packages.rlang.mask import current_mask
from rlike.packages.tibble.make import TIBBLE_CLASSES, make_tibble
from rlike.packages.tibble.printing import tbl_sum
from rlike.packages.tidyselect import select_names
from rlike.packages.vctrs.combining import concat
from rlike.packages.vctrs.keys import dense_ranks
from rlike.packages.vctrs.sizes import checked_vector, slice_rows
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import evaluate, promise
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.syntax.nodes import Constant, call
from rlike.values.frame import is_frame, row_count
from rlike.values.make import integers, r_list, strings
from rlike.values.vector import NULL, Value, Vector


@builtin("group_by", package="dplyr")
def group_by(_data: Frame, *dots: Promise, _add: bool = False, _drop: bool | None = None) -> Vector:
    frame, names = add_columns(Grouping(grouped(_data, []), []), captured(dots))
    keys = list(dict.fromkeys([*(group_names(_data) if _add else ()), *names]))
    drop = drops_empty_groups(_data) if _drop is None else _drop
    return grouped(frame if keys else without_columns(frame, ()), keys, drop)


@builtin("ungroup", package="dplyr")
def ungroup(x: Frame, *dots: Promise) -> Vector:
    dropped = select_names(x, *dots) if dots else group_names(x)
    return grouped(x, [key for key in group_names(x) if key not in dropped], drops_empty_groups(x))


@builtin("rowwise", package="dplyr")
def rowwise(data: Frame, *dots: Promise) -> Vector:
    keys = strings(group_names(data) or select_names(data, *dots))
    classes = strings(["rowwise_df", *TIBBLE_CLASSES])
    return without_columns(data, ()).with_attrs({"class": classes, "groups": keys})


@builtin("tbl_sum.grouped_df", "tbl_sum.rowwise_df")
def grouped_header(x: Vector) -> Vector:
    keys = ", ".join(group_names(x))
    if x.inherits("rowwise_df"):
        return concat([tbl_sum(x), strings(keys, ["Rowwise"])])
    line = strings(f"{keys} [{n_groups(x):,}]", ["Groups"]) if keys else NULL
    return concat([tbl_sum(x), line])


@builtin("group_vars", package="dplyr")
def group_vars(x: Frame) -> list[str]:
    return group_names(x)


@builtin("n_groups", package="dplyr")
def n_groups(x: Frame) -> int:
    return grouping_of(x).partition.count


@builtin("group_size", package="dplyr")
def group_size(x: Frame) -> Vector:
    return integers(grouping_of(x).partition.sizes)


@builtin("group_keys", package="dplyr")
def group_keys(_tbl: Frame) -> Vector:
    return grouping_of(_tbl).keys


@builtin("group_split", package="dplyr")
def group_split(_tbl: Frame, *dots: Promise, _keep: bool = True) -> Vector:
    grouping = grouping_of(group_by(_tbl, *dots) if dots else _tbl)
    data = without_columns(grouping.frame, () if _keep else grouping.names)
    return r_list(grouping.partition.split(data))


@builtin("group_map", package="dplyr")
def group_map(_data: Frame, _f: FunctionLike, *dots: Promise, _keep: bool = False) -> Vector:
    keys, parts = group_keys(_data), group_split(_data, _keep=_keep).data
    return r_list(
        _f(part, slice_rows(keys, np.array([at])), *dots) for at, part in enumerate(parts)
    )


def _stacked(frame: Vector, results: list[Any]) -> Vector:
    """A table for each group, under that group's keys."""
    if not all(map(is_frame, results)):
        raise RError("The result for each group must be a data frame.")
    owners = np.repeat(np.arange(len(results)), [row_count(result) for result in results])
    keys, stacked = slice_rows(group_keys(frame), owners), concat(results)
    columns = without_columns(keys, stacked.names or []).items() + stacked.items()
    return like(frame, make_tibble(columns, len(owners)))


@builtin("group_modify", package="dplyr")
def group_modify(_data: Frame, _f: FunctionLike, *dots: Promise, _keep: bool = False) -> Vector:
    return _stacked(_data, group_map(_data, _f, *dots, _keep=_keep).data.tolist())


@builtin("do", package="dplyr")
def do(_data: Frame, *dots: Promise) -> Vector:
    """`.` is each group. One unnamed frame is stacked, and named values become list columns."""
    args, keys = captured(dots), group_keys(_data)
    parts = group_split(_data).data.tolist() if group_names(_data) else [_data]
    results = [[evaluate(a.expr, Environment(a.env, {".": p})) for p in parts] for a in args]
    if all(arg.name for arg in args):
        lists = [
            (arg.name or "", r_list(values)) for arg, values in zip(args, results, strict=True)
        ]
        table = make_tibble(keys.items() + lists)
        return rowwise(table) if group_names(_data) else table
    if len(args) > 1:
        raise RError("Arguments must either be all named, or be one unnamed argument.")
    return (
        _stacked(_data, results[0]) if group_names(_data) else checked_vector(results[0][0], "do")
    )


@builtin("group_nest", package="dplyr")
def group_nest(_tbl: Frame, *dots: Promise, _key: str = "data", keep: bool = False) -> Vector:
    frame = group_by(_tbl, *dots) if dots else _tbl
    return make_tibble([*group_keys(frame).items(), (_key, group_split(frame, _keep=keep))])


@builtin("nest_by", package="dplyr")
def nest_by(_data: Frame, *dots: Promise, _key: str = "data", _keep: bool = False) -> Vector:
    frame = group_by(_data, *dots) if dots else _data
    return rowwise(grouped(group_nest(frame, _key=_key, keep=_keep), group_names(frame)))


def _counter(weight: Promise | None, name: str | None, taken: Iterable[str]) -> Promise:
    """The argument `n = n()`, or the sum of the weights."""
    title = name or "n"
    while name is None and title in taken:
        title += "n"
    if weight is None:
        return promise(call("n"), session.base, title)
    (code,) = captured([weight])
    total = call("sum", code.expr, **{"na.rm": Constant("logical", True)})
    return promise(total, code.env, title)


def _largest_first(frame: Vector, name: str | None) -> Vector:
    return slice_rows(frame, order_of_codes(dense_ranks(dict(frame.items())[name or ""], True)))


@builtin("tally", package="dplyr")
def tally(
    x: Frame, wt: Promise | None = None, sort: bool = False, name: str | None = None
) -> Vector:
    counter = _counter(wt, name, group_names(x))
    counts = grouped(summary_of(grouping_of(x), [counter]), group_names(x)[:-1])
    return _largest_first(counts, counter.name) if sort else counts


@builtin("count", package="dplyr")
def count(
    x: Frame,
    *dots: Promise,
    wt: Promise | None = None,
    sort: bool = False,
    name: str | None = None,
    _drop: bool | None = None,
) -> Vector:
    return like(x, tally(group_by(x, *dots, _add=True, _drop=_drop), wt, sort, name))


@builtin("add_count", "add_tally", package="dplyr")
def add_count(
    x: Frame, *dots: Promise, wt: Promise | None = None, sort: bool = False, name: str | None = None
) -> Vector:
    counter = _counter(wt, name, x.names or [])
    frame, _ = add_columns(grouping_of(group_by(x, *dots, _add=True)), [counter])
    return like(x, _largest_first(frame, counter.name) if sort else frame)


@builtin("n", package="dplyr")
def n() -> int:
    mask = current_mask("n")
    return mask.sizes[mask.group]


@builtin("cur_group_id", package="dplyr")
def cur_group_id() -> int:
    return current_mask("cur_group_id").group + 1


@builtin("cur_group", package="dplyr")
def cur_group() -> Value:
    mask = current_mask("cur_group")
    keys = make_tibble([(name, mask.current(name)) for name in mask.keys], 1)
    return slice_rows(keys, np.zeros(1, np.intp))
