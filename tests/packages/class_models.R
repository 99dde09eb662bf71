#--- multinom
library(nnet); library(MASS)
m <- multinom(Species ~ Sepal.Width, iris); m; summary(m); head(fitted(m), 2); head(resid(m), 2)
confint(m); logLik(m); AIC(m); BIC(m); extractAIC(m); vcov(m); deviance(m); m$edf
anova(multinom(Species ~ 1, iris), m); summary(m)$coefficients / summary(m)$standard.errors
predict(m, iris[1, ], type = "probs"); predict(m, iris[c(1, 60), ], "probs"); table(predict(m), iris$Species)
#--- multinom stops where R stops
library(nnet)
m <- multinom(gear ~ wt + hp, mtcars); summary(m); update(m, . ~ wt)
multinom(Species ~ ., iris, maxit = 30)
multinom(factor(Month) ~ Ozone + Wind, data = airquality, Hess = TRUE)
#--- multinom of two classes
library(nnet)
b <- multinom(am ~ wt, mtcars); b; summary(b); head(fitted(b), 2); confint(b); vcov(b)
predict(b, mtcars[1:2, ], "probs"); predict(b, mtcars[1:2, ])
#--- multinom of counts
library(nnet)
summary(multinom(cbind(ncases, ncontrols, k = 1) ~ alcgp, esoph, trace = FALSE), Wald.ratios = TRUE)
m <- multinom(Sat ~ Infl + Type + Cont, weights = Freq, data = MASS::housing); summary(m); anova(m, update(m, . ~ Infl)); BIC(m)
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
