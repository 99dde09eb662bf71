"""`summary` of vectors, factors and lists, and how it prints."""

import numpy as np

from rlike.base.display.format import shaped_like
from rlike.base.display.format_frame import without_class
from rlike.base.vectors.maths import zapsmall
from rlike.base.vectors.types import mode_of
from rlike.conditions import RError
from rlike.numerics.arrays import present
from rlike.numerics.quantiles import QUARTILES, quantiles
from rlike.numerics.rounding import round_figures
from rlike.numerics.sums import average
from rlike.printing.cells import Style
from rlike.printing.numbers import checked_digits, format_numbers, model_digits
from rlike.printing.text import aligned
from rlike.printing.values import value_lines
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.functions import Function, Promise
from rlike.runtime.lookup import class_names
from rlike.runtime.registry import builtin
from rlike.runtime.strays import pass_over
from rlike.settings import settings
from rlike.values.coerce import as_floats, as_strings
from rlike.values.factor import codes_of, levels_of
from rlike.values.make import classed, doubles, integers, matrix, strings
from rlike.values.shape import is_matrix
from rlike.values.vector import NA, Value, Vector

_STATISTICS = ["Min.", "1st Qu.", "Median", "Mean", "3rd Qu.", "Max."]
_DESCRIPTION = ["Length", "Class", "Mode"]
_MISSING = "NA's"
_CLASSES = ("summaryDefault", "table")
# Rounding noise this many figures below those shown is zero.
_SPARE_FIGURES = 4


def _six_numbers(x: Vector, digits: int | None, type: int = 7) -> Vector:
    known = present(x.data)
    quartiles = quantiles(known, QUARTILES, type) if len(known) else np.full(len(QUARTILES), NA)
    numbers = np.insert(quartiles, 3, average(known))
    return doubles(numbers if digits is None else round_figures(numbers, digits), _STATISTICS)


def _with_missing(summary: Vector, count: int) -> Vector:
    names = [*(summary.names or ()), _MISSING]
    entry = str(count) if summary.type == "character" else count
    longer = Vector(summary.type, np.append(summary.data, entry), {"names": strings(names)})
    return longer if count else summary


def _of_logical(x: Vector) -> Vector:
    counts = {"FALSE": np.sum(x.data == 0), "TRUE": np.sum(x.data == 1)}
    entries = {"Mode": "logical"} | {name: str(count) for name, count in counts.items() if count}
    return strings(entries.values(), list(entries))


def _of_list(x: Vector) -> Vector:
    lengths = aligned((str(len(item)) for item in x.data), "right")
    classes = [(item.classes or ["-none-"])[0] for item in x.data]
    table = np.array([lengths, classes, list(map(mode_of, x.data))], object).T
    return matrix(table, x.names_vector, _DESCRIPTION)


@builtin("summary", generic=True, export=True)
def summary(
    object: Value,
    *dots: Promise,
    digits: int | None = None,
    quantile_type: int = 7,
    context: Context,
) -> Value:
    """Summarise a fitted model, a data frame or a vector.

    >>> from rlike.datasets import cars
    >>> float(summary(cars["dist"])["Median"])
    36.0
    """
    pass_over(dots, harmless=["maxsum", "na.rm"])
    if isinstance(object, Function):
        raise RError("object of type 'closure' is not subsettable", "It is a function, not data.")
    if not isinstance(object, Vector) or not (object.is_number or (object.is_list and len(object))):
        described = [str(len(object)), class_names(object)[0], mode_of(object)]
        return classed(strings(described, _DESCRIPTION), *_CLASSES)
    if object.is_list:
        return classed(_of_list(object), *_CLASSES)
    if is_matrix(object):
        return context.call_function("summary.matrix", object, digits=digits)
    is_logical = object.type == "logical"
    known = _of_logical(object) if is_logical else _six_numbers(object, digits, quantile_type)
    return classed(_with_missing(known, int(object.is_na().sum())), *_CLASSES)


@builtin("summary.factor")
def summary_of_factor(object: Vector, maxsum: int = 100, *dots: Promise) -> Vector:
    pass_over(dots, harmless=["digits", "na.rm", "quantile.type"])
    missing, *counts = np.bincount(codes_of(object) + 1, minlength=len(levels_of(object)) + 1)
    tally, room = integers(counts, levels_of(object)), maxsum - bool(missing)
    if len(tally) > room:
        commonest = np.argsort(-tally.data, kind="stable")
        kept, lumped = commonest[: room - 1], commonest[room - 1 :]
        names = [*tally.names_vector.data[kept], "(Other)"]
        tally = integers([*tally.data[kept], tally.data[lumped].sum()], names)
    return _with_missing(tally, missing)


@builtin("summary.Date", "summary.POSIXct", "summary.difftime")
def summary_of_times(
    object: Vector, digits: int | None = None, *dots: Promise, context: Context
) -> Vector:
    pass_over(dots, harmless=["maxsum", "na.rm"])
    usual = {"summary.Date": 12, "summary.POSIXct": 15}.get(context.function.name, settings.digits)
    missing = int(object.is_na().sum())
    return _six_numbers(object, digits or usual).with_attrs(
        {
            "class": strings(["summaryDefault", *object.classes]),
            "NAs": integers(missing) if missing else None,
            "units": object.attrs.get("units"),
            "tzone": object.attrs.get("tzone"),
        }
    )


def _is_dated(x: Value) -> bool:
    return x.inherits("Date") or x.inherits("POSIXct")


@builtin("format.summaryDefault")
def format_summary(x: Vector, digits: int | None = None, *, context: Context) -> Vector:
    digits = checked_digits(digits) or model_digits()
    if not x.is_number:
        return shaped_like(aligned(x.data.tolist()), x)
    names = x.names or []
    numbers, missing = x.data, as_floats(x.attr("NAs")).sum()
    if names[-1:] == [_MISSING]:
        names, numbers, missing = names[:-1], numbers[:-1], numbers[-1]
    if _is_dated(x):
        dates = without_class(x, "summaryDefault")
        texts = as_strings(context.call_function("format", dates)).tolist()
    else:
        # As in R, the count of NAs has a say in what is small.
        zapped = zapsmall(x.bare(), digits + _SPARE_FIGURES)
        texts = format_numbers(zapped.data[: len(numbers)], digits)
    return _with_missing(strings(texts, names), int(missing)) if missing else shaped_like(texts, x)


@builtin("print.summaryDefault", visible=False)
def print_summary(
    x: Vector, digits: int | None = None, quote: bool = False, *, context: Context
) -> Value:
    texts = format_summary(x, digits, context=context) if x.is_number else x
    if x.is_number and x.is_na().all():
        texts = shaped_like([""] * len(x), x)
    if x.inherits("difftime"):
        write_lines([f"Time differences in {x.attr('units').data[0]}"])
    style = Style(quote or _is_dated(x), right=x.is_number)
    write_lines(value_lines(shaped_like(texts.data.tolist(), texts), style))
    return x
