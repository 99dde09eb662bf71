"""`lqs`, `ltsreg` and `lmsreg`: regression that up to half of the rows cannot move."""

import math
from collections.abc import Callable, Iterator
from itertools import combinations, islice
from typing import Any, ClassVar

import numpy as np
from scipy import special

from rlike.conditions import ArgumentError, LimitError, RError
from rlike.design.formula import FormulaLike
from rlike.design.frame import NaActionArgument, model_frame
from rlike.design.matrix import Design, read_contrasts
from rlike.limits import MAX_RESAMPLED_ROWS
from rlike.models.linear_model import LinearModel, numeric_response
from rlike.models.predict import prediction_design
from rlike.models.report import call_lines, coefficient_lines
from rlike.numerics.resistant import Criterion, Search
from rlike.packages.mass.calls import recorded_call
from rlike.printing.numbers import format_numbers, model_digits
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.functions import Promise
from rlike.runtime.lookup import call_r
from rlike.runtime.parameters import Quoted, choose
from rlike.runtime.registry import builtin
from rlike.stats.seeds import current_stream
from rlike.values.coerce import as_floats, as_strings
from rlike.values.make import doubles, integers
from rlike.values.record import Record
from rlike.values.vector import Floats, Positions, Value

_MOST_SETS_FOR_BEST = 5_000
_BATCH_CELLS = 100_000


def _random_sets(count: int, size: int, number: int) -> Positions:
    """MASS draws as R's old sampler did: the last row takes the place of each one drawn."""
    uniforms = current_stream().uniforms(number * size).reshape(number, size)
    rows = (uniforms * (count - np.arange(size))).astype(np.intp)
    for draw in range(size - 2, -1, -1):
        later = rows[:, draw + 1 :]
        later[later == rows[:, [draw]]] = count - 1 - draw
    return rows


def _row_sets(count: int, size: int, nsamp: Value | None) -> Iterator[Positions]:
    """Batches of every set of rows if there are few, and otherwise of R's random ones."""
    if not 0 < size < count:
        raise RError("there must be more rows than coefficients")
    possible = math.comb(count, size)
    if nsamp is not None and nsamp.type != "character":
        wanted = int(as_floats(nsamp)[0])
        is_random = wanted <= possible
    else:
        rule = (
            choose(as_strings(nsamp)[0], ["best", "exact", "sample"], "nsamp") if nsamp else "best"
        )
        wanted = min(500 * size, 3_000)
        is_random = rule == "sample" or (rule == "best" and possible >= _MOST_SETS_FOR_BEST)
    if (wanted if is_random else possible) * count > MAX_RESAMPLED_ROWS:
        raise LimitError("there are too many sets of rows to try", "Give a smaller 'nsamp'.")
    step, every = _BATCH_CELLS // max(count, size**2) + 1, combinations(range(count), size)
    for start in range(0, wanted if is_random else possible, step):
        if is_random:
            yield _random_sets(count, size, min(step, wanted - start))
        else:
            yield np.array(list(islice(every, step)), np.intp)


def searched(search: Search, nsamp: Value | None = None) -> Search:
    search.run(_row_sets(len(search.x), search.x.shape[1], nsamp))
    if search.singular == search.tried:
        raise RError("'lqs' failed: all the samples were singular")
    return search


def _scales(search: Search, residuals: Floats) -> list[float]:
    """The estimate from the criterion, and that from the rows which it does not reject."""
    (count, width), kept = search.x.shape, search.kept
    z = special.ndtri((count + kept) / (2 * count))
    if search.criterion == "lts":
        shrinkage = 1 - 2 * count * z * math.exp(-z * z / 2) / math.sqrt(2 * math.pi) / kept
        first = np.sqrt(search.best.criterion / kept / shrinkage)
    else:
        first = np.sqrt(search.best.criterion) / z
    inliers = residuals[abs(residuals) <= 2.5 * first]
    return [first, np.sqrt(inliers @ inliers / (len(inliers) - width))]


