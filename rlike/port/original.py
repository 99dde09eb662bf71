"""Running the R code, and keeping what each statement did."""

import textwrap
import time
from dataclasses import dataclass, field

from rlike.bridge.scope import PythonScope
from rlike.bridge.scripts import chunk_defaults
from rlike.bridge.workspace import Namespace, sharing
from rlike.conditions import RError
from rlike.port.effects import SHOWN, Effects, recording, showing
from rlike.port.names import RANDOM_SEED
from rlike.port.reading import Block, Part, Statement
from rlike.port.state import saved_session
from rlike.port.tracing import Trace
from rlike.port.trees import assigned_names
from rlike.runtime.console import show
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import compiled
from rlike.runtime.functions import Code
from rlike.runtime.registry import load_library
from rlike.runtime.session import session
from rlike.runtime.toplevel import evaluate_statement
from rlike.syntax.nodes import Node, is_call
from rlike.values.vector import Value

_LONGEST_REASON = 120
_NOT_EVALUATED = "the chunk has eval = FALSE"


@dataclass
class Outcome:
    """`failure` says why the statement did not run, if it did not."""

    failure: str = ""
    effects: Effects = field(default_factory=Effects)
    seconds: float = 0
    is_visible: bool = False
    assigned: dict[str, Value] = field(default_factory=dict)
    filled: dict[str, dict[str, Value]] = field(default_factory=dict)  # by environment
    removed: list[str] = field(default_factory=list)
    definers: set[Statement] = field(default_factory=set)  # of the functions that it called


@dataclass
class Original:
    trace: Trace
    outcomes: dict[Statement, Outcome]


def first_line(error: BaseException) -> str:
    text = error.message if isinstance(error, RError) else f"{type(error).__name__}: {error}"
    return textwrap.shorten(text.partition("\n")[0], _LONGEST_REASON) or "it stops with an error"


def _unwrap_shown(effects: Effects) -> None:
    """Python shows a string as the text that it is."""
    gaps, shown = effects.outline.split(SHOWN), effects.shown
    effects.outline, effects.shown = gaps[0], []
    for ((value,), text), gap in zip(shown, gaps[1:], strict=True):
        is_string = value.type == "character" and len(value) == 1 and not value.classes
        if is_string and value.data[0] is not None and not value.dim:
            effects.outline += f"{value.data[0]}\n{gap}"
        else:
            effects.outline += SHOWN + gap
            effects.shown.append((value, text))


def _noting_print(node: Node, code: Code) -> Code:
    """`print(x)` shows a value, just as `x` does at top level."""
    if not (is_call(node, "print") and len(node.args) == 1):
        return code

    def printing(env: Environment) -> Value:
        result: list[Value] = []
        with showing(result):
            result.append(code(env))
        return result[0]

    return printing


def _variables() -> dict[str, Value]:
    env = session.global_env
    return {name: env.get(name) for name in env.own_names() if name != RANDOM_SEED}


def contents_of(value: Value) -> dict[str, Value]:
    """The variables in an environment of the script's own."""
    if not isinstance(value, Environment) or session.is_top_level(value):
        return {}
    return {name: held for name, held in value.bindings.items() if isinstance(held, Value)}


def _run(node: Node, trace: Trace) -> Outcome:
    outcome, before = Outcome(), _variables()
    held = {name: contents_of(value) for name, value in before.items()}
    trace.definers, start = outcome.definers, time.process_time()
    with recording() as outcome.effects, session.running():
        value = evaluate_statement(node, session.global_env)
        outcome.is_visible = session.is_visible
        if outcome.is_visible:
            with showing([value]):
                show(value, session.global_env)
    outcome.seconds = time.process_time() - start
    _unwrap_shown(outcome.effects)
    after, targets = _variables(), assigned_names(node)
    outcome.assigned = {n: v for n, v in after.items() if before.get(n) is not v or n in targets}
    outcome.removed = [name for name in before if name not in after]
    for name, value in after.items():
        old = held.get(name, {})
        if new := {key: v for key, v in contents_of(value).items() if old.get(key) is not v}:
            outcome.filled[name] = new
    return outcome


def _outcome(statement: Statement, trace: Trace) -> Outcome:
    if statement.node is None:
        return Outcome(statement.problem)
    # The Python will not hold a statement that failed, so what it began must be undone.
    undo = saved_session({})
    try:
        with session.running():
            trace.watch(statement.node, statement)
            compiled(statement.node)
        with trace.forgetting_on_error():
            return _run(statement.node, trace)
    except (Exception, SystemExit) as error:
        undo()
        return Outcome(first_line(error))


def run_original(parts: list[Part], namespace: Namespace) -> Original:
    """`namespace` holds the Python variables that the code can see."""
    load_library()
    original = Original(Trace(_noting_print), {})
    variables = dict(namespace)
    with sharing(variables, variables):
        pass  # it brings R's variables up to date with Python's
    session.global_env.parent = PythonScope(variables, variables, session.workspace)
    for block in (part for part in parts if isinstance(part, Block)):
        is_skipped = (chunk_defaults | block.options).get("eval") is False
        for statement in block.statements:
            outcome = Outcome(_NOT_EVALUATED) if is_skipped else _outcome(statement, original.trace)
            original.outcomes[statement] = outcome
    return original
