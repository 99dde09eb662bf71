"""What MASS estimates from a fitted glm: the dose for a response, and a Gamma model's shape."""

import numpy as np

from rlike.conditions import ArgumentError
from rlike.models.accessors import vcov
from rlike.models.confint import chosen_coefficients
from rlike.models.glm.gamma_shape import gamma_shape
from rlike.models.glm.model import GeneralizedModel
from rlike.printing.matrices import matrix_lines
from rlike.printing.numbers import format_numbers
from rlike.runtime.console import write_lines
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.make import classed, doubles, integers, matrix, named_list, strings
from rlike.values.vector import Floats, Value, Vector


@builtin("dose.p", package="MASS")
def dose_p(obj: GeneralizedModel, cf: Vector | None = None, p: Floats | None = None) -> Vector:
    """The doses at which the mean is `p`. `cf` picks the intercept and the slope."""
    chosen, _ = chosen_coefficients(strings(obj.design.names), cf or integers([1, 2]))
    if len(chosen) != 2 or chosen.min() < 0:
        raise ArgumentError("'cf' must pick two coefficients: an intercept and a slope")
    p = np.array([0.5]) if p is None else p
    intercept, slope = obj.coefficients[chosen]
    doses = (obj.family.link.eta(p) - intercept) / slope
    gradients = np.column_stack([np.ones(len(p)), doses]) / slope
    variances = (gradients @ vcov(obj).array[np.ix_(chosen, chosen)] * gradients).sum(axis=1)
    names = [f"p = {text}:" for text in format_numbers(p)]
    attrs = {"SE": matrix(np.sqrt(variances)[:, None], names, None), "p": doubles(p)}
    return classed(doubles(doses, names).with_attrs(attrs), "glm.dose")


@builtin("print.glm.dose", visible=False)
def print_dose(x: Vector) -> Value:
    table = np.column_stack([x.data, as_floats(x.attr("SE"))])
    write_lines(matrix_lines(matrix(table, x.names, ["Dose", "SE"])))
    return x


@builtin("gamma.shape", package="MASS")
def gamma_shape_of(object: GeneralizedModel) -> Vector:
    alpha, error = gamma_shape(object)
    return named_list({"alpha": alpha, "SE": error}, "gamma.shape")


@builtin("gamma.dispersion", package="MASS")
def gamma_dispersion(object: GeneralizedModel) -> float:
    return 1 / gamma_shape(object)[0]


@builtin("print.gamma.shape", visible=False)
def print_gamma_shape(x: Vector) -> Value:
    write_lines(matrix_lines(matrix(as_floats(x)[:, None], ["Alpha:", "SE:"], [""])))
    return x
