"""Arguments that an R function swallows in `...` and never uses."""

from collections.abc import Mapping

from rlike.bridge.arguments import PythonArgument
from rlike.conditions import note
from rlike.runtime.functions import Promise, unused_arguments
from rlike.runtime.parameters import Converter


def passing_over(advice_for: Mapping[str, str]) -> Converter:
    """Let the slips that course code is known to hold run as in R, with a note.

    Any other argument is refused, and so are these in a call from Python.
    """

    def pass_over(argument: Promise, _: str) -> None:
        advice = advice_for.get(argument.name or "")
        if advice is None or isinstance(argument, PythonArgument):
            error = unused_arguments([argument], ())
            error.hint = advice
            raise error
        note(f"R passes over the argument '{argument.name}' here, and so does rlike. {advice}")

    return pass_over
