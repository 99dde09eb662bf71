#--- lists as text
as.character(list(1,"a",1:3,c(1L,3L),c("a","b"),NULL,NA,list(1),c(a=1.5)))
as.character(1e5)
as.character(123456.123456789012)
as.character(1/3)
as.character(1e15)
as.character(100000L)
as.character(0.1+0.2)
as.character(1e-4)
as.character(c(TRUE,NA))

#--- classes and predicates
class(matrix(1:4,2))
class(array(1,c(1,1,1)))
class(sum)
class(NULL)
class(quote(x))
typeof(mean)
mode(quote(x()))
storage.mode(1L)
is.vector(diag(2))
is.atomic(NULL)
is.numeric(factor(1))
inherits(1,"numeric")
inherits(1L,"integer")
is(1L,"numeric")

#--- attributes
x <- 1:4
attr(x,"dim") <- c(2,2)
x
attributes(x)
attr(x,"foo") <- "b"
x
attributes(x) <- NULL
x
attributes(head(cars,2))
structure(1:2, .Names=c("a","b"))
unclass(factor(c("u","v")))
unclass(head(cars,2))
x <- 1:3
names(x) <- "a"
x
class(x) <- "numeric"
x
unname(head(cars,2))

#--- conversions
as.integer("3.7")
as.integer(" 2 ")
as.numeric("1e3")
as.numeric("0x1A")
as.logical(c("T","yes","0"))
as.numeric(list(1,"2"))
as.vector(diag(2))
as.list(1:2)
as.vector(c(a=1))
as.vector(table(c(1,1)))
as.numeric("1d2")
as.numeric(c("inf","NaN","-Infinity","1,2","1L"))
vector("character",2)
as.list(c(a=1,b=2))
as.vector(head(cars,2))

#--- more conversions
as.numeric(factor(c("10","20")))
as.character(c(1.10,1e-20,123456789.123,1e15,1e16,0.1+0.2,1/3,100000,123456))
as.integer(2^31)
as.integer(-1.9)
as.logical(c(0,2,NA))
as.numeric(TRUE)
as.character(NULL)
as.numeric(NULL)
as.list(NULL)
as.vector(1:2,"character")
as.numeric(head(cars,1))
as.character(head(cars,2))
as.character(quote(a))
is.na(as.integer("x"))
as.numeric("")
as.character(NaN)
as.list(factor("a"))
as.character(head(iris,1))
as.character(list(factor("a")))
as.numeric(c(a=1))
as.logical("NA")

#--- modes
x <- 1:2
mode(x) <- "character"
x
storage.mode(x) <- "double"
x
class(x) <- "a"
inherits(x, c("b","a"), which=TRUE)
oldClass(x) <- NULL
x
m <- diag(2)
class(m) <- "numeric"
m
typeof(NULL)
typeof(mean)
mode(NULL)
class(1:2+1)
class(1L/1L)
class(TRUE+TRUE)
is.vector(list())
is.vector(factor(1))
is.element(1,1)
is(1,"numeric")
is.numeric(Sys.Date())

#--- all.equal
all.equal(1L,1)
all.equal(c(a=1),c(b=1))
all.equal(c(a=1),1)
all.equal(1:3,1:4)
all.equal("a","b")
all.equal(1,"a")
all.equal(list(a=1,b=2),list(a=1,b=3))
all.equal(cars, cars[1:3,])
all.equal(matrix(1:4,2),1:4)
all.equal(TRUE,FALSE)
all.equal(1,NA)
all.equal(NULL,1)
all.equal(c(a=1),1,check.attributes=FALSE)
all.equal(factor("a"),factor("b"))
all.equal(0,1e-3)
all.equal(c(1,2),c(1,2.1),tolerance=.1)
all.equal(diag(2), matrix(c(1,0,0,1),2,dimnames=list(1:2,1:2)))

#--- identical
identical(1L,1)
identical(c(a=1),c(a=1))
identical(list(1,"a"),list(1,"a"))
identical(NaN,NA_real_)
identical(cars,cars[1:50,])
identical(quote(a+b),quote(a+b))
identical(sum,sum)
identical(NULL,c())

#--- unlist
unlist(list(a=list(b=1,c=list(d=2,3)),e=1:2,4))
unlist(list(a=list(),b=NULL))
unlist(head(cars,2))
c(a=c(x=1,2),b=list(1,2))
c(list(1),recursive=TRUE)
unlist(list(a=list(1,2),b=list(list(3,4))))
unlist(list(a=list(b=1,2), c=list(x=1:2)))
unlist(list(1,"a",TRUE))
unlist(list(f=factor("a"),g=2))
unlist(list(a=1,b=sum))$a

#--- c
c(list(a=1), b=2)
c(NULL,NULL)
c(a=NULL)
c(1,"a",TRUE)
c(TRUE,NA,2L)
c(sum,1)[[2]]
c(head(cars,1))
c(diag(2))
c(table(c("a","b")))
c(a=c(b=1))
c(quote(a),1)
c(expression(a),1)
c(1.5,NA,"a")
c(NaN,"a")
unlist(list(a=list(list(x=1),list(x=2))))
unlist(lapply(c(a=1,b=2), function(x) c(x,x)))
