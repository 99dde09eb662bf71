"""Any formula gives a fit, or an error that a function foresaw."""

import random

from tests.conftest import run_r

DATA = """d <- data.frame(
    y = sin(1:12), x = cos(1:12), z = c(NA, 1:11), g = gl(3, 4), s = c("a", "b"), k = 1,
    b = c(TRUE, FALSE, FALSE), t = as.Date("2020-01-01") + 1:12, o = ordered(1:4), i = c(Inf, 1:11)
)"""
LEAVES = [*"xxzgskbtoiy.012", "NULL", "NA", "'x'", "d$x", "d", "mean"]
CALLS = ["log({})", "I({}^2)", "poly({}, 2)", "factor({})", "offset({})", "splines::ns({}, 2)"]
OPERATORS = ["+", "+", "*", ":", "-", "/", "%in%", "^"]
ROWS = ["d", "d", "d", "d[1:2, ]", "d[0, ]"]


def terms(generator, depth=3):
    if depth == 0 or generator.random() < 0.4:
        return generator.choice(["{}"] * 12 + CALLS).format(generator.choice(LEAVES))
    left, right = terms(generator, depth - 1), terms(generator, depth - 1)
    return f"({left} {generator.choice(OPERATORS)} {right})"


def test_a_random_formula_is_fitted_or_refused_by_its_cause():
    generator, fitted = random.Random(1), 0
    run_r(DATA)
    for _ in range(300):
        code = f"fit <- lm(y ~ {terms(generator)}, {generator.choice(ROWS)})"
        is_clean, _, errors = run_r(f"{code}; summary(fit); anova(fit); predict(fit, d)")
        assert "invalid arguments" not in errors, code
        fitted += is_clean
    assert fitted > 50
