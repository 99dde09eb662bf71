"""The decorator of every function that draws."""

import functools
from collections.abc import Callable
from typing import Any, TypeVar, cast

from rlike.bridge.hooks import python_adapter
from rlike.graphics.devices.device import drawing
from rlike.graphics.devices.python_plots import adapt_plot
from rlike.runtime.registry import builtin
from rlike.runtime.session import session

F = TypeVar("F", bound=Callable[..., Any])


def plot_function(
    *names: str, prints_if_undrawn: bool = False, prints_result: bool = False, **registration: Any
) -> Callable[[F], F]:
    """`builtin` for a function that draws.

    It then draws all or nothing, its result is invisible, and from Python it takes `ax=`.

    Args:
        prints_if_undrawn: the result is visible when nothing was drawn, as with `plot = FALSE`.
        prints_result: the result is visible unless it is None.
    """

    def register(draw: F) -> F:
        @functools.wraps(draw)
        def atomic(*args: Any, **named: Any) -> Any:
            with drawing() as device:
                changes = device.changes
                result = draw(*args, **named)
            is_shown = prints_result or (prints_if_undrawn and device.changes == changes)
            session.is_visible = is_shown and result is not None
            return result

        cast(Any, atomic).__defaults__ = draw.__defaults__
        python_adapter(draw.__module__)(adapt_plot)
        return builtin(*names, visible=None, spare_commas=True, **registration)(cast(F, atomic))

    return register
