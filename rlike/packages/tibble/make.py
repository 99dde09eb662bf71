"""Making tibbles from Python code."""

from collections.abc import Iterable, Mapping
from typing import Any

from rlike.values.frame import automatic_row_names, make_frame
from rlike.values.make import strings
from rlike.values.vector import Value, Vector

TIBBLE_CLASSES = ["tbl_df", "tbl", "data.frame"]
_CLASS = strings(TIBBLE_CLASSES)


def is_tibble(value: Value) -> bool:
    return value.inherits("tbl_df")


def without_read_spec(frame: Vector) -> Vector:
    """The column types that readr records are dropped once the columns change."""
    if not frame.inherits("spec_tbl_df"):
        return frame
    return frame.with_attrs({"class": _CLASS, "spec": None})


def make_tibble(
    columns: Mapping[str, Any] | Iterable[tuple[str, Any]], rows: int | None = None
) -> Vector:
    """A tibble of columns that are already of one length. They may be anything `wrap` takes.

    `rows` is needed only where there may be no columns.
    """
    frame = make_frame(columns, None if rows is None else automatic_row_names(rows))
    return frame.with_attrs({"class": _CLASS})
