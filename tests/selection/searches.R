#--- subsets-of-a-matrix
library(leaps)
summary(regsubsets(as.matrix(mtcars[, 2:5]), mtcars$mpg, nbest = 2, method = "seqrep"))
summary(regsubsets(x = unname(as.matrix(mtcars[, 2:4])), y = mtcars$mpg, intercept = FALSE))[1:7]
#--- printing-a-search
found <- regsubsets(mpg ~ wt + hp + qsec + am, mtcars); found; found$xnames; found$ress; found$nullrss; found$force.in
#--- forced-columns
summary(regsubsets(mpg ~ wt + hp + qsec + am + drat, mtcars, force.in = c(2, 4), force.out = "qsec", nvmax = 3))[1:6]
#--- options-of-the-summary
found <- regsubsets(mpg ~ wt + hp + qsec, mtcars, nbest = 2)
summary(found, matrix.logical = TRUE)$outmat; summary(found, all.best = FALSE)$which; coef(found, 3, vcov = TRUE)
#--- more-columns-than-rows
summary(suppressWarnings(regsubsets(mpg ~ ., mtcars[c(1, 5, 9, 18, 27, 31), ], nvmax = 4, method = "forward")))[1:6]
#--- leaps
leaps(mtcars[, 2:4], mtcars$mpg, nbest = 2); leaps(mtcars[, 2:4], mtcars$mpg, nbest = 1, method = "adjr2", names = c("a", "b", "c"), int = FALSE)
#--- a-course-writes-its-own-predict
predict.regsubsets <- function(object, newdata, id, ...) {
  b <- coef(object, id = id); model.matrix(as.formula(object$call[[2]]), newdata)[, names(b)] %*% b
}
predict(regsubsets(mpg ~ ., data = mtcars), mtcars[1:2, ], id = 2)
#--- step-with-a-known-variance
MASS::stepAIC(lm(mpg ~ wt + drat, mtcars), scale = 9)$anova
#--- step-inside-a-function
choose <- function(rows) formula(step(lm(mpg ~ wt + drat + qsec, data = rows), trace = 0))[[3]]
choose(mtcars[1:20, ])
#--- scopes-that-miss-the-model
fit <- lm(mpg ~ wt, mtcars)
tryCatch(step(fit, list(lower = ~hp)), error = conditionMessage)
tryCatch(step(lm(mpg ~ wt + hp, mtcars), ~wt), error = function(e) "refused")
#--- perfect-fit
tryCatch(suppressWarnings(step(lm(mpg ~ wt + hp, mtcars[1:3, ]))), error = conditionMessage)
#--- a misspelt part of the scope is passed over
formula(step(lm(mpg ~ qsec, mtcars), list(lowr = ~qsec, upper = ~ qsec + wt + hp), trace = 0))
