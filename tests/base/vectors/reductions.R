#--- sum and prod
sum(1:10); sum(); sum(NULL); sum(c(TRUE, NA), na.rm = TRUE); sum(1, 2:3, NA); sum(0.1 * 1:10) == 5.5
typeof(sum(1L, TRUE)); prod(1:10); prod(NULL); prod(c(2, NA), na.rm = TRUE); sum(cars)
#--- extremes
max(1:3, 7); min(c(2, NA), na.rm = TRUE); max(c(NaN, NA)); max(1, NaN); max("a", "B"); min("b", 10); typeof(max(TRUE))
suppressWarnings(max(numeric())); range(c(3, 1, NA), na.rm = TRUE); range(c(1, Inf, 3), finite = TRUE)
range(cars); range(list(1, 5:6)); range(c("b", "a")); max(ordered(c("a", "c"))); range(ordered(1:3))
#--- any and all
any(c(FALSE, NA)); any(NA, TRUE); all(c(TRUE, NA)); all(NA, FALSE); all(logical()); any(NA, na.rm = TRUE); any(0:1)
#--- mean
mean(1:4); mean(c(TRUE, FALSE)); mean(c(1, NA)); mean(c(1, NA), na.rm = TRUE); mean(numeric())
mean(mtcars$hp, trim = 0.1); mean(c(1, 2, 4, 9), trim = 0.5); suppressWarnings(mean("a")); mean(c(0.1, 0.2, 0.3)) == 0.2
#--- pmax and pmin
pmax(1:4, 2); pmin(c(a = 1, b = 5), c(3, NA)); pmin(c(1, NA), 0, na.rm = TRUE); pmax(matrix(-1:2, 2), 0)
pmax(0, c(a = -1, b = 1)); pmax(c("a", "d"), "c"); pmin(1:4, 3:2, 2.5)
#--- the extremes of no text
max(character(0))
range(character(0))
