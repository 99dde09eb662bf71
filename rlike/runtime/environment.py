"""Where variables live."""

from __future__ import annotations

from collections.abc import Iterator
from sys import getrefcount
from typing import Any, Self

from rlike.conditions import NotFoundError, RError, did_you_mean
from rlike.runtime.absent import possible_homes
from rlike.syntax.literals import NAMED_CONSTANTS
from rlike.syntax.nodes import Node, Verbatim
from rlike.values.language import Opaque
from rlike.values.vector import Attrs, Value

_CONSTANT_HINTS = {name.lower(): f"Did you mean {name}?" for name in NAMED_CONSTANTS}
_CONSTANT_HINTS["none"] = _CONSTANT_HINTS["null"]


def _references_when_bound_once() -> int:
    bindings = {"x": Value()}
    value = bindings["x"]
    return getrefcount(value)


BOUND_ONCE = _references_when_bound_once()
"""`getrefcount` of a local name for a value that one R variable holds, and nothing else.

Nothing could see such a value change, so a loop may overwrite it rather than make another.
"""


class Deferred:
    """A binding whose value is worked out when it is first read."""

    def force(self) -> Value:
        raise NotImplementedError


class Environment(Opaque):
    type = "environment"
    is_plain = True  # whether `function_binding` is no more than a look in `bindings`

    def __init_subclass__(cls) -> None:
        cls.is_plain = cls.function_binding is Environment.function_binding

    def __init__(
        self, parent: Environment | None, bindings: dict[str, Any] | None = None, name: str = ""
    ) -> None:
        self.parent = parent
        # Each is a Value, a Deferred, or for `...` a list of promises.
        self.bindings: dict[str, Any] = {} if bindings is None else bindings
        self.name = name

    def __len__(self) -> int:
        return len(self.own_names())

    def __deepcopy__(self, memo: Any) -> Self:
        return self

    def replacing_attrs(self, attrs: Attrs) -> Self:
        self.attrs = attrs
        return self

    def as_code(self) -> Node:
        return Verbatim(f"<environment: {self.name or hex(id(self))}>")

    def own_names(self) -> list[str]:
        return list(self.bindings)

    def remove(self, name: str) -> bool:
        """Delete a variable. False if there is none."""
        return self.bindings.pop(name, None) is not None

    def chain(self) -> Iterator[Environment]:
        env: Environment | None = self
        while env is not None:
            yield env
            env = env.parent

    def holder_of(self, name: str) -> Environment | None:
        return next((env for env in self.chain() if env.bindings.get(name) is not None), None)

    def binding(self, name: str) -> Any:
        """The nearest binding of a name, unforced; None if there is none."""
        env: Environment | None = self
        while env is not None:
            if (bound := env.bindings.get(name)) is not None:
                return bound
            env = env.parent
        return None

    def get(self, name: str) -> Value:
        """The value of the nearest variable of this name."""
        bound = self.binding(name)
        if isinstance(bound, Value):
            return bound
        if isinstance(bound, Deferred):
            return bound.force()
        if bound is not None:
            raise RError("'...' used in an incorrect context")
        raise self.not_found(name)

    def not_found(self, name: str) -> NotFoundError:
        # The nearest scope first: a misspelt column should name a column.
        hints = (did_you_mean(name, env.data_names()) for env in self.chain())
        hint = (
            next(filter(None, hints), None) or _CONSTANT_HINTS.get(name.lower()) or possible_homes()
        )
        return NotFoundError(f"object '{name}' not found", hint)

    def data_names(self) -> list[str]:
        """The names of what is here, but for the functions of R's own and of packages."""
        is_library = self.name == "base" or self.name.startswith("package:")
        names = self.own_names()
        return [n for n in names if not callable(self.bindings[n])] if is_library else names

    def function_binding(self, name: str) -> Any:
        """What a call to this name finds here. The Python scope is choosier."""
        return self.bindings.get(name)
