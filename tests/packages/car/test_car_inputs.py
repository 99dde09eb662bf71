"""car on bad input, and where rlike follows car's manual rather than its output."""

import numpy as np
import pytest

import rlike as R
from rlike.conditions import RError
from rlike.datasets import airquality, esoph, mtcars


@pytest.mark.parametrize(
    ("code", "problem"),
    [
        ("vif(lm(mpg ~ wt + I(2 * wt), mtcars))", r"add nothing.*I\(2 \* wt\)"),
        ("vif(mtcars)", "must be a linear model"),
        ("lht(fit, 'weight = 1')", "The coefficients are: .*wt, hp"),
        ("lht(fit, 'wt = hp = 1')", "not well formed"),
        ("lht(fit, c('wt = 1', '2*wt = 2'))", "follows from the others"),
        ("lht(fit, c(0, 1))", "needs 3 columns"),
        ("lht(fit, 'wt', vcov. = diag(2))", "3 x 3 matrix"),
        ("Anova(fit, type = 1)", "'type' should be one of"),
        ("Anova(lm(mpg ~ wt, mtcars[1:2, ]))", "residual df = 0"),
        ("ncvTest(glm(am ~ wt, binomial, mtcars))", "requires lm object"),
        ("hccm(lm(mpg ~ factor(carb), mtcars))", "Ferrari Dino, Maserati Bora"),
        ("dwt(fit, max.lag = 32)", "from 1 to 31"),
        ("dwt(fit, reps = 2e9)", "Lower 'reps'"),
        ("leveneTest(mpg ~ cyl, mtcars)", r"put factor\(\) around"),
        ("powerTransform(mtcars$am)", "yjPower"),
        ("powerTransform(fit, family = 'bcnPower')", "'family' should be one of"),
        ("avPlot(fit, 'WT')", "not a column"),
        ("avPlots(fit, ~ qsec)", "Only terms in the formula"),
        ("avPlots(fit, id = list(count = 3))", "unused element 'count'"),
        ("crPlots(fit, smooth = list(smoother = lm))", "unused element 'smoother'"),
        ("qqPlot(fit, id = list(method = 'far'))", "invalid 'method'"),
        ("qqPlot(fit, envelope = 95)", "between 0 and 1"),
        ("mmps(fit, sd = TRUE)", "does not take 'sd'"),
        ("recode(1:3, '1; 2 = 3')", "in recode term: 1"),
    ],
)
def test_bad_input_is_explained(code, problem):
    with pytest.raises(RError, match=f"(?s){problem}"):
        R.r(f"local({{fit <- lm(mpg ~ wt + hp, mtcars); car::{code}}})")


def test_curvature_test_of_a_weighted_fit_is_that_of_the_added_square():
    fit = R.lm("Ozone ~ Wind + Temp", data=airquality, weights="Day")
    wider = R.summary(R.update(fit, ". ~ . + I(Wind^2)")).coefficients
    assert R.residualPlot(fit, "Wind").tolist() == pytest.approx(wider.iloc[-1, 2:].tolist())


def test_a_square_that_adds_nothing_has_no_test(capsys):
    R.residualPlots(R.lm("mpg ~ wt + am", data=mtcars), plot=False)
    assert capsys.readouterr().out.splitlines()[2].strip() == "am"


def test_weighted_box_cox_profile_is_that_of_the_weighted_fit():
    fit = R.lm("Ozone ~ Wind + Temp", data=airquality, weights="Day")
    expected = -R.nobs(fit) / 2 * np.log(R.deviance(fit))
    assert R.boxCox(fit, 1, plotit=False).y == pytest.approx(expected)


def test_added_variable_plot_of_counts_shows_the_smaller_fits_residuals():
    fit = R.glm("cbind(ncases, ncontrols) ~ as.numeric(agegp) + tobgp", "binomial", data=esoph)
    smaller = R.update(fit, ". ~ tobgp")
    drawn = R.avPlot(fit, "as.numeric(agegp)").iloc[:, 1]
    np.testing.assert_allclose(drawn, R.residuals(smaller, type="pearson"))


def test_influence_plot_names_the_right_rows_under_na_exclude():
    fit = R.lm("Ozone ~ Wind + Temp", data=airquality, na_action="na.exclude")
    assert list(R.influencePlot(fit).index) == ["9", "48", "62", "117"]


def test_a_hypothesis_from_python_may_be_a_list_of_rows():
    fit = R.lm("mpg ~ wt + hp", data=mtcars)
    by_rows = R.linearHypothesis(fit, [[0, 1, 0], [0, 0, 1]])
    assert by_rows["F"].iloc[1] == pytest.approx(R.summary(fit).fstatistic.iloc[0])
