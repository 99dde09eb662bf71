"""The contrasts of MASS and car, which differ from R's own mostly in their columns' names."""

from itertools import pairwise

import numpy as np

from rlike.design.contrasts import contr_helmert, contr_sum, contr_treatment, level_names
from rlike.runtime.registry import builtin
from rlike.values.make import matrix
from rlike.values.vector import Vector


@builtin("contr.sdif", package="MASS")
def contr_sdif(n: Vector) -> Vector:
    """Each coefficient is the difference between two successive levels."""
    count = len(levels := level_names(n))
    values = np.tri(count, count - 1, -1) - np.arange(count - 1, 0, -1) / count
    return matrix(values, levels, [f"{later}-{earlier}" for earlier, later in pairwise(levels)])


def _marked(coding: Vector, letter: str, names: list[str]) -> Vector:
    return matrix(coding.array, coding.dimnames[0], [f"[{letter}.{name}]" for name in names])


@builtin("contr.Treatment", package="car")
def contr_marked_treatment(n: Vector, base: int = 1) -> Vector:
    coding = contr_treatment(n, base)
    return _marked(coding, "T", coding.dimnames[1].data.tolist())


@builtin("contr.Sum", package="car")
def contr_marked_sum(n: Vector) -> Vector:
    return _marked(contr_sum(n), "S", level_names(n)[:-1])


@builtin("contr.Helmert", package="car")
def contr_marked_helmert(n: Vector) -> Vector:
    return _marked(contr_helmert(n), "H", list(map(str, range(1, len(level_names(n))))))
