#--- chosen by generalised cross-validation
s <- with(cars, smooth.spline(speed, dist)); s; predict(s, c(0, 10.5, 30)); predict(s, c(10, 30), deriv = 1)$y; head(fitted(s)); head(resid(s))
#--- a given amount of smoothing
with(mtcars, smooth.spline(wt, mpg, df = 5)); with(mtcars, smooth.spline(wt, mpg, spar = 0.7)); smooth.spline(women, lambda = 0.01)
#--- weights, and leaving one out
with(women, smooth.spline(height, weight, w = 1:15, df = 4)); with(women, smooth.spline(height, weight, cv = TRUE))
#--- fewer knots than points
smooth.spline(Nile, df = 6); with(faithful, smooth.spline(eruptions, waiting, nknots = 10))
