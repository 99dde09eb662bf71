"""Which rows each resample holds, drawn in the order that the boot package draws them."""

from typing import Literal

import numpy as np

from rlike.base.tables import groups
from rlike.numerics.random import sampling
from rlike.numerics.random.stream import Stream
from rlike.values.factor import as_factor, codes_of
from rlike.values.vector import Floats, Positions, Vector

Simulation = Literal["ordinary", "parametric", "balanced", "permutation"]


def strata_members(strata: Vector) -> list[Positions]:
    distinct, codes = np.unique(codes_of(as_factor(strata)), return_inverse=True)
    return groups.members(codes, len(distinct))


def _within_stratum(stream: Stream, sim: Simulation, n: int, count: int) -> Positions:
    if sim == "permutation":
        return sampling.permutations(stream, n, count)
    if sim == "balanced":
        return (sampling.without_replacement(stream, n * count, n * count) % n).reshape(count, n)
    return sampling.with_replacement(stream, n, n * count).reshape(n, count).T


def resample_plan(
    stream: Stream, sim: Simulation, strata: list[Positions], count: int
) -> Positions:
    """A row of positions for each resample."""
    plan = np.empty((count, sum(map(len, strata))), np.intp)
    for members in strata:
        drawn = _within_stratum(stream, sim, len(members), count) if len(members) > 1 else [0]
        plan[:, members] = members[drawn]
    return plan


def frequencies(plan: Positions) -> Floats:
    """How often each resample holds each row."""
    cells = plan + plan.shape[1] * np.arange(len(plan))[:, None]
    return np.bincount(cells.ravel(), minlength=plan.size).reshape(plan.shape).astype(float)


def stratum_sizes(strata: list[Positions]) -> Floats:
    """For each row, the size of its stratum."""
    sizes = np.empty(sum(map(len, strata)))
    for members in strata:
        sizes[members] = len(members)
    return sizes
