"""`dropterm` and `addterm`: `drop1` and `add1`, with MASS's headers and an order by AIC."""

from typing import Literal

from rlike.models.linear_model import LinearModel
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.frame_extract import take_rows
from rlike.values.make import strings
from rlike.values.vector import Vector

Test = Literal["none", "Chisq", "F"]


def mass_headers(fit: LinearModel, headers: list[str]) -> list[str]:
    spelled = {"Pr(>F)": "Pr(F)", "Pr(>Chi)": "Pr(Chi)"}
    if not fit.inherits("glm"):
        spelled["F value"] = "F Value"
    return [spelled.get(header, header) for header in headers]


def _restyled(fit: LinearModel, table: Vector, is_sorted: bool) -> Vector:
    headers, heading = table.names or [], table.attr("heading")
    if is_sorted:
        criterion = next(name for name in ("AIC", "Cp", "Deviance") if name in headers)
        table = take_rows(table, as_floats(table.get(criterion)).argsort(kind="stable"))
    return table.with_attrs({"names": strings(mass_headers(fit, headers)), "heading": heading})


@builtin("dropterm", package="MASS", export=True)
def dropterm(
    object: LinearModel,
    scope: Promise | None = None,
    scale: float = 0,
    test: Test = "none",
    k: float = 2,
    sorted: bool = False,
    *,
    context: Context,
) -> Vector:
    """The fit without each term that can be dropped, as `drop1` gives it.

    >>> from rlike.datasets import mtcars
    >>> list(dropterm(lm("mpg ~ wt + hp", data=mtcars), sorted=True).index)
    ['<none>', 'hp', 'wt']
    """
    scopes = [] if scope is None else [scope]
    table = context.call_function("drop1", object, *scopes, scale=scale, test=test, k=k)
    assert isinstance(table, Vector)
    return _restyled(object, table, sorted)


@builtin("addterm", package="MASS", export=True)
def addterm(
    object: LinearModel,
    scope: Promise,
    scale: float = 0,
    test: Test = "none",
    k: float = 2,
    sorted: bool = False,
    *,
    context: Context,
) -> Vector:
    """The fit with each term of `scope` that can be added, as `add1` gives it.

    >>> from rlike.datasets import mtcars
    >>> list(addterm(lm("mpg ~ wt", data=mtcars), "~ . + qsec + hp", sorted=True).index)
    ['hp', 'qsec', '<none>']
    """
    table = context.call_function("add1", object, scope, scale=scale, test=test, k=k)
    assert isinstance(table, Vector)
    return _restyled(object, table, sorted)
