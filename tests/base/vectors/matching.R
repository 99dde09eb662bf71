#--- match and %in%
match(c("b", "z", NA), c("a", "b", "b", NA)); match(2:3, c(3, 2.5), nomatch = 0); match(c(NA, NaN, -0), c(NaN, 0, NA))
1:3 %in% c("1", "3"); factor(c("a", "b", "a")) %in% "a"; NULL %in% 1; 1 %in% NULL; is.element(2, 1:3); 2 %in% list(1, 2)
#--- long vectors match as short ones do
x <- c(rep(c(5, NA, 2, NaN), 100), 9); table(match(x, c(2, NA, 2, 5)), useNA = "ifany"); unique(x); sum(duplicated(x))
s <- rep(c("b", NA, "a"), 100); unique(s); head(match(s, c(NA, "a"))); anyDuplicated(s)
#--- unique and duplicated
unique(c(a = 2, b = 1, c = 2)); unique(factor(c("b", "a", "b"))); unique(list(1, 1, "1")); unique(c(1, 2, 1), fromLast = TRUE)
duplicated(c("a", "b", "a")); duplicated(c(1, 2, 1), fromLast = TRUE); anyDuplicated(1:3); unique(NULL)
#--- rows of frames and matrices
unique(mtcars[c("cyl", "am")]); sum(duplicated(iris)); m <- cbind(a = c(1, 1, 2), b = c(1, 1, 2), c = 0)
unique(m); unique(m, MARGIN = 2); duplicated(m)
#--- sets
union(c(1, 2, 2), 2:4); intersect(c("a", "b", "a"), c("a", "z")); setdiff(1:5, c(2, 4)); setequal(1:2, c(2, 1, 1))
intersect(1:2, 3); setdiff(c(a = 1), NULL); union(factor("a"), factor("b")); setdiff(factor(c("a", "b")), "a")
#--- pmatch and hasName
pmatch(c("me", "med", "mean", "", "med"), c("mean", "median")); pmatch(c("a", "a", "z"), "ab", 0, TRUE); hasName(cars, c("dist", "d"))
#--- cells of a frame by their places
d <- list2DF(list(a = 1:3, b = letters[1:3])); d[cbind(c(3, 1), 1:2)] <- NA; d; d[cbind(2:1, 1)] <- 8:9; d; transform(1:2, a = 3)
