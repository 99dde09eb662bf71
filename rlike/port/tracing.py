"""Watching R code run: each part's value, where each name was found, and which function ran."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import Enum, auto
from weakref import WeakSet

from rlike.conditions import RError
from rlike.datasets.archive import CATALOGUE
from rlike.port.reading import Statement
from rlike.port.trees import ASSIGNMENTS, children, name_in, symbols, unpiped, walk
from rlike.runtime.builtin import Builtin
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import Watcher, compiled
from rlike.runtime.functions import Code, Function
from rlike.runtime.lookup import function_named, package_member
from rlike.runtime.session import session
from rlike.syntax.nodes import EMPTY, Call, Constant, Lambda, Node, Symbol, is_call
from rlike.values.frame import is_frame
from rlike.values.vector import Value, Vector

_ARITHMETIC = ("+", "-", "*", "/", "^", "%%", "%/%")
Probe = Callable[[Node, Code], Code]


class Home(Enum):
    """Where a name was found."""

    VARIABLE = auto()
    LIBRARY = auto()
    DATA_SET = auto()
    ATTACHED = auto()
    COLUMN = auto()


@dataclass(slots=True)
class Seen:
    """What was seen of a part of the code that ran. `value` is the first, or the first long one."""

    value: Value | None = None
    function: Function | None = None
    home: Home | None = None
    home_name: str = ""  # the data set's package, or the attached frame
    is_appending: bool = True  # whether each assignment to a part was just past the end
    is_long: bool = False


def _is_path(node: Node) -> bool:
    return isinstance(node, Symbol) or (is_call(node, "$") and _is_path(node.operands[0]))


def _callee(call: Call, env: Environment) -> Function | None:
    named = unpiped(call).function if call.name == "%>%" and len(call.args) == 2 else call.function
    if is_call(named, "::", ":::"):
        with suppress(RError):
            member = package_member(*(name_in(part) or "" for part in named.operands))
            return member if isinstance(member, Function) else None
    return function_named(named.name, env) if isinstance(named, Symbol) else None


class Trace:
    def __init__(self, extra_probe: Probe) -> None:
        self._seen: dict[int, Seen] = {}
        self._frames: WeakSet[Environment] = WeakSet()
        self._extra_probe = extra_probe
        self.definers: set[Statement] = set()  # the statements whose functions have been called

    def of(self, node: Node) -> Seen | None:
        """None for code that never ran."""
        return self._seen.get(id(node))

    @contextmanager
    def forgetting_on_error(self) -> Iterator[None]:
        """Code that only a failed statement reached cannot be checked."""
        known = len(self._seen)
        try:
            yield
        except BaseException:
            while len(self._seen) > known:
                self._seen.popitem()
            raise

    def watch(self, node: Node, statement: Statement) -> None:
        """Parts come first, because a node's compiled code holds that of its parts."""
        for child in children(node):
            self.watch(child, statement)
        if isinstance(node, Lambda):
            node.body.compiled = self._as_body(compiled(node.body), statement)
        if is_call(node, "replicate", "curve"):  # these run their code as a function's body
            for part in children(node):
                part.compiled = self._as_body(compiled(part), None)
        code = self._extra_probe(node, compiled(node))
        if is_call(node, *ASSIGNMENTS) and len(node.args) == 2:
            code = self._as_assignment(node, code)
        node.compiled = Watcher(self._recording(node, code))

    def _recording(self, node: Node, code: Code) -> Code:
        key, all_seen = id(node), self._seen

        def recorded(env: Environment) -> Value:
            if (seen := all_seen.get(key)) is None:
                seen = all_seen[key] = self._first_sight(node, env)
                value = code(env)
                self._locate_columns_in(node, seen)
            else:
                value = code(env)
            if not seen.is_long:
                is_list = not isinstance(value, Vector) or (value.is_list and bool(value.attrs))
                seen.is_long = is_list or len(value) > 1
                if seen.is_long or seen.value is None or not len(seen.value):
                    seen.value = value
            return value

        return recorded

    def _as_body(self, code: Code, statement: Statement | None) -> Code:
        def body(env: Environment) -> Value:
            self._frames.add(env)
            if statement is not None:
                self.definers.add(statement)
            return code(env)

        return body

    def _as_assignment(self, node: Call, code: Code) -> Code:
        """Assigning in place does not read the whole, whose shape the translation needs."""
        target = node.operands[0]
        if not (is_call(target, "[", "[[") and target.args and _is_path(target.operands[0])):
            return code
        read = compiled(target.operands[0])

        def assignment(env: Environment) -> Value:
            before = len(read(env))
            value = code(env)
            self._seen[id(node)].is_appending &= len(read(env)) == before + 1
            session.is_visible = False
            return value

        return assignment

    def _first_sight(self, node: Node, env: Environment) -> Seen:
        if isinstance(node, Symbol):
            return self._located(node.name, env)
        if not isinstance(node, Call):
            return Seen()
        if node.name in _ARITHMETIC:
            # The evaluator's shortcut reads a single number without running the name's code.
            for operand in node.operands:
                if isinstance(operand, Symbol) and isinstance(env.binding(operand.name), Value):
                    compiled(operand)(env)
        if node.name == "~":
            self._locate_frames_in(node, env)
        return Seen(function=_callee(node, env))

    def _locate_frames_in(self, formula: Call, env: Environment) -> None:
        for part in walk(formula):
            if is_call(part, "$", "[", "[[") and isinstance(whole := part.operands[0], Symbol):
                self._seen.setdefault(id(whole), self._located(whole.name, env))

    def _locate_columns_in(self, node: Node, seen: Seen) -> None:
        """A verb may take a column by its name, and never run the code."""
        if not isinstance(node, Call) or not isinstance(seen.function, Builtin):
            return
        values = (part.value for operand in node.operands if (part := self.of(operand)))
        for frame in [value for value in values if isinstance(value, Vector) and is_frame(value)]:
            for symbol in symbols(node):
                if self.of(symbol) is None and symbol.name in (frame.names or ()):
                    self._seen[id(symbol)] = Seen(frame.get(symbol.name), home=Home.COLUMN)

    def _located(self, name: str, env: Environment) -> Seen:
        holder = env.holder_of(name)
        if holder is None:
            return Seen()
        if session.is_top_level(holder) or holder in self._frames:
            return Seen(home=Home.VARIABLE)
        if holder is session.base or holder.name.startswith("package:"):
            package = "datasets" if holder is session.base else holder.name.partition(":")[2]
            is_data = package in CATALOGUE and name in CATALOGUE[package].sets
            return Seen(home=Home.DATA_SET if is_data else Home.LIBRARY, home_name=package)
        if any(holder is each for each in session.workspace.chain()):
            return Seen(home=Home.ATTACHED, home_name=holder.name)
        return Seen(home=Home.COLUMN)

    def unreached(self, node: Node) -> list[Node]:
        """The branches, loop bodies and function bodies that never ran."""
        if is_call(node, "~", "quote", "expression"):
            return []
        optional: list[Node] = []
        if isinstance(node, Lambda):
            optional = [node.body]
        elif is_call(node, "if", "while", "&&", "||", "switch"):
            optional = node.operands[1:]
        elif is_call(node, "for"):
            optional = node.operands[2:]
        code = (part for part in optional if part is not EMPTY and not isinstance(part, Constant))
        missed = [part for part in code if self.of(part) is None]
        ran = (child for child in children(node) if not any(child is each for each in missed))
        return missed + [part for child in ran for part in self.unreached(child)]
