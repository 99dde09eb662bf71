"""The models that `train` can fit, each as the R call that fits it."""

from dataclasses import dataclass

import numpy as np

from rlike.conditions import ArgumentError
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import evaluate
from rlike.runtime.functions import Promise
from rlike.runtime.session import session
from rlike.syntax.nodes import Argument, Call, Symbol
from rlike.syntax.parser import parse_expression
from rlike.values.coerce import as_floats
from rlike.values.factor import is_factor
from rlike.values.make import doubles, logicals, strings
from rlike.values.record import Record
from rlike.values.vector import NULL, Value, Vector


@dataclass(frozen=True)
class Learner:
    """`fitting` sees the data `dat` and the tuning value `setting`; `predicting` also `fit`."""

    label: str
    fitting: str
    predicting: str = "predict(fit, dat)"
    parameter: str = "parameter"
    classifies: bool = False
    shows_call: bool = True

    def grid(self, length: int) -> Vector:
        """The tuning values to try unless others are given."""
        if self.parameter == "nvmax":
            return doubles(np.arange(2, length + 2))
        return logicals([True]) if self.parameter == "intercept" else strings("none")

    def fit(self, data: Vector, setting: Value, extras: list[Promise]) -> Value:
        bindings = {"dat": data, "setting": setting}
        code = self.fitting
        if self.parameter == "intercept" and not as_floats(setting)[0]:
            code = code.replace("~", "~ 0 +")
        if self.classifies:
            outcome = data.get(".outcome")
            code = code.replace("FAMILY", "binomial" if is_factor(outcome) else "gaussian")
        call = parse_expression(code)
        assert isinstance(call, Call)
        given = {extra.name: extra.expr for extra in extras}
        if None in given:
            raise ArgumentError("the further arguments of train must be named")
        kept = [arg for arg in call.args if arg.name not in given]
        bindings |= {f".{extra.name}": extra.force() for extra in extras}
        added = [Argument(name, Symbol(f".{name}")) for name in given]
        fit = evaluate(Call(call.function, (*kept, *added)), Environment(session.base, bindings))
        assert isinstance(fit, Record)
        return fit if self.shows_call else fit.with_component("call", NULL)

    def predict(self, fit: Value, data: Vector, setting: Value) -> Vector:
        """Numbers, or the chances of the second class."""
        scope = Environment(session.base, {"fit": fit, "dat": data, "setting": setting})
        predicted = evaluate(parse_expression(self.predicting), scope)
        assert isinstance(predicted, Vector)
        return predicted


def _subsets(direction: str, method: str) -> Learner:
    return Learner(
        f"Linear Regression with {direction} Selection",
        f"regsubsets(.outcome ~ ., data = dat, nvmax = setting, method = '{method}')",
        "predict(fit, dat, id = min(setting, ncol(dat)))",
        "nvmax",
        shows_call=False,
    )


_LM = "lm(.outcome ~ ., data = dat)"
_GLM = "glm(.outcome ~ ., family = FAMILY, data = dat)"
_RESPONSE = "predict(fit, dat, type = 'response')"

LEARNERS = {
    "lm": Learner("Linear Regression", _LM, parameter="intercept"),
    "glm": Learner("Generalized Linear Model", _GLM, _RESPONSE, classifies=True, shows_call=False),
    "lmStepAIC": Learner("Linear Regression with Stepwise Selection", f"stepAIC({_LM})"),
    "glmStepAIC": Learner(
        "Generalized Linear Model with Stepwise Feature Selection",
        f"stepAIC({_GLM})",
        _RESPONSE,
        classifies=True,
        shows_call=False,
    ),
    "leapForward": _subsets("Forward", "forward"),
    "leapBackward": _subsets("Backwards", "backward"),
    "leapSeq": _subsets("Stepwise", "seqrep"),
}
