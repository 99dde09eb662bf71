"""The timed jobs. A goal is the least ratio of R's time to rlike's."""

import numpy as np  # noqa: F401 (a statsmodels formula calls it)
import statsmodels.api as sm
import statsmodels.formula.api as smf

import rlike as R
from benchmarks.harness import Job


def correlated(rows: int, columns: int, effect: float = 0.05, seed: int = 1) -> str:
    """A frame `d` of predictors that share a factor, and a response on which each is weak."""
    return f"""set.seed({seed}); x <- matrix(rnorm({rows} * {columns}), {rows}) + rnorm({rows})
    d <- as.data.frame(x); d$y <- drop(x %*% rnorm({columns}, sd = {effect})) + rnorm({rows})
    rm(x)"""


def sum_of(columns: int) -> str:
    return "y ~ " + " + ".join(f"V{k + 1}" for k in range(columns))


SMALL = "d <- data.frame(y = rnorm(40), x = runif(40) + 1, z = rnorm(40), g = gl(4, 10))"
GROUPED = "n <- 2e5; d <- data.frame(y = rnorm(n), x = rnorm(n), g = factor(sample(180, n, TRUE)))"
FITTED = correlated(252, 7) + "\nfit <- lm(y ~ ., d); n <- nrow(d)"


def diagnostics(v):
    fit = R.lm("y ~ .", data=v.d)
    return R.cooks_distance(fit), R.predict(fit, v.d, interval="prediction")


def peer_diagnostics(v):
    fit = smf.ols(sum_of(18), v.d).fit()
    return fit.get_influence().cooks_distance, fit.get_prediction(v.d).conf_int(obs=True)


def printed_summary(rows: int, columns: int, goal: float) -> Job:
    formula = sum_of(columns)
    return Job(
        f"lm and its printed summary, {rows:,} × {columns}",
        correlated(rows, columns),
        f"print(summary(lm({formula}, data = d)))",
        goal,
        lambda v: str(R.summary(R.lm(formula, data=v.d))),
        lambda v: str(smf.ols(formula, v.d).fit().summary()),
    )


MODELS = [
    Job(
        "lm, 40 rows, with a log and a factor",
        SMALL,
        "lm(y ~ log(x) + z + g, data = d)",
        3,
        lambda v: R.lm("y ~ log(x) + z + g", data=v.d),
        lambda v: smf.ols("y ~ np.log(x) + z + g", v.d).fit(),
    ),
    printed_summary(252, 7, 3),
    printed_summary(1_000_000, 47, 8),
    Job(
        "lm and anova, 200,000 rows, a 180-level factor",
        GROUPED,
        "print(anova(lm(y ~ x + g, data = d)))",
        8,
        lambda v: str(R.anova(R.lm("y ~ x + g", data=v.d))),
        lambda v: str(sm.stats.anova_lm(smf.ols("y ~ x + g", v.d).fit())),
    ),
    Job(
        "fit, Cook's distances and prediction intervals, 500,000 × 18",
        correlated(500_000, 18),
        'fit <- lm(y ~ ., data = d); cooks.distance(fit); predict(fit, d, interval = "prediction")',
        3,
        diagnostics,
        peer_diagnostics,
    ),
    Job(
        "glm, binomial, 500,000 × 20",
        correlated(500_000, 20) + "\nd$y <- as.numeric(d$y > 0)",
        "glm(y ~ ., binomial, d)",
        2,
        lambda v: R.glm("y ~ .", "binomial", v.d),
        lambda v: smf.glm(sum_of(20), v.d, family=sm.families.Binomial()).fit(),
    ),
    Job(
        "bptest, dwtest and robust standard errors, 300,000 × 10",
        correlated(300_000, 10) + "\nlibrary(lmtest); library(sandwich); fit <- lm(y ~ ., d)",
        "bptest(fit); dwtest(fit); coeftest(fit, vcovHC); NeweyWest(fit)",
        2,
    ),
    Job(
        "boxcox and rlm, 300,000 × 10",
        correlated(300_000, 10),
        "MASS::boxcox(lm(exp(y) ~ ., d), plotit = FALSE); MASS::rlm(y ~ ., d)",
        2,
    ),
]


def stepwise(seed: int) -> Job:
    return Job(
        f"step, both directions, 5,000 × 38, seed {seed}",
        correlated(5_000, 38, 0.02, seed),
        'step(lm(y ~ ., data = d), direction = "both")',
        50,
        lambda v: R.step(R.lm("y ~ .", data=v.d), direction="both"),
    )


