"""Errors, warnings and messages."""

import difflib
import importlib
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from types import ModuleType
from typing import Any, ClassVar, Literal


class RError(Exception):
    """An error in R's words.

    `message` is what `conditionMessage` gives. `hint` is rlike's own advice, shown after it.
    """

    def __init__(self, message: str, hint: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.call: Any = None  # the syntax of the call that failed
        self.is_attributed = False  # whether `call` is settled, perhaps as None
        self.line: int | None = None
        self.condition: Any = None  # the R object, when R code supplied one

    def __str__(self) -> str:
        return self.message if self.hint is None else f"{self.message}\n  {self.hint}"


class RSyntaxError(RError):
    """Text that is not R code."""


class NotFoundError(RError):
    """A variable, column or function that does not exist."""


class ArgumentError(RError):
    """An argument that is missing, unknown or of the wrong kind."""


class UnsupportedError(RError):
    """Something that R does and rlike does not."""


class LimitError(RError):
    """A job past one of `rlike.limits`."""


@dataclass
class Signal:
    """A warning or message on its way to the handlers."""

    kind: Literal["warning", "message"]
    text: str
    condition: Any = None
    in_progress: ClassVar[int] = 0  # how many are with the handlers now


Handler = Callable[[Signal], bool]
"""Sees a signal, and returns True to muffle it."""

_handlers: list[Handler] = []


@contextmanager
def handling(handler: Handler) -> Iterator[None]:
    _handlers.append(handler)
    try:
        yield
    finally:
        _handlers.pop()


def last_resort(handler: Handler) -> Handler:
    """Install a handler for good, outside all the others."""
    _handlers.insert(0, handler)
    return handler


def is_muffled(signal: Signal) -> bool:
    """Offer a signal to the handlers, innermost first. Each runs under those outside it."""
    installed = _handlers[:]
    Signal.in_progress += 1
    try:
        while _handlers:
            if _handlers.pop()(signal):
                return True
        return False
    finally:
        Signal.in_progress -= 1
        _handlers[:] = installed


def _to_stderr(text: str) -> None:
    sys.stdout.flush()
    sys.stderr.write(text)


def warning(text: str, condition: Any = None) -> None:
    if not is_muffled(Signal("warning", text, condition)):
        _to_stderr(f"Warning: {text}\n")


def message(text: str, condition: Any = None, end: str = "\n") -> None:
    if not is_muffled(Signal("message", text + end, condition)):
        _to_stderr(text + end)


def note(text: str) -> None:
    """One line of advice that R does not give. R code cannot catch it, so it runs as in R."""
    _to_stderr(f"Note: {text}\n")


def _edits_between(a: str, b: str) -> int:
    """Letters added, dropped, changed or swapped with a neighbour, to make one text the other."""
    while a and b and a[0] == b[0]:
        a, b = a[1:], b[1:]
    if not a or not b:
        return len(a + b)
    if a[:2] == b[1::-1] and a[2:] == b[2:]:
        return 1
    runs = difflib.SequenceMatcher(None, a, b).get_opcodes()
    return sum(max(i2 - i1, j2 - j1) for kind, i1, i2, j1, j2 in runs if kind != "equal")


def did_you_mean(name: str, known: Iterable[str]) -> str | None:
    """A hint that names the known name nearest to a misspelt one, if any is within a slip."""
    folded = name.casefold()[:100]
    by_folded = {other.casefold(): other for other in known if other and other != name}
    near = difflib.get_close_matches(folded, by_folded, n=5, cutoff=0.5)
    best = min(near, key=lambda other: _edits_between(folded, other), default=None)
    slips_allowed = 0 if len(name) < 3 else 1 if len(name) < 8 else 2
    if best is None or _edits_between(folded, best) > slips_allowed:
        return None
    return f"Did you mean '{by_folded[best]}'?"


def import_extra(module: str, extra: str) -> ModuleType:
    """Import a library that comes with one of rlike's extras."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise UnsupportedError(
            f"this needs the Python package {module.partition('.')[0]}",
            f'Install it with rlike\'s extra: pip install ".[{extra}]" in a clone of rlike.',
        ) from error


def plural(count: float, noun: str, many: str | None = None) -> str:
    return f"{count:.0f} {noun if count == 1 else many or noun + 's'}"
