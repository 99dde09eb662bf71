#--- vectors
x <- c(a = 10, b = 20.5, c = 30)
x[-1]; x[c(TRUE, FALSE)]; x["b"]; x[5]; x[[2]]; x[0]
#--- assignment-grows-and-coerces
x <- 1:3; x[5] <- 2.5; x
x[["k"]] <- "a"; x
#--- assignment-leaves-other-names-alone
a <- c(1, 2, 3) + 0; b <- a; for (i in 1:3) a[i] <- 0; a; b
f <- function(v) { v[1] <- 9; v }; f(b); b
#--- lists
l <- list(alpha = 1, 2:3, inner = list(x = NULL, `odd name` = "s"))
l; l$al; l$inner$y <- 5; l$alpha <- NULL; l
