"""Expected values are from statsmodels' `normal_ad`, on each piece of the p-value's curve."""

import pytest

import rlike as R
from rlike.conditions import RError
from rlike.datasets import cars, iris, mtcars, trees, women


@pytest.mark.parametrize(
    ("sample", "statistic", "p_value"),
    [
        (women.height, 0.17586156, 0.90527325),
        (cars.speed, 0.2614262, 0.69265915),
        (mtcars.qsec, 0.2363014, 0.76929987),
        (trees.Height, 0.35926405, 0.42823712),
        (mtcars.mpg, 0.57968071, 0.12073706),
        (iris["Petal.Length"], 7.6785455, 8.087375e-19),
    ],
)
def test_anderson_darling(sample, statistic, p_value):
    result = R.ad_test(sample)
    assert (result.statistic, result.p_value) == pytest.approx(
        (statistic, p_value), rel=1e-6, abs=0
    )


def test_a_small_sample_is_refused():
    with pytest.raises(RError, match="greater than 7"):
        R.ad_test(range(7))
