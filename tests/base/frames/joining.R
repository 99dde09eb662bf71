#--- cbind
d <- data.frame(a = 1:2); v <- c(x = 1, y = 2); cbind(d, v, `b c` = "k", d$a * 2); cbind(0, d, diag(2))
cbind(d, m = cbind(p = 1, q = 2:3)); cbind.data.frame(a = 1, b = "x", stringsAsFactors = TRUE)$b
#--- rbind-row-names
d <- data.frame(a = 1:2, b = c("x", "y")); rbind(d, d[2:1]); rbind(d[2, ], d, d); rbind(p = d, q = d[1, ], d)
rbind(mtcars[1:2, 1:2], mtcars[1, 1:2], 0, last = 1:2); rbind(women[5:6, ], list(1, 2), c(3, 4))
do.call(rbind, split(women[1:3, ], c("u", "v", "u"))); rbind(p = d, q = d, make.row.names = FALSE)
#--- rbind-types
d <- data.frame(n = 1L, f = factor("b")); e <- rbind(d, data.frame(n = 2.5, f = "a"), list(f = "b", n = NA)); e; e$f
suppressWarnings(rbind(d, c(7, "z")))$n; rbind(data.frame(f = "k", n = 0), d)$f
rbind(data.frame(o = ordered("l")), data.frame(o = ordered("h")))$o
tryCatch(rbind(d, data.frame(n = 1, g = 2)), error = conditionMessage)
#--- rbind-grows
d <- data.frame(); for (i in 1:2) d <- rbind(d, data.frame(i, s = i^2)); d
d <- data.frame(); for (i in 1:2) d <- rbind(d, c(i, 0.5)); d
rbind(data.frame(a = numeric(), b = character()), list(a = 1, b = "x")); rbind(NULL, women[0, ])
rbind(women[1, ], cbind(height = 1:2, weight = 3)); do.call(rbind.data.frame, list(list(a = 1, b = "x"), list(a = 2, b = "y")))
#--- merge-kinds
a <- data.frame(k = c(3, 1, 10, 1, NA), v = 1:5); b <- data.frame(k = c(1, 2, 10, 1, NA), v = letters[1:5])
merge(a, b, by = "k"); merge(a, b, by = 1, all = TRUE, suffixes = c("", "2")); merge(a, b, by = "k", all.y = TRUE, sort = FALSE)
merge(a, b, by = "k", incomparables = NA); merge(a[1:2, ], b[1:2, ], by = NULL); merge(a, b)
#--- merge-keys
merge(mtcars[1:3, 1:2], mtcars[2:4, 3:4], by = "row.names"); merge(data.frame(p = 2:1, q = 0), data.frame(q = 1:2, p = 5), by.x = "p", by.y = "q")
a <- data.frame(f = factor(c("z", "a", "z"), c("z", "a")), n = c(10, 9, 2), x = 1:3)
merge(a, transform(a[1:2], y = 4:6)); merge(a, data.frame(f = c("a", "z"), y = 1:2)); merge(a, data.frame(f = c("a", "m"), y = 1:2), all = TRUE)
merge(a, data.frame(f = c("a", "z"), y = 1:2), all.x = TRUE); merge(a, transform(a[1:2], y = 4:6), all = TRUE)
#--- merge-orders-ties-as-r-does
merge(mtcars[c("cyl", "mpg")], data.frame(cyl = c(8, 4), size = c("big", "small")), all.x = TRUE)$mpg
merge(mtcars[c("carb", "mpg")], mtcars[1:20, c("carb", "hp")], sort = FALSE)$hp
#--- stack-and-unstack
s <- stack(women[1:2, ]); s; s$ind; unstack(s); stack(list(a = 1:2, b = 5)); stack(head(iris, 1), select = 1:2)
head(unstack(PlantGrowth), 2); unstack(droplevels(chickwts[c(1, 2, 11), ]), weight ~ feed); unstack(stack(list(a = 1, b = 2)))
#--- rbind-uses-a-vectors-name-only-among-row-names
d <- data.frame(a = 1:2); rbind(d, m = 5); rbind(d, m = list(5)); rbind(d, m = 5, d[2, , drop = FALSE])
#--- dates-keep-their-class
d <- data.frame(t = as.Date("2024-02-28") + c(0, 0, 1), x = 1:3); rbind(d, list("2020-01-01", 2))
merge(d, d, by = "t"); table(d$t); aggregate(t ~ x, d, min); split(d$x, d$t); as.matrix(d)
