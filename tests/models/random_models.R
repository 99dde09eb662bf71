#--- 1
library(splines)
set.seed(2611); n <- 30
d <- data.frame(x = rnorm(n) * 1e0, z = rnorm(n, 3) * 1e-1,
  w = runif(n) * 1e4, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0 * (d$x / 1e0 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e1
d$z[sample(n, 0)] <- NA
options(width = 65, digits = 7, scipen = 0)
fit <- lm(y ~ log(abs(z)) + bs(k, df = 4), d)
formula(fit); names(fit); attr(terms(fit), 'factors')
aov(formula(fit), d)
c(AIC(fit), BIC(fit), sigma(fit)); logLik(fit); extractAIC(fit)
#--- 2
library(splines)
set.seed(469); n <- 200
d <- data.frame(x = rnorm(n) * 1e0, z = rnorm(n, 3) * 1e4,
  w = runif(n) * 1e7, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0.3 * (d$x / 1e0 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e1
d$z[sample(n, 1)] <- NA
options(width = 80, digits = 7, scipen = 0)
fit <- lm(y ~ I(x^2) * relevel(g, "mid") + cut(k, 3) + log(abs(z)), d)
add1(fit, ~ . + k + m, test = "Chisq")
round(head(cbind(hatvalues(fit), rstandard(fit), rstudent(fit), cooks.distance(fit))), 5)
c(AIC(fit), BIC(fit), sigma(fit)); logLik(fit); extractAIC(fit)
#--- 3
library(splines)
set.seed(6998); n <- 24
d <- data.frame(x = rnorm(n) * 1e0, z = rnorm(n, 3) * 1e-3,
  w = runif(n) * 1e1, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0 * (d$x / 1e0 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e-1
d$z[sample(n, 1)] <- NA
options(width = 80, digits = 7, scipen = 0)
fit <- lm(y ~ I(x > 0) : I(x > 0), d, offset = k / 10)
summary(fit)
formula(fit); names(fit); attr(terms(fit), 'factors')
summary(aov(formula(fit), d))
#--- 4
library(splines)
set.seed(8520); n <- 45
d <- data.frame(x = rnorm(n) * 1e0, z = rnorm(n, 3) * 1e0,
  w = runif(n) * 1e-1, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (8 * (d$x / 1e0 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e1
d$z[sample(n, 3)] <- NA
options(width = 80, digits = 7, scipen = 0)
fit <- lm(y ~ (x * factor(m)) * x + z - 1, d)
drop1(fit, test = "F")
anova(fit)
summary(fit)
#--- 5
library(splines)
set.seed(9656); n <- 80
d <- data.frame(x = rnorm(n) * 1e0, z = rnorm(n, 3) * 1e0,
  w = runif(n) * 1e7, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (8 * (d$x / 1e0 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e0
d$z[sample(n, 0)] <- NA
options(width = 80, digits = 7, scipen = 5)
fit <- lm(y ~ (bs(k, df = 4) + b)^2 + s %in% g + offset(k), d)
anova(fit)
summary(fit)
anova(update(fit, . ~ . + m), fit)
#--- 6
library(splines)
set.seed(1718); n <- 30
d <- data.frame(x = rnorm(n) * 1e0, z = rnorm(n, 3) * 1e0,
  w = runif(n) * 1e7, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (1 * (d$x / 1e0 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e0
d$z[sample(n, 3)] <- NA
options(width = 80, digits = 4, scipen = 5)
fit <- lm(y ~ log(abs(z)), d, na.action = na.exclude)
anova(update(fit, . ~ . + m), fit)
anova(fit)
predict(fit, d[4:6, ], interval = "prediction", se.fit = TRUE)
#--- 7
library(splines)
set.seed(7183); n <- 80
d <- data.frame(x = rnorm(n) * 1e-3, z = rnorm(n, 3) * 1e-3,
  w = runif(n) * 1e7, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (1 * (d$x / 1e-3 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e0
d$z[sample(n, 0)] <- NA
options(width = 120, digits = 9, scipen = 0)
fit <- lm(y ~ I(x^2) - 1, d)
coef(summary(fit))
anova(update(fit, . ~ . + m), fit)
anova(fit)
#--- 8
library(splines)
set.seed(8493); n <- 24
d <- data.frame(x = rnorm(n) * 1e7, z = rnorm(n, 3) * 1e0,
  w = runif(n) * 1e7, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (8 * (d$x / 1e7 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e-1
d$z[sample(n, 1)] <- NA
options(width = 65, digits = 7, scipen = 0)
fit <- lm(y ~ log(abs(z)) + s, d)
anova(fit)
drop1(fit, test = "F")
anova(update(fit, . ~ . + m), fit)
#--- 9
library(splines)
set.seed(3726); n <- 200
d <- data.frame(x = rnorm(n) * 1e0, z = rnorm(n, 3) * 1e-6,
  w = runif(n) * 1e2, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (1 * (d$x / 1e0 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e4
d$z[sample(n, 1)] <- NA
options(width = 50, digits = 7, scipen = 0)
fit <- lm(y ~ factor(m) * cut(k, 3), d)
fit
formula(fit); names(fit); attr(terms(fit), 'factors')
round(head(cbind(hatvalues(fit), rstandard(fit), rstudent(fit), cooks.distance(fit))), 5)
#--- 10
library(splines)
set.seed(325); n <- 24
d <- data.frame(x = rnorm(n) * 1e2, z = rnorm(n, 3) * 1e-3,
  w = runif(n) * 1e-1, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (1 * (d$x / 1e2 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e4
d$z[sample(n, 0)] <- NA
options(width = 80, digits = 9, scipen = 5)
fit <- lm(y ~ h, d)
confint(fit, level = 0.9)
round(head(cbind(hatvalues(fit), rstandard(fit), rstudent(fit), cooks.distance(fit))), 5)
summary(fit)
#--- 11
library(splines)
set.seed(835); n <- 200
d <- data.frame(x = rnorm(n) * 1e1, z = rnorm(n, 3) * 1e-6,
  w = runif(n) * 1e0, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (1 * (d$x / 1e1 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e0
d$z[sample(n, 3)] <- NA
options(width = 80, digits = 9, scipen = 0)
fit <- lm(y ~ (g + o + log(abs(z)) * z)^2, d)
anova(fit)
fit
formula(fit); names(fit); attr(terms(fit), 'factors')
#--- 12
library(splines)
set.seed(5386); n <- 80
d <- data.frame(x = rnorm(n) * 1e1, z = rnorm(n, 3) * 1e7,
  w = runif(n) * 1e0, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (1 * (d$x / 1e1 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e0
d$z[sample(n, 0)] <- NA
options(width = 50, digits = 7, scipen = 0)
fit <- lm(y ~ g + x + poly(k, 2), d, offset = k / 10)
anova(update(fit, . ~ . + m), fit)
summary(fit)
predict(fit, d[4:6, ], interval = "prediction", se.fit = TRUE)
#--- 13
library(splines)
set.seed(3582); n <- 80
d <- data.frame(x = rnorm(n) * 1e0, z = rnorm(n, 3) * 1e1,
  w = runif(n) * 1e1, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0 * (d$x / 1e0 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e2
d$z[sample(n, 0)] <- NA
options(width = 50, digits = 5, scipen = 0)
fit <- lm(y ~ w * h + log(abs(z)) + offset(k), d, offset = k / 10)
round(head(cbind(hatvalues(fit), rstandard(fit), rstudent(fit), cooks.distance(fit))), 5)
summary(fit)
predict(fit, d[4:6, ], interval = "prediction", se.fit = TRUE)
#--- 14
library(splines)
set.seed(2351); n <- 45
d <- data.frame(x = rnorm(n) * 1e7, z = rnorm(n, 3) * 1e4,
  w = runif(n) * 1e-3, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0 * (d$x / 1e7 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e7
d$z[sample(n, 3)] <- NA
options(width = 80, digits = 7, scipen = 0)
fit <- lm(y ~ (h + scale(w) + factor(m))^2 - 1, d)
summary(aov(formula(fit), d))
c(AIC(fit), BIC(fit), sigma(fit)); logLik(fit); extractAIC(fit)
summary(fit)
#--- 15
library(splines)
set.seed(9084); n <- 45
d <- data.frame(x = rnorm(n) * 1e7, z = rnorm(n, 3) * 1e0,
  w = runif(n) * 1e-3, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0.3 * (d$x / 1e7 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e-6
d$z[sample(n, 0)] <- NA
options(width = 80, digits = 7, scipen = 0)
fit <- lm(y ~ (g + I(2 * x))^2, d)
fit
summary(fit)
formula(fit); names(fit); attr(terms(fit), 'factors')
#--- 16
library(splines)
set.seed(6149); n <- 45
d <- data.frame(x = rnorm(n) * 1e0, z = rnorm(n, 3) * 1e7,
  w = runif(n) * 1e1, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (8 * (d$x / 1e0 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e0
d$z[sample(n, 0)] <- NA
options(width = 80, digits = 7, scipen = 0)
fit <- lm(y ~ ns(k, 2), d, subset = k > 1)
coef(summary(fit))
round(head(dfbetas(fit), 3), 5)
c(AIC(fit), BIC(fit), sigma(fit)); logLik(fit); extractAIC(fit)
#--- 17
library(splines)
set.seed(9752); n <- 30
d <- data.frame(x = rnorm(n) * 1e7, z = rnorm(n, 3) * 1e4,
  w = runif(n) * 1e0, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (1 * (d$x / 1e7 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e0
d$z[sample(n, 3)] <- NA
options(width = 65, digits = 5, scipen = 0)
fit <- lm(y ~ (scale(w) + relevel(g, "mid")) / (w + relevel(g, "mid"))^2 - 1, d)
anova(fit)
drop1(fit, test = "F")
confint(fit, level = 0.9)
#--- 18
library(splines)
set.seed(1134); n <- 80
d <- data.frame(x = rnorm(n) * 1e-3, z = rnorm(n, 3) * 1e1,
  w = runif(n) * 1e-6, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0.3 * (d$x / 1e-3 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e2
d$z[sample(n, 0)] <- NA
options(width = 120, digits = 7, scipen = 5)
fit <- lm(y ~ (b + I(x^2)) %in% w + log(abs(z)), d)
confint(fit, level = 0.9)
round(head(dfbetas(fit), 3), 5)
fit
#--- 19
library(splines)
set.seed(591); n <- 80
d <- data.frame(x = rnorm(n) * 1e-3, z = rnorm(n, 3) * 1e-3,
  w = runif(n) * 1e-3, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (1 * (d$x / 1e-3 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e-3
d$z[sample(n, 1)] <- NA
options(width = 80, digits = 7, scipen = 0)
fit <- lm(y ~ b + o + offset(k), d, weights = pmin(m, 2) - (seq_along(m) == 3) * pmin(m, 2))
summary(fit)
anova(update(fit, . ~ . + m), fit)
anova(fit)
#--- 20
library(splines)
set.seed(7183); n <- 200
d <- data.frame(x = rnorm(n) * 1e0, z = rnorm(n, 3) * 1e-3,
  w = runif(n) * 1e0, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (8 * (d$x / 1e0 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e-3
d$z[sample(n, 0)] <- NA
options(width = 50, digits = 7, scipen = 0)
fit <- lm(y ~ factor(m) + log(abs(z)), d)
formula(fit); names(fit); attr(terms(fit), 'factors')
c(AIC(fit), BIC(fit), sigma(fit)); logLik(fit); extractAIC(fit)
anova(fit)
#--- 21
library(splines)
set.seed(9788); n <- 45
d <- data.frame(x = rnorm(n) * 1e2, z = rnorm(n, 3) * 1e-3,
  w = runif(n) * 1e-3, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0.3 * (d$x / 1e2 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e4
d$z[sample(n, 1)] <- NA
options(width = 120, digits = 7, scipen = 5)
fit <- lm(y ~ (h + relevel(g, "mid")) * poly(x, 2, raw = TRUE) + I(2 * x), d)
anova(fit)
anova(fit)
aov(formula(fit), d)
#--- 22
library(splines)
set.seed(4050); n <- 45
d <- data.frame(x = rnorm(n) * 1e1, z = rnorm(n, 3) * 1e-6,
  w = runif(n) * 1e-1, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (8 * (d$x / 1e1 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e-6
d$z[sample(n, 1)] <- NA
options(width = 65, digits = 5, scipen = 0)
fit <- lm(y ~ (o %in% s) / z, d, offset = k / 10)
predict(fit, d[4:6, ], interval = "prediction", se.fit = TRUE)
summary(fit)
drop1(fit, test = "F")
#--- 23
library(splines)
set.seed(3310); n <- 200
d <- data.frame(x = rnorm(n) * 1e7, z = rnorm(n, 3) * 1e-1,
  w = runif(n) * 1e1, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0.3 * (d$x / 1e7 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e0
d$z[sample(n, 0)] <- NA
options(width = 120, digits = 7, scipen = 5)
fit <- lm(y ~ (factor(m) + h) * w + I(2 * x), d)
round(head(cbind(hatvalues(fit), rstandard(fit), rstudent(fit), cooks.distance(fit))), 5)
c(AIC(fit), BIC(fit), sigma(fit)); logLik(fit); extractAIC(fit)
anova(fit)
#--- 24
library(splines)
set.seed(8058); n <- 80
d <- data.frame(x = rnorm(n) * 1e-6, z = rnorm(n, 3) * 1e7,
  w = runif(n) * 1e0, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0 * (d$x / 1e-6 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e-6
d$z[sample(n, 0)] <- NA
options(width = 65, digits = 4, scipen = 0)
fit <- lm(y ~ s - cut(k, 3), d)
formula(fit); names(fit); attr(terms(fit), 'factors')
summary(aov(formula(fit), d))
add1(fit, ~ . + k + m, test = "Chisq")
#--- 25
library(splines)
set.seed(8169); n <- 24
d <- data.frame(x = rnorm(n) * 1e7, z = rnorm(n, 3) * 1e-6,
  w = runif(n) * 1e-6, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0.3 * (d$x / 1e7 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e0
d$z[sample(n, 0)] <- NA
options(width = 80, digits = 4, scipen = 0)
fit <- lm(y ~ b - x - 1, d, na.action = na.exclude)
anova(fit)
aov(formula(fit), d)
round(head(dfbetas(fit), 3), 5)
#--- 26
library(splines)
set.seed(3281); n <- 30
d <- data.frame(x = rnorm(n) * 1e2, z = rnorm(n, 3) * 1e0,
  w = runif(n) * 1e-3, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (8 * (d$x / 1e2 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e-6
d$z[sample(n, 0)] <- NA
options(width = 120, digits = 7, scipen = 0)
fit <- lm(y ~ (log(abs(z)) / factor(m)) %in% bs(k, df = 4), d, weights = 1 + k)
summary(fit)
confint(fit, level = 0.9)
round(head(cbind(hatvalues(fit), rstandard(fit), rstudent(fit), cooks.distance(fit))), 5)
#--- 27
library(splines)
set.seed(6078); n <- 80
d <- data.frame(x = rnorm(n) * 1e2, z = rnorm(n, 3) * 1e-1,
  w = runif(n) * 1e2, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (1 * (d$x / 1e2 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e-6
d$z[sample(n, 1)] <- NA
options(width = 120, digits = 7, scipen = 0)
fit <- lm(y ~ relevel(g, "mid") - ns(k, 2), d)
fit
round(head(dfbetas(fit), 3), 5)
summary(aov(formula(fit), d))
#--- 28
library(splines)
set.seed(5207); n <- 80
d <- data.frame(x = rnorm(n) * 1e2, z = rnorm(n, 3) * 1e-1,
  w = runif(n) * 1e-6, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (8 * (d$x / 1e2 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e-6
d$z[sample(n, 3)] <- NA
options(width = 65, digits = 7, scipen = 0)
fit <- lm(y ~ cut(k, 3) + poly(x, 2, raw = TRUE) + o + w, d, na.action = na.exclude)
anova(fit)
summary(fit)
anova(fit)
#--- 29
library(splines)
set.seed(493); n <- 45
d <- data.frame(x = rnorm(n) * 1e0, z = rnorm(n, 3) * 1e2,
  w = runif(n) * 1e0, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0.3 * (d$x / 1e0 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e2
d$z[sample(n, 1)] <- NA
options(width = 80, digits = 4, scipen = 0)
fit <- lm(y ~ I(x > 0) + scale(w) + g + z, d)
predict(fit, d[4:6, ], interval = "prediction", se.fit = TRUE)
summary(fit)
summary(fit)
#--- 30
library(splines)
set.seed(7813); n <- 200
d <- data.frame(x = rnorm(n) * 1e-6, z = rnorm(n, 3) * 1e2,
  w = runif(n) * 1e-6, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (1 * (d$x / 1e-6 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e0
d$z[sample(n, 0)] <- NA
options(width = 80, digits = 7, scipen = 0)
fit <- lm(y ~ factor(m) + I(2 * x), d, offset = k / 10)
summary(fit)
fit
anova(fit)
#--- 31
library(splines)
set.seed(3013); n <- 200
d <- data.frame(x = rnorm(n) * 1e0, z = rnorm(n, 3) * 1e4,
  w = runif(n) * 1e1, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (8 * (d$x / 1e0 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e-1
d$z[sample(n, 1)] <- NA
options(width = 80, digits = 7, scipen = 0)
fit <- lm(y ~ factor(m) %in% s + offset(k), d, na.action = na.exclude)
round(head(cbind(hatvalues(fit), rstandard(fit), rstudent(fit), cooks.distance(fit))), 5)
summary(fit)
c(AIC(fit), BIC(fit), sigma(fit)); logLik(fit); extractAIC(fit)
#--- 32
library(splines)
set.seed(3885); n <- 30
d <- data.frame(x = rnorm(n) * 1e-1, z = rnorm(n, 3) * 1e-6,
  w = runif(n) * 1e2, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0 * (d$x / 1e-1 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e-3
d$z[sample(n, 1)] <- NA
options(width = 65, digits = 5, scipen = 5)
fit <- lm(y ~ relevel(g, "mid") + relevel(g, "mid"), d)
c(AIC(fit), BIC(fit), sigma(fit)); logLik(fit); extractAIC(fit)
formula(fit); names(fit); attr(terms(fit), 'factors')
summary(fit)
#--- 34
library(splines)
set.seed(7955); n <- 45
d <- data.frame(x = rnorm(n) * 1e-3, z = rnorm(n, 3) * 1e-3,
  w = runif(n) * 1e2, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0.3 * (d$x / 1e-3 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e1
d$z[sample(n, 0)] <- NA
options(width = 80, digits = 9, scipen = 0)
fit <- lm(y ~ `a b` + b, d, weights = 1 + k)
fit
summary(fit)
confint(fit, level = 0.9)
#--- 35
library(splines)
set.seed(1097); n <- 45
d <- data.frame(x = rnorm(n) * 1e0, z = rnorm(n, 3) * 1e0,
  w = runif(n) * 1e2, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (1 * (d$x / 1e0 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e-3
d$z[sample(n, 3)] <- NA
options(width = 80, digits = 4, scipen = 0)
fit <- lm(y ~ relevel(g, "mid") - relevel(g, "mid"), d)
round(head(dfbetas(fit), 3), 5)
add1(fit, ~ . + k + m, test = "Chisq")
summary(fit)
#--- 36
library(splines)
set.seed(4784); n <- 30
d <- data.frame(x = rnorm(n) * 1e7, z = rnorm(n, 3) * 1e1,
  w = runif(n) * 1e2, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (8 * (d$x / 1e7 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e1
d$z[sample(n, 0)] <- NA
options(width = 120, digits = 4, scipen = 0)
fit <- lm(y ~ (`a b` + log(abs(z))) / h + log(abs(z)), d, subset = k > 1)
aov(formula(fit), d)
round(head(cbind(hatvalues(fit), rstandard(fit), rstudent(fit), cooks.distance(fit))), 5)
predict(fit, d[4:6, ], interval = "prediction", se.fit = TRUE)
#--- 37
library(splines)
set.seed(7670); n <- 30
d <- data.frame(x = rnorm(n) * 1e0, z = rnorm(n, 3) * 1e0,
  w = runif(n) * 1e2, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0 * (d$x / 1e0 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e1
d$z[sample(n, 1)] <- NA
options(width = 80, digits = 4, scipen = 5)
fit <- lm(y ~ z, d, subset = k > 1)
summary(fit)
formula(fit); names(fit); attr(terms(fit), 'factors')
aov(formula(fit), d)
#--- 38
library(splines)
set.seed(5893); n <- 45
d <- data.frame(x = rnorm(n) * 1e-1, z = rnorm(n, 3) * 1e1,
  w = runif(n) * 1e0, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (8 * (d$x / 1e-1 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e2
d$z[sample(n, 0)] <- NA
options(width = 80, digits = 7, scipen = 0)
fit <- lm(y ~ (o + s)^2, d)
formula(fit); names(fit); attr(terms(fit), 'factors')
add1(fit, ~ . + k + m, test = "Chisq")
c(AIC(fit), BIC(fit), sigma(fit)); logLik(fit); extractAIC(fit)
#--- 39
library(splines)
set.seed(5814); n <- 200
d <- data.frame(x = rnorm(n) * 1e-6, z = rnorm(n, 3) * 1e-1,
  w = runif(n) * 1e-6, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0.3 * (d$x / 1e-6 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e-6
d$z[sample(n, 3)] <- NA
options(width = 65, digits = 7, scipen = 0)
fit <- lm(y ~ g %in% factor(m), d, subset = k > 1)
anova(fit)
summary(aov(formula(fit), d))
aov(formula(fit), d)
#--- 40
library(splines)
set.seed(480); n <- 45
d <- data.frame(x = rnorm(n) * 1e0, z = rnorm(n, 3) * 1e2,
  w = runif(n) * 1e1, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (1 * (d$x / 1e0 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e0
d$z[sample(n, 0)] <- NA
options(width = 80, digits = 4, scipen = 5)
fit <- lm(y ~ poly(k, 2) + x, d)
summary(fit)
round(head(dfbetas(fit), 3), 5)
add1(fit, ~ . + k + m, test = "Chisq")
#--- 41
library(splines)
set.seed(6687); n <- 200
d <- data.frame(x = rnorm(n) * 1e-1, z = rnorm(n, 3) * 1e0,
  w = runif(n) * 1e-1, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0.3 * (d$x / 1e-1 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e-3
d$z[sample(n, 0)] <- NA
options(width = 50, digits = 7, scipen = 5)
fit <- lm(y ~ I(2 * x) / w + o + w, d, weights = 1 + k)
summary(aov(formula(fit), d))
round(head(cbind(hatvalues(fit), rstandard(fit), rstudent(fit), cooks.distance(fit))), 5)
predict(fit, d[4:6, ], interval = "prediction", se.fit = TRUE)
#--- 42
library(splines)
set.seed(5185); n <- 80
d <- data.frame(x = rnorm(n) * 1e0, z = rnorm(n, 3) * 1e2,
  w = runif(n) * 1e7, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (1 * (d$x / 1e0 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e7
d$z[sample(n, 0)] <- NA
options(width = 65, digits = 7, scipen = 0)
fit <- lm(y ~ relevel(g, "mid") + relevel(g, "mid") - 1, d)
summary(aov(formula(fit), d))
summary(fit)
round(head(cbind(hatvalues(fit), rstandard(fit), rstudent(fit), cooks.distance(fit))), 5)
#--- 43
library(splines)
set.seed(582); n <- 30
d <- data.frame(x = rnorm(n) * 1e-6, z = rnorm(n, 3) * 1e0,
  w = runif(n) * 1e0, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (8 * (d$x / 1e-6 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e7
d$z[sample(n, 1)] <- NA
options(width = 120, digits = 7, scipen = 0)
fit <- lm(y ~ poly(k, 2) + s + log(abs(z)) + relevel(g, "mid"), d)
anova(update(fit, . ~ . + m), fit)
summary(fit)
drop1(fit, test = "F")
#--- 44
library(splines)
set.seed(8947); n <- 24
d <- data.frame(x = rnorm(n) * 1e1, z = rnorm(n, 3) * 1e0,
  w = runif(n) * 1e2, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (1 * (d$x / 1e1 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e2
d$z[sample(n, 1)] <- NA
options(width = 120, digits = 4, scipen = 0)
fit <- lm(y ~ s + poly(k, 2), d, weights = 1 + k)
summary(fit)
fit
add1(fit, ~ . + k + m, test = "Chisq")
#--- 45
library(splines)
set.seed(6265); n <- 30
d <- data.frame(x = rnorm(n) * 1e-1, z = rnorm(n, 3) * 1e-1,
  w = runif(n) * 1e-6, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0.3 * (d$x / 1e-1 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e4
d$z[sample(n, 0)] <- NA
options(width = 80, digits = 7, scipen = 0)
fit <- lm(y ~ w + o + I(x > 0), d, weights = 1 + k)
anova(fit)
aov(formula(fit), d)
add1(fit, ~ . + k + m, test = "Chisq")
#--- 46
library(splines)
set.seed(6076); n <- 30
d <- data.frame(x = rnorm(n) * 1e1, z = rnorm(n, 3) * 1e0,
  w = runif(n) * 1e7, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0.3 * (d$x / 1e1 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e-3
d$z[sample(n, 0)] <- NA
options(width = 80, digits = 7, scipen = 0)
fit <- lm(y ~ cut(k, 3), d)
summary(fit)
anova(fit)
add1(fit, ~ . + k + m, test = "Chisq")
#--- 47
library(splines)
set.seed(6290); n <- 80
d <- data.frame(x = rnorm(n) * 1e4, z = rnorm(n, 3) * 1e4,
  w = runif(n) * 1e0, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0.3 * (d$x / 1e4 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e2
d$z[sample(n, 3)] <- NA
options(width = 80, digits = 5, scipen = 0)
fit <- lm(y ~ b + relevel(g, "mid"), d)
summary(aov(formula(fit), d))
round(head(dfbetas(fit), 3), 5)
round(head(cbind(hatvalues(fit), rstandard(fit), rstudent(fit), cooks.distance(fit))), 5)
#--- 48
library(splines)
set.seed(1515); n <- 200
d <- data.frame(x = rnorm(n) * 1e-6, z = rnorm(n, 3) * 1e-1,
  w = runif(n) * 1e-3, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (1 * (d$x / 1e-6 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e1
d$z[sample(n, 1)] <- NA
options(width = 80, digits = 4, scipen = 0)
fit <- lm(y ~ o + log(abs(z)), d)
round(head(cbind(hatvalues(fit), rstandard(fit), rstudent(fit), cooks.distance(fit))), 5)
anova(fit)
summary(fit)
#--- 49
library(splines)
set.seed(8658); n <- 80
d <- data.frame(x = rnorm(n) * 1e0, z = rnorm(n, 3) * 1e2,
  w = runif(n) * 1e-1, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (1 * (d$x / 1e0 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e2
d$z[sample(n, 0)] <- NA
options(width = 65, digits = 4, scipen = 0)
fit <- lm(y ~ factor(m) + log(abs(z)) + factor(m) + s, d)
anova(update(fit, . ~ . + m), fit)
coef(summary(fit))
add1(fit, ~ . + k + m, test = "Chisq")
#--- 50
library(splines)
set.seed(7196); n <- 200
d <- data.frame(x = rnorm(n) * 1e0, z = rnorm(n, 3) * 1e-6,
  w = runif(n) * 1e0, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (1 * (d$x / 1e0 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e0
d$z[sample(n, 3)] <- NA
options(width = 80, digits = 4, scipen = 0)
fit <- lm(y ~ g * cut(k, 3) + `a b` + b - 1, d)
summary(fit)
round(head(cbind(hatvalues(fit), rstandard(fit), rstudent(fit), cooks.distance(fit))), 5)
c(AIC(fit), BIC(fit), sigma(fit)); logLik(fit); extractAIC(fit)
#--- 51
library(splines)
set.seed(8754); n <- 45
d <- data.frame(x = rnorm(n) * 1e1, z = rnorm(n, 3) * 1e0,
  w = runif(n) * 1e0, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0 * (d$x / 1e1 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e-6
d$z[sample(n, 1)] <- NA
options(width = 80, digits = 4, scipen = 0)
fit <- lm(y ~ bs(k, df = 4) + log(abs(z)), d)
anova(fit)
summary(fit)
confint(fit, level = 0.9)
#--- 52
library(splines)
set.seed(3336); n <- 24
d <- data.frame(x = rnorm(n) * 1e2, z = rnorm(n, 3) * 1e-1,
  w = runif(n) * 1e2, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0.3 * (d$x / 1e2 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e0
d$z[sample(n, 3)] <- NA
options(width = 65, digits = 7, scipen = 0)
fit <- lm(y ~ b * h + poly(k, 2) * s, d)
fit
predict(fit, d[4:6, ], interval = "prediction", se.fit = TRUE)
c(AIC(fit), BIC(fit), sigma(fit)); logLik(fit); extractAIC(fit)
#--- 53
library(splines)
set.seed(850); n <- 80
d <- data.frame(x = rnorm(n) * 1e7, z = rnorm(n, 3) * 1e0,
  w = runif(n) * 1e0, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (8 * (d$x / 1e7 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e0
d$z[sample(n, 0)] <- NA
options(width = 80, digits = 7, scipen = 0)
fit <- lm(y ~ (s : h + poly(k, 2))^2, d)
round(head(cbind(hatvalues(fit), rstandard(fit), rstudent(fit), cooks.distance(fit))), 5)
summary(fit)
anova(update(fit, . ~ . + m), fit)
#--- 54
library(splines)
set.seed(5113); n <- 45
d <- data.frame(x = rnorm(n) * 1e7, z = rnorm(n, 3) * 1e4,
  w = runif(n) * 1e0, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0 * (d$x / 1e7 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e2
d$z[sample(n, 3)] <- NA
options(width = 65, digits = 7, scipen = 5)
fit <- lm(y ~ (ns(k, 2) + w) * s + b, d)
aov(formula(fit), d)
predict(fit, d[4:6, ], interval = "prediction", se.fit = TRUE)
summary(aov(formula(fit), d))
#--- 55
library(splines)
set.seed(3660); n <- 30
d <- data.frame(x = rnorm(n) * 1e1, z = rnorm(n, 3) * 1e-6,
  w = runif(n) * 1e0, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (1 * (d$x / 1e1 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e1
d$z[sample(n, 3)] <- NA
options(width = 80, digits = 7, scipen = 0)
fit <- lm(y ~ b + poly(k, 2) - 1, d)
summary(fit)
anova(update(fit, . ~ . + m), fit)
formula(fit); names(fit); attr(terms(fit), 'factors')
#--- 56
library(splines)
set.seed(8694); n <- 30
d <- data.frame(x = rnorm(n) * 1e2, z = rnorm(n, 3) * 1e0,
  w = runif(n) * 1e0, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0.3 * (d$x / 1e2 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e0
d$z[sample(n, 0)] <- NA
options(width = 80, digits = 7, scipen = 0)
fit <- lm(y ~ s / g, d, weights = 1 + k)
round(head(dfbetas(fit), 3), 5)
anova(fit)
summary(aov(formula(fit), d))
#--- 57
library(splines)
set.seed(1881); n <- 200
d <- data.frame(x = rnorm(n) * 1e2, z = rnorm(n, 3) * 1e0,
  w = runif(n) * 1e1, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (8 * (d$x / 1e2 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e7
d$z[sample(n, 0)] <- NA
options(width = 80, digits = 4, scipen = 0)
fit <- lm(y ~ o + factor(m) + relevel(g, "mid") + offset(k), d)
formula(fit); names(fit); attr(terms(fit), 'factors')
coef(summary(fit))
c(AIC(fit), BIC(fit), sigma(fit)); logLik(fit); extractAIC(fit)
#--- 58
library(splines)
set.seed(6720); n <- 200
d <- data.frame(x = rnorm(n) * 1e-3, z = rnorm(n, 3) * 1e4,
  w = runif(n) * 1e7, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (1 * (d$x / 1e-3 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e0
d$z[sample(n, 1)] <- NA
options(width = 50, digits = 7, scipen = 0)
fit <- lm(y ~ (o * log(abs(z))) : relevel(g, "mid") - 1, d)
summary(fit)
predict(fit, d[4:6, ], interval = "prediction", se.fit = TRUE)
confint(fit, level = 0.9)
#--- 59
library(splines)
set.seed(3214); n <- 200
d <- data.frame(x = rnorm(n) * 1e-1, z = rnorm(n, 3) * 1e0,
  w = runif(n) * 1e2, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (8 * (d$x / 1e-1 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e-1
d$z[sample(n, 3)] <- NA
options(width = 80, digits = 7, scipen = 0)
fit <- lm(y ~ scale(w) + relevel(g, "mid") + offset(k), d)
c(AIC(fit), BIC(fit), sigma(fit)); logLik(fit); extractAIC(fit)
summary(fit)
anova(update(fit, . ~ . + m), fit)
#--- 60
library(splines)
set.seed(1920); n <- 45
d <- data.frame(x = rnorm(n) * 1e-3, z = rnorm(n, 3) * 1e2,
  w = runif(n) * 1e0, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0.3 * (d$x / 1e-3 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e0
d$z[sample(n, 1)] <- NA
options(width = 50, digits = 9, scipen = 5)
fit <- lm(y ~ (h + b) * z - 1, d)
summary(aov(formula(fit), d))
anova(update(fit, . ~ . + m), fit)
c(AIC(fit), BIC(fit), sigma(fit)); logLik(fit); extractAIC(fit)
