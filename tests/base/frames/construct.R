#--- names-come-from-code
x <- 1:2; data.frame(x, x^2, `a b` = "u", x, I(x + 1), 3)
data.frame(`a b` = 1, a.b = 2, check.names = FALSE); names(data.frame(`a b` = 1, a.b = 2))
names(data.frame(1, b = 2, fix.empty.names = FALSE))
#--- matrices-and-lists
m <- matrix(1:4, 2); data.frame(m); data.frame(z = m); data.frame(m[, 1, drop = FALSE])
colnames(m) <- c("p", ""); data.frame(z = m, k = m[, 1, drop = FALSE])
data.frame(a = list(b = 1, c = 2:3), list(1, "x")); dim(data.frame(a = 1:2, m = I(m))$m)
data.frame(array(1:8, c(2, 2, 2), list(NULL, c("a", "b"), c("x", "y"))))
#--- row-names-are-inherited
data.frame(a = 1:2, b = c(u = 1, v = 2)); data.frame(a = c(u = 1, u = 2))
suppressWarnings(data.frame(a = c(u = 1), b = 1:2)); data.frame(mtcars[3:4, 1:2], row.names = NULL)
data.frame(k = c("p", "q"), v = 1:2, row.names = "k"); data.frame(v = 1, row.names = "only")
data.frame(v = 1:2, row.names = c(5, 9)); data.frame(row.names = 1:2); data.frame()
data.frame(m = tapply(mtcars$mpg, mtcars$am, mean), n = table(mtcars$am))
#--- factors-and-recycling
d <- data.frame(a = 1:4, g = c("y", "x"), f = factor("k"), stringsAsFactors = TRUE); d$g; d$f
tryCatch(data.frame(a = 1:3, b = 1:2), error = conditionMessage)
tryCatch(data.frame(a = 1:3, b = NULL), error = conditionMessage)
tryCatch(data.frame(a = 1:2, row.names = c("x", "x")), error = conditionMessage)
#--- as-data-frame
as.data.frame(matrix(1:4, 2)); v <- c(a = 1, b = 2); as.data.frame(v); as.data.frame(1:2 * 2)
as.data.frame(list(a = 1:2, `b c` = "x")); as.data.frame(list(1, 2), col.names = c("p", "q"))
as.data.frame(matrix(1:4, 2, dimnames = list(c("a", "a"), NULL))); as.data.frame(NULL)
as.data.frame(matrix(c("a", "b")), stringsAsFactors = TRUE)$V1; is.data.frame(iris)
as.data.frame.matrix(table(mtcars$am, mtcars$vs)); as.data.frame(women[1:2, ], row.names = c("a", "b"))
#--- as-matrix
as.matrix(women[1:2, ]); as.matrix(data.frame(a = c(1.5, NA, 10), g = factor(1:3), l = c(TRUE, NA, FALSE)))
as.matrix(data.frame(a = 1:2, l = TRUE, m = I(diag(2)))); t(mtcars[1:2, 1:3]); as.matrix(head(women, 2))
data.matrix(data.frame(s = c("b", "a"), f = factor(c("x", "y")), l = TRUE, n = 0.5))
#--- operators
d <- data.frame(a = 1:2, b = c(3, NA)); d * 2; -d; d / d; 1:4 + d; d > 1; !d; d - list(1, 2)
mtcars[1:2, 1:2] == 21; iris[1:2, 4:5] == "setosa"; d %% diag(2)
#--- head-and-tail
head(women, 2); tail(women, -13); head(letters, -23); tail(c(a = 1, b = 2), 1); head(mtcars, c(2, -9))
tail(matrix(1:40, 10), 2); tail(matrix(1:40, 10), c(2, 2)); head(matrix(1:40, 10), 1); tail(diag(2), 1, keepnums = FALSE)
head(table(mtcars$carb), 2); tail(iris$Species, 2); head(list(1, 2), 1); head(women, 0); tail(diag(2))
#--- subset
subset(airquality, Ozone > 120, select = c(Ozone, Temp:Day)); subset(women, select = -1)[1:2, , drop = FALSE]
subset(women, height < 60, weight, drop = TRUE); subset(c(a = 1, b = NA, c = 3), c(TRUE, NA, TRUE))
subset(as.matrix(women), women$height > 70, "weight")
#--- transform-and-within
d <- data.frame(x = 1:2, y = 3:4); transform(d, z = x * 2, x = -x, y = NULL)
within(d, {a <- x + 1; b <- a * 2; x <- 0; rm(y)}); within(list(a = 1), b <- a + 1)
#--- missing-rows
d <- data.frame(x = c(1, NA, 3), g = c("a", "b", NA)); complete.cases(d); na.omit(d); na.action(na.exclude(d))
na.omit(c(1, NA, 3)); na.omit(cbind(c(1, NA), 2)); complete.cases(d$x, cbind(1, c(NA, 2, 3)))
tryCatch(na.fail(d), error = conditionMessage); na.pass(NA)
#--- expand-grid
g <- expand.grid(x = c(1, 2.5), s = c("b", "a"), TRUE); g; g$s; attr(g, "out.attrs")
expand.grid(list(a = 1:2, b = "x"), stringsAsFactors = FALSE)$b; expand.grid(a = 1, b = integer())
#--- series-and-classed-matrices
head(Nile, 2); tail(AirPassengers, 3); tail(EuStockMarkets, 2); head(as.data.frame(EuStockMarkets), 2)
data.frame(p = poly(1:4, 1), s = scale(1:4))
#--- the tail of an array keeps the numbers of its slices
tail(array(1:44, c(2, 2, 11)), c(1, 2, 3))
tail(array(1:16, c(2, 2, 2, 2)), c(1, 1, NA, 1))
tail(array(1:8, c(2, 2, 2)), c(1, 1, 1), keepnums = FALSE)
#--- setting a column by its name
d <- data.frame(a = 1:4); d$b <- c(x = 1, y = 2); d[["a"]] <- letters[1:4]; d$m <- diag(4)[, 1:2]; d$l <- list(1, "b", 2:3, NULL)
d; names(attributes(d)); d$b
tryCatch(d$z <- 1:3, error = conditionMessage)
twins <- data.frame(a = 1, a = 2, check.names = FALSE); twins$a <- 9; twins
none <- data.frame(); none$a <- integer(); dim(none)
