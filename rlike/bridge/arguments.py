"""The arguments of a Python call, as R's promises."""

from types import FrameType
from typing import Any

from rlike.bridge.call_site import (
    ArgumentKey,
    Fate,
    fate_of_result,
    guessed_code,
    written_arguments,
)
from rlike.bridge.frames import is_column, series_values
from rlike.bridge.naming import argument_name
from rlike.bridge.scope import PythonScope, caller_scope
from rlike.bridge.to_r import to_r
from rlike.caching import cached_property
from rlike.conditions import RSyntaxError
from rlike.runtime.builtin import Builtin
from rlike.runtime.evaluator import compiled
from rlike.runtime.functions import Code, Promise
from rlike.syntax.nodes import Constant, Embedded, Node, Symbol, is_call
from rlike.syntax.parser import parse_expression
from rlike.values.vector import Value

_SHOW_TEXT = frozenset({"print", "format", "toString", "str"})


class Captured(Embedded):
    """Code that shows as the caller's text, and evaluates anywhere to the value passed."""

    def __init__(self, value: Value, written: Node) -> None:
        self.value = value
        self.written = written

    def spelling(self, _: Value) -> Node:
        return self.written

    @property
    def variable_name(self) -> str | None:
        return self.written.name if isinstance(self.written, Symbol) else None


class Caller:
    """The Python code that is calling an R function. `frame` is None once the call is over."""

    def __init__(self, frame: FrameType, callee: object, builtin: Builtin | None) -> None:
        self.frame: FrameType | None = frame
        self.callee = callee
        self.builtin = builtin
        self.scope: PythonScope = caller_scope(frame)

    def promises(self, args: tuple[Any, ...], named: dict[str, Any]) -> list[Promise]:
        given: list[tuple[ArgumentKey, Any]] = [*enumerate(args), *named.items()]
        return [PythonArgument(self, key, item) for key, item in given]

    @property
    def takes_formula(self) -> bool:
        """Whether a string such as "y ~ x", as a generic's first argument, is meant as code."""
        function = self.builtin
        return function is not None and not function.group and function.name not in _SHOW_TEXT

    def _is_callee(self, written: str) -> bool:
        """False in `list(map(summary, fits))`, where the call that is written is another one."""
        _, dot, name = written.rpartition(".")
        if dot:
            return name == getattr(self.callee, "__name__", name)
        return self.scope.bindings.python_object(name) is self.callee

    def fate(self) -> Fate:
        assert self.frame is not None
        fate = fate_of_result(self.frame)
        written = "" if fate is Fate.USED else written_arguments(self.frame)[0]
        return Fate.USED if written and not self._is_callee(written) else fate

    def code_for(self, key: ArgumentKey, item: Any) -> Node:
        if self.frame is not None:
            callee, written = written_arguments(self.frame)
            if key in written and self._is_callee(callee):
                return written[key]
        return guessed_code(item, self.scope.bindings.local_ns, self.scope.bindings.global_ns)


class PythonArgument(Promise):
    """Its value is there from the start, unless it is a string that is then taken as code."""

    is_from_python = True
    is_empty = False

    def __init__(self, caller: Caller, key: ArgumentKey, item: Any) -> None:
        self.name = argument_name(key) if isinstance(key, str) else None
        self.env = caller.scope
        self.value = series_values(item) if is_column(item) else to_r(item)
        self.caller = caller
        self.key = key
        self.item = item

    @cached_property
    def expr(self) -> Node:  # type: ignore[override]
        """Finding the text is costly and seldom needed, so it waits until it is asked for."""
        written = self.caller.code_for(self.key, self.item)
        # A literal is its own value. A function written in R may want code to `substitute`.
        is_literal = isinstance(written, Constant) and self.force().type == written.type
        is_plain = is_literal or self.caller.builtin is None
        return written if is_plain else Captured(self.force(), written)

    @cached_property
    def code(self) -> Code:  # type: ignore[override]
        return compiled(self.expr)

    @property
    def variable_name(self) -> str | None:
        code = self.expr.written if isinstance(self.expr, Captured) else self.expr
        return code.name if isinstance(code, Symbol) else None

    def as_code(self) -> Promise:
        if isinstance(self.item, str):
            self.expr = parse_expression(self.item)
            self.code = compiled(self.expr)
            self.value = self.item = None
        return self

    def dispatch_value(self) -> Value | None:
        if isinstance(self.item, str) and _is_formula(self.item) and self.caller.takes_formula:
            self.as_code()
        return self.force()


def _is_formula(text: str) -> bool:
    try:
        return "~" in text and is_call(parse_expression(text), "~")
    except RSyntaxError:
        return False
