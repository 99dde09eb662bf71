"""The state of the one R session in this process."""

from __future__ import annotations

import gc
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from rlike.conditions import LimitError, RError
from rlike.limits import MAX_CALL_DEPTH
from rlike.runtime.absent import missing_packages
from rlike.runtime.environment import Environment
from rlike.settings import settings
from rlike.syntax.nodes import Call, Node
from rlike.values.vector import Value

if TYPE_CHECKING:
    from rlike.runtime.functions import Closure, Promise

TOO_DEEP = "evaluation nested too deeply: infinite recursion / options(expressions=)?"
# Python 3.11 does not guard the C stack, and any deeper could overflow the usual 8 MB of it.
_PYTHON_FRAMES = 9_000 if sys.version_info < (3, 12) else 20 * MAX_CALL_DEPTH

# At Python's own rate, looking for cycles takes most of the time of making a long list.
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


@dataclass(slots=True)
class Dispatch:
    """How a method was reached: what `NextMethod` needs to go on."""

    generic: str
    remaining_classes: list[str]
    method: str = ""


@dataclass(slots=True)
class Frame:
    """One running call of an R function."""

    call: Call
    function: Closure
    args: list[Promise]
    env: Environment
    caller: Environment
    dispatch: Dispatch | None = None
    on_exit: tuple[Node, ...] = ()


class SharedEnvironment(Environment):
    """One of the session's own environments, which a pickled fit refers to by name."""

    def __reduce__(self) -> tuple[Any, ...]:
        return _shared_environment, (self.name,)


def _shared_environment(name: str) -> Environment:
    return next(env for env in session.global_env.chain() if env.name == name)


class Session:
    """Names are sought in `global_env`, `workspace`, whatever is attached, and then `base`."""

    def __init__(self) -> None:
        self.base = SharedEnvironment(None, name="base")
        # Holds no variable itself: it marks where the host's variables end and attaching begins.
        self.workspace = SharedEnvironment(self.base, name="workspace")
        self.global_env = SharedEnvironment(self.workspace, name="R_GlobalEnv")
        self.attached_names: set[str] = set()  # every name that anything attached has had
        self.frames: list[Frame] = []
        self.options: dict[str, Value] = {}  # those that are not in `rlike.settings`
        self.is_visible = True
        self.is_running = False
        self.builtin_call: Call | None = None  # the latest to start, which a warning names
        self._reset_hooks: list[Callable[[], None]] = []

    def on_reset(self, hook: Callable[[], None]) -> Callable[[], None]:
        """Register a function that puts some module's own state back as it started."""
        self._reset_hooks.append(hook)
        return hook

    def reset(self) -> None:
        self.global_env.bindings.clear()
        self.global_env.parent = self.workspace
        self.workspace.parent = self.base
        self.options.clear()
        missing_packages.clear()
        settings.reset()
        for hook in self._reset_hooks:
            hook()

    def attach(self, name: str, bindings: dict[str, Any]) -> None:
        self.attached_names.update(bindings)
        self.workspace.parent = Environment(self.workspace.parent, bindings, name)

    def frame_of(self, env: Environment) -> Frame | None:
        """The running call whose variables are in `env`."""
        return next((frame for frame in reversed(self.frames) if frame.env is env), None)

    def is_top_level(self, env: Environment) -> bool:
        """Whether the user's own variables are here: a notebook's are not in `global_env`."""
        return env.name == self.global_env.name

    def top_level_of(self, env: Environment) -> Environment:
        return next(filter(self.is_top_level, env.chain()), self.global_env)

    def scopes_within(self, env: Environment) -> list[Environment]:
        """The global environment includes a notebook's variables, which lie just outside it."""
        return list(filter(self.is_top_level, env.chain())) if self.is_top_level(env) else [env]

    def caller_of(self, env: Environment, generations: int = 1) -> Environment:
        """R's `parent.frame`, for code that runs in `env`."""
        for _ in range(generations):
            frame = self.frame_of(env)
            env = self.global_env if frame is None else frame.caller
        return env

    @staticmethod
    def as_r_error(error: RError | RecursionError) -> RError:
        return error if isinstance(error, RError) else LimitError(TOO_DEEP)

    def running(self) -> AbstractContextManager[None]:
        """Every way in runs under this: R's arithmetic is silent, and its recursion is deep."""
        return _ALREADY_RUNNING if self.is_running else _Run()


class _Run:
    def __enter__(self) -> None:
        self.limit = sys.getrecursionlimit()
        self.silence = np.errstate(all="ignore")
        self.silence.__enter__()
        sys.setrecursionlimit(self.limit + _PYTHON_FRAMES)
        self.thresholds = gc.get_threshold()
        if 0 < self.thresholds[0] < _OBJECTS_BETWEEN_COLLECTIONS:
            gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        session.is_running = True

    def __exit__(self, kind: type[BaseException] | None, *_: Any) -> None:
        session.is_running = False
        sys.setrecursionlimit(self.limit)
        gc.set_threshold(*self.thresholds)
        self.silence.__exit__(None, None, None)
        if kind is RecursionError:
            raise LimitError(TOO_DEEP) from None


_ALREADY_RUNNING = nullcontext()
session = Session()
