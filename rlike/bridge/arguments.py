"""The arguments of a Python call, as R's promises."""

from types import FrameType
from typing import Any

from rlike.bridge.call_site import ArgumentKey, guessed_code, written_arguments
from rlike.bridge.naming import argument_name
from rlike.bridge.scope import PythonScope, caller_scope
from rlike.bridge.to_r import to_r
from rlike.conditions import RSyntaxError
from rlike.runtime.evaluator import compiled
from rlike.runtime.functions import Promise
from rlike.syntax.nodes import Embedded, Node, Symbol, is_call
from rlike.syntax.parser import parse_expression
from rlike.values.vector import Value

_SHOW_TEXT = frozenset({"print", "format", "toString", "str"})


class Captured(Embedded):
    """Code that shows as the caller's text and evaluates, anywhere, to the value that was passed."""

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

    def __init__(self, frame: FrameType, callee: object) -> None:
        self.frame: FrameType | None = frame
        self.callee = callee
        self.scope: PythonScope = caller_scope(frame)

    def promises(self, args: tuple[Any, ...], named: dict[str, Any]) -> list[Promise]:
        made: list[Promise] = [PythonArgument(self, at, item) for at, item in enumerate(args)]
        made += [PythonArgument(self, keyword, item) for keyword, item in named.items()]
        return made

    @property
    def takes_formula(self) -> bool:
        """Whether a string such as "y ~ x", as a generic's first argument, is meant as code."""
        function = getattr(self.callee, "_builtin_", None)
        return function is not None and not function.group and function.name not in _SHOW_TEXT

    def _is_callee(self, written: str) -> bool:
        """False in `list(map(summary, fits))`, whose written arguments are not ours."""
        name, _, attribute = written.partition(".")
        return bool(attribute) or self.scope.bindings.python_object(name) is self.callee

    def code_for(self, key: ArgumentKey, item: Any) -> Node:
        if self.frame is not None:
            callee, written = written_arguments(self.frame)
            if key in written and self._is_callee(callee):
                return written[key]
        return guessed_code(item, self.scope.bindings.local_ns, self.scope.bindings.global_ns)


class PythonArgument(Promise):
    """Its value is there from the start, unless it is a string that is then taken as code."""

    def __init__(self, caller: Caller, key: ArgumentKey, item: Any) -> None:
        self.name = argument_name(key) if isinstance(key, str) else None
        self.env = caller.scope
        self.value = to_r(item)
        self.caller = caller
        self.key = key
        self.item = item

    def __getattr__(self, attribute: str) -> Any:
        """Finding the text is costly and seldom needed, so it waits until it is asked for."""
        if attribute == "code":
            return compiled(self.expr)
        if attribute != "expr":
            raise AttributeError(attribute)
        self.expr = Captured(self.force(), self.caller.code_for(self.key, self.item))
        return self.expr

    @property
    def is_empty(self) -> bool:
        return False

    @property
    def variable_name(self) -> str | None:
        return self.expr.variable_name if isinstance(self.expr, Captured) else None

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
