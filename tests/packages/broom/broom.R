#--- coefficients
library(broom)
options(width = 200)
f <- lm(mpg ~ wt + factor(cyl), mtcars); f0 <- lm(mpg ~ 1, mtcars)
g <- glm(am ~ wt, binomial, mtcars); a <- aov(breaks ~ wool * tension, warpbreaks)
tidy(f, conf.int = TRUE, exponentiate = TRUE); tidy(summary(f), conf.int = TRUE, conf.level = 0.8)
tidy(lm(cbind(mpg, hp) ~ wt, mtcars), conf.int = TRUE); tidy(f0, TRUE); tidy(f)$estimate
#--- coefficients-of-a-glm
tidy(g, conf.int = TRUE, exponentiate = TRUE); tidy(glm(carb ~ wt + I(2 * wt) + hp, quasipoisson, mtcars))
#--- measures
glance(f); glance(f0); glance(summary(f)); glance(g); glance(a); glance(f)$statistic; glance(f)$df
glance(lm(mpg ~ 0 + wt, mtcars, weights = carb - 1)); glance(glm(carb ~ wt, quasipoisson, mtcars))
#--- rows-of-a-fit
head(augment(f, se_fit = TRUE, interval = "confidence", conf.level = 0.9), 3); head(augment(f, mtcars), 2)
head(augment(lm(log(mpg) ~ poly(wt, 2), mtcars, weights = hp)), 2); head(augment(a), 2)
#--- names-of-the-added-columns
head(augment(f)$.fitted, 2); head(augment(f, se_fit = TRUE)$.fitted, 2); head(augment(f, se_fit = TRUE)$.se.fit, 2)
head(augment(f, interval = "confidence")$.lower, 2); head(augment(f, interval = "confidence")$.fitted, 2)
#--- rows-with-missing-values-or-no-weight
augment(lm(Ozone ~ Wind, airquality))[4:5, ]
augment(lm(Ozone ~ Wind, airquality, na.action = na.exclude), airquality)[4:7, ]
head(augment(lm(dist ~ speed, cars, weights = c(0, rep(1, 49)))), 3)
#--- new-rows
augment(f, newdata = mtcars[1:2, c(1, 2, 6)], se_fit = TRUE, interval = "pred")
augment(lm(log(mpg) ~ wt, mtcars), newdata = mtcars[1:2, c(1, 6)]); augment(lm(dist ~ speed, cars), newdata = cars[3:4, ])
#--- rows-of-a-glm
head(augment(g), 2); head(augment(g, se_fit = TRUE, type.predict = "response", type.residuals = "pearson"), 2)
augment(g, newdata = mtcars[1:2, c(6, 9)], se_fit = TRUE)
#--- analysis-of-variance
tidy(a); tidy(TukeyHSD(aov(weight ~ group, PlantGrowth), conf.level = 0.9)); tidy(anova(f)); tidy(anova(f0, f)); glance(anova(f0, f))
tidy(drop1(f, test = "F")); tidy(add1(f, ~ . + hp))
#--- analysis-of-deviance
tidy(anova(g)); tidy(anova(update(g, . ~ 1), g)); tidy(drop1(g, test = "Chisq"))
#--- tests
x <- mtcars$mpg; y <- mtcars$hp
tidy(t.test(x)); tidy(t.test(x, y, var.equal = TRUE)); glance(t.test(x, y, paired = TRUE)); tidy(cor.test(x, y))
tidy(shapiro.test(x)); tidy(var.test(x, y)); tidy(oneway.test(breaks ~ wool, warpbreaks)); tidy(t.test(x))$statistic
tidy(prop.test(c(3, 9), c(20, 20))); tidy(binom.test(3, 10)); tidy(chisq.test(table(mtcars$am, mtcars$vs)))
tidy(pairwise.t.test(chickwts$weight, chickwts$feed)); tidy(power.t.test(n = 20, delta = 1))
#--- subsets-and-small-summaries
tidy(leaps::regsubsets(mpg ~ wt + hp + qsec, mtcars)); tidy(c(a = 1, b = 2)); tidy(summary(airquality$Ozone))
tidy(table(am = mtcars$am, vs = mtcars$vs)); head(tidy(density(x)), 2); tidy(confint(f))
#--- arguments that broom has no use for
library(broom)
tidy(aov(len ~ supp, ToothGrowth), conf.int = TRUE); tidy(t.test(extra ~ group, sleep), conf.int = TRUE)
glance(lm(mpg ~ wt, mtcars), conf.int = TRUE)
