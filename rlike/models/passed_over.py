"""Arguments that R's model functions swallow, with advice on the common slips."""

from typing import Annotated

from rlike.conditions import did_you_mean
from rlike.runtime.functions import Promise
from rlike.runtime.strays import pass_over, refusal

_ADVICE = {
    "data": "New rows go in 'newdata'.",
    "alpha": "The argument is 'level', as in level = 0.95.",
    "conf.level": "The argument is 'level'.",
    "digits": "Give it to print().",
    "signif.stars": "Give it to print().",
    "type": "For sums of squares of type II or III, use car::Anova.",
    "interval": "For a glm, ask for se.fit = TRUE and build the limits on the link scale.",
    "family": "For a family, use glm.",
}
_OFTEN_MISSPELT = ("data", "subset", "weights", "offset", "newdata", "interval", "level", "se.fit")


def _pass_over(argument: Promise, _: str) -> None:
    name = argument.name or ""
    # Going on without a misspelt `weights` would give another model than the one asked for.
    if name not in _ADVICE and (nearest := did_you_mean(name, _OFTEN_MISSPELT)):
        raise refusal(argument, nearest)
    pass_over([argument], _ADVICE.get(name, ""))


PassedOver = Annotated[None, _pass_over]
"""For the `*dots` of a function that takes every argument which R's takes."""
