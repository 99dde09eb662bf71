#--- 1
library(leaps)
set.seed(9894); n <- 40; p <- 7
d <- as.data.frame(matrix(rnorm(n * p), n) + 0.5 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 0.4 + rnorm(n))
d$y <- d$y * 1e5
d$g <- sample(c("a", "b", "c"), n, TRUE); d$y <- d$y * (1 + (d$g == "a") / 2)
fit <- step(lm(y ~ 1, data = d, weights = 1 + V1^2), scope = formula(lm(y ~ ., d)), scale = var(d$y) / 2)
fit; fit$anova
#--- 2
library(leaps)
set.seed(2467); n <- 300; p <- 12
d <- as.data.frame(matrix(rnorm(n * p), n) + 0.5 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 0.15 + rnorm(n))
d$y <- d$y * 1e5
found <- regsubsets(y ~ ., d, method = "exhaustive", nbest = 1, nvmax = 12, force.in = 2); s <- summary(found)
s$outmat; s[c('rsq', 'adjr2', 'cp', 'bic')]; coef(found, 2); vcov(found, 2)
#--- 3
library(leaps)
set.seed(248); n <- 300; p <- 7
d <- as.data.frame(matrix(rnorm(n * p), n) + 2 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 1 + rnorm(n))
d$y <- d$y * 1e-3
d$g <- sample(c("a", "b", "c"), n, TRUE); d$y <- d$y * (1 + (d$g == "a") / 2)
fit <- step(lm(y ~ V2 + V1, data = d), scope = ~ (V1 + V2 + V3 + g)^2)
fit; fit$anova
#--- 4
library(leaps)
set.seed(9452); n <- 300; p <- 11
d <- as.data.frame(matrix(rnorm(n * p), n) + 0.5 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 0.4 + rnorm(n))
d$y <- d$y * 1e0
found <- regsubsets(y ~ ., d, method = "seqrep", nbest = 4, nvmax = 11, intercept = FALSE); s <- summary(found)
s$outmat; s[c('rsq', 'adjr2', 'cp', 'bic')]; coef(found, 2); vcov(found, 2)
#--- 5
library(leaps)
set.seed(7146); n <- 100; p <- 5
d <- as.data.frame(matrix(rnorm(n * p), n) + 2 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 1 + rnorm(n))
d$y <- d$y * 1e0
found <- regsubsets(y ~ ., d, method = "exhaustive", nbest = 1, nvmax = 8); s <- summary(found)
s$outmat; s[c('rsq', 'adjr2', 'cp', 'bic')]; coef(found, 2); vcov(found, 2)
#--- 6
library(leaps)
set.seed(3807); n <- 300; p <- 12
d <- as.data.frame(matrix(rnorm(n * p), n) + 2 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 0.4 + rnorm(n))
d$y <- d$y * 1e5
found <- regsubsets(y ~ ., d, method = "backward", nbest = 2, nvmax = 12, force.out = "V1"); s <- summary(found)
s$outmat; s[c('rsq', 'adjr2', 'cp', 'bic')]; coef(found, 2); vcov(found, 2)
#--- 7
library(leaps)
set.seed(5347); n <- 40; p <- 5
d <- as.data.frame(matrix(rnorm(n * p), n) + 2 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 1 + rnorm(n))
d$y <- d$y * 1e2
d$g <- sample(c("a", "b", "c"), n, TRUE); d$y <- d$y * (1 + (d$g == "a") / 2)
fit <- step(lm(y ~ 1, data = d, subset = V1 > -1), scope = formula(lm(y ~ ., d)), direction = "both", test = "F")
fit; fit$anova
#--- 8
library(leaps)
set.seed(5637); n <- 300; p <- 8
d <- as.data.frame(matrix(rnorm(n * p), n) + 0 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 0.15 + rnorm(n))
d$y <- d$y * 1e0
found <- regsubsets(y ~ ., d, method = "exhaustive", nbest = 1, nvmax = 8, intercept = FALSE); s <- summary(found)
s$outmat; s[c('rsq', 'adjr2', 'cp', 'bic')]; coef(found, 2); vcov(found, 2)
#--- 9
library(leaps)
set.seed(6802); n <- 100; p <- 3
d <- as.data.frame(matrix(rnorm(n * p), n) + 0.5 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 0.15 + rnorm(n))
d$y <- d$y * 1e-3
d$g <- sample(c("a", "b", "c"), n, TRUE); d$y <- d$y * (1 + (d$g == "a") / 2)
fit <- step(lm(y ~ ., data = d, subset = V1 > -1), direction = "backward", test = "F")
fit; fit$anova
#--- 10
library(leaps)
set.seed(1771); n <- 25; p <- 12
d <- as.data.frame(matrix(rnorm(n * p), n) + 0 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 1 + rnorm(n))
d$y <- d$y * 1e2
found <- regsubsets(y ~ ., d, method = "forward", nbest = 1, nvmax = 3); s <- summary(found)
s$outmat; s[c('rsq', 'adjr2', 'cp', 'bic')]; coef(found, 2); vcov(found, 2)
#--- 11
library(leaps)
set.seed(4315); n <- 300; p <- 4
d <- as.data.frame(matrix(rnorm(n * p), n) + 0.5 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 0.15 + rnorm(n))
d$y <- d$y * 1e5
d$g <- sample(c("a", "b", "c"), n, TRUE); d$y <- d$y * (1 + (d$g == "a") / 2)
fit <- step(lm(y ~ ., data = d), direction = "forward")
fit; fit$anova
#--- 12
library(leaps)
set.seed(8520); n <- 300; p <- 6
d <- as.data.frame(matrix(rnorm(n * p), n) + 0.5 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 0.4 + rnorm(n))
d$y <- d$y * 1e5
d$g <- sample(c("a", "b", "c"), n, TRUE); d$y <- d$y * (1 + (d$g == "a") / 2)
fit <- step(lm(y ~ 1, data = d), scope = formula(lm(y ~ ., d)), direction = "forward", k = log(n))
fit; fit$anova
#--- 13
library(leaps)
set.seed(9502); n <- 25; p <- 10
d <- as.data.frame(matrix(rnorm(n * p), n) + 0.5 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 0.4 + rnorm(n))
d$y <- d$y * 1e-3
found <- regsubsets(y ~ ., d, method = "forward", nbest = 2, nvmax = 10); s <- summary(found)
s$outmat; s[c('rsq', 'adjr2', 'cp', 'bic')]; coef(found, 2); vcov(found, 2)
#--- 14
library(leaps)
set.seed(5782); n <- 100; p <- 13
d <- as.data.frame(matrix(rnorm(n * p), n) + 0.5 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 1 + rnorm(n))
d$y <- d$y * 1e0
found <- regsubsets(y ~ ., d, method = "seqrep", nbest = 1, nvmax = 3, weights = 1 + d$V2^2); s <- summary(found)
s$outmat; s[c('rsq', 'adjr2', 'cp', 'bic')]; coef(found, 2); vcov(found, 2)
#--- 15
library(leaps)
set.seed(7476); n <- 100; p <- 11
d <- as.data.frame(matrix(rnorm(n * p), n) + 0.5 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 0.4 + rnorm(n))
d$y <- d$y * 1e2
found <- regsubsets(y ~ ., d, method = "exhaustive", nbest = 1, nvmax = 11); s <- summary(found)
s$outmat; s[c('rsq', 'adjr2', 'cp', 'bic')]; coef(found, 2); vcov(found, 2)
#--- 16
library(leaps)
set.seed(4327); n <- 100; p <- 6
d <- as.data.frame(matrix(rnorm(n * p), n) + 2 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 0.4 + rnorm(n))
d$y <- d$y * 1e0
found <- regsubsets(y ~ ., d, method = "forward", nbest = 1, nvmax = 8, intercept = FALSE); s <- summary(found)
s$outmat; s[c('rsq', 'adjr2', 'cp', 'bic')]; coef(found, 2); vcov(found, 2)
#--- 17
library(leaps)
set.seed(8192); n <- 40; p <- 3
d <- as.data.frame(matrix(rnorm(n * p), n) + 0.5 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 0.15 + rnorm(n))
d$y <- d$y * 1e5
d$g <- sample(c("a", "b", "c"), n, TRUE); d$y <- d$y * (1 + (d$g == "a") / 2)
fit <- step(lm(y ~ V3 + g:V1, data = d), scope = ~ . + V2 + I(V3^2), direction = "both")
fit; fit$anova
#--- 18
library(leaps)
set.seed(3677); n <- 100; p <- 14
d <- as.data.frame(matrix(rnorm(n * p), n) + 2 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 0.4 + rnorm(n))
d$y <- d$y * 1e0
found <- regsubsets(y ~ ., d, method = "exhaustive", nbest = 1, nvmax = 14); s <- summary(found)
s$outmat; s[c('rsq', 'adjr2', 'cp', 'bic')]; coef(found, 2); vcov(found, 2)
#--- 19
library(leaps)
set.seed(7390); n <- 40; p <- 5
d <- as.data.frame(matrix(rnorm(n * p), n) + 2 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 0.4 + rnorm(n))
d$y <- d$y * 1e0
d$g <- sample(c("a", "b", "c"), n, TRUE); d$y <- d$y * (1 + (d$g == "a") / 2)
fit <- step(lm(y ~ 1, data = d), scope = formula(lm(y ~ ., d)), steps = 2)
fit; fit$anova
#--- 20
library(leaps)
set.seed(5657); n <- 25; p <- 13
d <- as.data.frame(matrix(rnorm(n * p), n) + 2 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 1 + rnorm(n))
d$y <- d$y * 1e0
found <- regsubsets(y ~ ., d, method = "exhaustive", nbest = 2, nvmax = 8, intercept = FALSE); s <- summary(found)
s$outmat; s[c('rsq', 'adjr2', 'cp', 'bic')]; coef(found, 2); vcov(found, 2)
#--- 21
library(leaps)
set.seed(6877); n <- 300; p <- 8
d <- as.data.frame(matrix(rnorm(n * p), n) + 0.5 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 1 + rnorm(n))
d$y <- d$y * 1e0
found <- regsubsets(y ~ ., d, method = "seqrep", nbest = 2, nvmax = 8); s <- summary(found)
s$outmat; s[c('rsq', 'adjr2', 'cp', 'bic')]; coef(found, 2); vcov(found, 2)
#--- 22
library(leaps)
set.seed(76); n <- 40; p <- 6
d <- as.data.frame(matrix(rnorm(n * p), n) + 0 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 0.4 + rnorm(n))
d$y <- d$y * 1e2
d$g <- sample(c("a", "b", "c"), n, TRUE); d$y <- d$y * (1 + (d$g == "a") / 2)
fit <- step(lm(y ~ V1 + I(2 * V1) + poly(V2, 2) + g, data = d, weights = 1 + V1^2), direction = "both")
fit; fit$anova
#--- 23
library(leaps)
set.seed(4006); n <- 100; p <- 12
d <- as.data.frame(matrix(rnorm(n * p), n) + 0 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 0.15 + rnorm(n))
d$y <- d$y * 1e-3
found <- regsubsets(y ~ ., d, method = "forward", nbest = 1, nvmax = 3, intercept = FALSE); s <- summary(found)
s$outmat; s[c('rsq', 'adjr2', 'cp', 'bic')]; coef(found, 2); vcov(found, 2)
#--- 24
library(leaps)
set.seed(7881); n <- 25; p <- 6
d <- as.data.frame(matrix(rnorm(n * p), n) + 0 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 1 + rnorm(n))
d$y <- d$y * 1e-3
d$g <- sample(c("a", "b", "c"), n, TRUE); d$y <- d$y * (1 + (d$g == "a") / 2)
fit <- step(lm(y ~ V2 + V1, data = d), scope = ~ (V1 + V2 + V3 + g)^2, direction = "forward")
fit; fit$anova
#--- 25
library(leaps)
set.seed(7818); n <- 100; p <- 4
d <- as.data.frame(matrix(rnorm(n * p), n) + 2 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 0.15 + rnorm(n))
d$y <- d$y * 1e0
found <- regsubsets(y ~ ., d, method = "seqrep", nbest = 1, nvmax = 8); s <- summary(found)
s$outmat; s[c('rsq', 'adjr2', 'cp', 'bic')]; coef(found, 2); vcov(found, 2)
#--- 26
library(leaps)
set.seed(1953); n <- 25; p <- 4
d <- as.data.frame(matrix(rnorm(n * p), n) + 2 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 0.15 + rnorm(n))
d$y <- d$y * 1e0
d$g <- sample(c("a", "b", "c"), n, TRUE); d$y <- d$y * (1 + (d$g == "a") / 2)
fit <- step(lm(y ~ V3 + g:V1, data = d), scope = ~ . + V2 + I(V3^2), direction = "both", scale = var(d$y) / 2)
fit; fit$anova
#--- 27
library(leaps)
set.seed(4400); n <- 100; p <- 14
d <- as.data.frame(matrix(rnorm(n * p), n) + 0 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 1 + rnorm(n))
d$y <- d$y * 1e2
found <- regsubsets(y ~ ., d, method = "seqrep", nbest = 4, nvmax = 3, intercept = FALSE); s <- summary(found)
s$outmat; s[c('rsq', 'adjr2', 'cp', 'bic')]; coef(found, 2); vcov(found, 2)
#--- 28
library(leaps)
set.seed(756); n <- 25; p <- 4
d <- as.data.frame(matrix(rnorm(n * p), n) + 0 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 0.15 + rnorm(n))
d$y <- d$y * 1e-3
found <- regsubsets(y ~ ., d, method = "backward", nbest = 2, nvmax = 3, intercept = FALSE); s <- summary(found)
s$outmat; s[c('rsq', 'adjr2', 'cp', 'bic')]; coef(found, 2); vcov(found, 2)
#--- 29
library(leaps)
set.seed(1411); n <- 25; p <- 6
d <- as.data.frame(matrix(rnorm(n * p), n) + 2 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 1 + rnorm(n))
d$y <- d$y * 1e2
d$g <- sample(c("a", "b", "c"), n, TRUE); d$y <- d$y * (1 + (d$g == "a") / 2)
fit <- step(lm(y ~ V1 + V3, data = d), scope = list(lower = ~ V3, upper = ~ . + V2 * g + I(V1^2)), direction = "forward")
fit; fit$anova
#--- 30
library(leaps)
set.seed(6383); n <- 300; p <- 5
d <- as.data.frame(matrix(rnorm(n * p), n) + 2 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 1 + rnorm(n))
d$y <- d$y * 1e0
d$g <- sample(c("a", "b", "c"), n, TRUE); d$y <- d$y * (1 + (d$g == "a") / 2)
fit <- step(lm(y ~ . - 1, data = d), direction = "forward")
fit; fit$anova
#--- 31
library(leaps)
set.seed(9285); n <- 300; p <- 5
d <- as.data.frame(matrix(rnorm(n * p), n) + 0 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 0.15 + rnorm(n))
d$y <- d$y * 1e-3
found <- regsubsets(y ~ ., d, method = "exhaustive", nbest = 1, nvmax = 5, weights = 1 + d$V2^2); s <- summary(found)
s$outmat; s[c('rsq', 'adjr2', 'cp', 'bic')]; coef(found, 2); vcov(found, 2)
#--- 32
library(leaps)
set.seed(7071); n <- 25; p <- 11
d <- as.data.frame(matrix(rnorm(n * p), n) + 2 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 0.15 + rnorm(n))
d$y <- d$y * 1e0
found <- regsubsets(y ~ ., d, method = "seqrep", nbest = 4, nvmax = 11, intercept = FALSE); s <- summary(found)
s$outmat; s[c('rsq', 'adjr2', 'cp', 'bic')]; coef(found, 2); vcov(found, 2)
#--- 33
library(leaps)
set.seed(8779); n <- 40; p <- 9
d <- as.data.frame(matrix(rnorm(n * p), n) + 0 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 0.4 + rnorm(n))
d$y <- d$y * 1e5
found <- regsubsets(y ~ ., d, method = "backward", nbest = 4, nvmax = 8); s <- summary(found)
s$outmat; s[c('rsq', 'adjr2', 'cp', 'bic')]; coef(found, 2); vcov(found, 2)
#--- 34
library(leaps)
set.seed(2135); n <- 40; p <- 6
d <- as.data.frame(matrix(rnorm(n * p), n) + 0.5 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 0.15 + rnorm(n))
d$y <- d$y * 1e0
d$g <- sample(c("a", "b", "c"), n, TRUE); d$y <- d$y * (1 + (d$g == "a") / 2)
fit <- step(lm(y ~ . - 1, data = d, weights = 1 + V1^2), direction = "forward")
fit; fit$anova
#--- 35
library(leaps)
set.seed(1779); n <- 300; p <- 7
d <- as.data.frame(matrix(rnorm(n * p), n) + 2 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 1 + rnorm(n))
d$y <- d$y * 1e0
d$g <- sample(c("a", "b", "c"), n, TRUE); d$y <- d$y * (1 + (d$g == "a") / 2)
fit <- step(lm(y ~ 1, data = d), scope = formula(lm(y ~ ., d)), k = log(n))
fit; fit$anova
#--- 36
library(leaps)
set.seed(1504); n <- 25; p <- 6
d <- as.data.frame(matrix(rnorm(n * p), n) + 2 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 1 + rnorm(n))
d$y <- d$y * 1e-3
d$g <- sample(c("a", "b", "c"), n, TRUE); d$y <- d$y * (1 + (d$g == "a") / 2)
fit <- step(lm(y ~ V1 + I(2 * V1) + poly(V2, 2) + g, data = d), direction = "both", scale = var(d$y) / 2)
fit; fit$anova
#--- 37
library(leaps)
set.seed(4905); n <- 100; p <- 5
d <- as.data.frame(matrix(rnorm(n * p), n) + 2 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 0.15 + rnorm(n))
d$y <- d$y * 1e-3
found <- regsubsets(y ~ ., d, method = "exhaustive", nbest = 1, nvmax = 5, force.in = 2); s <- summary(found)
s$outmat; s[c('rsq', 'adjr2', 'cp', 'bic')]; coef(found, 2); vcov(found, 2)
#--- 38
library(leaps)
set.seed(1001); n <- 25; p <- 3
d <- as.data.frame(matrix(rnorm(n * p), n) + 2 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 1 + rnorm(n))
d$y <- d$y * 1e0
d$g <- sample(c("a", "b", "c"), n, TRUE); d$y <- d$y * (1 + (d$g == "a") / 2)
fit <- step(lm(y ~ V2 + V1, data = d), scope = ~ (V1 + V2 + V3 + g)^2)
fit; fit$anova
#--- 39
library(leaps)
set.seed(6020); n <- 300; p <- 6
d <- as.data.frame(matrix(rnorm(n * p), n) + 0.5 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 1 + rnorm(n))
d$y <- d$y * 1e0
d$g <- sample(c("a", "b", "c"), n, TRUE); d$y <- d$y * (1 + (d$g == "a") / 2)
fit <- step(lm(y ~ . - 1, data = d, weights = 1 + V1^2), direction = "backward")
fit; fit$anova
#--- 40
library(leaps)
set.seed(9312); n <- 40; p <- 6
d <- as.data.frame(matrix(rnorm(n * p), n) + 0.5 * rnorm(n))
b <- rnorm(p) * (runif(p) < 0.6)
d$y <- drop(as.matrix(d) %*% b * 1 + rnorm(n))
d$y <- d$y * 1e5
d$g <- sample(c("a", "b", "c"), n, TRUE); d$y <- d$y * (1 + (d$g == "a") / 2)
fit <- step(lm(y ~ V1 + V3, data = d, weights = 1 + V1^2), scope = list(lower = ~ V3, upper = ~ . + V2 * g + I(V1^2)), direction = "both", test = "F")
fit; fit$anova
