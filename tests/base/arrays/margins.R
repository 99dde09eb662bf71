#--- apply
m <- as.matrix(head(mtcars[c(1, 4, 6)], 3)); apply(m, 1, sum); apply(m, 2, range); apply(m, 2, quantile, probs = c(0.1, 0.9))
apply(m, 1, function(row) row / 2); apply(m, 1:2, round); apply(m, 2, function(v) v[v > 21]); apply(cars, 2, max); apply(m, 2, summary)
apply(matrix(1:4, 2), 1, paste, collapse = "-"); apply(matrix(1:4, 2), 2, sum, simplify = FALSE); apply(m, 1, function(v) NULL)
#--- the common summaries agree with their calls one by one
for (f in list(sum, mean, min, max, median, var, sd)) print(apply(as.matrix(trees), 2, f))
#--- apply over arrays and tables
apply(Titanic, c("Sex", "Survived"), sum); apply(UCBAdmissions, 3, dim); apply(table(am = mtcars$am, vs = mtcars$vs), 1, prop.table)
#--- sums and means of rows and columns
rowSums(head(cars, 2)); rowMeans(head(mtcars, 2)); colMeans(airquality, na.rm = TRUE); colSums(matrix(c(TRUE, NA, TRUE, TRUE), 2))
rowSums(UCBAdmissions, dims = 2); colSums(UCBAdmissions); rowSums(data.frame(a = 1:2, b = 3:4)); rowMeans(diag(2))
#--- rowsum
rowsum(1:4, c("b", "a", "b", "a")); rowsum(mtcars[1:2], mtcars$cyl); rowsum(cbind(x = 1:3), c(2, 1, 2), reorder = FALSE)
#--- sweep
m <- matrix(1:6, 2); sweep(m, 2, colMeans(m)); sweep(m, 1, 1:2, "*"); sweep(head(cars, 2), 2, c(4, 2), "/")
#--- scale
scale(c(1, 2, 6)); scale(head(cars, 3)); scale(cbind(a = c(1, NA, 5)), scale = FALSE); scale(1:3, center = FALSE); scale(diag(2), 1:2, c(2, 4))
#--- max.col
m <- rbind(c(1, 3, 3), c(2, 1, 0), c(1, 1, 1)); max.col(m, "first"); max.col(m, "last"); set.seed(3); max.col(m)
#--- sweep with text
sweep(matrix(1:4, 2), 2, c("a", "b"), paste)
#--- sweep takes a factor's labels
sweep(matrix(c("a", "b", "b", "a"), 2), 2, factor(c("a", "b")), "==")
tryCatch(sweep(matrix(1:4, 2), 2, factor(c("a", "b"))), error = conditionMessage)
