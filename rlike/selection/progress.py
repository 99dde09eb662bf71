"""A progress bar on stderr, for work that turns out to take a while."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

_QUIET_SECONDS = 1.5


@contextmanager
def progress(description: str, total: int | None = None) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with each amount of work done."""
    start, done, bar = time.monotonic(), 0, None

    def advance(amount: int) -> None:
        nonlocal done, bar
        done += amount
        if bar is not None:
            bar.update(amount)
        elif time.monotonic() - start > _QUIET_SECONDS:
            # Importing tqdm takes longer than most jobs do.
            from tqdm import tqdm

            # In a notebook, a bar that is wiped leaves an empty red box.
            leave = not sys.stderr.isatty()
            made = tqdm(desc=description, total=total, initial=done, file=sys.stderr, leave=leave)
            bar = cleanup.enter_context(made)

    with ExitStack() as cleanup:
        yield advance
