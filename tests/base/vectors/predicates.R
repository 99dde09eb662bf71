#--- missing and finite values
x <- c(a = 1, b = NA, c = NaN, d = Inf); is.na(x); is.nan(x); is.finite(x); is.infinite(x); is.finite("a")
is.na(list(1, NA)); is.na(NULL); anyNA(x); anyNA(cars); anyNA(list(list(NA)), recursive = TRUE); is.na(x) <- 1; x
#--- missing values of a frame
is.na(head(airquality[4:6, 1:2])); is.na(data.frame(a = c(1, NA), b = c("x", NA))); colSums(is.na(airquality))
#--- which
which(c(FALSE, NA, TRUE)); which(c(a = TRUE, b = FALSE)); which(c(a = FALSE)); m <- matrix(c(1, 5, 7, 2), 2)
which(m > 2); which(m > 2, arr.ind = TRUE); rownames(m) <- c("u", "v"); which(m > 2, arr.ind = TRUE); arrayInd(3, dim(m))
#--- which.max and which.min
which.max(c(1, NA, 3, 3)); which.min(c(a = 2, b = 1)); which.max(numeric()); which.min(NA); which.max(table(mtcars$cyl))
#--- ifelse
ifelse(c(1, NA, 3) > 2, "big", "small"); ifelse(c(a = TRUE, b = FALSE), 1:2, 0); ifelse(matrix(1:4, 2) > 2, 1, NA)
ifelse(TRUE, 1, stop("not reached")); ifelse(NA, 1, 2); ifelse(logical(), 1, 2); ifelse(1:4 > 1, 1:2, 9L)
ifelse(c(TRUE, FALSE), factor(c("u", "v")), "w"); ifelse(c(TRUE, FALSE), list(1), list("a"))
#--- a frame inside a frame
d <- data.frame(a = 1:2)
d$m <- data.frame(x = c(1, NA), y = 3:4)
is.na(d)
