"""A huge value prints only as far as `max.print`, from R code and from Python."""

import pytest

import rlike
from tests.conftest import run_r


@pytest.mark.parametrize(
    "code",
    [
        "1:2e5",
        "factor(1:2e5 %% 3)",
        "matrix(0, 500, 400)",
        "array(0, c(5, 5, 8000))",
        "data.frame(x = 1:1e5, y = 'a')",
        "as.list(1:2e4)",
        "as.table(matrix(0, 500, 400))",
        "ts(1:2e5, frequency = 12)",
    ],
)
def test_printing_stops(code):
    printed = run_r(f"options(max.print = 100); {code}")[1]
    assert "omitted" in printed
    assert len(printed) < 5000
    assert repr(rlike.r(code)) == printed.removesuffix("\n")
