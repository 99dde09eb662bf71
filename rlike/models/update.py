"""Fitting a model again with a changed call."""

from collections.abc import Mapping

from rlike.bridge.arguments import Captured
from rlike.conditions import ArgumentError
from rlike.design.formula import Formula, FormulaLike, as_formula
from rlike.design.frame import ModelFrame, model_frame, read_na_action
from rlike.design.functions import updated_formula
from rlike.models.linear_model import LinearModel
from rlike.runtime import evaluator
from rlike.runtime.builtin import Context
from rlike.runtime.environment import Environment
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import NULL_CODE, Argument, Call, Node, variable_names
from rlike.values.language import Language, embed
from rlike.values.vector import Value, Vector


def call_of(model: Value) -> Call:
    held = model.get("call") if isinstance(model, Vector) and model.is_list else None
    if not isinstance(held, Language) or not isinstance(held.node, Call):
        raise ArgumentError("need an object with call component")
    return held.node


def with_arguments(call: Call, changes: dict[str, Node]) -> Call:
    """A call with some arguments set by name. NULL removes one."""
    kept = [Argument(name, changes.get(name or "", value)) for name, value in call.args]
    added = [Argument(*pair) for pair in changes.items() if pair[0] not in dict(call.args)]
    args = (arg for arg in kept + added if arg.value != NULL_CODE or arg.name not in changes)
    return Call(call.function, tuple(args))


def with_new_columns(call: Call, formula: Formula, env: Environment) -> Call:
    """A call from Python holds its data as they were. Read them again if they have gained a
    column that the formula needs."""
    data = dict(call.args).get("data")
    if not isinstance(data, Captured) or data.variable_name is None:
        return call
    needed = set(variable_names(formula.node)).difference(data.value.names or ())
    current = env.binding(data.variable_name) if needed else None
    if not isinstance(current, Value) or needed.isdisjoint(current.names or ()):
        return call
    return with_arguments(call, {"data": Captured(current, data.written)})


def data_of(fit: LinearModel) -> Value | None:
    node = dict(fit.call.args).get("data")
    return evaluator.evaluate(node, fit.terms.env) if node else None


def frame_for(fit: LinearModel, formula: Formula, extras: Mapping[str, Promise] = {}) -> ModelFrame:
    """The model frame that a fit's call gives with another formula."""
    call = with_new_columns(fit.call, formula, fit.terms.env)
    given = {name: evaluator.promise(node, fit.terms.env) for name, node in call.args}
    return model_frame(
        formula,
        given["data"].force() if "data" in given else None,
        subset=given.get("subset"),
        extras={"weights": given.get("weights"), "offset": given.get("offset"), **extras},
        na_action=read_na_action(given["na.action"].force()) if "na.action" in given else None,
        drop_unused_levels=True,
    )


@builtin("getCall")
def get_call(x: Value) -> Value:
    return Language(call_of(x))


@builtin("update", generic=True, export=True)
def update(
    object: Value,
    formula_: FormulaLike | None = None,
    *dots: Promise,
    evaluate: bool = True,
    context: Context,
) -> Value:
    """Fit a model again, with a changed formula or other arguments. `.` is what was there.

    >>> from rlike.datasets import mtcars
    >>> formula(update(lm("mpg ~ wt", data=mtcars), "log(.) ~ . + hp"))
    log(mpg) ~ wt + hp
    """
    if not all(extra.name for extra in dots):
        raise ArgumentError("each change needs its argument's name, as in data = d")
    is_code = ("subset", "weights", "offset")
    changes = {e.name or "": (e.as_code() if e.name in is_code else e).expr for e in dots}
    call = call_of(object)
    if formula_ is not None:
        formula = updated_formula(as_formula(object, context.env), formula_)
        changes["formula"] = embed(formula)
        call = with_new_columns(call, formula, context.env)
    call = with_arguments(call, changes)
    return evaluator.evaluate(call, context.env) if evaluate else Language(call)
