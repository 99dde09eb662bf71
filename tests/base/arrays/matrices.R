#--- matrix and array
matrix(1:6, 2); matrix(1:6, ncol = 2, byrow = TRUE); matrix(0, 2, 2); matrix(1:2); matrix(nrow = 1, ncol = 2); matrix(1:2, 2, 2, TRUE)
matrix(c("a", "b"), 1, dimnames = list("r", NULL)); matrix(factor(c("u", "v"))); array(1:4, c(1, 2, 2)); array(1:2, 2, list(c("a", "b")))
as.matrix(c(a = 1, b = 2)); as.array(c(a = 1)); is.matrix(cars); is.array(diag(2))
#--- transposing
t(1:2); t(c(a = 1)); t(head(cars, 2)); t(table(am = mtcars$am, vs = mtcars$vs)); t(table(c(1, 1, 2)))
aperm(array(1:4, c(1, 2, 2)), c(2, 3, 1)); aperm(Titanic, c("Sex", "Age", "Class", "Survived"))[, , 1, 1]
#--- diagonals
diag(2); diag(c(a = 1, b = 2)); diag(5, 2); diag(1, 2, 3); diag(nrow = 2); diag(cov(cars)); diag(matrix(1:6, 2)); diag(2.5, 1)
m <- diag(2); diag(m) <- 3:4; m; typeof(diag(1:2))
#--- places in a matrix
m <- matrix(1:6, 2); row(m); col(m); upper.tri(m); lower.tri(m, diag = TRUE); toeplitz(1:3)
#--- mat-or-vec
mat.or.vec(2, 1); mat.or.vec(1, 2)
