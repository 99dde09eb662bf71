#--- plain
set.seed(1)
sample(10)
sample(c(a = 1, b = 2, c = 3))
sample(factor(letters), 4)
sample(list(1, "a"), 3, TRUE)
sample(mtcars, 2)[1:2, ]
sample(5.5)
sample(10, 2.7)
sample(100, .8*33)
sample(0)
sample(integer(0))
sample(NULL)
sample(as.Date("2020-01-01")+0:9, 3)
sample(matrix(1:6, 2))
sample(table(mtcars$cyl))
#--- with chances
set.seed(1)
sample(c(TRUE, FALSE), 10, TRUE, c(.7, .3))
sample(3, 10, replace = 1, prob = c(1, 1, 1))
sample(20, 8, prob = rep(1:4, 5))
sample(5, 1, prob = c(.2, .2, .2, .2, .2))
c(sample(1000, 10, TRUE, runif(1000)), runif(1))
c(sample(1000, 1, prob = runif(1000)), runif(1))
c(sample(300, 10, TRUE, rep(1, 300)), runif(1))
c(sample(1e5, 10, TRUE, runif(1e5)), runif(1))
#--- large
set.seed(1)
c(sample(1e5)[c(1:3, 99998:1e5)], runif(1))
c(sample(65537)[c(1:3, 65535:65537)], runif(1))
c(sample(513)[510:513], sample(512)[510:512], runif(1))
c(sample(2e7, 5), sample(1e10, 3), sample(1e15, 2, TRUE), runif(1))
c(sample(1, 3, TRUE), sample(1), sample(2), sample(65536, 2, TRUE), runif(1))
#--- seeds
set.seed(1)
set.seed(3, sample.kind = "Rounding"); v <- c(sample(10), sample(1000, 3, TRUE, runif(1000)), sample(5, 3, prob = 5:1), sample(2e7, 2), runif(1)); RNGkind(sample.kind = "default"); v
RNGversion("3.5.0"); set.seed(1); v <- sample(9); RNGversion("4.5.0"); v
s <- .Random.seed; u <- runif(2); .Random.seed <- s; u == runif(2)
set.seed(-5.7); runif(1)
set.seed("12"); runif(1)
set.seed(1, "Mersenne-Twister", "Inversion", "Rejection"); rnorm(1)
#--- every size of shuffle
set.seed(2)
for (n in c(2:40, 255:257, 511:514, 1024, 1025, 32768, 32769, 70000)) {
  cat(sum(sample(n) * sqrt(1:n)), sum(sample(n, n %/% 2)), sample(n, 1), runif(1), "\n")
}
#--- populations around 2^31
set.seed(3)
for (n in 2^c(30, 31, 32, 33, 47, 48)) cat(format(sample(n + 1, 2, TRUE), digits = 15), sample(n, 1), "\n")
#--- the alias method over several batches
set.seed(4)
for (n in c(257, 32769)) cat(mean(sample(n, 20000, TRUE, runif(n))), runif(1), "\n")
