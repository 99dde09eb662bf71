"""Arguments that R accepts and does nothing with."""

from collections.abc import Iterable

from rlike.conditions import note
from rlike.runtime.functions import Promise


def note_strays(function: str, strays: Iterable[Promise], advice: str = "") -> None:
    for stray in strays:
        if not stray.is_empty:
            shown = f"{stray.name} = {stray.text}" if stray.name else stray.text
            note(f"{function}() disregards the argument {shown}. {advice}".rstrip())
