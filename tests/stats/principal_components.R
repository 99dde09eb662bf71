#--- prcomp
p <- prcomp(USArrests, scale. = TRUE); p; summary(p); head(p$x, 2); predict(p, USArrests[1:2, 4:1]); p$center
summary(prcomp(trees, rank. = 2)); prcomp(trees, center = FALSE, tol = 0.1)$rotation
#--- prcomp of a formula
prcomp(~ mpg + log(hp), data = mtcars, scale = TRUE)
#--- princomp
p <- princomp(USArrests, cor = TRUE); p; summary(p); loadings(p); head(p$scores, 2); predict(p, USArrests[1:2, ]); princomp(trees)$sdev
