"""What car's plots draw. Each expected value was read from R's own display list."""

import sys

import numpy as np
import pytest

import rlike as R
from rlike.datasets import Prestige, airquality, mtcars, precip
from rlike.graphics.devices.device import current_device
from rlike.graphics.devices.marks import Line, Points, Polygons, Text


@pytest.fixture
def fit():
    return R.lm("mpg ~ wt + hp + disp", data=mtcars)


@pytest.fixture
def prestige():
    return R.lm("prestige ~ income + education + type", data=Prestige)


def drawn(kind):
    return current_device().page.panels[-1].find(kind)


def curves():
    return [line for line in drawn(Line) if len(line.x) > 5]


def outline(values):
    """The least, the greatest and the mean."""
    return pytest.approx([np.min(values), np.max(values), np.mean(values)], rel=1e-5)


def envelope():
    return outline(drawn(Polygons)[0].outlines[0][:, 1])


def first_line():
    line = next(line for line in drawn(Line) if len(line.x) == 2)
    return pytest.approx(np.polyfit(line.x, line.y, 1)[::-1], rel=1e-6, abs=1e-12)


def test_simulated_envelope_and_robust_line(fit):
    R.set_seed(1)
    R.qqPlot(fit)
    assert envelope() == [-3.55562, 3.01719, -0.00526413]
    assert first_line() == [-0.02886427, 0.9165754]


def test_envelope_from_standard_errors(fit):
    R.qqPlot(fit, simulate=False)
    assert envelope() == [-3.26598, 3.20825, -0.0288643]
    R.qqPlot(precip)
    assert envelope() == [1.85959, 70.2904, 36.075]


def test_added_variable_plot_of_a_weighted_fit():
    R.avPlot(R.lm("Ozone ~ Wind + Temp + Solar.R", data=airquality, weights="Day"), "Wind")
    assert outline(drawn(Points)[0].y) == [-37.725, 114.707, -1.18844]
    assert first_line() == [0, -3.522227]
    assert {"117", "30", "48", "9"} < {text.label for text in drawn(Text)}


def test_component_plus_residual_line_and_smooth(prestige):
    R.crPlot(prestige, "income")
    assert first_line() == [-7.030402, 0.001013193]
    assert outline(curves()[0].y) == [-12.7963, 13.5447, 5.66926]


def test_smooth_without_the_loess_extra_is_lowess(prestige, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "skmisc.loess", None)
    points = R.crPlot(prestige, "income")
    expected, curve = R.lowess(points["income"], points["prestige"]), curves()[0]
    np.testing.assert_allclose(curve.y, np.interp(curve.x, expected.x, expected.y))
    R.crPlots(prestige)
    notes = capsys.readouterr().err.splitlines()
    assert len(notes) == 1 and "lowess" in notes[0] and "[loess]" in notes[0]


def test_smooth_with_a_span_that_loess_refuses_says_so(prestige, capsys):
    R.crPlot(prestige, "income", smooth={"span": 2})
    assert "lowess, not loess: a 'span' above 1" in capsys.readouterr().err


def test_quadratic_through_the_residuals(fit):
    R.residualPlot(fit)
    assert outline(curves()[0].y) == [-1.2945, 3.20877, 0.186826]


def test_marginal_model_smooths(fit):
    R.marginalModelPlot(fit, mtcars["wt"])
    data, model = curves()
    assert outline(data.y) == [11.486, 31.5733, 18.9312]
    assert outline(model.y) == [9.16949, 29.5623, 19.1421]


def test_scatterplot_smooth_and_spread():
    R.scatterplot("prestige ~ income", data=Prestige)
    assert outline(curves()[0].y) == [20.2619, 83.0662, 63.355]
    assert envelope() == [14.4327, 89.7766, 65.0731]


def test_bonferroni_values_stand_at_their_rows_in_the_data():
    fit = R.lm("Ozone ~ Wind + Temp + Solar.R", data=airquality, weights="Day")
    R.influenceIndexPlot(fit, vars="Bonf")
    assert outline(drawn(Points)[0].x) == [1, 153, 83.9459]
    assert outline(drawn(Points)[0].y) == [1.43723e-07, 1, 0.982464]


def test_dfbetas_plots_show_each_slope(fit):
    R.dfbetasPlots(fit)
    shown = [panel.find(Points)[0].y for panel in current_device().page.panels]
    np.testing.assert_allclose(np.transpose(shown), R.dfbetas(fit).iloc[:, 1:])
