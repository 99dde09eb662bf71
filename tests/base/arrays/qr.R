#--- the compact form
X <- cbind(one = 1, x = c(1, 3, 4, 8), z = c(2, 1, 7, 3)); qr(X); qr(matrix(c(2, 0, 0, 1, 3, 0, 1, 2, 5), 3)); qr(matrix(c(1, 4, 2, 7, 3, 9), 2))
#--- the factors
X <- cbind(one = 1, x = c(1, 3, 4, 8)); q <- qr(X); qr.Q(q); qr.Q(q, complete = TRUE); qr.R(q); qr.R(q, complete = TRUE); qr.X(q); is.qr(q)
#--- least squares
q <- qr(cbind(one = 1, x = c(1, 3, 4, 8))); y <- c(a = 2, b = 3, c = 7, d = 9)
qr.coef(q, y); qr.coef(q, cbind(y, 2 * y)); qr.fitted(q, y); qr.resid(q, y); qr.qty(q, y); qr.qy(q, y); qr.solve(q, y); solve(q, y); qr.solve(cov(cars))
#--- dependent columns go last
x <- c(1, 3, 4, 8, 9); q <- qr(cbind(a = 1, b = 2, x, twice = 2 * x, square = x^2)); q$rank; q$pivot; qr.coef(q, c(2, 3, 7, 9, 4))
#--- condition numbers
X <- model.matrix(~ wt + hp, mtcars); kappa(X); kappa(X, exact = TRUE); kappa(cor(trees), method = "direct"); kappa(lm(mpg ~ wt, mtcars))
#--- the decomposition of a fit
q <- qr(lm(dist ~ speed, cars)); qr.R(q); chol2inv(q$qr); head(qr.Q(q), 2); qr.coef(q, cars$dist); head(qr.X(q), 2)
