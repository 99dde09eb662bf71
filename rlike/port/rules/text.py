"""Building and printing text, with f-strings."""

import ast
import re
from typing import Any

from rlike.port.code import Kind, Py, called, node_of, py
from rlike.port.rules.shapes import is_plain_vector
from rlike.port.translator import Translator, idiom
from rlike.port.trees import name_in
from rlike.syntax.nodes import Argument, Call, Constant, Node
from rlike.values.vector import Vector

_FIELD = re.compile(r"%(%|[-+ 0]?\d*(?:\.\d+)?[dfegs])")
Piece = str | ast.FormattedValue


def _field(code: Py, spec: str = "") -> ast.FormattedValue:
    return ast.FormattedValue(code.node, -1, ast.JoinedStr([node_of(spec)]) if spec else None)


def _can_be_field(code: Py) -> bool:
    """Before Python 3.12 a field can hold no backslash, and only one kind of quote."""
    texts = (part.value for part in ast.walk(code.node) if isinstance(part, ast.Constant))
    is_nested = any(isinstance(part, ast.JoinedStr | ast.Lambda) for part in ast.walk(code.node))
    return not is_nested and all(
        re.fullmatch(r"[^'\"\\#]*", t) and t.isprintable() for t in texts if isinstance(t, str)
    )


def _piece(t: Translator, node: Node, spec: str) -> list[Piece] | None:
    """`spec` gives a number R's digits."""
    if isinstance(node, Constant) and isinstance(node.value, str):
        return [node.value]
    value = t.value(node)
    if not isinstance(value, Vector) or len(value) != 1 or value.is_list or value.classes:
        return None
    code = t.expr(node)
    if isinstance(code.node, ast.JoinedStr):
        parts: list[Any] = code.node.values
        return [str(each.value) if isinstance(each, ast.Constant) else each for each in parts]
    if code.kind is Kind.SERIES:
        code = py("_0.item()", code, kind=Kind.SCALAR)
    if code.kind is not Kind.SCALAR or value.type == "logical" or not _can_be_field(code):
        return None
    is_bare = value.type != "double" or t.may(node, "with all its digits")
    return [_field(code, "" if is_bare else spec)]


def _joined(pieces: list[Piece]) -> Py:
    parts: list[Any] = []
    for piece in pieces:
        if isinstance(piece, str) and parts and isinstance(parts[-1], str):
            parts[-1] += piece
        elif piece != "":
            parts.append(piece)
    if all(isinstance(part, str) for part in parts):
        return Py(node_of("".join(parts)), Kind.SCALAR)
    return Py(ast.JoinedStr([*map(node_of, parts)]), Kind.SCALAR)


def _pieces(
    t: Translator, dots: tuple[Argument, ...], sep: Node | None, usual: str, spec: str
) -> list[Piece] | None:
    between = usual if sep is None else sep.value if isinstance(sep, Constant) else None
    groups = [_piece(t, node, spec) for node in t.unnamed(dots)]
    if not isinstance(between, str) or None in groups:
        return None
    return [piece for group in groups for piece in (between, *(group or ()))][1:]


@idiom("paste", "paste0")
def _paste(t: Translator, call: Call, *dots: Argument, sep: Node | None = None) -> Py | None:
    pieces = _pieces(t, dots, sep, " " if t.builtin_name(call) == "paste" else "", ".15g")
    return None if pieces is None else _joined(pieces)


@idiom("paste", "paste0")
def _collapse(t: Translator, call: Call, x: Node, *, collapse: Node) -> Py | None:
    is_text = (
        is_plain_vector(value := t.value(x)) and value is not None and value.type == "character"
    )
    return py("_0.join(_1)", t.expr(collapse), t.expr(x), kind=Kind.SCALAR) if is_text else None


@idiom("cat")
def _cat(t: Translator, call: Call, *dots: Argument, sep: Node | None = None) -> Py | None:
    if (pieces := _pieces(t, dots, sep, " ", ".7g")) is None:
        return None
    last = pieces[-1] if pieces else None
    if not (isinstance(last, str) and last.endswith("\n")):
        return called(py("print"), [_joined(pieces)], {"end": ""}, Kind.OBJECT)
    kept = pieces[:-2] if last == "\n" and pieces[-2:-1] == [" "] else [*pieces[:-1], last[:-1]]
    return py("print(_0)", _joined(kept), kind=Kind.OBJECT)


@idiom("sprintf")
def _sprintf(t: Translator, call: Call, fmt: Node, *dots: Argument) -> Py | None:
    if not isinstance(fmt, Constant):
        return None
    parts, args = _FIELD.split(name_in(fmt) or ""), t.unnamed(dots)
    pieces: list[Piece] = []
    for at, part in enumerate(parts):
        if at % 2 == 0 or part == "%":
            pieces.append(part)
        elif args and (code := t.expr(args.pop(0))).kind is Kind.SCALAR and _can_be_field(code):
            spec = (
                part.replace("-", "<")
                if part[-1] != "s"
                else re.sub(r"^(?=\d)", ">", part[:-1]).lstrip("-")
            )
            pieces.append(_field(code, "" if spec == "d" else spec))
        else:
            return None
    return _joined(pieces)


@idiom("toupper", "tolower", "nchar")
def _string_method(t: Translator, call: Call, x: Node) -> Py | None:
    code = t.expr(x)
    name = {"toupper": "upper", "tolower": "lower", "nchar": "len"}[t.builtin_name(call) or ""]
    if code.kind is Kind.SERIES:
        return py(f"_0.str.{name}()", code, kind=Kind.SERIES)
    template = "len(_0)" if name == "len" else f"_0.{name}()"
    return py(template, code, kind=Kind.SCALAR) if code.kind is Kind.SCALAR else None
