#--- contrast-matrices
contrasts(iris$Species); contr.SAS(3); contr.treatment(c("a", "b")); contr.sum(2, contrasts = FALSE); contrasts(esoph$agegp)[, 1:2]
round(contr.poly(3, scores = c(1, 2, 10)), 5)
#--- contrasts-in-a-formula
coef(lm(breaks ~ C(tension, sum) + C(wool, helmert), warpbreaks))
#--- contrasts-as-a-function
fit <- lm(breaks ~ tension, warpbreaks, contrasts = list(tension = contr.sum)); coef(fit); fit$contrasts
predict(fit, data.frame(tension = "H"))
#--- too-few-contrasts-are-completed
g <- PlantGrowth$group; contrasts(g) <- c(1, -1, 0); contrasts(g)
#--- polynomials
poly(c(1, 2, 4, 7), 2); poly(1:3, degree = 2, raw = TRUE); predict(poly(1:5, 2), 2.5)
round(polym(1:5, c(2, 4, 3, 7, 1), degree = 2)[, 1:5], 6)
#--- polynomial-of-years
coef(lm(Employed ~ poly(Year, 4), longley))
#--- splines
library(splines); bs(1:5, df = 4); ns(1:5, df = 2); predict(ns(1:9, 3), c(-1, 12))
suppressWarnings(predict(lm(dist ~ bs(speed, df = 4), cars), data.frame(speed = c(0, 15, 30))))
#--- spline-knots-on-a-boundary
library(splines); suppressWarnings(attr(ns(c(rep(0, 8), 1:6), df = 4), "knots"))
#--- two-variable-polynomial-on-new-data
predict(lm(Volume ~ poly(Girth, Height, degree = 2), trees), data.frame(Girth = c(10, 12), Height = c(70, 80)))
