"""Write random model cases, to hunt for differences from R.

    python -m tools.random_model_cases SEED COUNT > tests/models/random_models.R

Each case makes a data frame of random size, scale and missingness, fits a random formula, and
prints a few random things at a random width and number of digits.
"""

import random
import sys

NUMBERS = ["x", "z", "w", "`a b`", "I(x^2)", "log(abs(z))", "scale(w)", "poly(k, 2)", "ns(k, 2)"]
NUMBERS += ["bs(k, df = 4)", "I(2 * x)", "I(x > 0)", "poly(x, 2, raw = TRUE)"]
FACTORS = ["g", "h", "o", "b", "s", "factor(m)", "cut(k, 4 * 0:3)", 'relevel(g, "mid")']
ARGUMENTS = [
    "weights = 1 + k",
    "subset = k > 1",
    "subset = -2",
    "na.action = na.exclude",
    "offset = k / 10",
    "weights = pmin(m, 2) - (seq_along(m) == 3) * pmin(m, 2)",
]
QUESTIONS = [
    "fit",
    "summary(fit)",
    "summary(fit)",
    "summary(fit)",
    "anova(fit)",
    "anova(fit)",
    "confint(fit, level = 0.9)",
    "coef(summary(fit))",
    'drop1(fit, test = "F")',
    'add1(fit, ~ . + k + m, test = "Chisq")',
    "anova(update(fit, . ~ . + m), fit)",
    'predict(fit, d[4:6, ], interval = "prediction", se.fit = TRUE)',
    "c(AIC(fit), BIC(fit), sigma(fit)); logLik(fit); extractAIC(fit)",
    "round(head(cbind(hatvalues(fit), rstandard(fit), rstudent(fit), cooks.distance(fit))), 5)",
    "round(head(dfbetas(fit), 3), 5)",
    "formula(fit); names(fit); attr(terms(fit), 'factors')",
    "summary(aov(formula(fit), d))",
    "aov(formula(fit), d)",
]


def data_code(draw: random.Random) -> str:
    count = draw.choice([24, 30, 45, 80, 200])
    scales = [f"1e{draw.choice([-6, -3, -1, 0, 0, 0, 1, 2, 4, 7])}" for _ in range(4)]
    effect, gaps = draw.choice([0, 0.3, 1, 8]), draw.choice([0, 0, 1, 3])
    return f"""set.seed({draw.randrange(10_000)}); n <- {count}
d <- data.frame(x = rnorm(n) * {scales[0]}, z = rnorm(n, 3) * {scales[1]},
  w = runif(n) * {scales[2]}, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- ({effect} * (d$x / {scales[0]} + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * {scales[3]}
d$z[sample(n, {gaps})] <- NA"""


def right_side(draw: random.Random, depth: int) -> str:
    if not depth:
        return draw.choice(draw.choice([NUMBERS, FACTORS]))
    left, right = right_side(draw, depth - 1), right_side(draw, draw.randrange(depth))
    operator = draw.choice(["+"] * 8 + ["*", "*", ":", "/", "%in%", "-", "^"])
    if operator == "^":
        return f"({left} + {right})^2"
    left = f"({left})" if operator != "+" and depth > 1 else left
    return f"{left} {operator} {right}"


def case(draw: random.Random) -> str:
    formula = "y ~ " + right_side(draw, draw.choice([0, 1, 1, 2, 2]))
    formula += draw.choice([""] * 8 + [" - 1", " + offset(k)"])
    arguments = "".join(f", {given}" for given in draw.sample(ARGUMENTS, draw.choice([0, 0, 1])))
    options = f"width = {draw.choice([80, 80, 80, 50, 65, 120])}"
    options += f", digits = {draw.choice([7, 7, 7, 7, 4, 5, 9])}"
    options += f", scipen = {draw.choice([0, 0, 0, 0, 5])}"
    questions = "\n".join(draw.sample(QUESTIONS, 3))
    return f"{data_code(draw)}\noptions({options})\nfit <- lm({formula}, d{arguments})\n{questions}"


def main() -> None:
    seed, count = map(int, sys.argv[1:])
    draw = random.Random(seed)
    for number in range(1, count + 1):
        print(f"#--- {number}\nlibrary(splines)\n{case(draw)}")


if __name__ == "__main__":
    main()
