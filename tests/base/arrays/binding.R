#--- labels come from names and symbols
x <- 1:2; y <- c(a = 3, b = 4); cbind(1, x, z = x + 1); rbind(x, y); cbind(x, y, deparse.level = 0); cbind(x + 1, deparse.level = 2)
#--- matrices with vectors
m <- matrix(1:4, 2, dimnames = list(c("r", "s"), NULL)); cbind(m, k = 0); rbind(m, 9); cbind(diag(2), c(a = 1, b = 2)); rbind(m, t(c(u = 1, v = 2)))
#--- the first labels that fit are kept
m <- rbind(r = 1, s = 2); cbind(c(a = 1, b = 2), m); cbind(m, c(a = 1, b = 2)); rbind(c(a = 1), t(m)); rbind(c(a = 1, b = 2), t(m))
#--- types and empty arguments
cbind(1:2, c("a", "b")); cbind(factor(c("v", "u")), TRUE); cbind(NULL, 1:2); rbind(NULL); cbind(); cbind(integer(), 1); cbind(list(1, "a"), 2)
rbind(matrix(0, 0, 2), 1:2); cbind(table(c("a", "a", "b")), 1:2); do.call(rbind, list(a = 1:2, b = 3:4))
#--- a frame makes a frame
class(cbind(1, head(cars, 2))); rbind(head(cars, 1), c(1, 2))
