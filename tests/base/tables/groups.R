#--- split
split(c(a = 1, b = 2, c = 3), c("y", "x", "y")); split(1:4, list(c(1, 1, 2, 2), c("a", "b", "b", "b")), drop = TRUE, sep = "_")
split(women[1:3, ], c(TRUE, NA, FALSE)); split(1:4, 1:2); names(split(mtcars, ~ am + vs))
#--- unsplit
g <- c("b", "a", "b"); unsplit(split(1:3, g), g); unsplit(split(mtcars[1:3, 1:2], g), g)
x <- c(1, 5, 3); split(x, g) <- lapply(split(x, g), mean); x
#--- tapply
with(mtcars, tapply(mpg, cyl, mean)); with(mtcars, tapply(mpg, list(cyl = cyl, gear = gear), max)); with(mtcars, tapply(hp, am, range))
tapply(airquality$Ozone, airquality["Month"], mean, na.rm = TRUE); tapply(1:2, factor(1:2, 1:3), sum, default = 0)
tapply(1:3, c("a", "b", "a")); tapply(letters[1:3], c(1, 1, 2), paste, collapse = ""); tapply(mtcars, ~am, nrow)
#--- by
by(warpbreaks[1], warpbreaks[2:3], colMeans); by(mtcars$mpg, mtcars$am, quantile, 0:1)
by(mtcars, list(mtcars$vs, mtcars$gear), nrow); c(by(women, women$height > 65, nrow))
#--- ave
ave(1:6, rep(1:2, 3)); ave(c(3, 1, 2), c("a", "b", "a"), FUN = cumsum); ave(1:3); ave(1:4, c(1, 1, 2, NA), c(1, 1, 2, 2), FUN = length)
#--- aggregate-by-list
aggregate(mtcars[1:2], list(mtcars$am, v = mtcars$vs), mean); aggregate(airquality$Ozone, airquality["Month"], max, na.rm = TRUE)
aggregate(mtcars$hp, mtcars[c("cyl", "gear")], length, drop = FALSE); aggregate(state.x77[, 1:2], list(state.region), median)
#--- aggregate-by-formula
aggregate(len ~ supp + dose, ToothGrowth, mean); aggregate(. ~ Species, iris, sd); aggregate(breaks ~ ., data = warpbreaks, FUN = sum, subset = wool == "A")
aggregate(cbind(Ozone, t = Temp / 2) ~ Month, airquality, mean, na.rm = TRUE, na.action = na.pass); aggregate(log(mpg) ~ hp > 100, mtcars, mean)
a <- aggregate(mpg ~ am, mtcars, function(x) c(m = mean(x), s = sd(x))); a; dim(a); aggregate(mtcars, hp ~ vs, range); aggregate(mpg ~ 1, mtcars, mean)
#--- summaries of many groups
set.seed(4); g <- sample(400, 1500, TRUE); x <- round(rnorm(1500, 50, 9), 1); k <- rpois(1500, 3); holed <- replace(x, c(3, 90), NA)
ends <- function(v) { print(typeof(v)); print(head(v, 4), digits = 15); print(sum(v, na.rm = TRUE), digits = 12); print(sum(is.na(v))) }
for (f in list(mean, sum, median, min, max)) for (v in list(x, k, k > 2)) ends(tapply(v, g, f))
for (f in list(var, sd)) ends(signif(sapply(split(x, g), f), 12))
ends(tapply(holed, g, mean)); ends(tapply(holed, g, mean, na.rm = TRUE)); ends(tapply(x, g, mean, trim = 0.3))
ends(ave(x, g)); ends(aggregate(x, list(g), max)$x); ends(purrr::map_dbl(split(k, g), mean))
table(sapply(lapply(split(k, g), median), typeof))
