"""The one-call functions print what R prints for the same work done by hand (by_hand.R)."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import rlike as R
from rlike.conditions import ArgumentError, LimitError, RError
from rlike.datasets import iris, mtcars
from tests import cases
from tests.conftest import run_r

BY_HAND = Path(__file__).with_name("by_hand.R")
BOOK_FOLDS = "set.seed(78912); folds <- split(sample(n), cut(1:n, 10, labels = FALSE))\n"


@pytest.mark.parametrize(
    ("title", "code"),
    [
        ("criteria", "criteria(found); criteria(seats)"),
        ("ten-folds", BOOK_FOLDS + "cross_validate(found, folds = folds)$errors"),
        ("ten-folds", "set.seed(78912); cross_validate(found, K = 10)$errors"),
        ("one-split", "set.seed(1249); cross_validate(found, test = 0.1)$mean"),
        (
            "bases-come-from-the-training-rows",
            BOOK_FOLDS
            + "curved <- lm(siri ~ splines::ns(abdom, 4) + I((age - mean(age))^2), body)\n"
            "cross_validate(curved, folds = folds)$mean",
        ),
        ("leave-one-out", "cross_validate(fit, leave_one_out = TRUE)$mean"),
        ("bootstrap", "set.seed(147980); bootstrap(fit, B = 300)$intervals; runif(1)"),
        (
            "bootstrap-of-a-polynomial",
            "set.seed(2); bootstrap(lm(siri ~ poly(abdom, 2), body, weights = age), B = 3)$draws",
        ),
        (
            "permutations",
            "set.seed(147980); permutation_test(fit, B = 5)$null\n"
            "permutation_test(lm(siri ~ age, body, weights = hip), B = 5, statistic = 'F')$null",
        ),
        ("predictions-by-id", "unname(predict(found, body[1:3, ], id = 3))"),
        ("predictions-by-id", "unname(predict(best_fit(found, size = 3), body[1:3, ]))"),
    ],
)
def test_equals_the_work_by_hand(title, code):
    assert run_r(cases.read_code(BY_HAND)["data"] + code)[:2] == (
        True,
        cases.read_recording(BY_HAND)[title],
    )


def rare_level():
    rng = np.random.default_rng(0)
    return pd.DataFrame(
        {"y": rng.normal(size=20), "x": rng.normal(size=20), "g": ["a"] * 10 + ["b"] * 9 + ["c"]}
    )


def test_a_resample_without_a_level_gives_na_there_and_is_counted():
    data = rare_level()
    R.set_seed(3)
    result = R.bootstrap(R.lm("y ~ x + g", data=data), B=40)
    R.set_seed(3)
    samples = [np.asarray(R.sample(20, replace=True), int) - 1 for _ in range(40)]
    lacks_c = [19 not in rows for rows in samples]
    assert result.draws["gc"].isna().tolist() == lacks_c
    assert f"({sum(lacks_c)} resamples lost a level" in str(result)
    by_hand = R.lm("y ~ x + g", data=data.iloc[samples[lacks_c.index(True)]]).coefficients
    assert result.draws.iloc[lacks_c.index(True), :3].tolist() == pytest.approx(by_hand.tolist())


def test_a_resample_without_the_base_level_has_no_intercept_or_contrasts():
    data = rare_level().replace({"c": "A first"})
    R.set_seed(3)
    draws = R.bootstrap(R.lm("y ~ x + relevel(factor(g), 'A first')", data=data), B=40).draws
    lost = draws[draws.isna().any(axis=1)]
    assert len(lost) > 5
    assert lost.notna().sum().tolist() == [0, len(lost), 0, 0]


def test_a_fold_that_holds_a_whole_level_is_na(capsys):
    result = R.cross_validate(R.lm("y ~ x + g", data=rare_level()), folds=[1, 2] * 10)
    assert result.errors.iloc[:, 0].isna().tolist() == [False, True]
    assert "every row of some level" in capsys.readouterr().err


def test_a_factor_that_is_chosen_in_part_becomes_an_ordinary_fit():
    found = R.regsubsets("Sepal.Length ~ Petal.Length * Species", data=iris)
    for size in range(1, 6):
        fit = R.best_fit(found, size=size)
        assert R.deviance(fit) == pytest.approx(R.summary(found).rss[size - 1])
        new = iris.iloc[[0, 60, 120]]
        assert R.predict(fit, new).tolist() == pytest.approx(
            R.predict(found, new, id=size).tolist()
        )


def test_the_best_fit_keeps_to_the_rows_of_the_search():
    from rlike.datasets import airquality

    found = R.regsubsets("Ozone ~ .", data=airquality)
    assert R.nobs(R.best_fit(found, size=1)) == 111


@pytest.mark.parametrize(("criterion", "pick"), [("bic", min), ("cp", min), ("adjr2", max)])
def test_the_best_fit_by_a_criterion(criterion, pick):
    found = R.regsubsets("mpg ~ .", data=mtcars, nvmax=10)
    values = list(R.summary(found)[criterion])
    assert R.best_fit(found, criterion=criterion).rank == values.index(pick(values)) + 2


def test_models_of_different_rows_are_not_compared():
    whole, part = R.lm("mpg ~ wt", data=mtcars), R.lm("mpg ~ wt", data=mtcars[1:])
    with pytest.raises(RError, match="not fitted to the same response and rows"):
        R.criteria(whole, part)


def test_rows_count_from_one():
    with pytest.raises(ArgumentError, match="Rows count from 1"):
        R.cross_validate(R.lm("mpg ~ wt", data=mtcars), test=[0, 1, 2])


@pytest.mark.parametrize("function", ["bootstrap", "permutation_test"])
def test_an_endless_job_is_refused(function):
    with pytest.raises(LimitError, match="B can be up to"):
        getattr(R, function)(R.lm("mpg ~ wt", data=mtcars), B=2_000_000_000)


def test_an_equation_is_typeset_with_names_as_text():
    data = pd.DataFrame({"cost $": [1.0, 3, 2, 5], "a_b}": [4e6, 3e6, 2e6, 1e6]})
    equation = R.equation(R.lm("`cost $` ~ `a_b}`", data=data))
    assert str(equation).strip() == "cost $ = 5.5 - 1.1e-06 * `a_b}`"
    assert equation._repr_latex_() == (
        r"$$\begin{aligned} \widehat{\text{cost }{\$}} &= 5.5 "
        r"- 1.1 \times 10^{-6}\,\text{`a}{\_}\text{b}{\}}\text{`} \end{aligned}$$"
    )
