#--- diff
diff(c(1, 4, 9, 16)); diff(c(a = 1L, b = 3L)); diff((1:6)^2, lag = 2); diff((1:6)^2, differences = 2); diff(1); diff(cbind(x = 1:3, y = c(1, 4, 9)))
#--- runs
r <- rle(c(1, 1, 2, NA, NA)); r; inverse.rle(r); rle(c(a = "x", b = "x", c = "y"))$lengths; rle(logical())$lengths
#--- jitter
set.seed(1); jitter(c(1, 2, 2, 5)); jitter(1:3, amount = 0.5); jitter(c(3, 3), factor = 2); jitter(c(0, 10), amount = 0)
#--- a factor has no differences to show
tryCatch(print(diff(iris$Species[c(1, 150, 51)])), error = function(e) "refused")
diff(as.integer(iris$Species[c(1, 150, 51)]))
