#--- setup
suppressMessages(library(tidyverse))
m <- head(mtcars, 8)
a <- airquality[3:9, 1:4]
l <- tibble(k = c(1, 2, 2, NA), v = 1:4)
#--- building
tibble(x = 1:3, y = x^2, "a", l = list(1, 2:3, NULL))
tribble(~a, ~b, 1, "x", 2, NA, )
as_tibble(matrix(1:4, 2, dimnames = list(c("r", "s"), c("a", "b"))), rownames = "id")
as_tibble(table(a = c(1, 1, 2)))
as_tibble(list(a = 1:2, b = "k"))
as_tibble(1:2)
#--- row names, and adding rows and columns
rownames_to_column(m[1:2, 1:2], "car")
column_to_rownames(tibble(a = c("x", "y"), b = 1:2), "a")
rowid_to_column(a[1:2, ])
add_row(l, k = 9, .before = 2)
add_column(l, z = 0, .after = "k")
enframe(c(a = 1, b = 2))
deframe(tibble(c("a", "b"), 1:2))
add_row(cars[1:2, ], speed = 1)
#--- indexing does not drop
d <- as_tibble(trees)[1:3, ]
d[, 1]
d[[1]]
d[2, "Height"]
d[0, ]
d$Vol
tail(d, 1)
d[d$Girth > 8.5, ]
d$z <- 1:3
d[2, 1] <- 0
d
na.omit(as_tibble(a))
subset(d, z > 1, Girth)
d[, 1, drop = TRUE]
#--- glimpse
glimpse(iris)
glimpse(airquality[, 1:3])
glimpse(group_by(starwars, sex))
glimpse(tibble(a = factor(c("a,b", NA)), `b c` = c(1e10, 1.2), m = matrix(1:4, 2), l = list(1:2, cars)))
#--- wide, long and empty tables
starwars
print(modeldata::ames, n = 2)
print(diamonds, n = 2, width = 30)
print(starwars, n = 2, width = 120)
tibble()
as_tibble(mtcars)[0, ]
as_tibble(mtcars, rownames = NA) %>% print(n = 1)
#--- lists, matrices and frames in columns
tibble(l = list(1, NULL, mtcars, as_tibble(cars), mean, factor(1:2), matrix(1:4, 2), list(1, 2), y ~ x, table(1:2), list(a = 1)))
tibble(m = cbind(c(-1, 0, 1)), k = matrix(1:6, 3), d = tibble(x = 1:3, y = "a"), n = c(a = 1, b = 2, c = 3))
#--- column types and missing values
tibble(i = c(1L, NA), s = c("a b", NA), f = factor(c(NA, "u")), o = ordered(1:2), l = c(NA, TRUE), `odd name` = c("", " x"), d = as.Date("2024-01-31"))
#--- options
options(pillar.sigfig = 5, tibble.print_min = 2)
as_tibble(longley / 7)[c(1:16, 1:16), 1:3]
options(pillar.sigfig = NULL, tibble.print_min = NULL)
#--- str and summary
str(tibble(a = 1:2, b = c("a", "b"), f = factor(1:2), d = c(1.5, 2)))
summary(as_tibble(cars))
#--- a new column keeps its names
l$r <- c(a = 1, b = 2, c = 3, d = 4)
l$r
l$k <- NULL
l$one <- 1
l
#--- one-dimensional arrays and scaled columns
enframe(tapply(m$mpg, m$cyl, mean))
tibble(x = table(c(1, 1, 2)))
tibble(z = scale(1:3))
#--- a matrix column gives way to the columns after it
m <- matrix(1:9 * 1000, 3); wide <- tibble::tibble(a = 1:3, m = m, b = 4:6, n = m, c = 7:9)
for (w in c(24, 30, 36, 44, 50, 58)) print(wide, width = w, n = 1)
print(tibble::tibble(a = 1:3, m = tibble::tibble(p = m[, 1], q = 1, r = 2), b = 4:6), width = 20, n = 1)
#--- date-times at midnight keep their clock
midnights <- tibble(at = as.POSIXct(c("2020-01-01", "2020-01-02", NA), tz = "UTC"))
midnights
glimpse(midnights)
#--- older names and row names
suppressWarnings(data_frame(a = 1:2, b = a * 2)); suppressWarnings(as.tibble(cars[1:2, ]))
c(is_tibble(cars), is_tibble(tibble()), has_rownames(cars), has_rownames(mtcars))
remove_rownames(mtcars[1:2, 1:2]); add_case(tibble(a = 1, b = "x"), a = 2)
tbl_sum(as_tibble(cars))
