#--- standard-errors-on-the-fitted-rows
predict(lm(dist ~ speed, cars[1:4, ]), se.fit = TRUE); predict(lm(dist ~ speed, cars[1:4, ], weights = 1:4), se.fit = TRUE, interval = "conf")
#--- terms-with-errors-and-limits
fit <- lm(mpg ~ wt + hp, mtcars)
predict(fit, mtcars[1:2, ], se.fit = TRUE, type = "terms"); predict(fit, mtcars[1:2, ], interval = "conf", type = "terms", terms = 1)
#--- weights-of-new-rows
predict(lm(mpg ~ wt, mtcars, weights = hp), mtcars[1:2, ], interval = "p", weights = ~hp)
#--- known-scale
predict(lm(mpg ~ wt, mtcars), mtcars[1:2, ], interval = "p", scale = 2, df = 10, pred.var = 9)
#--- missing-level
predict(lm(mpg ~ factor(cyl), mtcars), data.frame(cyl = c(4, NA)))
#--- rank-deficient-fit
fit <- lm(y ~ a + b, data.frame(y = c(1, 3, 2, 5), a = 1:4, b = 2:5)); suppressWarnings(predict(fit, data.frame(a = 1:2, b = c(2, 7))))
#--- offsets-are-evaluated-on-new-data
predict(lm(mpg ~ wt + offset(qsec), mtcars, offset = am), mtcars[c(1, 4), ])
#--- wrong-type
tryCatch(predict(lm(mpg ~ wt, mtcars), data.frame(wt = "3")), error = conditionMessage)
#--- data-is-not-newdata
length(predict(lm(mpg ~ wt, mtcars), data = mtcars[1:2, ]))
