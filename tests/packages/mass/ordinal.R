#--- polr
library(MASS)
options(digits = 6)
p <- polr(Sat ~ Infl + Cont, housing, weights = Freq); p; summary(p); vcov(p); confint(p); coef(p); round(coef(summary(p)), 4)
head(fitted(p), 2); predict(p, housing[1, ], type = "p"); predict(p, housing[1:9, ]); logLik(p); AIC(p); BIC(p)
anova(update(p, . ~ Infl), p); polr(Sat ~ 1, housing, weights = Freq); options(digits = 7)
#--- polr with other links
library(MASS)
for (link in c("probit", "cloglog", "loglog")) print(summary(polr(Sat ~ Type, housing, Freq, method = link, Hess = TRUE)))
p <- polr(factor(Month) ~ Ozone + Wind, airquality); p; summary(p, digits = 3); confint(p, "Wind")
summary(polr(factor(gear) ~ wt + hp, mtcars, Hess = TRUE)); polr(factor(gear) ~ mpg, mtcars, method = "cauchit")$method
