"""Refusals, warnings and properties of the functions on vectors and matrices."""

import numpy as np
import pytest

import rlike
from rlike.base.vectors.sorting import stable_order
from rlike.conditions import RError
from rlike.numerics.compact_qr import decompose
from rlike.numerics.rounding import round_decimals
from tests.conftest import run_r


@pytest.mark.parametrize(
    ("code", "problem"),
    [
        ("seq(1, 10, by = -1)", "wrong sign in 'by'"),
        ("seq(1, 2, by = 1, length.out = 3)", "too many arguments"),
        ("seq(1:2, 5)", "'from' must be of length 1"),
        ("rep(1:2, times = 1:3)", "invalid 'times'"),
        ("sqrt('a')", "non-numeric argument to mathematical function"),
        ("log(factor(1))", "not meaningful for factors"),
        ("round(iris)", "non-numeric-alike variable.*Species"),
        ("sum('a')", "invalid 'type' \\(character\\)"),
        ("order(cars)", "cannot xtfrm data frames"),
        ("factor(1:3, labels = 1:2)", "length 2 should be 1 or 3"),
        ("factor(1, levels = c(1, 1))", "level \\[2\\] is duplicated"),
        ("relevel(iris$Species, 'Setosa')", "Did you mean 'setosa'"),
        ("cut(1, c(0, 0, 1))", "'breaks' are not unique"),
        ("1:3 %*% 1:2", "non-conformable arguments"),
        ("diag(2) %*% diag(3)", "left has 2 columns, and the right has 3 rows"),
        ("cars %*% 1:2", "as.matrix"),
        ("cbind(diag(2), diag(3))", "number of rows of matrices must match"),
        ("outer(1:2, 1:2, max)", "must work on whole vectors"),
        ("apply(1:3, 1, sum)", "dim\\(X\\) must have a positive length"),
        ("`rownames<-`(head(cars, 2), c('a', 'a'))", "duplicate 'row.names'"),
        ("eigen(matrix(c(0, 1, -1, 0), 2))", "complex"),
        ("cor(iris)", "'x' must be numeric"),
        ("cor(1:3, 1:2)", "incompatible dimensions"),
        ("quantile(c(1, NA))", "missing values"),
        ("uniroot(exp, 0:1)", "not of opposite sign"),
        ("optim(1:2, sum, control = list(temp = 1))", "no control 'temp'"),
        ("ts(1:2) + ts(1:2, start = 9)", "non-intersecting series"),
        ("smooth.spline(1:3, 1:3)", "at least four unique"),
    ],
)
def test_bad_input_is_refused_with_its_cause(code, problem):
    with pytest.raises(RError, match=problem):
        rlike.r(code)


@pytest.mark.parametrize(
    "code",
    [
        "seq(0, 1, by = 1e-12)",
        "seq_len(1e12)",
        "rep(1:1000, each = 1e9)",
        "matrix(0, 1e6, 1e6)",
        "diag(1e6)",
        "outer(1:1e5, 1:1e5)",
        "combn(100, 50)",
        "gl(1e6, 1e6)",
        "dist(1:1e5)",
    ],
)
def test_absurd_sizes_are_refused(code):
    with pytest.raises(RError, match="cannot allocate"):
        rlike.r(code)


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("log(-1)", "NaNs produced"),
        ("max(numeric())", "no non-missing arguments to max; returning -Inf"),
        ("mean(cars)", "argument is not numeric or logical"),
        ("matrix(1:5, 2)", "not a sub-multiple or multiple of the number of rows [2]"),
        ("cbind(1:3, 1:2)", "not a multiple of vector length (arg 2)"),
        ("cor(1:3, c(1, 1, 1))", "the standard deviation is zero"),
        ("cumsum(c(2147483647L, 1L))", "integer overflow"),
    ],
)
def test_warnings(code, text):
    assert text in run_r(f"cat(tryCatch({code}, warning = conditionMessage))")[1]


@pytest.mark.parametrize("spread", [1e-14, 1.0, 1e300])
def test_long_order_is_the_stable_order(spread):
    generator = np.random.default_rng(1)
    pool = np.append(1 + spread * generator.normal(size=500), [np.nan, -np.inf, 0.0, -0.0])
    key = generator.choice(pool, 5_000)
    assert (stable_order(key) == key.argsort(kind="stable")).all()


def test_rounding_is_idempotent_and_symmetric():
    numbers = np.random.default_rng(2).integers(0, 10**6, 2_000) / 1000
    rounded = round_decimals(numbers, 2)
    assert (round_decimals(rounded, 2) == rounded).all()
    assert (round_decimals(-numbers, 2) == -rounded).all()
    assert np.abs(rounded - numbers).max() < 0.005001


@pytest.mark.parametrize("shape", [(8, 3), (4, 4), (3, 6)])
def test_qr_rebuilds_its_matrix(shape):
    x = np.random.default_rng(3).normal(size=shape)
    x[:, 1] = 2 * x[:, 0]
    parts = decompose(x)
    assert parts.rank == np.linalg.matrix_rank(x)
    assert parts.pivot[-1] == 1
    np.testing.assert_allclose(parts.rotate(np.triu(parts.cells), False), x[:, parts.pivot])
