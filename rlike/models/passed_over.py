"""Arguments that R's model methods swallow in `...` and never use."""

from typing import Annotated

from rlike.bridge.passed_over import passing_over

_ADVICE = {
    "data": "New rows go in 'newdata'.",
    "conf.level": "The argument is 'level'.",
    "digits": "Give it to print().",
    "signif.stars": "Give it to print().",
    "type": "For sums of squares of type II or III, use car::Anova.",
    "interval": "For a glm, ask for se.fit = TRUE and build the limits on the link scale.",
    "family": "For a family, use glm.",
}

PassedOver = Annotated[None, passing_over(_ADVICE)]
"""As `*dots`, this lets the slips that course code is known to hold run as in R, with a note."""
