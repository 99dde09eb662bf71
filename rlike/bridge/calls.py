"""Calling an R function from Python."""

from types import FrameType
from typing import Any

from rlike.bridge.arguments import Caller
from rlike.bridge.call_site import Fate, fate_of_result
from rlike.bridge.to_python import to_python
from rlike.bridge.to_r import PythonError
from rlike.conditions import RError
from rlike.runtime.functions import Function
from rlike.runtime.session import session
from rlike.syntax.nodes import Call, Verbatim, call


def call_of(name: str) -> Call:
    """The call that an error names. Each argument's own text is found only if it is needed."""
    return call(name, Verbatim("..."))


def shortened(error: RError) -> RError:
    """The error without rlike's own frames, which would bury the caller's line."""
    if not isinstance(error, PythonError):
        error.__cause__ = None
    error.__suppress_context__ = True
    return error.with_traceback(None)


def is_withheld(frame: FrameType) -> bool:
    """Whether the latest value is invisible, and the caller would only display or drop it."""
    return not session.is_visible and fate_of_result(frame) is not Fate.USED


def apply_function(
    function: Function, r_call: Call, caller: Caller, args: tuple[Any, ...], named: dict[str, Any]
) -> Any:
    try:
        with session.running():
            return to_python(function.apply(caller.promises(args, named), r_call, caller.scope))
    finally:
        caller.frame = None
