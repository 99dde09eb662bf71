"""`influence.measures`: the deletion diagnostics side by side, with the large ones flagged."""

import numpy as np
from scipy import special

from rlike.base.text.abbreviate import abbreviate_names
from rlike.models.coefficient_table import table_parts
from rlike.models.influence import Influence
from rlike.models.linear_model import LinearModel
from rlike.numerics.rounding import round_decimals
from rlike.printing.matrices import grid_lines
from rlike.printing.numbers import format_numbers
from rlike.runtime.console import write_lines
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.syntax.deparser import deparse_lines
from rlike.values.components import part
from rlike.values.language import spell
from rlike.values.make import matrix, named_list
from rlike.values.vector import Mask, Value, Vector


@builtin("influence.measures", export=True)
def influence_measures(model: LinearModel) -> Vector:
    """DFBETAS, DFFITS, the covariance ratio, Cook's distance and the leverage of each row.

    >>> from rlike.datasets import cars
    >>> list(influence_measures(lm("dist ~ speed", data=cars)).infmat.columns)
    ['dfb.1_', 'dfb.sped', 'dffit', 'cov.r', 'cook.d', 'hat']
    """
    rows, rank = Influence(model), model.rank
    count = int((rows.hat > 0).sum())
    values = np.column_stack(
        [rows.dfbetas, rows.dffits, rows.covratio, rows.cooks_distance, rows.hat]
    )
    is_large = np.column_stack(
        [
            abs(rows.dfbetas) > 1,
            abs(rows.dffits) > 3 * np.sqrt(np.divide(rank, count - rank)),
            abs(1 - rows.covratio) > np.divide(3 * rank, count - rank),
            special.fdtr(rank, count - rank, rows.cooks_distance) > 0.5,
            rows.hat > 3 * rank / count,
        ]
    )
    short = abbreviate_names(
        ["1_" if name == "(Intercept)" else name for name in model.kept_names], 4
    )
    headers = [*(f"dfb.{name}" for name in short), "dffit", "cov.r", "cook.d", "hat"]
    parts = {
        "infmat": matrix(values, rows.labels, headers),
        "is.inf": matrix(is_large, rows.labels, headers),
        "call": model.get("call"),
    }
    return named_list(parts, "infl")


def _flags(measures: Vector) -> Mask:
    return part(measures, "is.inf").array == 1


def _call_text(measures: Vector) -> str:
    return " ".join(deparse_lines(spell(measures.get("call"))))


@builtin("print.infl", visible=False)
def print_influence(x: Vector, digits: int | None = None) -> Value:
    values, rows, headers = table_parts(x.get("infmat"))
    digits = max(3, settings.digits - 4) if digits is None else digits
    marks = np.where(_flags(x).any(axis=1), "*", " ").tolist()
    columns = [format_numbers(column, digits) for column in values.T]
    table = grid_lines(rows, [*headers, "inf"], [*columns, marks])
    write_lines(["Influence measures of", f"\t {_call_text(x)} :", "", *table])
    return x


@builtin("summary.infl", visible=False)
def summary_influence(object: Vector, digits: int | None = None) -> Value | None:
    values, rows, headers = table_parts(object.get("infmat"))
    digits = max(2, settings.digits - 5) if digits is None else digits
    flagged = np.flatnonzero(_flags(object).any(axis=1))
    title = ["Potentially influential observations of", f"\t {_call_text(object)} :"]
    if not len(flagged):
        write_lines([*title, "NONE"])
        return None
    values, rows = values[flagged], [rows[row] for row in flagged]
    texts = np.reshape(format_numbers(round_decimals(values.ravel(), digits)), values.shape)
    cells = np.char.add(texts, np.where(_flags(object)[flagged], "_*", ""))
    write_lines([*title, "", *grid_lines(rows, headers, cells.T.tolist(), "left")])
    return matrix(values, rows, headers)
