"""Grouped data frames.

A grouped frame records only the names of its keys. The groups are found again by each verb,
so that no function that edits a frame can leave them out of date.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

import numpy as np

from rlike.caching import cached_property
from rlike.conditions import ArgumentError, RError
from rlike.packages.rlang.mask import DataMask
from rlike.packages.tibble.make import TIBBLE_CLASSES, is_tibble, make_tibble, without_read_spec
from rlike.packages.tidyselect import select_names
from rlike.packages.vctrs.combining import concat
from rlike.packages.vctrs.keys import Partition
from rlike.packages.vctrs.sizes import slice_rows
from rlike.packages.vctrs.type_names import base_type_name
from rlike.runtime.functions import Promise
from rlike.runtime.lookup import call_r
from rlike.values.factor import is_factor, levels_of
from rlike.values.frame import automatic_row_names, is_frame, row_count
from rlike.values.make import logicals, strings
from rlike.values.vector import NULL, Vector


def _frame_argument(argument: Promise, name: str) -> Vector:
    value = argument.force()
    if argument.is_from_python and value.type == "list" and value.names and not value.classes:
        value = call_r("as_tibble", value)  # a dict of columns
    if not isinstance(value, Vector) or not is_frame(value):
        raise ArgumentError(f"`{name}` must be a data frame, not <{base_type_name(value)}>.")
    return value


Frame = Annotated[Vector, _frame_argument]
"""The annotation of a parameter that takes a data frame."""


def group_names(frame: Vector) -> list[str]:
    is_grouped = frame.inherits("grouped_df") or frame.inherits("rowwise_df")
    keys = frame.attr("groups").data.tolist() if is_grouped else []
    return [name for name in keys if name in (frame.names or [])]


def drops_empty_groups(frame: Vector) -> bool:
    return ".drop" not in frame.attr("groups").attrs


def grouped(frame: Vector, keys: Sequence[str], drop: bool = True) -> Vector:
    """The frame grouped by these columns. With none, it is a plain tibble or data frame."""
    if not keys:
        classes = strings(TIBBLE_CLASSES) if is_tibble(frame) else frame.attr("class")
        return frame.with_attrs({"class": classes, "groups": None})
    groups = strings(keys).with_attrs({".drop": None if drop else logicals(False)})
    rows = automatic_row_names(row_count(frame))
    classes = strings(["grouped_df", *TIBBLE_CLASSES])
    return frame.with_attrs({"class": classes, "groups": groups, "row.names": rows, "spec": None})


def like(template: Vector, frame: Vector) -> Vector:
    """A new frame with the class of the one that it came from, and the keys that it still has."""
    changes = {"class": template.attr("class"), "groups": template.attr("groups")}
    result = without_read_spec(frame.with_attrs(changes))
    if is_tibble(template):
        result = result.with_attrs({"row.names": automatic_row_names(row_count(frame))})
    has_lost_keys = result.inherits("grouped_df") and not group_names(result)
    return grouped(result, []) if has_lost_keys else result


def new_like(template: Vector, columns: Iterable[tuple[str, Vector]], rows: int) -> Vector:
    return like(template, make_tibble(columns, rows))


def _with_unused_levels(keys: Vector) -> Vector:
    """Distinct keys, with a row added for each level of a factor that some group lacks."""
    names = keys.names or []
    complete = make_tibble((), 1)
    for at, (name, column) in enumerate(keys.items()):
        seen = make_tibble(keys.items()[: at + 1])
        if is_factor(column):
            count, size = len(levels_of(column)), row_count(complete)
            levels = Vector("integer", np.tile(np.arange(count) + 1.0, size), column.attrs)
            parents = slice_rows(complete, np.repeat(np.arange(size), count))
            both = concat([seen, make_tibble([*parents.items(), (name, levels)])])
        else:
            stacked = concat([seen, complete])
            parent_rows = Partition.by(stacked.data[:at].tolist(), row_count(stacked)).first_rows
            both = slice_rows(stacked, np.union1d(np.arange(len(column)), parent_rows))
        complete = slice_rows(both, Partition.by(both.data.tolist(), row_count(both)).first_rows)
    return make_tibble((name, complete.get(name)) for name in names)


@dataclass
class Grouping:
    """How one verb splits a frame: by its groups, by `.by`, or not at all."""

    frame: Vector
    names: list[str]
    is_sorted: bool = True

    @property
    def is_rowwise(self) -> bool:
        return self.frame.inherits("rowwise_df")

    @property
    def is_whole(self) -> bool:
        return not self.names and not self.is_rowwise

    @cached_property
    def _split(self) -> tuple[Partition, Vector]:
        size = row_count(self.frame)
        columns = make_tibble([(name, self.frame.get(name)) for name in self.names], size)
        if self.is_rowwise:
            return Partition(np.arange(size), size), columns
        partition = Partition.by(columns.data.tolist(), size, self.is_sorted)
        keys = slice_rows(columns, partition.first_rows)
        if drops_empty_groups(self.frame):
            return partition, keys
        every = _with_unused_levels(keys)
        stacked = concat([keys, every])
        codes = Partition.by(stacked.data.tolist(), row_count(stacked)).codes
        return replace(partition, codes=codes[partition.codes], count=row_count(every)), every

    @property
    def partition(self) -> Partition:
        return self._split[0]

    @property
    def keys(self) -> Vector:
        """A tibble with a row for each group."""
        return self._split[1]

    def mask(self) -> DataMask:
        has_groups = not self.is_whole and self.partition.count > 0
        groups = self.partition if has_groups else None
        return DataMask(
            self.frame.items(), row_count(self.frame), groups, self.names, self.is_rowwise
        )


def grouping_of(frame: Vector, by: Promise | None = None) -> Grouping:
    names = select_names(frame, by and by.renamed(None))
    if names and group_names(frame):
        raise RError("Can't supply `.by` when `.data` is a grouped data frame.")
    return Grouping(frame, names, is_sorted=False) if names else Grouping(frame, group_names(frame))


def without_columns(frame: Vector, names: Iterable[str]) -> Vector:
    """An ungrouped tibble of the other columns."""
    dropped = set(names)
    return make_tibble([p for p in frame.items() if p[0] not in dropped], row_count(frame))


def columns_named(frame: Vector, names: Iterable[str]) -> list[tuple[str, Vector]]:
    columns = dict(frame.items())
    return [(name, columns.get(name, NULL)) for name in names]
