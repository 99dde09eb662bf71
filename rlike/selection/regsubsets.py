"""`regsubsets` and `leaps`, from the package leaps."""

from __future__ import annotations

from typing import Literal

import numpy as np

from rlike.base.arrays.matrices import Cells, as_matrix
from rlike.conditions import ArgumentError, LimitError, RError, did_you_mean, note
from rlike.design.algebra import total
from rlike.design.formula import Formula, as_formula
from rlike.design.frame import NaActionArgument, model_frame
from rlike.design.matrix import Design
from rlike.design.terms import terms_of
from rlike.limits import MAX_SUBSETS_OF_EACH_SIZE
from rlike.models.linear_model import LinearModel, numeric_response
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Promise, known
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.selection.subsets import Method, Search, Subsets
from rlike.syntax.nodes import Argument, Call, Constant, Embedded, Symbol, call
from rlike.values.frame import make_frame
from rlike.values.make import doubles, matrix, named_list, strings
from rlike.values.naming import make_unique
from rlike.values.subscripts import resolve_reading
from rlike.values.vector import Value, Vector

_DEFAULT_LARGEST = 8
_REALLY_BIG = 50
_MARKS = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def _fit_of_all(
    formula: Formula,
    data: Value | None,
    given: dict[str, Promise | None],
    na_action: NaActionArgument,
) -> LinearModel:
    """The model with every column, under a call to `lm` that can be updated."""
    extras = {"weights": given["weights"]}
    frame = model_frame(
        formula,
        data,
        subset=given.get("subset"),
        extras=extras,
        na_action=na_action,
        drop_unused_levels=True,
    )
    if not frame.row_count:
        raise RError("0 (non-NA) cases")
    args = (Argument(name, argument.expr) for name, argument in given.items() if argument)
    lm_call = Call(Symbol("lm"), (Argument("formula", formula.node), *args))
    return LinearModel(lm_call, Design(frame), numeric_response(frame))


def _matrix_problem(
    x: Vector, y: Vector, names: list[str], context: Context
) -> tuple[Formula, Promise]:
    """A formula and its data, for predictors that come as a matrix."""
    if not x.is_number:
        raise ArgumentError("'x' must be a numeric matrix", "For factors, give a formula.")
    if len(y) != len(x.array):
        raise RError("y and x different lengths")
    *names, response = make_unique([*names, "y"])
    columns = dict(zip(names, map(doubles, x.array.T), strict=True))
    data = make_frame({response: y.bare(), **columns})
    formula = Formula.of(Symbol(response), total([*map(Symbol, names)]), context.env)
    return formula, known(data, expr=Embedded(data, _shown_as_xy))


def _shown_as_xy(_: Value) -> Symbol:
    return Symbol("xy")


def _without_intercept(formula: Formula, data: Value | None) -> Formula:
    terms = terms_of(formula, data)
    return Formula.of(terms.left, call("-", terms.right, Constant("double", 1.0)), terms.env)


def _forced(given: Vector | None, design: Design, argument: str) -> list[int]:
    if given is None:
        return []
    first = int(design.structure.has_intercept)
    names = [name.strip("`") for name in design.names[first:]]
    positions = resolve_reading(given, len(names), strings(names))
    if (positions < 0).any():
        unknown = given.data[positions < 0][0] if given.type == "character" else ""
        raise ArgumentError(
            f"'{argument}' names a column that is not there", did_you_mean(str(unknown), names)
        )
    return sorted({position + first for position in positions.tolist()})


