"""Printing a result of `regsubsets`, and its summary."""

import numpy as np

from rlike.printing.matrices import matrix_lines
from rlike.runtime.console import write_lines
from rlike.runtime.registry import builtin
from rlike.selection.subsets import Subsets
from rlike.syntax.deparser import deparse_lines
from rlike.values.coerce import as_strings
from rlike.values.make import matrix, named_list
from rlike.values.vector import Value, Vector


def _description(found: Subsets) -> list[str]:
    first, search = found.has_intercept, found.search
    flags = np.array(
        [[at in search.forced_in, at in search.forced_out] for at in found.order[first:]]
    )
    call = "\n".join(deparse_lines(found.call)) if found.call else None
    return [
        "Subset selection object",
        *([f"Call: {call}"] if call else []),
        f"{len(flags)} Variables " + " (and intercept)" * first,
        *matrix_lines(matrix(flags, found.column_names[first:], ["Forced in", "Forced out"])),
        f"{search.nbest} subsets of each size up to {found.sizes[-1]}",
        f"Selection Algorithm: {as_strings(found.get('method'))[0]}",
    ]


@builtin("print.regsubsets", visible=False)
def print_subsets(x: Subsets) -> Value:
    write_lines(_description(x))
    return x


@builtin("summary.regsubsets")
def summary_subsets(
    object: Subsets, all_best: bool = True, *, matrix_logical: bool = False
) -> Vector:
    """`which` columns each model has, with its `rsq`, `rss`, `adjr2`, `cp` and `bic`."""
    places = [at - object.sizes.index(size) + 1 for at, size in enumerate(object.sizes)]
    rows = [at for at, place in enumerate(places) if all_best or place == 1]
    chosen, first = object.membership[rows], object.has_intercept
    marks = chosen[:, first:] if matrix_logical else np.where(chosen[:, first:], "*", " ")
    labels = [f"{object.sizes[at]}  ( {places[at]} )" for at in rows]
    parts = {
        "which": matrix(chosen, [str(object.sizes[at]) for at in rows], object.column_names),
        **{name: values[rows] for name, values in object.statistics.items()},
        "outmat": matrix(marks, labels, object.column_names[first:]),
        "obj": object,
    }
    return named_list(parts, "summary.regsubsets")


@builtin("print.summary.regsubsets", visible=False)
def print_summary_subsets(x: Vector) -> Value:
    found, marks = x.get("obj"), x.get("outmat")
    assert isinstance(found, Subsets) and isinstance(marks, Vector)
    write_lines([*_description(found), *matrix_lines(marks)])
    return x
