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
