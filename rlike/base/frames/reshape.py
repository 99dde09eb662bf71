"""`reshape`, between a row for each subject and a row for each measurement."""

import re
from dataclasses import dataclass
from typing import Literal

import numpy as np

from rlike.base.files.conversion import guess_type
from rlike.base.frames.binding import stacked
from rlike.base.frames.row_names import checked_row_names
from rlike.base.vectors.matching import row_codes
from rlike.conditions import ArgumentError, warning
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_strings
from rlike.values.frame import automatic_row_names, make_frame, row_count
from rlike.values.frame_extract import take_columns, take_rows
from rlike.values.make import object_array, strings
from rlike.values.vector import NULL, Vector

_ID = strings("id")


@dataclass
class Layout:
    """How the two forms of a frame correspond."""

    time_name: str
    id_names: list[str]
    long_names: list[str]
    wide_names: list[list[str]]
    """For each long variable, its wide column at each time."""
    times: Vector


def _column(data: Vector, name: str) -> Vector:
    return take_columns(data, strings(name)).data[0]


def _column_names(data: Vector, chosen: Vector) -> list[str]:
    return (
        chosen.data.tolist()
        if chosen.type == "character"
        else take_columns(data, chosen).names or []
    )


def _wide_names(data: Vector, varying: Vector, variables: int) -> list[list[str]]:
    if varying.is_list:
        return [_column_names(data, group) for group in varying.data]
    names, count = _column_names(data, varying.bare()), varying.dim[0] if varying.dim else variables
    return [names[at::count] for at in range(count)]


def _guessed(names: list[str], sep: str) -> tuple[dict[str, list[str]], Vector]:
    """The long variables and the times that names such as `x.1` stand for."""
    pattern = f"(.*?){re.escape(sep)}(.+)" if sep else "(.*?[A-Za-z])([0-9].*)"
    groups: dict[str, list[str]] = {}
    times: dict[str, None] = {}
    for name in names:
        if (parts := re.fullmatch(pattern, name)) is None:
            problem = "failed to guess time-varying variables from their names"
            raise ArgumentError(problem, "Give v.names, or the sep that the names use.")
        groups.setdefault(parts[1], []).append(name)
        times[parts[2]] = None
    return groups, guess_type(object_array(times))


def _long(data: Vector, layout: Layout, ids: Vector | None) -> Vector:
    count, turns = row_count(data), len(layout.times)
    if any(len(group) != turns for group in layout.wide_names):
        raise ArgumentError("'lengths(varying)' must all match 'length(times)'")
    wide = {name for group in layout.wide_names for name in group}
    rows = np.tile(np.arange(count), turns)
    columns = {name: take_rows(column, rows) for name, column in data.items() if name not in wide}
    columns[layout.time_name] = take_rows(layout.times, np.repeat(np.arange(turns), count))
    for name, group in zip(layout.long_names, layout.wide_names, strict=True):
        columns[name] = stacked(take_columns(data, strings(group)).data.tolist())
    if layout.id_names[0] not in columns:
        columns[layout.id_names[0]] = take_rows(ids or automatic_row_names(count), rows)
    parts = (as_strings(columns[name]) for name in (*layout.id_names, layout.time_name))
    labels = strings([".".join(map(str, row)) for row in zip(*parts, strict=True)])
    return make_frame(columns, checked_row_names(labels, len(rows)))


def _wide(data: Vector, layout: Layout) -> Vector:
    subjects = row_codes(take_columns(data, strings(layout.id_names)))
    turns = row_codes(_column(data, layout.time_name))
    firsts = np.unique(subjects, return_index=True)[1]
    sources = np.full((len(layout.times), len(firsts)), -1)
    sources[turns[::-1], subjects[::-1]] = np.arange(len(turns))[::-1]
    if np.count_nonzero(sources >= 0) < len(turns):
        warning(f"multiple rows match for one {layout.time_name}: first taken")
    moved = {layout.time_name, *layout.long_names}
    constant = take_columns(data, strings([name for name in data.names or () if name not in moved]))
    constant = take_rows(constant, firsts)
    columns = dict(constant.items())
    for turn, rows in enumerate(sources):
        for name, group in zip(layout.long_names, layout.wide_names, strict=True):
            columns[group[turn]] = take_rows(_column(data, name), rows)
    return make_frame(columns, constant.attr("row.names"))


@builtin("reshape")
def reshape(
    data: Vector,
    varying: Vector = NULL,
    v_names: list[str] | None = None,
    timevar: str = "time",
    idvar: Vector = _ID,
    ids: Vector | None = None,
    times: Vector | None = None,
    drop: Vector = NULL,
    *,
    direction: Literal["wide", "long"],
    new_row_names: Vector = NULL,
    sep: str = ".",
) -> Vector:
    dropped, id_names = _column_names(data, drop) if len(drop) else [], _column_names(data, idvar)
    groups = _wide_names(data, varying, len(v_names or [""])) if len(varying) else []
    data = take_columns(data, strings([name for name in data.names or () if name not in dropped]))
    if direction == "wide":
        when = _column(data, timevar)
        times = take_rows(when, np.unique(row_codes(when), return_index=True)[1])
        names = v_names or [name for name in data.names or () if name not in (timevar, *id_names)]
        groups = groups or [[f"{name}{sep}{time}" for time in as_strings(times)] for name in names]
        frame = _wide(data, Layout(timevar, id_names, names, groups, times))
    else:
        if not groups:
            raise ArgumentError("'varying' must be given to reshape to long form")
        if v_names is None and not varying.is_list and varying.dim is None:
            found, guessed_times = _guessed(groups[0], sep)
            v_names, groups, times = list(found), list(found.values()), times or guessed_times
        names = v_names or [group[0] for group in groups]
        times = times or automatic_row_names(len(groups[0]))
        frame = _long(data, Layout(timevar, id_names, names, groups, times), ids)
    if new_row_names is NULL:
        return frame
    return frame.with_attrs({"row.names": checked_row_names(new_row_names, row_count(frame))})
