#--- vectors take the shape that fits
m <- matrix(1:6, 2, dimnames = list(c("a", "b"), c("x", "y", "z"))); m %*% t(m); m %*% 1:3; 1:2 %*% m; 1:3 %*% 1:3
1:2 %*% t(1:2); 2 %*% 1:2; matrix(1:2) %*% 1:3; c(TRUE, NA) %*% 1:2
#--- cross products
m <- cbind(a = 1:3, b = c(2, 0, 1)); crossprod(m); crossprod(m, 1:3); crossprod(1:3); tcrossprod(m); tcrossprod(1:2); tcrossprod(m, t(1:2))
crossprod(1:3, m); tcrossprod(1:2, 1:3); tcrossprod(1:2, m)
#--- outer products
outer(1:2, 1:3); outer(c(a = 1, b = 2), c(u = 1), "+"); outer(1:2, 1:2, function(x, y, k) x + k * y, k = 10); 1:2 %o% 1:2
outer(c("a", "b"), 1:2, paste0); dim(outer(diag(2), 1:3)); kronecker(diag(2), matrix(1:2, 1)); 1:2 %x% 1:2; kronecker(1:2, diag(2), "+")
