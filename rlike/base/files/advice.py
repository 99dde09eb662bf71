"""All that a reader has to say about one file goes on one line."""

from collections.abc import Iterator
from contextlib import contextmanager

from rlike.conditions import note

_gathered: list[list[str]] = []


def advise(text: str) -> None:
    if _gathered:
        _gathered[-1].append(text)
    else:
        note(text)


@contextmanager
def as_one_note() -> Iterator[None]:
    texts: list[str] = []
    _gathered.append(texts)
    try:
        yield
    finally:
        _gathered.pop()
        if texts:
            note(" Also, ".join(texts))
