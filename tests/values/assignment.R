#--- into a fit
fit <- lm(mpg~wt,mtcars)
fit$coefficients[2] <- 0
coef(fit)
fit$extra <- 1
tail(names(fit),1)
fit[["extra"]] <- NULL
length(fit)
class(fit) <- c("my",class(fit))
coef(fit)
fit[1]
with(fit, rank)
fit$call$formula
fit$call[[1]]

#--- renaming the parts of a fit
fit <- lm(mpg~wt,mtcars)
names(fit)[1] <- "zz"
fit$zz
attributes(fit)$class
is.list(fit)
names(unclass(fit))[2]
sapply(fit, class)[1:3]
fit$res[1:2]

#--- rows of frames
d <- data.frame(a=numeric(), b=character())
d[1,] <- list(1,"u")
d[nrow(d)+1,] <- c(2,"v")
str(d)
d <- data.frame(matrix(NA,2,2))
d[1,] <- c(1.5,2)
d[2,1] <- 3
d
d[is.na(d)] <- 0
d
d[d>2]
d[cbind(1:2,1:2)]
d[] <- lapply(d, as.character)
str(d)

#--- matrix columns
d <- head(iris,3)
d[,1:2] <- scale(d[,1:2])
d
d$s <- scale(d$Petal.Length)
d
d[,"t"] <- scale(1:3)
str(d$t)
d[c("u","v")] <- list(1,"a")
d[,-(1:5)]
d[2,] <- NA
d
d[order(d$u),1:2]
d[c(NA,1),1:2]
d[4,1:2]

#--- matrices
m <- matrix(0,2,2)
m[1,] <- list(1,2)
m
m <- diag(3)
m[upper.tri(m)] <- 1:3
m[m==0] <- NA
m
diag(m) <- 5
m[,2]
rownames(m) <- letters[1:3]
m["a",]
m[,1]
m[2,2]
m[-1,,drop=FALSE]
m[1,] <- head(cars,1)[c(1,2,1)]
class(m)

#--- tables
t1 <- table(mtcars$cyl)
t1[2]
t1["6"]
t1[[1]]
t1[t1>7]
t1/sum(t1)
t1==7
t1[c("4","5")]
names(t1)[1] <- "four"
t1
t1*1:3
-t1
t2 <- table(mtcars$cyl,mtcars$am)
t2[1,]
t2[,1]
t2[1:2,]
t2[2,2]

#--- arrays
a <- array(1:12,c(2,3,2),list(c("a","b"),NULL,c("x","y")))
a[,,1]
a[1,,]
a[1,2,]
a["a",1,"y"]
a[,1,,drop=FALSE]
a[,,2] <- 0L
sum(a)

#--- factors
f <- factor(c("a", "b"))
f[3] <- "a"
f[c(1, 3), drop = TRUE]
