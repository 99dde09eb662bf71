"""Bad input gets an error that names the cause; a likely slip gets a note."""

import re

import numpy as np
import pandas as pd
import pytest

import rlike as R
from rlike.conditions import ArgumentError, LimitError, NotFoundError, RError, RSyntaxError
from rlike.datasets import airquality, mtcars
from tests.conftest import run_r


@pytest.mark.parametrize(
    ("formula", "error", "words"),
    [
        ("mpg ~ wgt", NotFoundError, "object 'wgt' not found\n  Did you mean 'wt'"),
        ("mpg ~ wt +* hp", RSyntaxError, r"mpg ~ wt \+\* hp\n {12}\^"),
        ("mpg ~ log(am)", RError, r"Inf in 'x'\n  'log\(am\)' has"),
        ("I(1 / am) ~ wt", RError, r"Inf in 'y'\n  'I\(1/am\)' has"),
        ("mpg ~ factor(wt > 0)", RError, r"2 or more levels\n.*'factor\(wt > 0\)' has only: TRUE"),
        ("mpg ~ I(wt * NA)", RError, r"0 \(non-NA\) cases"),
        ("mpg ~ I(wt[1:3])", RError, "variable lengths differ.*\n  It has 3 values"),
        ("mpg ~ 2 * wt", RError, r"inside I\(\)"),
        ("mpg ~ wt^0.5", RError, "invalid power"),
        ("mpg ~ time", RError, "no column 'time'"),
        ("~ wt", RError, "no response"),
        ("mpg + wt", ArgumentError, "invalid formula"),
    ],
)
def test_a_bad_model_names_its_cause(formula, error, words):
    with pytest.raises(error, match=words):
        R.lm(formula, data=mtcars)


def test_an_id_column_is_refused_by_name_unless_it_is_removed():
    data = pd.DataFrame({"y": np.arange(30_000.0) % 7, "x": np.arange(30_000.0) % 5})
    data["id"] = "person " + data.index.astype(str)
    with pytest.raises(LimitError, match="the term id needs 30,000 columns"):
        R.lm("y ~ .", data=data)
    assert R.lm("y ~ . - id", data=data).rank == 2


def test_a_wide_interaction_is_refused_by_name():
    data = pd.DataFrame(
        {"y": np.arange(400.0), "a": np.arange(400) % 100, "b": np.arange(400) // 4}
    )
    with pytest.raises(LimitError, match=r"the term factor\(a\):factor\(b\) needs 9,801"):
        R.lm("y ~ factor(a) * factor(b)", data=data)


def test_a_formula_with_too_many_terms_is_refused():
    data = pd.DataFrame(np.eye(40)).add_prefix("v")
    with pytest.raises(LimitError, match="expands to more than 5,000 terms"):
        R.lm("v0 ~ .^20", data=data)


def test_models_of_different_rows_say_how_many():
    with pytest.raises(RError, match="They use 116, 111 rows"):
        R.anova(R.lm("Ozone ~ Wind", data=airquality), R.lm("Ozone ~ Solar.R", data=airquality))


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("anova(lm(mpg ~ wt, mtcars), lm(mpg ~ hp + qsec, mtcars))", "are not nested"),
        ("anova(lm(mpg ~ wt, mtcars[-1, ]), lm(mpg ~ wt + hp, mtcars[-5, ]))", "different rows"),
        ("predict(lm(mpg ~ wt, mtcars), data = mtcars)", "New rows go in 'newdata'"),
        ("leaps::regsubsets(mpg ~ ., mtcars)", "give nvmax = 10"),
    ],
)
def test_a_slip_that_r_lets_pass_gets_a_note(code, words):
    is_clean, printed, notes = run_r(code)
    assert is_clean and printed and words in notes


def test_models_nested_in_other_columns_get_no_note():
    assert run_r("anova(lm(mpg ~ cyl, mtcars), lm(mpg ~ factor(cyl), mtcars))")[2] == ""


def test_from_python_a_passed_over_argument_is_refused():
    with pytest.raises(ArgumentError, match="newdata"):
        R.predict(R.lm("mpg ~ wt", data=mtcars), data=mtcars)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("lm(mpg ~ wt, mtcars, wieghts = hp)", "Error.*wieghts.*\n  Did you mean 'weights'"),
        ("lm(mpg ~ wt + log(hp)^2, mtcars)", r"Note: .* write I\(log\(hp\)\^2\)"),
        ("lm(mpg ~ (wt + hp)^2 + I(wt^2), mtcars)", r"\A\Z"),
        ("lm(y ~ length, data.frame(y = 1:3, Length = 3:1))", "Did you mean 'Length'"),
        ("predict(lm(dist ~ speed, cars), c(10, 20))", "Name the column"),
    ],
)
def test_a_common_slip_is_named(code, words):
    assert re.search(words, run_r(code)[2])
