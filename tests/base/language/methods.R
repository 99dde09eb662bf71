#--- UseMethod and NextMethod
area <- function(x, ...) UseMethod("area")
area.sq <- function(x, ...) c(1, NextMethod())
area.default <- function(x, k=5, ...) k
area(structure(1, class=c("z","sq")), k=3)
area(1)
methods(area)
methods(class="sq")

#--- implicit classes
g <- function(x) UseMethod("g")
tryCatch(g(1), error=conditionMessage)
tryCatch(g(matrix("a")), error=conditionMessage)
tryCatch(g(iris), error=conditionMessage)
g.matrix <- function(x) "m"
g(diag(2))
g.function <- function(x) "f"
g(sum)

#--- print and Ops methods
print.money <- function(x, ...) cat("$", format(unclass(x), nsmall=2), "\n")
m <- structure(3, class="money")
m
list(a=m)
Ops.money <- function(e1,e2) structure(get(.Generic)(unclass(e1), unclass(e2)), class="money")
m+1
2*m

#--- subscript methods
"[.myv" <- function(x, i) structure(unclass(x)[i], class="myv")
v <- structure(1:5, class="myv")
v[2:3]
"[.w" <- function(x, ...) structure(NextMethod(), class="w")
structure(1:3, class="w")[2]
length.w <- function(x) 99L
length(structure(1,class="w"))

#--- NextMethod into builtins
print.tt <- function(x, ...) { cat("tt\n"); NextMethod() }
d <- structure(head(cars,2), class=c("tt","data.frame"))
d
structure(1:2, class="tt")
"==.tt" <- function(e1,e2) NextMethod()
structure(1:2, class="tt") == 1

#--- methods of $
"$.rec" <- function(x, name) paste("field", name)
structure(list(), class="rec")$abc
"$<-.rec" <- function(x, name, value) {attr(x,name) <- value; x}
r <- structure(list(), class="rec")
r$k <- 2
attr(r,"k")

#--- a method that reads its call
predict.regsubsets <- function(object, newdata, id, ...) { form <- as.formula(object$call[[2]]); form }
o <- structure(list(call=quote(f(y~x))), class="regsubsets")
all.vars(predict(o))

#--- methods of common generics
summary.foo <- function(object, ...) structure(list(n=1), class="summary.foo")
print.summary.foo <- function(x, ...) cat("n", x$n, "\n")
summary(structure(1,class="foo"))
format.foo <- function(x, ...) "F"
toString.foo <- function(x, ...) "S"
x <- structure(1,class="foo")
format(x)
toString(x)
as.character.foo <- function(x, ...) "C"
paste(x)
mean.foo <- function(x, ...) 42
mean(x)
Math.foo <- function(x, ...) .Generic
sqrt(x)
Summary.foo <- function(..., na.rm) .Generic
max(x)
sapply(list(x), mean)

#--- getS3method
getS3method("area", "default")(1)

#--- a method's call has the method's name
g.default <- function(x) match.call()
g(1)
