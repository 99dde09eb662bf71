#--- 1
library(splines)
set.seed(2484); n <- 80
d <- data.frame(x = rnorm(n) * 1e4, z = rnorm(n, 3) * 1e4,
  w = runif(n) * 1e2, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0.3 * (d$x / 1e4 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e1
d$z[sample(n, 0)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0.7 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rbinom(n, 20, plogis(eta))
fit <- glm(y / 20 ~ h * s, binomial, weights = rep(20, n), data = d)
drop1(fit, test = "Chisq")
c(AIC(fit), BIC(fit), fit$iter); logLik(fit); extractAIC(fit)
fit
#--- 2
library(splines)
set.seed(5988); n <- 200
d <- data.frame(x = rnorm(n) * 1e1, z = rnorm(n, 3) * 1e1,
  w = runif(n) * 1e1, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (8 * (d$x / 1e1 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e7
d$z[sample(n, 0)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- factor(rbinom(n, 1, plogis(eta)), 0:1, c("no", "yes"))
fit <- glm(y ~ g, "binomial", data = d)
fit
summary(fit)
drop1(fit, test = "F")
#--- 3
library(splines)
set.seed(9396); n <- 30
d <- data.frame(x = rnorm(n) * 1e0, z = rnorm(n, 3) * 1e4,
  w = runif(n) * 1e7, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0 * (d$x / 1e0 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e7
d$z[sample(n, 0)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0.3 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rbinom(n, 20, plogis(eta))
fit <- glm(y / 20 ~ (cut(k, 3) * cut(k, 3)) - g, binomial, weights = rep(20, n), data = d, offset = k / 1000)
anova(fit, test = "Rao")
summary(fit)
round(head(cbind(resid(fit), resid(fit, "pearson"), resid(fit, "working"))), 5)
#--- 5
library(splines)
set.seed(4230); n <- 200
d <- data.frame(x = rnorm(n) * 1e4, z = rnorm(n, 3) * 1e0,
  w = runif(n) * 1e1, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (1 * (d$x / 1e4 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e0
d$z[sample(n, 3)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0.7 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rbinom(n, 1, plogis(eta))
fit <- glm(y ~ (s + log(abs(z))) - scale(w) : cut(k, 3) - 1, binomial, data = d, subset = k > 1)
anova(fit, test = "Rao")
add1(fit, ~ . + k + m, test = "LRT")
round(confint(fit, 1:2), 4)
#--- 6
library(splines)
set.seed(348); n <- 45
d <- data.frame(x = rnorm(n) * 1e0, z = rnorm(n, 3) * 1e7,
  w = runif(n) * 1e0, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0 * (d$x / 1e0 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e2
d$z[sample(n, 0)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0.3 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rbinom(n, 1, plogis(eta))
fit <- glm(y ~ scale(w) : I(2 * x), binomial("probit"), data = d)
anova(fit, test = "Rao")
predict(fit, d[4:6, ], type = "response", se.fit = TRUE)
drop1(fit, test = "F")
#--- 7
library(splines)
set.seed(3910); n <- 24
d <- data.frame(x = rnorm(n) * 1e7, z = rnorm(n, 3) * 1e-1,
  w = runif(n) * 1e0, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0.3 * (d$x / 1e7 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e4
d$z[sample(n, 1)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0.3 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rpois(n, exp(2 + eta))
fit <- glm(y ~ o + s, quasipoisson, data = d)
summary(fit)
predict(fit, d[4:6, ], type = "response", se.fit = TRUE)
drop1(fit, test = "Chisq")
#--- 8
library(splines)
set.seed(9418); n <- 45
d <- data.frame(x = rnorm(n) * 1e0, z = rnorm(n, 3) * 1e-3,
  w = runif(n) * 1e-6, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0.3 * (d$x / 1e0 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e4
d$z[sample(n, 1)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- factor(rbinom(n, 1, plogis(eta)), 0:1, c("no", "yes"))
fit <- glm(y ~ b + z, "binomial", data = d, weights = m)
round(head(cbind(resid(fit), resid(fit, "pearson"), resid(fit, "working"))), 5)
anova(fit, test = "Rao")
round(confint(fit, 1:2), 4)
#--- 9
library(splines)
set.seed(76); n <- 80
d <- data.frame(x = rnorm(n) * 1e7, z = rnorm(n, 3) * 1e1,
  w = runif(n) * 1e-6, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0.3 * (d$x / 1e7 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e1
d$z[sample(n, 0)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0.3 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- factor(rbinom(n, 1, plogis(eta)), 0:1, c("no", "yes"))
fit <- glm(y ~ s : factor(m), "binomial", data = d)
round(head(cbind(resid(fit), resid(fit, "pearson"), resid(fit, "working"))), 5)
anova(fit, update(fit, . ~ . + m), test = "Chisq")
add1(fit, ~ . + k + m, test = "LRT")
#--- 10
library(splines)
set.seed(7043); n <- 200
d <- data.frame(x = rnorm(n) * 1e0, z = rnorm(n, 3) * 1e-3,
  w = runif(n) * 1e0, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0 * (d$x / 1e0 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e-6
d$z[sample(n, 0)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0.7 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rgamma(n, 8, exp(-eta / 2))
fit <- glm(y ~ (I(x > 0) + factor(m))^2, inverse.gaussian("log"), data = d)
fit
if (!is.na(fit$aic) && !anyNA(d)) step(fit, ~ . + m + h)
drop1(fit, test = "F")
#--- 11
library(splines)
set.seed(3617); n <- 45
d <- data.frame(x = rnorm(n) * 1e-1, z = rnorm(n, 3) * 1e0,
  w = runif(n) * 1e4, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0 * (d$x / 1e-1 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e2
d$z[sample(n, 1)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- factor(rbinom(n, 1, plogis(eta)), 0:1, c("no", "yes"))
fit <- glm(y ~ (I(2 * x) + g)^2 - 1, "binomial", data = d)
summary(fit)
add1(fit, ~ . + k + m, test = "LRT")
if (!is.na(fit$aic) && !anyNA(d)) step(fit, ~ . + m + h)
#--- 12
library(splines)
set.seed(5293); n <- 45
d <- data.frame(x = rnorm(n) * 1e7, z = rnorm(n, 3) * 1e4,
  w = runif(n) * 1e4, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0 * (d$x / 1e7 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e1
d$z[sample(n, 3)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rbinom(n, 9 + d$k, plogis(eta))
fit <- glm(cbind(y, 9 + k - y) ~ x %in% g, binomial, data = d)
round(head(cbind(resid(fit), resid(fit, "pearson"), resid(fit, "working"))), 5)
fit
round(head(cbind(hatvalues(fit), rstandard(fit), rstudent(fit), cooks.distance(fit))), 5)
#--- 13
library(splines)
set.seed(1175); n <- 24
d <- data.frame(x = rnorm(n) * 1e4, z = rnorm(n, 3) * 1e4,
  w = runif(n) * 1e2, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0.3 * (d$x / 1e4 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e0
d$z[sample(n, 1)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0.3 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rbinom(n, 9 + d$k, plogis(eta))
fit <- glm(cbind(y, 9 + k - y) ~ z, binomial, data = d)
drop1(fit, test = "Chisq")
predict(fit, d[4:6, ], type = "response", se.fit = TRUE)
if (!is.na(fit$aic) && !anyNA(d)) step(fit, ~ . + m + h)
#--- 14
library(splines)
set.seed(711); n <- 24
d <- data.frame(x = rnorm(n) * 1e7, z = rnorm(n, 3) * 1e-1,
  w = runif(n) * 1e-6, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (8 * (d$x / 1e7 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e0
d$z[sample(n, 3)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0.7 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rpois(n, exp(2 + eta))
fit <- glm(y ~ log(abs(z)) * w, quasipoisson, data = d, weights = m)
if (!is.na(fit$aic) && !anyNA(d)) step(fit, ~ . + m + h)
drop1(fit, test = "Chisq")
fit
#--- 15
library(splines)
set.seed(5334); n <- 200
d <- data.frame(x = rnorm(n) * 1e-3, z = rnorm(n, 3) * 1e1,
  w = runif(n) * 1e0, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0.3 * (d$x / 1e-3 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e1
d$z[sample(n, 0)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0.3 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rpois(n, exp(eta))
fit <- glm(y ~ cut(k, 3) + `a b`, quasi(log, "mu"), data = d)
if (!is.na(fit$aic) && !anyNA(d)) step(fit, ~ . + m + h)
add1(fit, ~ . + k + m, test = "LRT")
round(head(cbind(hatvalues(fit), rstandard(fit), rstudent(fit), cooks.distance(fit))), 5)
#--- 16
library(splines)
set.seed(384); n <- 24
d <- data.frame(x = rnorm(n) * 1e4, z = rnorm(n, 3) * 1e-3,
  w = runif(n) * 1e7, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (8 * (d$x / 1e4 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e-3
d$z[sample(n, 0)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0.3 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rpois(n, exp(2 + eta))
fit <- glm(y ~ I(x > 0) + I(x > 0) + poly(k, 2), poisson, data = d)
round(head(cbind(resid(fit), resid(fit, "pearson"), resid(fit, "working"))), 5)
if (!is.na(fit$aic) && !anyNA(d)) step(fit, ~ . + m + h)
summary(fit)
#--- 17
library(splines)
set.seed(4095); n <- 200
d <- data.frame(x = rnorm(n) * 1e0, z = rnorm(n, 3) * 1e7,
  w = runif(n) * 1e-1, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0.3 * (d$x / 1e0 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e-3
d$z[sample(n, 0)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0.3 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rbinom(n, 1, plogis(eta))
fit <- glm(y ~ (s * poly(x, 2, raw = TRUE)) / ns(k, 2), binomial, data = d, subset = k > 1)
anova(fit, update(fit, . ~ . + m), test = "Chisq")
c(AIC(fit), BIC(fit), fit$iter); logLik(fit); extractAIC(fit)
round(head(cbind(hatvalues(fit), rstandard(fit), rstudent(fit), cooks.distance(fit))), 5)
#--- 18
library(splines)
set.seed(6570); n <- 30
d <- data.frame(x = rnorm(n) * 1e1, z = rnorm(n, 3) * 1e7,
  w = runif(n) * 1e7, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (8 * (d$x / 1e1 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e4
d$z[sample(n, 0)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rgamma(n, 8, exp(-eta / 2))
fit <- glm(y ~ factor(m) * scale(w), Gamma(log), data = d)
summary(fit)
summary(fit)
drop1(fit, test = "F")
#--- 19
library(splines)
set.seed(5276); n <- 45
d <- data.frame(x = rnorm(n) * 1e2, z = rnorm(n, 3) * 1e1,
  w = runif(n) * 1e0, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (1 * (d$x / 1e2 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e-1
d$z[sample(n, 0)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0.3 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rnorm(n, 20 + eta)
fit <- glm(y ~ w * w + (I(x > 0) + s)^2, gaussian("inverse"), data = d)
round(head(cbind(hatvalues(fit), rstandard(fit), rstudent(fit), cooks.distance(fit))), 5)
round(head(cbind(resid(fit), resid(fit, "pearson"), resid(fit, "working"))), 5)
summary(fit)
#--- 20
library(splines)
set.seed(4178); n <- 45
d <- data.frame(x = rnorm(n) * 1e0, z = rnorm(n, 3) * 1e0,
  w = runif(n) * 1e0, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0.3 * (d$x / 1e0 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e-1
d$z[sample(n, 0)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rgamma(n, 8, exp(-eta / 2))
fit <- glm(y ~ (poly(k, 2) - h) %in% poly(k, 2) / I(2 * x), inverse.gaussian("log"), data = d)
round(head(cbind(resid(fit), resid(fit, "pearson"), resid(fit, "working"))), 5)
fit
round(confint(fit, 1:2), 4)
#--- 21
library(splines)
set.seed(481); n <- 45
d <- data.frame(x = rnorm(n) * 1e-6, z = rnorm(n, 3) * 1e0,
  w = runif(n) * 1e2, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (1 * (d$x / 1e-6 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e7
d$z[sample(n, 0)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0.3 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rbinom(n, 9 + d$k, plogis(eta))
fit <- glm(cbind(y, 9 + k - y) ~ z, quasibinomial, data = d)
round(confint(fit, 1:2), 4)
drop1(fit, test = "Chisq")
round(head(cbind(resid(fit), resid(fit, "pearson"), resid(fit, "working"))), 5)
#--- 23
library(splines)
set.seed(5431); n <- 30
d <- data.frame(x = rnorm(n) * 1e-1, z = rnorm(n, 3) * 1e0,
  w = runif(n) * 1e2, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0 * (d$x / 1e-1 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e-3
d$z[sample(n, 0)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0.7 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rpois(n, exp(2 + eta))
fit <- glm(y ~ I(2 * x) / g, poisson, data = d, na.action = na.exclude)
c(AIC(fit), BIC(fit), fit$iter); logLik(fit); extractAIC(fit)
predict(fit, d[4:6, ], type = "response", se.fit = TRUE)
anova(fit, update(fit, . ~ . + m), test = "Chisq")
#--- 24
library(splines)
set.seed(4355); n <- 30
d <- data.frame(x = rnorm(n) * 1e4, z = rnorm(n, 3) * 1e4,
  w = runif(n) * 1e7, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (1 * (d$x / 1e4 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e1
d$z[sample(n, 0)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0.3 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rgamma(n, 8, exp(-eta / 2))
fit <- glm(y ~ poly(k, 2) / o, inverse.gaussian("log"), data = d)
drop1(fit, test = "Chisq")
fit
summary(fit)
#--- 25
library(splines)
set.seed(9246); n <- 45
d <- data.frame(x = rnorm(n) * 1e2, z = rnorm(n, 3) * 1e-3,
  w = runif(n) * 1e-1, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0 * (d$x / 1e2 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e0
d$z[sample(n, 0)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0.7 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rbinom(n, 1, plogis(eta))
fit <- glm(y ~ I(x > 0) + cut(k, 3), binomial("probit"), data = d)
summary(fit)
summary(fit)
c(AIC(fit), BIC(fit), fit$iter); logLik(fit); extractAIC(fit)
#--- 26
library(splines)
set.seed(8156); n <- 45
d <- data.frame(x = rnorm(n) * 1e-6, z = rnorm(n, 3) * 1e2,
  w = runif(n) * 1e1, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (1 * (d$x / 1e-6 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e1
d$z[sample(n, 1)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0.7 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rbinom(n, 20, plogis(eta))
fit <- glm(y / 20 ~ (bs(k, df = 4) * b) - `a b`, binomial, weights = rep(20, n), data = d)
predict(fit, d[4:6, ], type = "response", se.fit = TRUE)
c(AIC(fit), BIC(fit), fit$iter); logLik(fit); extractAIC(fit)
anova(fit, test = "Rao")
#--- 27
library(splines)
set.seed(9273); n <- 30
d <- data.frame(x = rnorm(n) * 1e4, z = rnorm(n, 3) * 1e0,
  w = runif(n) * 1e-6, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (8 * (d$x / 1e4 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e4
d$z[sample(n, 0)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0.3 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rnorm(n, 20 + eta)
fit <- glm(y ~ z * o, gaussian, data = d)
predict(fit, d[4:6, ], type = "response", se.fit = TRUE)
summary(fit)
round(head(cbind(resid(fit), resid(fit, "pearson"), resid(fit, "working"))), 5)
#--- 28
library(splines)
set.seed(5379); n <- 200
d <- data.frame(x = rnorm(n) * 1e-3, z = rnorm(n, 3) * 1e2,
  w = runif(n) * 1e4, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (1 * (d$x / 1e-3 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e-6
d$z[sample(n, 1)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0.3 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rnorm(n, 20 + eta)
fit <- glm(y ~ log(abs(z)) - 1, gaussian, data = d)
c(AIC(fit), BIC(fit), fit$iter); logLik(fit); extractAIC(fit)
if (!is.na(fit$aic) && !anyNA(d)) step(fit, ~ . + m + h)
summary(fit)
#--- 29
library(splines)
set.seed(1277); n <- 80
d <- data.frame(x = rnorm(n) * 1e0, z = rnorm(n, 3) * 1e2,
  w = runif(n) * 1e0, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0 * (d$x / 1e0 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e-3
d$z[sample(n, 3)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- factor(rbinom(n, 1, plogis(eta)), 0:1, c("no", "yes"))
fit <- glm(y ~ b, "binomial", data = d)
c(AIC(fit), BIC(fit), fit$iter); logLik(fit); extractAIC(fit)
summary(fit)
drop1(fit, test = "Chisq")
#--- 30
library(splines)
set.seed(610); n <- 24
d <- data.frame(x = rnorm(n) * 1e2, z = rnorm(n, 3) * 1e2,
  w = runif(n) * 1e1, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0.3 * (d$x / 1e2 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e2
d$z[sample(n, 3)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0.7 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rnorm(n, 20 + eta)
fit <- glm(y ~ b, gaussian("log"), data = d)
anova(fit, test = "Rao")
round(confint(fit, 1:2), 4)
round(head(cbind(resid(fit), resid(fit, "pearson"), resid(fit, "working"))), 5)
#--- 31
library(splines)
set.seed(9576); n <- 80
d <- data.frame(x = rnorm(n) * 1e4, z = rnorm(n, 3) * 1e0,
  w = runif(n) * 1e-1, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0 * (d$x / 1e4 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e0
d$z[sample(n, 0)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0.3 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rnorm(n, 20 + eta)
fit <- glm(y ~ b %in% I(x^2), gaussian("inverse"), data = d)
add1(fit, ~ . + k + m, test = "LRT")
summary(fit)
predict(fit, d[4:6, ], type = "response", se.fit = TRUE)
#--- 32
library(splines)
set.seed(837); n <- 24
d <- data.frame(x = rnorm(n) * 1e-6, z = rnorm(n, 3) * 1e1,
  w = runif(n) * 1e2, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (8 * (d$x / 1e-6 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e0
d$z[sample(n, 0)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rbinom(n, 1, plogis(eta))
fit <- glm(y ~ poly(k, 2), binomial, data = d)
drop1(fit, test = "Chisq")
fit
if (!is.na(fit$aic) && !anyNA(d)) step(fit, ~ . + m + h)
#--- 33
library(splines)
set.seed(4924); n <- 45
d <- data.frame(x = rnorm(n) * 1e-3, z = rnorm(n, 3) * 1e7,
  w = runif(n) * 1e-6, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (1 * (d$x / 1e-3 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e0
d$z[sample(n, 3)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0.3 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rnorm(n, 20 + eta)
fit <- glm(y ~ z + b, gaussian, data = d, subset = k > 1)
anova(fit)
add1(fit, ~ . + k + m, test = "LRT")
anova(fit, test = "Rao")
#--- 34
library(splines)
set.seed(883); n <- 24
d <- data.frame(x = rnorm(n) * 1e-6, z = rnorm(n, 3) * 1e-3,
  w = runif(n) * 1e-6, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0 * (d$x / 1e-6 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e-1
d$z[sample(n, 3)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rbinom(n, 1, plogis(eta))
fit <- glm(y ~ h * h - 1, binomial, data = d)
predict(fit, d[4:6, ], type = "response", se.fit = TRUE)
add1(fit, ~ . + k + m, test = "LRT")
round(confint(fit, 1:2), 4)
#--- 35
library(splines)
set.seed(8790); n <- 24
d <- data.frame(x = rnorm(n) * 1e0, z = rnorm(n, 3) * 1e-1,
  w = runif(n) * 1e1, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (8 * (d$x / 1e0 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e-3
d$z[sample(n, 1)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0.7 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rbinom(n, 20, plogis(eta))
fit <- glm(y / 20 ~ factor(m) %in% s - 1, binomial, weights = rep(20, n), data = d, na.action = na.exclude)
round(head(cbind(hatvalues(fit), rstandard(fit), rstudent(fit), cooks.distance(fit))), 5)
drop1(fit, test = "Chisq")
summary(fit)
#--- 36
library(splines)
set.seed(2521); n <- 45
d <- data.frame(x = rnorm(n) * 1e-1, z = rnorm(n, 3) * 1e4,
  w = runif(n) * 1e7, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (8 * (d$x / 1e-1 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e1
d$z[sample(n, 0)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rgamma(n, 8, exp(-eta / 2))
fit <- glm(y ~ log(abs(z)) + b, inverse.gaussian("log"), data = d)
c(AIC(fit), BIC(fit), fit$iter); logLik(fit); extractAIC(fit)
round(head(cbind(hatvalues(fit), rstandard(fit), rstudent(fit), cooks.distance(fit))), 5)
fit
#--- 37
library(splines)
set.seed(1180); n <- 200
d <- data.frame(x = rnorm(n) * 1e-6, z = rnorm(n, 3) * 1e2,
  w = runif(n) * 1e2, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (1 * (d$x / 1e-6 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e0
d$z[sample(n, 0)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rnorm(n, 20 + eta)
fit <- glm(y ~ b - 1, gaussian, data = d, subset = k > 1)
drop1(fit, test = "Chisq")
round(head(cbind(hatvalues(fit), rstandard(fit), rstudent(fit), cooks.distance(fit))), 5)
summary(fit)
#--- 38
library(splines)
set.seed(4710); n <- 24
d <- data.frame(x = rnorm(n) * 1e-1, z = rnorm(n, 3) * 1e-1,
  w = runif(n) * 1e7, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0 * (d$x / 1e-1 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e-6
d$z[sample(n, 0)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rpois(n, exp(eta))
fit <- glm(y ~ h, quasi(log, "mu"), data = d)
anova(fit)
round(head(cbind(resid(fit), resid(fit, "pearson"), resid(fit, "working"))), 5)
add1(fit, ~ . + k + m, test = "LRT")
#--- 39
library(splines)
set.seed(3649); n <- 24
d <- data.frame(x = rnorm(n) * 1e0, z = rnorm(n, 3) * 1e0,
  w = runif(n) * 1e-3, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (8 * (d$x / 1e0 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e-3
d$z[sample(n, 3)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0.7 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rgamma(n, 8, exp(-eta / 2))
fit <- glm(y ~ poly(k, 2) - x, inverse.gaussian("log"), data = d, subset = k > 1)
anova(fit, update(fit, . ~ . + m), test = "Chisq")
summary(fit)
predict(fit, d[4:6, ], type = "response", se.fit = TRUE)
#--- 40
library(splines)
set.seed(5671); n <- 24
d <- data.frame(x = rnorm(n) * 1e4, z = rnorm(n, 3) * 1e-6,
  w = runif(n) * 1e2, `a b` = rnorm(n),
  k = sample(12, n, TRUE), m = sample(3, n, TRUE), b = runif(n) > 0.5,
  g = factor(sample(c("lo", "mid", "hi"), n, TRUE)), h = gl(2, 1, n, c("ctl", "Drug")),
  o = ordered(sample(3, n, TRUE)), s = sample(c("a", "B", "c d"), n, TRUE), check.names = FALSE)
d$y <- (0 * (d$x / 1e4 + (d$g == "hi") + d$k / 4) + rnorm(n, 2)) * 1e0
d$z[sample(n, 1)] <- NA
d <- d[rep(1:n, 3), ]; n <- nrow(d)
eta <- 0 * (d$x / sd(d$x) + (d$g == "hi") - d$k / 12)
d$y <- rnorm(n, 20 + eta)
fit <- glm(y ~ relevel(g, "mid") - relevel(g, "mid"), gaussian("inverse"), data = d)
drop1(fit, test = "F")
round(head(cbind(hatvalues(fit), rstandard(fit), rstudent(fit), cooks.distance(fit))), 5)
summary(fit)
