"""glue: text with R code in braces."""

import re

from rlike.conditions import UnsupportedError
from rlike.packages.stringr import str_c
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import evaluate
from rlike.runtime.functions import Arg
from rlike.runtime.registry import builtin
from rlike.syntax.parser import parse_expression
from rlike.values.coerce import as_strings
from rlike.values.make import classed, strings
from rlike.values.vector import Vector

_PIECE = re.compile(r"\{\{|\}\}|\{(?P<code>(?:[^{}]|\{[^{}]*\})*)\}|[^{}]+|.", re.DOTALL)


def _trimmed(template: str) -> str:
    """Without a blank first or last line, or the indent that the later lines share."""
    first, newline, rest = re.sub(r"\n[ \t]*\Z", "", template).partition("\n")
    indent = min(map(len, re.findall(r"^[ \t]*(?=\S)", rest, re.MULTILINE)), default=0)
    rest = re.sub(rf"^[ \t]{{{indent}}}", "", rest, flags=re.MULTILINE).replace("\\\n", "")
    return rest if newline and not first.strip() else first + newline + rest


@builtin("glue", package="glue")
@builtin("str_glue", package="stringr")
def glue(*dots: Arg, _sep: str = "", context: Context) -> Vector:
    if settings := [name for name, _ in dots if name and name.startswith(".")]:
        raise UnsupportedError(f"rlike's glue() has no `{settings[0]}`")
    env = Environment(context.env, {name: value for name, value in dots if name})

    def text_of(piece: re.Match[str]) -> Vector:
        if piece["code"] is None:
            return strings(piece[0][0] if piece[0] in ("{{", "}}") else piece[0])
        value = context.call_function(
            "as.character", evaluate(parse_expression(piece["code"]), env)
        )
        return strings("NA" if text is None else text for text in as_strings(value))

    template = _sep.join(as_strings(value)[0] for name, value in dots if not name)
    pieces = map(text_of, _PIECE.finditer(_trimmed(template)))
    return classed(str_c(strings(""), *pieces), "glue", "character")


@builtin("print.glue", visible=False)
def print_glue(x: Vector) -> Vector:
    write_lines(x.data)
    return x
