"""Pieces of text that several kinds of model print."""

import math

from rlike.conditions import plural
from rlike.numerics.arrays import Floats
from rlike.numerics.quantiles import QUARTILES, quantiles
from rlike.numerics.rounding import zap_few
from rlike.printing.cells import Style
from rlike.printing.numbers import format_number, format_numbers
from rlike.printing.values import value_lines
from rlike.syntax.deparser import deparse_lines
from rlike.values.language import spell
from rlike.values.make import strings
from rlike.values.vector import Value, Vector

MOST_DF_TO_LIST_RESIDUALS = 5
QUARTILE_NAMES = ["Min", "1Q", "Median", "3Q", "Max"]


def call_lines(model: Vector) -> list[str]:
    return ["", "Call:", *deparse_lines(spell(model.get("call")))]


def coefficient_lines(coefficients: Value, digits: int) -> list[str]:
    """Estimates under their names, all in one format; nothing if there are none."""
    if not isinstance(coefficients, Vector) or not len(coefficients):
        return []
    texts = strings(format_numbers(coefficients.data, digits)).replacing_attrs(coefficients.attrs)
    return value_lines(texts, Style(quote=False, gap=2))


def missingness_text(omitted: Value) -> str:
    """R's `naprint`."""
    count = len(omitted)
    return f"{plural(count, 'observation')} deleted due to missingness" if count else ""


def omission_lines(omitted: Value) -> list[str]:
    return [f"  ({missingness_text(omitted)})"] if len(omitted) else []


def rounded_text(number: float, digits: int) -> str:
    """R's `format(signif(number, digits))`."""
    return format_number(float(f"{number:.{digits}g}") if math.isfinite(number) else number)


def residual_quartiles(residuals: Floats, digits: int) -> list[float]:
    return zap_few(quantiles(residuals, QUARTILES).tolist(), digits + 1)
