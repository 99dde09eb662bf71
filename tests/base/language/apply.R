#--- Negate and Reduce
Negate(is.null)(1)
Reduce(`+`, 1:4, accumulate=TRUE)
Reduce(`-`, 1:4, right=TRUE, accumulate=TRUE)
Reduce(c, 1:3, NULL, accumulate=TRUE)
Reduce(`+`, list(), 0)

#--- Filter, Find, Position and Map
Filter(function(x) x>1, c(a=1,b=2))
Filter(is.numeric, head(iris,2))
Find(function(x) x>1, 1:3)
Position(function(x) x>5, 1:3)
Map(function(a,b) a+b, c(x=1,y=2), 3)

#--- mapply
mapply(rep, 1:3, 3:1)
mapply(function(a,b) a*b, c("x"=1,"y"=2), 2)
mapply(paste, c("a","b"), "c")
mapply(function(a,b) c(s=a+b,d=a-b), 1:2, MoreArgs=list(b=1))

#--- vapply
vapply(1:3, function(i) c(a=i,b=2), numeric(2))
vapply(c("a","b"), nchar, 1L)
vapply(list(), length, 1L)
vapply(1:2, function(i) diag(2), matrix(0,2,2))

#--- what sapply simplifies
sapply(list(), length)
sapply(character(), nchar)
sapply(1:2, function(i) list(i))
sapply(1:2, function(i) list(a=i,b="x"))
sapply(1:2, function(i) NULL)
sapply(1:2, function(i) diag(2), simplify="array")

#--- sapply over columns
sapply(iris, class)
sapply(mtcars[1:3], range)
sapply(mtcars[1:3], quantile, 0.5)
sapply(mtcars[1:3], summary)
lapply(iris[4:5], head, 2)

#--- operators and keywords as functions
sapply(list(1:3,4:6), "[", 2)
sapply(list(list(a=1),list(a=2)), "[[", "a")
`if`(TRUE,1,2)
sapply(1:2, `(`)
do.call("+", list(1,2))
Reduce(`&&`, list(TRUE,FALSE))
do.call(`{`, list(1,2))
mapply(`if`, c(TRUE,FALSE), 1, 2)

#--- classed elements
sapply(factor(c("a","b")), function(x) x)
sapply(factor(c("a","b")), as.character)
lapply(as.Date("2020-01-01")+0:1, format)
sapply(table(c(1,1,2)), identity)

#--- replicate
set.seed(1)
replicate(3, mean(rnorm(2)))
replicate(2, 1:2)
replicate(2, 1, simplify=FALSE)
replicate(0, 1)
replicate(2, diag(2))
simplify2array(list(1:2,3:4))

#--- modifyList and rapply
modifyList(list(a=1,b=list(c=1,d=2)), list(b=list(c=NULL),e=3))
rapply(list(1,"a",list(2)), function(x) x*2, "numeric", how="replace")
rapply(list(a=1,b=list(c=2)), sqrt)

#--- names of results
Reduce(function(a,b) paste(a,b), letters[1:3], accumulate=TRUE)
Reduce(rbind, list(1:2,3:4))
Reduce(merge, list(data.frame(a=1,b=2), data.frame(a=1,c=3)))
Map(`+`, 1:2, list(a=1,b=2))
mapply(function(...) sum(...), 1:2, 3:4, 5:6)
do.call(mapply, list(FUN=c, 1:2, 3:4))
outer(1:2,1:2,Vectorize(function(a,b) max(a,b)))
sapply(c(a=1), function(x) c(b=x))
sapply(1:2, function(i) c(b=i))
sapply(c("u","v"), function(s) c(m=1))
t(sapply(split(cars$dist, cars$speed>15), range))
sapply(1:2, function(i) head(cars,1))
sapply(1:2, function(i) as.Date("2020-01-01"))

#--- unusual results
sapply(1:2, function(i) factor(c("a","b")))
sapply(1:2, function(i) table(c(1,1,2)))
sapply(diag(2), identity)
sapply(NULL, sum)
lapply(NULL, sum)
sapply(c(a="x"), toupper, USE.NAMES=FALSE)
sapply(expression(1+2), eval)
sapply(list(a=1:2,b=1:3), range, simplify=FALSE)
vapply(cars, mean, 0)
sapply(1:2, function(i) matrix(i))
sapply(character(), nchar)
