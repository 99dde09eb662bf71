"""Least squares against exact arithmetic, and each route to the triangle against the others."""

import math
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

import rlike as R
from rlike.numerics import row_blocks

PROBLEMS = """
set.seed(1); x <- 0:20; t <- 1.7e9 + 3600 * (1:200); u <- rnorm(100)
problems <- list(
  longley = model.frame(Employed ~ ., longley),
  quintic = data.frame(y = 1 + x + x^2 + x^3 + x^4 + x^5 + round(rnorm(21, sd = 2000)),
    outer(x, 1:5, "^")),
  timestamps = data.frame(y = 1e-5 * (t - 1.7e9) + rnorm(200), t, z = rnorm(200)),
  twins = data.frame(y = u + rnorm(100), u, v = u + 1e-6 * rnorm(100))
)
"""
# R 4.5's coefficients of the first column on the rest, from sprintf("%a").
R_COEFFICIENTS = {
    "longley": [
        "-0x1.b34846bc0f542p+11",
        "0x1.ed8c246939cb5p-7",
        "-0x1.256e4374331b8p-5",
        "-0x1.4afe945830c8bp-6",
        "-0x1.52915a04f08c9p-7",
        "-0x1.a2a513cf26817p-5",
        "0x1.d4434537f219p+0",
    ],
    "quintic": [
        "-0x1.9d623020fc27ap+9",
        "-0x1.b3e5821922aa7p+9",
        "0x1.2de8d2edada6p+9",
        "-0x1.70c8b091a9df1p+6",
        "0x1.9a186cd6e868bp+2",
        "0x1.c909f8301559ep-1",
    ],
    "timestamps": ["-0x1.16787150c3f8p+14", "0x1.5fc494c088494p-17", "-0x1.1e1fd8dd0775fp-10"],
    "twins": ["0x1.4b3df3359999ap-6", "-0x1.7e20a07ff1fddp+16", "0x1.7e219b118fc1fp+16"],
}


def exact_coefficients(data):
    y, *columns = ([Fraction(value) for value in data[name].astype(float)] for name in data)
    columns = [[Fraction(1)] * len(y), *columns]
    rows = [[sum(map(Fraction.__mul__, a, b)) for b in [*columns, y]] for a in columns]
    for k in range(len(rows)):
        pivot = [value / rows[k][k] for value in rows[k]]
        rows = [[v - row[k] * p for v, p in zip(row, pivot, strict=True)] for row in rows]
        rows[k] = pivot
    return [row[-1] for row in rows]


def correct_digits(estimates, exact):
    worst = max(abs(Fraction(e) / truth - 1) for e, truth in zip(estimates, exact, strict=True))
    return -math.log10(worst) if worst else math.inf


@pytest.fixture(params=["at once", "in blocks"])
def route(request, monkeypatch):
    if request.param == "in blocks":
        monkeypatch.setattr(row_blocks, "_block_rows", lambda _: 13)


@pytest.mark.parametrize("name", R_COEFFICIENTS)
def test_hard_fits_have_as_many_correct_digits_as_r(name, route):
    data = pd.DataFrame(R.r(f"local({{{PROBLEMS}\nproblems${name}}})"))
    exact = exact_coefficients(data)
    ours = correct_digits(R.lm(f"{data.columns[0]} ~ .", data=data).coefficients, exact)
    assert ours >= min(correct_digits(map(float.fromhex, R_COEFFICIENTS[name]), exact), 10)


@pytest.mark.parametrize("weights", [None, "w"])
@pytest.mark.parametrize(
    "formula",
    [
        "y ~ 1",
        "y ~ x + z",
        "y ~ 0 + x",
        "y ~ g",
        "y ~ x * g + h",
        "y ~ 0 + g:h + offset(z)",
        "y ~ ordered(g) + poly(x, 2)",
        "y ~ x + I(2 * x) + g + I(g == 'a')",
        "y ~ I(x + 1e6) + z",
    ],
)
def test_a_long_fit_equals_the_same_fit_at_once(formula, weights, monkeypatch):
    rng = np.random.default_rng(0)
    data = pd.DataFrame(rng.normal(size=(300, 3)), columns=["y", "x", "z"]).assign(
        g=rng.choice(list("abcde"), 300), h=rng.choice(["u", "v"], 300), w=rng.integers(0, 4, 300)
    )

    def results():
        fit = R.lm(formula, data=data, weights=weights)
        parts = (
            fit.coefficients,
            fit.residuals,
            R.hatvalues(fit),
            R.anova(fit),
            R.predict(fit, data),
        )
        return np.concatenate([np.asarray(part, float).ravel() for part in parts])

    at_once = results()
    monkeypatch.setattr(row_blocks, "_block_rows", lambda _: 64)
    np.testing.assert_allclose(results(), at_once, rtol=1e-7, atol=1e-9)
