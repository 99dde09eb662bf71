"""Catching and muffling conditions."""

import sys

from rlike.base.language.signals import INSIDE_TRY, force_catching, simple_condition, text_of
from rlike.conditions import RError, Signal, handling, is_muffled
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.functions import Arg, Function, Promise
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.syntax.deparser import deparse, deparse_lines
from rlike.values.language import Language
from rlike.values.make import classed, strings
from rlike.values.vector import NULL, Value, Vector

_LONGEST_ERROR_LINE = 75


class _Caught(BaseException):
    """Unwinds from a warning or message to the `tryCatch` that owns `handlers`."""

    def __init__(self, handlers: list[Arg], condition: Vector) -> None:
        self.handlers = handlers
        self.condition = condition


class _Muffled(BaseException):
    """Unwinds from `invokeRestart` to where the calling handler was run."""


def _condition_of(raised: RError | Signal) -> Vector:
    if raised.condition is not None:
        return raised.condition
    if isinstance(raised, RError):
        return simple_condition("error", raised.message, raised.call)
    return simple_condition(raised.kind, raised.text, session.builtin_call)


def _handlers_in(dots: tuple[Promise, ...]) -> list[Arg]:
    if not all(arg.name for arg in dots):
        raise RError("condition handlers must be specified with a condition class")
    return [Arg(arg.name, arg.force()) for arg in dots]


def _matching(handlers: list[Arg], condition: Vector) -> list[Function]:
    found = [handler for name, handler in handlers if name in condition.classes]
    if not all(isinstance(handler, Function) for handler in found):
        raise RError("attempt to apply non-function", "A handler looks like function(e) NULL.")
    return found


def _guarded(expr: Promise, handlers: list[Arg]) -> Value:
    def leave(signal: Signal) -> bool:
        if _matching(handlers, condition := _condition_of(signal)):
            raise _Caught(handlers, condition)
        return False

    try:
        with handling(leave):
            return force_catching(expr)
    except _Caught as caught:
        if caught.handlers is not handlers:
            raise
        condition = caught.condition
    except (RError, RecursionError) as error:
        condition = _condition_of(session.as_r_error(error))
        if not _matching(handlers, condition):
            raise
    return _matching(handlers, condition)[0](condition)


@builtin("tryCatch", visible=None)
def try_catch(
    expr: Promise | None = None, *dots: Promise, finally_: Promise | None = None
) -> Value:
    handlers = _handlers_in(dots)
    try:
        return NULL if expr is None else _guarded(expr, handlers)
    finally:
        if finally_ is not None:
            was_visible = session.is_visible
            finally_.force()
            session.is_visible = was_visible


@builtin("withCallingHandlers", visible=None)
def with_calling_handlers(expr: Promise, *dots: Promise) -> Value:
    handlers = _handlers_in(dots)

    def offer(raised: RError | Signal) -> bool:
        condition = _condition_of(raised)
        try:
            for handler in _matching(handlers, condition):
                handler(condition)
        except _Muffled:
            return True
        return False

    try:
        with handling(offer):
            session.is_visible = True
            return expr.force()
    except RError as error:
        offer(error)
        raise


@builtin("invokeRestart", "tryInvokeRestart", visible=False)
def invoke_restart(r: str, *, context: Context) -> None:
    if r in ("muffleWarning", "muffleMessage") and Signal.in_progress:
        raise _Muffled
    if context.function.name == "invokeRestart":
        raise RError(f"no 'restart' '{r}' found")


@builtin("signalCondition")
def signal_condition(cond: Vector, call: Value = NULL) -> None:
    is_muffled(Signal("message", text_of(cond), cond))


def _call_text(condition: Vector) -> str | None:
    call = condition.get("call")
    return deparse_lines(call.node)[0] if isinstance(call, Language) else None


@builtin("try", visible=None)
def try_(expr: Promise, silent: bool = False, *, context: Context) -> Value:
    try:
        return force_catching(expr)
    except (RError, RecursionError) as raised:
        condition = _condition_of(session.as_r_error(raised))
    text, where = text_of(condition), _call_text(condition)
    if where is None:
        prefix = "Error : "
    else:
        where = deparse_lines(context.call)[0] if where == deparse(INSIDE_TRY) else where
        is_long = 14 + len(where) + len(text.partition("\n")[0]) > _LONGEST_ERROR_LINE
        prefix = f"Error in {where} : " + "\n  " * is_long
    if not silent:
        sys.stdout.flush()
        sys.stderr.write(f"{prefix}{text}\n")
    session.is_visible = False
    return classed(strings(f"{prefix}{text}\n"), "try-error").with_attrs({"condition": condition})


def _register_suppressor(kind: str, *names: str) -> None:
    @builtin(*names, visible=None)
    def suppress(expr: Promise, classes: list[str] | None = None) -> Value:
        wanted = set(classes or [kind])
        with handling(lambda signal: not wanted.isdisjoint(_condition_of(signal).classes)):
            session.is_visible = True
            return expr.force()


_register_suppressor("warning", "suppressWarnings")
_register_suppressor("message", "suppressMessages", "suppressPackageStartupMessages")


def _heading(name: str, condition: Vector) -> str:
    where = _call_text(condition)
    return f"{name}: " if where is None else f"{name} in {where}: "


@builtin("print.condition", visible=False)
def print_condition(x: Vector) -> Value:
    write_lines([f"<{_heading(x.classes[0], x)}{text_of(x)}>"])
    return x


@builtin("as.character.condition")
def condition_as_character(x: Vector) -> str:
    return f"{_heading('Error' if x.inherits('error') else x.classes[0], x)}{text_of(x)}\n"
