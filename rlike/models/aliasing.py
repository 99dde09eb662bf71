"""`alias`: how each aliased column is made from the others."""

from fractions import Fraction

import numpy as np

from rlike.models.linear_model import LinearModel
from rlike.numerics.least_squares import Solution
from rlike.numerics.triangle import triangle_of
from rlike.printing.cells import UNQUOTED
from rlike.printing.matrices import matrix_lines
from rlike.printing.text import aligned
from rlike.runtime.console import write_lines
from rlike.runtime.registry import builtin
from rlike.values.make import classed, matrix, named_list, strings
from rlike.values.vector import Value, Vector

_LARGEST_DENOMINATOR = 2_000


@builtin("alias")
def alias(object: LinearModel) -> Vector:
    solution, parts = object.solution, dict[str, Value](Model=object.terms.plain())
    aliased = np.setdiff1d(np.arange(solution.width), solution.kept)
    if len(aliased):
        fits = (Solution(triangle_of(solution.triangle[:, [*solution.kept, at]])) for at in aliased)
        names = [object.design.names[column] for column in aliased]
        weights = np.array([fit.estimates for fit in fits]).round(12)
        parts["Complete"] = classed(matrix(weights, names, object.kept_names), "aliases")
    return named_list(parts, "listof")


@builtin("print.aliases", visible=False)
def print_aliases(x: Vector) -> Value:
    texts = (str(Fraction(weight).limit_denominator(_LARGEST_DENOMINATOR)) for weight in x.data)
    cells = strings(aligned(texts, "right")).replacing_attrs(x.attrs)
    write_lines(matrix_lines(cells, UNQUOTED))
    return x
