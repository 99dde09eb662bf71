"""gls from Python, and its refusals."""

import pytest

import rlike as R
from rlike.datasets import longley
from tests.packages.checks import refusal


def test_python_gives_formulas_as_text():
    assert R.gls("Employed ~ GNP", longley, weights="~ Year").dims.N == 16


@pytest.mark.parametrize(
    ("code", "problem"),
    [
        ("gls(Ozone ~ Wind, airquality)", "missing values"),
        ("gls(mpg ~ wt, mtcars, corAR1(form = ~ cyl))", "unique"),
    ],
)
def test_a_refusal_names_its_cause(code, problem):
    assert problem in refusal(code)
