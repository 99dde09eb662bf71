#--- setup
library(lmtest); library(sandwich)
fit <- lm(mpg ~ wt + hp, mtcars); small <- lm(mpg ~ wt, mtcars)
weighted <- lm(mpg ~ wt + factor(cyl), mtcars, weights = 1 / hp)
gappy <- lm(Ozone ~ Wind + Temp + Solar.R, airquality)
aliased <- lm(mpg ~ wt + I(2 * wt) + hp, mtcars)
origin <- lm(dist ~ 0 + speed + I(speed^2), cars)
logistic <- glm(am ~ wt + hp, binomial, mtcars); gamma <- glm(mpg ~ wt, Gamma, mtcars)
#--- bptest
bptest(fit); bptest(gappy, studentize = FALSE); bptest(aliased); bptest(origin); bptest(weighted)
bptest(mpg ~ wt, ~ hp + qsec, data = mtcars); bptest(logistic)$p.value
#--- dwtest, exact
dwtest(fit); dwtest(fit, alternative = "two"); dwtest(origin, alternative = "less")
dwtest(mpg ~ wt, order.by = ~ hp, data = mtcars); dwtest(lm(weight ~ height, women))
#--- dwtest, few rows and strong correlation
set.seed(1)
for (n in c(4, 5, 6, 11, 50)) for (phi in c(-0.8, 0, 0.95)) {
  x <- rnorm(n); y <- as.numeric(stats::filter(rnorm(n), phi, "recursive"))
  print(signif(dwtest(y ~ x)$p.value, 5))
}
#--- dwtest, normal approximation
dwtest(gappy); dwtest(fit, exact = FALSE, order.by = mtcars$qsec)
#--- bgtest
bgtest(fit); bgtest(gappy, 3, type = "F", fill = NA); bgtest(fit, order.by = ~ hp, data = mtcars)
coeftest(bgtest(fit, 2)); coeftest(bgtest(fit, type = "F"))
#--- gqtest
gqtest(fit); gqtest(fit, fraction = 6, order.by = ~ wt, data = mtcars)
gqtest(fit, 0.4, 0.2, "two"); gqtest(fit, 15, 3, "less"); gqtest(fit, 15, 0.1)
#--- resettest
resettest(fit); reset(gappy, 2, "regressor"); resettest(fit, 2:4, "princomp")
#--- raintest
raintest(fit); raintest(fit, 0.6, ~ wt, data = mtcars); raintest(fit, order.by = "mahalanobis")
raintest(fit, center = 12)
#--- coeftest and coefci
coeftest(aliased); coeftest(logistic); coeftest(fit, vcov = vcovHC, type = "HC1")
coeftest(fit, df = Inf)[, 4]; confint(coeftest(weighted)); coef(coeftest(fit)); df.residual(coeftest(fit))
coefci(fit, 2, 0.9, vcov = NeweyWest); coefci(logistic)
#--- waldtest
waldtest(fit); waldtest(origin); waldtest(small, fit, vcov = vcovHC(fit)); waldtest(logistic, . ~ . - wt)
waldtest(fit, 2, 1, vcov = vcovHC, test = "Chisq"); waldtest(gappy, "Solar.R")
#--- data that are local to a function, and a long formula
(function(d) { m <- lm(mpg ~ wt + hp, d); waldtest(m, "hp") })(mtcars)
dwtest(Fertility ~ Agriculture + Examination + Education + Catholic + Infant.Mortality, data = swiss)
#--- lrtest
lrtest(small, fit, weighted); lrtest(logistic); lrtest(fit, lm(mpg ~ wt + qsec, mtcars))
#--- vcovHC
for (type in c("const", "HC0", "HC1", "HC2", "HC3", "HC4", "HC4m", "HC5")) print(vcovHC(weighted, type))
vcovHC(aliased); vcovHC(gamma); vcovHC(logistic, sandwich = FALSE)
vcovHC(fit, omega = function(residuals, diaghat, df) residuals^2 / (1 - diaghat))
#--- the parts of a sandwich
sandwich(gamma); bread(gamma); meat(gamma); head(estfun(gamma)); sandwich(fit, adjust = TRUE)
#--- NeweyWest
NeweyWest(fit); NeweyWest(fit, 3, prewhite = FALSE, adjust = TRUE); NeweyWest(logistic, prewhite = 2)
NeweyWest(gappy, prewhite = FALSE, verbose = TRUE); NeweyWest(lm(Nile ~ 1)); bwNeweyWest(fit)
#--- vcovCL
vcovCL(fit, ~ cyl + gear); vcovCL(fit, mtcars$carb, "HC0", cadjust = FALSE); vcovCL(gappy, ~ Month)
vcovCL(gamma, ~ cyl); vcovCL(weighted); coeftest(fit, vcovCL, cluster = ~ cyl)
