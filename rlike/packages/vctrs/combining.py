"""Joining vectors end to end. Unlike `c`, this refuses to turn numbers into text."""

from collections.abc import Sequence

import numpy as np

from rlike.conditions import RError
from rlike.packages.vctrs.names import unique_names
from rlike.packages.vctrs.sizes import checked_vector, slice_rows
from rlike.packages.vctrs.type_names import type_name
from rlike.values.coerce import as_strings, common_type
from rlike.values.extract import element_attrs
from rlike.values.factor import codes_of, is_factor, levels_of, make_factor
from rlike.values.frame import is_frame, make_frame, row_count
from rlike.values.make import logicals, matrix, strings
from rlike.values.vector import NA, NULL, Value, Vector


def missing_rows(count: int) -> Vector:
    return logicals(np.full(count, NA))


def _is_untyped(piece: Vector) -> bool:
    """A bare NA takes the type of whatever it is joined to."""
    return piece.type == "logical" and "dim" not in piece.attrs and bool(piece.is_na().all())


def _family(piece: Vector) -> str:
    if is_frame(piece):
        return "frame"
    if len(piece.attr("dim")) == 2:
        return type_name(piece).partition("[")[2]
    if piece.type == "character" or is_factor(piece):
        return "text"
    times = [name for name in piece.classes if name in ("Date", "POSIXct", "difftime")]
    return times[0] if times else "list" if piece.is_list else "number"


def _joined_factors(pieces: Sequence[Vector]) -> Vector:
    levels = list(dict.fromkeys(level for piece in pieces for level in levels_of(piece)))
    code_of = {level: code for code, level in enumerate(levels)}
    codes = [np.array([*map(code_of.get, levels_of(p)), -1])[codes_of(p)] for p in pieces]
    is_ordered = all(p.inherits("ordered") and levels_of(p) == levels for p in pieces)
    return make_factor(np.concatenate(codes), levels, is_ordered)


def _joined_frames(pieces: Sequence[Vector]) -> Vector:
    """Columns are matched by name, and are NA where a frame lacks them."""
    tables = [(dict(piece.items()), row_count(piece)) for piece in pieces]
    columns = {
        name: concat([table.get(name) or missing_rows(size) for table, size in tables], name)
        for name in dict.fromkeys(name for table, _ in tables for name in table)
    }
    rows = [piece.attr("row.names") for piece in pieces]
    labels = [row.data if row.type == "character" else [""] * len(row) for row in rows]
    if pieces[0].inherits("tbl_df") or not any(row.type == "character" for row in rows):
        frame = make_frame(columns or {"": missing_rows(sum(map(len, rows)))})
        frame = frame if columns else make_frame({}, frame.attr("row.names"))
    else:
        frame = make_frame(columns, unique_names(np.concatenate(labels).tolist(), is_quiet=True))
    return frame.with_attrs({"class": pieces[0].attr("class")})


def _joined_alike(pieces: Sequence[Vector]) -> Vector:
    first = pieces[0]
    if is_frame(first):
        return _joined_frames(pieces)
    type = common_type({piece.type for piece in pieces})
    if len(first.attr("dim")) == 2:
        return matrix(np.vstack([piece.array for piece in pieces]), None, first.dimnames[1], type)
    if all(map(is_factor, pieces)):
        joined = _joined_factors(pieces)
    elif type == "character":
        joined = strings(np.concatenate([as_strings(piece) for piece in pieces]))
    else:
        joined = Vector(type, np.concatenate([p.data for p in pieces]), element_attrs(first))
    if all(piece.names_vector is NULL for piece in pieces):
        return joined
    names = strings([name for piece in pieces for name in piece.names or [""] * len(piece)])
    return joined.with_attrs({"names": names})


def concat(pieces: Sequence[Vector], label: str = "x") -> Vector:
    """The rows of all the pieces, in their common type. NULL is passed over."""
    pieces = [piece for piece in pieces if piece is not NULL]
    if len(pieces) < 2:
        return pieces[0] if pieces else NULL
    first = pieces[0]
    if all(piece.type == first.type and not piece.attrs for piece in pieces):
        return Vector(first.type, np.concatenate([piece.data for piece in pieces]))
    has_type = [not _is_untyped(piece) for piece in pieces]
    typed = [piece for piece, flag in zip(pieces, has_type, strict=True) if flag]
    if not typed:
        return _joined_alike(pieces)
    family = _family(typed[0])
    if odd := next((piece for piece in typed if _family(piece) != family), None):
        raise RError(
            f"Can't combine <{type_name(typed[0])}> and <{type_name(odd)}> in `{label}`.",
            "Convert them to one type first.",
        )
    joined = _joined_alike(typed)
    if len(typed) == len(pieces):
        return joined
    is_given = np.repeat(has_type, [row_count(piece) for piece in pieces])
    return slice_rows(joined, np.where(is_given, np.cumsum(is_given) - 1, -1))


def choose_rows(options: Sequence[Vector], choices: np.ndarray, label: str) -> Vector:
    """Row i of the option that `choices[i]` names, or NA for -1. Single rows are recycled."""
    sizes = np.array([row_count(option) for option in options])
    if wrong := [size for size in sizes.tolist() if size not in (1, len(choices))]:
        raise RError(f"Each value of `{label}` must be size {len(choices)} or 1, not {wrong[0]}.")
    starts = np.append(np.cumsum(sizes) - sizes, -1)
    steps = np.append(sizes != 1, False)
    positions = starts[choices] + steps[choices] * np.arange(len(choices))
    return slice_rows(concat(options, label), positions)


def cast_like(value: Value, template: Vector) -> Vector:
    """A filler, in the type of the vector that it goes into, where nothing is lost by that."""
    filler = checked_vector(value, "replacement")
    if is_factor(template) and filler.type == "character":
        levels = levels_of(template)
        if unknown := [text for text in filler.data if text is not None and text not in levels]:
            raise RError(f"Can't convert '{unknown[0]}' to a factor that lacks this level.")
        codes = [NA if text is None else levels.index(text) + 1 for text in filler.data]
        return Vector("integer", np.array(codes, float), element_attrs(template))
    if template.type == "integer" and filler.type == "double" and not (filler.data % 1 > 0).any():
        return Vector("integer", filler.data)
    return filler
