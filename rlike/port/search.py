"""Finding the fewest natural ways of writing a statement that must be given up."""

import time
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from rlike.port.translator import Choice

T = TypeVar("T")
Attempt = Callable[[list[Choice], bool], str | None]
"""Tries the statement with some choices ruled out, and gives the problem. It may keep a success."""

_SECONDS = 10  # for each stage


def _for_a_while(items: Iterable[T]) -> Iterator[T]:
    deadline = time.process_time() + _SECONDS
    for item in items:
        yield item
        if time.process_time() > deadline:
            return


def _works_without_all(known: list[Choice], attempt: Attempt) -> bool:
    """If the plainest Python of all works, take back each choice that does no harm."""
    needed: list[Choice] = []
    while len(needed) < len(known):
        needed = known[:]
        if attempt(needed, False) is None:
            for choice in _for_a_while(needed[:]):
                fewer = [other for other in needed if other != choice]
                needed = needed if attempt(fewer, False) else fewer
            return attempt(needed, True) is None
    return False


def search(known: list[Choice], attempt: Attempt) -> str | None:
    """None if an attempt was kept, or else the first problem. Attempts add to `known`."""
    if (first := attempt([], True)) is None:
        return None
    tried = []
    for choice in _for_a_while(known[::-1]):
        if (problem := attempt([choice], True)) is None:
            return None
        tried.append((problem == first, choice))
    if _works_without_all(known, attempt):
        return None
    # A choice that changed the problem may have cured one fault of two.
    likeliest = [choice for _, choice in sorted(tried, key=lambda pair: pair[0])]
    pairs = ([one, other] for one in likeliest for other in known[::-1] if other != one)
    return None if any(attempt(pair, True) is None for pair in _for_a_while(pairs)) else first
