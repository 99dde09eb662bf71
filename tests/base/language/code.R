#--- substitute and bquote
f <- function(x, ...) substitute(list(x, ...))
f(a+b, k=c, 2)
substitute(a+b, list(a=1, b=quote(z*2)))
x <- 3
bquote(y ~ .(x) + z)
bquote(R^2 == .(round(0.123,2)))

#--- dput of frames
dput(head(iris,2))
dput(mtcars[1:3,1:4])
dput(c(a=1L,b=2L))
dput(c(a=1L,b=3L))
dput(matrix(1:4,2,dimnames=list(c("a","b"),NULL)))
dput(mtcars$mpg)
dput(list(a=NULL,`b c`=quote(x), d=y~x))

#--- dput of vectors
dput(data.frame(x=1:3,y=letters[1:3]))
dput(c(1.5,NA))
dput(c(NA,1L))
dput(NA_character_)
dput(c("a",NA))
dput(1e-15)
dput(100000)
dput(123456.7)
dput(0.1+0.2)
dput(numeric(0))
dput(as.Date("2020-01-01"))
dput(-1:2)
dput(c(1,2,3))
dput(list())
dput(cars)

#--- expressions
expression(a,b=1+2)
e <- parse(text="x<-1;y+2")
e
e[[2]]
length(e)
e[1]
class(e)
eval(parse(text="1+2"))
as.character(e)
as.list(e)

#--- calls as lists
cl <- call("round", 10.5)
cl
eval(cl)
cl[[1]] <- as.name("sqrt")
cl
cl$x <- 2
cl
as.list(cl)
names(cl)
as.call(list(as.name("f"), a=1, 2))
cl[-1]
class(quote(a<-1))
class(quote((a)))
class(quote(if(a)b))
class(quote({}))

#--- names in code
all.vars(log(y)~x+I(z^2))
all.names(quote(a+f(b)))
str2lang("a+b")
as.character(y~x+z)
as.character(quote(f(a,"b")))
deparse(quote(`a b`))
quote(`a b`+1)
deparse("a")
is.call(y~x)

#--- do.call
do.call(paste, list("a","b",sep="-"))
do.call(rbind, list(a=1:2,b=3:4))
do.call("mean", list(1:3))
f <- function(...) match.call()
do.call(f, list(1:3,a="x"))
do.call("f", list(quote(pi), c(1,2)))

#--- models built from code
do.call("lm", list(dist~speed, data=head(cars,12)))
v <- "wt"
eval(bquote(lm(mpg ~ .(as.name(v)), mtcars)))
eval(substitute(lm(mpg~x,mtcars), list(x=as.name("hp"))))
eval(parse(text="lm(mpg~qsec,mtcars)"))

#--- a formula as a call
f <- y~a+b
f[[3]]
f[[2]] <- quote(z)
f
class(f)
length(f)
f[-2]
class(f[-2])
as.list(f)
deparse(f)
format(f)
is.call(f)
f==f
identical(f,f)
as.character(f[[3]])
environment(f)
c(f)
unlist(list(f))
inherits(f,"formula")
toString(f)
paste(f)
f[1]

#--- cutoff
code <- quote(f(first_argument, second_argument, third_argument))
deparse(code, width.cutoff = 20)
deparse1(code)
str2expression(c("a", "b + 1"))
as.expression(code)
#--- bquote fills defaults and splices
k <- 2; bquote(function(x, n = .(k)) x^n); bquote(f(1, ..(list(a = k, quote(z)))), splice = TRUE)
#--- the ends of a function
head(function(x) {x; 2}, 3); tail(function(x) {x; 2}, 2)
