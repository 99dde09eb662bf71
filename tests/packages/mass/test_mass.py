"""MASS: drawings, refusals, and where R is no guide."""

import numpy as np
import pytest

import rlike as R
from rlike.datasets import cars
from rlike.graphics.devices.marks import Line, Polygons, Segments, Text
from tests.conftest import run_r
from tests.packages.checks import drawn, near, refusal


def test_boxcox_marks_the_best_power_and_its_interval():
    level, peak, ends = drawn("boxcox(fit)", Segments)
    near([level.y0[0], peak.x0[0], peak.y1[0]], [14.5067, -0.10101, 16.4274])
    near(ends.x0, [-0.683955, 0.471891])


def test_boxcox_marks_only_what_is_in_range():
    level, ends = drawn("boxcox(fit, seq(0, 1, 0.1))", Segments)
    near([*level.y0, *ends.x0], [14.4284, 0.484612])


def test_logtrans_draws_the_profile():
    near(drawn("logtrans(fit)", Line)[0].y[:3], [-94.9543, -94.1244, -93.3547])


def test_truehist_has_an_area_of_one():
    corners = drawn("truehist(cars$dist)", Polygons)[0].outlines[:, 2]
    near(corners[:, 0], np.arange(20, 141, 20) - 0.02)
    near(corners[:, 1], [0.008, 0.018, 0.012, 0.006, 0.005, 0, 0.001])


def test_the_ridge_trace_is_of_standardized_coefficients():
    first, _ = drawn("plot(lm.ridge(mpg ~ wt + hp, mtcars, lambda = 0:2))", Line)
    near(first.y, [-3.73454, -3.61347, -3.50471])


def test_lda_plots_its_scores():
    first = drawn("plot(lda(Species ~ ., iris))", Text)[0]
    near([first.x, first.y], [8.0618, -0.300421])


def test_boxcox_of_a_weighted_fit_is_its_likelihood():
    logs = R.lm("log(dist) ~ speed", data=cars, weights="1 / speed")
    plain = R.lm("dist ~ speed", data=cars, weights="1 / speed")
    gain = R.logLik(logs) - np.log(cars["dist"]).sum() - R.logLik(plain)
    profile = R.boxcox(plain, [0, 1], plotit=False)
    assert profile.y[0] - profile.y[1] == pytest.approx(gain)


def test_select_is_dplyr_s_unless_mass_is_attached_later():
    assert run_r("select(mtcars, mpg)")[0]
    assert run_r("library(MASS); library(dplyr); select(mtcars, mpg)")[0]


def test_python_gives_a_formula_as_text():
    assert len(R.boxcox("dist ~ speed", data=cars, plotit=False).x) == 41


@pytest.mark.parametrize(
    ("code", "problem"),
    [
        ("library(dplyr); library(MASS); select(mtcars, mpg)", "write dplyr::select"),
        ("boxcox(lm(am ~ wt, mtcars))", "must be positive"),
        ("rlm(mpg ~ wt, mtcars, init = 'lts')", "unused argument (init)"),
        ("rlm(mpg ~ wt + I(-wt), mtcars)", "singular"),
        ("ltsreg(mpg ~ ., rbind(mtcars, mtcars), nsamp = 'exact')", "too many sets"),
        ("lm.ridge(mpg ~ wt + I(0 * wt), mtcars)", "is constant"),
        ("mvrnorm(1, 1:2, matrix(c(1, 2, 2, 1), 2))", "not positive definite"),
        ("fitdistr(y, 'gamma')", "too small"),
        ("lda(Species ~ ., iris, prior = c(1, 1, 1))", "invalid 'prior'"),
    ],
)
def test_a_refusal_names_its_cause(code, problem):
    assert problem in refusal(code)
