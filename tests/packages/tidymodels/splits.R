#--- initial-split
library(rsample)
set.seed(1); s <- initial_split(mtcars, prop = 0.8); s; head(training(s), 2); testing(s)[1:3]; dim(s); class(s); runif(1)
set.seed(1); s <- initial_split(cars); head(training(s), 2); head(testing(s), 2); initial_time_split(cars)
#--- strata
draw <- function(...) { set.seed(2); s <- suppressWarnings(initial_split(...)); print(s); print(head(s$in_id, 30)); print(sum(s$in_id)); runif(1) }
draw(quakes, strata = mag); draw(warpbreaks, strata = "wool", prop = 0.5); draw(mtcars, strata = mpg); draw(mtcars, strata = cyl)
draw(airquality[1:70, ], strata = Temp); draw(quakes, strata = depth, breaks = 7); draw(cars, strata = NULL)
#--- rare-and-missing-strata
draw(airquality, strata = Ozone); draw(transform(mtcars, carb = factor(carb)), strata = carb); draw(chickwts, strata = feed, pool = 0.16)
draw(data.frame(g = c(NA, NA, rep(1:2, 15))), strata = g); draw(data.frame(g = c(NA, rep(1:5, 20))), strata = g); draw(data.frame(g = letters), strata = g)
draw(data.frame(g = rep(c(2, 10, 1), 9)), strata = g); draw(warpbreaks, strata = tension)
#--- folds
set.seed(3); v <- vfold_cv(mtcars, 3); v; v$splits[[1]]; complement(v$splits[[2]]); head(analysis(v$splits[[1]]), 2); assessment(v$splits[[3]])[1:2]
v <- vfold_cv(warpbreaks, 2, repeats = 2, strata = tension); v; complement(v$splits[[4]]); vfold_cv(cars)$id
#--- other-resamples
set.seed(4); v <- loo_cv(cars[1:4, ]); v; sapply(v$splits, complement)
v <- mc_cv(mtcars, 0.8, 2, strata = am); v; v$splits[[2]]$in_id; mc_cv(cars, times = 2)
#--- bootstraps
set.seed(5); b <- bootstraps(mtcars, 2, apparent = TRUE); b; head(analysis(b$splits[[2]])[1:2], 12)
b <- bootstraps(mtcars, 2, strata = am); b; b$splits[[2]]$in_id; head(analysis(bootstraps(cars, 1)$splits[[1]]))
#--- verbs-keep-the-title-while-all-splits-are-there
library(dplyr)
mutate(b, slope = purrr::map_dbl(splits, ~ coef(lm(mpg ~ wt, .x))[2])); filter(b, id == "Bootstrap1"); select(b, id); b[1, ]
