#--- dist
d <- dist(head(trees, 4)); d; as.matrix(d); print(d, diag = TRUE, upper = TRUE, digits = 3); as.dist(cor(trees)); dist(1)
m <- rbind(c(1, 0, 3), c(2, 0, NA), c(0, 5, 1))
for (method in c("euclidean", "maximum", "manhattan", "canberra", "binary", "minkowski")) print(c(dist(m, method, p = 3)))
