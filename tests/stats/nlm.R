#--- a likelihood
minus_log <- function(p, x) -sum(dnorm(x, p[1], exp(p[2]), log = TRUE))
fit <- nlm(minus_log, c(10, 1), x = cars$speed, hessian = TRUE); names(fit); fit[c("minimum", "estimate", "code", "iterations")]; round(fit$hessian, 2)
#--- a curved valley
valley <- function(p) 100 * (p[2] - p[1]^2)^2 + (1 - p[1])^2
nlm(valley, c(-1.2, 1))[c(2, 4, 5)]; nlm(valley, c(-1.2, 1), iterlim = 5)[c(1, 2, 4, 5)]
#--- scales, gradients and limits
rss <- function(p) sum((cars$dist - p[1] * cars$speed^p[2])^2)
nlm(rss, c(1, 1), typsize = c(0.5, 2), fscale = 1e4)[c(1, 2, 4, 5)]
nlm(function(x) structure(exp(x) - 2 * x, gradient = exp(x) - 2), 3)[c(1, 2, 4, 5)]
nlm(function(x) structure(exp(x) - 2 * x, gradient = exp(x) - 2, hessian = exp(x)), 3)[c(1, 2, 4, 5)]
nlm(function(x) x - log(x), 8)[c(1, 2, 4, 5)]; nlm(function(x) -x, 0, stepmax = 0.5)[c(2, 4, 5)]
