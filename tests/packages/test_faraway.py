"""faraway's drawings."""

from rlike.graphics.devices.marks import Points, Text
from tests.packages.checks import drawn, near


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
