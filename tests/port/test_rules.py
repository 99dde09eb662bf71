"""What each kind of R code becomes. The porter itself checks that the result is R's."""

import pytest

from tests.port.porting import python_for

SETUP = """
x <- c(3, 1, 4, 1.5, 5)
m <- matrix(1:6, 2)
d <- data.frame(g = c("b", "a", "b", "a"), u = c(1, 4, 2, 8), v = c(2.5, NA, 1, 4))
fit <- lm(mpg ~ wt + hp, mtcars)
keep <- c(2, 4)
library(dplyr)
"""

EXPRESSIONS = {
    "x[1]": "x[0]",
    "x[2:4]": "x[1:4]",
    "x[-1]": "x[1:]",
    "x[-keep]": "np.delete(x, keep - 1)",
    "x[length(x)]": "x[-1]",
    "x[-length(x)]": "x[:-1]",
    "x[1:4 - 1]": "x[(np.arange(1, 5) - 2)[1:]]",
    "x[which.max(x)]": "x[x.argmax()]",
    "x[order(x)]": 'x[np.argsort(x, kind="stable")]',
    "-x^2 %% 3": "-(x**2) % 3",
    "(1:3)^-1": "np.arange(1, 4) ** (-1.0)",
    "(1:40)^15": "np.arange(1, 41) ** 15.0",
    "x[1:4] * keep": "x[:4] * np.resize(keep, len(x[:4]))",
    "sd(x)": "x.std(ddof=1)",
    "var(d$u)": 'd["u"].var()',
    "mean(d$v)": 'd["v"].mean(skipna=False)',
    "mean(d$v, na.rm = TRUE)": 'd["v"].mean()',
    "seq(0, 1, length = 3)": "np.linspace(0, 1, 3)",
    "rep(keep, each = 2)": "np.repeat(keep, 2)",
    "c(a = 1, b = 2)": 'pd.Series({"a": 1, "b": 2})',
    "m[3]": "m[0, 1]",
    "m[, -2]": "np.delete(m, 1, axis=1)",
    "m * keep": "m * keep[:, None]",
    "solve(m %*% t(m))": "np.linalg.inv(m @ m.T)",
    "apply(m, 2, sd)": "m.std(axis=0, ddof=1)",
    "d[d$u > 3, ]": 'd[d["u"] > 3]',
    "d[-keep, ]": "d.drop(keep - 1)",
    'd[2, "u"]': 'd["u"].iloc[1]',
    "d$u[2:3] - d$u[1:2]": 'd["u"].iloc[1:3] - d["u"].iloc[:2].to_numpy()',
    "factor(keep) == 2": 'factor(keep) == "2"',
    "subset(d, u > 1, g)": 'd.loc[d["u"] > 1, ["g"]]',
    "with(d, u / 2)": 'd["u"] / 2',
    "cbind(1, z = d$u)": 'cbind(1, z=d["u"])',
    "summary(fit)$r.sq": "summary(fit).r_squared",
    "coef(fit)[-2]": 'coef(fit).drop(["wt"])',
    "t.test(d$u, conf = 0.9)": 't_test(d["u"], conf_level=0.9)',
    "lm(u ~ v, d, weights = 1/u)": 'lm("u ~ v", data=d, weights="1/u")',
    "dplyr::lag(x)": "rlike.dplyr.lag(x)",
    'paste("n =", length(x))': 'f"n = {len(x)}"',
    'sprintf("%5.2f%%", x[1])': 'f"{x[0]:5.2f}%"',
    "sapply(1:3, function(i) x[i] * 2)": "np.array([x[i] * 2 for i in range(3)])",
    "replicate(3, mean(rnorm(5)))": "np.array([rnorm(5).mean() for _ in range(3)])",
    "d %>% mutate(w = u^2) %>% select(g, w)": 'd.assign(w=d["u"] ** 2)[["g", "w"]]',
    "d |> filter(u > 1)": 'd[d["u"] > 1].reset_index(drop=True)',
    "d %>% group_by(g) %>% summarise(s = sum(u))": (
        'd.groupby("g", as_index=False).agg(s=("u", "sum"))'
    ),
    "d %>% group_by(g) %>% mutate(s = max(u))": 'd.assign(s=d.groupby("g")["u"].transform("max"))',
    "d %>% summarise(across(c(u, u), sd))": 'd[["u"]].std().to_frame().T',
    'switch("b", a = 1, b = , c = 2, 3)': '1 if "b" == "a" else 2 if "b" in ("b", "c") else 3',
    "d %>% lm(u ~ v, data = .)": 'lm("u ~ v", data=d)',
}


@pytest.fixture(scope="module")
def translations():
    lines = python_for(SETUP + "\n".join(EXPRESSIONS)).split("\n")
    return dict(zip(EXPRESSIONS, lines[-len(EXPRESSIONS) :], strict=True))


@pytest.mark.parametrize("code", EXPRESSIONS)
def test_expression(code, translations):
    assert translations[code] == f"print({EXPRESSIONS[code]})"


