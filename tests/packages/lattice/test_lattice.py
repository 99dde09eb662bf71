import numpy as np
import pytest

from rlike.datasets import mtcars
from rlike.graphics.devices.marks import Line, Polygons
from tests.conftest import run_r
from tests.graphics.pages import pages_of, panels_of, points


def test_each_panel_holds_its_own_rows_coloured_by_group():
    panels = panels_of("xyplot(mpg ~ wt | cyl, mtcars, groups = am, subset = hp > 70)")
    for panel, (_, rows) in zip(panels, mtcars[mtcars.hp > 70].groupby("cyl"), strict=True):
        drawn = points(panel)
        assert sorted(p[:2] for p in drawn) == sorted(zip(rows.wt, rows.mpg, strict=True))
        assert len({color for *_, color in drawn}) == 2


def test_a_plot_is_drawn_only_when_printed():
    assert not pages_of("p <- xyplot(mpg ~ wt, mtcars)")
    assert len(pages_of("p <- bwplot(len ~ supp | dose, ToothGrowth); print(p); plot(p)")) == 2


def test_a_panel_function_is_given_the_points():
    code = "function(x, y, ...) { panel.grid(); panel.xyplot(x, y / 2, ...); panel.lmline(x, y) }"
    (panel,) = panels_of(f"xyplot(mpg ~ wt, mtcars, panel = {code})")
    assert [y for _, y, _ in points(panel)] == list(mtcars.mpg / 2)


@pytest.mark.parametrize("smooth", ["type = 'smooth'", "panel = panel.loess"])
def test_a_smooth_is_the_curve_of_loess_smooth(smooth):
    (panel,) = panels_of(f"library(lattice); xyplot(dist ~ speed, cars, {smooth})")
    (curve,) = (line for line in panel.find(Line) if line.clip == "plot")
    np.testing.assert_allclose(curve.y[[0, 24, 49]], [4.962236, 33.982881, 84.368316], rtol=1e-6)


def test_histogram_bars_are_closed_on_the_right_and_in_percent():
    (panel,) = panels_of("histogram(~ c(1, 1, 2, 3), breaks = 0:3)")
    (bars,) = panel.find(Polygons)
    assert [np.max(bar[:, 1]) for bar in bars.outlines] == [50, 25, 25]


def test_qqmath_uses_normal_quantiles():
    (panel,) = panels_of("qqmath(c(5, 1, 3))")
    expected = [[-0.8694238, 1], [0, 3], [0.8694238, 5]]
    np.testing.assert_allclose([p[:2] for p in points(panel)], expected, atol=1e-6)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("xyplot(~ wt, mtcars)", "y ~ x | condition"),
        ("xyplot(mpg + hp ~ wt, mtcars)", "one variable on each side"),
        ("xyplot(mpg ~ 1:3, mtcars)", "same length"),
        ("histogram(~ NA_real_)", "no finite values"),
    ],
)
def test_bad_input_is_explained(code, words):
    assert words in run_r(code)[2]
