"""The syntax tree. As in R, operators and keywords are calls: `a + b` is `` `+`(a, b) ``."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeGuard


class Node:
    """Nodes are never changed once built, so what is derived from one is kept on it."""

    span: tuple[int, int] | None = None  # offsets in the source text
    compiled: Callable[[Any], Any] | None = None
    text: str | None = None
    is_one_line = False  # known along with `text`
    known_hash: int | None = None

    def __getstate__(self) -> dict[str, Any]:
        return {
            name: value
            for name, value in vars(self).items()
            if name not in ("compiled", "known_hash")
        }


@dataclass(unsafe_hash=True)
class Constant(Node):
    """A literal. `type` is R's `typeof`, and a `value` of None is NA or NULL."""

    type: str
    value: float | complex | str | None


@dataclass(unsafe_hash=True)
class Symbol(Node):
    name: str


class Argument(NamedTuple):
    name: str | None
    value: Node


@dataclass
class Call(Node):
    function: Node
    args: tuple[Argument, ...]

    def __hash__(self) -> int:
        if self.known_hash is None:
            self.known_hash = hash((self.function, self.args))
        return self.known_hash

    @property
    def name(self) -> str | None:
        """The function's name, when it is called by one."""
        return self.function.name if isinstance(self.function, Symbol) else None

    @property
    def operands(self) -> list[Node]:
        return [arg.value for arg in self.args]


@dataclass(unsafe_hash=True)
class Lambda(Node):
    """`function(params) body`. A parameter with no default has the value EMPTY."""

    params: tuple[Argument, ...]
    body: Node


class Definition(Lambda):
    """The code of a function that has been made, which R lays out in its own way."""


class Elements(Call):
    """The code that spells out a vector or a list, or adds its attributes."""


@dataclass(eq=False)
class Embedded(Node):
    """A value spliced into code, as by `do.call`. `spelling` gives the code that it shows as."""

    value: Any
    spelling: Callable[[Any], Node]


@dataclass(unsafe_hash=True)
class Verbatim(Node):
    """Text that is shown as it is, such as a Python argument in a model's Call line."""

    source: str


EMPTY = Symbol("")
"""An argument that was left out, as in `x[, 1]`."""

DOT = Symbol(".")
NULL_CODE = Constant("NULL", None)

DOTS = Symbol("...")


def call(name: str, *operands: Node, **named: Node) -> Call:
    args = [Argument(None, operand) for operand in operands]
    return Call(Symbol(name), (*args, *(Argument(*pair) for pair in named.items())))


def is_call(node: Node, *names: str) -> TypeGuard[Call]:
    return isinstance(node, Call) and node.name in names


def variable_names(node: Node) -> Iterator[str]:
    """The names that code uses other than as functions, in order and with repeats."""
    pending = [node]
    while pending:
        match pending.pop():
            case Symbol(name) if name:
                yield name
            case Call(function, args):
                pending.extend(arg.value for arg in reversed(args))
                if isinstance(function, Call) and not is_call(function, "::", ":::"):
                    pending.append(function)


def substitute(node: Node, replacement: Callable[[Node], Node | None]) -> Node:
    """Rebuild a tree, from the top, with each node that has a replacement swapped for it."""
    if (replaced := replacement(node)) is not None:
        return replaced
    match node:
        case Call(function, args):
            changed = (Argument(name, substitute(value, replacement)) for name, value in args)
            return Call(substitute(function, replacement), tuple(changed))
        case Lambda(params, body):
            return Lambda(params, substitute(body, replacement))
    return node
