"""What models of a response with several classes share: `multinom` and `polr`."""

from typing import Any, ClassVar, Literal

import numpy as np

from rlike.caching import cached_property
from rlike.conditions import ArgumentError
from rlike.design.frame import NaActionArgument, model_frame
from rlike.design.matrix import Design
from rlike.design.terms import Structure, Terms
from rlike.models.anova_table import chisq_tail, decreases
from rlike.models.likelihood import log_likelihood_value
from rlike.printing.numbers import format_numbers
from rlike.runtime.console import printed_lines
from rlike.runtime.registry import builtin
from rlike.syntax.deparser import deparse
from rlike.syntax.nodes import Call
from rlike.values.extract import drop_unit_dims
from rlike.values.factor import make_factor
from rlike.values.frame import make_frame
from rlike.values.language import Language
from rlike.values.make import classed, doubles, matrix, strings
from rlike.values.record import Record
from rlike.values.vector import Floats, Value, Vector


class ClassModel(Record):
    """`edf` counts the parameters that are estimated."""

    call: Call
    design: Design
    levels: list[str]
    weights: Floats
    deviance: float
    edf: int
    kind: ClassVar[str]

    description: ClassVar[str] = "a fit from multinom or polr"
    components: ClassVar[dict[str, Any]] = {
        "deviance": lambda fit: fit.deviance,
        "fitted.values": lambda fit: fit.chance_table(fit.design),
        "lev": lambda fit: fit.levels,
        "call": lambda fit: Language(fit.call),
        "terms": lambda fit: fit.terms,
        "edf": lambda fit: float(fit.edf),
        "model": lambda fit: fit.design.frame.as_data_frame(),
    }

    def chances(self, design: Design) -> Floats:
        """A column for each class."""
        raise NotImplementedError

    def chance_table(self, design: Design) -> Vector:
        return matrix(self.chances(design), design.frame.labels, self.levels)

    @property
    def terms(self) -> Terms:
        return self.design.frame.terms

    @property
    def structure(self) -> Structure:
        return self.terms.structure

    @cached_property
    def observation_count(self) -> float:
        return float(self.weights.sum())

    @property
    def df_residual(self) -> float:
        return self.observation_count - self.edf

    def opening_lines(self) -> list[str]:
        return ["Call:", *printed_lines(self.get("call"))]

    def criterion_lines(self, nsmall: int = 0) -> list[str]:
        figures = {"Residual Deviance": self.deviance, "AIC": self.deviance + 2 * self.edf}
        texts = {
            name: format_numbers(np.array([x]), None, nsmall)[0] for name, x in figures.items()
        }
        return ["", *(f"{name}: {text} " for name, text in texts.items())]


@builtin("logLik.multinom", "logLik.polr")
def log_lik(object: ClassModel) -> Vector:
    return log_likelihood_value(-object.deviance / 2, object.edf, int(object.observation_count))


@builtin("nobs.multinom", "nobs.polr")
def nobs(object: ClassModel) -> float:
    return object.observation_count


@builtin("extractAIC.multinom", "extractAIC.polr")
def extract_aic(fit: ClassModel, scale: Literal["0"] = "0", k: float = 2) -> Vector:
    return doubles([fit.edf, fit.deviance + k * fit.edf])


@builtin("predict.multinom", "predict.polr")
def predict(
    object: ClassModel,
    newdata: Value | None = None,
    type: Literal["class", "probs"] = "class",
    na_action: NaActionArgument = "pass",
) -> Vector:
    design = object.design
    if newdata is not None:
        terms, levels = object.terms.without_response(), design.frame.levels
        frame = model_frame(terms, newdata, na_action=na_action, levels=levels)
        design = Design(frame, design.contrasts)
    if type == "class":
        chances = object.chances(design)
        return make_factor(np.where(np.isnan(chances[:, 0]), -1, chances.argmax(1)), object.levels)
    return drop_unit_dims(object.chance_table(design))


@builtin("anova.multinom", "anova.polr")
def anova(object: ClassModel, *dots: ClassModel, test: Literal["Chisq"] = "Chisq") -> Vector:
    """Likelihood ratio tests, from the smallest model up."""
    fits = sorted([object, *dots], key=lambda fit: fit.edf)
    if not dots:
        raise ArgumentError(f'anova is not implemented for a single "{object.classes[0]}" object')
    if len({(type(fit), fit.design.shape[0]) for fit in fits}) > 1:
        raise ArgumentError("models were not all of one kind, fitted to the same size of dataset")
    dfs, deviances = np.array([(fit.df_residual, fit.deviance) for fit in fits]).T
    df, statistic = decreases(dfs), decreases(deviances)
    columns = {
        "Model": [deparse(fit.terms.right) for fit in fits],
        "Resid. df": dfs,
        "Resid. Dev": deviances,
        "Test": ["", *(f"{k} vs {k + 1}" for k in range(1, len(fits)))],
        "   Df": df,
        "LR stat.": statistic,
        # As in R, taken from 1, so that a tiny value prints as 0.
        "Pr(Chi)": 1 - (1 - chisq_tail(statistic, df)),
    }
    response = object.structure.column_names[0]
    heading = strings([f"Likelihood ratio tests of {object.kind}\n", f"Response: {response}"])
    return classed(make_frame(columns).with_attrs({"heading": heading}), "Anova", "data.frame")