@builtin("regsubsets", package="leaps", export=True)
def regsubsets(
    x: Quoted,
    data: Promise | None = None,
    weights: Quoted | None = None,
    nbest: int = 1,
    nvmax: int | None = _DEFAULT_LARGEST,
    force_in: Vector | None = None,
    force_out: Vector | None = None,
    intercept: bool = True,
    method: Method = "exhaustive",
    really_big: bool = False,
    *,
    y: Vector | None = None,
    subset: Quoted | None = None,
    na_action: NaActionArgument = None,
    context: Context,
) -> Subsets:
    """The `nbest` subsets of predictors of each size up to `nvmax` that fit best.

    Give a formula and data, or a matrix `x` and a response `y`. A factor's columns are chosen one
    by one. See `summary`, `coef`, `predict`, `best_fit`, `criteria` and `cross_validate`.

    >>> from rlike.datasets import swiss
    >>> summary(regsubsets("Fertility ~ .", data=swiss)).adjr2
    [1] 0.4281849 0.5551665 0.6390004 0.6707140 0.6709710
    """
    predictors, written = x.force(), None
    if isinstance(predictors, Vector) and predictors.type != "character":
        response = y or (data and data.force())
        if not isinstance(response, Vector):
            raise ArgumentError('argument "y" is missing, with no default')
        columns = as_matrix(predictors)
        letters = make_unique(chr(ord("a") + k % 26) for k in range(columns.array.shape[1]))
        formula, data = _matrix_problem(
            columns, response, columns.dimnames[1].data.tolist() or letters, context
        )
    else:
        formula = as_formula(predictors, x.env)
        written = Call(
            Symbol("regsubsets.formula"), tuple(Argument(a.name, a.expr) for a in context.args)
        )
    rows = data.force() if data else None
    formula = formula if intercept else _without_intercept(formula, rows)
    fit = _fit_of_all(
        formula, rows, {"data": data, "subset": subset, "weights": weights}, na_action
    )
    width = fit.design.shape[1] - fit.structure.has_intercept
    forced = _forced(force_in, fit.design, "force.in"), _forced(force_out, fit.design, "force.out")
    if set(forced[0]) & set(forced[1]):
        raise ArgumentError("Can't force the same variable in and out")
    if not 1 <= nbest <= MAX_SUBSETS_OF_EACH_SIZE:
        raise LimitError(f"'nbest' must be from 1 to {MAX_SUBSETS_OF_EACH_SIZE:,}")
    if method == "exhaustive" and width >= _REALLY_BIG and not really_big:
        raise LimitError("Exhaustive search will be S L O W, must specify really.big=T")
    if width - len(forced[1]) > _DEFAULT_LARGEST and context.argument("nvmax") is None:
        note(f"regsubsets stops at size {_DEFAULT_LARGEST}; for every size, give nvmax = {width}")
    return Subsets(fit, Search(method, nbest, width if nvmax is None else nvmax, *forced), written)


@builtin("leaps", package="leaps", export=True)
def leaps(
    x: Cells,
    y: Vector,
    wt: Vector | None = None,
    int: bool = True,
    method: Literal["Cp", "adjr2", "r2"] = "Cp",
    nbest: float = 10,
    names: list[str] | None = None,
    *,
    context: Context,
) -> Vector:
    """The `nbest` best subsets of each size of the columns of `x`, with one criterion of each.

    >>> from rlike.datasets import mtcars
    >>> leaps(mtcars[["cyl", "disp", "hp"]], mtcars["mpg"], nbest=1).Cp
    [1] 5.031258 3.003890 4.000000
    """
    x = as_matrix(x)
    width = x.array.shape[1]
    if width > 31:
        raise LimitError("leaps does not allow more than 31 variables; use regsubsets()")
    labels = names or list(_MARKS[:width])
    formula, data = _matrix_problem(x, y, labels, context)
    formula = formula if int else _without_intercept(formula, None)
    fit = _fit_of_all(
        formula, data.force(), {"data": data, "weights": known(wt) if wt else None}, "fail"
    )
    if fit.rank < fit.design.shape[1]:
        raise RError("leaps requires full-rank design matrix; use regsubsets()")
    found = Subsets(fit, Search("exhaustive", round(nbest), width, [], []), None)
    return named_list(
        {
            "which": matrix(found.membership[:, int:], list(map(str, found.sizes)), labels),
            "label": ["(Intercept)"] * int + labels,
            "size": doubles(np.add(found.sizes, int)),
            method: found.statistics[{"Cp": "cp", "adjr2": "adjr2", "r2": "rsq"}[method]],
        }
    )
