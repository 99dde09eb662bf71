#--- parts of a function
f <- function(x, y = 2) {  x+y }
f
formals(f)
body(f)
deparse(f)
args(f)
dput(f)

#--- printing a function
f <- function(x) x^2
f
print(f)
list(f, 1)
class(f)
typeof(f)
mode(f)

#--- layout of a long function
f <- function(x) { if (x > 1) { "a" } else if (x < 0) "b" else { for (i in 1:2) { x <- x + 1 }; while (x) break; switch(x, a = { 1 }, 2); g <- function(y) { y }; sapply(x, function(z) if (z) 1 else 2); x[if (a) b else c] } }
f

#--- Vectorize
Vectorize(function(a,b) a+b)(1:3, 2)
g <- Vectorize(function(x,p=2) sum(1:x)^p)
g(1:3)
g(c(a=1,b=2), p=1)

#--- switch
switch("b", a=, b=, c=3, 4)
switch("z", a=1)
switch(2, 1, "b")
switch("z", a=1, "d")
is.null(switch(4,1))

#--- visibility
f <- function(x) { if (x) invisible(1) else 2 }
f(TRUE)
(f(TRUE))
g <- function() x <- 5
g()
h <- function() for (i in 1) 1
h()
identity(invisible(1))
c(invisible(1))
suppressWarnings(invisible(1))
k <- function(a) a
k(invisible(2))
tryCatch(invisible(1))
with(cars, invisible(1))
switch("a", a=invisible(1))
do.call(invisible, list(1))
if (TRUE) y <- 1
eval(quote(y <- 2))
k(y <- 3)
sapply(1, invisible)

#--- editing a function
f <- function(x) x
formals(f)$x <- 2
body(f) <- quote(x + 1)
f()
formalArgs(f)
as.function(alist(a = , a * 2))(4)
match.fun("sum")(1:3)
force(NULL %||% 3)
