import pickle

import pandas as pd
import pytest

import rlike as rl
from rlike.datasets import mtcars

MARKED = "<b>a_1</b> & $5|x"


@pytest.fixture
def marked_fit():
    return rl.lm("y ~ g", data={"y": [1, 2, 4, 3, 9, 7], "g": ["!", MARKED] * 3})


@pytest.mark.parametrize("format", ["pipe", "simple", "latex", "html"])
def test_a_notebook_shows_cells_as_text(format):
    page = rl.kable(pd.DataFrame({MARKED: [MARKED]}), format, caption=MARKED)._repr_html_()
    assert page.count("&lt;b&gt;a_1&lt;/b&gt; &amp; $5|x") == 3
    assert "<b>" not in page


def test_a_kable_is_its_markup():
    table = rl.kable(pd.DataFrame({"x": [1.5]}))
    assert table == str(table) == pickle.loads(pickle.dumps(table)) == "|   x|\n|---:|\n| 1.5|"


@pytest.mark.parametrize(
    ("format", "term"),
    [
        ("markdown", r"g\<b\>a\_1\</b\> \& \$5\|x"),
        ("latex", r"g$<$b$>$a\_1$<$/b$>$ \& \$5$|$x"),
        ("html", "g&lt;b&gt;a_1&lt;/b&gt; &amp; $5|x"),
    ],
)
def test_model_table_escapes_names(marked_fit, format, term):
    table = rl.model_table({f"g{MARKED}": marked_fit}, format=format)
    assert table.count(term) == 2
    assert "<b>" not in table._repr_html_()


def test_model_table_mixes_kinds_of_model():
    line, logit = rl.lm("am ~ wt", data=mtcars), rl.glm("am ~ wt", "binomial", mtcars)
    lines = (
        rl.model_table(line, logit, statistic="conf.int", digits=2).replace("\\", "").split("\n")
    )
    rows = [[cell.strip() for cell in row.split("|")[1:-1]] for row in lines]
    assert rows[0] == ["", "line", "logit"]
    assert rows[4:6] == [["wt", "-0.35***", "-4.02**"], ["", "[-0.49, -0.22]", "[-7.70, -1.83]"]]
    assert ["R-squared", "0.48", ""] in rows


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("kable(cars, col.names = 'a')", "1 names for 2 columns"),
        ("kable(cars, align = 'x')", "'align' must be"),
        ("kable(cars, 'rst')", "should be one of"),
        ("model_table(1)", "needs fitted models"),
        ("model_table(shapiro.test(cars$dist))", "no estimates"),
        ("tidy(lm(dist ~ speed, cars), conf.int = TRUE, conf.level = 95)", "give 0.95"),
        ("tidy(lm(dist ~ speed, cars), confint = TRUE)", "unused argument"),
        ("glance(cars)", "No `glance..` method"),
        ("augment(lm(Ozone ~ Wind, airquality), airquality)", "na.exclude"),
    ],
)
def test_bad_input_names_its_cause(code, words):
    with pytest.raises(rl.RError, match=words):
        rl.r(code)
