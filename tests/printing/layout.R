#--- empty-arrays
matrix(0, 0, 3)
matrix(0, 3, 0)
array(0, c(0, 2, 2))
array(0, c(2, 2, 0))
array(1:3, 3)
array(0, 0)
matrix(0, 0, 2, dimnames = list(NULL, c("a", "b")))
array(0, c(2, 0, 2), list(c("a", "b"), NULL, c("x", "y")))
#--- max
print(1:20, max = 5)
print(matrix(1:20, 5), max = 9)
print(matrix(1:20, 2), max = 5)
print(array(1:24, 2:4), max = 9)
print(array(1:24, 2:4), max = 12)
print(as.list(1:5), max = 2)
print(iris, max = 12)
print(matrix(c(1, 1000.5, 2, 3), 2), max = 2)
#--- attributes
structure(1:3, class = "foo")
structure(list(a = 1), class = "foo", b = list(1))
structure(1:2, a = structure(1, b = 2))
list(structure(1, u = 2))
list(list())
list(NULL)
list(a = structure(list(1), u = 2))
unclass(women[1:2, ])
unclass(factor(c("a", "b")))
#--- frame-arguments
data.frame(a = 1:2, l = I(list(1:10, c("a", "b"))))
I(1:3)
data.frame(a = I(c(1.5, 2)), b = I(c("a", NA)))
print(data.frame(a = c(1, NA), b = c("a", NA)), na.print = "-")
print(head(iris, 2), quote = TRUE)
print(head(cars, 2), row.names = c("a", "b"))
iris[1:2, 0]
iris[1, 0]
data.frame(a = c("a\nb", "c\\d"))
#--- tables
t2 <- as.table(matrix(c(1.5, 0, NA, 1000, 2, 3), 2))
t2
print(t2, zero.print = ".")
as.table(matrix(c("a", "bbb", NA, "c"), 2))
table(character(0))
print(table(c(1, 2), c(1, 2)), zero.print = "")
prop.table(table(mtcars$cyl))
as.table(c(a = 1, b = NA))
table(a = c(1, NA), b = c(NA, 1), useNA = "ifany")
table(mtcars$cyl, mtcars$am)>4
as.table(matrix(c(1, NaN, 2, 3), 2))
#--- print-arguments
print(matrix(1:4, 2), row.names = FALSE)
print(factor(1:2), digits = 3)
print(list(a = pi, d = data.frame(x = pi)), digits = 3)
print("a", quote = FALSE)
print(c(a = "x"), quote = FALSE)
print(c(1, NA), na.print = "-")
print(matrix(c(1.5, NA, 3, 4), 2), na.print = "")
print(1:3, print.gap = 3)
print(c(a = 1, b = 2), print.gap = 3)
#--- more-tables
print(table(mtcars$cyl)/7, digits = 2)
round(table(mtcars$cyl, mtcars$am)/7, 2)
table(NULL)
table(a = NA)
t(table(mtcars$cyl))
UCBAdmissions
HairEyeColor[, , 1]
iris3[1:2, , ]
#--- one-dimension
x <- tapply(mtcars$mpg, mtcars$cyl, mean)
x
tapply(mtcars$mpg, mtcars[c("cyl", "am")], mean)
tapply(mtcars$mpg, mtcars$cyl, range)
array(1:2, 2, list(k = c("a", "b")))
array(1:2, 2, list(k = NULL))
#--- odd-column-names
d <- data.frame(1:2, c("a", NA))
names(d) <- c("", NA)
d
names(d) <- NULL
d
summary(data.frame(`a b` = NA, n = NA_real_, s = NA_character_, f = factor(NA), check.names = FALSE))
#--- max-print
options(max.print = 20)
mtcars
1:100
as.matrix(cars)
factor(1:30)
letters
table(1:30)
options(max.print = 99999)
#--- lists
list(1, list(2, list()), NULL)
setNames(list(1, 2), c("a", NA))
list(a = NULL)
setNames(list(), character(0))
list(f = factor(1:2), t = table(1:2), d = as.Date("2020-01-01"))
list(quote(a), quote(a+b), y ~ x)
array(list(1, 2), 2)
array(list(1, 2), 2, list(c("a", "b")))
setNames(1:2, c("a", NA))
setNames(integer(0), character(0))
character(0)
structure(1:4, dim = c(2, 2), foo = "a")
structure(1, names = "a", comment = "x")
structure(1:2, class = c("a", "b"), names = c("u", "v"))
list(structure(1, class = "zz"))
#--- list-matrices
sapply(iris, class)
sapply(mtcars[1:3], range)
sapply(iris, levels)
sapply(list(a = 1:3, b = 2:5), function(x) list(m = mean(x), r = range(x), s = "k"))
t(sapply(1:2, function(i) list(a = i/3, b = NA)))
#--- listof-and-noquote
print(structure(list(a = 1, 2), class = "listof"))
print(structure(list(1, 2), class = "listof"))
print(structure(list(a = "1", b = "xx"), class = "simple.list"))
noquote("a")
noquote(c("a", "b"))[1]
noquote(1:2)
noquote(list("a"))
#--- extreme-numbers
c(1e-310, 1)
.Machine$double.xmax
.Machine$integer.max
1e5-1
123456.7e5
0.1+0.2==0.3
print(0.1+0.2, digits = 17)
print(pi, 22)
1-1e-9
c(1e15, 1)
1e15-1
100000000
1234567.1
print(2/3, digits = 16)
print(c(0.15, 0.25, 0.35), digits = 1)
5e-324
print(100, digits = 1)
print(1e5+1, digits = 2)
cat(1e15, 1e-5, 123456.789, 1234567890123, 0.1+0.2, 100000, 1e5+1, "\n")
#--- wide-characters
c("😀", "a")
nchar("😀", "width")
formatC("é", width = 4)
format("東", width = 4)
toupper("é")
matrix(c("東", "a"), 2, dimnames = list(c("é", "東"), "β"))
print("a\\b", quote = FALSE)
noquote("a\"b")
"a'b"
c(`a\nb` = 1)
