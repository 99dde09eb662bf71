"""lmtest: refusals, and where R is no guide."""

import pytest

import rlike as R
from rlike.datasets import mtcars
from tests.conftest import run_r
from tests.packages.checks import refusal


def test_dwtest_is_right_where_pan_s_algorithm_is_not():
    # R gives 0.3586 with its 15 iterations, 0.3353 with 60, and 0.3347 by approximation.
    code = "dwtest(lm(Ozone ~ Wind + Temp + Solar.R, airquality), exact = TRUE)"
    _, printed, notes = run_r(code)
    assert "p-value = 0.3355" in printed
    assert "off by 0.023" in notes
    assert not run_r("dwtest(lm(dist ~ speed, cars))")[2]


@pytest.mark.parametrize("test", ["dwtest", "gqtest", "resettest", "raintest"])
def test_an_aliased_column_changes_nothing(test):
    plain, aliased = (getattr(R, test)(f, data=mtcars) for f in ("mpg ~ wt", "mpg ~ wt + I(-wt)"))
    assert aliased.p_value == pytest.approx(plain.p_value)


def test_python_gives_formulas_as_text():
    assert R.bptest("mpg ~ wt", "~ hp", data=mtcars).parameter == 1
    assert R.dwtest("mpg ~ wt", order_by="~ hp", data=mtcars).statistic == pytest.approx(
        R.dwtest("mpg ~ wt", order_by=mtcars["hp"], data=mtcars).statistic
    )


@pytest.mark.parametrize(
    ("code", "problem"),
    [
        ("dwtest(update(fit, weights = hp))", "weighted regressions are not supported"),
        ("dwtest(rnorm(4000) ~ 1, exact = TRUE)", "Use exact = FALSE"),
        ("dwtest(fit, order.by = 1:3)", "'order.by' has 3 rows"),
        ("bgtest(fit, 40)", "'order' must be between"),
        ("bptest(lm(mpg ~ 1, mtcars))", "at least an intercept and a regressor"),
        ("waldtest(fit, lm(mpg ~ qsec, mtcars))", "not nested"),
        ("lrtest(fit, 'disp')", "not in the model: disp"),
        ("coeftest(fit, diag(2))", "does not match"),
    ],
)
def test_a_refusal_names_its_cause(code, problem):
    assert problem in refusal(code)
