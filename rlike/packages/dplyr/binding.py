"""Stacking data frames, and setting them side by side."""

from collections.abc import Iterable, Iterator

import numpy as np

from rlike.conditions import RError
from rlike.packages.dplyr.grouping import like
from rlike.packages.rlang.injection import dynamic_dots
from rlike.packages.tibble.building import tibble_of
from rlike.packages.tibble.make import is_tibble, make_tibble
from rlike.packages.vctrs.combining import concat
from rlike.packages.vctrs.names import Repair
from rlike.packages.vctrs.sizes import checked_vector
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.values.frame import is_frame, row_count
from rlike.values.make import strings
from rlike.values.vector import NULL, Value, Vector

Named = Iterable[tuple[str | None, Value]]


def _is_list_of_tables(value: Vector) -> bool:
    """A named list of plain vectors is instead the columns of one table."""
    if not value.is_list or is_frame(value):
        return False
    items = value.data.tolist()
    is_columns = all(value.names or [""]) and not any(item.type == "list" for item in items)
    return not is_columns or all(item.names for item in items)


def _flattened(args: Named) -> Iterator[tuple[str, Vector]]:
    for name, value in args:
        if value is not NULL:
            vector = checked_vector(value, name or "...")
            is_several = _is_list_of_tables(vector)
            yield from _flattened(vector.items()) if is_several else [(name or "", vector)]


def _as_rows(value: Vector) -> Vector:
    if is_frame(value):
        return value
    if not all(value.names or [""]):
        raise RError("Each argument must be a data frame or a named atomic vector.")
    return tibble_of(value.items())


def stacked_rows(args: Named, id: str | None = None) -> Vector:
    pairs = list(_flattened(args))
    frames = [_as_rows(value) for _, value in pairs]
    if not frames:
        return make_tibble(())
    result = concat(frames if len(frames) > 1 else [frames[0], make_tibble(())])
    if id is not None:
        names = [name for name, _ in pairs]
        labels = names if all(names) else [str(at + 1) for at in range(len(pairs))]
        sources = strings(np.repeat(np.array(labels, object), [row_count(f) for f in frames]))
        rows = result.attr("row.names")
        result = tibble_of([(id, sources), *result.items()]).with_attrs({"row.names": rows})
    return like(frames[0], result)


@builtin("bind_rows", package="dplyr")
def bind_rows(*dots: Promise, _id: str | None = None) -> Vector:
    return stacked_rows(dynamic_dots(dots), _id)


def _as_columns(name: str, value: Vector) -> list[tuple[str, Vector]]:
    if len(value.attr("dim")) == 2 and not name:
        titles = value.dimnames[1].data.tolist() or [""] * value.array.shape[1]
        return [(t, Vector(value.type, v)) for t, v in zip(titles, value.array.T, strict=True)]
    return value.items() if value.is_list else [(name, value)]


def side_by_side(args: Named, repair: Repair = "unique") -> Vector:
    pairs = list(_flattened(args))
    result = tibble_of((c for pair in pairs for c in _as_columns(*pair)), repair=repair)
    if not pairs or not is_frame(first := pairs[0][1]):
        return result
    framed = [value for _, value in pairs if not (value.dim and is_tibble(first))]
    labels = [value.dimnames[0] if value.dim else value.attr("row.names") for value in framed]
    texts = [rows for rows in labels if rows.type == "character" and len(rows) == row_count(result)]
    return like(first, result).with_attrs({"row.names": texts[0]} if texts else {})


@builtin("bind_cols", package="dplyr")
def bind_cols(*dots: Promise, _name_repair: Repair = "unique") -> Vector:
    return side_by_side(dynamic_dots(dots), _name_repair)
