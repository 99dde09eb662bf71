#--- loops
for (x in factor(c("b","a"))) print(x)
for (d in as.Date("2020-01-01")) print(d)
for (i in NULL) 1
i <- 0
while (TRUE) { i <- i+1; if (i<3) next; break }
i
for (k in list(1,"a")) print(k)
repeat break

#--- subscripts that were left out
f <- function(x,i) x[i]
f(1:3)
g <- function(m,i,j) m[i,j]
g(diag(2),1)

#--- closures
cnt <- function() {n <- 0; function() {n <<- n+1; n}}
k <- cnt()
k()
k()
fs <- lapply(1:2, function(i) function() i)
fs[[1]]()
x <- 1:3
(function() x[2] <<- 0L)()
x

#--- variables named like functions
return <- 5
return
f <- function() return(3)
f()
c <- 1
c(c,2)
T <- 0
T
rm(T,c,return)

#--- copies are independent
f <- function(x) { x$a <- 2; x }
l <- list(a=1)
f(l)$a
l$a
x <- c(1,2)
y <- x
y[1] <- 5
x
z <- y
y[2] <- 7
z

#--- syntax
x <- 5
x -> y
y
`my var` <- 2
`my var`
1e3L
0x10
.5
5.
'a\'b'
"\u00e9"
r"(a\b)"
2**3
-1:3
!TRUE & FALSE
1:2^2
a <- b <- 3
if (FALSE) 1 else if (FALSE) 2
function(x) -x
quote(function(x, y=2) x+y)
quote(\(x) x)
quote(-(1+2))
quote((a=1))
quote(a %in% b)
quote(!a)
quote(`if`(a,b))
quote(x[[1]]$b)
quote(a <- function() NULL)

#--- nested assignment
l <- list(d=head(cars,2))
l$d$z <- 1:2
l$d[1,"z"] <- 9L
l$a$b$c <- 1
names(l$d)[1] <- "S"
l

#--- filling a column leaves copies alone
d <- data.frame(a=1:3)
e <- d
d$a[2] <- 9L
d$a[3] <- 8L
e
g <- d
d$a[1] <- 0L
g
k <- d$a
d$a[1] <- 5L
k
d$b[d$a>5] <- "x"
d

#--- growing leaves copies alone
x <- c()
for (i in 1:20) { x[i] <- i; if (i==5) y <- x; if (i==7) z <- x[1:7] }
x[2] <- 0L
y
z
x
y[6] <- 0L
x[6]
l <- list()
for (i in 1:3) l[[i]] <- l
length(l[[3]][[2]])

#--- filling leaves arguments alone
x <- c(1,2,3)
x[1] <- 0
x[3:1] <- x
x
f <- function(v) { v[1] <- 9; v[2] <- 9; v }
f(x)
x
for (v in x) { x[2] <- 100; print(v) }
x + {x[1] <- 7; 0}
#--- names that R's functions swallow
x <- c(4, 1, NA, 9); fit <- lm(dist ~ speed, cars)
mean(x, na.rn = TRUE); median(x, na.rm = TRUE, x2 = stop("never run")); as.matrix(1:2, ncol = 1)
for (turn in 1:2) print(rep(1:2, 2, order = "up"))
head(rstudent(fit, what = "all"), 2); vcov(fit, type = "HC0"); quantile(1:9, level = 0.9)
drop1(fit, alpha = 0.1); unique(x, sort = TRUE); levels(cut(1:9, 2, closed = "left"))
#--- show
show(1:3); shown <- show(data.frame(a = 1)); shown
