"""Generalized linear models from Python: arguments, bad input, and fits too large to record."""

import copy
import pickle

import numpy as np
import pandas as pd
import pytest
from scipy import special

import rlike as R
from rlike.conditions import ArgumentError, RError
from rlike.datasets import mtcars, warpbreaks


@pytest.mark.parametrize("family", ["binomial", "binomial(link = logit)", R.binomial, R.binomial()])
def test_a_family_is_a_name_a_call_a_function_or_an_object(family):
    fit = R.glm("am ~ wt", family=family, data=mtcars)
    assert fit.coefficients.tolist() == pytest.approx([12.04037, -4.02397])


def test_a_link_is_a_string():
    fit = R.glm("am ~ wt", R.binomial(link="probit"), mtcars)
    assert R.update(fit, ". ~ . + drat").family.link == "probit"


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda fit: pickle.loads(pickle.dumps(fit))])
def test_fits_survive_copying(clone):
    fits = [
        R.glm("am ~ wt", R.binomial("cloglog"), mtcars),
        R.glm_nb("breaks ~ wool", warpbreaks),
        R.loess("mpg ~ wt", mtcars),
        R.nls("mpg ~ a * wt^b", mtcars, {"a": 40, "b": -1}),
    ]
    for fit, data in zip(fits, [mtcars, warpbreaks, mtcars, mtcars], strict=True):
        text = str(R.summary(fit))
        assert str(R.summary(clone(fit))) == text
        assert list(R.predict(clone(fit), data)) == list(R.predict(fit, data))


def test_a_fit_read_in_blocks_solves_the_score_equations():
    draw, count = np.random.default_rng(1), 60_000
    data = pd.DataFrame({"x": draw.normal(50, 1, count), "g": draw.choice(list("abcde"), count)})
    data["y"] = draw.random(count) < special.expit(data.x - 50 + (data.g == "b"))
    fit = R.glm("y ~ x + g", "binomial", data, weights="1 + (g == 'a')", epsilon=1e-12)
    scores = (data.y - fit.fitted_values) * (1 + (data.g == "a"))
    assert abs(scores.to_numpy() @ np.asarray(R.model_matrix(fit))).max() < 1e-5
    dropped = R.drop1(fit)["Deviance"]["g"]
    assert dropped == pytest.approx(R.update(fit, ". ~ . - g").deviance)


@pytest.mark.parametrize(
    ("formula", "family", "arguments", "words"),
    [
        ("mpg ~ wt", "binomial", {}, "y values must be 0 <= y <= 1"),
        ("as.character(am) ~ wt", "binomial", {}, "make it a factor"),
        ("cbind(am, vs, cyl) ~ wt", "binomial", {}, "2 column matrix"),
        ("cbind(am, -vs) ~ wt", "binomial", {}, "negative counts"),
        ("factor(am) ~ wt", "gaussian", {}, "use family = binomial"),
        ("-am ~ wt", "poisson", {}, "negative values not allowed"),
        ("am ~ wt", "Gamma", {}, "non-positive values"),
        ("am ~ log(vs)", "binomial", {}, r"'log\(vs\)' has values that are not finite"),
        ("am ~ wt", "binomial('logistic')", {}, "The links are"),
        ("am ~ wt", "binomial('log')", {}, "supply starting values"),
        ("am ~ wt", "sum", {}, "'family' not recognized"),
        ("am ~ wt", "binomial", {"weights": "-wt"}, "negative weights"),
        ("am ~ wt", "binomial", {"weights": "0 * wt"}, "weight of 0"),
        ("am ~ wt", "binomial", {"subset": "wt < 0"}, r"0 \(non-NA\) cases"),
        ("am ~ wt", "binomial", {"start": [1]}, "length of 'start' should equal 2"),
        ("am ~ wt", "binomial", {"maxit": 0}, "iterations must be > 0"),
        ("am ~ wt", "binomial", {"maxiter": 5}, "maxiter"),
    ],
)
def test_bad_input_names_its_cause(formula, family, arguments, words):
    with pytest.raises(RError, match=words):
        R.glm(formula, family, mtcars, **arguments)


@pytest.mark.parametrize(
    "name", ["criteria", "cross_validate", "bootstrap", "permutation_test", "equation"]
)
def test_functions_for_least_squares_refuse_a_glm(name):
    with pytest.raises(ArgumentError, match='needs a fit from lm, not one of class "glm"'):
        getattr(R, name)(R.glm("am ~ wt", "binomial", mtcars))


def test_cv_glm_refuses_data_with_other_rows():
    with pytest.raises(RError, match="fitted to 21 rows, but 'data' has 32"):
        R.cv_glm(mtcars, R.glm("mpg ~ wt", data=mtcars, subset="cyl > 4"))


def test_cv_glm_takes_a_python_cost():
    fit = R.glm("mpg ~ wt", data=mtcars)
    errors = R.cv_glm(mtcars, fit, lambda y, predicted: np.abs(y - predicted).mean())
    left_out = R.rstandard(R.lm("mpg ~ wt", data=mtcars), type="predictive")
    assert errors.delta[0] == pytest.approx(left_out.abs().mean())
