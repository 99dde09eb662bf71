#--- a power curve
f <- nls(Ozone ~ a * Wind^b, airquality, c(a = 300, b = -1)); print(f, digits = 2); print(summary(f, correlation = TRUE), digits = 2)
signif(coef(summary(f)), 5); signif(vcov(f), 4); signif(confint.default(f), 5); signif(confint(f), 5); signif(confint(f, "b", 0.9), 5)
logLik(f); c(AIC(f), BIC(f), deviance(f), sigma(f), nobs(f), df.residual(f)); formula(f)
str(fitted(f)); str(resid(f)); str(resid(f, "pearson")); str(predict(f)); predict(f, data.frame(Wind = c(5, 10)))
#--- weights and a subset
f <- nls(mpg ~ a + b / wt^k, mtcars, list(a = 1, b = 10, k = 1), weights = cyl, subset = hp < 300)
signif(coef(summary(f)), 4); f$convInfo$finIter; logLik(f); str(resid(f, "pearson")); head(weights(f))
#--- stopped early
summary(nls(Ozone ~ a * Wind^b, airquality, c(a = 300, b = -1), control = list(maxiter = 2, warnOnly = TRUE)))
x <- mtcars$wt; y <- mtcars$mpg; w <- mtcars$cyl
nls(log(y) ~ a * x^b, start = c(a = 4, b = -1), weights = w, control = nls.control(tol = 0.01), trace = TRUE)
#--- anova
small <- nls(dist ~ speed^k, cars, list(k = 1)); large <- nls(dist ~ a * speed^k, cars, list(a = 1, k = 1))
anova(small, large); anova(large, small)
#--- a parameter for each group
f <- nls(mpg ~ a[factor(cyl)] * exp(b * wt), mtcars, list(a = c(40, 40, 40), b = -0.2)); signif(coef(f), 5)
#--- a function and a constant
decay <- function(x, top, rate) top * exp(-rate * x); base <- 10
f <- nls(mpg ~ base + decay(wt, top, rate), mtcars, list(top = 40, rate = 0.5)); signif(coef(f), 5); signif(confint(f), 4)
#--- one parameter, with no start
f <- nls(dist ~ speed^k, cars); signif(coef(f), 6); signif(confint(f), 5)
#--- excluded rows
f <- nls(Ozone ~ a * Wind^b, airquality, c(a = 300, b = -1), na.action = na.exclude); str(resid(f)); str(predict(f))
#--- failures
why <- function(fit) tryCatch(fit, error = conditionMessage)
why(nls(mpg ~ a * b * wt, mtcars, list(a = 1, b = 1)))
why(nls(mpg ~ a * log(wt - b), mtcars, list(a = 1, b = 3)))
why(nls(mpg ~ a * wt^b, mtcars, list(a = 1)))
why(nls(mpg ~ a * wt^b, mtcars, list(a = 1, b = 1), control = list(maxiter = 2)))