STATEMENTS = {
    "a counter that is a subscript starts from 0": (
        "s <- numeric(3); for (i in 1:3) s[i] <- 1 / 2",
        "s = np.zeros(3)\nfor i in range(3):\n    s[i] = 1 / 2",
    ),
    "one that is read after the loop does not": (
        "s <- numeric(3); for (i in 1:3) s[i] <- 2; i",
        "s = np.zeros(3)\nfor i in range(1, 4):\n    s[i - 1] = 2\nprint(i)",
    ),
    "what is edited is copied, and can hold fractions": (
        "x <- c(1, 2); y <- x; y[1] <- 0.5",
        "x = np.array([1, 2])\ny = x.astype(float)\ny[0] = 0.5",
    ),
    "a function edits its own copy": (
        "f <- function(v) { v[1] <- 0; v }; x <- c(1.5, 2); y <- f(x)",
        "def f(v):\n    v = v.copy()\n    v[0] = 0\n    return v\nx = np.array([1.5, 2])\ny = f(x)",
    ),
    "a vector that grows is a list": (
        "s <- c(); for (k in 1:2) s[k] <- 7",
        "s = []\nfor k in range(2):\n    s.append(7)",
    ),
    "a list that is filled by name is a dict": (
        "l <- list(); l$a.b <- 1; l$a.b",
        'l = {}\nl["a.b"] = 1\nprint(l["a.b"])',
    ),
    "names do not clash": (
        "sum <- 2; a.b <- 1; a_b <- 3; sigma <- sigma(lm(dist ~ 1, cars)); lambda <- a.b",
        'sum_ = 2\na_b_ = 1\na_b = 3\nsigma = rlike.sigma(lm("dist ~ 1", data=cars))\n'
        "lambda_ = a_b_",
    ),
    "attached columns name their frame": (
        "attach(cars); mean(speed)",
        'attach(cars)\nprint(cars["speed"].mean())',
    ),
    "data() gives a fresh copy": (
        "cars$dist <- 0; data(cars)",
        'cars["dist"] = 0\nfrom rlike.datasets import cars',
    ),
    "a default may use another argument": (
        "n <- 0; f <- function(a, b = a + 1) n <<- a * b; f(2)",
        "n = 0\ndef f(a, b=None):\n    global n\n    if b is None:\n        b = a + 1\n"
        "    n = a * b\n    return n\nf(2)",
    ),
    "an assignment inside a call comes first": (
        "coef(fit <- lm(dist ~ speed, cars))",
        'fit = lm("dist ~ speed", data=cars)\nprint(coef(fit))',
    ),
    "a statistic for boot takes positions from 0": (
        "f <- function(d, i) mean(d$dist[i]); b <- boot::boot(cars, f, 3)",
        'def f(d, i):\n    return d["dist"].iloc[i].mean()\nb = boot(cars, f, 3)',
    ),
    "comments stay in their place": (
        "for (k in 1:2) {\n  # twice\n  cat('k is', k, '\\n') #here\n}",
        'for k in range(1, 3):\n    # twice\n    print(f"k is {k}")  # here',
    ),
    "a function that only draws returns nothing": (
        "f <- function(v) plot(v, main = 'A'); f(cars$dist)",
        'def f(v):\n    plot(v, main="A")\nf(cars["dist"])',
    ),
    "text that is edited can grow": (
        "s <- rep('No', 50); s[cars$dist > 9] <- 'Maybe'",
        's = np.full(50, "No", dtype=object)\ns[cars["dist"] > 9] = "Maybe"',
    ),
    "update sees data that have changed": (
        "d <- cars; f <- lm(dist ~ speed, d); d$dist <- 1:50; g <- update(f, . ~ 1)",
        'd = cars.copy()\nf = lm("dist ~ speed", data=d)\nd["dist"] = range(1, 51)\n'
        'g = update(f, ". ~ 1", data=d)',
    ),
    "a long pipe of functions goes a step to a line": (
        "s <- lm(dist ~ speed, cars) |> update(. ~ . - 1) |> summary()",
        's = lm("dist ~ speed", data=cars)\ns = update(s, ". ~ . - 1")\ns = summary(s)',
    ),
    "a Call line may show the arguments in Python's order": (
        "summary(leaps::regsubsets(data = cars, dist ~ speed + I(speed^2), nvmax = 2))",
        'print(summary(regsubsets("dist ~ speed + I(speed^2)", data=cars, nvmax=2)))',
    ),
    "a pipe may end in return": (
        "library(dplyr); f <- function(v) { v %>% sqrt() %>% return() }; y <- f(4)",
        "def f(v):\n    return np.sqrt(v)\ny = f(4)",
    ),
    "a curve is of a function": (
        "curve(dt(x, 3), from = -2, to = 2)",
        "curve(lambda x: rlike.dt(x, 3), from_=-2, to=2)",
    ),
    "ggplot2 becomes plotnine": (
        "library(ggplot2)\nggplot(cars, aes(speed, log(dist))) + geom_point(col = 'gray50') +"
        "geom_smooth(method = 'lm', lty = 2)",
        '(\n    ggplot(cars, aes(x="speed", y="np.log(dist)"))\n'
        '    + geom_point(color="#7F7F7F")\n'
        '    + geom_smooth(method="lm", linetype="dashed")\n).show()',
    ),
    "unless plotnine would draw other bars": (
        "library(ggplot2); ggplot(mtcars, aes(mpg)) + geom_histogram()",
        '(rlike.ggplot(mtcars, rlike.aes("mpg")) + rlike.geom_histogram()).show()',
    ),
}


@pytest.mark.parametrize("title", STATEMENTS)
def test_statements(title):
    code, python = STATEMENTS[title]
    assert python_for(code) == python


def test_a_long_list_fills_its_lines():
    numbers = ", ".join(f"{number}.25" for number in range(40))
    assert len(python_for(f"x <- c({numbers})").split("\n")) <= 8
