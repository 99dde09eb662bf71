"""The session's one random stream, and the functions that seed it."""

import numpy as np

from rlike.conditions import ArgumentError, RError, UnsupportedError, warning
from rlike.numerics.random.stream import STATE_WORDS, Stream
from rlike.runtime.environment import Deferred
from rlike.runtime.parameters import choose
from rlike.runtime.registry import builtin, define
from rlike.runtime.session import session
from rlike.values.coerce import as_floats
from rlike.values.make import integers, strings
from rlike.values.vector import NA, Value, Vector

_STATE_NAME = ".Random.seed"
_REJECTION_CODE, _ROUNDING_CODE = 10403, 403  # the state's first element, which names the kinds
_NA_INTEGER = -(2**31)

stream = Stream()


def current_stream() -> Stream:
    """The stream to draw from, moved to any state that R code has assigned to `.Random.seed`."""
    if _STATE_NAME in session.global_env.bindings:
        state = session.global_env.get(_STATE_NAME)
        del session.global_env.bindings[_STATE_NAME]
        restore_state(state)
    return stream


def saved_state() -> Vector:
    """R's `.Random.seed`."""
    used, words = current_stream().save()
    signed = words.view(np.int32)
    code = _ROUNDING_CODE if stream.is_rounding else _REJECTION_CODE
    return integers(np.append([code, used], np.where(signed == _NA_INTEGER, NA, signed)))


def restore_state(state: Value, target: Stream = stream) -> None:
    numbers = np.nan_to_num(as_floats(state), nan=_NA_INTEGER).astype(np.int64)
    if not (
        len(numbers) == 2 + STATE_WORDS
        and numbers[0] in (_REJECTION_CODE, _ROUNDING_CODE)
        and 0 <= numbers[1] <= STATE_WORDS
        and numbers[2:].any()
    ):
        raise RError("'.Random.seed' is not a state of the Mersenne Twister", "Call set.seed().")
    target.is_rounding = bool(numbers[0] == _ROUNDING_CODE)
    target.restore(int(numbers[1]), numbers[2:].astype(np.uint32))


class _LiveState(Deferred):
    def force(self) -> Value:
        return saved_state()


define(_STATE_NAME, _LiveState())


@session.on_reset
def _reset() -> None:
    stream.is_rounding = False
    stream.seed(None)


def _set_kinds(kind: str | None, normal_kind: str | None, sample_kind: str | None) -> None:
    for name, given, only in (
        ("kind", kind, "Mersenne-Twister"),
        ("normal.kind", normal_kind, "Inversion"),
    ):
        if given is not None and not (only.startswith(given) or "default".startswith(given)):
            raise UnsupportedError(
                f'{name} = "{given}" is not supported', f'rlike has only R\'s default, "{only}".'
            )
    if sample_kind is not None:
        chosen = choose(sample_kind, ["Rounding", "Rejection", "default"], "sample.kind")
        current_stream().is_rounding = chosen == "Rounding"
    if kind is not None:
        # Naming a generator seeds it from the one in use.
        stream.seed(int(current_stream().uniforms(1).item() * (2**32 - 1)))
    if sample_kind is not None and stream.is_rounding:
        warning("non-uniform 'Rounding' sampler used")


@builtin("set.seed", visible=False, export=True)
def set_seed(
    seed: Value | None,
    kind: str | None = None,
    normal_kind: str | None = None,
    sample_kind: str | None = None,
) -> None:
    """Start the random stream where R starts it. `sample_kind="Rounding"` is R before 3.6.

    >>> set_seed(1)
    >>> round(rnorm(1), 4)
    -0.6265
    """
    numbers = None if seed is None else as_floats(seed)
    if numbers is not None and not (len(numbers) and abs(numbers[0]) < 2**31):
        raise ArgumentError("supplied seed is not a valid integer")
    session.global_env.bindings.pop(_STATE_NAME, None)
    _set_kinds(kind, normal_kind, sample_kind)
    stream.seed(None if numbers is None else int(numbers[0]))


def _kinds() -> Vector:
    sampler = "Rounding" if current_stream().is_rounding else "Rejection"
    return strings(["Mersenne-Twister", "Inversion", sampler])


@builtin("RNGkind", visible=None)
def rng_kind(
    kind: str | None = None, normal_kind: str | None = None, sample_kind: str | None = None
) -> Vector:
    before = _kinds()
    _set_kinds(kind, normal_kind, sample_kind)
    session.is_visible = (kind, normal_kind, sample_kind) == (None, None, None)
    return before


@builtin("RNGversion", visible=False)
def rng_version(vstr: str) -> Vector:
    parts = vstr.split(".")[:2]
    if len(parts) < 2 or not all(part.isdecimal() for part in parts):
        raise ArgumentError("malformed version string")
    version = tuple(map(int, parts))
    if version < (1, 7):
        raise UnsupportedError("the generators of R before 1.7.0 are not supported")
    return rng_kind("default", "default", "Rounding" if version < (3, 6) else "Rejection")
