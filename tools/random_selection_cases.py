"""Write random `step` and `regsubsets` cases, to hunt for differences from R.

python -m tools.random_selection_cases SEED COUNT > tests/selection/random_searches.R
"""

import random
import sys


def data_code(draw: random.Random, width: int) -> str:
    count, shared = draw.choice([25, 40, 100, 300]), draw.choice([0, 0.5, 2])
    return f"""set.seed({draw.randrange(10_000)}); n <- {count}; p <- {width}
d <- as.data.frame(matrix(rnorm(n * p), n) + {shared} * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * {draw.choice([0.15, 0.4, 1])} + rnorm(n))
d$y <- d$y * 1e{draw.choice([-3, 0, 0, 0, 2, 5])}"""


def step_case(draw: random.Random) -> str:
    setup = data_code(draw, draw.randint(3, 7))
    setup += '\nd$g <- sample(c("a", "b", "c"), n, TRUE); d$y <- d$y * (1 + (d$g == "a") / 2)'
    start, scope = draw.choice(
        [
            ("y ~ .", ""),
            ("y ~ 1", ", scope = formula(lm(y ~ ., d))"),
            ("y ~ V2 + V1", ", scope = ~ (V1 + V2 + V3 + g)^2"),
            ("y ~ g * V1 * V2", ""),
            ("y ~ V3 + g:V1", ", scope = ~ . + V2 + I(V3^2)"),
            ("y ~ . - 1", ""),
            ("y ~ V1 + I(2 * V1) + poly(V2, 2) + g", ""),
            ("y ~ V1 + V3", ", scope = list(lower = ~ V3, upper = ~ . + V2 * g + I(V1^2))"),
        ]
    )
    direction = draw.choice(
        ["", *(f', direction = "{d}"' for d in ("both", "forward", "backward"))]
    )
    extra = draw.choice(
        ["", "", "", ", k = log(n)", ", steps = 2", ', test = "F"', ", scale = var(d$y) / 2"]
    )
    weights = draw.choice(["", "", "", ", weights = 1 + V1^2", ", subset = V1 > -1"])
    fit = f"lm({start}, data = d{weights})"
    return f"{setup}\nfit <- step({fit}{scope}{direction}{extra})\nfit; fit$anova"


def subsets_case(draw: random.Random) -> str:
    width = draw.randint(4, 14)
    method = draw.choice(["exhaustive", "exhaustive", "forward", "backward", "seqrep"])
    arguments = f'method = "{method}", nbest = {draw.choice([1, 1, 2, 4])}'
    arguments += f", nvmax = {draw.choice([3, 8, width])}"
    arguments += draw.choice(
        [
            "",
            "",
            "",
            ", force.in = 2",
            ', force.out = "V1"',
            ", weights = 1 + d$V2^2",
            ", intercept = FALSE",
        ]
    )
    shown = "s$outmat; s[c('rsq', 'adjr2', 'cp', 'bic')]; coef(found, 2); vcov(found, 2)"
    search = f"found <- regsubsets(y ~ ., d, {arguments}); s <- summary(found)"
    return f"{data_code(draw, width)}\n{search}\n{shown}"


def main() -> None:
    seed, count = map(int, sys.argv[1:])
    draw = random.Random(seed)
    for number in range(1, count + 1):
        print(f"#--- {number}\nlibrary(leaps)\n{draw.choice([step_case, subsets_case])(draw)}")


if __name__ == "__main__":
    main()
