#--- var and sd
var(mtcars$mpg); sd(1:10); var(1); sd(c(1, NA)); sd(c(1, NA, 3), na.rm = TRUE); var(cars); var(cars$speed, cars$dist); sd(diag(2)); var(rep(0.1, 3))
#--- cor and cov
cor(trees); cor(trees[1:2], trees$Volume); cor(trees$Girth, trees[2:3]); cov(cars$speed, cars$dist); cov2cor(cov(cars)); cor(1:3, c(TRUE, FALSE, FALSE))
#--- rank methods
for (method in c("spearman", "kendall")) { print(cor(mtcars[1:3], method = method)); print(cov(cars$speed, cars$dist, method = method)) }
#--- missing values
a <- airquality[1:3]; cor(a); cor(a, use = "complete.obs"); cor(a, use = "pairwise"); cov(a, use = "p"); var(a, na.rm = TRUE)
cor(a, use = "pairwise", method = "spearman"); cor(a, method = "spearman"); cor(a$Ozone, a$Wind, use = "complete")
#--- a constant has no correlation
suppressWarnings(cor(cbind(a = 1:3, b = 0.1)))
#--- weights
weighted.mean(1:3, 3:1); weighted.mean(c(1, NA, 4), c(1, 1, 2), na.rm = TRUE); cov.wt(cars); cov.wt(head(cars, 4), 1:4, cor = TRUE, method = "ML")
#--- mahalanobis
head(mahalanobis(mtcars[c(1, 6)], colMeans(mtcars[c(1, 6)]), cov(mtcars[c(1, 6)])), 3); mahalanobis(1:2, c(0, 0), diag(2) / 2, inverted = TRUE)
mahalanobis(head(cars, 2), colMeans(cars), cov(cars))
#--- short samples agree with R to the last bit
sprintf("%.17g", with(trees, c(mean(Volume), var(Girth), cov(Girth, Volume), cor(Girth, Volume))))
