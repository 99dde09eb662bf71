"""Questions about R code that need no run."""

from collections.abc import Iterator

from rlike.syntax.deparser import deparse
from rlike.syntax.nodes import (
    DOT,
    DOTS,
    EMPTY,
    Argument,
    Call,
    Constant,
    Lambda,
    Node,
    Symbol,
    is_call,
)

ASSIGNMENTS = ("<-", "=", "<<-")
LOOPS = ("for", "while", "repeat")


def children(node: Node) -> list[Node]:
    """The parts that may be evaluated: not a function's name, nor the name after `$`."""
    match node:
        case Call(Symbol("::" | ":::")):
            return []
        case Call(Symbol("$" | "@")):
            return node.operands[:1]
        case Call(function):
            parts = [*([] if isinstance(function, Symbol) else [function]), *node.operands]
        case Lambda(params, body):
            parts = [*(default for _, default in params), body]
        case _:
            return []
    return [part for part in parts if part is not EMPTY and part != DOTS]


def walk(node: Node) -> Iterator[Node]:
    yield node
    for child in children(node):
        yield from walk(child)


def symbols(node: Node) -> Iterator[Symbol]:
    return (part for part in walk(node) if isinstance(part, Symbol))


def unbracketed(node: Node) -> Node:
    while is_call(node, "(", "{") and len(node.args) == 1:
        node = node.operands[0]
    return node


def name_in(node: Node) -> str | None:
    """The name that a symbol or a string spells."""
    match node:
        case Symbol(name) | Constant("character", str(name)) if name:
            return name
    return None


def number_in(node: Node) -> float | None:
    match unbracketed(node):
        case Constant("double" | "integer", int() | float() as number):
            return number
        case Call(Symbol("-"), (Argument(_, operand),)):
            positive = number_in(operand)
            return None if positive is None else -positive
    return None


def flag_in(node: Node | None) -> bool | None:
    match node:
        case Constant("logical", int() | float() as flag):
            return bool(flag)
        case Symbol("T" | "F" as name):
            return name == "T"
    return None


def root_of(target: Node) -> Node:
    """`x` in `names(x$a)[2]`."""
    while isinstance(target, Call) and target.args:
        target = target.operands[0]
    return target


def assignment_targets(node: Node) -> Iterator[Node]:
    """What assignments and loops bind, outside any function that the code defines."""
    if is_call(node, *ASSIGNMENTS, "for", "%<>%") and node.args:
        yield node.operands[0]
    if not isinstance(node, Lambda):
        for child in children(node):
            yield from assignment_targets(child)


def assigned_names(node: Node) -> set[str]:
    return {name for target in assignment_targets(node) if (name := name_in(root_of(target)))}


def edited_names(node: Node) -> set[str]:
    """The variables that have a part assigned, here or in any function."""
    targets = (part.operands[0] for part in walk(node) if is_call(part, *ASSIGNMENTS) and part.args)
    return {name for each in targets if isinstance(each, Call) and (name := name_in(root_of(each)))}


def free_symbols(node: Node, name: str) -> Iterator[Symbol]:
    """The uses of a variable, apart from those under a loop or function that has its own."""
    if node == Symbol(name):
        yield node
    elif is_call(node, "for") and node.operands[0] == Symbol(name):
        yield from free_symbols(node.operands[1], name)
    elif is_call(node, "<-", "=") and node.operands[:1] == [Symbol(name)]:
        yield from free_symbols(node.operands[-1], name)
    elif not (isinstance(node, Lambda) and name in dict(node.params)):
        for child in children(node):
            yield from free_symbols(child, name)


def unpiped(pipe: Call) -> Call:
    """`a %>% f(b)` as `f(a, b)`."""
    source, step = pipe.operands
    if not isinstance(step, Call) or is_call(step, "(", "::"):
        return Call(step, (Argument(None, source),))
    if DOT not in step.operands:
        return Call(step.function, (Argument(None, source), *step.args))
    args = (Argument(name, source if value == DOT else value) for name, value in step.args)
    return Call(step.function, tuple(args))


def boot_statistic(node: Node) -> Node | None:
    """The function in a call of `boot`, which gives one written in Python positions from 0."""
    if not (isinstance(node, Call) and deparse(node.function) in ("boot", "boot::boot")):
        return None
    named = {name: code for name, code in node.args if name}
    unnamed = [code for name, code in node.args if not name]["data" not in named :]
    return named.get("statistic") or next(iter(unnamed), None)
