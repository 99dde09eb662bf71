"""`stack` and `unstack`."""

import numpy as np

from rlike.base.frames.construct import as_frame
from rlike.base.frames.editing import selected_columns
from rlike.base.frames.grids import factor_in_order
from rlike.base.tables.splitting import split
from rlike.base.vectors.combine import combine
from rlike.conditions import ArgumentError, warning
from rlike.design.formula import Formula, FormulaLike
from rlike.design.frame import model_frame
from rlike.runtime.builtin import Context
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import Symbol
from rlike.values.extract import extract
from rlike.values.frame import make_frame
from rlike.values.make import strings
from rlike.values.vector import Vector


@builtin("stack", generic=True)
def stack(x: Vector, select: Quoted | None = None) -> Vector:
    if x.names is None:
        raise ArgumentError("stack() needs a frame or a list with names")
    chosen = extract(x, [selected_columns(x.names, select)]).items()
    parts = [(name, part) for name, part in chosen if set(part.attrs) <= {"names"}]
    if not parts:
        raise ArgumentError("no vector columns were selected")
    if len(parts) < len(chosen):
        warning("non-vector columns will be ignored")
    sources = factor_in_order(strings([name for name, _ in parts]))
    codes = np.repeat(sources.data, [len(part) for _, part in parts])
    values = combine(parts, recursive=True, use_names=False)
    return make_frame({"values": values, "ind": Vector("integer", codes, sources.attrs)})


@builtin("unstack", generic=True)
def unstack(x: Vector, form: FormulaLike | None = None, *, context: Context) -> Vector:
    names = x.names or []
    formula = form or Formula.of(Symbol(names[0]), Symbol(names[1]), context.env)
    values, *groupings = model_frame(formula, x, na_action="pass").columns.values()
    if formula.left is None or len(groupings) != 1:
        raise ArgumentError("'form' must be a two-sided formula with one term on the right")
    groups = split(values, groupings[0])
    if len(set(map(len, groups.data))) > 1:
        return groups
    if len(groups.data[0]) == 1:
        return make_frame({"res": combine(groups.items(), use_names=False)}, groups.names)
    return as_frame(groups)
