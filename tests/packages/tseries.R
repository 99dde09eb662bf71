#--- tests of residuals
library(tseries); r <- resid(lm(dist ~ speed, cars))
jarque.bera.test(r); str(unclass(jarque.bera.test(precip)))
for (side in c("two.sided", "less", "greater")) print(runs.test(factor(sign(r)), side))
runs.test(factor(diff(Nile) > 0))$statistic
