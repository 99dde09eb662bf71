"""The Python program so far, in a namespace of its own."""

import builtins
import copy
import itertools
import linecache
import signal
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from rlike.bridge.workspace import Namespace
from rlike.port.effects import Effects, recording, showing

_file_numbers = itertools.count()


class TooSlow(BaseException):
    """Not an `Exception`, which the code that it interrupts might catch."""


def _give_up(*_: Any) -> None:
    raise TooSlow("it takes far longer than the R")


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """A wrong draft may never end. Where there is no timer to stop it, Ctrl-C must."""
    if not hasattr(signal, "SIGPROF") or threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGPROF, _give_up)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, handler)


def _print(*items: Any, **options: Any) -> None:
    if len(items) == 1 and not options and not isinstance(items[0], str):
        with showing(copy.copy(items[0])):
            print(items[0])
    else:
        print(*items, **options)


class Sandbox:
    def __init__(self, variables: Namespace) -> None:
        own_builtins = {**vars(builtins), "print": _print}
        self.namespace: Namespace = {"__name__": "__main__", **variables}
        self.namespace["__builtins__"] = own_builtins
        self._files: list[str] = []

    def run(self, source: str) -> Effects:
        """rlike reads the source of its caller, so that must be where Python keeps sources."""
        file = f"<port-{next(_file_numbers)}>"
        self._files.append(file)
        linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
        with recording() as effects, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            # The source is made from a syntax tree, in which the script's strings are only strings.
            exec(compile(source, file, "exec"), self.namespace)  # noqa: S102
        return effects

    def close(self) -> None:
        for file in self._files:
            linecache.cache.pop(file, None)
