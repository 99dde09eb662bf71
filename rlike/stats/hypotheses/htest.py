"""The result of a test: how it is built, and how it prints."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

import numpy as np

from rlike.conditions import ArgumentError
from rlike.numerics.distributions.family import Distribution
from rlike.printing.numbers import checked_digits, format_number, format_numbers
from rlike.printing.p_values import format_p_value
from rlike.printing.text import wrapped
from rlike.runtime.builtin import Context
from rlike.runtime.console import printed_lines, write_lines
from rlike.runtime.functions import Promise, unused_arguments
from rlike.runtime.parameters import spelled_with_dots
from rlike.runtime.registry import builtin
from rlike.runtime.strays import pass_over
from rlike.settings import settings
from rlike.values.coerce import as_floats, as_strings, text_or_na
from rlike.values.make import doubles, integers, named_list
from rlike.values.vector import NULL, Value, Vector

Alternative = Literal["two.sided", "less", "greater"]

_RELATIONS = {"two.sided": "not equal to", "less": "less than", "greater": "greater than"}


def _level(argument: Promise, name: str) -> float:
    value = argument.force()
    numbers = as_floats(value if value.type in ("double", "integer") else NULL)
    if len(numbers) != 1 or not 0 <= numbers[0] <= 1:
        raise ArgumentError(f"'{name}' must be a single number between 0 and 1")
    return float(numbers[0])


Level = Annotated[float, _level]

_ADVICE = {"data": "It goes with a formula."} | dict.fromkeys(
    ("na.rm", "use", "na.action"), "Missing values are always left out."
)


def _known_slip(argument: Promise, _: str) -> None:
    if argument.name not in _ADVICE:
        raise unused_arguments([argument], ())
    pass_over([argument], _ADVICE[argument.name])


PassedOver = Annotated[None, _known_slip]


def _component(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    make = integers if all(isinstance(number, int) for number in value.values()) else doubles
    return make(list(value.values()), list(value))


def htest(*classes: str, **components: Any) -> Vector:
    """A test's result, with its components in the order given.

    `p_value` becomes `p.value`, and a dict such as `{"t": 2.1}` becomes named numbers.
    """
    named = {spelled_with_dots(name): _component(value) for name, value in components.items()}
    return named_list(named, *classes, "htest")


def amended(result: Value, **components: Any) -> Vector:
    """A result with some components replaced, or added at its end."""
    assert isinstance(result, Vector)
    kept = {name.replace(".", "_"): value for name, value in result.items()}
    return htest(*result.classes[:-1], **(kept | components))


def data_name(context: Context, *parameters: str, joint: str = " and ") -> str:
    """The text of those of the arguments that were given."""
    return joint.join(given.text for given in map(context.argument, parameters) if given)


def sided(at_most: float, at_least: float, alternative: Alternative) -> float:
    """The p-value, from the chances of at most and of at least the statistic."""
    if alternative == "two.sided":
        return float(np.minimum(2 * min(at_most, at_least), 1))
    return float(at_most if alternative == "less" else at_least)


def p_value(null: Distribution, statistic: float, alternative: Alternative = "greater") -> float:
    at_most, at_least = (float(null.probability(statistic, lower)) for lower in (True, False))
    return sided(at_most, at_least, alternative)


def outside(level: float, alternative: Alternative) -> tuple[float, float]:
    """The chances that a confidence interval leaves below it and above it."""
    alpha = 1 - level
    if alternative == "two.sided":
        return alpha / 2, alpha / 2
    return (0.0, alpha) if alternative == "less" else (alpha, 0.0)


def margins(pivot: Distribution, level: float, alternative: Alternative) -> Any:
    """The pivot's quantiles that go with the lower and the upper confidence limit."""
    below, above = outside(level, alternative)
    return np.array([pivot.quantile(below, lower_tail=False), pivot.quantile(above)])


def interval(limits: Any, level: float) -> Vector:
    return doubles(limits).with_attrs({"conf.level": doubles(level)})


def title_lines(title: str) -> list[str]:
    return ["", *(line and f"\t{line}" for line in wrapped(title, 0.9 * settings.width)), ""]


def _text(x: Vector, name: str) -> str:
    return "".join(text_or_na(text) for text in as_strings(x.get(name)))


def _equations(value: Value, digits: int) -> Iterator[str]:
    if isinstance(value, Vector) and value.is_list:
        texts = [format_number(as_floats(item)[0], digits) for item in value.data]
    else:
        texts = format_numbers(as_floats(value), digits)
    names = value.names or [""] * len(texts)
    return (f"{name} = {text}" for name, text in zip(names, texts, strict=True))


def _result_lines(x: Vector, digits: int) -> list[str]:
    parts = [
        p for n in ("statistic", "parameter") for p in _equations(x.get(n), max(digits - 2, 1))
    ]
    for p in as_floats(x.get("p.value")):
        text = format_p_value(p, max(digits - 3, 1))
        parts.append(f"p-value {text}" if text.startswith("<") else f"p-value = {text}")
    return wrapped(", ".join(parts), 0.9 * settings.width)


def _alternative_lines(x: Vector) -> list[str]:
    alternative, null = _text(x, "alternative"), x.get("null.value")
    if len(null) == 1:
        relation = _RELATIONS.get(alternative, "")
        name, value = (null.names or [""])[0], format_number(as_floats(null)[0])
        return [f"alternative hypothesis: true {name} is {relation} {value}"]
    values = ["null values:", *printed_lines(null)] if len(null) else []
    return [f"alternative hypothesis: {alternative}", *values]


@builtin("print.htest", visible=False)
def print_htest(x: Vector, digits: int | None = None) -> Vector:
    figures = checked_digits(digits) or settings.digits
    lines = [*title_lines(_text(x, "method")), f"data:  {_text(x, 'data.name')}"]
    lines += _result_lines(x, figures)
    if x.get("alternative") is not NULL:
        lines += _alternative_lines(x)
    if (limits := x.get("conf.int")) is not NULL:
        level = "".join(format_numbers(100 * as_floats(limits.attr("conf.level"))))
        lines.append(f"{level} percent confidence interval:")
        lines.append(" " + " ".join(format_numbers(as_floats(limits)[:2], figures)))
    if (estimate := x.get("estimate")) is not NULL:
        with settings.changed(digits=figures):
            lines += ["sample estimates:", *printed_lines(estimate)]
    write_lines([*lines, ""])
    return x
