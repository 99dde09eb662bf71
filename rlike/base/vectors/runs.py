"""`mean`, `sd` and the like of many small groups, in a few passes over all their numbers."""

from collections.abc import Sequence
from operator import attrgetter

import numpy as np

from rlike.limits import LARGEST_INTEGER
from rlike.numerics.arrays import has_nan
from rlike.numerics.runs import SUMMARIES
from rlike.runtime.functions import Promise
from rlike.runtime.session import session
from rlike.values.vector import FALSE, NA, NUMBER_TYPES, TRUE, Positions, Value, Vector

_MANY_PIECES = 100


def summarised_runs(function: str, x: Vector, sizes: Positions, na_rm: bool) -> Vector | None:
    """A function of each run of a vector.

    None leaves the job to the function itself: where it would warn, say, or give mixed types.
    """
    numbers = x.data
    if na_rm and has_nan(numbers):
        is_known = ~np.isnan(numbers)
        ends = np.append(0, is_known.cumsum())[np.append(0, sizes.cumsum())]
        numbers, sizes = numbers[is_known], np.diff(ends)
    if not sizes.all() or not np.isfinite(numbers).all():
        return None
    values = SUMMARIES[function](numbers, sizes)
    if function in ("var", "sd"):
        values[sizes == 1] = NA
    is_halved = function == "median" and (sizes % 2 == 0).any()
    if x.type == "double" or function in ("mean", "var", "sd") or is_halved:
        return Vector("double", values)
    if function == "median" or np.abs(values).max() > LARGEST_INTEGER:
        return None
    return Vector("integer", values)


def _na_rm(dots: Sequence[Promise]) -> bool | None:
    """None if there is any other argument."""
    if not dots:
        return False
    flag = dots[0].force() if len(dots) == 1 and dots[0].name == "na.rm" else None
    return flag is TRUE if flag is TRUE or flag is FALSE else None


def summarised_pieces(
    function: object, pieces: Sequence[Value], dots: Sequence[Promise]
) -> list[Value] | None:
    """What calling a function on each piece would give, if it can be found at once."""
    name = getattr(function, "name", "")
    if len(pieces) < _MANY_PIECES or name not in SUMMARIES:
        return None
    if function is not session.base.bindings[name] or (na_rm := _na_rm(dots)) is None:
        return None
    types = set(map(attrgetter("type"), pieces))
    if len(types) > 1 or not types <= NUMBER_TYPES or any(map(attrgetter("attrs"), pieces)):
        return None
    arrays = list(map(attrgetter("data"), pieces))
    whole = Vector(types.pop(), np.concatenate(arrays))
    results = summarised_runs(name, whole, np.fromiter(map(len, arrays), np.intp), na_rm)
    is_mixed = results is not None and name == "median" and results.type != whole.type
    return None if results is None or is_mixed else list(results.elements())
