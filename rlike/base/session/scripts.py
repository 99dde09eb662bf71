"""Running statements as if typed at the prompt: `source` and `capture.output`."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import Literal

from rlike.base.files.sources import location_of, read_text, write_text
from rlike.conditions import ArgumentError, warning
from rlike.runtime.builtin import Context
from rlike.runtime.console import show, sinks, write_lines
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import evaluate
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.syntax.deparser import deparse_lines
from rlike.syntax.nodes import Node
from rlike.syntax.parser import parse
from rlike.values.coerce import as_condition
from rlike.values.make import named_list
from rlike.values.vector import FALSE, NULL, Value


def _echo(statement: Node, longest: int) -> None:
    text = "> " + "\n+ ".join(deparse_lines(statement, 80))
    write_lines(["", text if len(text) <= longest else f"{text[:longest]} .... [TRUNCATED] "])


@builtin("source", visible=False)
def source(
    file: Value,
    local: Value = FALSE,
    echo: bool = False,
    print_eval: bool | None = None,
    *,
    max_deparse_length: float = 150,
    encoding: str = "",
    context: Context,
) -> Value:
    if not isinstance(local, Environment):
        local = context.env if as_condition(local) else session.top_level_of(context.env)
    value: Value = NULL
    for statement in parse(read_text(file, encoding)):
        if echo:
            _echo(statement, int(min(max_deparse_length, 1e9)))
        session.is_visible = True
        value = evaluate(statement, local)
        is_visible = session.is_visible
        if is_visible and (echo if print_eval is None else print_eval):
            show(value, local)
        session.is_visible = is_visible
    return named_list({"value": value, "visible": session.is_visible})


@builtin("withVisible")
def with_visible(x: Promise) -> Value:
    session.is_visible = True
    return named_list({"value": x.force(), "visible": session.is_visible})


@builtin("capture.output", visible=None)
def capture_output(
    *dots: Promise,
    file: Value | None = None,
    append: bool = False,
    type: Literal["output", "message"] = "output",
) -> list[str] | None:
    captured = io.StringIO()
    with redirect_stdout(captured) if type == "output" else redirect_stderr(captured):
        for statement in dots:
            session.is_visible = True
            value = statement.force()
            if session.is_visible:
                show(value, statement.env)
    text, session.is_visible = captured.getvalue(), file is None
    if file is None:
        return text.removesuffix("\n").split("\n") if text else []
    write_text(file, text, append)
    return None


@builtin("sink", visible=False)
def sink(file: Value | None = None, append: bool = False, *, split: bool = False) -> None:
    """Only R code's text is diverted, so a forgotten sink does not silence Python."""
    if file is None:
        sinks.pop() if sinks else warning("no sink to remove")
        return
    if file.inherits("terminal") or not location_of(file):
        raise ArgumentError("'file' must name a file")
    write_text(file, "", append)
    stream = sys.stdout

    def divert(text: str) -> None:
        write_text(file, text, append=True)
        stream.write(text if split else "")

    sinks.append((stream, divert))
