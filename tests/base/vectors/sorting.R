#--- sort
sort(c(3, NA, 1)); sort(c(3, NA, 1), TRUE, na.last = TRUE); sort(c(b = 2, a = 1, c = 2), decreasing = TRUE); sort(NULL)
sort(c("b", "A", "a")); sort(c("b", "A", "a", "B"), method = "radix"); sort(factor(c("v", "u"))); sort(table(mtcars$cyl))
sort(c(3, 1, 2), index.return = TRUE); sort(matrix(4:1, 2)); sort(c(TRUE, FALSE))
#--- order
order(c(2, NA, 1, 2)); order(c(2, NA, 1, 2), decreasing = TRUE); order(c(2, NA, 1), na.last = FALSE); order(c(2, NA, 1), na.last = NA)
with(mtcars, order(cyl, -mpg)); order(c(1, 1, 2), c("a", "b", "c"), decreasing = c(FALSE, TRUE), method = "radix"); sort.list(3:1)
#--- a long vector keeps its ties in order
x <- c(round(sin(1:3000), 1), NA, 1 + 9:0 * 1e-15, -0, -Inf); o <- order(x); sum(o * seq_along(o)); tail(o, 12)
#--- rank
x <- c(a = 2, b = 1, c = 2, d = NA)
for (ties in c("average", "first", "last", "min", "max")) print(rank(x, ties.method = ties))
rank(x, na.last = "keep"); rank(x, na.last = NA); rank(x, na.last = FALSE); rank(c("b", "a"))
set.seed(1); rank(c(1, 1, 1, 0), ties.method = "random")
#--- is.unsorted and xtfrm
is.unsorted(c(1, 1, 2)); is.unsorted(c(1, 1, 2), strictly = TRUE); is.unsorted(c(1, NA)); xtfrm(factor(c("b", "a"))); xtfrm(c("b", "a"))
