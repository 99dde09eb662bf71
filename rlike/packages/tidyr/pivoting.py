"""Making a table longer or wider."""

from collections.abc import Sequence
from itertools import product
from typing import Any, Literal

import numpy as np

from rlike.base.files.conversion import guess_type
from rlike.base.text.patterns import compiled, pieces_between
from rlike.conditions import RError, warning
from rlike.packages.dplyr.grouping import Frame, columns_named, group_names, grouped, new_like
from rlike.packages.rlang.injection import captured, interpolate
from rlike.packages.rlang.lambdas import as_function
from rlike.packages.tibble.building import tibble_of
from rlike.packages.tidyselect import select_names, select_one
from rlike.packages.vctrs.combining import cast_like, concat, missing_rows
from rlike.packages.vctrs.keys import Partition
from rlike.packages.vctrs.sizes import checked_vector, is_missing, slice_rows
from rlike.runtime.builtin import Context
from rlike.runtime.environment import Environment
from rlike.runtime.functions import Promise, known
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_strings
from rlike.values.extract import element_attrs
from rlike.values.factor import make_factor
from rlike.values.frame import row_count
from rlike.values.language import quote
from rlike.values.make import integers, r_list, strings
from rlike.values.vector import NA_LOGICAL, NULL, Positions, Value, Vector, check_length

Pairs = list[tuple[str, Vector]]
_NAME = strings("name")
_VALUE = strings("value")


def regrouped_tibble(template: Vector, columns: Pairs, rows: int | None = None) -> Vector:
    """A tibble, grouped by those of the template's keys that it has."""
    table = tibble_of(columns, rows)
    return grouped(table, [key for key in group_names(template) if key in (table.names or [])])


def _taken(columns: Pairs, rows: Positions) -> Pairs:
    return [(name, slice_rows(column, rows)) for name, column in columns]


def _others(data: Vector, names: Sequence[str]) -> Pairs:
    return [pair for pair in data.items() if pair[0] not in names]


def _setting_for(setting: Value, name: str) -> Value:
    """One setting for every column, or a named list of them."""
    return setting.get(name) if isinstance(setting, Vector) and setting.is_list else setting


def _transformed(columns: Pairs, functions: Value) -> Pairs:
    chosen = [(name, column, _setting_for(functions, name)) for name, column in columns]
    return [(n, v if f is NULL else checked_vector(as_function(f)(v), n)) for n, v, f in chosen]


def _name_parts(name: str, count: int, sep: str | None, pattern: str | None) -> list[Any]:
    if pattern is not None:
        regex = compiled(pattern, perl=True)
        if regex.groups != count:
            raise RError(f"`names_pattern` should define {count} groups; {regex.groups} found.")
        return list(found.groups()) if (found := regex.search(name)) else [None] * count
    if sep is None and count > 1:
        raise RError("With several `names_to`, you must supply `names_sep` or `names_pattern`.")
    parts = [name] if sep is None else pieces_between(compiled(sep, perl=True), name)
    return [*parts, *[None] * count][:count]


