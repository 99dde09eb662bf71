#--- table-titles
am <- mtcars$am; table(am); table(mtcars$vs, am); table(gears = mtcars$gear, am > 0, deparse.level = 2)
table(am, mtcars$vs, dnn = c("A", "V")); table(warpbreaks[2:3]); table(am, dnn = NULL); table(character())
#--- table-missing
x <- c(2, NA, 1, 2, NaN); table(x); table(x, useNA = "ifany"); table(1:2, useNA = "always"); table(x, exclude = NULL)
table(x, exclude = 2); table(factor(c("a", NA), c("a", "b")), c(TRUE, NA), useNA = "ifany"); table(c("a", "b", NA), exclude = c("a", NA))
#--- table-as-frame
t <- table(am = mtcars$am, mtcars$vs); as.data.frame(t); as.data.frame(table(g = c("b", "a")), responseName = "n", stringsAsFactors = FALSE)$g
data.frame(table(c(1, 1, 5))); as.table(matrix(1:4, 2)); as.table(c(x = 1.5, y = 2)); is.table(t)
#--- margins
t <- table(am = mtcars$am, gear = mtcars$gear); prop.table(t); proportions(t, "gear"); prop.table(c(a = 1, b = 3))
margin.table(t, 2); margin.table(t); marginSums(Titanic, c(4, 1)); prop.table(diag(2) + 1, 1)
#--- addmargins
t <- table(am = mtcars$am, gear = mtcars$gear); addmargins(t); addmargins(prop.table(t, 1), 2); addmargins(diag(2))
addmargins(t, FUN = mean); addmargins(t, 1, list(list(Lo = min, max))); addmargins(t, FUN = list(Total = sum, list(min, max)), quiet = TRUE)
class(addmargins(t))
#--- xtabs
xtabs(~ cyl + am, mtcars, subset = mpg > 20); xtabs(Freq ~ Sex + Survived, Titanic); xtabs(cbind(ncases, ncontrols) ~ agegp, esoph)
d <- data.frame(y = c(1, NA, 3), g = factor(c("a", "b", NA), c("a", "b", "c"))); xtabs(y ~ g, d); xtabs(y ~ g, d, addNA = TRUE, na.rm = TRUE, drop.unused.levels = TRUE)
xtabs(breaks ~ ., warpbreaks)
#--- ftable
ftable(Titanic, row.vars = 1:2); ftable(mtcars[c("cyl", "vs", "am")]); ftable(Titanic, row.vars = "Sex", col.vars = 4)
ftable(prop.table(xtabs(~ vs + am, mtcars))); ftable(mtcars$vs, mtcars$am)
ftable(Survived ~ Sex + Age, Titanic); head(as.data.frame(ftable(am ~ vs + gear, mtcars)), 3)
