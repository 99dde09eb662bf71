"""The call that a fit of MASS records."""

from rlike.runtime.builtin import Context
from rlike.syntax.nodes import Argument, Call, Symbol

_FIRST = ("formula", "data", "weights")


def recorded_call(name: str, context: Context, *last: str) -> Call:
    """R takes the tuning arguments in `...`, so they stay in the order written."""
    written = [arg.name for arg in context.args]

    def place(arg: Argument) -> tuple[int, int]:
        if arg.name in _FIRST:
            return 0, _FIRST.index(arg.name)
        if arg.name in last:
            return 2, last.index(arg.name)
        return 1, written.index(arg.name) if arg.name in written else 0

    return Call(Symbol(name), tuple(sorted(context.matched_call().args, key=place)))
