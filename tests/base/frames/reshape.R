#--- to-wide
d <- data.frame(id = c(1, 1, 2, 2, 3), g = c("a", "a", "b", "b", "a"), time = c(1, 2, 1, 2, 2), x = 1:5, y = 6:10)
reshape(d, v.names = c("x", "y"), direction = "wide")
reshape(d, idvar = c("id", "g"), drop = "y", direction = "wide", sep = "_", new.row.names = 1:3)
#--- to-long
w <- data.frame(k = c("p", "q"), x.1 = 1:2, x.5 = 3:4, y.1 = 5:6, y.5 = 7:8)
reshape(w, varying = 2:5, direction = "long")
reshape(w, list(2:3, c("y.1", "y.5")), c("x", "y"), "when", "k", times = c("pre", "post"), direction = "long")
reshape(setNames(w[1:3], c("k", "t1", "t2")), c("t1", "t2"), direction = "long", sep = "", ids = c(7, 9))
