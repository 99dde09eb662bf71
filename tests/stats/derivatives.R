#--- D of each function
for (f in c("exp", "log", "sin", "cos", "tan", "sinh", "cosh", "tanh", "sqrt", "pnorm", "dnorm", "asin", "acos", "atan", "gamma", "lgamma", "digamma", "log1p", "expm1", "log2", "log10", "factorial"))
  for (u in expression(x, a * x, -x, 1 - x)) print(D(call(f, u), "x"))
#--- D of powers and quotients
for (e in expression(x^2, x^1, x^0, x^n, x^-1, x^0.5, 2^x, x^x, (a * x)^3, (a * x)^n, a^(2 * x), a/x, x/a, x/(1 + x), -x, +x, a - x, (-x)^2, x^(n + 1), 3)) print(D(e, "x"))
D(D(expression(exp(a + b * x)/(1 + exp(a + b * x))), "x"), "b")
#--- deriv
deriv(~ a * exp(-b * x) + log(a * x)/exp(-b * x), c("a", "b")); deriv(quote(x), "x"); deriv3(~ x^2 * y, c("x", "y"))
f <- deriv(y ~ a * x^b, c("a", "b"), function(a, b, x = 2) NULL, hessian = TRUE); f; f(1, 2, 1:2)
deriv(~ top * x/(k + x), c("top", "k"), c("top", "k", "x"))(2, 1, 3); deriv(quote(3 * y), c("x", "y"), TRUE)
