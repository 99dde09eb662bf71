"""One attempt at a statement: the walk over its tree, and what the rules share."""

from __future__ import annotations

import ast
import copy
import inspect
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from rlike.bridge.workspace import Namespace
from rlike.port.code import Kind, Py, Untranslatable, as_array, kind_of_item, kind_of_value
from rlike.port.layout import Notes
from rlike.port.names import Importer, Names
from rlike.port.original import Original
from rlike.port.reading import Statement
from rlike.port.spellings import Spellings
from rlike.port.tracing import Home, Seen
from rlike.port.trees import name_in, symbols
from rlike.runtime.builtin import Builtin
from rlike.runtime.evaluator import KEYWORD_FORMS
from rlike.runtime.matching import match_names
from rlike.syntax.nodes import DOTS, EMPTY, Argument, Call, Constant, Node, Symbol, is_call
from rlike.values.language import quote
from rlike.values.vector import NULL, Value, Vector

F = TypeVar("F", bound=Callable[..., Any])
Choice = tuple[int, Hashable]
"""A place in the R code, and a way of writing it that may turn out to be wrong there."""

forms: dict[Any, Callable[..., Py]] = {}
"""The rules for syntax, by a node's type or an operator's name. They have no fallback."""

idioms: dict[str, list[Callable[..., Py | None]]] = {}
"""By function, the rules that are tried before a call of rlike's own function of that name."""


def form(*keys: Any) -> Callable[[F], F]:
    def register(rule: F) -> F:
        forms.update(dict.fromkeys(keys, rule))
        return rule

    return register


def idiom(*names: str, is_first: bool = False) -> Callable[[F], F]:
    """A rule takes the translator and the call, and then the R arguments that it knows, as code.

    It does not apply to a call with any other argument, or if it gives None.
    """

    def register(rule: F) -> F:
        for name in names:
            rules = idioms.setdefault(name, [])
            rules.insert(0 if is_first else len(rules), rule)
        return rule

    return register


def matched(rule: Callable[..., Any], call: Call) -> tuple[list[Any], dict[str, Node]] | None:
    """A call's arguments for a rule, matched as R does. `*dots` gets them with their names."""
    declared = list(inspect.signature(rule).parameters.values())[2:]
    r_names = ["..." if p.kind is p.VAR_POSITIONAL else p.name.rstrip("_") for p in declared]
    args = [arg for arg in call.args if arg.value is not EMPTY]
    given = tuple(name and name.replace(".", "_") for name, _ in args)
    positions, leftover, _ = match_names(tuple(r_names), given)
    if (leftover and "..." not in r_names) or DOTS in call.operands:
        return None
    leading: list[Any] = []
    named = {}
    for parameter, position in zip(declared, positions, strict=True):
        node = parameter.default if position is None else args[position].value
        if parameter.kind is parameter.VAR_POSITIONAL:
            leading += (args[extra] for extra in leftover)
        elif node is parameter.empty:
            return None
        elif parameter.kind is parameter.KEYWORD_ONLY:
            named[parameter.name] = node
        else:
            leading.append(node)
    return leading, named


@dataclass
class Script:
    """What is known of the whole script."""

    original: Original
    names: Names
    spellings: Spellings = field(default_factory=Spellings)
    ruled_out: set[Choice] = field(default_factory=set)
    # So far in the current pass:
    imported: set[tuple[str, str]] = field(default_factory=set)
    assigned: set[str] = field(default_factory=set)


@dataclass
class Scope:
    kinds: dict[str, Kind] = field(default_factory=dict)  # of what the code has assigned so far
    stand_ins: dict[str, Py] = field(default_factory=dict)  # such as `i + 1` for R's `i`
    frame: Py | None = None  # whose columns the code may name
    body: Node | None = None  # of the function that the code is in
    outer: Scope | None = None  # where that function was defined
    own_names: frozenset[str] = frozenset()  # its parameters, which no column hides
    summaries: dict[str, Py] = field(default_factory=dict)  # what a `summarise` has made so far
    keys: Sequence[str] = ()  # the columns that the frame is grouped by
    is_deferred: bool = False  # whether the code runs later or repeatedly, as in a `lambda`


