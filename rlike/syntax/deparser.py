"""A tree to text, with R's spacing and line breaks."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from rlike.syntax import precedence
from rlike.syntax.literals import backticked, constant_text
from rlike.syntax.nodes import (
    EMPTY,
    Argument,
    Call,
    Constant,
    Definition,
    Elements,
    Embedded,
    Lambda,
    Node,
    Symbol,
    Verbatim,
    is_call,
)

_UNSPACED = frozenset({"/", "^", ":", "%%", "%/%", "$", "@", "::", ":::"})
_NEVER_BREAK_AFTER = _UNSPACED | {"<-", "<<-", "="}
_NOT_WRITTEN_INFIX = frozenset({":=", "|>", "->", "->>", "?"})
_KEYWORD_ARITY = {"if": (2, 3), "for": (3,), "while": (2,), "repeat": (1,), "(": (1,)}
_TIGHTEST = sys.maxsize


def _spelled(node: Node) -> Node:
    return node.spelling(node.value) if isinstance(node, Embedded) else node


def _binary_level(node: Call) -> int | None:
    is_infix = len(node.args) == 2 and node.name not in _NOT_WRITTEN_INFIX
    return precedence.binary_level(node.name or "") if is_infix else None


def _is_unary(node: Node) -> bool:
    return is_call(node, "+", "-", "!", "~") and len(node.args) == 1


def _level(node: Node, is_left: bool) -> int:
    """How tightly an operand holds together. A prefix form is open only on its right."""
    if type(node) is Symbol:
        return _TIGHTEST
    if isinstance(node, Lambda) or is_call(node, "if", "for", "while", "repeat"):
        return 0 if is_left else _TIGHTEST
    if isinstance(node, Constant) and isinstance(node.value, int | float) and node.value < 0:
        return precedence.UNARY["-"] if is_left else _TIGHTEST
    if not isinstance(node, Call):
        return _TIGHTEST
    is_unary = _is_unary(node)
    own = precedence.UNARY[node.name or ""] if is_unary else _binary_level(node)
    if own is None or (is_unary and not is_left):
        return _TIGHTEST
    last = node.args[-1].value
    ends_open = is_left and _level(last, is_left=False) >= own
    return min(own, _level(last, is_left=True)) if ends_open else own


def _lowest_on_left(node: Call) -> int:
    """The loosest operator that may stand on a binary operator's left without brackets."""
    level = _level(node, is_left=False)
    return level + (node.name in precedence.RIGHT_ASSOCIATIVE or level == precedence.COMPARISON)


def _continues(left: Call, node: Call) -> bool:
    if left.name == node.name == "+" and len(left.args) == 2 and type(left.args[1].value) is Symbol:
        return True  # as nearly all of a long formula does
    return _binary_level(left) is not None and _level(left, is_left=True) >= _lowest_on_left(node)


