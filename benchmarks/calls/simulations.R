# The loops of a course: many small samples, fits, subscripts and assignments.
out <- numeric(200); for (i in 1:200) out[i] <- mean(sample(u, replace = TRUE))
for (i in 1:200) { z <- rnorm(20, 5, 2); t <- (mean(z) - 5) / (sd(z) / sqrt(20)); 2 * pt(-abs(t), 19) }
out <- matrix(0, 200, 2); for (i in 1:200) { z <- rexp(30); out[i, ] <- mean(z) + c(-1, 1) * qt(0.975, 29) * sd(z) }
replicate(200, t.test(rnorm(10), rnorm(10))$p.value)
replicate(200, { shuffled <- sample(few$success); median(u[shuffled == 1]) - median(u[shuffled == 0]) })
replicate(200, { i <- sample(m, m, TRUE); cor(u[i], v[i]) })
sapply(1:200, function(i) quantile(runif(50), 0.9))
replicate(200, sum(rbinom(10, 1, 0.5)) + max(rpois(5, 3)) + var(rchisq(10, 4)))
for (i in 1:50) { few$y <- 1 + 2 * few$x1 + rnorm(m); s <- summary(lm(y ~ x1 + x2, few)); s$coefficients[2, 4]; s$sigma }
for (i in 1:50) coef(lm(y ~ x1 + g, few[sample(m, replace = TRUE), ]))[2]
for (i in 1:50) { k <- sample(m, m * 0.75); f <- lm(y ~ x1, few[k, ]); sqrt(mean((few$y[-k] - predict(f, few[-k, ]))^2)) }
for (i in 1:50) { z <- u + rnorm(m); anova(lm(z ~ 1), lm(z ~ u + v))$F[2] }
for (i in 1:50) { few$z <- fitted(few_fit) + sample(resid(few_fit), rep = TRUE); confint(update(few_fit, z ~ ., data = few))[2, ] }
for (i in 1:50) { z <- rbinom(m, 1, plogis(u)); coef(summary(glm(z ~ u, family = binomial)))[2, 4] }
A <- cbind(1, u, v); for (i in 1:200) solve(t(A) %*% A) %*% t(A) %*% rnorm(m)
out <- data.frame(a = rep(0, 200), b = 0); for (i in 1:200) { out$a[i] <- i; out[i, "b"] <- i / 2 }
out <- NULL; for (i in 1:50) out <- rbind(out, data.frame(i = i, mean = mean(runif(5))))
out <- c(); for (i in 1:200) out <- c(out, ifelse(runif(1) < 0.5, 1, 0))
replicate(50, chisq.test(table(sample(few$g), few$h))$statistic)
replicate(50, summary(aov(rnorm(m) ~ g, few))[[1]][1, 4])
replicate(200, { e <- data.frame(a = runif(40), b = rnorm(40)); e$c <- e$a + e$b; i <- sample(1:nrow(e), replace = TRUE); mean(e[i, ]$c) - mean(e[-i, ]$c) })
replicate(200, { a <- runif(40); b <- sin(2 * pi * a) + rnorm(40, 0, 0.4); ifelse(a[1] < 1 / 2, mean(b[a < 1 / 2]), mean(b[a >= 1 / 2])) })
replicate(50, { a <- runif(100, 0, 2); e <- data.frame(a, k = rpois(100, exp(2 + a))); deviance(glm(k ~ a, poisson, e)) })
replicate(100, { a <- 1:30; b <- 1 + 2 * a + rnorm(30); predict(lm(b ~ a), data.frame(a = 0.75), interval = "prediction") })
replicate(100, { z <- mvrnorm(50, c(0, 0), diag(2)); coef(lm(scale(z[, 1]) ~ z[, 2])) + sum(apply(z, 2, sd)) })
replicate(200, { walk <- c(0, cumsum(rnorm(500))); max(abs(walk - 1:501 / 501 * walk[501])) })
apply(X[seq_len(m), ], 1, function(row) sqrt(sum(row^2)) * sign(row %*% S[1, ]))
replicate(5, ltsreg(stack.loss ~ ., stackloss)$coef)
