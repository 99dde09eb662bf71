"""The `qr` and `effects` of a fit. No result needs them, so they are made only on request."""

from rlike.base.qr import qr, qr_qty
from rlike.values.make import Names, doubles, matrix, wrap
from rlike.values.replace import replace_member
from rlike.values.vector import Floats, Vector


def decomposition(x: Floats, rows: Names, columns: Names, tolerance: float) -> Vector:
    return replace_member(qr(matrix(x, rows, columns), tolerance), "tol", wrap(tolerance))


def named_effects(decomposed: Vector, y: Floats, kept_names: list[str]) -> Vector:
    names = [*kept_names, *[""] * (len(y) - len(kept_names))]
    return doubles(qr_qty(decomposed, doubles(y)).data, names)
