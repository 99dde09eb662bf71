"""What `plot(fit)` and the plots beyond R draw, where a recording cannot say."""

import itertools

import numpy as np
import pytest

from rlike import r
from rlike.graphics.devices.marks import Axis, Line, Points, Polygons, Segments, Text
from rlike.graphics.devices.metrics import text_height, text_width
from tests.conftest import run_r
from tests.graphics.pages import pages_of, panels_of, points, texts

FIT = "lm(mpg ~ wt + hp, mtcars)"
NESTED = f"lm(mpg ~ wt, mtcars), {FIT}, lm(mpg ~ ., mtcars)"


def numbers(code):
    return np.asarray(r(code), float)


def row_labels(panel):
    return [mark for mark in panel.find(Text) if mark.clip == "figure"]


def test_the_body_fat_model_names_its_three_influential_men():
    formula = "siri ~ age + weight + height + chest + abdom + hip + thigh"
    (panel,) = panels_of(f"plot(lm({formula}, faraway::fat), which = 5)")
    assert {mark.label for mark in row_labels(panel)} == {"39", "42", "36"}


def test_four_panels_are_one_figure_and_leave_the_layout_alone():
    first, second = pages_of(f"plot({FIT}); plot(cars)")
    assert (len(first.drawn_panels), len(second.drawn_panels)) == (4, 1)
    assert second.panels[0].figure == second.box


def test_a_layout_is_followed():
    pages = pages_of(f"par(mfrow = c(1, 3)); plot({FIT})")
    assert [len(page.drawn_panels) for page in pages] == [3, 1]


def test_labels_of_neighbouring_rows_do_not_overlap():
    for panel in panels_of(f"plot({FIT})"):
        boxes = []
        for mark in row_labels(panel):
            size = np.array([text_width(mark.label, mark.font), text_height(mark.label, mark.font)])
            low = np.add(panel.to_inches(mark.x, mark.y), mark.offset) - size * mark.adjust
            boxes.append((low, low + size))
        assert len(boxes) == 3
        for (low, high), (other_low, other_high) in itertools.combinations(boxes, 2):
            assert (np.minimum(high, other_high) < np.maximum(low, other_low)).any()


def test_cooks_distance_against_leverage():
    (panel,) = panels_of(f"plot({FIT}, which = 6)")
    (dots,), hat = panel.find(Points), numbers(f"hatvalues({FIT})")
    assert dots.x == pytest.approx(hat / (1 - hat))
    assert dots.y == pytest.approx(numbers(f"cooks.distance({FIT})"))
    rays = [line for line in panel.find(Line) if line.pen.dashes]
    assert [np.sqrt(3 * ray.y[1] / ray.x[1]) for ray in rays] == pytest.approx(np.arange(6) / 2)


def test_a_fit_with_its_bands():
    fit = "lm(dist ~ speed, cars)"
    (panel,) = panels_of(f"plot_fit({fit}, level = 0.9)")
    ends = f"predict({fit}, data.frame(speed = c(4, 25)), level = 0.9, interval = "
    lower, upper, middle = (line.y[[0, -1]] for line in panel.find(Line)[1:4])
    assert np.transpose([middle, lower, upper]) == pytest.approx(numbers(f"{ends}'prediction')"))
    band = panel.find(Polygons)[0].outlines[0]
    assert band[[0, -1], 1] == pytest.approx(numbers(f"{ends}'confidence')")[0, 1:])


def test_a_line_for_each_level():
    (panel,) = panels_of("plot_fit(lm(mpg ~ wt * factor(am), mtcars))")
    slopes = [np.polyfit(line.x, line.y, 1)[0] for line in panel.find(Line)[1:3]]
    assert slopes == pytest.approx([-3.785908, -9.084268])
    assert {"am", "0", "1"} <= set(texts(panel))


def test_a_glm_is_drawn_on_the_scale_of_its_response():
    fit = "glm(am ~ wt, binomial, mtcars)"
    (panel,) = panels_of(f"plot_fit({fit})")
    curve, band = panel.find(Line)[1], panel.find(Polygons)[0].outlines[0]
    at_start = f"predict({fit}, data.frame(wt = 1.513), se.fit = TRUE)"
    limits = numbers(f"with({at_start}, plogis(fit + qnorm(c(0.025, 0.975)) * se.fit))")
    assert band[[0, -1], 1] == pytest.approx(limits)
    assert curve.y == pytest.approx(1 / (1 + np.exp(-12.04037 + 4.02397 * curve.x)), abs=1e-5)


def test_a_plane_has_a_stem_from_each_point_to_its_fitted_value():
    (panel,) = panels_of(f"view <- plot_plane({FIT})")
    stems = [mark for mark in panel.find(Segments) if mark.pens[0].color == "#666666FF"]
    seen = f"with(mtcars, trans3d(wt, hp, fitted({FIT}), view))$y"
    assert np.sort(np.hstack([s.y1 for s in stems])) == pytest.approx(np.sort(numbers(seen)))
    assert len(points(panel)) == 32


