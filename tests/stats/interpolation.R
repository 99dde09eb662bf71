#--- approx
x <- c(1, 2, 4); y <- c(10, 20, 0); approx(x, y, c(0, 1.5, 4)); approx(x, y, n = 4); approx(x, y, c(0, 9), rule = 2:1)$y
approx(x, y, c(1, 3, 4), method = "constant", f = 0.25)$y; approx(c(1, 1, 2), 1:3, 1, ties = max)$y; approxfun(x, y, yleft = -1)(c(0, 3, NA))
#--- splines
x <- c(1, 2, 4, 5, 8); y <- c(1, 4, 2, 6, 3); spline(x, y, n = 6); spline(x, y, xout = c(0, 3, 9), method = "natural")$y
splinefun(x, y)(c(0, 9)); splinefun(1:3, c(1, 4, 9))(2.5); length(spline(x, y)$x)
#--- ecdf
e <- ecdf(mtcars$mpg); e; e(c(10, 21, 21.1, 40, NA)); head(knots(e)); ecdf(c(1, 2, 2, 3) / 3); summary(e); class(e)
#--- stepfun
s <- stepfun(1:3, c(1, 2.5, 4, 3)); s; s(c(0, 1, 1.5, 3, 4)); knots(s); r <- stepfun(1:10, 0:10, right = TRUE); r; r(c(1, 1.5, 10, 11))
#--- ksmooth
ksmooth(cars$speed, cars$dist, "normal", 2, n.points = 5); ksmooth(cars$speed, cars$dist, bandwidth = 2, x.points = c(20, 5.5, 8)); summary(ksmooth(cars$speed, cars$dist, bandwidth = 3)$y)
#--- ksmooth on many points
set.seed(2); x <- c(rnorm(3000), 9); y <- 100 + x + rnorm(3001)
for (kernel in c("normal", "box")) for (width in c(0.002, 0.5, 40)) print(ksmooth(x, y, kernel, width)$y[c(1, 400, 401, 900, 1500, 2500, 3001)], digits = 12)
ksmooth(1:8, c(1, 2, Inf, 4, 5, 6, 7, 9), "normal", 1.5, n.points = 8)$y
ksmooth(1:8, c(1, 2, NA, 4, 5, 6, 7, 9), "box", 2, x.points = c(0, 1, 3, 6.5))$y
