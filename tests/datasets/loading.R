#--- types, levels and row names
str(iris); head(mtcars, 2); levels(esoph$agegp); class(ChickWeight); attr(ChickWeight, "labels")$y
#--- matrices, tables, series and lists
state.x77[1:2, 1:3]; HairEyeColor["Red", , 1]; attr(Nile, "tsp"); names(Harman74.cor); precip[1:2]
#--- numbers keep every digit
sprintf("%.17g", c(euro.cross[2, 1], MASS::Boston$crim[1], ISLR::Default$balance[1]))
#--- data loads names, strings, lists and groups
data(cars, "women"); data(list = "trees"); data(beavers); ls()
#--- data from a package
print(data(gala, package = "faraway")); dim(gala)
#--- data undoes an edit
cars$speed <- 0; data(cars); cars[1, ]
#--- the latest package attached wins
library(MASS); ncol(Boston); library(ISLR2); ncol(Boston); data(Boston); ncol(Boston)
#--- reshape2's sets
data(tips, package = "reshape2"); str(tips); head(reshape2::french_fries, 2)
