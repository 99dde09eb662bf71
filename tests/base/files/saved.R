#--- rds-round-trip
d <- data.frame(n = c(1L, NA), x = c(NaN, NA), s = c("é", NA), f = ordered(c("b", "a"), c("b", "a")), l = c(NA, TRUE))
f <- tempfile(); saveRDS(d, f); identical(readRDS(f), d); saveRDS(list(m = diag(2), NULL, mtcars[1:2, 1:2]), f); readRDS(f)
#--- save-and-load
f <- tempfile(); a <- 1:3; b <- "x"; save(a, list = "b", file = f); rm(a, b); print(load(f)); a; b
e <- new.env(); load(f, e, verbose = TRUE); e$a
