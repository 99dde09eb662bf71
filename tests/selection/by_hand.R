# What courses write by hand, on the body fat and seat position data of the Stat 131A book, with
# its seeds. test_one_call.py checks that the one-call functions print the same text.

#--- data
library(leaps)
body <- faraway::fat[c("siri", "age", "weight", "height", "chest", "abdom", "hip", "thigh")]
n <- nrow(body); fit <- lm(siri ~ ., body); found <- regsubsets(siri ~ ., body)
seats <- regsubsets(hipcenter ~ ., faraway::seatpos)
formulas_of <- function(found, response) {
  apply(summary(found)$which[, -1], 1, function(is_in) reformulate(names(which(is_in)), response))
}
#--- criteria
measure <- function(f, data, s2) {
  m <- lm(f, data); k <- m$rank; size <- nrow(data); rss <- deviance(m)
  c(R2 = summary(m)$r.squared, R2adj = summary(m)$adj.r.squared, `RSS/n` = rss / size,
    LOOCV = mean(rstandard(m, type = "predictive")^2), Cp = (rss + 2 * k * s2) / size,
    CpAlt = rss / s2 - size + 2 * k, AIC = AIC(m), BIC = BIC(m))
}
t(sapply(formulas_of(found, "siri"), measure, body, sigma(fit)^2))
t(sapply(formulas_of(seats, "hipcenter"), measure, faraway::seatpos, sigma(lm(hipcenter ~ ., faraway::seatpos))^2))
#--- ten-folds
error_on <- function(out, f, data = body) mean((data$siri[out] - predict(lm(f, data[-out, ]), data[out, ]))^2)
set.seed(78912); folds <- split(sample(n), cut(1:n, 10, labels = FALSE))
sapply(formulas_of(found, "siri"), function(f) sapply(folds, error_on, f))
#--- one-split
set.seed(1249); out <- sample(n, n %/% 10)
sapply(formulas_of(found, "siri"), error_on, out = out)
#--- bases-come-from-the-training-rows
curved <- siri ~ splines::ns(abdom, 4) + I((age - mean(age))^2)
c(curved = mean(sapply(folds, error_on, curved)))
#--- leave-one-out
c(fit = mean(sapply(1:n, error_on, siri ~ .)))
#--- bootstrap
set.seed(147980); draws <- t(replicate(300, coef(lm(siri ~ ., body[sample(n, replace = TRUE), ]))))
cbind(lower = apply(draws, 2, quantile, 0.025), estimate = coef(fit), upper = apply(draws, 2, quantile, 0.975))
runif(1)
#--- bootstrap-of-a-polynomial
set.seed(2); as.data.frame(t(replicate(3, coef(lm(siri ~ poly(abdom, 2), body[sample(n, replace = TRUE), ], weights = age)))))
#--- permutations
set.seed(147980); replicate(5, summary(lm(sample(siri) ~ ., body))$r.squared)
unname(replicate(5, summary(lm(sample(siri) ~ age, body, weights = hip))$fstatistic[1]))
#--- predictions-by-id
unname(predict(lm(formulas_of(found, "siri")[[3]], body), body[1:3, ]))
