"""The `qr` and `effects` of a fit. No result needs them, so they are made only on request."""

import numpy as np

from rlike.base.arrays.qr import qr, qr_qty
from rlike.values.frame_extract import take_rows
from rlike.values.make import doubles, named_list
from rlike.values.vector import Floats, Vector


def decomposition(x: Vector, weights: Floats | None, tolerance: float) -> Vector:
    if weights is not None:
        x = Vector("double", (x.array * np.sqrt(weights[:, None])).ravel("F"), x.attrs)
        x = x if weights.all() else take_rows(x, np.flatnonzero(weights))
    parts = {**dict(qr(x, tolerance).items()), "tol": tolerance}
    return named_list({name: parts[name] for name in ("qr", "qraux", "pivot", "tol", "rank")}, "qr")


def named_effects(
    decomposed: Vector, y: Floats, weights: Floats | None, kept_names: list[str]
) -> Vector:
    y = y if weights is None else (y * np.sqrt(weights))[weights != 0]
    names = [*kept_names, *[""] * (len(y) - len(kept_names))]
    return doubles(qr_qty(decomposed, doubles(y)).data, names)
