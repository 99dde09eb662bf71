#--- the power of a response
library(car)
fit <- lm(mpg ~ wt + hp + disp, mtcars)
weighted <- lm(Ozone ~ Wind + Temp + Solar.R, airquality, weights = Day)
through_origin <- lm(mpg ~ 0 + wt + hp, mtcars)
found <- powerTransform(fit)
found
summary(found)
coef(found, round = TRUE)
vcov(found)
testTransform(found, 0.5)
powerTransform(weighted)
powerTransform(through_origin)
#--- the powers of several variables
library(car)
summary(powerTransform(trees))
summary(powerTransform(cbind(income, education) ~ type, Prestige))
powerTransform(airquality[, 1:3])
powerTransform(rivers)
#--- Yeo-Johnson powers
library(car)
summary(powerTransform(I(mpg - 20) ~ wt, mtcars, family = "yjPower"))
summary(powerTransform(mtcars[, c(1, 4)], family = "yjPower"))
#--- applying powers
library(car)
head(bcPower(cars, c(0, 0.5)), 2)
bcPower(0:3, 0.5, jacobian.adjusted = TRUE, gamma = 1)
yjPower(c(-2, 0, NA, 3), 2)
head(basicPower(as.matrix(cars), c(0, 1/3)), 2)
#--- boxCox
library(car)
fit <- lm(mpg ~ wt + hp + disp, mtcars)
boxCox(fit, lambda = c(-1, 0, 0.01, 1), plotit = FALSE)
with(boxCox(fit, family = "yjPower"), x[which.max(y)])
#--- boxTidwell
library(car)
boxTidwell(prestige ~ income + education, ~ type + poly(women, 2), data = Prestige)
boxTidwell(mpg ~ wt, data = mtcars, verbose = TRUE)
#--- inverseResponsePlot
library(car)
prestige_fit <- lm(prestige ~ income + education + type, Prestige)
fit <- lm(mpg ~ wt + hp + disp, mtcars)
inverseResponsePlot(fit)
invResPlot(prestige_fit, c(0, 0.5), family = "yjPower")
#--- spreadLevelPlot
library(car)
fit <- lm(mpg ~ wt + hp + disp, mtcars)
weighted <- lm(Ozone ~ Wind + Temp + Solar.R, airquality, weights = Day)
spreadLevelPlot(fit)
slp(weighted, robust.line = FALSE)
slp(count ~ spray, InsectSprays)
#--- Recode
Recode(1:6, "1:2 = 'low'; 6 = 'top'; else = 'mid'")
#--- boxCox interpolates a drawn curve even on a fine grid
drawn <- car::boxCox(lm(dist ~ speed, cars), lambda = seq(0, 5, 0.01))
length(drawn$x); drawn$x[which.max(drawn$y)]
