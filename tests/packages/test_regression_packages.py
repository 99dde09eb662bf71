"""lmtest, sandwich, MASS, faraway and nlme: drawings, refusals, and where R is no guide."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

import rlike as R
from rlike.datasets import cars, longley, mtcars
from rlike.graphics.device import current_device
from rlike.graphics.marks import Line, Points, Polygons, Segments, Text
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


def test_boxcox_marks_the_best_power_and_its_interval():
    level, peak, ends = drawn("boxcox(fit)", Segments)
    near([level.y0[0], peak.x0[0], peak.y1[0]], [14.5067, -0.10101, 16.4274])
    near(ends.x0, [-0.683955, 0.471891])


def test_boxcox_marks_only_what_is_in_range():
    level, ends = drawn("boxcox(fit, seq(0, 1, 0.1))", Segments)
    near([*level.y0, *ends.x0], [14.4284, 0.484612])


def test_logtrans_draws_the_profile():
    near(drawn("logtrans(fit)", Line)[0].y[:3], [-94.9543, -94.1244, -93.3547])


def test_halfnorm_labels_the_largest():
    near(drawn("halfnorm(y)", Points)[0].x, [0.114185, 0.348756, 0.604585])
    labels = drawn("halfnorm(y, labs = letters)", Text)
    assert [(text.label, text.y) for text in labels] == [("a", 3), ("d", 7)]


def test_qqnorml_shows_row_numbers():
    labels = drawn("qqnorml(y)", Text)
    assert [text.label for text in labels] == list("42351")
    near(labels[0].x, -0.967422)


def test_prplot_draws_partial_residuals():
    near(drawn("prplot(fit, 2)", Points)[0].y[:3], [-6.06735, -5.07851, -5.4307])


def test_cpplot_names_the_better_models():
    labels = drawn("Cpplot(leaps(mtcars[c(2, 4, 6)], mtcars$mpg))", Text)
    assert [text.label for text in labels] == ["13", "23", "123"]
    near([text.y for text in labels], [4.30687, 4.92131, 4])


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


def test_dwtest_is_right_where_pan_s_algorithm_is_not():
    # R gives 0.3586 with its 15 iterations, 0.3353 with 60, and 0.3347 by approximation.
    code = "dwtest(lm(Ozone ~ Wind + Temp + Solar.R, airquality), exact = TRUE)"
    _, printed, notes = run_r(code)
    assert "p-value = 0.3355" in printed
    assert "off by 0.023" in notes
    assert not run_r("dwtest(lm(dist ~ speed, cars))")[2]


def test_rows_of_weight_zero_count_as_absent():
    weighted = R.lm("mpg ~ wt", data=mtcars, weights="am")
    assert_allclose(R.vcovHC(weighted, "HC1"), R.vcovHC(R.lm("mpg ~ wt", mtcars, "am == 1"), "HC1"))


@pytest.mark.parametrize("test", ["dwtest", "gqtest", "resettest", "raintest"])
def test_an_aliased_column_changes_nothing(test):
    plain, aliased = (getattr(R, test)(f, data=mtcars) for f in ("mpg ~ wt", "mpg ~ wt + I(-wt)"))
    assert aliased.p_value == pytest.approx(plain.p_value)


def test_boxcox_of_a_weighted_fit_is_its_likelihood():
    logs = R.lm("log(dist) ~ speed", data=cars, weights="1 / speed")
    plain = R.lm("dist ~ speed", data=cars, weights="1 / speed")
    gain = R.logLik(logs) - np.log(cars["dist"]).sum() - R.logLik(plain)
    profile = R.boxcox(plain, [0, 1], plotit=False)
    assert profile.y[0] - profile.y[1] == pytest.approx(gain)


def test_python_gives_formulas_as_text():
    assert R.bptest("mpg ~ wt", "~ hp", data=mtcars).parameter == 1
    assert R.dwtest("mpg ~ wt", order_by="~ hp", data=mtcars).statistic == pytest.approx(
        R.dwtest("mpg ~ wt", order_by=mtcars["hp"], data=mtcars).statistic
    )
    assert len(R.boxcox("dist ~ speed", data=cars, plotit=False).x) == 41
    assert R.gls("Employed ~ GNP", longley, weights="~ Year").dims.N == 16


def test_select_is_dplyr_s_unless_mass_is_attached_later():
    assert run_r("select(mtcars, mpg)")[0]
    assert run_r("library(MASS); library(dplyr); select(mtcars, mpg)")[0]


@pytest.mark.parametrize(
    ("code", "problem"),
    [
        ("library(dplyr); library(MASS); select(mtcars, mpg)", "write dplyr::select"),
        ("dwtest(update(fit, weights = hp))", "weighted regressions are not supported"),
        ("dwtest(rnorm(4000) ~ 1, exact = TRUE)", "Use exact = FALSE"),
        ("dwtest(fit, order.by = 1:3)", "'order.by' has 3 rows"),
        ("bgtest(fit, 40)", "'order' must be between"),
        ("bptest(lm(mpg ~ 1, mtcars))", "at least an intercept and a regressor"),
        ("waldtest(fit, lm(mpg ~ qsec, mtcars))", "not nested"),
        ("lrtest(fit, 'disp')", "not in the model: disp"),
        ("coeftest(fit, diag(2))", "does not match"),
        ("vcovCL(fit, c(NA, 2:32))", "cannot handle NAs"),
        ("vcovHC(rlm(mpg ~ wt, mtcars))", "not for rlm"),
        ("boxcox(lm(am ~ wt, mtcars))", "must be positive"),
        ("rlm(mpg ~ wt, mtcars, init = 'lts')", "unused argument (init)"),
        ("rlm(mpg ~ wt + I(-wt), mtcars)", "singular"),
        ("ltsreg(mpg ~ ., rbind(mtcars, mtcars), nsamp = 'exact')", "too many sets"),
        ("lm.ridge(mpg ~ wt + I(0 * wt), mtcars)", "is constant"),
        ("mvrnorm(1, 1:2, matrix(c(1, 2, 2, 1), 2))", "not positive definite"),
        ("fitdistr(y, 'gamma')", "too small"),
        ("lda(Species ~ ., iris, prior = c(1, 1, 1))", "invalid 'prior'"),
        ("gls(Ozone ~ Wind, airquality)", "missing values"),
        ("gls(mpg ~ wt, mtcars, corAR1(form = ~ cyl))", "unique"),
    ],
)
def test_a_refusal_names_its_cause(code, problem):
    is_clean, _, errors = run_r(FIT + code)
    assert not is_clean
    assert problem in errors
