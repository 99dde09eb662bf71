"""The settings of a fit's iterations, which R code gives as a list or as further arguments."""

from collections.abc import Sequence

from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg
from rlike.values.vector import NULL, Vector


def checked_control(
    checker: str, control: Vector | None, loose: Sequence[Arg], context: Context
) -> Vector:
    """Every setting, from a function such as `glm.control` that knows the defaults."""
    listed = (Arg(name or None, value) for name, value in (control or NULL).items())
    return context.call_for_vector(checker, *listed, *loose)
