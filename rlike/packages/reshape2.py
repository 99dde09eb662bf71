"""reshape2: from wide to long with `melt`, and back with `dcast`."""

import numpy as np

from rlike.base.frames.binding import stacked
from rlike.conditions import ArgumentError, UnsupportedError, message, warning
from rlike.design.formula import as_formula
from rlike.packages.vctrs.keys import Partition
from rlike.runtime.functions import Function, Promise
from rlike.runtime.lookup import call_r
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import is_call, variable_names
from rlike.values.coerce import as_strings, as_vector, text_or_na
from rlike.values.components import part
from rlike.values.extract import select
from rlike.values.factor import as_factor, is_factor, make_factor
from rlike.values.frame import is_frame, make_frame, row_count
from rlike.values.frame_extract import take_rows
from rlike.values.make import integers, strings
from rlike.values.subscripts import resolve_axis
from rlike.values.vector import NULL, Positions, Vector, check_length


def _long(
    columns: list[tuple[str, Vector]], value: Vector, na_rm: bool, rows: Vector = NULL
) -> Vector:
    frame = make_frame(columns, rows)
    return take_rows(frame, np.flatnonzero(~value.is_na())) if na_rm else frame


def _named_columns(data: Vector, wanted: Vector, role: str) -> list[str]:
    names = data.names or []
    if wanted.type == "character" and (absent := [n for n in wanted.data if n not in names]):
        raise ArgumentError(f"{role} variables not found in data: {', '.join(map(str, absent))}")
    return [names[at] for at in resolve_axis(wanted, len(names), data.names_vector)]


def _roles(
    data: Vector, ids: Vector | None, measures: Vector | None
) -> tuple[list[str], list[str]]:
    """Each side is by default what the other leaves; with neither, the categories identify."""
    names = data.names or []
    own = None if measures is None else _named_columns(data, measures, "measure")
    if ids is not None:
        keys = _named_columns(data, ids, "id")
    elif own is not None:
        keys = [name for name in names if name not in own]
    else:
        keys = [n for n, c in data.items() if is_factor(c) or c.type in ("character", "logical")]
        used = f"Using {', '.join(keys)} as id variables"
        message(used if keys else "No id variables; using all as measure variables")
    return keys, [name for name in names if name not in keys] if own is None else own


@builtin("melt.data.frame")
def melt_frame(
    data: Vector,
    id_vars: Vector | None = None,
    measure_vars: Vector | None = None,
    variable_name: str = "variable",
    *,
    na_rm: bool = False,
    value_name: str = "value",
) -> Vector:
    (keys, measures), columns = _roles(data, id_vars, measure_vars), dict(data.items())
    if not measures:
        return make_frame((key, columns[key]) for key in keys)
    parts = [columns[name] for name in measures]
    if len({tuple(part.classes) for part in parts}) > 1:
        warning("attributes are not identical across measure variables; they will be dropped")
    parts = [as_vector(part, "character") if is_factor(part) else part for part in parts]
    which, rows = np.divmod(np.arange(len(parts) * row_count(data)), max(row_count(data), 1))
    value = stacked(parts).with_attrs({"names": None})
    long = [(key, take_rows(columns[key], rows)) for key in keys]
    return _long(
        [*long, (variable_name, make_factor(which, measures)), (value_name, value)], value, na_rm
    )


def _labels(names: Vector, count: int) -> Vector:
    """Numbers where the names spell them, and otherwise a factor in their own order."""
    if names is NULL:
        return integers(np.arange(1, count + 1))
    converted = call_r("type.convert", names.bare(), as_is=True)
    return (
        call_r("factor", names.bare(), call_r("unique", names))
        if converted.type == "character"
        else converted
    )


@builtin("melt.list")
def melt_list(data: Vector, *dots: Promise, level: int = 1) -> Vector:
    def melted(item: Vector) -> Vector:
        is_nested = item.is_list and not is_frame(item)
        return call_r("melt", item, *dots, **({"level": level + 1} if is_nested else {}))

    parts = list(map(melted, data.data))
    which = np.repeat(np.arange(len(parts)), list(map(row_count, parts)))
    source = which + 1 if data.names is None else data.names_vector.take(which)
    return make_frame([*call_r("rbind", *parts).items(), (f"L{level}", source)])


