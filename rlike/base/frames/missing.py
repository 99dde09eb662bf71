"""`complete.cases`, `na.omit` and the other actions on missing values."""

import numpy as np

from rlike.conditions import RError
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.runtime.strays import pass_over
from rlike.values.frame import is_frame, row_count, row_labels
from rlike.values.frame_extract import take_rows
from rlike.values.missing import missing_rows, omitted_rows
from rlike.values.vector import Mask, Value, Vector


@builtin("complete.cases", export=True)
def complete_cases(*dots: Vector) -> Mask:
    """Which rows have no missing value.

    >>> int(complete_cases(data_frame(x=[1, None, 3])).sum())
    2
    """
    columns = [part for x in dots for part in (x.data if x.is_list and not is_frame(x) else [x])]
    if not columns:
        raise RError("no input has determined the number of cases")
    return ~missing_rows(columns, row_count(columns[0]))


def without_missing(x: Vector, kind: str = "omit") -> Vector:
    if (x.is_list and not is_frame(x)) or len(x.attr("dim")) > 2:
        return x
    missing = missing_rows([x], row_count(x))
    if not missing.any():
        return x
    labels = row_labels(x) if is_frame(x) else x.dimnames[0] if x.dim else x.names_vector
    kept = take_rows(x, np.flatnonzero(~missing))
    return kept.with_attrs({"na.action": omitted_rows(missing, labels, kind)})


@builtin("na.omit", generic=True, export=True)
def na_omit(object: Vector, *dots: Promise) -> Vector:
    """The rows that have no missing value.

    >>> na_omit(data_frame(x=[1, None, 3]))
      x
    1 1
    3 3
    """
    pass_over(dots)
    return without_missing(object)


@builtin("na.exclude", generic=True)
def na_exclude(object: Vector) -> Vector:
    return without_missing(object, "exclude")


@builtin("na.fail", generic=True)
def na_fail(object: Vector) -> Vector:
    if not complete_cases(object).all():
        raise RError("missing values in object")
    return object


@builtin("na.pass")
def na_pass(object: Value) -> Value:
    return object


@builtin("na.action", generic=True)
def na_action(object: Vector) -> Value:
    is_fit = object.is_list and "na.action" in (object.names or ())
    return object.get("na.action") if is_fit else object.attr("na.action")
