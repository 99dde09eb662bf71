"""The arguments of a Python call, as R's promises."""

from dataclasses import dataclass
from types import FrameType
from typing import Any

from rlike.bridge.call_site import ArgumentKey, guessed_code, written_arguments
from rlike.bridge.naming import argument_name
from rlike.bridge.scope import PythonScope, caller_scope
from rlike.bridge.to_r import to_r
from rlike.conditions import RSyntaxError
from rlike.runtime.evaluator import compiled
from rlike.runtime.functions import Promise
from rlike.syntax.nodes import Embedded, Node, is_call
from rlike.syntax.parser import parse_expression
from rlike.values.vector import Value


@dataclass(frozen=True)
class _ShownAs:
    """The spelling of an embedded value, in a form that pickles."""

    code: Node

    def __call__(self, _: Value) -> Node:
        return self.code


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
    """Its code shows as the caller's text and evaluates, anywhere, to the value that was passed."""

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
        self.expr = Embedded(self.value, _ShownAs(self.caller.code_for(self.key, self.item)))
        return self.expr

    @property
    def is_empty(self) -> bool:
        return False

    def as_code(self) -> Promise:
        if isinstance(self.item, str):
            self.expr = parse_expression(self.item)
            self.value = self.item = None
        return self

    def dispatch_value(self) -> Value | None:
        if isinstance(self.item, str) and _is_formula(self.item):
            self.as_code()
        return self.force()


def _is_formula(text: str) -> bool:
    try:
        return "~" in text and is_call(parse_expression(text), "~")
    except RSyntaxError:
        return False