class _Writer:
    def __init__(self, cutoff: int) -> None:
        self.cutoff = cutoff
        self.lines: list[str] = []
        self.pieces: list[str] = []
        self.length = 0
        self.indent = 0
        self.blocks_open = 0

    def write(self, text: str) -> None:
        if not self.pieces:
            self.pieces.append("    " * min(self.indent, 4) + "  " * max(self.indent - 4, 0))
            self.length = len(self.pieces[0])
        self.pieces.append(text)
        self.length += len(text)

    def end_line(self) -> None:
        self.lines.append("".join(self.pieces))
        self.pieces, self.length = [], 0

    @contextmanager
    def indented(self, by: int = 1) -> Iterator[None]:
        self.indent += by
        yield
        self.indent -= by

    def fits(self, node: Node) -> bool:
        """Whether a node's text is known, and would be written here without a break."""
        is_mid_line = node.is_one_line and self.pieces and not self.blocks_open
        return bool(is_mid_line) and self.length + len(node.text or "") <= self.cutoff

    def node(self, node: Node) -> None:
        if self.fits(node):
            self.write(deparse(node))
            return
        match _spelled(node):
            case Symbol(name):
                self.write(backticked(name))
            case Constant() as constant:
                self.write(constant_text(constant))
            case Verbatim(source):
                self.write(source)
            case Definition(params, body):
                self.write("function (")
                self.arguments(params, are_parameters=True)
                self.write(") ")
                self.end_line()
                self.node(body)
            case Elements() as elements:
                self.elements(elements)
            case Lambda(params, body):
                self.write("function(")
                self.arguments(params, are_parameters=True)
                self.write(") ")
                self.node(body)
            case Call() as call:
                self.call(call)

    def operand(self, node: Node, lowest: int, is_left: bool) -> None:
        node = _spelled(node)
        if _level(node, is_left) < lowest:
            self.keyword_form("(", [node])
        else:
            self.node(node)

    def arguments(self, args: Iterable[Argument], are_parameters: bool = False) -> None:
        outer_indent = self.indent
        for position, (name, value) in enumerate(args):
            if position:
                self.write(", ")
                if self.length > self.cutoff:
                    self.indent = outer_indent + 1
                    self.end_line()
            if name:
                self.write(backticked(name))
                self.write("" if are_parameters and value == EMPTY else " = ")
            self.node(value)
        self.indent = outer_indent

    def elements(self, node: Elements) -> None:
        """A vector's lines are not indented, and attributes never start a line."""
        outer_indent, last = self.indent, len(node.args) - 1
        self.write(f"{node.name}(")
        for position, (name, value) in enumerate(node.args):
            if node.name in ("list", "expression") and self.length > self.cutoff:
                self.indent = outer_indent + 1
                self.end_line()
            self.write(f"{backticked(name)} = " if name else "")
            self.node(value)
            self.write(", " if position < last else "")
            if node.name == "c" and last and self.length > self.cutoff:
                self.end_line()
        self.indent = outer_indent
        self.write(")")

    def call(self, node: Call) -> None:
        name, operands = node.name or "", node.operands
        if _binary_level(node) is not None:
            self.binary(node)
        elif _is_unary(node):
            self.write(name)
            self.operand(operands[0], precedence.UNARY[name], is_left=False)
        elif name in ("[", "[[") and operands:
            self.operand(operands[0], precedence.POSTFIX, is_left=True)
            self.write(name)
            self.arguments(node.args[1:])
            self.write("]" * len(name))
        elif name == "{":
            self.block(operands)
        elif len(operands) in _KEYWORD_ARITY.get(name, ()):
            self.keyword_form(name, operands)
        elif name in ("break", "next") and not operands:
            self.write(name)
        else:
            self.operand(node.function, precedence.POSTFIX, is_left=True)
            self.write("(")
            self.arguments(node.args)
            self.write(")")

    def binary(self, node: Call) -> None:
        """A long formula nests to the left, so that side is walked without recursion."""
        chain = [node]
        while isinstance(left := chain[-1].args[0].value, Call) and _continues(left, chain[-1]):
            chain.append(left)
        self.operand(left, _lowest_on_left(chain[-1]), is_left=True)
        for link in reversed(chain):
            self.right_side(link)

    def right_side(self, node: Call) -> None:
        name, right = node.name or "", node.args[1].value
        self.write(name if name in _UNSPACED else f" {name} ")
        if name == "$" and isinstance(right, Constant) and isinstance(right.value, str):
            right = Symbol(right.value)
        breaks = name not in _NEVER_BREAK_AFTER and self.length > self.cutoff
        if breaks:
            self.end_line()
        self.indent += breaks
        if type(right) is Symbol:
            self.write(backticked(right.name))
        else:
            lowest = _level(node, is_left=False) + (name not in precedence.RIGHT_ASSOCIATIVE)
            self.operand(right, lowest, is_left=False)
        self.indent -= breaks

    def block(self, statements: list[Node]) -> None:
        self.write("{")
        self.blocks_open += 1
        self.end_line()
        with self.indented():
            for statement in statements:
                self.node(statement)
                self.end_line()
        self.write("}")
        self.blocks_open -= 1

    def keyword_form(self, name: str, operands: list[Node]) -> None:
        if name == "if":
            self.conditional(*operands)
            return
        *header, last = operands
        joints = {
            "(": ["("],
            "for": ["for (", " in ", ") "],
            "while": ["while (", ") "],
            "repeat": ["repeat "],
        }[name]
        for joint, part in zip(joints, [*header, last], strict=True):
            self.write(joint)
            self.node(part)
        self.write(")" * (name == "("))

    def conditional(self, condition: Node, then: Node, otherwise: Node | None = None) -> None:
        self.write("if (")
        self.node(condition)
        self.write(") ")
        on_own_line = self.blocks_open > 0 and not is_call(then, "{")
        if on_own_line:
            self.end_line()
        with self.indented(on_own_line):
            self.node(then)
        if otherwise is not None:
            if self.blocks_open:
                self.end_line()
            self.write("else " if self.blocks_open else " else ")
            self.node(otherwise)


def deparse_lines(node: Node, cutoff: int = 60) -> list[str]:
    """R's `deparse`: a line ends at the first comma or operator past the cutoff."""
    writer = _Writer(cutoff)
    writer.node(node)
    writer.end_line()
    return writer.lines


def deparse(node: Node) -> str:
    """Code on one line, as in a term's label."""
    if node.text is None:
        lines = deparse_lines(node, cutoff=sys.maxsize)
        node.text, node.is_one_line = " ".join(lines), len(lines) == 1
    return node.text


def label(node: Node) -> str:
    """Like `deparse`, but a lone name has no backticks, as in a column's name."""
    node = _spelled(node)
    return node.name if isinstance(node, Symbol) else deparse(node)
