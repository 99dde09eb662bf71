#--- cases
library(car)
fit <- lm(mpg ~ wt + hp, mtcars)
set.seed(1); b <- Boot(fit, R = 99)
b
summary(b)
summary(b, high.moments = TRUE)
summary(b, 2)
vcov(b)
#--- intervals
confint(b)
confint(b, level = .9, type = "norm")
confint(b, 2, type = "basic")
confint(b, level = c(.8, .9), type = "perc")
confint(b)[2, ]
class(confint(b))
#--- residuals
set.seed(2); summary(Boot(fit, R = 50, method = "residual"))
#--- too few resamples for BCa
set.seed(3); confint(Boot(fit, R = 20))
#--- other statistics
set.seed(4); summary(Boot(fit, f = sigma, R = 20))
summary(Boot(fit, f = function(m) coef(m)[2:3] * 2, labels = c("a", "b"), R = 20))
#--- factors, bases and weights
set.seed(5); summary(Boot(lm(mpg ~ poly(wt, 2) + factor(cyl), mtcars, weights = hp), R = 30))
#--- a level that is often lost
set.seed(6); summary(Boot(lm(mpg ~ factor(carb), mtcars), R = 30))
#--- a result of boot
set.seed(7); plain <- boot::boot(cars, function(d, i) colMeans(d[i, ]), 99)
summary(plain)
confint(plain, type = "perc")
