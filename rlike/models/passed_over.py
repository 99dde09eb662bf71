"""Arguments that R's model methods swallow in `...` and never use."""

from typing import Annotated

from rlike.bridge.arguments import PythonArgument
from rlike.conditions import note
from rlike.runtime.functions import Promise, unused_arguments

_ADVICE = {
    "data": "New rows go in 'newdata'.",
    "conf.level": "The argument is 'level'.",
    "digits": "Give it to print().",
    "signif.stars": "Give it to print().",
    "type": "For sums of squares of type II or III, use car::Anova.",
    "interval": "For a glm, ask for se.fit = TRUE and build the limits on the link scale.",
    "family": "For a family, use glm.",
}


def _pass_over(argument: Promise, _: str) -> None:
    advice = _ADVICE.get(argument.name or "")
    if advice is None or isinstance(argument, PythonArgument):
        error = unused_arguments([argument], ())
        error.hint = advice
        raise error
    note(f"R passes over the argument '{argument.name}' here, and so does rlike. {advice}")


PassedOver = Annotated[None, _pass_over]
"""As `*dots`, this lets the slips that course code is known to hold run as in R, with a note."""
