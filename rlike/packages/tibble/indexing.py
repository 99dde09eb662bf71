"""Indexing a tibble never drops to a vector unasked, and never matches part of a name."""

from rlike.base.language.indexing import member_name, subscripts_of
from rlike.conditions import NotFoundError, RError, did_you_mean, warning
from rlike.packages.tibble.make import make_tibble, without_read_spec
from rlike.packages.vctrs.sizes import checked_vector, recycle, slice_rows
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.values.frame import automatic_row_names, row_count
from rlike.values.frame_extract import row_positions
from rlike.values.make import r_list
from rlike.values.subscripts import Subscript, resolve_reading
from rlike.values.vector import NULL, Value, Vector


def no_such_column(name: str, names: list[str]) -> NotFoundError:
    return NotFoundError(f"Column `{name}` doesn't exist.", did_you_mean(name, names))


def _columns(x: Vector, subscript: Subscript) -> Vector:
    positions = resolve_reading(subscript, len(x), x.names_vector)
    if isinstance(subscript, Vector) and (positions < 0).any():
        if subscript.type == "character":
            raise no_such_column(subscript.data[positions < 0][0], x.names or [])
        raise RError(f"Can't subset columns past the end. There are only {len(x)} columns.")
    part = r_list(x.data[positions], x.names_vector.take(positions))
    return without_read_spec(part.replacing_attrs({**x.attrs, **part.attrs}))


@builtin("[.tbl_df")
def subset_tibble(x: Vector, *subscripts: Promise, drop: bool = False) -> Value:
    if len(subscripts) > 2:
        raise RError("incorrect number of dimensions")
    rows, columns = [None, None, *subscripts_of(subscripts)][-2:]
    part = _columns(x, columns).with_attrs({"row.names": automatic_row_names(row_count(x))})
    if rows is not None:
        part = slice_rows(part, row_positions(x, rows))
    return part.data[0] if drop and len(part) == 1 and len(subscripts) == 2 else part


@builtin("$<-.tbl_df")
def set_tibble_member(x: Vector, name: Promise, value: Value) -> Vector:
    """Only a single value is recycled, and a vector keeps its names."""
    title, columns = member_name(name), dict(x.items())
    size = row_count(x) if columns or row_count(x) else row_count(value)
    if value is NULL:
        columns.pop(title, None)
    else:
        columns[title] = recycle(checked_vector(value, title), size, title)
    made = make_tibble(columns, size)
    return made.replacing_attrs({**x.attrs, **made.attrs, "class": x.attr("class")})


@builtin("$.tbl_df")
def tibble_member(x: Vector, name: Promise) -> Value:
    if (column := x.get(member_name(name))) is NULL:
        warning(f"Unknown or uninitialised column: `{member_name(name)}`.")
    return column