def best_subsets(columns: int, goal: float, seed: int = 1) -> Job:
    return Job(
        f"exhaustive regsubsets, 1,000 × {columns}, seed {seed}",
        correlated(1_000, columns, 0.05, seed) + "\nlibrary(leaps)",
        f"regsubsets(y ~ ., data = d, nvmax = {columns})",
        goal,
        lambda v: R.regsubsets("y ~ .", data=v.d, nvmax=columns),
    )


SELECTION = [
    *map(stepwise, (1, 2, 3)),
    *(best_subsets(39, 10, seed) for seed in (1, 2, 3)),
    *(best_subsets(columns, 0.5) for columns in (10, 20, 30)),
    Job(
        "bootstrap, 2,000 resamples, 252 × 7",
        FITTED,
        "replicate(2000, coef(lm(y ~ ., d[sample(n, replace = TRUE), ])))",
        50,
        lambda v: R.bootstrap(v.fit, B=2000),
    ),
    Job(
        "permutation_test, 2,000 shuffles, 252 × 7",
        FITTED,
        "replicate(2000, summary(lm(sample(y) ~ ., d))$r.squared)",
        20,
        lambda v: R.permutation_test(v.fit, B=2000),
    ),
    Job(
        "cross_validate, 10 folds, 252 × 7",
        FITTED,
        "sapply(split(sample(n), cut(1:n, 10)), function(out)"
        " mean((d$y[out] - predict(lm(y ~ ., d[-out, ]), d[out, ]))^2))",
        20,
        lambda v: R.cross_validate(v.fit, K=10),
    ),
    Job("a million rnorm", "", "rnorm(1e6)", 1, lambda _: R.rnorm(1_000_000)),
    Job("sample of a million", "", "sample(1e6)", 1, lambda _: R.sample(1_000_000)),
    Job("sample of a million, with replacement", "", "sample(1e6, replace = TRUE)", 1),
]

PLOTS = [
    Job(
        f"plot(fit) to a PNG, {rows:,} rows",
        correlated(rows, 3) + "\nfit <- lm(y ~ ., d)",
        'png("fit.png"); par(mfrow = c(2, 2)); plot(fit); dev.off()',
        goal,
    )
    for rows, goal in ((250, None), (200_000, 2))
]

VECTORS = "n <- 1e6; x <- rnorm(n); y <- runif(n); g <- factor(sample(100, n, TRUE))"
ADDING = "s <- 0; for (i in 1:1e6) s <- s + i"
R_CODE = [
    Job(
        "2,000 times rnorm, lm and coef, 50 rows",
        "x <- 1:50; b <- numeric(2000)",
        "for (i in 1:2000) { y <- 1 + 2 * x + rnorm(50); b[i] <- coef(lm(y ~ x))[2] }",
        2,
    ),
    Job(
        "a million scalar additions, at top level",
        "",
        f"evalq({{ {ADDING} }}, globalenv())",
        1 / 25,
    ),
    Job("a million scalar additions, in a function", "", ADDING, 1 / 25),
    Job("arithmetic on a million", VECTORS, "sum((x - mean(x))^2 * exp(y)) / sd(y)", 1),
    Job(
        "subscripts on a million", VECTORS, "z <- ifelse(x > 0, x, y); z[y < 0.5] <- 0; z[x > 1]", 1
    ),
    Job("sort and quantile of a million", VECTORS, "sort(x); order(y); quantile(x)", 1),
    Job("table and tapply of a million", VECTORS, "table(g, cut(y, 5)); tapply(x, g, mean)", 1),
    Job(
        "read.csv of a million rows",
        VECTORS + '\nwrite.csv(data.frame(x, y, g = paste0("g", g)), "d.csv", row.names = FALSE)',
        'read.csv("d.csv")',
        1,
    ),
]

CAR = [
    Job(
        "vif, Anova and hccm, 100,000 × 10",
        correlated(100_000, 10) + "\nfit <- lm(y ~ ., d)",
        "car::vif(fit); car::Anova(fit); car::hccm(fit)",
        2,
    ),
    Job(
        "durbinWatsonTest, 10,000 rows",
        correlated(10_000, 10) + "\nfit <- lm(y ~ ., d)",
        "car::durbinWatsonTest(fit)",
        2,
    ),
]

GROUPS = {"models": MODELS, "car": CAR, "selection": SELECTION, "plots": PLOTS, "r-code": R_CODE}
