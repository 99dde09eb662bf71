"""The commonest summaries, computed for all groups at once rather than group by group."""

from collections.abc import Callable

import numpy as np

from rlike.packages.rlang.mask import DataMask
from rlike.packages.vctrs.keys import Partition
from rlike.runtime.builtin import Builtin
from rlike.runtime.functions import Promise
from rlike.runtime.lookup import function_named
from rlike.syntax.nodes import Call, Constant, Symbol
from rlike.values.coerce import LARGEST_INTEGER
from rlike.values.make import integers
from rlike.values.vector import NA, Floats, Vector


def _sum(x: Floats, groups: Partition) -> Floats:
    return np.add.reduceat(x[groups.order].astype(np.longdouble), groups.bounds[:-1]).astype(float)


def _mean(x: Floats, groups: Partition) -> Floats:
    return _sum(x, groups) / groups.sizes


def _var(x: Floats, groups: Partition) -> Floats:
    squares = _sum((x - _mean(x, groups)[groups.codes]) ** 2, groups)
    return np.where(groups.sizes > 1, squares / (groups.sizes - 1), NA)


def _median(x: Floats, groups: Partition) -> Floats:
    by_value = np.argsort(x)
    in_order = x[by_value[Partition(groups.codes[by_value], groups.count).order]]
    starts, sizes = groups.bounds[:-1], groups.sizes
    return (in_order[starts + (sizes - 1) // 2] + in_order[starts + sizes // 2]) / 2


_REDUCERS: dict[str, Callable[[Floats, Partition], Floats]] = {
    "sum": _sum,
    "mean": _mean,
    "median": _median,
    "var": _var,
    "sd": lambda x, groups: np.sqrt(_var(x, groups)),
    "min": lambda x, groups: np.minimum.reduceat(x[groups.order], groups.bounds[:-1]),
    "max": lambda x, groups: np.maximum.reduceat(x[groups.order], groups.bounds[:-1]),
}


def _reduced(function: str, column: Vector, groups: Partition, na_rm: bool) -> Vector | None:
    """None leaves missing values, empty groups, overflow and the like to the function itself."""
    if column.attrs or not column.is_number or len(column) != len(groups.codes):
        return None
    x = column.data
    if na_rm and (missing := np.isnan(x)).any():
        x, groups = x[~missing], Partition(groups.codes[~missing], groups.count)
    if not groups.sizes.all() or not np.isfinite(x).all():
        return None
    values = _REDUCERS[function](x, groups)
    if column.type == "double" or function in ("mean", "var", "sd"):
        return Vector("double", values)
    if function == "median":
        return Vector("double", values) if (groups.sizes % 2 == 0).any() else None
    return integers(values) if np.abs(values).max() <= LARGEST_INTEGER else None


def reduce_by_group(mask: DataMask, arg: Promise) -> Vector | None:
    """A value for each group, if the argument is `n()` or a plain summary of one column."""
    node, groups = arg.expr, mask.groups
    if groups is None or not isinstance(node, Call) or node.name not in ("n", *_REDUCERS):
        return None
    if not isinstance(function_named(node.name, arg.env), Builtin):
        return None
    match node.args:
        case [] if node.name == "n":
            return integers(groups.sizes)
        case [(None, Symbol(name))]:
            na_rm = False
        case [(None, Symbol(name)), ("na.rm", Constant("logical", bool(na_rm)))]:
            pass
        case _:
            return None
    if node.name == "n" or name not in mask.columns or name in mask.summarised:
        return None
    return _reduced(node.name, mask.columns[name], groups, na_rm)
