#--- variables by name
e <- new.env()
assign("a", 1, envir=e)
e$b <- 2
e[["c"]] <- 3
ls(e)
get("a", e)
mget(c("a","b"), envir=e)
exists("zz")
rm("a", envir=e)
length(e)
get0("nothing")
eapply(e, identity)[c("b","c")]

#--- the current environment
local({a <- 1; a+1})
environment()
environmentName(globalenv())
f <- function() parent.frame()
f()
environmentName(parent.frame())
emptyenv()

#--- attach and detach
attach(cars)
mean(speed)
search()[1:3]
detach(cars)
exists("speed")
attach(cars)
detach("cars")
attach(cars)
detach()

#--- library
suppressWarnings(suppressMessages(library(splines)))
invisible(lapply(c("stats","MASS"), library, character.only=TRUE))
sapply(c("MASS"), require, character.only=TRUE)
detach("package:MASS", unload=TRUE)

#--- source and dget
tf <- tempfile()
writeLines(c("zq <- 2", "zq+1", "print(zq)"), tf)
source(tf)
zq
source(tf, echo=TRUE)
f <- function() {source(tf, local=TRUE); ls()}
f()
dput(1:3, tf)
dget(tf)

#--- capture.output
capture.output(print(1:3), cat("a\nb"), 5)
withVisible(invisible(1))$visible

#--- the system
Sys.getenv("NOPE")
class(system.time(1))
names(proc.time())
nlevels(I(factor(1:2)))
I(1:3)
isTRUE(c(a=TRUE))
month.abb[1]
.Machine$double.eps
nchar(R.version.string)>0
print(requireNamespace("nope", quietly=TRUE))

#--- object.size
object.size(1:10)
object.size(c(1,2))
object.size(mtcars)
object.size(letters)
format(object.size(numeric(1e4)),units="Kb")
print(object.size(numeric(1e6)),units="auto")

#--- enclosures
e <- list2env(list(k = 2))
f <- function() k
environment(f) <- e
f()
evalq(k + 1, e)
identical(parent.env(e), globalenv())
as.list(as.environment(list(u = 1)))
environmentName(baseenv())
Sys.setenv(RLIKE_CASE = "on")
Sys.getenv("RLIKE_CASE")
interactive()
