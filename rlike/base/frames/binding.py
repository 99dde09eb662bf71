"""`cbind` and `rbind` of frames."""

import itertools
from collections.abc import Sequence

import numpy as np

from rlike.base.frames.construct import as_frame, build_frame, text_as_factor
from rlike.base.frames.row_names import are_distinct, are_row_numbers
from rlike.base.vectors.combine import join_factors
from rlike.conditions import RError
from rlike.runtime.functions import Arg, Promise
from rlike.runtime.lookup import find_function
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.values.coerce import as_strings, as_type, common_type
from rlike.values.extract import element_attrs, select
from rlike.values.factor import is_factor, levels_of, make_factor
from rlike.values.frame import (
    automatic_row_names,
    is_frame,
    make_frame,
    row_count,
)
from rlike.values.make import integers, object_array, r_list, strings
from rlike.values.naming import make_unique
from rlike.values.replace import store
from rlike.values.shape import is_matrix, unshaped
from rlike.values.vector import Value, Vector


@builtin("cbind.data.frame")
def bind_columns(
    *dots: Promise, row_names: Promise | None = None, stringsAsFactors: bool = False
) -> Vector:
    rows = None if row_names is None else row_names.force()
    assert rows is None or isinstance(rows, Vector)
    return build_frame(dots, rows, check_names=False, strings_as_factors=stringsAsFactors)


def _is_loose_text(column: Vector) -> bool:
    return column.type == "character" and "class" not in column.attrs


def _stacked_factor(parts: Sequence[Vector]) -> Vector:
    first = parts[0]
    levels = first.attr("levels")
    if all(part.attr("levels") is levels for part in parts):
        return Vector("integer", np.concatenate([p.data for p in parts]), element_attrs(first))
    factors = []
    for part in parts:
        if _is_loose_text(part):
            seen = dict.fromkeys(text for text in part.data if text is not None)
            part = _with_levels(part, list(seen))
        factors.append(part if is_factor(part) else _with_levels(part, levels_of(first)))
    joined = join_factors(factors)
    is_ordered = all(part.inherits("ordered") for part in parts if is_factor(part))
    return joined.with_attrs({"class": first.attr("class")}) if is_ordered else joined


def _with_levels(values: Vector, levels: list[str]) -> Vector:
    return store(make_factor(np.full(len(values), -1), levels), np.arange(len(values)), values)


def stacked(parts: Sequence[Vector]) -> Vector:
    """The parts of one column, end to end. The first says what kind of column it is."""
    first = parts[0]
    if is_factor(first):
        return _stacked_factor(parts)
    if first.dim is not None or is_frame(first):
        return find_function("rbind", session.base).vector(*parts)
    if any(part.attrs for part in parts):
        parts = [_like(first, part) for part in parts]
    type = common_type({part.type for part in parts})
    cells = np.concatenate([as_type(part, type).data for part in parts])
    return Vector(type, cells, element_attrs(first))


def _like(first: Vector, part: Vector) -> Vector:
    part = strings(as_strings(part)) if is_factor(part) else part
    for kind in ("Date", "POSIXct"):
        if first.inherits(kind) and part.type == "character":
            return find_function(f"as.{kind}", session.base).vector(part)
    return part


def _in_order(piece: Vector, names: list[str]) -> list[Vector]:
    """A frame's or a list's columns, in the order of the first frame's."""
    own = piece.names
    if len(piece) != len(names):
        if is_frame(piece):
            raise RError("numbers of columns of arguments do not match")
        raise RError("invalid list argument: all variables should have the same length")
    if own is None or own == names:
        return piece.data.tolist()
    if sorted(own) != sorted(names):
        odd = sorted(set(own) ^ set(names))
        raise RError("names do not match previous names", f"Only one has: {', '.join(odd)}.")
    return [piece.data[own.index(name)] for name in names]


def _columns(piece: Vector, template: Vector) -> list[Vector]:
    if is_frame(piece):
        return _in_order(piece, template.names or [])
    if piece.is_list:
        cells = _in_order(piece, template.names or [])
        if len(set(map(row_count, cells))) > 1:
            raise RError("invalid list argument: all variables should have the same length")
    else:
        plain = unshaped(piece)
        cells = [select(plain, np.array([at % len(piece)])) for at in range(len(template))]
    # Only a frame can bring a factor new levels.
    pairs = zip(cells, template.data, strict=True)
    return [_with_levels(cell, levels_of(old)) if is_factor(old) else cell for cell, old in pairs]


def _brings_row_names(name: str | None, piece: Vector) -> bool:
    """A plain vector's name is used only if some other argument brings row names."""
    return bool(name and piece.is_list) or not are_row_numbers(piece.attr("row.names"))


def _row_names(pieces: list[Arg], counts: list[int]) -> Vector:
    if not any(itertools.starmap(_brings_row_names, pieces)):
        return automatic_row_names(sum(counts))
    labels, total, is_counting = [], 0, True
    for (name, piece), count in zip(pieces, counts, strict=True):
        own = piece.attr("row.names") if is_frame(piece) else automatic_row_names(count)
        is_counting &= not _brings_row_names(name, piece)
        if name:
            own = strings([f"{name}.{row}" for row in as_strings(own)] if count > 1 else [name])
        elif is_counting or not piece.is_list:
            own = integers(np.arange(total, total + count) + 1)
        labels.append(own)
        total += count
    joined = stacked(labels)
    return joined if are_distinct(joined) else strings(make_unique(as_strings(joined), ""))


def _has_rows(piece: Vector) -> bool:
    return row_count(piece.data[0] if piece.is_list else piece) > 0


def _template(pieces: list[Arg]) -> Vector:
    """The frame that gives the result its columns. With none, the first row is made one."""
    first = next((piece for _, piece in pieces if piece.is_list), None)
    return as_frame(first or r_list(pieces[0].value.bare().elements()))


@builtin("rbind.data.frame")
def bind_rows(*dots: Arg, make_row_names: bool = True, stringsAsFactors: bool = False) -> Value:
    given = [Arg(name, as_frame(x) if is_matrix(x) else x) for name, x in dots if len(x)]
    pieces = [arg for arg in given if _has_rows(arg.value)]
    if not pieces:
        return next((x for _, x in given if is_frame(x)), make_frame({}))
    template = _template(pieces)
    rows = [_columns(piece, template) for _, piece in pieces]
    counts = [row_count(cells[0]) for cells in rows]
    columns = [stacked(parts) for parts in zip(*rows, strict=True)]
    if stringsAsFactors and not any(is_frame(piece) for _, piece in pieces):
        columns = list(map(text_as_factor, columns))
    is_named = make_row_names and not template.inherits("tbl_df")
    labels = _row_names(pieces, counts) if is_named else automatic_row_names(sum(counts))
    return Vector("list", object_array(columns), {**template.attrs, "row.names": labels})
