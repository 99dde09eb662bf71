#--- seq counts and steps
seq(5); seq(0); seq(2, 5); seq(5, 2); seq(1.5, 4); seq(c(7, 8, 9)); seq("a"); seq(NULL)
seq(1, 10, 2); seq(10, 1, by = -3); seq(0, 1, 0.1)[4] == 0.3; seq(2, 2, by = 5); seq(to = 4)
#--- seq of a given length
seq(0, 1, length = 4); seq(2, by = 3, len = 3); seq(to = 10, by = 2, length.out = 3)
seq(length.out = 3); seq(3, length.out = 2); seq(1, 2, length.out = 1); seq(1, 5, length.out = 0)
seq(along = c("a", "b")); seq(2, 3, along.with = 1:3); seq(1, 1, length.out = 3); seq(0, 1, length = 2.5)
#--- the type of a sequence
sapply(list(seq(1, 5), seq(1, 5, 2), seq(1L, 5L, 2L), seq(1L, 5L, 2), seq(1, 5, 2L), seq(1, 5, length = 3),
  seq(1L, by = 2L, length = 3), seq(1, by = 2, length = 3), seq(2, length = 3)), typeof)
#--- seq_len, seq_along and sequence
seq_len(3); seq_len(0); seq_along(list(1, "a")); seq_along(cars); sequence(c(3, 0, 2)); sequence(2:3, from = 2, by = 2)
#--- rep
rep(1:2, 2); rep(1:2, c(2, 3)); rep(1:2, each = 2, times = 2); rep(1:3, length = 5); rep(1:2, each = 2, len = 3)
rep(c(a = 1, b = 2), 2); rep(factor(c("u", "v")), each = 2); rep("a", 0); rep(list(1), 2); rep(NULL, 2)
rep(matrix(1:4, 2), 2); rep_len(c(a = 1, b = 2), 3); rep.int(1:2, 2:1); rep(TRUE, 2.9)
#--- rev
rev(1:3); rev(c(a = 1, b = 2)); rev(list(1, "a")); rev(NULL); rev(head(cars, 2)); rev(matrix(1:4, 2))
rev(table(c(1, 1, 2))); rev(factor(c("a", "b")))
#--- lengths
length(NULL); length(cars); length(quote(f(1, 2))); length(y ~ x); lengths(list(a = 1:3, b = NULL)); lengths(1:2)
x <- c(a = 1, b = 2); length(x) <- 3; x; length(x) <- 1; x
#--- append and replace
append(1:3, 9); append(1:3, c(8, 9), after = 1); append(list(1), "a", 0); replace(1:4, c(1, 3), 0)
