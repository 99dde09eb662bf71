import pandas as pd
import pytest

import rlike
from rlike.datasets import iris
from tests.conftest import run_r


@pytest.mark.parametrize(
    ("code", "problem"),
    [
        ("options(digits = 30)", "invalid 'digits' parameter, allowed 0...22"),
        ("options(width = 5)", "invalid 'width' parameter"),
        ("options(OutDec = ',')", "cannot change the option 'OutDec'"),
        ("options(contrasts = 'contr.sum')", "invalid value for 'contrasts'"),
        ("print(pi, digits = 30)", "invalid digits 30"),
        ("print(1:3, print.gap = 1e9)", "too large"),
        ("format(1, nsmall = 30)", "invalid 'nsmall' argument"),
        ("format('a', width = 1e9)", "too large"),
        ("sprintf('%999999999d', 1L)", "too large"),
        ("sprintf('%d', 1.5)", "use format %f, %e, %g or %a for numeric objects"),
        ("sprintf('%f', 'a')", "use format %s for character objects"),
        ("sprintf('%d %d', 1L)", "too few arguments"),
        ("sprintf('%r', 1)", "unrecognised format specification"),
        ("strrep('ab', 1e10)", "cannot allocate"),
        ("cat(mean)", "argument 1 (type 'closure') cannot be handled by 'cat'"),
        ("writeLines(1)", "can only write character objects"),
        ("nchar(factor('a'))", "requires a character vector"),
        ("strsplit(1, '')", "non-character argument"),
        ("gsub('(', '', 'a(')", "use fixed = TRUE"),
        ("summary(mean)", "object of type 'closure' is not subsettable"),
        ("as.Date('5 May')", "not in a standard unambiguous format"),
        ("Sys.Date() * 2", '* not defined for "Date" objects'),
        ("as.POSIXct('2020-01-01', tz = 'Mars/Olympus')", "unknown timezone"),
        ("seq(Sys.Date(), by = 'day', length.out = 1e12)", "cannot allocate"),
        ("seq(Sys.Date(), Sys.Date() - 9, 'day')", "wrong sign in 'by' argument"),
    ],
)
def test_bad_input_is_refused_by_its_cause(code, problem):
    is_clean, printed, errors = run_r(code)
    assert (is_clean, printed) == (False, "")
    assert problem in errors


def test_a_refused_option_leaves_the_others_as_they_were():
    run_r("options(digits = 3, width = 1)")
    assert run_r("pi")[1] == "[1] 3.141593\n"


def test_an_argument_that_r_passes_over_gets_a_note():
    is_clean, printed, errors = run_r("print(1, row.names = FALSE)")
    assert (is_clean, printed) == (True, "[1] 1\n")
    assert "disregards the argument row.names = FALSE" in errors


def test_cat_writes_to_stderr():
    assert run_r("cat('a', 1, file = stderr())")[1:] == ("", "a 1")


@pytest.mark.parametrize("name", ["summary", "str"])
def test_python_calls_show_what_r_code_shows(name, capsys):
    result = getattr(rlike, name)(iris)
    shown = capsys.readouterr().out + ("" if result is None else f"{result!r}\n")
    assert shown == run_r(f"{name}(iris)")[1]


def test_summary_of_a_series_can_be_read_by_name():
    assert rlike.summary(pd.Series([1.0, None, 4.0]))["Mean"] == 2.5


def test_options_from_python_shape_printing():
    rlike.options(digits=3, show_signif_stars=False)
    assert run_r("pi; getOption('show.signif.stars')")[1] == "[1] 3.14\n[1] FALSE\n"
