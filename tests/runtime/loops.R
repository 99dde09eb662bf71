#--- a running total does not change what shares it
s <- 0; kept <- list()
for (i in 1:4) { s <- s + i; kept[[i]] <- s; before <- s; s <- s * 2 }
c(s, before, unlist(kept))
s <- 1; s <- s + 1; (s <- s + 1) + (s <- s + 1)
s <- s + { old <- s; s <- 0; 1 }; c(s, old)
s <- s + 1; s <- s + s; s <- s - (s <- s + 1); s
f <- function() { s <- 0.5; s <- s + 1; s }; c(f(), f())
g <- function(a) { a <- a + 1; a <- a + 1; a }; s <- s + 1; c(g(s), s)
#--- a running total that stops being one number
s <- 1; s <- s / 0; s; s <- s - Inf; s
s <- 1; s <- s + NA; s
s <- -8; s <- s^0.5; s
s <- 1; s <- s + c(a = 1, b = 2); s
s <- 1; s <- s + as.Date("2020-01-01"); s
s <- 1; tryCatch(s <- s + "a", error = conditionMessage); s
s <- 1; s <- s + TRUE; s <- s %% 0; s
s <- 5; local({ s <- s + 1; s <- s + 1; s }); s
#--- the counter does not change what shares it
kept <- list(); fs <- list()
for (i in 1:3) { kept[[i]] <- i; fs[[i]] <- (function(k) { k; function() k })(i) }
unlist(kept); sapply(fs, function(f) f())
for (i in 1:3) { if (i == 1) first <- i; i <- 0 }; c(first, i)
for (i in 1:3) { i <- i + 0.5; i <- i + 1; print(i) }
for (i in 3:1) { print(class(i)); rm(i) }
i <- 9; for (i in seq_len(0)) print(i); exists("i")
for (i in 1:5) { if (i == 2) next; if (i == 4) break }; i
#--- one cell at a time
x <- numeric(3); y <- x; for (i in 1:4) x[i] <- i; x; y
x <- 1:3 + 0L; i <- 2; x[i] <- 2.5; x; x[i] <- "a"; x; x[[i]] <- "b"; x
m <- matrix(0, 2, 2); for (i in 1:2) for (j in 1:2) { n <- m; m[i, j] <- i + j }; m; n
z <- c(a = 1, b = 2); z[2]; z[2.9]; z[3]; list(a = 1, b = "c")[2]
