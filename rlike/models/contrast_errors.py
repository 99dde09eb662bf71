"""`se.contrast`: the standard error of a contrast of an `aov` fit's group means."""

import numpy as np

from rlike.conditions import ArgumentError
from rlike.models.linear_model import LinearModel
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.make import doubles
from rlike.values.vector import Floats, Value, Vector


@builtin("se.contrast")
def se_contrast(object: LinearModel, contrast_obj: Vector, coef: Floats | None = None) -> Value:
    """A contrast is a column of weights for the rows, or a list of groups with their `coef`."""
    if contrast_obj.is_list:
        groups = np.array([as_floats(group) for group in contrast_obj.data]).T
        coef = (
            np.append([-1.0, 1.0], np.zeros(len(contrast_obj)))[: len(contrast_obj)]
            if coef is None
            else coef
        )
        if len(coef) != len(contrast_obj) or not np.isin(groups, (0, 1)).all():
            raise ArgumentError("'contrast.obj' must have a logical vector for each of 'coef'")
        weights = (groups / groups.sum(axis=0) @ coef)[:, None]
    else:
        weights = as_floats(contrast_obj).reshape(
            (contrast_obj.dim or (len(contrast_obj),))[0], -1, order="F"
        )
    if len(weights) != object.design.shape[0] or not np.allclose(weights.sum(axis=0), 0):
        raise ArgumentError("'contrast.obj' must define a contrast: a weight a row, with sum 0")
    effects = weights.T @ object.design.whole()[:, object.solution.kept] @ object.solution.r_inverse
    errors = np.sqrt(object.dispersion * (effects**2).sum(axis=1))
    if contrast_obj.is_list:
        return doubles(errors)
    names = contrast_obj.dimnames[1].data.tolist() if contrast_obj.dim else []
    return doubles(errors, names or [f"Contrast {k + 1}" for k in range(len(errors))])
