#--- sumary
library(faraway)
sumary(lm(Ozone ~ Wind + Temp, airquality)); sumary(lm(mpg ~ wt + I(2 * wt), mtcars))
sumary(glm(am ~ wt + hp, binomial, mtcars)); sumary(glm(mpg ~ wt, Gamma, mtcars))$dispersion
sumary(lm(mpg ~ wt + hp, mtcars, weights = am + vs))
sumary(glm(carb ~ wt, poisson, mtcars), dispersion = 2)
sumary(glm(mpg ~ wt - 1, inverse.gaussian("identity"), mtcars))
#--- vif
vif(lm(mpg ~ wt + factor(cyl), mtcars)); vif(mtcars[2:5]); vif(glm(am ~ wt + hp, binomial, mtcars))
#--- logit and ilogit
logit(c(a = 0.2, b = 0)); ilogit(c(-1, NA)); ilogit(matrix(1:4, 2))
#--- maxadjr
maxadjr(leaps::leaps(mtcars[2:6], mtcars$mpg, method = "adjr2"), 5)
#--- sumary follows the digits option
library(faraway)
options(digits = 5); sumary(lm(dist ~ speed, cars)); sumary(glm(am ~ wt, binomial, mtcars)); options(digits = 7)
#--- vif of columns with NA uses the complete rows
faraway::vif(airquality[, 1:4])
faraway::vif(as.matrix(airquality[, c(1, 3, 4)]))
