"""R's values as Python objects, and their way back."""

import copy
import datetime as dt
import json
import pickle

import numpy as np
import pandas as pd
import pytest
from IPython.lib.pretty import pretty

import rlike
from rlike import r
from rlike.bridge import hooks
from tests.conftest import run_r

VALUES = """
1L
1.5
NaN
NA
NA_integer_
NA_character_
NULL
TRUE
"a"
c(a = 1)
c(a = "x")
c(1L, NA)
c(a = 1L, b = NA)
c(TRUE, NA)
c(a = TRUE, b = NA)
c(1, NaN, NA, Inf)
c(a = NaN, a = NA)
c("a", NA)
c(NA_character_, NA)
c(a = NA_character_)
setNames(1:2, c("a", NA))
character(0)
integer(0)
list()
list(a = 1, list(b = NULL))
factor(c("b", NA, "a"), c("c", "b", "a"))
factor(c(x = "b", y = "a"), ordered = TRUE)
factor(c("a", NA), exclude = NULL)
factor(character(0))
`contrasts<-`(factor(1:3), value = contr.sum(3))
structure(1:3, unit = "cm")
unclass(factor(1:2))
unname(cars)
structure(TRUE, unit = "cm")
structure(2, class = "mine")
structure(c(2, NA), class = "Date")
structure(2, class = "Date")
structure(c(a = 2L), class = "Date")
structure(c(0.5, NA), class = c("POSIXct", "POSIXt"), tzone = "America/Chicago")
structure(60, class = c("POSIXct", "POSIXt"), tzone = "UTC")
structure(c(60, 120), class = c("POSIXct", "POSIXt"))
matrix(1:6, 2)
matrix(1, 1)
matrix(c("a", NA), 1, dimnames = list("r", NULL))
matrix(c(1L, NA), 1, dimnames = list(NULL, c("a", "b")))
matrix(numeric(0), 0, 2, dimnames = list(NULL, c("a", "b")))
array(1:8, c(2, 2, 2), list(a = 1:2, b = NULL, c = c("x", "y")))
table(mtcars$cyl)
table(cyl = mtcars$cyl, mtcars$am)
structure(as.matrix(head(cars)), centre = 1:2)
summary(mtcars$mpg)
summary(iris)
head(mtcars)
iris[c(51, 3), ]
iris[0, ]
iris[1:2, 0]
head(airquality)
data.frame(a = NA, b = NA_character_, c = NaN, d = structure(2, class = "Date"))
data.frame(a = 1, a = 2L, check.names = FALSE)
data.frame(a = 1:2, m = I(matrix(c(1:3, NA), 2)), z = "z")
`$<-`(data.frame(a = 1:2), "s", structure(matrix(1:2), centre = 0))
`$<-`(data.frame(a = 1:2), "l", list(1L, 2L))
`$<-`(data.frame(a = 1:2), "l", list(1:3, "a"))
`$<-`(data.frame(a = 1:2), "inner", data.frame(p = 1:2, q = c("x", "y")))
anova(lm(mpg ~ wt, mtcars))
residuals(lm(dist ~ speed, cars))
predict(lm(dist ~ speed, cars), data.frame(speed = 1:2), interval = "confidence")
logLik(lm(dist ~ speed, cars))
structure(list(a = 1:2, b = 1:3), class = "data.frame", row.names = 1:2)
structure(1:2, class = c("POSIXct", "POSIXt"), tzone = "Nowhere")
quote(f(x, 1))
y ~ x
""".strip().split("\n")


@pytest.mark.parametrize("code", VALUES)
def test_a_value_comes_back_unchanged(code):
    returned = r(code)
    assert r(f"identical(returned, {code})"), r("deparse(returned)")
    if code != "y ~ x":
        pickled = pickle.loads(pickle.dumps(returned))  # noqa: F841
        assert r("identical(pickled, returned)")


@pytest.mark.parametrize("code", [c for c in VALUES if c.startswith(("c(", "matrix", "an", "su"))])
def test_it_displays_as_r_prints_it(code):
    value, expected = r(code), run_r(code)[1]
    assert f"{value}\n" == f"{value!r}\n" == f"{pretty(value)}\n" == expected
    assert value._repr_html_() is None


