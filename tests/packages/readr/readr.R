#--- setup
suppressMessages(library(tidyverse))
#--- guessing types
x <- read_csv(I("a,b,c,d,e,f,g,\n1, x ,T,2020-01-02,\"1,234\",,007,1\n2.5,,false,2020-03-04,5,NA,1,2\n"))
x
class(x)
spec(x)
str(x[1:2])
str(mutate(x, z = 1)[1])
#--- the column specification
y <- read_csv(I("a,b c\n1,x\n2,y"))
str(y)
str(filter(y, a > 1))
str(mutate(y, a = 2))
str(select(y, a))
as.data.frame(y)
str(as.data.frame(y))
#--- times, names, skipping and missing values
read_csv(I("a,b,t\n1e3,Inf,2020-01-01 10:00:00\n-.5,NaN,2020-01-01T10:00:00Z\n"))
read_csv(I("1,2\n3\n"), col_names = FALSE)
read_csv(I("title\n1,.\n2,3\n4,5"), c("u", "v"), skip = 1, na = ".", n_max = 2)
#--- given types
read_csv(I("a,b,c\n1,z,3\nx,y,4"), col_types = "if_")
read_csv(I("a,b,c\n1,z,$3\n2,y,4"), col_types = cols(b = col_factor(c("y", "z")), c = col_number(), .default = "c"))
read_csv(I("a,b\n1,2"), col_select = c(k = b))
read_csv(I("d\n01/31/2020"), col_types = list(d = col_date("%m/%d/%Y")))
#--- other delimiters
read_tsv(I("a\tb\n1\tx y"))
read_delim(I("a|b\n1| x"))
read_delim(I("a;b\n1; x"), ";", escape_double = FALSE, trim_ws = TRUE)
read_csv2(I("a;b\n1,5;1.000"))
read_table(I("a   b\n 1  x\n2 z"))
read_csv(I("# note\na\n1"), comment = "#")
#--- parsing vectors
parse_number(c("$1,200.50", "12%", NA))
parse_double("1.5")
parse_logical(c("T", "0"))
#--- writing
cat(format_csv(tibble(a = c(1/3, 1e6, 1e-7, NA, 1e15), b = c("x,y", "q\"", NA, "", " a"), l = TRUE)))
p <- tempfile()
write_csv(iris[c(1, 51), ], p)
read_csv(p)
write_tsv(cars[1:2, ], p)
readLines(p)
#--- guessing from some of the rows
odd_rows <- function(guess_max, read = readr::read_csv) which(sapply(1:20, function(i) {
  text <- paste0(c("x", replace(rep("1", 20), i, "a")), "\n", collapse = "")
  is.character(suppressWarnings(suppressMessages(read(I(text), guess_max = guess_max)))$x)
}))
for (guess_max in c(1, 3, 6, 20, Inf)) print(odd_rows(guess_max))
odd_rows(3, readr::read_table)
suppressWarnings(readr::read_csv(I("a,b\n,1\n5,x\n,2\n"), guess_max = 2, progress = TRUE))
#--- a code that comes after a thousand others
rows <- c("note,zip,id,n", rep('"a, b",02139,5,1', 9000), '"é,\nc",02139,007,2', "")
tail(readr::read_csv(I(paste(rows, collapse = "\n"))), 2)
rows <- c("zip n id", rep(" 02139   1 5", 9000), "02139 2\t007", "")
tail(readr::read_table(I(paste(rows, collapse = "\n")), guess_max = Inf), 2)
#--- column types one by one
text <- I("a,b,c,d,e,f,g\nT,1,2,3,4.5,x,2020-01-02 03:04:05\nF,2,3,4,5.5,y,2021-11-12 13:14:15")
read_csv(text, col_types = cols(a = col_logical(), b = col_integer(), c = col_double(), d = col_character(), e = col_guess(), f = col_skip(), g = col_datetime()))
read_csv(text, col_types = cols_only(b = col_integer(), f = col_character()))
parse_integer(c("1", "NA", "30"))
read_delim(I("a;b\n1,5;2\n"), delim = ";", locale = locale(decimal_mark = ","), show_col_types = FALSE)
#--- writing with other separators
d <- data.frame(a = c(1.5, NA), b = c("x y", "p|q"))
cat(format_tsv(d), format_delim(d, "|"), sep = "")
path <- tempfile(); write_delim(d, path); readLines(path)
write_delim(d, path, ";", "?"); write_csv(d, path, "", TRUE); readLines(path)
