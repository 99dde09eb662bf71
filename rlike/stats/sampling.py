"""`sample`."""

from rlike.numerics.random import sampling
from rlike.runtime.builtin import Context
from rlike.runtime.registry import builtin
from rlike.stats.seeds import stream
from rlike.values.make import integers
from rlike.values.vector import Value, Vector


@builtin("sample.int")
def sample_int(n: int, size: int | None = None, replace: bool = False) -> Vector:
    draw = sampling.with_replacement if replace else sampling.without_replacement
    return integers(draw(stream, n, n if size is None else size) + 1.0)


@builtin("sample")
def sample(x: Vector, size: int | None = None, replace: bool = False, *, context: Context) -> Value:
    if len(x) == 1 and x.is_numeric and x.data[0] >= 1:
        return sample_int(int(x.data[0]), size, replace)
    return context.call_function("[", x, sample_int(len(x), size, replace))
