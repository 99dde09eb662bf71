"""`boot` with a Python function for its statistic, and what it refuses."""

import pytest

import rlike as R
from rlike.conditions import ArgumentError, LimitError, RError, UnsupportedError
from rlike.datasets import cars


def mean_distance(rows, positions):
    return rows.dist.iloc[positions].mean()


def test_a_python_statistic_sees_the_rows_that_an_r_one_does():
    R.set_seed(1)
    ours = R.boot(cars, mean_distance, R=30)
    expected = R.r("set.seed(1); boot::boot(cars, function(d, i) mean(d$dist[i]), 30)$t")
    assert ours.t0 == pytest.approx(42.98)
    assert ours.t.ravel().tolist() == pytest.approx(expected.ravel().tolist())


def test_the_plot_has_a_histogram_and_a_quantile_plot():
    figure = R.plot(R.boot(cars, mean_distance, R=30)).figure
    assert len(figure.axes) == 2


@pytest.mark.parametrize(
    ("call", "error", "text"),
    [
        (lambda: R.boot(cars, mean_distance, R=0), ArgumentError, "positive number"),
        (lambda: R.boot(cars, mean_distance, R=10**9), LimitError, "cannot allocate"),
        (lambda: R.boot(cars, mean_distance, R=5, strata=[1, 2]), ArgumentError, "each row"),
        (lambda: R.boot(cars, mean_distance, R=5, weights=[1]), UnsupportedError, "'weights'"),
        (lambda: R.boot_ci(cars), ArgumentError, "result of boot"),
        (lambda: R.boot_ci(R.boot(cars, mean_distance, R=9), index=2), ArgumentError, "1 to 1"),
        (
            lambda: R.boot_ci(R.boot(cars, mean_distance, R=20), type="bca"),
            RError,
            "more resamples",
        ),
    ],
)
def test_bad_input_is_refused(call, error, text):
    with pytest.raises(error, match=text):
        call()
