#--- strata
aov(yield ~ N * P + K + Error(block), npk); summary(aov(yield ~ N * P * K + Error(block), npk))
#--- nested-strata
summary(suppressWarnings(aov(uptake ~ Type * Treatment * factor(conc) + Error(Plant / factor(conc)), CO2)))
#--- effects-that-are-not-estimable
fit <- aov(yield ~ block + N * P * K, npk); fit; coef(fit); confint(fit)[1:2, ]
#--- aov-with-missing-rows
aov(Ozone ~ Wind, airquality); summary(aov(Ozone ~ 1, airquality))
#--- aov-of-a-fit
summary.aov(lm(mpg ~ wt, mtcars)); summary(aov(lm(mpg ~ log(wt), mtcars))); TukeyHSD(aov(lm(weight ~ group, PlantGrowth)))$group
#--- tables-of-effects-and-means
model.tables(aov(yield ~ N * P, npk)); model.tables(aov(yield ~ N * P, npk), "means"); model.tables(aov(weight ~ feed, chickwts), "means")
model.tables(aov(mpg ~ factor(am) * factor(vs), mtcars), "means")
#--- tukey-with-an-empty-cell
head(TukeyHSD(aov(mpg ~ factor(cyl) * factor(gear), mtcars))[[3]], 12)
#--- known-scale
fit <- lm(mpg ~ wt + I(2 * wt) + hp, mtcars); drop1(fit, test = "Chisq", scale = 5); anova(lm(mpg ~ wt, mtcars), fit, test = "Cp")
#--- scopes
fit <- lm(mpg ~ wt + hp, mtcars); add1(fit, c("qsec", "am")); drop1(fit, "wt"); drop1(fit, ~wt); add1(lm(mpg ~ 1, mtcars), fit, test = "F")
#--- parts-of-a-table
table <- anova(lm(mpg ~ wt + hp, mtcars)); table[, 1:2]; round(table, 2); print(table, digits = 3)
