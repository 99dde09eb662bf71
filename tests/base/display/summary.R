#--- numbers
summary(mtcars$disp)
summary(airquality$Ozone)
summary(c(0.00012, 0.0034, 0.5))
summary(c(1.5, NA, 1000000))
summary(1:10, digits = 2)
#--- empty-and-extreme
summary(numeric(0))
summary(c(NA_real_))
summary(data.frame())
summary(iris[0, ])
summary(c(123456, 234567.89))
summary(c(1e-20, 1, 2))
summary(c(1, Inf))
#--- other-vectors
summary(chickwts$feed)
summary(factor(c("a", NA)))
summary(c(TRUE, NA, FALSE, TRUE))
summary(letters)
summary(NULL)
summary(y ~ x)
summary(NA)
summary(chickwts$feed, maxsum = 3)
#--- lists
summary(list(a = 1, b = "x", f = factor(1), lm = y ~ x, z = 1:100))
summary(list(1, 2))
#--- frames
summary(iris)
summary(airquality)
summary(mtcars, digits = 2)
summary(esoph, maxsum = 3)
#--- matrices
summary(state.x77)
summary(matrix(1:6, 3))
summary(matrix(letters[1:4], 2))
#--- mixed-columns
summary(data.frame(w = chickwts$weight, feed = chickwts$feed, big = chickwts$weight > 300, s = "k", n = c(NA, rep(TRUE, 70))))
#--- nested-columns
d <- data.frame(a = 1:2)
d$l <- list(1:20, list(1, "a"))
d$m <- matrix(c(1, 2.5, 300, 4), 2)
d$f <- data.frame(u = 1:2)
d
summary(d)
str(d)
#--- scaled-column
d <- women
d$z <- scale(d$height)
summary(d)
head(d)
str(d)
#--- contingency-tables
summary(table(mtcars$cyl, mtcars$am))
summary(table(1:3))
summary(xtabs(~cyl+am, mtcars))
summary(Titanic)
#--- parts-of-a-summary
s <- summary(cars$dist)
s[2]
s["Mean"]
s[["Max."]]
names(s)
s*2
unclass(s)
round(s)
s[c(1, 6)]
as.numeric(s)
format(s)
print(s, digits = 2)
#--- inside-lists
tapply(mtcars$mpg, mtcars$cyl, summary)
sapply(cars, summary)
lapply(cars, summary)
#--- parts-of-a-frame-summary
summary(iris)[, 1:2]
summary(iris)[4, ]
#--- arithmetic-on-a-summary
summary(cars$dist)-1
summary(cars$dist)[3]
as.vector(summary(cars$dist))
t(summary(cars$dist))
rbind(summary(cars$dist), summary(cars$speed))
cat(summary(cars$dist), "\n")
summary(cars$dist)[5]-summary(cars$dist)[2]
c(summary(cars$dist))
signif(summary(precip), 2)
#--- classed-data
summary(AirPassengers)
summary(EuStockMarkets)
summary(precip)
summary(rivers)
summary(islands)
summary(state.region)
summary(as.matrix(cars))
summary(array(1:8, c(2, 2, 2)))
summary(I(1:3))
summary(tapply(mtcars$mpg, mtcars$cyl, mean))
summary(cars$dist>20)
summary(matrix(c(TRUE, FALSE), 2, 2))
#--- model-frame
summary(model.frame(mpg ~ I(wt^2)+poly(hp, 2), mtcars))
#--- the-count-of-missing-values-decides-what-is-small
summary(c(rep(NA, 200), 0.0000123456, 0.00345678))
#--- empty-list
summary(list())
