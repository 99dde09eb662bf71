"""sandwich: refusals, and where R is no guide."""

import pytest
from numpy.testing import assert_allclose

import rlike as R
from rlike.datasets import mtcars
from tests.packages.checks import refusal


def test_rows_of_weight_zero_count_as_absent():
    weighted = R.lm("mpg ~ wt", data=mtcars, weights="am")
    assert_allclose(R.vcovHC(weighted, "HC1"), R.vcovHC(R.lm("mpg ~ wt", mtcars, "am == 1"), "HC1"))


@pytest.mark.parametrize(
    ("code", "problem"),
    [
        ("vcovCL(fit, c(NA, 2:32))", "cannot handle NAs"),
        ("vcovHC(rlm(mpg ~ wt, mtcars))", "not for rlm"),
    ],
)
def test_a_refusal_names_its_cause(code, problem):
    assert problem in refusal(code)
