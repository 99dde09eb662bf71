"""`equation`: a fitted model written out, typeset in a notebook and plain elsewhere."""

from collections.abc import Callable
from typing import Any

import numpy as np

from rlike.bridge.hooks import rich_display
from rlike.models.linear_model import LinearModel
from rlike.printing.numbers import format_number, model_digits
from rlike.runtime.console import write_lines
from rlike.runtime.registry import builtin
from rlike.selection.refitting import check_least_squares
from rlike.settings import settings
from rlike.syntax.deparser import label
from rlike.syntax.nodes import Call
from rlike.values.make import named_list
from rlike.values.vector import Value, Vector

_TERMS_ON_A_TYPESET_LINE = 4
# LaTeX and MathJax disagree on escapes inside \text{}, so these are set in maths mode.
_IN_MATHS = {
    **{character: f"\\{character}" for character in "_$%&#{}"},
    "\\": r"\backslash",
    "^": r"\hat{\ }",
    "~": r"\sim",
    "<": r"\lt",
    ">": r"\gt",
}


def _typeset_name(name: str) -> str:
    pieces = (
        f"}}{{{_IN_MATHS[c]}}}\\text{{" if c in _IN_MATHS else c for c in " ".join(name.split())
    )
    return f"\\text{{{''.join(pieces)}}}".replace("\\text{}", "")


def _typeset_number(text: str) -> str:
    mantissa, _, exponent = text.partition("e")
    return f"{mantissa} \\times 10^{{{int(exponent)}}}" if exponent else text


def _summands(
    fit: LinearModel,
    digits: int,
    number: Callable[[str], str],
    name: Callable[[str], str],
    times: str,
) -> list[str]:
    summands = []
    for column, value in zip(fit.kept_names, fit.solution.estimates.tolist(), strict=True):
        size = number(format_number(abs(value), digits))
        product = size if column == "(Intercept)" else f"{size}{times}{name(column)}"
        summands.append(f"{'-' if np.signbit(value) else '+'} {product}")
    offsets = [fit.structure.variables[place] for place in fit.structure.offsets]
    given = [node.operands[0] for node in offsets if isinstance(node, Call)]
    given += [node for argument, node in fit.call.args if argument == "offset"]
    first, *others = [*summands, *(f"+ {name(label(node))}" for node in given)] or ["+ 0"]
    return [first.removeprefix("+ ").replace("- ", "-", first.startswith("-")), *others]


@builtin("equation", export=True)
def equation(fit: LinearModel, digits: int | None = None) -> Vector:
    """The fitted equation. Its `text` and `latex` are strings.

    >>> from rlike.datasets import mtcars
    >>> equation(lm("mpg ~ wt + hp", data=mtcars))
    mpg = 37.23 - 3.878 * wt - 0.03177 * hp
    """
    check_least_squares(fit, "equation")
    digits, response = model_digits(digits), fit.structure.column_names[0]
    lines = [f"{response} ="]
    for summand in _summands(fit, digits, str, str, " * "):
        if len(lines[-1]) + len(summand) >= settings.width:
            lines.append(" ")
        lines[-1] += f" {summand}"
    typeset = _summands(fit, digits, _typeset_number, _typeset_name, r"\,")
    starts = range(0, len(typeset), _TERMS_ON_A_TYPESET_LINE)
    rows = r" \\ &\quad ".join(
        " ".join(typeset[at : at + _TERMS_ON_A_TYPESET_LINE]) for at in starts
    )
    latex = rf"\begin{{aligned}} \widehat{{{_typeset_name(response)}}} &= {rows} \end{{aligned}}"
    return named_list({"text": "\n".join(lines), "latex": latex}, "equation")


@builtin("print.equation", visible=False)
def print_equation(x: Vector) -> Value:
    write_lines(x.data[0].data)
    return x


@rich_display("equation")
def _typeset(x: Vector) -> dict[str, Any]:
    return {"text/latex": f"$${x.data[1].data[0]}$$"}
