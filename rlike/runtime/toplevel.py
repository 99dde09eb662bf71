"""Running statements as R's prompt does."""

import sys

# These register the forms that the evaluator compiles.
import rlike.runtime.assignment
import rlike.runtime.shortcuts  # noqa: F401
from rlike.conditions import RError, RSyntaxError
from rlike.runtime.console import show
from rlike.runtime.control import Break, Next
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import evaluate
from rlike.runtime.functions import Return
from rlike.runtime.registry import load_library
from rlike.runtime.session import session
from rlike.syntax.deparser import deparse_lines
from rlike.syntax.nodes import Call, Node
from rlike.syntax.parser import statements
from rlike.values.vector import Value


def evaluate_statement(node: Node, env: Environment) -> Value:
    """The statement's value. `session.is_visible` then says whether R would print it."""
    load_library()
    session.is_visible = True
    try:
        with session.running():
            return evaluate(node, env)
    except (Break, Next):
        raise RError("no loop for break/next, jumping to top level") from None
    except Return:
        raise RError("no function to return from, jumping to top level") from None


def _contains(statement: Node, part: Node | None) -> bool:
    pending = [statement]
    while pending and pending[-1] is not part:
        node = pending.pop()
        pending += node.operands if isinstance(node, Call) else ()
    return bool(pending)


def run_statement(node: Node, source: str, env: Environment) -> Value:
    """Evaluate one statement of `source`, and print its value if it is visible."""
    try:
        with session.running():
            value = evaluate_statement(node, env)
            if session.is_visible:
                show(value, env)
    except RError as error:
        span = (error.call if _contains(node, error.call) else node).span or node.span
        error.line = source.count("\n", 0, span[0]) + 1 if span else None
        raise
    return value


def error_report(error: RError, show_line: bool = True) -> str:
    """An error as R words it, with the line of the statement that failed."""
    where = "" if error.call is None else f" in {deparse_lines(error.call)[0].rstrip()} "
    line = f" (line {error.line})" if show_line and error.line else ""
    hint = "" if error.hint is None else f"\n  {error.hint}"
    return f"Error{where}: {error.message}{line}{hint}"


def _report(error: RError) -> None:
    sys.stdout.flush()
    print(error_report(error), file=sys.stderr)


def run_script(source: str, keep_going: bool = False) -> bool:
    """Run R code in the global environment, with errors on stderr. True if there were none."""
    is_clean, start = True, 0
    while True:
        try:
            for node in statements(source, start):
                try:
                    run_statement(node, source, session.global_env)
                except RError as error:
                    _report(error)
                    if not keep_going:
                        return False
                    is_clean = False
            return is_clean
        except RSyntaxError as error:
            _report(error)
            if not keep_going:
                return False
            # As at R's prompt, reading goes on with the next line.
            is_clean = False
            start = sum(len(line) + 1 for line in source.split("\n")[: error.line])
