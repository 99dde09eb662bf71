#--- cut at breaks
x <- c(0, 5, 10, NA, 11); cut(x, c(0, 5, 10)); cut(x, c(0, 5, 10), include.lowest = TRUE); cut(x, c(10, 0, 5), right = FALSE)
cut(x, c(0, 5, 10), right = FALSE, include.lowest = TRUE); cut(x, c(-Inf, 5, Inf)); cut(x, c(0, 5, 10), labels = FALSE)
cut(x, c(-1, 5, 20), c("lo", "hi"), ordered_result = TRUE); as.integer(cut(x, 0:40 / 4))
#--- cut into a number of intervals
table(cut(mtcars$mpg, 4)); cut(c(1, 1), 2); levels(cut(1:5000, 3)); levels(cut(1:5000, 3, dig.lab = 5)); cut(1, c(1.0001, 1.0002, 2))
#--- findInterval and tabulate
x <- c(0, 1, 2.5, 3, NA); findInterval(x, 1:3); findInterval(x, 1:3, rightmost.closed = TRUE); findInterval(x, 1:3, all.inside = TRUE)
findInterval(x, 1:3, left.open = TRUE); tabulate(c(1, 3, 3)); tabulate(c(2, 5), 3); tabulate(iris$Species)
#--- pretty
pretty(c(0, 97)); pretty(mtcars$wt); pretty(c(-1.3, 0.2), 10); pretty(1234); pretty(0); pretty(c(10, 10.001)); pretty(c(0, 1e6), 2)
pretty(c(1, 2), n = 4, min.n = 4); pretty(-5, n = 10); typeof(pretty(1:10)); pretty(c(5e4, 1.3e5)); typeof(pretty(c(0.5, 20)))
