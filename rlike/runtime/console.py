"""Writing results to standard output."""

import io
import sys
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout
from typing import TextIO

from rlike.runtime.environment import Environment
from rlike.runtime.functions import known
from rlike.runtime.lookup import find_function
from rlike.runtime.session import session
from rlike.syntax.nodes import Symbol, call
from rlike.values.vector import Value

_X = Symbol("x")
_PRINT_CALL = call("print", _X)

held_back: list[Callable[[], None]] = []
"""Each shows something, such as a plot, that is due before any more text."""

sinks: list[tuple[TextIO, Callable[[str], None]]] = []
"""For each open `sink`, the stream that it stands in for, and what writes in its place."""
session.on_reset(sinks.clear)


def catch_up() -> None:
    for present in held_back:
        present()


def write(text: str) -> None:
    if sinks and sinks[-1][0] is sys.stdout:
        sinks[-1][1](text)
    else:
        catch_up()
        sys.stdout.write(text)


def write_lines(lines: Iterable[str]) -> None:
    write("\n".join([*lines, ""]))


def show(value: Value, env: Environment | None = None) -> None:
    """Print a value by its class, as R does at top level."""
    printer = find_function("print", session.base)
    printer.apply([known(value, expr=_X)], _PRINT_CALL, env or session.global_env)


def printed(value: Value) -> str:
    """The text that `show` writes."""
    with redirect_stdout(io.StringIO()) as captured:
        show(value)
    return captured.getvalue()


def printed_lines(value: Value) -> list[str]:
    return printed(value).split("\n")[:-1]
