"""Choosing, renaming and moving columns."""

from collections.abc import Mapping

from rlike.conditions import RError, message
from rlike.packages.dplyr.grouping import Frame, group_names, like
from rlike.packages.rlang.injection import captured
from rlike.packages.rlang.lambdas import FunctionLike
from rlike.packages.tibble.building import with_columns
from rlike.packages.tidyselect import select_columns, select_names, select_one
from rlike.packages.vctrs.names import check_unique
from rlike.runtime.evaluator import evaluate
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import is_call
from rlike.values.coerce import as_floats, as_strings
from rlike.values.make import strings
from rlike.values.vector import Value, Vector


def rearranged(frame: Vector, chosen: Mapping[str, str]) -> Vector:
    """The columns `{new name: present name}`. Groups follow their keys' new names."""
    columns = dict(frame.items())
    result = with_columns(frame, [(new, columns[old]) for new, old in chosen.items()])
    if not (keys := group_names(frame)):
        return result
    new_name = {old: new for new, old in chosen.items()}
    renamed = strings(new_name.get(key, key) for key in keys)
    groups = renamed.replacing_attrs(frame.attr("groups").attrs)
    return like(result.with_attrs({"groups": groups}), result)


def with_keys(frame: Vector, chosen: Mapping[str, str]) -> Vector:
    missing = [key for key in group_names(frame) if key not in {*chosen.values(), *chosen}]
    if missing:
        message(f"Adding missing grouping variables: {', '.join(f'`{key}`' for key in missing)}")
    return rearranged(frame, {key: key for key in missing} | dict(chosen))


@builtin("select", package="dplyr")
def select(_data: Frame, *dots: Promise) -> Vector:
    return with_keys(_data, select_columns(_data, *dots))


def renamed(frame: Vector, new_names: Mapping[str, str]) -> Vector:
    """`new_names` is by present name."""
    names = [new_names.get(name, name) for name in frame.names or []]
    check_unique(names)
    return rearranged(frame, dict(zip(names, frame.names or [], strict=True)))


@builtin("names<-.grouped_df")
def set_grouped_names(x: Vector, value: list[str]) -> Vector:
    return renamed(x, dict(zip(x.names or [], value, strict=True)))


@builtin("rename", package="dplyr")
def rename(_data: Frame, *dots: Promise) -> Vector:
    return renamed(_data, {old: new for new, old in select_columns(_data, *dots).items()})


@builtin("rename_with", package="dplyr")
def rename_with(
    _data: Frame, _fn: FunctionLike, _cols: Promise | None = None, *dots: Promise
) -> Vector:
    names = select_names(_data, _cols.renamed(None)) if _cols else _data.names or []
    new_names = as_strings(_fn(strings(names), *dots))
    if len(new_names) != len(names):
        raise RError(f"`.fn` must return a vector of length {len(names)}, not {len(new_names)}.")
    return renamed(_data, dict(zip(names, new_names, strict=True)))


def relocated(
    frame: Vector, moved: Mapping[str, str], before: Promise | None, after: Promise | None
) -> Vector:
    if before and after:
        raise RError("Can't supply both `.before` and `.after`.")
    names, anchor = frame.names or [], before or after
    places = [names.index(name) for name in select_names(frame, anchor and anchor.renamed(None))]
    cut = max(places, default=len(names)) + 1 if after else min(places, default=0)
    left, right = (
        {n: n for n in part if n not in moved.values()} for part in (names[:cut], names[cut:])
    )
    return rearranged(frame, left | dict(moved) | right)


@builtin("relocate", package="dplyr")
def relocate(
    _data: Frame, *dots: Promise, _before: Promise | None = None, _after: Promise | None = None
) -> Vector:
    return relocated(_data, select_columns(_data, *dots), _before, _after)


def _pulled(frame: Vector, arg: Promise | None) -> Value:
    """A negative number counts from the right."""
    if arg is None:
        return frame.data[-1]
    (code,) = captured([arg])
    if is_call(code.expr, "-"):
        return frame.data[int(as_floats(evaluate(code.expr, code.env))[0])]
    return frame.get(select_one(frame, code))


@builtin("pull", package="dplyr")
def pull(_data: Frame, var: Promise | None = None, name: Promise | None = None) -> Value:
    column = _pulled(_data, var)
    return (
        column.with_attrs({"names": strings(as_strings(_pulled(_data, name)))}) if name else column
    )
