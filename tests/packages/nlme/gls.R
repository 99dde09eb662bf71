#--- setup
# R's search stops at about six figures, so these cases print fewer.
library(nlme); options(digits = 5)
#--- autoregression
fit <- gls(Employed ~ GNP + Population, longley, correlation = corAR1(form = ~ Year)); fit; summary(fit)
anova(fit); anova(fit, type = "marginal"); BIC(fit); vcov(fit); sigma(fit); coef(summary(fit))
resid(fit, "normalized"); resid(fit, "pearson"); predict(fit, longley[1:2, ]); fit$modelStruct$corStruct
intervals(fit, 0.9, "coef")$coef[-1, ]; intervals(gls(dist ~ speed, cars), which = "coef")
round(intervals(fit)$corStruct[1, ], 2)
update(fit, . ~ . - Population, method = "ML")
#--- gaps, groups and a fixed correlation
gls(Ozone ~ Wind + Temp, airquality, corAR1(form = ~ Day | Month), na.action = na.omit)
gls(Employed ~ GNP, longley, correlation = corAR1(0.5, fixed = TRUE))
#--- compound symmetry
summary(gls(yield ~ N, npk, correlation = corCompSymm(form = ~ 1 | block)))
#--- a variance for each group
equal <- gls(weight ~ group, PlantGrowth); unequal <- update(equal, weights = varIdent(form = ~ 1 | group))
summary(unequal); anova(equal, unequal); intervals(equal); coef(unequal$modelStruct$varStruct, FALSE)
#--- a variance that follows a covariate
gls(dist ~ speed, cars, weights = varFixed(~ speed))
gls(dist ~ speed, cars, subset = speed > 5, weights = varExp(form = ~ speed))
gls(dist ~ speed, cars, weights = varPower(form = ~ speed), correlation = corAR1())
signif(coef(gls(dist ~ speed, cars, weights = varPower(), method = "ML")), 4)
