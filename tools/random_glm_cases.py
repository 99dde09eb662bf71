"""Write random generalized linear model cases, to hunt for differences from R.

    python -m tools.random_glm_cases SEED COUNT > cases.R

tests/models/glm/random_models.R is a sample, without the cases in which R stops with an error or
its `add1` codes a term as the widest model does.
"""

import random
import sys

from tools.random_model_cases import data_code, right_side

BINARY = "rbinom(n, 1, plogis(eta))"
LINKS = ["", "", "", '("probit")', "(cloglog)", '(link = "cauchit")']
# The code of a response, its side of the formula, and the families that suit it.
RESPONSES = [
    (BINARY, "y", [f"binomial{link}" for link in LINKS]),
    (f'factor({BINARY}, 0:1, c("no", "yes"))', "y", ['"binomial"']),
    ("rbinom(n, 9 + d$k, plogis(eta))", "cbind(y, 9 + k - y)", ["binomial", "quasibinomial"]),
    ("rbinom(n, 20, plogis(eta))", "y / 20", ["binomial, weights = rep(20, n)"]),
    ("rpois(n, exp(2 + eta))", "y", ["poisson", "poisson()", "quasipoisson", "poisson(sqrt)"]),
    ("rpois(n, exp(eta))", "y", ["poisson", 'quasi(log, "mu")']),
    ("rgamma(n, 8, exp(-eta / 2))", "y", ["Gamma", "Gamma(log)", 'inverse.gaussian("log")']),
    ("rnorm(n, 20 + eta)", "y", ["gaussian", 'gaussian("log")', 'gaussian("inverse")']),
]
ARGUMENTS = ["subset = k > 1", "na.action = na.exclude", "offset = k / 1000", "weights = m"]
QUESTIONS = [
    "fit",
    "summary(fit)",
    "summary(fit)",
    "anova(fit)",
    'anova(fit, test = "Rao")',
    "round(confint(fit, 1:2), 4)",
    'drop1(fit, test = "Chisq")',
    'drop1(fit, test = "F")',
    'add1(fit, ~ . + k + m, test = "LRT")',
    'anova(fit, update(fit, . ~ . + m), test = "Chisq")',
    'predict(fit, d[4:6, ], type = "response", se.fit = TRUE)',
    "c(AIC(fit), BIC(fit), fit$iter); logLik(fit); extractAIC(fit)",
    "round(head(cbind(hatvalues(fit), rstandard(fit), rstudent(fit), cooks.distance(fit))), 5)",
    'round(head(cbind(resid(fit), resid(fit, "pearson"), resid(fit, "working"))), 5)',
    "if (!is.na(fit$aic) && !anyNA(d)) step(fit, ~ . + m + h)",
]


def case(draw: random.Random) -> str:
    response, left, families = draw.choice(RESPONSES)
    family = draw.choice(families)
    right = right_side(draw, draw.choice([0, 1, 1, 2])) + draw.choice([""] * 9 + [" - 1"])
    extra = [given for given in ARGUMENTS if given.split()[0] not in family]
    arguments = "".join(f", {given}" for given in draw.sample(extra, draw.choice([0, 0, 1])))
    lines = [
        data_code(draw),
        "d <- d[rep(1:n, 3), ]; n <- nrow(d)",
        f'eta <- {draw.choice([0, 0.3, 0.7])} * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)',
        f"d$y <- {response}",
        f"fit <- glm({left} ~ {right}, {family}, data = d{arguments})",
        *draw.sample(QUESTIONS, 3),
    ]
    return "\n".join(lines)


def main() -> None:
    seed, count = map(int, sys.argv[1:])
    draw = random.Random(seed)
    for number in range(1, count + 1):
        print(f"#--- {number}\nlibrary(splines)\n{case(draw)}")


if __name__ == "__main__":
    main()
