"""Set operations on the rows of data frames. Vectors go to R's own functions."""

from collections.abc import Callable

import numpy as np

from rlike.conditions import RError
from rlike.packages.dplyr.grouping import columns_named, like
from rlike.packages.dplyr.rows import distinct
from rlike.packages.vctrs.combining import concat
from rlike.packages.vctrs.keys import match_rows
from rlike.packages.vctrs.sizes import slice_rows
from rlike.runtime.lookup import call_r
from rlike.runtime.registry import builtin
from rlike.values.frame import is_frame
from rlike.values.vector import Mask, Value, Vector


def _is_in(x: Vector, y: Vector) -> Mask:
    return match_rows(x.data.tolist(), [v for _, v in columns_named(y, x.names or [])]) >= 0


def _define(name: str, of_frames: Callable[[Vector, Vector], Vector]) -> None:
    @builtin(name, package="dplyr")
    def operate(x: Vector, y: Vector) -> Value:
        if not is_frame(x):
            return call_r(name, x, y)
        if not is_frame(y) or set(x.names or []) != set(y.names or []):
            raise RError("`x` and `y` are not compatible.", "They must have the same columns.")
        return distinct(of_frames(x, y))


_define("union", lambda x, y: like(x, concat([x, y])))
_define("intersect", lambda x, y: slice_rows(x, np.flatnonzero(_is_in(x, y))))
_define("setdiff", lambda x, y: slice_rows(x, np.flatnonzero(~_is_in(x, y))))
