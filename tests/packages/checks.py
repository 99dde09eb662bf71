"""What the tests of regression packages share. Their R code may use `fit` and `y`."""

from numpy.testing import assert_allclose

from rlike.graphics.devices.device import current_device
from tests.conftest import run_r

FIT = "fit <- lm(mpg ~ wt + hp, mtcars); y <- c(3, -1, 0.5, -7, 2); "


def drawn(code, kind, panel=-1):
    is_clean, _, errors = run_r(FIT + code)
    assert is_clean, errors
    marks = current_device().page.panels[panel].find(kind)
    return [mark for mark in marks if mark.clip == "plot"]


def near(actual, recorded):
    """The values were recorded from R's display list, to six figures."""
    assert_allclose(actual, recorded, rtol=1e-5)


def refusal(code):
    is_clean, _, errors = run_r(FIT + code)
    assert not is_clean
    return errors