@builtin("melt", package="reshape2", generic=True)
def melt(
    data: Vector,
    varnames: list[str] | None = None,
    *,
    na_rm: bool = False,
    value_name: str = "value",
) -> Vector:
    """A row for each cell of an array, or for each element of a vector."""
    if data.dim is None:
        value = data.with_attrs({"names": None})
        return _long([(value_name, value)], value, na_rm, data.names_vector)
    titles = varnames or data.attr("dimnames").names or [""] * len(data.dim)
    if len(titles) != len(data.dim):
        raise ArgumentError("'varnames' must have a name for each dimension")
    places = np.unravel_index(np.arange(len(data)), data.dim, order="F")
    columns = [
        (
            titles[axis] or f"Var{axis + 1}",
            select(_labels(data.dimnames[axis], count), places[axis]),
        )
        for axis, count in enumerate(data.dim)
    ]
    return _long([*columns, (value_name, data.bare())], data, na_rm)


def _combinations(data: Vector, names: list[str]) -> tuple[Positions, Positions]:
    """A row of each combination that occurs, sorted with NA last, and each row's combination."""
    groups = Partition.by([as_factor(part(data, name)) for name in names], row_count(data))
    return groups.first_rows, groups.codes


def _value_name(names: list[str], given: str | None) -> str:
    if given is None and "value" not in names:
        message(f"Using {names[-1]} as value column: use value.var to override.")
        return names[-1]
    if (name := given or "value") not in names:
        raise ArgumentError(f"value.var ({name}) not found in input")
    return name


def _sides(formula: Promise, names: list[str], value_name: str) -> list[list[str]]:
    """The columns on the left and on the right. `...` stands for the others, and `.` for none."""
    node = formula.expr
    if not is_call(node, "~"):  # one that is written out cannot be evaluated, for its `...`
        node = as_formula(formula.force(), formula.env).node
    if len(node.operands) != 2:
        raise ArgumentError("dcast needs a formula like id ~ variable")
    written = [list(variable_names(side)) for side in node.operands]
    used = {*written[0], *written[1], value_name}
    rest = {"...": [name for name in names if name not in used], ".": []}
    sides = [[n for name in side for n in rest.get(name, [name])] for side in written]
    if absent := [name for side in sides for name in side if name not in names]:
        raise ArgumentError(f"object '{absent[0]}' not found")
    return sides


@builtin("dcast", package="reshape2")
def dcast(
    data: Vector,
    formula: Quoted,
    fun_aggregate: Function | None = None,
    *dots: Promise,
    fill: Vector | None = None,
    value_var: str | None = None,
) -> Vector:
    """A row for each combination on the left, and a column for each on the right."""
    if refused := {arg.name for arg in dots} & {"margins", "subset", "drop"}:
        raise UnsupportedError(f"rlike's dcast does not take '{refused.pop()}'")
    if not is_frame(data):
        raise ArgumentError("dcast needs a data frame")
    columns = dict(data.items())
    value_name = _value_name(list(columns), value_var)
    left, right = _sides(formula, list(columns), value_name)
    value = columns[value_name]
    value = as_vector(value, "character") if is_factor(value) else value
    (rows, row_of), (heads, column_of) = _combinations(data, left), _combinations(data, right)
    cell_of = column_of * len(rows) + row_of
    first = np.full(check_length(len(rows) * len(heads)), -1)
    first[cell_of] = np.arange(len(cell_of))
    if is_plain := fun_aggregate is None and (first >= 0).sum() == len(cell_of):
        cells = select(value, first)
    else:
        if fun_aggregate is None:
            message("Aggregation function missing: defaulting to length")
        groups = call_r("split", value, make_factor(cell_of, list(map(str, range(len(first))))))
        cells = call_r("unlist", call_r("lapply", groups, fun_aggregate or "length", *dots)).bare()
        if len(cells) != len(first):
            raise ArgumentError("'fun.aggregate' must give a single value for each cell")
    if fill is not None:
        cells = call_r("replace", cells, cells.is_na() if is_plain else first < 0, fill)
    texts = [as_strings(select(columns[name], heads)) for name in right]
    labels = ["_".join(text_or_na(text) for text in row) for row in zip(*texts, strict=True)]
    blocks = [select(cells, at) for at in np.arange(len(first)).reshape(len(heads), -1)]
    keys = [(name, select(columns[name], rows)) for name in left] or [(".", strings("."))]
    return make_frame([*keys, *zip(labels or ["."], blocks, strict=True)])
