"""The session's one random stream."""

from rlike.numerics.random.stream import Stream
from rlike.runtime.registry import builtin
from rlike.runtime.session import session

stream = Stream()


@session.on_reset
def _reset() -> None:
    stream.is_rounding = False
    stream.seed(None)


@builtin("set.seed", visible=False)
def set_seed(seed: int | None) -> None:
    stream.seed(seed)
