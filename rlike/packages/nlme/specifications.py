"""`corAR1`, `varPower` and the like: what is asked for, and how it meets a model's rows."""

from __future__ import annotations

import numpy as np
import pandas as pd

from rlike.conditions import ArgumentError, UnsupportedError
from rlike.design.formula import Formula, FormulaLike, as_formula
from rlike.design.frame import ModelFrame
from rlike.packages.nlme import structures
from rlike.runtime.builtin import Context
from rlike.runtime.evaluator import promise
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.syntax.deparser import deparse
from rlike.syntax.nodes import Node, is_call
from rlike.values.coerce import as_floats, as_strings
from rlike.values.components import number_in
from rlike.values.make import named_list, strings
from rlike.values.vector import Positions, Value, Vector

_FITTED = "fitted(.)"


def _asked(
    context: Context, value: float, form: Formula | None, usual: str, fixed: bool = False
) -> Vector:
    name, form = context.function.name, form or as_formula(strings(usual), context.env)
    parts = {"value": value, "form": form, "fixed": fixed}
    return named_list(parts, name, "corStruct" if name.startswith("cor") else "varFunc")


@builtin("corAR1", "corCompSymm", package="nlme", export=True)
def correlation(
    value: float = 0, form: FormulaLike | None = None, fixed: bool = False, *, context: Context
) -> Vector:
    """For `gls`: errors that are autoregressive, or equally correlated. `form` is ~ time | group.

    >>> from rlike.datasets import longley
    >>> round(gls("Employed ~ GNP", longley, corAR1(0.5, "~ Year", fixed=True)).sigma, 2)
    0.79
    """
    return _asked(context, value, form, "~ 1", fixed)


@builtin("varPower", "varExp", package="nlme", export=True)
def covariate_variance(
    value: float = 0, form: FormulaLike | None = None, *, context: Context
) -> Vector:
    """For `gls`: a spread that is a power, or an exponential, of `form` or of the fitted values.

    >>> from rlike.datasets import cars
    >>> round(gls("dist ~ speed", cars, weights=varPower(form="~ speed")).sigma, 2)
    1.69
    """
    return _asked(context, value, form, f"~ {_FITTED}")


@builtin("varIdent", package="nlme", export=True)
def stratum_variance(*, form: FormulaLike, context: Context) -> Vector:
    """For `gls`: a spread for each group of `form`, which is ~ 1 | group.

    >>> from rlike.datasets import PlantGrowth
    >>> round(gls("weight ~ group", PlantGrowth, weights=varIdent(form="~ 1 | group")).sigma, 2)
    0.58
    """
    return _asked(context, 0, form, "")


@builtin("varFixed", package="nlme")
def fixed_variance(value: FormulaLike) -> Vector:
    return named_list({"value": 0.0, "form": value, "fixed": False}, "varFixed", "varFunc")


class Request:
    """One of the above, given as `gls`'s argument `role`."""

    def __init__(self, given: Value, role: str, kind: str) -> None:
        if isinstance(given, Formula) and kind == "varFunc":
            given = fixed_variance(given)
        if not isinstance(given, Vector) or not given.inherits(kind):
            example = "corAR1(form = ~ time)" if kind == "corStruct" else "varPower() or ~ x"
            raise ArgumentError(f"invalid '{role}' argument", f"Give one such as {example}.")
        form = given.get("form")
        assert isinstance(form, Formula)
        self.name, self.role, self.form = given.classes[0], role, form
        self.value, self.is_fixed = (number_in(given, part) for part in ("value", "fixed"))
        right = form.right
        sides: list[Node] = [arg.value for arg in right.args] if is_call(right, "|") else [right]
        parts = dict(zip(("covariate", "groups"), sides, strict=False))
        self.parts = {k: node for k, node in parts.items() if deparse(node) not in ("1", _FITTED)}
        if "groups" in parts and is_call(parts["groups"], "/", "*", "+"):
            raise UnsupportedError("rlike takes one grouping variable", "Use interaction(a, b).")

    def extras(self) -> dict[str, Promise]:
        """The variables to put in the model frame."""
        return {f"{self.role} {k}": promise(node, self.form.env) for k, node in self.parts.items()}

    def _groups(self, frame: ModelFrame) -> tuple[Positions, list[str]]:
        if "groups" not in self.parts:
            return np.zeros(frame.row_count, np.intp), [""]
        codes, names = pd.factorize(as_strings(frame.columns[f"({self.role} groups)"]))
        return codes, list(names)

    def _structure(self, frame: ModelFrame) -> structures.Structure:
        column = frame.columns.get(f"({self.role} covariate)")
        covariate, (groups, names) = (
            None if column is None else as_floats(column),
            self._groups(frame),
        )
        match self.name:
            case "corAR1":
                return structures.Autoregression(groups, covariate)
            case "corCompSymm":
                return structures.CompoundSymmetry(groups)
            case "varIdent":
                return structures.ByStratum(groups, names)
        if "groups" in self.parts:
            raise UnsupportedError(f"rlike's {self.name} takes no groups")
        return structures.ByCovariate(self.name, covariate, self.value)

    def on(self, frame: ModelFrame) -> structures.Structure:
        structure = self._structure(frame)
        structure.formula, structure.is_fixed = deparse(self.form.node), bool(self.is_fixed)
        if isinstance(structure, structures.Correlation):
            structure.begin_at(self.value)
        return structure
