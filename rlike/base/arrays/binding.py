"""`cbind` and `rbind` of vectors and matrices."""

from collections.abc import Sequence

import numpy as np

from rlike.conditions import RError, warning
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Promise
from rlike.runtime.lookup import find_method
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_type, common_type
from rlike.values.frame import is_frame
from rlike.values.make import r_list, shape_attrs, strings
from rlike.values.shape import is_matrix
from rlike.values.vector import NULL, Value, Vector, check_length

_AXIS_WORDS = ("rows", "columns")


def _shared_extent(pieces: Sequence[Vector], across: int) -> int:
    """The length of each column for `cbind`, or of each row for `rbind`."""
    extent = None
    for position, piece in enumerate(pieces, 1):
        if is_matrix(piece):
            if extent not in (None, size := piece.array.shape[across]):
                word = _AXIS_WORDS[across]
                raise RError(f"number of {word} of matrices must match (see arg {position})")
            extent = size
    extent = max(map(len, pieces)) if extent is None else extent
    for position, piece in enumerate(pieces, 1):
        if not is_matrix(piece) and len(piece) and (extent % len(piece) or len(piece) > extent):
            word = _AXIS_WORDS[across]
            warning(
                f"number of {word} of result is not a multiple of vector length (arg {position})"
            )
            break
    return extent


def _shared_labels(pieces: Sequence[Vector], across: int, extent: int) -> Vector:
    offered = (p.dimnames[across] if is_matrix(p) else p.names_vector for p in pieces)
    return next((labels for labels in offered if len(labels) == extent), NULL)


def bind(labelled: Sequence[tuple[str, Vector]], along: int) -> Vector:
    """Vectors and matrices one after another along an axis. A vector has the label beside it."""
    pieces, across = [piece for _, piece in labelled], 1 - along
    if all(piece is NULL for piece in pieces):
        return NULL
    type, extent = common_type(piece.type for piece in pieces), _shared_extent(pieces, across)
    blocks, labels = [], []
    for label, piece in labelled:
        if is_matrix(piece):
            blocks.append(as_type(piece, type).array)
            own = piece.dimnames[along]
            labels.append(own.data if own is not NULL else [""] * blocks[-1].shape[along])
        elif len(piece) or not extent:
            items = as_type(piece, type).data
            line = items
            if len(items) != extent:
                line = items.repeat(extent) if len(items) == 1 else np.resize(items, extent)
            blocks.append(line[:, None] if along else line[None, :])
            labels.append([label])
    count = sum(block.shape[along] for block in blocks)
    check_length(count * extent)
    cells = np.empty((extent, count) if along else (count, extent), blocks[0].dtype, order="F")
    np.concatenate(blocks, along, out=cells)
    dimnames = [NULL, NULL]
    dimnames[across] = _shared_labels(pieces, across, extent)
    if any(any(group) for group in labels):
        dimnames[along] = strings(label for group in labels for label in group)
    return Vector(type, cells.ravel("F"), shape_attrs(cells.shape, dimnames))


def _label(argument: Promise, deparse_level: int) -> str:
    if argument.name:
        return argument.name
    is_shown = deparse_level == 2 or (deparse_level == 1 and argument.variable_name is not None)
    return argument.text if is_shown else ""


def _bind_arguments(
    dots: Sequence[Promise], deparse_level: int, along: int, context: Context
) -> Value:
    values = [argument.force() for argument in dots]
    # Any argument may choose the method, and a data frame comes before all others.
    for value in sorted((v for v in values if "class" in v.attrs), key=lambda v: not is_frame(v)):
        if found := find_method(context.function.name, value.classes, context.env):
            return found[0].apply(list(dots), context.call, context.env, found[1])
    pieces = [value if isinstance(value, Vector) else r_list([value]) for value in values]
    labels = ["" if is_matrix(arg.force()) else _label(arg, deparse_level) for arg in dots]
    return bind(list(zip(labels, pieces, strict=True)), along)


@builtin("cbind")
def cbind(*dots: Promise, deparse_level: int = 1, context: Context) -> Value:
    return _bind_arguments(dots, deparse_level, 1, context)


@builtin("rbind")
def rbind(*dots: Promise, deparse_level: int = 1, context: Context) -> Value:
    return _bind_arguments(dots, deparse_level, 0, context)
