"""Arguments that R's own function swallows in `...` and never uses."""

from collections.abc import Collection, Iterable

from rlike.conditions import note
from rlike.runtime.functions import Promise, unused_arguments


def pass_over(strays: Iterable[Promise], advice: str = "", harmless: Collection[str] = ()) -> None:
    """R code runs on as it does in R, with a note. A Python call has no such past, and is refused.

    A `harmless` argument asks for what the function does anyway.
    """
    for stray in strays:
        if stray.is_empty or stray.name in harmless:
            continue
        if stray.is_from_python:
            error = unused_arguments([stray], ())
            error.hint = advice or None
            raise error
        shown = f"{stray.name} = {stray.text}" if stray.name else stray.text
        note(f"R disregards the argument {shown} here, and so does rlike. {advice}".rstrip())
