#--- optimize
optimize(function(x, a) (x - a)^4 + x, c(-2, 3), a = 1 / 3); optimise(sin, lower = 0, upper = 3, maximum = TRUE, tol = 1e-3)
#--- uniroot
str(uniroot(function(x) x^2 - 2, c(0, 2))); unlist(uniroot(function(x, p) pnorm(x) - p, c(-5, 5), p = 0.9)); unlist(uniroot(function(x) x, 0:1))
uniroot(function(x) exp(x) - 5, lower = 0, upper = 9, tol = 1e-9)$root
#--- integrate
integrate(dnorm, -Inf, Inf); integrate(dnorm, -1.96, 1.96, sd = 2); integrate(function(x) 1 / sqrt(x), 0, 1)$subdivisions; integrate(dexp, 1, Inf)
integrate(sin, 1, 0)$value; tryCatch(integrate(function(x) 1 / x, 0, 1), error = conditionMessage)