class ResistantFit(Record):
    r_class = ("lqs",)

    def __init__(self, least_squares: LinearModel, search: Search) -> None:
        self.model, self.search = least_squares, search
        self.residuals = search.y - search.x @ search.best.coefficients
        if search.criterion == "S":
            self.residuals, *self.scales = search.refined_s()
        else:
            self.scales = _scales(search, self.residuals)

    def _singular_text(self) -> str:
        search = self.search
        return (
            f"{search.singular} singular samples of size {search.x.shape[1]} out of {search.tried}"
        )

    components: ClassVar[dict[str, Callable[[Any], Any]]] = {
        "crit": lambda fit: fit.search.best.criterion,
        "sing": _singular_text,
        "coefficients": lambda fit: doubles(fit.search.best.coefficients, fit.model.design.names),
        "bestone": lambda fit: integers(np.sort(fit.search.best.rows) + 1),
        "fitted.values": lambda fit: fit.model.by_row(fit.search.y - fit.residuals),
        "residuals": lambda fit: fit.model.by_row(fit.residuals),
        "scale": lambda fit: doubles(fit.scales),
        "terms": lambda fit: fit.model.terms,
        "call": lambda fit: fit.model.get("call"),
        "xlevels": lambda fit: fit.model.get("xlevels"),
        "model": lambda fit: fit.model.get("model"),
    }


@builtin("lqs", package="MASS", export=True)
def lqs(
    formula: FormulaLike,
    data: Value | None = None,
    *,
    quantile: int | None = None,
    nsamp: Value | None = None,
    adjust: bool = True,
    k0: float = 1.548,
    method: Criterion = "lts",
    subset: Quoted | None = None,
    na_action: NaActionArgument = None,
    contrasts: Value | None = None,
    context: Context,
) -> ResistantFit:
    """Least trimmed squares, least median or quantile of squares, or S-estimation.

    `nsamp` is the number of sets of rows to try, or "exact" for all of them.

    >>> from rlike.datasets import cars
    >>> coef(lqs("dist ~ speed", data=cars)).round(2).tolist()
    [-12.69, 3.17]
    """
    frame = model_frame(formula, data, subset=subset, na_action=na_action, drop_unused_levels=True)
    call = recorded_call("lqs.formula", context, "method", "subset", "na.action", "contrasts")
    model = LinearModel(
        call, Design(frame, read_contrasts(contrasts, frame)), numeric_response(frame)
    )
    count, width = model.design.shape
    usual = {"lts": count // 2 + (width + 1) // 2, "lms": (count + 1) // 2}
    kept = usual.get(method, (count + width + 1) // 2) if quantile is None else quantile
    if not 0 < kept < count:
        raise ArgumentError(f"'quantile' must be at most {count - 1}")
    has_shift = adjust and model.structure.has_intercept
    search = Search(model.design.whole(), model.working_response, method, kept, has_shift, k0)
    return ResistantFit(model, searched(search, nsamp))


builtin("lqs.formula")(lqs)


@builtin("ltsreg", package="MASS", export=True)
def ltsreg(*dots: Promise) -> Value:
    """Least trimmed squares: `lqs` with the method "lts".

    >>> from rlike.datasets import cars
    >>> coef(ltsreg("dist ~ speed", data=cars)).round(2).tolist()
    [-12.69, 3.17]
    """
    return call_r("lqs.formula", *dots, method="lts")


@builtin("lmsreg", package="MASS", export=True)
def lmsreg(*dots: Promise) -> Value:
    """Least median of squares: `lqs` with the method "lms".

    >>> from rlike.datasets import cars
    >>> coef(lmsreg("dist ~ speed", data=cars)).round(2).tolist()
    [-1.5, 2.25]
    """
    return call_r("lqs.formula", *dots, method="lms")


@builtin("print.lqs", visible=False)
def print_lqs(x: ResistantFit, digits: int | None = None) -> Value:
    digits = model_digits(digits)
    table = coefficient_lines(x.get("coefficients"), digits)
    scales = " ".join(format_numbers(np.array(x.scales), digits))
    write_lines(
        [*call_lines(x)[1:], "", "Coefficients:", *table, "", f"Scale estimates {scales} ", ""]
    )
    return x


@builtin("predict.lqs")
def predict_lqs(object: ResistantFit, newdata: Value | None = None) -> Value:
    if newdata is None:
        return object.get("fitted.values")
    design = prediction_design(object.model, newdata, None)
    return doubles(design.times(object.search.best.coefficients), design.frame.labels)
