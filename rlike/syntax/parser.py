"""Tokens to a tree, by precedence climbing."""

from collections.abc import Iterator
from functools import lru_cache

from rlike.conditions import RSyntaxError
from rlike.limits import MAX_NESTING
from rlike.syntax import precedence
from rlike.syntax.lexer import Token, syntax_error, tokenize
from rlike.syntax.nodes import (
    DOTS,
    EMPTY,
    NULL_CODE,
    Argument,
    Call,
    Constant,
    Lambda,
    Node,
    Symbol,
    call,
    is_call,
)

_PLACEHOLDER = Symbol("_")
_ABOVE_EQUALS = precedence.BINARY["="] + 1
_REVERSED = {"->": "<-", "->>": "<<-"}
_HINTS = {
    "“": 'Use plain quotes (").',
    "”": 'Use plain quotes (").',
    "‘": "Use plain quotes (').",
    "’": "Use plain quotes (').",
    "−": "Use a plain minus sign (-).",
    "–": "Use a plain minus sign (-).",
    "∼": "Use a plain tilde (~).",
    '"': "This string is never closed.",
    "'": "This string is never closed.",
    "`": "This name is never closed.",
}


class _Parser:
    def __init__(self, source: str, start: int = 0) -> None:
        self.source = source
        self.tokens = (token for token in tokenize(source, start) if token.kind != "comment")
        self.ahead: list[Token] = []
        self.end = start  # of the last token taken
        self.brackets: list[str] = []
        self.depth = 0

    def peek(self, distance: int = 0) -> Token:
        """The next token. Inside round or square brackets, line ends mean nothing."""
        ignores_newlines = bool(self.brackets) and self.brackets[-1] != "{"
        while True:
            while len(self.ahead) <= distance:
                self.ahead.append(next(self.tokens, None) or Token("end", self.end, self.end))
            if not (ignores_newlines and self.ahead[distance].kind == "newline"):
                return self.ahead[distance]
            del self.ahead[distance]

    def take(self, kind: str | None = None) -> Token:
        token = self.peek()
        if kind is not None and token.kind != kind:
            raise self.unexpected(token)
        self.end = token.end
        return self.ahead.pop(0)

    def skip(self, *kinds: str) -> None:
        while self.peek().kind in kinds:
            self.take()

    def open(self, bracket: str) -> None:
        self.take(bracket)
        self.brackets.append(bracket)

    def close(self, *brackets: str) -> None:
        for bracket in brackets:
            self.take(bracket)
        self.brackets.pop()

    def unexpected(self, token: Token) -> RSyntaxError:
        text = self.source[token.start : token.end]
        words = {"end": "end of input", "newline": "end of line", "invalid": "input"}
        if token.kind == "constant":
            what = "string constant" if text[-1] in "\"'" else "numeric constant"
        else:
            what = "symbol" if token.kind == "symbol" else words.get(token.kind, f"'{text}'")
        if token.kind == "end":
            hint = f"A '{self.brackets[-1]}' is never closed." if any(self.brackets) else None
            return syntax_error(f"unexpected {what}", self.source, len(self.source.rstrip()), hint)
        return syntax_error(f"unexpected {what}", self.source, token.start, _HINTS.get(text))

    def statements(self, closer: str) -> Iterator[Node]:
        self.skip("newline", ";")
        while self.peek().kind != closer:
            start = self.peek().start
            try:
                statement = self.expression()
            except RecursionError:  # Python's stack can run out before `MAX_NESTING` is reached
                raise syntax_error("code is nested too deeply", self.source, start) from None
            if self.peek().kind not in ("newline", ";", closer):
                raise self.unexpected(self.peek())
            yield statement
            self.skip("newline", ";")

    def expression(self, lowest: int = 0) -> Node:
        self.skip("newline")
        start = self.peek().start
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise syntax_error(f"code is nested more than {MAX_NESTING} deep", self.source, start)
        node = self.operand()
        while True:
            if node is not _PLACEHOLDER:
                node.span = (start, self.end)
            kind = self.peek().kind
            level = precedence.binary_level(kind)
            if kind in ("(", "[", "[[", "$", "@", "::", ":::"):
                node = self.postfix(node, kind)
            elif level is not None and level >= lowest:
                node = self.binary(node, level)
            else:
                self.depth -= 1
                return node

    def binary(self, left: Node, level: int) -> Node:
        operator = self.take()
        name = operator.kind
        right = self.expression(level if name in precedence.RIGHT_ASSOCIATIVE else level + 1)
        if level == precedence.COMPARISON == precedence.binary_level(self.peek().kind):
            raise self.unexpected(self.peek())
        if name == "|>":
            return self.piped(left, right, operator)
        return call(_REVERSED[name], right, left) if name in _REVERSED else call(name, left, right)

    def piped(self, left: Node, right: Node, operator: Token) -> Node:
        if not isinstance(right, Call):
            problem = "The pipe operator requires a function call as RHS"
            raise syntax_error(problem, self.source, operator.start)
        if is_call(right, "$", "[", "[[") and right.args[0].value is not _PLACEHOLDER:
            inner = self.piped(left, right.args[0].value, operator)
            return Call(right.function, (Argument(None, inner), *right.args[1:]))
        if not any(value is _PLACEHOLDER for _, value in right.args):
            return Call(right.function, (Argument(None, left), *right.args))
        args = (Argument(n, left if value is _PLACEHOLDER else value) for n, value in right.args)
        return Call(right.function, tuple(args))

    def postfix(self, target: Node, kind: str) -> Node:
        if kind == "(":
            if isinstance(target, Constant) and isinstance(target.value, str):
                target = Symbol(target.value)
            args = self.arguments("(", ")")
            return Call(target, () if args == (Argument(None, EMPTY),) else args)
        if kind in ("[", "[["):
            args = self.arguments(kind, *"]" * len(kind))
            return Call(Symbol(kind), (Argument(None, target), *args))
        self.take()
        self.skip("newline")
        member = self.take()
        if member.node is None or self.name_of(member) is None:
            raise self.unexpected(member)
        # As a member's name, `...` is only a name, and must not be spread like an argument.
        is_dots = member.node == DOTS
        return call(kind, target, Constant("character", "...") if is_dots else member.node)

    @staticmethod
    def name_of(token: Token) -> str | None:
        match token.node:
            case Symbol(name) | Constant(value=str(name)):
                return name
        return None

    def arguments(self, opener: str, *closers: str) -> tuple[Argument, ...]:
        self.open(opener)
        args = [self.argument(closers[0])]
        while self.peek().kind == ",":
            self.take()
            args.append(self.argument(closers[0]))
        self.close(*closers)
        return tuple(args)

    def argument(self, closer: str) -> Argument:
        name = "NULL" if self.peek().node == NULL_CODE else self.name_of(self.peek())
        if name is not None and self.peek(1).kind == "=":
            self.take()
            self.take()
        else:
            name = None
        is_empty = self.peek().kind in (",", closer)
        return Argument(name, EMPTY if is_empty else self.expression(_ABOVE_EQUALS))

    def operand(self) -> Node:
        token = self.peek()
        if token.kind == "(":
            return call("(", self.bracketed(lowest=0))
        if token.kind == "{":
            self.open("{")
            block = call("{", *self.statements("}"))
            self.close("}")
            return block
        self.take()
        if token.node is not None:
            return token.node
        if token.kind in precedence.UNARY:
            return call(token.kind, self.expression(precedence.UNARY[token.kind] + 1))
        return self.keyword_form(token)

    def keyword_form(self, token: Token) -> Node:
        match token.kind:
            case "function" | "\\":
                return Lambda(self.parameters(), self.body())
            case "if":
                return self.conditional()
            case "for":
                self.open("(")
                variable = self.take("symbol").node or EMPTY
                self.take("in")
                values = self.expression(_ABOVE_EQUALS)
                self.close(")")
                return call("for", variable, values, self.body())
            case "while":
                return call("while", self.bracketed(), self.body())
            case "repeat":
                return call("repeat", self.body())
            case "break" | "next":
                return call(token.kind)
            case "_":
                return _PLACEHOLDER
        raise self.unexpected(token)

    def body(self) -> Node:
        return self.expression(precedence.BINARY["="])

    def bracketed(self, lowest: int = _ABOVE_EQUALS) -> Node:
        self.skip("newline")
        self.open("(")
        inner = self.expression(lowest)
        self.close(")")
        return inner

    def conditional(self) -> Node:
        parts = [self.bracketed(), self.body()]
        distance = 0
        # Only at top level does a line end finish an `if`.
        while self.brackets and self.peek(distance).kind == "newline":
            distance += 1
        if self.peek(distance).kind == "else":
            self.skip("newline")
            self.take()
            parts.append(self.body())
        return call("if", *parts)

    def parameters(self) -> tuple[Argument, ...]:
        self.skip("newline")
        self.open("(")
        params: list[Argument] = []
        while self.peek().kind != ")":
            if params:
                self.take(",")
            name = self.name_of(token := self.take("symbol"))
            if any(name == earlier.name for earlier in params):
                raise syntax_error(f"repeated formal argument '{name}'", self.source, token.start)
            has_default = self.peek().kind == "=" and self.take()
            params.append(Argument(name, self.expression(_ABOVE_EQUALS) if has_default else EMPTY))
        self.close(")")
        return tuple(params)


def statements(source: str, start: int = 0) -> Iterator[Node]:
    """Top-level statements one at a time, so that those before a syntax error can run."""
    return _Parser(source, start).statements("end")


def parse(source: str) -> list[Node]:
    return list(statements(source))


@lru_cache(maxsize=512)
def parse_expression(source: str) -> Node:
    """Exactly one expression, such as a formula. It may run over several lines."""
    parser = _Parser(source)
    parser.brackets.append("")
    node = parser.expression()
    parser.take("end")
    return node


def parse_arguments(source: str) -> tuple[Argument, ...]:
    """The arguments of a call, written without its brackets, as a line magic gets them."""
    parser = _Parser(source)
    parser.brackets.append("")
    args = [parser.argument("end")]
    while parser.peek().kind == ",":
        parser.take()
        args.append(parser.argument("end"))
    parser.skip(";")
    parser.take("end")
    return tuple(arg for arg in args if arg != Argument(None, EMPTY))
