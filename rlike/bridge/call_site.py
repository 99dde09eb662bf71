"""What the Python code around a call says: its arguments' text, and what becomes of its result."""

import ast
import dis
from collections.abc import Mapping
from enum import Enum, auto
from types import CodeType, FrameType
from typing import Any

from rlike.syntax.nodes import NULL_CODE, Argument, Call, Constant, Node, Symbol, Verbatim

ArgumentKey = int | str
"""An argument's position or keyword."""

_MOST_CACHED_SITES = 2_000
_MOST_SPELLED_ITEMS = 20

# By the code's id, as hashing code is slow. The entry keeps the code, so the id is not reused.
_sites: dict[tuple[int, int], tuple[CodeType, str, dict[ArgumentKey, Node]]] = {}


def literal_code(item: Any) -> Node | None:
    """A number, a string or a short list or dict of them, as an R user would type it."""
    match item:
        case None:
            return NULL_CODE
        case bool():
            return Constant("logical", item)
        case int() | float():
            return Constant("double", float(item))
        case str():
            return Constant("character", item)
        case list() | tuple() | dict() if len(item) <= _MOST_SPELLED_ITEMS:
            is_named = isinstance(item, dict)
            pairs = item.items() if isinstance(item, dict) else [(None, part) for part in item]
            args = [(str(name) if is_named else None, literal_code(part)) for name, part in pairs]
            spelled = tuple(Argument(name, node) for name, node in args if node is not None)
            if len(spelled) == len(item):
                return Call(Symbol("list" if is_named else "c"), spelled)
    return None


def argument_code(node: ast.expr, source: str) -> Node:
    if isinstance(node, ast.Name):
        return Symbol(node.id)
    try:
        literal = literal_code(ast.literal_eval(node))
    except (ValueError, TypeError):
        literal = None
    is_one_line = node.lineno == node.end_lineno
    text = ast.get_source_segment(source, node) if is_one_line and literal is None else None
    return literal or Verbatim(text or ast.unparse(node))


def _read_site(frame: FrameType) -> tuple[str, dict[ArgumentKey, Node]]:
    import executing  # only a call that shows its arguments pays for this import

    found = executing.Source.executing(frame)
    if not isinstance(found.node, ast.Call):
        return "", {}
    nodes: dict[ArgumentKey, ast.expr] = {k.arg: k.value for k in found.node.keywords if k.arg}
    for position, node in enumerate(found.node.args):
        if isinstance(node, ast.Starred):
            break
        nodes[position] = node
    callee = ast.unparse(found.node.func)
    return callee, {key: argument_code(node, found.source.text) for key, node in nodes.items()}


def written_arguments(frame: FrameType) -> tuple[str, dict[ArgumentKey, Node]]:
    """The function and the arguments of the call that a frame is making, as they are written.

    There are none where the source cannot be seen, as under `eval`.
    """
    key = id(frame.f_code), frame.f_lasti
    if key not in _sites:
        if len(_sites) >= _MOST_CACHED_SITES:
            _sites.clear()
        _sites[key] = (frame.f_code, *_read_site(frame))
    return _sites[key][1:]


def guessed_code(item: Any, *namespaces: Mapping[str, Any]) -> Node:
    """Code for an argument whose text is unknown: the variable that holds it, if there is one."""
    if (literal := literal_code(item)) is not None and not isinstance(literal, Call):
        return literal
    for namespace in namespaces:
        for name, held in namespace.items():
            if held is item and not name.startswith("_"):
                return Symbol(name)
    return literal or Verbatim(f"<{type(item).__name__}>")


class Fate(Enum):
    """What Python is about to do with a call's result."""

    USED = auto()
    DISCARDED = auto()
    DISPLAYED = auto()


def fate_of_result(frame: FrameType) -> Fate:
    """Read from the instruction after the call, which is there even when the source is not."""
    code = frame.f_code.co_code
    following = frame.f_lasti + 2
    while dis.opname[code[following]] == "CACHE":
        following += 2
    operation, operand = dis.opname[code[following]], code[following + 1]
    # From Python 3.12, displaying is the first of the intrinsic functions.
    if operation == "PRINT_EXPR" or (operation, operand) == ("CALL_INTRINSIC_1", 1):
        return Fate.DISPLAYED
    return Fate.DISCARDED if operation == "POP_TOP" else Fate.USED
