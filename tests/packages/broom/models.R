#--- robust-tests-of-coefficients
library(broom)
options(width = 200)
f <- lm(mpg ~ wt + factor(cyl), mtcars); f0 <- lm(mpg ~ 1, mtcars); g <- glm(am ~ wt, binomial, mtcars)
tidy(lmtest::coeftest(f, sandwich::vcovHC(f)), conf.int = TRUE); tidy(lmtest::coeftest(g), conf.int = TRUE)
#--- tests-of-lmtest
tidy(lmtest::bptest(f)); tidy(lmtest::resettest(f)); tidy(lmtest::lrtest(f0, f)); tidy(lmtest::waldtest(f0, f))
#--- tests-of-car
tidy(car::Anova(f)); tidy(car::Anova(g)); tidy(car::leveneTest(breaks ~ wool, warpbreaks))
tidy(car::linearHypothesis(f, "wt = 1")); tidy(car::linearHypothesis(f, c("wt = 1", "factor(cyl)6 = factor(cyl)8")))
set.seed(1); tidy(car::durbinWatsonTest(f))
#--- rlm
r <- MASS::rlm(mpg ~ wt, mtcars); tidy(r, conf.int = TRUE); glance(r)[-3]
#--- boot
set.seed(1); tidy(boot::boot(cars, function(d, i) coef(lm(dist ~ speed, d[i, ])), 20))
#--- loess
l <- loess(mpg ~ wt, mtcars); head(augment(l), 2); head(augment(l, mtcars), 2); augment(l, newdata = data.frame(wt = 3))
#--- nls
n <- nls(mpg ~ a + b / wt, mtcars, list(a = 1, b = 10)); tidy(n); glance(n)[-3]; head(augment(n), 2); augment(n, newdata = data.frame(wt = 3))
#--- augment of a glm of successes and failures
broom::augment(glm(cbind(ncases, ncontrols) ~ agegp, binomial, esoph))
