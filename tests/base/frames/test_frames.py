import pandas as pd
import pytest

import rlike
from tests.conftest import run_r


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("table(1:2e4, 1:2e4)", "20000 x 20000 cells"),
        ("expand.grid(1:1e4, 1:1e4, 1:1e4)", "cannot allocate"),
        ("d <- data.frame(k = rep(1, 1e5)); merge(d, d)", "cannot allocate"),
        ('merge(women, women, by = "hieght")', "Did you mean 'height'?"),
        ("rbind(women, cars)", "Only one has: dist, height, speed, weight."),
        ("aggregate(women, women$height, mean)", "'by' must be a list"),
        ("tapply(1:3, 1:2, sum)", "arguments must have same length"),
        ("women + cars", "equally-sized"),
    ],
)
def test_bad_input_is_refused_by_its_cause(code, cause):
    is_clean, _, errors = run_r(code)
    assert not is_clean
    assert cause in errors


def test_an_argument_that_r_passes_over_is_named():
    _, printed, errors = run_r('nrow(subset(iris, Species = "setosa"))')
    assert printed == "[1] 150\n"
    assert 'disregards the argument Species = "setosa"' in errors


def test_python_gets_frames_on_the_datas_own_index():
    people = pd.DataFrame({"age": [30.0, None, 50.0]}, index=["a", "b", "c"])
    assert rlike.head(people, 2).index.tolist() == ["a", "b"]
    assert rlike.na_omit(people).index.tolist() == ["a", "c"]
    assert rlike.subset(people, "age > 40").index.tolist() == ["c"]
    assert rlike.data_frame(my_x=[1, 2], g="a").to_dict("list") == {"my_x": [1, 2], "g": ["a", "a"]}
