#--- factor
factor(c(10, 9, NA)); factor(c(a = "x", b = "y")); factor(c(TRUE, FALSE)); factor(1:3, levels = 3:2); factor(character())
factor(0:1, labels = c("no", "yes")); factor(1:3, labels = "L"); factor(1:3, labels = c("a", "a", "b"))
factor(c("a", NA), exclude = NULL); factor(1:3, exclude = 2); factor(factor(1:3)[-1]); factor(as.Date("2020-01-02") - 0:1)
factor(c(0.1 + 0.2, 0.3), levels = 0.3); as.factor(c(2.5, 1e5)); factor(1:2, levels = c("2", "1"))
#--- ordered factors
o <- ordered(c("lo", "hi"), levels = c("lo", "hi")); o; factor(o); as.ordered(2:1); factor(o, ordered = FALSE)
is.ordered(o); is.factor(o); is.factor(1); nlevels(o); levels(1)
#--- changing levels
f <- factor(c("a", "b", "c")); levels(f) <- c("x", "y", "x"); f; levels(f)[2] <- "z"; f; levels(f) <- c("p", "q", "r"); f
levels(f) <- list(all = c("p", "q"), none = "k"); f; g <- factor(1:2); levels(g) <- c("a", NA); g
#--- dropping and adding levels
droplevels(iris$Species[1:2]); levels(droplevels(iris[1:60, ])$Species); addNA(factor(c("a", NA))); addNA(factor("a"), ifany = TRUE)
#--- relevel and reorder
f <- factor(c("a", "b", "c")); relevel(f, "c"); relevel(f, ref = 2)
with(InsectSprays, levels(reorder(spray, count, median))); reorder(f, c(2, 3, 1)); levels(reorder(f, 1:3, decreasing = TRUE))
#--- gl and interaction
gl(2, 2); gl(2, 1, 5, labels = c("u", "v")); gl(3, 1, ordered = TRUE); a <- c(1, 2, 2); b <- c("x", "x", "y")
interaction(a, b); interaction(a, b, drop = TRUE, sep = ":"); interaction(list(a, b), lex.order = TRUE); interaction(c(1, NA), 1:2)
