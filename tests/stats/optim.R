#--- Nelder-Mead
banana <- function(x) 100 * (x[2] - x[1]^2)^2 + (1 - x[1])^2
optim(c(-1.2, 1), banana); optim(c(0, 0), banana, control = list(maxit = 20))[c(1, 3, 4)]
optim(c(1, 2, 3), function(p) sum(abs(p - c(2, 0, 1))^0.5))[1:4]
#--- BFGS
banana <- function(x) 100 * (x[2] - x[1]^2)^2 + (1 - x[1])^2
slope <- function(x) c(-400 * x[1] * (x[2] - x[1]^2) - 2 * (1 - x[1]), 200 * (x[2] - x[1]^2))
optim(c(-1.2, 1), banana, method = "BFGS")[1:4]; optim(c(-1.2, 1), banana, slope, method = "BFGS")[c(1, 3)]
#--- maximum likelihood
loglik <- function(p, d) sum(dnorm(d$dist, p["a"] + p["b"] * d$speed, exp(p["s"]), log = TRUE))
print(optim(c(a = 0, b = 1, s = 3), loglik, d = cars, control = list(fnscale = -1), hessian = TRUE)[-5], digits = 5)
optim(c(a = 0, b = 1, s = 3), loglik, d = cars, method = "BFGS", control = list(fnscale = -1, parscale = c(10, 1, 1)))[1:3]
optimHess(c(1, 2), function(p) p[1]^3 * p[2]^2, control = list(parscale = c(2, 5)))
#--- bounds
optim(c(1, 1), function(p) sum((p - c(3, -1))^2), method = "L-BFGS-B", lower = 0, upper = 2)
optim(1, function(x) cos(x), method = "Brent", lower = 0, upper = 6)
