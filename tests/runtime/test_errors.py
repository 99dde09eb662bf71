"""What goes to stderr: errors, their hints, and notes."""

import pytest

import rlike
from rlike.conditions import RError, did_you_mean
from rlike.runtime.session import session
from tests.conftest import run_r

TOO_DEEP = "nested too deeply"


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("f <- function(n) f(n + 1); f(1)", TOO_DEEP),
        ("f <- function() sapply(1, function(i) f()); f()", TOO_DEEP),
        ("f <- function(a = b, b = a) a; f()", TOO_DEEP),
        ("code <- quote(eval(code)); eval(code)", TOO_DEEP),
        ("x <- list(); for (i in 1:40000) x <- list(x); unlist(x)", TOO_DEEP),
        pytest.param("(" * 5000, "nested more than 200 deep", id="brackets"),
        pytest.param("if (F) 1 else " * 5000 + "1", "code is nested", id="branches"),
        ("unique(c(1, 1), 2)", "need names: MARGIN, fromLast"),
        ("unstack(1:2)", "It cannot work with: numbers (length 2)"),
        ("rep(1:2, NA)", "vector size cannot be NA"),
        ("relevel(gl(2, 1), NA)", "Give one level"),
        ("cut(numeric(), 3)", "no numbers to cut"),
        ("cut(1:3, numeric())", "two or more breaks"),
        ("lm(y ~ splines::ns(x, 2), list(x = c(1, 1), y = 1:2))", "two or more different values"),
        ("regsubsets(y ~ k, data.frame(y = 1:5, k = 1))", "constant, or aliased"),
        ("lm(dist ~ np.log(speed), cars)", "write log(x)"),
        ('lm(dist ~ speed, "cars.csv")', "Give the data frame itself"),
        ("hat(c(1, NA, 3))", "NA/NaN/Inf in 'x'"),
        ("hat(iris)", "numeric"),
        ("lm(dist ~ poly(log(speed - 4), 2), cars)", "infinite values are not allowed"),
        ("cor(matrix(0, 2, 3e4))", "cannot allocate"),
        ("dplyr::desc(cars)", "Give it one column"),
        ("1:1e12", "cannot allocate"),
        ("x <- 1; x[1e12] <- 1", "Error in x[1e+12] <- 1 : cannot allocate"),
        ('vector("list", 1e11)', "cannot allocate"),
        ('eval(call("if"))', "invalid number of arguments to 'if'"),
        ("`*`(1)", "invalid number of operands for '*'"),
        ("f(1)(2) <- 3", "invalid (do_set) left-hand side"),
        ("function(a, a) 1", "repeated formal argument 'a'"),
        ("`if` <- function(...) 1", "does not let 'if' be redefined"),
        ("new.env()[[1]]", "wrong arguments for subsetting an environment"),
        ('system("ls")', "cannot start programs"),
        ("file.choose()", "Write the path"),
        ("summry(1)", "Did you mean 'summary'?"),
        ("true", "Did you mean TRUE?"),
        ("with(cars, sepd)", "object 'sepd' not found"),
        ("glmnet(cars)", "package 'glmnet'"),
        ("library(unheardof); fit_it(1)", "may be in the package 'unheardof'"),
        ("for (i in 1:2) {\n  i\n  log('a')\n}", "(line 3)"),
        ("detach(cars)", "'cars' is not attached"),
    ],
)
def test_an_error_names_its_cause(code, words):
    is_clean, _, errors = run_r(code)
    assert not is_clean
    assert words in errors
    assert not session.frames


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ('install.packages("car")', "install.packages() is skipped"),
        ("View(cars)", "View() is skipped"),
        ("?lm", "help() is skipped"),
        ("library(unheardof)", "does not have the package 'unheardof'"),
        ("speed <- 1; attach(cars)", "masked _by_ .GlobalEnv"),
        ('x <- cars[1, "sped"]', "Did you mean 'speed'?"),
        ('try(stop("no luck"))', "no luck"),
    ],
)
def test_the_script_goes_on_after_a_remark(code, words):
    is_clean, printed, errors = run_r(f"{code}\n1")
    assert (is_clean, printed) == (True, "[1] 1\n")
    assert words in errors


def test_a_negative_warn_option_hides_warnings():
    assert run_r('options(warn = -1); x <- as.numeric("a")') == (True, "", "")


def test_endless_recursion_can_be_caught():
    code = 'f <- function() f(); tryCatch(f(), error = function(e) "caught")'
    assert run_r(code)[1] == '[1] "caught"\n'


def test_a_later_package_masks_an_earlier_one():
    code = "library(tidyverse); library(MASS); search()[2]; 'package:dplyr' %in% search()"
    assert run_r(code)[1] == '[1] "package:MASS"\n[1] TRUE\n'


@pytest.mark.parametrize(
    ("name", "meant"),
    [("mgp", "mpg"), ("WT", "wt"), ("wieght", "weight"), ("x", None), ("height2", None)],
)
def test_a_hint_is_given_only_for_a_slip(name, meant):
    hint = did_you_mean(name, ["mpg", "wt", "weight", "y"])
    assert hint == (meant and f"Did you mean '{meant}'?")


def test_a_swallowed_name_gets_a_note_each_time():
    _, _, errors = run_r("mean(1, na.rn = TRUE); mean(2, na.rn = FALSE)")
    assert errors.count("R disregards the argument na.rn") == 2 and "'na.rm'" in errors


def test_a_parameter_that_only_r_has_is_not_swallowed():
    assert "unused argument (incomp = 1)" in run_r("unique(c(1, 1), incomp = 1)")[2]


def test_python_may_not_pass_a_name_that_r_code_may():
    run_r("mean(1, trimmed = 0)")
    with pytest.raises(RError, match="unused argument"):
        rlike.mean([1], trimmed=0)
