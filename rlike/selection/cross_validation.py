"""`cross_validate`: the error of prediction on rows that a fit has not seen."""

from collections.abc import Callable

import numpy as np

from rlike.conditions import ArgumentError, warning
from rlike.models.linear_model import LinearModel
from rlike.numerics.random.sampling import without_replacement
from rlike.numerics.reweighting import Reweighting
from rlike.printing.matrices import matrix_lines
from rlike.printing.vectors import vector_lines
from rlike.runtime.console import write_lines
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.selection.candidates import read_candidates
from rlike.selection.progress import progress
from rlike.selection.refitting import Refitter, has_fixed_columns
from rlike.stats.seeds import current_stream
from rlike.values.coerce import as_floats
from rlike.values.factor import as_factor, codes_of, drop_unused_levels
from rlike.values.lazy import row_numbers
from rlike.values.make import doubles, integers, matrix, named_list
from rlike.values.vector import NA, Floats, Positions, Value, Vector

_MOST_FOLDS_SHOWN = 20
_DEFAULT_FOLDS = 10


def _random_folds(count: int, folds: int) -> list[Positions]:
    """R's `split(sample(n), cut(seq_len(n), K, labels = FALSE))`."""
    if not 2 <= folds <= count:
        raise ArgumentError(f"'K' must be from 2 to the number of rows, {count}")
    if folds == count:
        return list(np.arange(count)[:, None])
    ends = np.arange(1, folds) * (count - 1) // folds + 1
    return np.split(without_replacement(current_stream(), count, count), ends)


def _rows(given: Vector, count: int) -> Positions:
    numbers = as_floats(given)
    if given.type == "logical" and len(numbers) == count:
        numbers = np.arange(1.0, count + 1)[numbers == 1]
    if given.type == "logical" and len(given) != count:
        raise ArgumentError(f"a TRUE or FALSE is needed for each of the model's {count} rows")
    if not 0 < len(np.unique(numbers)) < count or not ((numbers >= 1) & (numbers <= count)).all():
        raise ArgumentError(f"rows to hold out must be some of 1 to {count}", "Rows count from 1.")
    return numbers.astype(np.intp) - 1


def _given_folds(folds: Vector, count: int) -> list[Positions]:
    if folds.is_list:
        return [_rows(fold, count) for fold in folds.data]
    codes = codes_of(drop_unused_levels(as_factor(folds)))
    if len(codes) != count or codes.min() < 0 or not codes.any():
        raise ArgumentError(
            f"'folds' must put each of the model's {count} rows in one of several folds"
        )
    return np.split(codes.argsort(kind="stable"), np.bincount(codes).cumsum()[:-1])


def _test_rows(test: Vector, count: int) -> Positions:
    if test.type == "double" and len(test) == 1 and 0 < test.data[0] < 1:
        return without_replacement(current_stream(), count, max(int(count * test.data[0]), 1))
    return _rows(test, count)


def _fold_errors(
    fit: LinearModel, folds: list[Positions], advance: Callable[[int], None]
) -> Floats:
    """The mean squared error on each fold."""
    if not has_fixed_columns(fit):
        refitter, errors = Refitter(fit), []
        for rows in folds:
            errors.append(refitter.held_out_errors(rows))
            advance(1)
        return np.array([fold @ fold / len(fold) for fold in errors])
    advance(len(folds))
    if all(len(rows) == 1 for rows in folds):
        rows = np.concatenate(folds)
        room = 1 - fit.leverages[rows]
        return np.where(room > 0, fit.weighted_residuals[rows] / room, np.nan) ** 2
    errors = Reweighting(fit.solution).held_out_errors(folds)
    return np.array([fold @ fold / len(fold) for fold in errors])


@builtin("cross_validate", export=True)
def cross_validate(
    *dots: Promise,
    K: int | None = None,
    folds: Vector | None = None,
    test: Vector | None = None,
    leave_one_out: bool = False,
) -> Vector:
    """The mean squared error of each model on each fold of rows, when fitted to the other rows.

    Give fits, or a result of `regsubsets`, and one of: `K` random folds (10 by default); `folds`,
    as a label for each row or as a list of row numbers; `test`, the rows of one split or the share
    of them to draw; `leave_one_out`. Rows count from 1. Every model gets the same folds, and
    `poly`, `scale` and splines are made from the training rows alone.

    The result has `errors`, with a row for each fold, and their `mean`.

    >>> from rlike.datasets import mtcars
    >>> small, large = lm("mpg ~ wt", data=mtcars), lm("mpg ~ wt + hp", data=mtcars)
    >>> cross_validate(small, large, leave_one_out=True).mean
        small     large
    10.250712  7.703321
    """
    if sum((K is not None, folds is not None, test is not None, leave_one_out)) > 1:
        raise ArgumentError("give only one of 'K', 'folds', 'test' and 'leave_one_out'")
    candidates = read_candidates(dots, "cross_validate")
    count = len(candidates.largest.y)
    if folds is not None:
        held_out = _given_folds(folds, count)
    elif test is not None:
        held_out = [_test_rows(test, count)]
    else:
        default = count if leave_one_out else min(_DEFAULT_FOLDS, count)
        held_out = _random_folds(count, default if K is None else K)
    with progress("folds", len(held_out) * len(candidates.fits)) as advance:
        errors = np.column_stack([_fold_errors(fit, held_out, advance) for fit in candidates.fits])
    if (is_unknown := np.isnan(errors)).any():
        warning("a fold holds every row of some level, so the other rows cannot predict it")
        errors[is_unknown] = NA
    fold_of = np.full(count, NA)
    fold_of[np.concatenate(held_out)] = np.repeat(
        np.arange(len(held_out)) + 1, list(map(len, held_out))
    )
    parts = {
        "errors": matrix(errors, row_numbers(len(errors)), candidates.labels),
        "mean": doubles(errors.mean(axis=0), candidates.labels),
        "folds": integers(fold_of, candidates.largest.frame.labels),
        "size": candidates.sizes,
    }
    return named_list(parts, "cross_validation")


@builtin("print.cross_validation", visible=False)
def print_cross_validation(x: Vector) -> Value:
    errors, mean, folds, _ = x.data
    count = len(errors.array)
    if count == 1:
        title = f"Test error on {(~folds.is_na()).sum()} of {len(folds)} rows"
    else:
        title = (
            "Leave-one-out cross-validation"
            if count == len(folds)
            else f"{count}-fold cross-validation"
        )
    by_fold = ["By fold:", *matrix_lines(errors), ""] if 1 < count <= _MOST_FOLDS_SHOWN else []
    write_lines(["", f"\t{title}", "", *by_fold, "Mean squared error:", *vector_lines(mean), ""])
    return x
