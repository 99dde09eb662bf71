#--- measure-cut-and-change
nchar(c(a = "abc", b = NA, c = ""))
nchar(NA)
nchar(123.5)
nchar(NA_real_)
nzchar(c("", NA, "a"))
substr("abcdef", 0:2, 3)
substring("abcdef", 1:3, 3:5)
x <- "abcdef"
substr(x, 2, 4) <- "XY"
x
substring(x, 5) <- "12345"
x
toupper(c(a = "aß", b = NA))
tolower(factor("A"))
chartr("a-c", "XYZ", "abcd")
startsWith(c("ab", NA), "a")
endsWith("ab", c("b", "c"))
strrep("ab", 0:2)
strtoi(c("10", "077", "0xff", "z"))
strtoi("11", 2)
strtrim("abc東京", 4)
trimws(c(" a ", NA))
trimws("..a.", whitespace = "\\.")
trimws(" a ", "l")
#--- abbreviate
abbreviate(state.name)
abbreviate(c("(Intercept)", "factor(cyl)6", "factor(cyl)8", "I(hp^2)", "wt", "Sepal.Length", NA))
abbreviate(rownames(mtcars), 7)
abbreviate(state.name, 2, strict = TRUE, dot = TRUE, named = FALSE)
#--- names-and-quotes
make.names(c("a b", "a.b", "1x", "", NA, "if", "_a"), unique = TRUE)
make.unique(c("a", "a", "b"))
toString(1:10)
toString(1:100, width = 20)
sQuote("a")
dQuote(c(a = "a"), FALSE)
encodeString(c("a\n", NA), quote = '"', width = NA)
noquote(c(a = "x"))
noquote(matrix(c("a", "bb"), 1), right = TRUE)
#--- strwrap
x <- "The quick brown fox.  Jumps over. the lazy   dog again and again.\n\nSecond paragraph here"
strwrap(x, 20)
strwrap(x, 25, 2, 4, ">")
writeLines(formatC(x))
for (w in 10:30) print(nchar(strwrap(x, w)))
#--- code-points-and-case
utf8ToInt("aé")
intToUtf8(c(72, 105))
casefold("Ab", upper = TRUE)
gettextf("%d rows", 3L)
