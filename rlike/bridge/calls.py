"""Calling an R function from Python."""

from collections.abc import Callable
from typing import Any

from rlike.bridge.arguments import Caller
from rlike.bridge.call_site import Fate
from rlike.bridge.to_python import to_python
from rlike.bridge.to_r import PythonError
from rlike.conditions import RError
from rlike.runtime.functions import Function
from rlike.runtime.session import session
from rlike.syntax.nodes import Call, Verbatim, call


def call_of(name: str) -> Call:
    """The call that an error names. Each argument's own text is found only if it is needed."""
    return call(name, Verbatim("..."))


def shortened(error: RError | KeyboardInterrupt) -> BaseException:
    """The error without rlike's own frames, which would bury the caller's line."""
    if not isinstance(error, PythonError):
        error.__cause__ = None
    error.__suppress_context__ = True
    return error.with_traceback(None)


def apply_function(
    function: Function, r_call: Call, caller: Caller, args: tuple[Any, ...], named: dict[str, Any]
) -> Any:
    with session.running():
        return to_python(function.apply(caller.promises(args, named), r_call, caller.scope))


def answer(caller: Caller, run: Callable[[], Any]) -> Any:
    """A call's result. An invisible one is withheld from a prompt that would display it."""
    try:
        result = run()
        is_shown = session.is_visible or result is None or caller.fate() is not Fate.DISPLAYED
        return result if is_shown else None
    finally:
        caller.frame = None
