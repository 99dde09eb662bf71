"""`stepAIC`: R's `step`, whose path prints under a heading."""

from functools import partial

from rlike.models.linear_model import LinearModel
from rlike.models.single_terms import Rule, Test
from rlike.packages.mass.single_terms import mass_headers
from rlike.printing.matrices import grid_lines
from rlike.printing.numbers import number_cells
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.registry import builtin
from rlike.selection.step import Direction, stepped
from rlike.values.coerce import as_strings
from rlike.values.components import part
from rlike.values.frame import row_labels
from rlike.values.make import classed, doubles, r_list
from rlike.values.vector import Value, Vector


@builtin("stepAIC", package="MASS", export=True)
def step_aic(
    object: LinearModel,
    scope: Value | None = None,
    scale: float = 0,
    direction: Direction | None = None,
    trace: float = 1,
    *,
    steps: int = 1000,
    k: float = 2,
    test: Test = "none",
    context: Context,
) -> LinearModel:
    """Choose a model by AIC, as `step` does.

    >>> from rlike.datasets import mtcars
    >>> formula(stepAIC(lm("mpg ~ .", data=mtcars), trace=0))
    mpg ~ wt + qsec + am
    """
    headers = partial(mass_headers, object) if trace > 0 else None
    fit = stepped(object, scope, direction, Rule(scale, test, k), headers, steps, context)
    path = part(fit, "anova")
    columns = {name: doubles(abs(c.data)) if name == "Df" else c for name, c in path.items()}
    path = r_list(columns.values()).replacing_attrs(path.attrs)
    return fit.with_component("anova", classed(path, "Anova", "data.frame"))


@builtin("print.Anova", visible=False)
def print_path(x: Vector) -> Value:
    columns = [number_cells(c.data, na="") if c.is_number else c.data.tolist() for c in x.data]
    table = grid_lines(row_labels(x).data.tolist(), x.names or [], columns)
    write_lines([*as_strings(x.attr("heading")), *table])
    return x
