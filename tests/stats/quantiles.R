#--- the nine types
x <- c(1, 2, 4, 8, 16, 32, 64, 128); t(sapply(1:9, function(type) quantile(x, c(0, 0.1, 0.25, 0.5625, 0.9, 1), type = type)))
#--- names and missing values
quantile(mtcars$mpg); quantile(1:10, c(0.025, 1 / 3, NA)); quantile(c(1, NA, 3), 0.5, na.rm = TRUE, names = FALSE); quantile(numeric())
quantile(c(1, Inf)); quantile(ordered(c("a", "b", "c")), 0.5, type = 1); typeof(quantile(1:5))
#--- median
median(1:4); typeof(median(1:3)); median(c(1, NA)); median(c(1, NA, 5), na.rm = TRUE); median(numeric()); median(c("b", "a", "c"))
median(as.Date("2020-01-01") + c(0, 2, 9))
#--- spread
IQR(mtcars$hp); IQR(mtcars$hp, type = 6); fivenum(mtcars$wt); fivenum(precip); mad(mtcars$hp); mad(1:4, center = 0, constant = 1, low = TRUE)
mad(1:4, 0, 1, high = TRUE); mad(c(1, NA))
#--- ppoints
ppoints(4); ppoints(11); ppoints(c(5, 6), a = 0)
#--- quantiles of integers are doubles, whatever the type
quantile(c(100000L, 300000L), 0.5, type = 1)
class(quantile(1:10, 0.3, type = 3))
