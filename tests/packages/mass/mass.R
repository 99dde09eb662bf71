#--- setup
library(MASS)
fit <- lm(mpg ~ wt + hp, mtcars); small <- lm(mpg ~ wt, mtcars); gamma <- glm(mpg ~ wt, Gamma, mtcars)
weighted <- lm(mpg ~ wt + hp, mtcars, weights = am + vs)
#--- boxcox
profile <- boxcox(fit); profile; boxcox(cars$dist ~ 1, 0:2, FALSE)
boxcox(Volume ~ log(Height) + log(Girth), data = trees, lambda = seq(-0.03, 0.03, 0.01), plotit = FALSE)
#--- logtrans
logtrans(fit, plotit = FALSE)$y; logtrans(Days ~ Age * Sex, data = quine, alpha = 1:6)$y[1:5]
#--- rlm
robust <- rlm(stack.loss ~ ., stackloss); robust; summary(robust); robust$w; vcov(robust); names(robust)
anova(robust); confint(robust); confint.default(robust); logLik(robust); hatvalues(robust)[1:4]
predict(robust, stackloss[1:2, ], se.fit = TRUE); predict(robust, interval = "confidence")[1:2, ]
#--- rlm, other weight functions
summary(rlm(stack.loss ~ ., stackloss, psi = psi.bisquare), correlation = TRUE)
summary(rlm(calls ~ year, phones, maxit = 50, psi = psi.hampel, a = 1, b = 3), method = "XtWX")
rlm(stack.loss ~ ., stackloss, psi = "psi.huber", k = 2, scale.est = "Huber")
psi.huber(c(-2, 0, 1), deriv = 1); psi.hampel(c(0, 1, 3, 5, 9)); psi.bisquare(c(0, 3, 6), deriv = 1)
#--- rlm, weights, NA and few rows
summary(rlm(mpg ~ wt + hp, mtcars, weights = 1 / disp)); rlm(Ozone ~ Wind, airquality, maxit = 2)
summary(rlm(mpg ~ wt, mtcars[1:6, ]))
#--- rlm, MM
rlm(calls ~ year, phones, method = "MM")
set.seed(1); summary(rlm(Fertility ~ ., swiss, method = "MM")); runif(1)
#--- lqs
trimmed <- ltsreg(mpg ~ wt + hp, mtcars); trimmed; trimmed$sing; trimmed$bestone
predict(trimmed, mtcars[1:2, ]); lmsreg(mpg ~ wt + hp, mtcars); lqs(mpg ~ wt, mtcars, method = "S")
set.seed(2); ltsreg(Fertility ~ ., swiss); lqs(Fertility ~ ., swiss, nsamp = 200, adjust = FALSE)
#--- stdres and studres
studres(fit)[1:4]; stdres(weighted); studres(gamma)[1:4]
#--- lm.ridge
ridge <- lm.ridge(Employed ~ ., longley, lambda = seq(0, 0.01, 0.002)); ridge; select(ridge); ridge$GCV
unclass(lm.ridge(mpg ~ wt + factor(cyl), mtcars, lambda = 2))
coef(lm.ridge(mpg ~ 0 + wt + hp + qsec, mtcars, lambda = c(0, 10)))
#--- dropterm and addterm
dropterm(fit, test = "F", sorted = TRUE); dropterm(gamma, test = "Chisq"); dropterm(fit, ~ wt, k = 3)
addterm(small, ~ . + qsec + factor(cyl), test = "Chisq", sorted = TRUE); addterm(gamma, ~ . + hp, test = "F")
#--- stepAIC
stepAIC(small, ~ . + hp + qsec, test = "F")$anova; stepAIC(lm(mpg ~ wt + I(2 * wt) + drat, mtcars))
stepAIC(glm(vs ~ wt + hp + drat, binomial, mtcars), test = "Chisq")$anova
#--- mvrnorm
set.seed(1); mvrnorm(3, c(a = 1, b = 2), matrix(c(2, 1, 1, 3), 2)); mvrnorm(1, 1:4, cov(iris[1:4]))
mvrnorm(5, c(0, 0), matrix(c(1, 0.5, 0.5, 1), 2), empirical = TRUE); mvrnorm(2, rep(0, 3), diag(3))
#--- ginv
ginv(matrix(1:6, 2)); ginv(outer(1:3, 1:2)); ginv(1:3); ginv(matrix(0, 2, 3))
#--- fractions
fractions(c(0.5, 1 / 3, -2.25, 0, pi)); as.fractions(c(a = 0.2, b = 0.75))
x <- fractions(solve(matrix(c(2, 1, 1, 3), 2))); x; x + 1; t(x); x[1, ]; sum(x); abs(x); as.character(x)
#--- fitdistr
for (name in c("normal", "lognormal", "exponential")) print(fitdistr(precip, name))
for (name in c("gamma", "weibull", "cauchy", "logistic")) print(fitdistr(precip, name), digits = 4)
for (name in c("Poisson", "geometric", "negative binomial")) print(fitdistr(quine$Days, name), digits = 4)
print(fitdistr(precip, "t", df = 5), digits = 4)
own <- fitdistr(precip / 100, dbeta, list(shape1 = 2, shape2 = 2)); logLik(own); signif(coef(own), 5); signif(vcov(own), 4)
#--- lda
linear <- lda(Species ~ ., iris); linear; predict(linear, iris[c(1, 71), ]); coef(linear)
lda(am ~ wt + factor(cyl), data = mtcars, prior = c(0.5, 0.5), subset = hp > 70)
predict(lda(Month ~ Ozone + Temp, airquality), airquality[4:5, ], dimen = 1)
#--- qda
quadratic <- qda(Species ~ ., iris); quadratic; quadratic$scaling[, , 2]; quadratic$ldet
predict(quadratic, iris[c(1, 71), ])