@builtin("pivot_longer", package="tidyr")
def pivot_longer(
    data: Frame,
    cols: Promise,
    *,
    cols_vary: Literal["fastest", "slowest"] = "fastest",
    names_to: Vector = _NAME,
    names_prefix: str = "",
    names_sep: str | None = None,
    names_pattern: str | None = None,
    names_transform: Value = NULL,
    values_to: str = "value",
    values_drop_na: bool = False,
    values_transform: Value = NULL,
) -> Vector:
    sources, titles = select_names(data, cols.renamed(None)), as_strings(names_to).tolist()
    if not sources:
        raise RError("`cols` must select at least one column.")
    # Each row of the data becomes a row for each distinct key.
    cells: dict[str, dict[tuple[Any, ...], Vector]] = {}
    keys: dict[tuple[Any, ...], None] = {}
    for name, column in columns_named(data, sources):
        stem = compiled(f"^{names_prefix}").sub("", name)
        parts = dict(
            zip(titles, _name_parts(stem, len(titles), names_sep, names_pattern), strict=True)
        )
        target = parts.pop(".value", values_to)
        key = tuple(part for title, part in parts.items() if title is not None)
        cells.setdefault(target, {})[key] = _transformed([(target, column)], values_transform)[0][1]
        keys[key] = None
    size, places = row_count(data), np.arange(row_count(data) * len(keys))
    rows, key_rows = (
        divmod(places, len(keys)) if cols_vary == "fastest" else divmod(places, max(size, 1))[::-1]
    )
    stacked = [
        (target, concat([by_key.get(key) or missing_rows(size) for key in keys], target))
        for target, by_key in cells.items()
    ]
    if values_drop_na:
        is_kept = ~np.all([is_missing(column) for _, column in stacked], axis=0)[
            key_rows * size + rows
        ]
        rows, key_rows = rows[is_kept], key_rows[is_kept]
    key_titles = [title for title in titles if title not in (None, ".value")]
    labels = [(title, strings(key[at] for key in keys)) for at, title in enumerate(key_titles)]
    columns = _taken(_others(data, sources), rows) + _taken(
        _transformed(labels, names_transform), key_rows
    )
    return regrouped_tibble(data, columns + _taken(stacked, key_rows * size + rows))


def _cell_values(name: str, column: Vector, cells: Partition, function: Value) -> Vector:
    """One value for each filled cell of the wide table."""
    if function is not NULL:
        values = [checked_vector(as_function(function)(part), name) for part in cells.split(column)]
        if any(row_count(value) != 1 for value in values):
            raise RError(f"Applying `values_fn` to `{name}` must give one value for each key.")
        return concat(values, name)
    if cells.count == row_count(column):
        return slice_rows(column, cells.first_rows)
    warning(f"Values from `{name}` are not uniquely identified; output will contain list-cols.")
    return r_list(cells.split(column))


def _cells(rows: Partition, columns: Partition) -> tuple[Partition, Positions]:
    """The filled cells, and a grid by column and row of each one's number, or -1."""
    check_length(rows.count * columns.count)
    places = columns.codes * rows.count + rows.codes
    filled, codes = np.unique(places, return_inverse=True)
    grid = np.full(rows.count * columns.count, -1)
    grid[filled] = np.arange(len(filled))
    return Partition(codes, len(filled)), grid.reshape(columns.count, rows.count)


def _partition(columns: Pairs, size: int, is_sorted: bool) -> Partition:
    return Partition.by([column for _, column in columns], size, is_sorted)


def _labels(columns: Pairs, rows: Positions) -> list[list[str]]:
    return [
        ["NA" if text is None else text for text in as_strings(v)] for _, v in _taken(columns, rows)
    ]


@builtin("pivot_wider", package="tidyr")
def pivot_wider(
    data: Frame,
    *,
    id_cols: Promise | None = None,
    names_from: Promise | None = None,
    names_prefix: str = "",
    names_sep: str = "_",
    names_glue: str | None = None,
    names_sort: bool = False,
    names_vary: Literal["fastest", "slowest"] = "fastest",
    values_from: Promise | None = None,
    values_fill: Value = NULL,
    values_fn: Value = NULL,
    context: Context,
) -> Vector:
    sources = select_names(data, (names_from or known(_NAME)).renamed(None))
    measures = select_names(data, (values_from or known(_VALUE)).renamed(None))
    ids, size = _others(data, sources + measures), row_count(data)
    if id_cols is not None:
        ids = columns_named(data, select_names(dict(ids), id_cols.renamed(None)))
    rows = _partition(ids, size, is_sorted=False)
    keys = _partition(columns_named(data, sources), size, names_sort)
    labels = list(zip(*_labels(columns_named(data, sources), keys.first_rows), strict=True))
    cells, grid = _cells(rows, keys)
    pools = {}
    for name, column in columns_named(data, measures):
        fill = _setting_for(values_fill, name)
        values = _cell_values(name, column, cells, _setting_for(values_fn, name))
        pools[name] = concat(
            [values, NA_LOGICAL if fill is NULL else cast_like(fill, values)], name
        )

    def title(measure: str, at: int) -> str:
        if names_glue is not None:
            parts = dict(
                zip([*sources, ".value"], map(strings, [*labels[at], measure]), strict=True)
            )
            return interpolate(names_glue, Environment(context.env, parts))
        lead = (measure + names_sep) * (len(measures) > 1)
        return lead + names_prefix + names_sep.join(labels[at])

    order = list(product(measures, range(keys.count)))
    order.sort(key=lambda pair: pair[1] * (names_vary == "slowest"))
    wide = [(title(m, at), slice_rows(pools[m], grid[at] % (cells.count + 1))) for m, at in order]
    return regrouped_tibble(data, _taken(ids, rows.first_rows) + wide, rows.count)


