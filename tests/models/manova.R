#--- manova
m <- manova(cbind(mpg, hp) ~ wt + factor(cyl), mtcars); m; class(m)
summary(m); summary.aov(m); summary(m)$stats; summary(m)$SS
#--- each-test
m <- manova(as.matrix(iris[1:4]) ~ Species, data = iris)
for (test in c("Wilks", "Roy", "Hotelling")) print(summary(m, test = test, intercept = TRUE))
#--- missing-rows
m <- manova(cbind(Ozone, log(Wind)) ~ factor(Month), airquality); m; summary.aov(m)
#--- anova-of-several-responses
m <- lm(cbind(mpg, hp, qsec) ~ wt + factor(cyl), mtcars)
anova(m); anova(m, update(m, . ~ wt))
anova(update(m, . ~ 1), update(m, . ~ wt), m, test = "Wilks")
#--- several responses with an aliased column
fit <- lm(cbind(mpg, hp) ~ wt + I(2 * wt), mtcars)
vcov(fit)
confint(fit)
head(hatvalues(fit), 3)
#--- several responses have no intervals
predict(lm(cbind(mpg, hp) ~ wt, mtcars), data.frame(wt = 1:2), interval = "confidence")
