"""The small calculations with which users build plots of their own."""

import math

import numpy as np

from rlike.graphics.drawing.coordinates import coordinates
from rlike.graphics.drawing.frame import finite_range
from rlike.runtime.registry import builtin
from rlike.values.make import integers, named_list
from rlike.values.vector import Floats, Value, Vector


@builtin("xy.coords")
def xy_coords(x: Value, y: Value | None = None) -> Vector:
    found = coordinates(x, y, ("", ""))
    return named_list(found._asdict() | {"xlab": found.xlab or None, "ylab": found.ylab or None})


@builtin("extendrange")
def extendrange(
    x: Floats | None = None, r: Floats | None = None, f: Floats | None = None
) -> Floats:
    ends = np.array(finite_range([] if x is None else x)) if r is None else r
    return ends + np.resize(0.05 if f is None else f, 2) * [-1, 1] * np.diff(ends)


@builtin("n2mfrow")
def n2mfrow(nr_plots: int) -> Vector:
    if nr_plots <= 12:
        columns = 1 if nr_plots <= 3 else 2 if nr_plots <= 6 else 3
        return integers([math.ceil(nr_plots / columns), columns])
    rows = math.ceil(math.sqrt(nr_plots))
    return integers([rows, math.ceil(nr_plots / rows)])
