"""Running R code, and functions written in R, for a Python caller."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from types import FrameType
from typing import Any

from rlike.bridge.arguments import Caller
from rlike.bridge.call_site import Fate
from rlike.bridge.calls import answer, apply_function, call_of, shortened
from rlike.bridge.hooks import mime_bundle
from rlike.bridge.naming import by_python_name
from rlike.bridge.scope import PythonScope
from rlike.bridge.to_python import to_python
from rlike.bridge.to_r import FromR
from rlike.bridge.workspace import Namespace, sharing
from rlike.conditions import ArgumentError, RError
from rlike.runtime.builtin import Builtin
from rlike.runtime.console import catch_up, printed, show
from rlike.runtime.functions import Function
from rlike.runtime.session import session
from rlike.runtime.toplevel import evaluate_statement
from rlike.syntax.nodes import Node
from rlike.syntax.parser import parse
from rlike.values.vector import NULL, Value


def _present(value: Value) -> None:
    """Print a value; in a notebook, one that has a richer display is shown in that."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if hasattr(shell, "kernel") and (bundle := mime_bundle(value)):
        catch_up()
        sys.stdout.flush()
        shell.display_pub.publish({"text/plain": printed(value), **bundle})  # type: ignore[union-attr]
    else:
        show(value)


@contextmanager
def _locating(node: Node, source: str) -> Iterator[None]:
    try:
        yield
    except RError as error:
        if node.span and "\n" in source.strip():
            error.line = source.count("\n", 0, node.span[0]) + 1
        raise


def run_code(source: str, local_ns: Mapping[str, Any], global_ns: Namespace, fate: Fate) -> Any:
    """Run statements, printing each visible value. The last is returned instead, if it is wanted.

    Nothing runs if any of the text is not R code.
    """
    nodes = parse(source)
    with sharing(local_ns, global_ns):
        value: Value = NULL
        for node in nodes:
            with _locating(node, source):
                value = evaluate_statement(node, session.global_env)
                if session.is_visible and (node is not nodes[-1] or fate is Fate.DISCARDED):
                    _present(value)
        if fate is Fate.USED:
            return to_python(value)
        if fate is Fate.DISCARDED or not nodes or not session.is_visible:
            return None
        if isinstance(result := to_python(value), FromR):
            return result
        _present(value)  # Python's own str, bool and None cannot display as R's do
        return None


def r(code: str) -> Any:
    """Run R code on the caller's variables, and give its last value.

    Visible values print as they do in R. What the code assigns is a global Python variable
    afterwards, with `_` for each dot in its name.

    >>> heights = [1.62, 1.75, 1.8]
    >>> r("tall.enough <- heights > 1.7; sum(tall.enough)") + 1
    3
    >>> tall_enough
    [1] FALSE  TRUE  TRUE
    """
    if not isinstance(code, str):
        raise ArgumentError(f"r() takes R code as a str, not {type(code).__name__}")
    caller = Caller(sys._getframe(1), r, None)
    variables = caller.scope.bindings
    try:
        return run_code(code, variables.local_ns, variables.global_ns, caller.fate())
    except (RError, KeyboardInterrupt) as error:
        raise shortened(error)  # noqa: B904


def call_r_function(
    callee: FromR, args: tuple[Any, ...], named: dict[str, Any], frame: FrameType
) -> Any:
    function = callee._r_value_()
    assert isinstance(function, Function)
    builtin = function if isinstance(function, Builtin) else None
    r_call = call_of(builtin.name if builtin else "FUN")
    r_names = by_python_name(function.parameters)
    named = {r_names.get(name, name): item for name, item in named.items()}
    # A library such as SciPy may be the caller, and its variables are not the user's.
    host = session.global_env.parent
    namespace = host.bindings.global_ns if isinstance(host, PythonScope) else frame.f_globals
    caller = Caller(frame, callee, builtin)

    def run() -> Any:
        with sharing(namespace, namespace):
            return apply_function(function, r_call, caller, args, named)

    try:
        return answer(caller, run)
    except (RError, KeyboardInterrupt) as error:
        raise shortened(error)  # noqa: B904
