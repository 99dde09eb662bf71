"""The manual states every limit, and a job past one is refused before it takes time or memory."""

import ast
import itertools
import re
import tracemalloc
from pathlib import Path

import pytest

import rlike
from rlike import limits

PAGE = Path(__file__).parents[1] / "docs" / "limits.md"


def test_the_page_has_a_row_for_each_limit_and_no_other():
    statements = ast.parse(Path(limits.__file__).read_text()).body
    rows = [
        f"| {meaning.value.value.rstrip('.')} | {limit.value.value:,} |"
        for limit, meaning in itertools.pairwise(statements)
        if isinstance(limit, ast.Assign)
    ]
    assert sorted(re.findall(r"^\|.* [\d,]+ \|$", PAGE.read_text(), re.MULTILINE)) == sorted(rows)


@pytest.mark.parametrize(
    "code",
    [
        "matrix(0, 1e6, 1e6)",
        "array(0, 1:1000)",
        "outer(1:1e5, 1:1e5)",
        "rep(1:10, 1e10)",
        "diag(1e5)",
        "combn(50, 25)",
        "expand.grid(1:1e4, 1:1e4, 1:1e4)",
        "dist(1:1e5)",
        "table(1:2e4, 1:2e4)",
        'strrep("a", 1e11)',
        "formatC(1, width = 1e9)",
        "lm(reformulate(paste0('x', 1:40, collapse = '*'), 'y'))",
        "lm(y ~ id, list(y = 1:6000, id = factor(1:6000)))",
        "smooth.spline(1:3000, sin(1:3000), all.knots = TRUE)",
        "regsubsets(mpg ~ ., mtcars, nbest = 1e6)",
        "regsubsets(matrix(rnorm(1e4), 100), 1:100, nvmax = 50, really.big = TRUE)",
        "bootstrap(lm(dist ~ speed, cars), B = 1e10)",
        "lmtest::dwtest(sin(1:4000) ~ I(1:4000), exact = TRUE)",
        "ks.test(1:2e4 / 3e4, 'punif', exact = TRUE)",
        "wilcox.test(1:1000, 1:1000 + 0.5, exact = TRUE)",
        "chisq.test(diag(2), simulate.p.value = TRUE, B = 1e10)",
        "pchisq(1, 1, ncp = 1e9)",
        "bootstrap(lm(mpg ~ ., mtcars), B = 1e8)",
        "rainbow(1e9)",
        "png(tempfile(), 1e5, 1e5)",
        "contour(volcano, nlevels = 1e6)",
        "par(mfrow = c(1000, 1000))",
    ],
)
def test_a_job_past_a_limit_is_refused_in_little_memory(code):
    rlike.r("NULL")
    tracemalloc.start()
    try:
        with pytest.raises(rlike.LimitError):
            rlike.r(code)
        assert tracemalloc.get_traced_memory()[1] < 50e6
    finally:
        tracemalloc.stop()
