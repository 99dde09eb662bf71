#--- ls.print and ls.diag
f <- lsfit(cars$speed, cars$dist); r <- ls.print(f); r; str(ls.diag(f))
g <- lsfit(mtcars[c("wt", "hp")], mtcars$mpg, wt = mtcars$qsec, intercept = FALSE); ls.print(g, digits = 3); head(ls.diag(g)$dfits)
#--- influence from given parts
f <- lm(Ozone ~ Wind, head(airquality, 7), na.action = na.exclude); i <- lm.influence(f)
rstandard(f, i, sd = 2); rstudent(f, i); rstudent(f, res = resid(f) / 2); cooks.distance(f, sd = 10, hat = 0.2); dffits(f, infl = i); covratio(f, i); hatvalues(f, i); dfbetas(f, i)
g <- glm(am ~ wt, binomial, mtcars); head(rstandard(g, influence(g), "pearson"), 3)
#--- weights for prediction are arithmetic
predict(lm(mpg ~ wt, mtcars, weights = 1/wt), data.frame(wt = 3:4), interval = "prediction", weights = ~ 1/wt)
#--- variables, offsets and some of the terms
head(get_all_vars(log(Ozone) ~ poly(Wind, 2) + I(Temp * Wind), airquality)); head(get_all_vars(dist ~ ., cars), 2)
model.offset(model.frame(mpg ~ wt + offset(hp / 10), head(mtcars))); formula(terms(y ~ a * b + c)[-2])
#--- splineDesign
library(splines); splineDesign(1:9, c(4, 4.5, 6)); splineDesign(1:7, c(0, 1.5, 6.5), 3, outer.ok = TRUE)
splineDesign(c(0, 0, 0, 0, 1, 3, 3, 3, 3), c(0, 2, 3, 3), derivs = c(2, 1, 0, 2))
#--- polynomials in two variables
names(attributes(poly(1:4, c(1, 4:6), degree = 2)))
#--- tables of a fit with strata
a <- aov(yield ~ N * P + Error(block), npk); model.tables(a, "means"); model.tables(a, se = TRUE)
model.tables(aov(uptake ~ Type + factor(conc) + Error(Plant), CO2), se = TRUE)
#--- se.contrast
a <- aov(breaks ~ wool + tension, warpbreaks); with(warpbreaks, se.contrast(a, list(wool == "A", wool == "B")))
with(warpbreaks, se.contrast(a, list(tension == "L", tension == "M", tension == "H"), c(1, -0.5, -0.5))); se.contrast(a, contr.sum(3)[warpbreaks$tension, ] / 18)
#--- a response with a space in its name
d <- data.frame(`a b` = 1:4, x = c(1, 3, 2, 5), check.names = FALSE); anova(lm(`a b` ~ x, d)); anova(glm(`a b` ~ x, poisson, d)); names(attributes(anova(lm(d))))
#--- rows left out, and no rows
f <- lm(Ozone ~ Wind, head(airquality), na.action = na.exclude); naprint(f$na.action); naresid(f$na.action, 1:5); napredict(NULL, 1:2); predict(f, airquality[0, ]); str(logLik(f))
#--- estVar
estVar(lm(cbind(mpg, hp) ~ wt, mtcars))
#--- diagnostics of several responses
f <- lm(cbind(mpg, hp) ~ wt, head(mtcars, 5)); rstandard(f); rstudent(f); cooks.distance(f)
#--- links, and a summary's covariance
make.link("cloglog")$linkinv(0); vcov(summary(glm(am ~ wt, quasibinomial, mtcars))); c(predict(splines::bs(1:10, df = 4), 2.5))
