# What the calls work on, given a number of rows `n`. Only what the chosen calls use is made.
x <- rnorm(n)
y <- x / 2 + rnorm(n)
p <- runif(n)
pos <- rexp(n) + 0.1
counts <- rpois(n, 4)
rows <- sample(n)
gaps <- replace(x, p < 0.1, NA)
flags <- p < 0.5
g <- factor(sample(rep_len(letters[1:5], n)))
h <- factor(sample(rep_len(c("low", "mid", "high"), n)))
id <- sample(n / 10, n, TRUE)
words <- paste0(g, "-", h, " ", id)
days <- format(as.Date("2001-01-01") + id %% 5000)
pieces <- split(x, id)
X <- matrix(rnorm(n * 8), n, dimnames = list(NULL, paste0("x", 1:8)))
S <- cov(X)
design <- cbind(1, X)
numbers <- data.frame(X, y = y + X[, 1] + X[, 2] / 10)
success <- rbinom(n, 1, plogis(X[, 1]))
spread <- rnbinom(n, 3, mu = exp(1 + X[, 1] / 4))
d <- data.frame(numbers, g, h, id, w = pos, size = exp(numbers$y / 4), success, spread)
holed <- data.frame(gaps, y, g)
keys <- data.frame(id = seq_len(n / 10), value = rnorm(n / 10))
long <- data.frame(row = rep(seq_len(n / 5), 5), name = rep(letters[1:5], each = n / 5), value = x)
labels <- data.frame(words)
grouped <- group_by(d, id)
crossed <- table(g, h)
blocks <- matrix(x, ncol = 5)
csv <- { write.csv(d[c(1:3, 10:12)], "d.csv", row.names = FALSE); "d.csv" }
csv2 <- { write.csv2(d[c(1:3, 10:12)], "d2.csv", row.names = FALSE); "d2.csv" }
tsv <- { write.table(d[c(1:3, 10:12)], "d.tsv", sep = "\t", row.names = FALSE); "d.tsv" }
rds <- { saveRDS(holed, "d.rds"); "d.rds" }
decomposed <- qr(X)
fit <- lm(y ~ x1 + x2 + x3 + x4 + g, d)
smaller <- lm(y ~ x1 + x2, d)
sized <- lm(size ~ x1 + x2, d)
logistic <- glm(success ~ x1 + x2 + g, binomial, d)
groups <- aov(y ~ g + h, d)
best <- regsubsets(y ~ ., numbers)
power <- powerTransform(sized)

# For work that grows faster than the rows do, or that repeats a fit many times.
m <- min(n, 5000)
few <- cbind(d[seq_len(m), ], subject = gl(m / 10, 10))
u <- x[seq_len(m)]
v <- y[seq_len(m)]
chances <- p[seq_len(m)]
square <- crossprod(matrix(rnorm(m * 30), ncol = sqrt(m) %/% 10 * 25 + 5))
surface <- outer(sin(1:sqrt(m) / 5), cos(1:sqrt(m) / 7))
few_fit <- lm(y ~ x1 + x2 + x3, few)
few_sized <- lm(size ~ x1 + x2, few)
few_logistic <- glm(success ~ x1 + x2, binomial, few)
few_gls <- gls(y ~ x1, few, weights = varExp(form = ~x2))
mallows <- leaps(X[seq_len(m), 1:4], v)
adjusted <- leaps(X[seq_len(m), 1:4], v, method = "adjr2")
mean_of <- function(values, i) mean(values[i])
resampled <- boot(u, mean_of, 999)
