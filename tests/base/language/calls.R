#--- on.exit
f <- function() { on.exit(cat("a\n")); on.exit(cat("b\n"), add=TRUE); invisible(1) }
f()

#--- missing, nargs and match.call
f <- function(a, b=2, ...) { print(missing(a)); print(missing(b)); print(nargs()); match.call() }
f(1, z=3, 4, 5)
f()

#--- match.arg
f <- function(type=c("linear","quad")) match.arg(type)
f()
f("q")
tryCatch(f("z"), error=conditionMessage)

#--- match.call with gathered dots
f <- function(...) match.call(expand.dots=FALSE)
names(f(1,a=2))

#--- match.call through dots
k <- function(...) match.call()
m <- function(...) k(...)
m(a+b, z=1, y)

#--- Recall
(function(n) if (n<2) 1 else n*Recall(n-1))(5)

#--- substitute and parent.frame
f <- function(x) { y <- 2; g(x+y) }
g <- function(e) eval(substitute(e), parent.frame())
f(1)
f <- function(d, col) eval(substitute(col), d, parent.frame())
f(cars, speed*2)[1:2]
f <- function(...) sapply(substitute(list(...))[-1], deparse)
f(a,b+1)
f <- function(...) names(list(...))
f(a=1,2)
f <- function(...) eval(substitute(alist(...)))
f(a,b=c)

#--- editing a matched call
f <- function(formula, data, ...) { m <- match.call(expand.dots=FALSE); m$... <- NULL; m[[1]] <- quote(model.frame); dim(eval(m, parent.frame())) }
f(mpg~wt, mtcars, z=1)
f <- function(a,b) as.list(match.call())[-1]
f(b=1,2)
f <- function(a) as.list(environment())
f(3)
f <- function(a) as.list(sys.call())
f(1)

#--- calls kept in a fit
lapply(list(mpg~wt), lm, data=mtcars)
f <- function(...) lm(...)
f(mpg~wt, data=mtcars)
do.call("lm", list(mpg~wt, data=quote(mtcars)))

#--- frames and dots
f <- function(...) c(...length(), ...elt(2), sys.nframe())
f(5, 6)
(function(...) ...names())(a = 1, 2)
g <- function() identical(sys.function(), g)
g()
h <- function() eval.parent(quote(k))
(function(k) h())(7)
identical(sys.frame(0), globalenv())

#--- on.exit may replace the result
f <- function() { on.exit(return(9)); 1 }
f()
