"""The classical tests from Python, and what they refuse."""

import numpy as np
import pandas as pd
import pytest

import rlike as R
from rlike.conditions import ArgumentError, LimitError, RError
from rlike.datasets import mtcars
from tests.conftest import run_r


def test_components_are_python_numbers_and_pandas_objects():
    result = R.t_test("mpg ~ am", data=mtcars, conf_level=0.9)
    assert isinstance(result.p_value, float)
    assert result.conf_int.tolist() == pytest.approx([-10.576623, -3.913256])
    assert result.estimate["mean in group 1"] == pytest.approx(mtcars.mpg[mtcars.am == 1].mean())
    assert repr(result).splitlines()[3] == "data:  mpg by am"


def test_nan_is_missing():
    assert R.t_test(pd.Series([1, np.nan, 2, 4])).p_value == R.t_test([1, 2, 4]).p_value


@pytest.mark.parametrize("test", [R.chisq_test, R.fisher_test])
def test_a_table_can_be_given_in_any_form(test):
    table = pd.crosstab(mtcars.cyl, mtcars.am)
    expected = test(mtcars.cyl, mtcars.am).p_value
    for form in (table, table.to_numpy(), table.to_numpy().tolist()):
        assert test(form).p_value == expected


def test_an_argument_that_r_passes_over_gets_a_note():
    is_clean, printed, errors = run_r("cor.test(1:5, c(2, 1, 4, 3, 7), use = 'complete.obs')")
    assert is_clean and "p-value" in printed
    assert "disregards the argument use" in errors


@pytest.mark.parametrize(
    ("call", "error", "text"),
    [
        (lambda: R.t_test([1]), RError, "not enough 'x' observations"),
        (lambda: R.t_test([2, 2, 2]), RError, "essentially constant"),
        (lambda: R.t_test(mtcars), ArgumentError, "Choose one of its columns"),
        (lambda: R.t_test(mtcars.mpg, data=mtcars), ArgumentError, "goes with a formula"),
        (lambda: R.t_test(mtcars.mpg, conf_level=95), ArgumentError, "between 0 and 1"),
        (lambda: R.t_test(mtcars.mpg, level=0.9), ArgumentError, "unused argument"),
        (lambda: R.t_test("mpg ~ cyl", data=mtcars), RError, "'cyl' has 3"),
        (lambda: R.t_test([1, 2], [1, 2, 4], paired=True), ArgumentError, "same length"),
        (lambda: R.shapiro_test(np.arange(5001)), RError, "between 3 and 5000"),
        (lambda: R.chisq_test([1, -1]), RError, "nonnegative"),
        (lambda: R.fisher_test(np.full((8, 8), 50)), LimitError, "simulate.p.value"),
        (lambda: R.chisq_test([5, 6], simulate_p_value=True, B=10**9), LimitError, "smaller 'B'"),
        (lambda: R.power_t_test(n=10), ArgumentError, "exactly one"),
        (lambda: R.friedman_test("mpg ~ am | cyl", data=mtcars), RError, "complete block"),
    ],
)
def test_bad_input_is_refused(call, error, text):
    with pytest.raises(error, match=text):
        call()