@pytest.mark.parametrize(
    ("code", "kind"),
    [
        ("1L", int),
        ("1", float),
        ("TRUE", bool),
        ("'a'", str),
        ("1:2", np.ndarray),
        ("c(a = 1)", pd.Series),
        ("factor(1:2)", pd.Categorical),
        ("diag(2)", np.ndarray),
        ("cor(cars)", pd.DataFrame),
        ("structure(2, class = 'Date')", dt.date),
    ],
)
def test_its_python_type(code, kind):
    assert isinstance(r(code), kind)


def test_a_number_shows_as_r_only_at_top_level():
    half = r("1 / 2")
    assert pretty(half) == "[1] 0.5"
    assert pretty([half]) == json.dumps([half]) == f"[{half}]" == f"[{half!r}]" == "[0.5]"


def test_what_is_computed_from_a_result_is_plain():
    assert type(r("c(a = 1)") * 2) is pd.Series
    assert type(r("cars").head()) is pd.DataFrame
    assert type(r("1:3") * 2) is np.ndarray
    assert type(r("1:3").sum()) is np.int64


def test_edits_show_and_go_back_but_leave_r_values_alone():
    held = r("list(v = c(a = 1, b = 2), m = diag(2), d = head(cars, 1))")
    series, matrix, frame = held.v, held.m, held.d
    series["a"], matrix[0, 1], frame["extra"] = 5, 7, "x"
    series["c"] = 3
    frame.loc[0, "speed"] = 9
    assert str(series) == "a b c \n5 2 3 "
    assert r("matrix[1, 2]") == 7
    assert str(frame) == "  speed dist extra\n1     9    2     x"
    assert (held.v["a"], held.m[0, 1], held.d.speed[0]) == (1, 0, 4)


def test_an_edited_table_keeps_its_class_until_its_rows_change():
    table = r("anova(lm(mpg ~ wt, mtcars))")
    table.loc["wt", "Df"] = 7
    assert str(table).startswith("Analysis of Variance Table")
    assert "wt         7" in str(table)
    table.loc["more"] = 1
    assert r("class(table)") == "data.frame"


def test_replacing_a_column_with_another_type_drops_its_attributes():
    frame = r("data.frame(m = I(matrix(1:4, 2)), f = factor(1:2), i = c(1L, NA))")
    frame["f"], frame["i"] = ["x", "y"], [0.5, 1]
    frame["m.2"] = [0.5, 1]
    assert list(r("sapply(frame, typeof)")) == ["double", "character", "double"]


def test_naming_one_result_index_does_not_name_the_next():
    r("c(a = 1)").index.name = "term"
    assert r("c(a = 2)").index.name is None


def test_types_survive_pandas_operations():
    later = r("data.frame(i = c(1L, NA), l = c(NA, TRUE), d = structure(1:2, class = 'Date'))")[
        ::-1
    ]
    assert len(later) == 2
    assert list(r("sapply(later, class)")) == ["integer", "logical", "Date"]


def test_a_list_gives_its_parts():
    parts = r("list(a.b = 1, a_b = 2, class = 3, `x y` = 4, 5)")
    assert (parts.a_b, parts["a.b"], parts.class_, parts["x y"], parts[-1]) == (2, 1, 3, 4, 5)
    assert list(parts) == [1, 2, 3, 4, 5]
    assert parts[1:3] == [2, 3]
    assert {"a_b", "class_"} <= set(dir(parts))
    assert "a.b" in parts
    assert dict(r("list(a = 1)")) == {"a": 1}
    assert not callable(parts)
    with pytest.raises(AttributeError, match="class_"):
        _ = parts.clas
    with pytest.raises(KeyError):
        parts["nothing"]
    with pytest.raises(IndexError):
        parts[5]


def test_an_environment_gives_its_variables():
    env = r("local({ a.b <- 1; environment() })")
    assert (env.a_b, env.keys(), list(env)) == (1, ["a.b"], [1])


def test_a_function_survives_copying():
    function = r("function(x, by.what = 2) x * by.what")
    for twin in (copy.deepcopy(function), pickle.loads(pickle.dumps(function))):
        assert twin(3, by_what=4) == 12


def test_a_class_can_bring_its_own_form_and_display(monkeypatch):
    monkeypatch.setattr(hooks, "_python_forms", {})
    monkeypatch.setattr(hooks, "_rich_displays", {})
    hooks.python_form("counted")(len)
    hooks.rich_display("maths")(lambda _: {"text/latex": "$x$"})
    assert rlike.structure([1, 2], class_="counted") == 2
    assert rlike.structure({"a": 1}, class_="maths")._repr_latex_() == "$x$"
