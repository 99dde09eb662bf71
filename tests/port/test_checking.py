"""The check can fail: wrong rules, put in on purpose, never reach the result."""

from itertools import count
from types import SimpleNamespace

import pytest

from rlike.port import checking
from rlike.port.checking import Status
from rlike.port.code import Kind, py
from rlike.port.translator import forms, idioms
from tests.port.porting import python_for, results


def wrong_rule(template):
    return lambda t, call, x: py(template, t.expr(x), kind=Kind.OBJECT)


@pytest.mark.parametrize(
    ("code", "function", "template"),
    [
        ("sd(cars$dist)", "sd", "_0.std(ddof=0)"),
        ("s <- sd(cars$dist)", "sd", "_0.std() * (1 + 1e-7)"),
        ("p <- pnorm(-10)", "pnorm", "0 * _0"),
        ("b <- rev(coef(lm(dist ~ speed, cars)))", "rev", "_0.set_axis(_0.index[::-1])"),
        ("f <- factor(c('b', 'a'))", "factor", "pd.Categorical(_0, ['b', 'a'])"),
        ("m <- diag(2)", "diag", "np.eye(_0).ravel()"),
        ("summary(lm(dist ~ speed, cars))", "summary", "rlike.anova(_0)"),
        ("fit <- lm(cars)", "lm", "rlike.lm(_0.iloc[1:])"),
        ("hist(cars$dist)", "hist", "rlike.hist(_0, breaks=3)"),
        ("plot(cars)", "plot", "rlike.plot(_0, col=2)"),
        ("x <- 0 * runif(2)", "runif", "np.zeros(_0)"),
        ("for (i in 1:2) print(sqrt(i))", "sqrt", "np.cbrt(_0)"),
        ("f <- function(v) median(v); f(cars$dist)", "median", "_0.mean()"),
        ("f <- function(v) abs(v); f(2); f(-2)", "abs", "+_0"),
    ],
)
def test_a_wrong_idiom_gives_way_to_rlikes_function(code, function, template, monkeypatch):
    monkeypatch.setitem(idioms, function, [])
    plain = python_for(code)
    rule, tried = wrong_rule(template), []
    idioms[function].append(lambda t, call, x: tried.append(call) or rule(t, call, x))
    assert python_for(code) == plain
    assert tried


def test_wrong_syntax_leaves_the_statement_as_r(monkeypatch):
    monkeypatch.setitem(forms, "[", lambda t, call: py("_0[_1]", *map(t.expr, call.operands)))
    _, wrong, later = results("x <- c(5, 6, 7); y <- x[1]; y + 1")
    assert (wrong.status, wrong.draft.source) == (Status.LEFT_AS_R, 'r("y <- x[1]")')
    assert wrong.reason == "its Python gives y another value"
    assert (later.status, later.draft.source) == (Status.CHECKED, "print(y + 1)")


def test_a_wrong_function_is_found_where_it_is_called(monkeypatch):
    monkeypatch.setitem(forms, "^", lambda t, call: py("_0 * _1", *map(t.expr, call.operands)))
    function, *calls = results("f <- function(a) a^2; f(2); f(3)")
    assert function.status is Status.LEFT_AS_R
    assert [each.draft.source for each in calls] == ["print(f(2))", "print(f(3))"]


def test_an_edit_that_reaches_another_variable_is_caught(monkeypatch):
    monkeypatch.setattr("rlike.port.rules.assignment._shares_memory", lambda *_: False)
    *_, edit, later = results("x <- c(1.5, 2); y <- x; y[1] <- 0; x")
    assert (edit.reason, later.status) == ("its Python changes x too", Status.CHECKED)


def test_a_wrong_ggplot_is_caught(monkeypatch):
    monkeypatch.setitem(forms, "geom_line", lambda t, call: py("plotnine.geom_point()"))
    plot = results("library(ggplot2); ggplot(mtcars, aes(wt, mpg)) + geom_line()")[-1]
    assert plot.reason == "its Python draws something else"


def test_a_draft_that_never_ends_is_stopped(monkeypatch):
    monkeypatch.setattr(checking, "_SPARE_SECONDS", 0.1)
    monkeypatch.setitem(forms, "<", lambda t, call: py("True", kind=Kind.SCALAR))
    assert "takes far longer" in results("n <- 0; while (n < 3) n <- n + 1")[-1].reason


def test_a_variable_is_made_exact_when_later_code_can_tell():
    code = "b <- coef(lm(dist ~ speed, cars))[2]"
    assert python_for(code).endswith(".iloc[1]")
    assert python_for(f"{code}; names(b)").split("\n")[0].endswith(".iloc[[1]]")


def test_what_python_does_otherwise_stays_as_r():
    assert results("100000L * 100000L")[0].status is Status.LEFT_AS_R


def test_code_that_never_ran_is_unchecked():
    unused, branch = results("f <- function(a) a + 1\nif (2 > 1) {\n  1\n} else {\n  f(2)\n}")
    assert (unused.status, unused.reason) == (Status.UNCHECKED, "the run never reached line 1")
    assert (branch.status, branch.reason) == (Status.UNCHECKED, "the run never reached line 4")


def test_a_failed_statement_leaves_no_trace():
    found = results("x <- 1\n{ x <- 2; nope() }\nx y\nx + 1")
    assert [each.status.name for each in found] == ["CHECKED", "NOT_RUN", "NOT_RUN", "CHECKED"]


def test_what_differs_on_each_run_is_not_called_checked():
    assert "cannot be checked" in results("name <- tempfile()")[0].reason


def test_a_function_that_only_a_failed_statement_called_is_unchecked():
    assert results("f <- function(a) a + 1; { f(1); nope() }")[0].status is Status.UNCHECKED


def test_spaces_in_text_count(monkeypatch):
    monkeypatch.setitem(idioms, "toupper", [wrong_rule("' '.join(_0.upper())")])
    code = (
        "d <- cars; d %>% lm(dist ~ speed, data = .) -> f; s <- toupper('ad'); cat(toupper('d!'))"
    )
    assert "join" not in python_for(code)


def test_plots_that_share_a_page_are_compared(monkeypatch):
    code = """
        library(ggplot2)
        gridExtra::grid.arrange(ggplot(cars, aes(speed, dist)) + geom_point(), top = "A")
    """
    assert "grid_arrange" in python_for(code)
    monkeypatch.setitem(forms, "geom_point", lambda t, call: py("rlike.geom_rug()"))
    assert results(code)[-1].status is Status.LEFT_AS_R


def test_a_geom_of_another_kind_is_caught(monkeypatch):
    monkeypatch.setitem(forms, "geom_path", lambda t, call: py("plotnine.geom_point()"))
    plot = results("library(ggplot2); ggplot(cars, aes(speed, dist)) + geom_path()")[-1]
    assert plot.status is Status.LEFT_AS_R


def test_a_saved_object_has_the_same_bytes_at_any_time(monkeypatch):
    monkeypatch.setattr("gzip.time", SimpleNamespace(time=count(1).__next__))
    assert python_for('saveRDS(cars, "cars.rds")') == 'saveRDS(cars, "cars.rds")'
