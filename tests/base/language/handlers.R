#--- calling handlers muffle
r <- withCallingHandlers({warning("a"); message("b"); 5}, warning=function(w) {print(conditionMessage(w)); invokeRestart("muffleWarning")}, message=function(m) {cat(conditionMessage(m)); invokeRestart("muffleMessage")})
r

#--- an error directly in tryCatch
tryCatch(stop("a"), error=function(e) e)

#--- conditionCall and finally
f <- function(x) stop("boom")
tryCatch(f(1), error=function(e) print(conditionCall(e)), finally=cat("fin\n"))

#--- try
x <- try(stop("a"), silent=TRUE)
x

#--- try of a function
x <- try(f(2), silent=TRUE)
cat(x)
inherits(x,"try-error")
attr(x,"condition")$message

#--- custom conditions
cond <- structure(class=c("my","condition"), list(message="hi", call=NULL))
tryCatch(signalCondition(cond), my=function(c) "got")
tryCatch(stop(cond), my=function(c) class(c))

#--- classes of warnings and messages
tryCatch(warning("w"), condition=function(c) class(c))
tryCatch(message("w"), message=function(c) c)

#--- stopifnot
tryCatch(stopifnot(1==1, "x must"=1>2), error=conditionMessage)
tryCatch(stopifnot(c(1,2)>1), error=conditionMessage)
tryCatch(stopifnot(all.equal(1,2)), error=conditionMessage)

#--- warn = 2
options(warn=2)
tryCatch(as.numeric("a"), error=conditionMessage)
options(warn=0)

#--- nested handlers
f <- function(x) { warning("w1"); "val" }
r <- tryCatch(f(), warning=function(w) w)
class(r)
r$call
tryCatch({tryCatch(stop("a"), finally=cat("in\n"))}, error=function(e) cat("out\n"))
tryCatch(tryCatch(stop("a"), error=function(e) stop("b")), error=conditionMessage)
for (i in 1:2) tryCatch({ if (i==1) next; print(i) }, error=identity)
withCallingHandlers(tryCatch(message("m"), error=identity), message=function(m) {cat("h\n"); invokeRestart("muffleMessage")})

#--- condition objects
e <- simpleError("x")
e
tryCatch(stop(e), error=function(z) identical(z,e))
tryCatch(stop(errorCondition("m", class="k", v=2)), k=function(z) z$v)
tryCatch(warning(e), error=function(z) "err")
as.character(e)
tryCatch(stop("a", call.=FALSE), error=print)
tryCatch(stop(), error=conditionMessage)
paste(e)

#--- the words of common errors
tryCatch(log("a"), error=conditionMessage)
tryCatch(c(1,2)[[3]], error=conditionMessage)
tryCatch(1:3+1:2, warning=conditionMessage)
tryCatch((1:3)[c(-1,1)], error=conditionMessage)
tryCatch(zz, error=conditionMessage)
tryCatch(zz(), error=conditionMessage)
tryCatch(if (NA_real_) 1, error=conditionMessage)
tryCatch(if ("a") 1, error=conditionMessage)
tryCatch(NULL && TRUE, error=conditionMessage)
tryCatch(cars[,"q"], error=conditionMessage)
tryCatch(matrix(1:4,2)+matrix(1:2), error=conditionMessage)
tryCatch(!"a", error=conditionMessage)
tryCatch(parse(text="1 +* 2"), error=function(e) "bad")
