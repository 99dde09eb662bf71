#--- factors
f <- factor(c("a","b",NA))
f=="a"
f!=factor(c("b","b","a"))
f+1
o <- factor(c("l","h"), c("l","h"), ordered=TRUE)
o<"h"
"l"<o
o>=o
c(f,factor("z"))
f[1:2]:o
c(f,1)
unlist(list(f,o))
factor(c(4,6))==4

#--- special numbers
5%/%2
-5%%3
5L/2L
5L%/%0L
1/0
0L%%0L
.Machine$integer.max+1L
TRUE+TRUE
1%%0.1
1%/%0.1
NA^0
(-8)^(1/3)
xor(TRUE,NA)
NA&&FALSE
-2^2
1:3==c("1","b","3")
Inf%%2
5%%Inf
NA_integer_+1L
"a"<"B"
1.5:4
NULL+1
!c(a=0)

#--- attributes of results
matrix(1:4,2)+1:2
matrix(2)*1:3
c(a=1)+c(1,2)
c(a=1,b=2)*c(x=1,y=2)
diag(2)>0
matrix(1)+c(a=1)
1:3/matrix(2)
scale(1:2)*2
numeric(0)+1
matrix(1:2)=="1"
list(1,2)==1
-c(a=TRUE)
5L%/%2L
1e308*10
-7%/%2
5.5%%2

#--- operators defined in R
"second<-" <- function(x, value) {x[2] <- value; x}
x <- 1:3
second(x) <- 9L
x
names(x)[2] <- "b"
x
"%+%" <- function(a,b) paste(a,b)
"a" %+% "b"

#--- a redefined plus
local({`+` <- function(a,b) "plus"; 1+2})
