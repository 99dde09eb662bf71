"""Arguments that R's own function swallows in `...` and never uses."""

from collections.abc import Collection, Iterable

from rlike.conditions import ArgumentError, note
from rlike.runtime.functions import Promise, unused_arguments


def refusal(stray: Promise, advice: str) -> ArgumentError:
    error = unused_arguments([stray], ())
    error.hint = advice or None
    return error


def pass_over(strays: Iterable[Promise], advice: str = "", harmless: Collection[str] = ()) -> None:
    """R code runs on as it does in R, with a note. A Python call or a magic is refused.

    A `harmless` argument asks for what the function does anyway.
    """
    for stray in strays:
        if stray.is_empty or stray.name in harmless:
            continue
        if stray.is_from_python:
            raise refusal(stray, advice)
        shown = f"{stray.name} = {stray.text}" if stray.name else stray.text
        note(f"R disregards the argument {shown} here, and so does rlike. {advice}".rstrip())