def _gathered(columns: list[Vector]) -> Vector:
    """Unlike `pivot_longer`, `gather` turns a mix of types into text."""
    kinds = {"text" if v.type == "character" else tuple(v.classes) for v in columns}
    levels = {tuple(v.attr("levels").data) for v in columns}
    if len(kinds) > 1 or len(levels) > 1:
        if any(map(element_attrs, columns)):
            warning("attributes are not identical across measure variables; they will be dropped")
        is_text = any(v.type == "character" or v.inherits("factor") for v in columns)
        columns = [strings(as_strings(v)) if is_text else v.bare() for v in columns]
    return concat([v.with_attrs({"names": None}) for v in columns])


def bare_name(arg: Promise | None, default: str) -> str:
    return default if arg is None else as_strings(quote(captured([arg])[0].expr))[0]


@builtin("gather", package="tidyr")
def gather(
    data: Frame,
    key: Promise | None = None,
    value: Promise | None = None,
    *dots: Promise,
    na_rm: bool = False,
    convert: bool = False,
    factor_key: bool = False,
) -> Vector:
    sources = select_names(data, *dots) if dots else data.names or []
    size, values = row_count(data), _gathered([v for _, v in columns_named(data, sources)])
    kept = np.flatnonzero(~is_missing(values)) if na_rm else np.arange(row_count(values))
    key_rows, rows = divmod(kept, max(size, 1))
    labels = guess_type(strings(sources).data) if convert else strings(sources)
    keys = make_factor(key_rows, sources) if factor_key else labels.take(key_rows)
    new = [(bare_name(key, "key"), keys), (bare_name(value, "value"), slice_rows(values, kept))]
    result = new_like(data, _taken(_others(data, sources), rows) + new, len(kept))
    is_renumbered = data.inherits("tbl_df") or len(kept) == row_count(values)
    return result if is_renumbered else result.with_attrs({"row.names": integers(kept + 1)})


@builtin("spread", package="tidyr")
def spread(
    data: Frame, key: Promise, value: Promise, fill: Vector = NA_LOGICAL, *, sep: str | None = None
) -> Vector:
    source, measure = columns_named(data, [select_one(data, key), select_one(data, value)])
    ids, size = _others(data, [source[0], measure[0]]), row_count(data)
    rows, keys = _partition(ids, size, is_sorted=True), _partition([source], size, is_sorted=True)
    cells, grid = _cells(rows, keys)
    if cells.count < size:
        raise RError("Each row of output must be identified by a unique combination of keys.")
    pool = concat([slice_rows(measure[1], cells.first_rows), fill], measure[0])
    labels = as_strings(slice_rows(source[1], keys.first_rows))
    titles = [t or "<NA>" if sep is None else f"{source[0]}{sep}{t or 'NA'}" for t in labels]
    wide = [
        (t, slice_rows(pool, at % (cells.count + 1))) for t, at in zip(titles, grid, strict=True)
    ]
    return new_like(data, _taken(ids, rows.first_rows) + wide, rows.count)
