#--- columns
library(modelr)
fit <- lm(log(dist) ~ speed, cars); flat <- lm(log(dist) ~ 1, cars); some <- cars[c(1, 9), ]
add_predictions(some, fit); add_residuals(tibble::as_tibble(some), fit, "r"); add_predictions(tibble::as_tibble(some), fit)$pred
add_predictions(mtcars[1:2, 5:6], glm(am ~ wt, binomial, mtcars), type = "response")
#--- several-models
spread_predictions(some, fit, b = flat); gather_predictions(tibble::as_tibble(some), fit, flat); gather_residuals(some, fit, flat); spread_residuals(some, fit)
#--- measures
gaps <- lm(Ozone ~ Wind, airquality)
c(rmse(fit, cars), mse(fit, some), mae(gaps, airquality), rsquare(gaps, airquality))
#--- grids
data_grid(mtcars, am, wt = seq_range(wt, 3)); seq_range(cars$dist, by = 25, pretty = TRUE); seq_range(cars$dist, 4, pretty = TRUE)
seq_range(cars$dist, 3, trim = 0.1); seq_range(cars$dist, 3, expand = 0.1)
