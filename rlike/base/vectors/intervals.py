"""Break points, and counting or labelling values by the interval that they fall in."""

import itertools

import numpy as np

from rlike.base.vectors.factors import factor
from rlike.conditions import ArgumentError, RError
from rlike.limits import LARGEST_INTEGER
from rlike.numerics.arrays import present
from rlike.numerics.pretty import pretty_breaks
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.factor import make_factor
from rlike.values.make import doubles, integers, strings
from rlike.values.vector import NA, Floats, Positions, Vector, check_length

_MOST_LABEL_DIGITS = 12
# Up to this many breaks, comparing with each is quicker than a binary search.
_FEW_BREAKS = 24


@builtin("pretty", generic=True)
def pretty(x: Floats, n: float = 5, min_n: int | None = None, high_u_bias: float = 1.5) -> Vector:
    finite = x[np.isfinite(x)]
    if not len(finite):
        return doubles(finite)
    if not n >= 0:
        raise ArgumentError("invalid 'n' argument")
    if not 0 <= (min_n or 0) <= n:
        raise ArgumentError("invalid 'min.n' argument")
    breaks = pretty_breaks(finite.min(), finite.max(), check_length(n), min_n, high_u_bias)
    # R gives whole breaks as integers, unless one is zero. It shows in 100000 against 1e+05.
    is_integer = (breaks % 1 == 0).all() and breaks.all() and abs(breaks).max() <= LARGEST_INTEGER
    return integers(breaks) if is_integer else doubles(breaks)


def _breaks_passed(numbers: Floats, breaks: Floats, strictly: bool) -> Positions:
    """How many breaks each number has reached, or gone beyond. An NA has reached none."""
    if len(breaks) > _FEW_BREAKS:
        return breaks.searchsorted(numbers, "left" if strictly else "right") * ~np.isnan(numbers)
    passed = np.zeros(len(numbers), np.int8)
    for point in breaks:
        passed += numbers > point if strictly else numbers >= point
    return passed.astype(np.intp)


@builtin("findInterval")
def find_interval(
    x: Floats,
    vec: Floats,
    rightmost_closed: bool = False,
    all_inside: bool = False,
    left_open: bool = False,
) -> Vector:
    if not (vec[1:] >= vec[:-1]).all():
        raise ArgumentError("'vec' must be sorted non-decreasingly and not contain NAs")
    found = _breaks_passed(x, vec, strictly=left_open)
    if rightmost_closed and len(vec):
        found[x == vec[0 if left_open else -1]] = 1 if left_open else len(vec) - 1
    return integers(np.where(np.isnan(x), NA, found.clip(1, len(vec) - 1) if all_inside else found))


def _equal_breaks(numbers: Floats, count: float) -> Floats:
    """Intervals of one length, with the outer two stretched by a thousandth of the range."""
    if not count >= 2:
        raise ArgumentError("invalid number of intervals")
    if np.isnan(numbers).all():
        raise ArgumentError("'x' has no numbers to cut")
    low, high, points = np.nanmin(numbers), np.nanmax(numbers), check_length(count + 1)
    margin = (high - low or abs(low) or 1) / 1000
    if low == high:
        return np.linspace(low - margin, high + margin, points)
    return np.array([low - margin, *np.linspace(low, high, points)[1:-1], high + margin])


def _interval_labels(breaks: Floats, digits: int, right: bool, include_lowest: bool) -> list[str]:
    for shown in range(digits, max(digits, _MOST_LABEL_DIGITS) + 1):
        texts = [f"{point + 0.0:.{shown}g}".replace("inf", "Inf") for point in breaks]
        if len(set(texts)) == len(texts):
            break
    else:
        return [f"Range_{number}" for number in range(1, len(breaks))]
    if texts[0] == "-Inf" and texts[-1] == "Inf":
        texts[-1] = " Inf"
    opening, closing = "(]" if right else "[)"
    labels = [f"{opening}{low},{high}{closing}" for low, high in itertools.pairwise(texts)]
    if include_lowest:
        outermost = 0 if right else -1
        labels[outermost] = f"[{labels[outermost][1:-1]}]"
    return labels


@builtin("cut", generic=True, export=True)
def cut(
    x: Vector,
    breaks: Floats,
    labels: Vector | None = None,
    include_lowest: bool = False,
    right: bool = True,
    dig_lab: int = 3,
    ordered_result: bool = False,
) -> Vector:
    """A factor of the interval that each number falls in. `breaks` may be a count of intervals.

    >>> cut([1, 5, 9], breaks=[0, 5, 10])
    [1] (0,5]  (0,5]  (5,10]
    Levels: (0,5] (5,10]
    """
    if not x.is_numeric:
        raise ArgumentError("'x' must be numeric")
    points = _equal_breaks(x.data, breaks[0]) if len(breaks) == 1 else np.sort(present(breaks))
    if len(points) < 2:
        raise ArgumentError("invalid number of intervals", "Give a count, or two or more breaks.")
    if (points[1:] == points[:-1]).any():
        raise RError("'breaks' are not unique")
    count = len(points) - 1
    codes = _breaks_passed(x.data, points, strictly=right) - 1
    codes[codes == count] = -1
    if include_lowest:
        codes[x.data == points[0 if right else -1]] = 0 if right else count - 1
    if labels is None:
        return make_factor(
            codes, _interval_labels(points, dig_lab, right, include_lowest), ordered_result
        )
    numbered = make_factor(codes, strings(map(str, range(count))))
    if labels.type == "logical" and labels.data.tolist() == [0]:
        return numbered.bare()
    if len(labels) != count:
        raise ArgumentError("number of intervals and length of 'labels' differ")
    return factor(numbered, numbered.attr("levels"), labels, ordered=ordered_result)


@builtin("tabulate")
def tabulate(bin: Vector, nbins: int | None = None) -> Vector:
    if bin.type not in ("integer", "double"):
        raise ArgumentError("'bin' must be numeric or a factor")
    numbers = as_floats(bin)
    count = check_length(np.nanmax(numbers, initial=1) if nbins is None else nbins)
    counted = numbers[(numbers >= 1) & (numbers < count + 1)].astype(np.intp)
    return integers(np.bincount(counted, minlength=count + 1)[1:])
