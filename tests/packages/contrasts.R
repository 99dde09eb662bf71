#--- the contrasts of MASS and car
library(MASS); library(car)
contr.sdif(4); contr.sdif(c("a", "b")); contr.Sum(c("a", "b", "c")); contr.Treatment(3, base = 2); contr.Helmert(3)
for (scheme in c("contr.sdif", "contr.Sum", "contr.Treatment", "contr.Helmert")) print(coef(lm(breaks ~ tension, warpbreaks, contrasts = list(tension = scheme))))
