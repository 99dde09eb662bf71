import pandas as pd
import pytest

import rlike
from tests.conftest import run_r


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("filter(mtcars, cyl = 4)", "Did you mean `cyl == 4`?"),
        ("filter(mtcars, cyl)", "must be a logical vector"),
        ("filter(1:3, TRUE)", "must be a data frame"),
        ("select(mtcars, mgp)", "Did you mean 'mpg'?"),
        ("select(mtcars, 12)", "There are 11 columns"),
        ("select(cars, a = speed, a = dist)", "Names must be unique"),
        ("rename(cars, speed = dist)", "`speed` is duplicated"),
        ("mutate(mtcars, z = mgp)", "Did you mean 'mpg'?"),
        ("mutate(cars, z = 1:2)", "`z` must be size 50 or 1, not 2"),
        ("mutate(cars, z = mean)", "`z` must be a vector"),
        ("summarise(cars, r = range(dist))", "use reframe()"),
        ("summarise(group_by(cars, speed), n(), .by = dist)", "grouped data frame"),
        ("slice(cars, c(1, -1))", "positive and negative"),
        ("sample_n(cars, 51)", "larger than the population"),
        ("n()", "must be used inside a verb"),
        ("starts_with('a')", "within a selecting function"),
        ("if_else(TRUE, 1, 'a')", "Can't combine <dbl> and <chr>"),
        ("bind_rows(tibble(a = 1), tibble(a = 'x'))", "in `a`"),
        ("left_join(cars, women)", "no common variables"),
        ("left_join(cars, cars, join_by(speed > dist))", "only on equal keys"),
        ("left_join(cars, cars, 'speed', relationship = 'one-to-one')", "at most 1 row"),
        ("tibble(a = 1:2, b = 1:3)", "`b` must be size 2 or 1"),
        ("as_tibble(cars)[, 'sped']", "Did you mean 'speed'?"),
        ("pivot_longer(iris, everything())", "Can't combine <dbl> and <fct>"),
        ("spread(warpbreaks, wool, breaks)", "unique combination of keys"),
        ("crossing(a = 1:1e4, b = 1:1e4, c = 1:1e4)", "cannot allocate"),
        ("fct_relevel(1:2, '2')", "must be a factor or character vector"),
        ("map_dbl(1:2, ~ c(.x, .x))", "In index: 1"),
        ("map_int(1.5, identity)", "Can't coerce"),
        ("read_csv('no such file.csv')", "No such file"),
    ],
)
def test_bad_input_names_its_cause(code, words):
    is_clean, _, errors = run_r(f"library(tidyverse); {code}")
    assert not is_clean
    assert words in errors


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("x <- read_csv(I('a,b\n1,x'))", "dbl (1): a\nchr (1): b"),
        ("x <- parse_number('none')", 'found "none"'),
        ("x <- left_join(cars[1, ], cars)", "join_by(speed, dist)"),
        ("x <- as_tibble(cars)$sp", "Unknown or uninitialised column: `sp`"),
        ("x <- fct_relevel('a', 'b')", "Unknown levels in `f`: b"),
    ],
)
def test_reports_and_warnings_go_to_stderr(code, words):
    is_clean, printed, errors = run_r(f"library(tidyverse); {code}")
    assert (is_clean, printed) == (True, "")
    assert words in errors


@pytest.mark.parametrize(
    "summary",
    [
        "sum(x * k) / n()",
        "sum(k > 2)",
        "median(k)",
        "median(x) - min(x)",
        "max(k)",
        "sd(gap, na.rm = TRUE)",
        "mean(gap)",
        "sqrt(var(abs(x - mean(x))))",
    ],
)
@pytest.mark.parametrize("verb", ["mutate", "summarise"])
def test_all_groups_at_once_agrees_with_group_by_group(verb, summary):
    _, printed, errors = run_r(f"""
        library(dplyr); set.seed(1)
        d <- tibble(g = sample(40, 200, TRUE), x = rnorm(200), k = sample(5, 200, TRUE))
        d <- d %>% mutate(gap = replace(x, 1:9, NA)) %>% group_by(g)
        both <- {verb}(d, fast = {summary}, slow = identity({summary}))
        isTRUE(all.equal(both$fast, both$slow)) && typeof(both$fast) == typeof(both$slow)
    """)
    assert printed == "[1] TRUE\n", errors


def test_a_users_own_mean_is_the_one_called():
    code = "mean <- function(x) -1; dplyr::summarise(cars, m = mean(dist), .by = speed)$m[1]"
    assert run_r(code)[1] == "[1] -1\n"


def test_a_long_file_keeps_codes_as_text_and_numbers_as_numbers(tmp_path):
    path = tmp_path / "long.csv"
    path.write_text("name,zip,x\n" + '"a, b",12345,1.5\n' * 900 + "c,02134,0.05\n")
    code = f"d <- readr::read_csv('{path.as_posix()}'); d$zip[901]; sum(d$x)"
    assert run_r(code)[1] == '[1] "02134"\n[1] 1350.05\n'


def test_verbs_take_r_code_as_strings_from_python():
    d = pd.DataFrame({"g": ["b", "a", "b"], "x": [1.0, 2.0, 5.0]})
    means = rlike.summarise(rlike.group_by(d, "g"), m="mean(x)")
    assert means.to_dict("list") == {"g": ["a", "b"], "m": [2.0, 3.0]}
    assert rlike.mutate(d, z=[7, 8, 9], w="x * z")["w"].tolist() == [7, 16, 45]
    assert list(rlike.select(d, "-g")) == ["x"]
    assert rlike.tibble(s=["u", "v"], k="text")["k"].tolist() == ["text", "text"]


@pytest.mark.parametrize(
    "content",
    [
        b"a,b\r\n1.5,x\r\n2,y",
        b"\xef\xbb\xbfa,b\n1.5,x\n2,y\n\n",
        b"a;b\n1,5;x\n2;y\n",
        b"a\tb\n1.5\tx\n2\ty\n",
        b"Results\n\na,b\n1.5,x\n2,y\n",
        b'"a", "b"\n"1.5", "x"\n2 , y\n',
    ],
)
def test_read_csv_takes_files_as_people_save_them(tmp_path, content):
    (tmp_path / "d.csv").write_bytes(content)
    code = f"dput(c(readr::read_csv('{tmp_path.as_posix()}/d.csv')))"
    assert run_r(code)[1] == 'list(a = c(1.5, 2), b = c("x", "y"))\n'


def test_read_csv_names_its_own_way_to_give_an_encoding(tmp_path):
    (tmp_path / "d.csv").write_bytes(b"a\ncaf\xe9\n")
    call = f"readr::read_csv('{tmp_path.as_posix()}/d.csv'"
    assert "locale(encoding" in run_r(f"{call})")[2]
    assert run_r(f"{call}, locale = readr::locale(encoding = 'latin1'))$a")[1] == '[1] "café"\n'
