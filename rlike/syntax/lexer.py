"""R text to tokens."""

import re
import sys
from collections.abc import Iterator
from typing import NamedTuple

from rlike.conditions import RSyntaxError
from rlike.limits import LARGEST_INTEGER
from rlike.syntax.literals import ESCAPES, KEYWORDS, NAME_PATTERN, NAMED_CONSTANTS
from rlike.syntax.nodes import Constant, Node, Symbol

_TOKEN = re.compile(
    rf"""[^\S\n]*(?:
      (?P<newline>\n)
    | (?P<comment>\#[^\n]*)
    | (?P<number>0[xX][0-9a-fA-F]+(?:\.[0-9a-fA-F]*)?(?:[pP][-+]?[0-9]+)?[Li]?
               | (?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?[Li]?)
    | (?P<raw>[rR](?P<quote>["'])(?P<dashes>-*)(?:\(.*?\)|\[.*?\]|\{{.*?\}})(?P=dashes)(?P=quote))
    | (?P<name>{NAME_PATTERN})
    | (?P<string>"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+')
    | (?P<backtick>`(?:[^`\\]|\\.)++`)
    | (?P<operator><<-|->>|:::|%[^%\n]*%|<-|->|<=|>=|==|!=|&&|\|\||\|>|::|:=|\*\*|\[\[
                 | [-+*/^<>=!&|~?:$@(){{}}\[\],;\\_])
    | (?P<end>\Z)
    | (?P<invalid>.)
    )""",
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = re.compile(
    r"\\(?:(?P<octal>[0-7]{1,3})|x(?P<x>[0-9a-fA-F]{1,2})|[uU]\{(?P<braced>[0-9a-fA-F]{1,8})\}"
    r"|u(?P<u>[0-9a-fA-F]{1,4})|U(?P<U>[0-9a-fA-F]{1,8})|(?P<letter>.))",
    re.DOTALL,
)


class Token(NamedTuple):
    kind: str  # an operator or keyword itself, or constant, symbol, comment, newline, end, invalid
    start: int
    end: int
    node: Node | None = None


def syntax_error(problem: str, source: str, offset: int, hint: str | None = None) -> RSyntaxError:
    """An error that shows the line and points at the place."""
    line_start = source.rfind("\n", 0, offset) + 1
    shown_from = max(line_start, offset - 60)
    shown = source[shown_from : offset + 20].partition("\n")[0]
    pointer = " " * len(source[shown_from:offset].expandtabs()) + "^"
    advice = [shown.expandtabs(), pointer, *([hint] if hint else [])]
    error = RSyntaxError(problem, "\n  ".join(advice))
    error.line = source.count("\n", 0, offset) + 1
    return error


def _number(text: str) -> Constant:
    digits = text.rstrip("Li")
    try:
        value = float.fromhex(digits) if digits[:2].lower() == "0x" else float(digits)
    except OverflowError:
        value = float("inf")
    if text.endswith("i"):
        return Constant("complex", complex(0, value))
    if text.endswith("L") and value.is_integer() and value <= LARGEST_INTEGER:
        return Constant("integer", int(value))
    return Constant("double", value)


def _unquoted(source: str, start: int, end: int) -> str:
    def character(escape: re.Match[str]) -> str:
        kind = escape.lastgroup or ""
        if kind != "letter":
            code = int(escape[kind], 8 if kind == "octal" else 16)
            if 0 < code <= sys.maxunicode and not 0xD800 <= code <= 0xDFFF:
                return chr(code)
        elif escape[kind] in ESCAPES or escape[kind] in "\"'` \n":
            return ESCAPES.get(escape[kind], escape[kind])
        raise syntax_error(
            f"'{escape[0]}' is an unrecognized escape in character string",
            source,
            start + 1 + escape.start(),
            "Write a backslash twice, or use / in a path.",
        )

    return _ESCAPE.sub(character, source[start + 1 : end - 1])


def _token(found: re.Match[str], source: str) -> Token:
    kind = found.lastgroup or ""
    text, (start, end) = found[kind], found.span(kind)
    node: Node
    match kind:
        case "operator":
            return Token("^" if text == "**" else text, start, end)
        case "name" if text in KEYWORDS:
            return Token(text, start, end)
        case "name":
            node = Constant(*NAMED_CONSTANTS[text]) if text in NAMED_CONSTANTS else Symbol(text)
        case "backtick":
            node = Symbol(_unquoted(source, start, end))
        case "number":
            node = _number(text)
        case "string":
            node = Constant("character", _unquoted(source, start, end))
        case "raw":
            fence = len(found["dashes"]) + 2
            node = Constant("character", text[fence + 1 : -fence])
        case _:
            return Token(kind, start, end)
    node.span = (start, end)
    return Token("symbol" if isinstance(node, Symbol) else "constant", start, end, node)


def tokenize(source: str, start: int = 0) -> Iterator[Token]:
    """The tokens of R text, comments included. The last is `end`."""
    for found in _TOKEN.finditer(source, start):
        token = _token(found, source)
        yield token
        if token.kind == "end":
            return
