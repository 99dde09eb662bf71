"""`dummy.coef`: a fit's coefficients, with one for every level of each factor."""

import itertools

import numpy as np

from rlike.conditions import UnsupportedError
from rlike.models.linear_model import LinearModel
from rlike.printing.matrices import grid_lines
from rlike.printing.numbers import format_numbers
from rlike.runtime.console import write_lines
from rlike.runtime.registry import builtin
from rlike.values.make import doubles, named_list
from rlike.values.vector import FALSE, Value, Vector


def _by_level(fit: LinearModel, term: int) -> Vector:
    design, label = fit.design, ["(Intercept)", *fit.structure.labels][term]
    columns = np.flatnonzero(design.assign == term).tolist()
    variables = [coded for coded, _ in design.columns[columns[0]].parts]
    levels = [design.levels_of(coded.place) for coded in variables]
    if any(coded.width > 1 and not design.levels_of(coded.place) for coded in variables):
        raise UnsupportedError(f"dummy.coef cannot expand the matrix term {label}")
    cells = itertools.product(*filter(None, reversed(levels)))
    names = [":".join(reversed(cell)) or label for cell in cells]
    estimates = np.nan_to_num(fit.coefficients[columns])
    return doubles(estimates @ np.array([*map(design.column_by_levels, columns)]), names)


@builtin("dummy.coef", generic=True)
def dummy_coef(object: LinearModel) -> Vector:
    labels, terms = ["(Intercept)", *object.structure.labels], np.unique(object.design.assign)
    expanded = named_list({labels[t]: _by_level(object, t) for t in terms}, "dummy_coef")
    return expanded.with_attrs({"matrix": FALSE})


@builtin("print.dummy_coef", visible=False)
def print_dummy_coef(x: Vector) -> Value:
    rows: list[tuple[str, list[str]]] = []
    for label, values in x.items():
        texts = format_numbers(values.data)
        is_single = len(texts) == 1
        rows += (
            [(f"{label}:   ", texts)]
            if is_single
            else [(f"{label}:   ", values.names), ("", texts)]
        )
    width = max(len(cells) for _, cells in rows)
    columns = zip(*([*cells, *[""] * (width - len(cells))] for _, cells in rows), strict=True)
    table = grid_lines([label for label, _ in rows], [""] * width, list(columns))
    write_lines(["Full coefficients are ", *table])
    return x
