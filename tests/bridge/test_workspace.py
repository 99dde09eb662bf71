"""Variables shared between R code and Python."""

import os
import textwrap

import pytest

import rlike


@pytest.fixture
def run(capsys):
    """Runs Python code in one namespace, and gives what it printed."""
    namespace = {"r": rlike.r, "__name__": "notebook"}

    def run(code):
        exec(textwrap.dedent(code), namespace)  # noqa: S102
        return capsys.readouterr().out

    run.variables = namespace
    return run


def test_visible_values_print_unless_the_last_is_taken(run):
    assert run("r('1; invisible(2); 3')") == "[1] 1\n[1] 3\n"
    assert run("last = r('1; 3')") == "[1] 1\n"
    assert run.variables["last"] == 3
    assert run("nothing = r('# a comment')") == ""


def test_python_reassigns_edits_and_deletes(run):
    run("r('a <- 1; b.c <- 2; v <- c(1, 2); gone <- 4; cars <- 5')")
    run("a = 10; b_c = 20; v[0] = 30; del gone, cars")
    assert run("r('a; b.c; v; exists(\"gone\"); nrow(cars)')") == (
        "[1] 10\n[1] 20\n[1] 30  2\n[1] FALSE\n[1] 50\n"
    )


def test_reading_a_variable_leaves_its_object(run):
    run("items = before = [1, 2]; r('made <- 1:2'); first = made; r('sum(items, made)')")
    assert run.variables["items"] is run.variables["before"]
    assert run.variables["made"] is run.variables["first"]


def test_r_code_never_edits_a_python_object(run):
    run("""
        import numpy as np, pandas as pd
        v = old_v = np.zeros(5000)
        d = old_d = pd.DataFrame({"x": v})
        r("v[1] <- 1; v[2] <- 1; d$x[1] <- 1; x <- d$x")
        old_x = x
        r("x[2] <- 1")
    """)
    held = run.variables
    assert (held["v"].sum(), held["d"].x.sum(), held["x"].sum()) == (2, 1, 2)
    assert (held["old_v"].sum(), held["old_d"].x.sum(), held["old_x"].sum()) == (0, 0, 1)


def test_dotted_names_do_not_clash(run):
    run("mine_too = 0; r('mine.too <- 1; a.b <- 2; a_b <- 3; p.q <- 4; lambda <- 5')")
    run("r('p_q <- 6')")
    names = ["mine_too", "mine_too_", "a_b_", "a_b", "p_q_", "p_q", "lambda_"]
    assert [run.variables[name] for name in names] == [0, 1, 2, 3, 4, 6, 5]
    assert run("r('c(mine_too, mine.too, a.b, a_b, p.q, p_q, lambda)')") == "[1] 0 1 2 3 4 6 5\n"


def test_a_variable_that_was_read_by_its_dotted_name_is_assigned_by_it(run):
    run("my_count = 1; r('my.count <- my.count + 1')")
    assert run.variables["my_count"] == 2


def test_names_that_python_cannot_spell_stay_in_r(run):
    assert run("r('`a b` <- 1; .hidden <- 2'); r('`a b` + .hidden')") == "[1] 3\n"
    assert not {"a b", ".hidden", "_hidden"} & set(run.variables)


def test_rm_deletes_what_it_names(run):
    run("mine = spared = 1; r('a.b <- 1; other <- 2'); r('rm(a.b, mine)')")
    assert {"a_b", "mine", "other"} & set(run.variables) == {"other"}
    run("r('rm(list = ls())')")
    assert {"other", "spared", "r"} & set(run.variables) == {"spared", "r"}


def test_an_error_keeps_earlier_statements_and_a_syntax_error_runs_none(run):
    with pytest.raises(rlike.RError, match="no luck"):
        run("r('kept <- 1; stop(\"no luck\"); lost <- 2')")
    with pytest.raises(rlike.RSyntaxError):
        run("r('early <- 1; 2 +* 3')")
    assert {"kept", "lost", "early"} & set(run.variables) == {"kept"}


def test_python_variables_do_not_hide_functions(run):
    code = "c = t = df = 2; import math as sum; r('sum(c(c, t(t), df(df, 1, 1) > 0))')"
    assert run(code) == "[1] 5\n"


def test_functions_cross_both_ways(run):
    run("""
        def double(x): return 2 * x
        r("calls <- 0")
        r("f <- function(x, add.on = 0) { calls <<- calls + 1; double(x) + k + add.on }")
        k = 100
        result = f(1, add_on=10)
    """)
    assert (run.variables["result"], run.variables["calls"]) == (112, 1)


def test_r_code_inside_a_python_function_inside_r_code(run):
    code = """
        def inner(): return r("seen <- before + outside")
        outside = 10
        r("before <- 1; inner() + seen + outside")
    """
    assert run(code) == "[1] 32\n"


def test_locals_come_first(run):
    code = """
        r("x <- 1")
        def f(x):
            r("x")
            r("x <- x + 1")
            r("x")
        f(5)
    """
    assert run(code) == "[1] 5\n[1] 6\n"


def test_a_fit_made_in_r_finds_python_variables_later(run):
    run("""
        from rlike import update
        x, y = [1, 2, 3, 4], [1, 3, 2, 5]
        r("fit <- lm(y ~ x)")
        z = [0, 1, 1, 0]
        larger = update(fit, ". ~ . + z")
    """)
    assert list(run.variables["larger"].coefficients.index) == ["(Intercept)", "x", "z"]


def test_r_code_cannot_reach_into_modules_or_builtins(run):
    run.variables["os"] = os
    for code in ("os$getcwd()", "getattr(1, 'real')", "`__builtins__`$len(1)"):
        with pytest.raises(rlike.RError):
            run(f"r({code!r})")
