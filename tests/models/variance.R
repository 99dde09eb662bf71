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
#--- model-tables-with-standard-errors
a <- aov(breaks ~ wool * tension, warpbreaks); model.tables(a, "means", se = TRUE); model.tables(a, se = TRUE)
model.tables(aov(weight ~ feed, chickwts), se = TRUE)$se
#--- replications
replications(~ . - yield, npk); replications(weight ~ feed, chickwts)
#--- summary-split-into-contrasts
a <- aov(breaks ~ wool * tension, warpbreaks)
summary(a, split = list(tension = list(L = 1, Quadratic = 2)))
summary(a, split = list(tension = list(1, 1:2)), expand.split = FALSE)
summary(aov(breaks ~ tension * wool, warpbreaks), split = list(tension = list(second = 2)))
summary(a, intercept = TRUE)
#--- long-calls-break
aov(yield ~ block + N * P + K + N:K + P:K + block:N + block:P + block:K, npk)
aov(yield ~ N * P + K + N:K + P:K + N:P:K + Error(block), data = npk, subset = TRUE)
TukeyHSD(aov(breaks ~ wool + tension + wool:tension, data = warpbreaks, subset = breaks > 0 & breaks < 1000), "wool")
#--- model-tables-with-an-empty-cell
gapped <- aov(breaks ~ wool * tension, warpbreaks, subset = wool != "A" | tension != "M")
model.tables(gapped)
model.tables(gapped, "means")
model.tables(gapped)$tables[["wool:tension"]]
model.tables(gapped, "means")$tables$wool
model.tables(aov(yield ~ block + N, npk), se = TRUE)$se
