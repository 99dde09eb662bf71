#--- melting frames
library(reshape2)
d <- data.frame(id = c("a", "b"), g = factor(c("u", "v")), x = 1:2, y = c(NA, 2.5))
melt(d); melt(d, id = "id", measure = 3:4, na.rm = TRUE); melt(d, "id"); melt(d[3:4]); str(melt(d, 1:2, variable.name = "k", value.name = "v"))
melt(d, measure.vars = "y"); melt(tibble::as_tibble(d))
#--- melting arrays and lists
library(reshape2)
melt(cor(mtcars[1:2])); str(melt(matrix(1:4, 2))); str(melt(table(a = mtcars$am, b = c("z", "a")[mtcars$vs + 1])))
melt(matrix(c(1, NA, 3, 4), 2), c("i", "j"), na.rm = TRUE); melt(list(a = 1:2, b = 3)); melt(list(1:2, list(p = 3, q = 4))[2]); melt(c(a = 1, b = 2))
#--- casting
library(reshape2)
m <- melt(data.frame(id = c("b", "a"), g = factor(c("u", "v")), x = 1:2, y = c(NA, 2.5)))
dcast(m, id ~ variable); dcast(m, id + g ~ variable, sum, na.rm = TRUE); dcast(m, ... ~ variable); dcast(m, id ~ ., sum)
dcast(m, id ~ g + variable, fill = 0); dcast(mtcars, cyl ~ am + gear, value.var = "mpg", mean); dcast(mtcars, cyl ~ gear)
#--- the other columns leave out a guessed value column
dcast(data.frame(id = c(1, 1, 2, 2), k = c("a", "b"), y = 5:8), ... ~ k)
