"""Raising errors, warnings and messages from R code."""

from rlike import conditions
from rlike.conditions import RError
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.settings import settings
from rlike.syntax.deparser import deparse_lines
from rlike.syntax.nodes import Node, is_call
from rlike.syntax.parser import parse_expression
from rlike.values.coerce import as_strings
from rlike.values.language import Language, quote
from rlike.values.make import named_list
from rlike.values.vector import NULL, Value, Vector

INSIDE_TRY = parse_expression("doTryCatch(return(expr), name, parentenv, handler)")
"""The call that R names for a condition raised directly in the code given to `tryCatch`."""

_catching: list[int] = []


def force_catching(expr: Promise) -> Value:
    """Evaluate the code given to `try` or `tryCatch`."""
    _catching.append(len(session.frames))
    try:
        session.is_visible = True
        return expr.force()
    finally:
        _catching.pop()


def simple_condition(kind: str, message: str, call: Node | None) -> Vector:
    """An R condition of the kind `error`, `warning` or `message`."""
    fields = {"message": message, "call": None if call is None else quote(call)}
    return named_list(fields, f"simple{kind.title()}", kind, "condition")


@builtin("conditionMessage", generic=True)
def condition_message(c: Vector) -> Value:
    return c.get("message")


@builtin("conditionCall", generic=True)
def condition_call(c: Vector) -> Value:
    return c.get("call")


def _condition_from(kind: str, dots: tuple[Value, ...], call: Node | None, end: str = "") -> Vector:
    """The condition that was given, or a new one whose message is the pieces joined."""
    if len(dots) == 1 and isinstance(dots[0], Vector) and dots[0].inherits("condition"):
        return dots[0]
    pieces = ("NA" if text is None else text for value in dots for text in as_strings(value))
    return simple_condition(kind, "".join(pieces) + end, call)


def text_of(condition: Vector) -> str:
    return "".join(filter(None, as_strings(condition.get("message"))))


def _calling() -> Node | None:
    if _catching and _catching[-1] == len(session.frames):
        return INSIDE_TRY
    return session.frames[-1].call if session.frames else None


def error_from(condition: Vector) -> RError:
    error, call = RError(text_of(condition)), condition.get("call")
    error.condition, error.is_attributed = condition, True
    error.call = call.node if isinstance(call, Language) else None
    return error


@builtin("stop")
def stop(*dots: Value, call_: bool = True) -> None:
    raise error_from(_condition_from("error", dots, _calling() if call_ else None))


@builtin("warning", visible=False)
def warning(*dots: Value, call_: bool = True, immediate_: bool = False) -> str:
    """Every warning is shown at once, so `immediate.` always holds."""
    condition = _condition_from("warning", dots, _calling() if call_ else None)
    conditions.warning(text_of(condition), condition)
    return text_of(condition)


@builtin("message", "packageStartupMessage", visible=False)
def message(*dots: Value, appendLF: bool = True, context: Context) -> None:
    condition = _condition_from("message", dots, context.call, "\n" * appendLF)
    conditions.message(text_of(condition), condition, end="")


@conditions.last_resort
def _obey_warn_option(signal: conditions.Signal) -> bool:
    if signal.kind == "warning" and settings.warn >= 2:
        raise RError(f"(converted from warning) {signal.text}")
    return signal.kind == "warning" and settings.warn < 0


def _failure(check: Promise) -> str | None:
    value = check.force()
    if isinstance(value, Vector) and value.type == "logical" and (value.data == 1).all():
        return None
    if check.name:
        return check.name
    if is_call(check.expr, "all.equal"):
        first, second = (deparse_lines(node)[0] for node in check.expr.operands[:2])
        return f"{first} and {second} are not equal:\n  " + "\n  ".join(as_strings(value))
    lines = deparse_lines(check.expr)
    shown = lines[0] + " ..." * (len(lines) > 1)
    return f"{shown} are not all TRUE" if len(value) > 1 else f"{shown} is not TRUE"


@builtin("stopifnot", visible=False)
def stopifnot(*dots: Promise) -> None:
    for check in dots:
        if (problem := _failure(check)) is not None:
            raise error_from(simple_condition("error", problem, _calling()))


def _register_simple(kind: str) -> None:
    @builtin(f"simple{kind.title()}")
    def simple(message: Value, call: Value = NULL) -> Value:
        classes = dict.fromkeys([f"simple{kind.title()}", kind, "condition"])
        return named_list({"message": message, "call": call}, *classes)


def _register_custom(kind: str) -> None:
    @builtin(f"{kind}Condition")
    def custom(
        message: Value, *dots: Promise, class_: list[str] | None = None, call: Value = NULL
    ) -> Value:
        fields = {"message": message, **{arg.name or "": arg.force() for arg in dots}, "call": call}
        return named_list(fields, *dict.fromkeys([*(class_ or ()), kind, "condition"]))


for _kind in ("error", "warning", "message", "condition"):
    _register_simple(_kind)
_register_custom("error")
_register_custom("warning")
