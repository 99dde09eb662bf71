"""Asking of each element whether it is missing or true, and where the answer is yes."""

from collections.abc import Callable

import numpy as np

from rlike.conditions import RError
from rlike.numerics.arrays import recycled_to
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats, as_type, common_type
from rlike.values.frame import has_automatic_row_names, is_frame, row_count, row_labels
from rlike.values.make import integers, matrix, r_list
from rlike.values.shape import shape_of
from rlike.values.vector import (
    FALSE,
    NA_LOGICAL,
    NULL,
    TRUE,
    Floats,
    Mask,
    Positions,
    Scalar,
    Value,
    Vector,
    is_marked_na,
)


def _flags_like(x: Value, flags: Mask) -> Vector:
    return Vector("logical", flags.astype(np.float64), shape_of(x))


@builtin("is.na", group="primitive")
def is_na(x: Value) -> Vector:
    return _flags_like(x, x.is_na()) if isinstance(x, Vector) else FALSE


@builtin("is.na.data.frame")
def is_na_in_frame(x: Vector) -> Vector:
    rows, labels, flags = row_count(x), [], [np.empty(0, bool)]
    for name, column in x.items():
        if is_frame(column):
            nested = is_na_in_frame(column)
            flags.append(nested.data == 1)
            labels += nested.dimnames[1].data.tolist()
            continue
        flags.append(column.is_na())
        if column.dim is None or len(column) == rows:
            labels.append(name)
        else:
            inner = column.dimnames[1].data if column.dimnames[1] is not NULL else None
            labels += [
                f"{name}.{k + 1 if inner is None else inner[k]}" for k in range(column.dim[1])
            ]
    cells = np.concatenate(flags).reshape((rows, len(labels)), order="F")
    return matrix(cells, None if has_automatic_row_names(x) else row_labels(x), labels)


@builtin("is.na<-", generic=True)
def set_na(x: Value, value: Value, *, context: Context) -> Value:
    return context.call_function("[<-", x, value, value=NA_LOGICAL)


@builtin("anyNA", group="primitive")
def any_na(x: Value, recursive: bool = False) -> bool:
    if not isinstance(x, Vector):
        return False
    if x.is_list and (recursive or is_frame(x)):
        return any(any_na(item, recursive) for item in x.data)
    return bool(x.is_na().any())


def _register_test(name: str, test: Callable[[Floats], Mask]) -> None:
    @builtin(name, group="primitive")
    def apply(x: Vector) -> Vector:
        if x.is_list:
            raise RError("default method not implemented for type 'list'")
        return _flags_like(x, test(x.data) if x.is_number else np.zeros(len(x), bool))


_register_test("is.finite", np.isfinite)
_register_test("is.infinite", np.isinf)
_register_test("is.nan", lambda numbers: np.isnan(numbers) & ~is_marked_na(numbers))


def _named_positions(x: Vector, positions: Positions, use_names: bool = True) -> Vector:
    return integers(positions + 1.0, x.names_vector.take(positions) if use_names else None)


@builtin("arrayInd")
def array_ind(
    ind: Floats, _dim: list[int], _dimnames: Vector = NULL, useNames: bool = False
) -> Vector:
    places = np.column_stack(np.unravel_index(ind.astype(np.intp) - 1, _dim, order="F"))
    if not useNames:
        return matrix(places + 1)
    plain = ["row", "col"] if len(_dim) == 2 else [f"dim{k + 1}" for k in range(len(_dim))]
    titles = _dimnames.names or []
    rownames = _dimnames.data[0].take(places[:, 0]) if len(_dimnames) else NULL
    dimnames = r_list([rownames, titles if any(titles) else plain])
    return matrix(places + 1).with_attrs({"dimnames": dimnames})


@builtin("which")
def which(x: Vector, arr_ind: bool = False, useNames: bool = True) -> Vector:
    if x.type != "logical":
        raise RError("argument to 'which' is not logical")
    positions = np.flatnonzero(x.data == 1)
    if arr_ind and x.dim is not None:
        return array_ind(
            positions.astype(np.float64) + 1, list(x.dim), x.attr("dimnames"), useNames
        )
    return _named_positions(x, positions, useNames)


def _which_extreme(x: Vector, find: Callable[[Floats], np.intp]) -> Vector:
    numbers = as_floats(x)
    if len(numbers) and not np.isnan(numbers[best := find(numbers)]):
        return _named_positions(x, np.array([best]))
    known = np.flatnonzero(~np.isnan(numbers))
    return _named_positions(x, known[[find(numbers[known])]]) if len(known) else integers([])


@builtin("which.max")
def which_max(x: Vector) -> Vector:
    return _which_extreme(x, np.argmax)


@builtin("which.min")
def which_min(x: Vector) -> Vector:
    return _which_extreme(x, np.argmin)


def _branch(argument: Promise) -> Vector:
    value = argument.force()
    if not isinstance(value, Vector):
        raise RError(f"attempt to replicate an object of type '{value.type}'")
    if not len(value):
        raise RError("replacement has length zero")
    return value


@builtin("ifelse")
def ifelse(test: Vector, yes: Promise, no: Promise) -> Vector:
    if test is TRUE or test is FALSE:
        branch = _branch(yes if test is TRUE else no)
        if type(branch) is Scalar:
            return branch
    flags = as_type(test, "logical")
    masks = flags.data == 1, flags.data == 0
    # A branch that no element takes is not evaluated, and has no say in the type.
    taken = [(m, _branch(arg)) for m, arg in zip(masks, (yes, no), strict=True) if m.any()]
    kind = common_type(["logical", *(branch.type for _, branch in taken)])
    result = as_type(NA_LOGICAL, kind).data if taken else flags.data
    if len(taken) == 2 and (masks[0] | masks[1]).all():
        result = recycled_to(as_type(taken.pop()[1], kind).data, len(flags))
    for mask, branch in taken:
        result = np.where(mask, recycled_to(as_type(branch, kind).data, len(flags)), result)
    return Vector(kind, result, {} if test.inherits("factor") else test.attrs)