def test_bootstrap_intervals():
    (panel,) = panels_of(f"set.seed(1); plot(b <- bootstrap({FIT}, 50))")
    table, bars = numbers("b$intervals")[1:], panel.find(Segments)[2]
    assert np.transpose([bars.x0, panel.find(Points)[0].x, bars.x1]) == pytest.approx(table)
    assert [label.label for label in panel.find(Axis)[1].labels] == ["wt", "hp"]


def test_a_permutation_test_shows_the_observed_value_beside_the_shuffles():
    (panel,) = panels_of(f"set.seed(1); plot(permutation_test({FIT}, 80))")
    assert panel.find(Polygons)[0].outlines[:, 2, 1].sum() == 80
    assert panel.find(Segments)[0].x0 == pytest.approx(0.8267855)
    assert panel.x.end > 0.83
    assert "Permutation test: p-value < 0.0125" in texts(panel)


def test_cross_validation_against_size():
    (panel,) = panels_of(f"set.seed(1); plot(cv <- cross_validate({NESTED}, K = 4))")
    (every, best), means = panel.find(Points), numbers("cv$mean")
    assert (every.x.tolist(), every.y.tolist(), best.y) == ([1, 2, 10], [*means], means.min())
    reach = panel.find(Segments)[0].y1 - means
    assert reach == pytest.approx(numbers("apply(cv$errors, 2, sd) / 2"))


def test_criteria_mark_the_best_model():
    panels = panels_of(f"plot(criteria({NESTED}), which = c('R2', 'BIC'))")
    assert [panel.find(Points)[1].x.item() for panel in panels] == [10, 2]


def test_models_of_one_size_are_named():
    (panel,) = panels_of(
        "plot(criteria(a = lm(mpg ~ wt, mtcars), b = lm(mpg ~ hp, mtcars)), 'AIC')"
    )
    assert [label.label for label in panel.find(Axis)[-1].labels] == ["a", "b"]


def test_shading_lines_stay_inside_their_area():
    (panel,) = panels_of("plot(0:1, 0:1); polygon(c(0, 1, 0), c(0, 0, 1), density = 5, angle = 0)")
    (shading,) = panel.find(Segments)
    assert shading.x0 == pytest.approx(0 * shading.x0, abs=1e-12)
    assert shading.x1 == pytest.approx(1 - shading.y1)
    assert np.diff(panel.to_inches(0, shading.y0)[1]) == pytest.approx(0.2)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("abline(h = 0)", "plot.new has not been called yet"),
        ("plot(1:3, 1:2)", "'x' and 'y' lengths differ"),
        ("plot(c(NA, NA))", "need finite 'ylim' values"),
        ("plot(1, col = 'reed')", "Did you mean 'red'"),
        ("plot(1, type = 'z')", "invalid plot type 'z'"),
        (f"plot({FIT}, which = 7)", "'which' must be in 1:6"),
        (f"plot({FIT}, id.n = 33)", "'id.n' must be in {1,..,32}"),
        ("hist(letters)", "'x' must be numeric"),
        ("hist(1:10, breaks = 2:3)", "some 'x' not counted"),
        ("par(mfrow = c(1000, 1000))", "at most 2500 panels"),
        ("png('a.png', 1e5, 1e5)", "at most 100,000,000 pixels"),
        ("png('no/such/folder.png')", "Its folder does not exist"),
        ("contour(volcano, nlevels = 1e6)", "at most 1,000"),
        ("plot_fit(lm(weight ~ group, PlantGrowth))", "needs a numeric predictor"),
        ("plot_plane(lm(dist ~ speed, cars))", "needs two numeric predictors"),
        ("boxplot(len ~ supp, ToothGrowth, lex.order = TRUE)", "with 'lex.order'"),
        ("points(1, 1, 'p', 2)", "Name each setting"),
        ("dev.off()", "cannot shut down device 1"),
    ],
)
def test_bad_input(code, cause):
    is_clean, _, errors = run_r(code)
    assert not is_clean
    assert cause in errors


def test_a_failed_call_leaves_the_plot_as_it_was():
    (panel,) = panels_of("plot(1:3); try(plot(1:5, col = 'reed')); points(2, 2)")
    assert len(points(panel)) == 4


def test_a_cosmetic_setting_warns_once():
    assert run_r("plot(1, lend = 2); lines(1, lend = 2)")[2].count("'lend'") == 1


def test_text_is_plotted_as_a_factor_unless_it_is_numbers():
    bars, dots = panels_of("plot(c('b', 'a', 'b')); plot(c('7', '5'))")
    assert bars.find(Polygons)[0].outlines[:, 2, 1].tolist() == [1, 2]
    assert dots.find(Points)[0].y.tolist() == [7, 5]


def test_a_mosaic_has_tiles_in_proportion_to_counts():
    (panel,) = panels_of("mosaicplot(~ am + vs, mtcars)")
    areas = np.ptp(panel.find(Polygons)[0].outlines, axis=1).prod(axis=1)
    assert 32 * areas == pytest.approx([12, 7, 6, 7])
