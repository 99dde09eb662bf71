#--- extents
m <- matrix(1:6, 2); dim(m); dim(1:3); dim(cars); nrow(m); ncol(cars); nrow(1:3); NROW(1:3); NCOL(1:3); NCOL(m); NCOL(NULL)
x <- 1:4; dim(x) <- c(2, 2); x; dim(x) <- NULL; x; drop(matrix(1:2, 1, dimnames = list("r", c("a", "b"))))
#--- labels of a matrix
m <- matrix(1:4, 2); rownames(m); colnames(m, do.NULL = FALSE); colnames(m) <- c("a", "b"); rownames(m) <- 3:4; m; row.names(m)
colnames(m)[2] <- "z"; dimnames(m); rownames(m) <- NULL; m; colnames(m) <- NULL; dimnames(m)
dimnames(m) <- list(u = 1:2, v = c("x", "y")); rownames(m) <- c("p", "q"); m; dimnames(m) <- NULL; m
#--- labels of a frame
d <- cars[3:4, ]; dimnames(d); rownames(d) <- NULL; d; row.names(d) <- c("a", "b"); colnames(d)[1] <- "v"; d
dimnames(d) <- list(5:6, c("x", "y")); d; rownames(d); rownames(d) <- 1:2; as.matrix(d)
#--- dim and dimnames are set alike by attr
m <- matrix(1:4, 2)
dim(m) <- c(a = 2, b = 2)
dim(m)
attr(m, "dimnames") <- list(NULL, NULL)
dimnames(m)