class Translator:
    def __init__(self, script: Script, statement: Statement, namespace: Namespace) -> None:
        self.script = script
        self.statement = statement
        self.names = script.names
        self.namespace = namespace
        self.scope = Scope()
        self.choices: list[Choice] = []  # those made, outermost first
        self.imports: set[tuple[str, str]] = set()
        self.ahead: list[ast.stmt] = []  # what must run before the statement being written
        self.dead: set[str] = set()  # loop variables that count from 0, and are not read again
        self.notes = Notes()
        self.comments = list(statement.inside)
        self._twins: dict[int, tuple[Node, Node]] = {}

    def origin(self, node: Node) -> Node:
        return self._twins.get(id(node), (node, node))[1]

    def twin(self, made: Node, written: Node) -> Any:
        """Let code that a rule has rearranged stand for the code that ran."""
        self._twins[id(made)] = made, self.origin(written)
        return made

    def seen(self, node: Node) -> Seen:
        return self.script.original.trace.of(self.origin(node)) or Seen()

    def has_run(self, node: Node) -> bool:
        return self.script.original.trace.of(self.origin(node)) is not None

    def value(self, node: Node) -> Value | None:
        is_literal = isinstance(node, Constant) and node.type != "complex"
        if is_literal:
            return quote(node)
        return self.seen(node).value if self.has_run(node) else self._likely_value(node)

    def _likely_value(self, node: Node) -> Value | None:
        """In a branch that never ran, a variable is taken to be what it is elsewhere."""
        if is_call(node, "$") and isinstance(whole := self.value(node.operands[0]), Vector):
            part = whole.get(name_in(node.operands[1]) or "") if whole.is_list else NULL
            return None if part is NULL else part
        if not isinstance(node, Symbol) or self.statement.node is None:
            return None
        others = (self.seen(each).value for each in symbols(self.statement.node) if each == node)
        return next(filter(None, others), None)

    def builtin_name(self, node: Node) -> str | None:
        """The name of rlike's function that a call ran, or would run."""
        if not isinstance(node, Call):
            return None
        if node.name in KEYWORD_FORMS:
            return node.name
        if self.is_local_function(node):
            return None
        if (function := self.seen(node).function) is not None:
            return function.name if isinstance(function, Builtin) else None
        return None if node.name in self.names.functions else node.name

    def statements_from_here(self) -> list[Node]:
        statements = list(self.script.original.outcomes)
        return [each.node for each in statements[statements.index(self.statement) :] if each.node]

    def is_piped(self, call: Call, operand: Node) -> bool:
        pipe = self.origin(call)
        return is_call(pipe, "%>%") and pipe.operands[0] is operand

    def is_local_function(self, call: Call) -> bool:
        """Whether a call is of a parameter or a local variable, which may hold any function."""
        scope: Scope | None = self.scope
        while scope is not None and not (scope.body is not None and call.name in scope.kinds):
            scope = scope.outer
        function = self.seen(call).function
        is_rlikes = isinstance(function, Builtin) and function.name == call.name
        return scope is not None and not is_rlikes

    def as_written(self, code: Py) -> ast.expr:
        """The code as it will stand in the program, where rlike may quote it."""
        return Importer(self.names).visit(copy.deepcopy(code.node))

    def names_columns(self, node: Node) -> bool:
        return any(self.seen(symbol).home is Home.COLUMN for symbol in symbols(node))

    def may(self, node: Node | None, way: Hashable) -> bool:
        """Whether to write a node, or the whole statement, in a way that the check may rule out."""
        choice = id(self.statement if node is None else self.origin(node)), way
        if choice in self.script.ruled_out:
            return False
        if choice not in self.choices:
            self.choices.append(choice)
        return True

    def attempt(self, write: Callable[[], Py | None]) -> Py | None:
        """What a rule gives, or None with no trace of the try left."""
        choices, ahead, comments = self.choices[:], self.ahead[:], self.comments[:]
        imports = set(self.imports)
        try:
            if (code := write()) is not None:
                return code
        except Untranslatable:
            pass
        self.choices, self.ahead, self.comments, self.imports = choices, ahead, comments, imports
        return None

    @contextmanager
    def within(self, scope: Scope | None = None, **changes: Any) -> Iterator[None]:
        before, self.scope = self.scope, scope or replace(self.scope, **changes)
        try:
            yield
        finally:
            self.scope = before

    def kind_of_variable(self, name: str) -> Kind:
        scope: Scope | None = self.scope
        while scope is not None:
            if name in scope.kinds:
                return scope.kinds[name]
            scope = scope.outer
        spelled = self.names.of(name)
        return kind_of_item(self.namespace[spelled]) if spelled in self.namespace else Kind.UNKNOWN

    def expr(self, node: Node) -> Py:
        names = (node.name, self.builtin_name(node)) if isinstance(node, Call) else ()
        key = next((name for name in names if name in forms), type(node))
        if key not in forms:
            raise Untranslatable("it has code that Python cannot spell")
        code = forms[key](self, node)
        if code.kind is Kind.UNKNOWN:
            return Py(code.node, kind_of_value(self.value(node)))
        return code

    def array(self, node: Node) -> Py:
        """An expression that arithmetic works on."""
        return as_array(self.expr(node))

    def unnamed(self, dots: tuple[Argument, ...]) -> list[Node]:
        if any(name for name, _ in dots):
            raise Untranslatable("an argument has a name")
        return [node for _, node in dots]
