#--- no-coefficients
fit <- lm(mpg ~ 0, mtcars); fit; summary(fit); anova(fit)
#--- logical-and-matrix-responses
lm(am == 1 ~ wt, mtcars); y <- cbind(cars$dist); lm(y ~ cars$speed)
#--- optional-components
names(lm(Ozone ~ factor(Month), airquality, weights = Day, x = TRUE, y = TRUE, offset = Wind))
#--- qr-and-effects
fit <- lm(mpg ~ wt + I(2 * wt) + hp, mtcars); head(fit$effects, 4); fit$qr$pivot; fit$qr$rank; head(effects(fit), 2)[1:2]
#--- a-fit-is-a-list
fit <- lm(mpg ~ wt, mtcars); fit$note <- 1; names(fit); fit$coefficients[2] <- 0; fit; predict(fit, data.frame(wt = 1))
summary(lm(mpg ~ wt, mtcars))[c("sigma", "r.squared")]
#--- names-of-things
fit <- lm(mpg ~ wt + I(2 * wt), head(mtcars, 3)); variable.names(fit); case.names(fit); labels(fit); getCall(fit); weights(fit)
#--- aliases-of-the-extractors
fit <- lm(dist ~ speed, head(cars, 4), weights = 1:4); coefficients(fit); fitted.values(fit); resid(fit, "pearson"); weights(fit); vcov(summary(fit))
#--- partial-residuals
head(resid(lm(mpg ~ wt + hp, mtcars), "partial"), 3)
#--- update-arguments
fit <- lm(mpg ~ wt, mtcars); update(fit, . ~ . + hp, data = head(mtcars, 20)); update(fit, weights = hp); update(fit, "mpg ~ qsec")
update(update(fit, weights = hp), weights = NULL, evaluate = FALSE)
#--- likelihoods
fit <- lm(mpg ~ wt, mtcars); AIC(fit, k = log(32)); AIC(logLik(fit)); logLik(fit, REML = TRUE); -2 * logLik(fit)
#--- intervals
fit <- lm(mpg ~ wt, mtcars); confint.default(fit); confint(fit, "absent")
#--- printing-a-coefficient-matrix
table <- coef(summary(lm(mpg ~ wt + qsec, mtcars))); printCoefmat(table); printCoefmat(table, digits = 3, signif.stars = FALSE)
#--- ties-round-as-in-r
predict(lm(mpg ~ 1, mtcars), data.frame(z = 1)); anova(lm(yield ~ block, npk))
#--- several-responses
fit <- lm(cbind(mpg, hp) ~ wt, mtcars); summary(fit); predict(fit, mtcars[1:2, ]); head(resid(fit), 2)
vcov(fit); confint(fit); sigma(fit); deviance(fit)
#--- alias
alias(lm(mpg ~ wt + I(wt / 2) + hp + I(hp - wt), mtcars))
#--- matrix-fits
lm.fit(cbind(1, 1:3), c(1, 3, 2))[-7]; lm.wfit(cbind(1, 1:4), c(1, 3, 2, 6), 1:4)$coefficients
fit <- lsfit(cars$speed, cars$dist); names(fit); fit$coef; head(hat(cars$speed)); head(hat(fit$qr))
#--- influence-components
lm.influence(lm(dist ~ speed, cars[c(1:4, 50), ])); rstandard(lm(dist ~ speed, cars[1:5, ]), type = "predictive")
#--- narrow-legends
fit <- anova(lm(mpg ~ wt, mtcars)); for (width in c(45, 60)) { options(width = width); print(fit) }; options(width = 80)
#--- dummy-coefficients
dummy.coef(lm(breaks ~ wool * tension, warpbreaks))
dummy.coef(lm(len ~ supp * dose, ToothGrowth, contrasts = list(supp = "contr.sum")))
dummy.coef(aov(weight ~ feed - 1, chickwts))$feed
#--- symbolic-correlations
summary(lm(mpg ~ wt + hp, mtcars), correlation = TRUE, symbolic.cor = TRUE)
#--- an-edited-fit-is-summarised-as-edited
f <- lm(mpg ~ wt + hp, mtcars); names(f$coefficients) <- c("a", "b", "c"); coef(summary(f)); confint(f)
f <- lm(mpg ~ wt + hp, mtcars); f$coefficients[2] <- -3; coef(summary(f))
f <- lm(mpg ~ wt + hp, mtcars); f$residuals <- 2 * f$residuals; summary(f); deviance(f); fitted(f)[1]
#--- an-edited-summary-prints-as-edited
s <- summary(lm(dist ~ speed, cars)); s$coefficients[, 2] <- c(5, 0.4); s$fstatistic[1] <- 9; s$r.squared <- 0.5; s
#--- arguments-that-r-swallows
f <- suppressWarnings(lm(dist ~ speed, cars, qr = TRUE, family = gaussian))
confint(f, alpha = 0.1); predict(f, data.frame(speed = 1), bands = "confidence")
#--- drop-terms
formula(drop.terms(terms(mpg ~ wt * hp + qsec), c(1, 4), keep.response = TRUE))

#--- lsfit-leaves-out-missing-rows
fit <- suppressWarnings(lsfit(c(1, 2, NA, 4, 7, 8), c(2, 1, 3, NA, 6, 9), wt = 1:6))
fit$coefficients
fit$residuals
#--- the restricted likelihood knows all the rows
attributes(logLik(lm(mpg ~ wt, mtcars), REML = TRUE))
#--- a-summary-with-further-columns-and-other-names
f <- lm(mpg ~ wt + I(1e6 * hp), mtcars); s <- summary(f)
s$coefficients <- cbind(s$coefficients[, 1], confint(f), s$coefficients[, 2:4])
rownames(s$coefficients) <- c("a", "b", "c"); s
s$coefficients <- s$coefficients[-1, 1:3]; s
