#--- solve
S <- cov(trees); solve(S); solve(S, 1:3); solve(S, cbind(u = 1:3)); solve(4); solve(matrix(c(2, 1, 1, 3), 2), c(a = 1, b = 2))
#--- singular systems
tryCatch(solve(matrix(c(1, 2, 2, 4), 2)), error = conditionMessage); tryCatch(solve(diag(c(1, 1e-20))), error = conditionMessage)
tryCatch(chol(matrix(c(1, 2, 2, 1), 2)), error = conditionMessage)
#--- triangles
R <- chol(cov(trees)); R; chol2inv(R); backsolve(R, 1:3); backsolve(R, 1:3, transpose = TRUE); forwardsolve(t(R), diag(3)); backsolve(R, 1:3, k = 2)
#--- determinants
det(cov(trees)); det(matrix(1:4, 2)); det(matrix(c(1, 2, 2, 4), 2)); determinant(matrix(1:4, 2))
#--- eigen
eigen(cor(mtcars[1:5])); eigen(matrix(c(2, 1, 4, 3), 2)); eigen(cov(cars), only.values = TRUE); eigen(diag(2))$vectors
#--- svd
svd(as.matrix(head(trees, 4))); svd(matrix(1:6, 2), nu = 0)
#--- norms and symmetry
m <- matrix(c(1, -2, 3, 4), 2); sapply(c("O", "I", "F", "M", "2"), norm, x = m); rcond(m)
isSymmetric(m); isSymmetric(cor(cars)); isSymmetric(cbind(a = 1:2, b = 2:1))
