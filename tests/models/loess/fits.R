#--- one predictor
f <- loess(dist ~ speed, cars); f; summary(f); head(fitted(f)); head(resid(f)); head(predict(f))
f[c("n", "enp", "s", "one.delta", "two.delta", "trace.hat", "divisor", "xnames")]; str(f$pars); head(f$x)
#--- predictions
f <- loess(dist ~ speed, cars)
predict(f, data.frame(speed = c(3, 10, NA, 25, 30)), se = TRUE); predict(f, c(5, 6.5)); predict(f, data.frame(speed = 5:6))
predict(f, cars[2:3, ]); lapply(predict(f, se = TRUE), head); predict(f, expand.grid(speed = 5:7))
#--- spans and degrees
for (span in c(0.3, 0.5, 1)) for (degree in 0:2) {
  f <- loess(eruptions ~ waiting, faithful, span = span, degree = degree)
  print(f); print(unlist(predict(f, c(50, 70.5), se = TRUE)))
}
loess(mpg ~ wt, mtcars, enp.target = 5)
#--- robust
for (k in c(1, 2, 4)) {
  f <- loess(dist ~ speed, cars, family = "sym", iterations = k)
  print(summary(f)); print(head(f$robust)); print(unlist(predict(f, c(5, 20), se = TRUE)))
}
#--- weights
f <- loess(mpg ~ log(hp), mtcars, weights = cyl, subset = wt < 5); f; predict(f, data.frame(hp = c(100, 120, 150)), se = TRUE)
#--- two predictors
f <- loess(mpg ~ wt + hp, mtcars); summary(f); f$divisor; predict(f, expand.grid(wt = 3:4, hp = c(100, 150)), se = TRUE)
loess(mpg ~ wt * hp, mtcars, normalize = FALSE, degree = 1)
#--- parametric
f <- loess(mpg ~ hp + wt, mtcars, parametric = "hp", drop.square = "hp"); summary(f); predict(f, mtcars[1:3, ], se = TRUE)
#--- three predictors
f <- loess(stack.loss ~ ., stackloss, span = 1, degree = 1); f; predict(f, stackloss[1:3, ])
#--- direct surface
f <- loess(dist ~ speed, cars, control = loess.control(surface = "direct")); summary(f); predict(f, c(0, 10, 30), se = TRUE)
#--- exact statistics
f <- loess(dist ~ speed, cars, statistics = "exact"); f; f$one.delta; f$two.delta
#--- approximate trace
summary(loess(dist ~ speed, cars, trace.hat = "approximate"))
#--- missing values
f <- loess(Ozone ~ Wind, airquality, na.action = na.exclude); f; head(predict(f)); head(resid(f)); update(f, span = 0.5)
#--- few distinct values
f <- suppressWarnings(loess(mpg ~ cyl, mtcars)); f; suppressWarnings(predict(f, c(4, 5, 7), se = TRUE)[1:3])
#--- many rows
set.seed(1); x <- runif(1200); y <- sin(6 * x) + rnorm(1200); f <- loess(y ~ x, span = 0.2); summary(f); predict(f, 1:3 / 4, se = TRUE)
#--- anova
anova(loess(dist ~ speed, cars, span = 0.5, degree = 1), loess(dist ~ speed, cars))
#--- loess.smooth
loess.smooth(cars$speed, cars$dist, evaluation = 5); loess.smooth(airquality$Wind, airquality$Ozone, 0.5, 2, "gaussian", 4)
