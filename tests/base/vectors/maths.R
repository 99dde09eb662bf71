#--- functions of each element
x <- c(a = 0.25, b = NA, c = 0.5)
for (f in c("sqrt", "exp", "expm1", "log", "log2", "log10", "log1p", "sin", "cos", "tan", "asin", "acos", "atan",
  "sinh", "cosh", "tanh", "asinh", "atanh", "sinpi", "cospi", "gamma", "lgamma", "digamma", "trigamma"))
  cat(f, do.call(f, list(x)), "\n")
acosh(2); tanpi(0.25); atan2(1, c(1, -1)); sqrt(matrix(1:4, 2)); suppressWarnings(sqrt(-1)); log(0); exp(NA); gamma(5)
#--- logarithms to a base
log(1000, 10) == 3; log(8, base = 2); log(c(9, 27), 3); log(100, c(10, 100)); logb(5, 5)
#--- whole parts
x <- c(-1.5, 0, 2.7); floor(x); ceiling(x); trunc(x); sign(x); abs(x)
sapply(list(abs(-1L), abs(TRUE), floor(1L), sign(1L), round(1L), round(TRUE), signif(1L), cumsum(TRUE), cumprod(1L)), typeof)
#--- round goes to the nearer stored decimal, and ties to even
round(c(0.5, 1.5, 2.5, -0.5)); round(0.15 + 0:9 / 10, 1); round(c(2.675, 1.005, 0.285), 2); round(1234.567, -2:2)
round(c(NA, Inf, NaN, 1e300), 2); round(pi, 20); round(-1.25, 1); round(125L, -1); round(1.5, NA)
#--- signif and zapsmall
signif(123456.789, 1:4); signif(c(0, 0.00012345, -9.995, NA), 3); signif(pi); signif(1e-310, 2)
zapsmall(c(1, 1e-20, 0.5)); zapsmall(c(1234.5678, 0.001), 5); zapsmall(0)
#--- running totals
cumsum(1:4); cumsum(c(a = 1, b = NA, c = 2)); cumprod(1:5); cummax(c(1, 3, 2)); cummin(c(3, 1, NA, 0))
cumsum(rep(0.1, 10))[10] == 1; cumsum(table(c(1, 1, 2))); cumsum(NULL)
#--- maths of a data frame
round(head(mtcars[5:6], 2), 1); log(head(cars, 2)); cumsum(head(cars, 3)); round(prop.table(table(c(1, 1, 2))), 2)
#--- a running total stays NA once it overflows
cumsum(c(.Machine$integer.max, 1L, -5L))
