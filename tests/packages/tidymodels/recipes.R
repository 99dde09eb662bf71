#--- roles
suppressMessages(library(tidymodels))
d <- data.frame(y = mtcars$mpg, x = mtcars$wt, z = as.integer(mtcars$hp), f = c("a b", "1c", "d")[mtcars$gear - 2], o = ordered(mtcars$cyl), l = mtcars$am > 0, k = 1, n = c(NA, 3:33))
new <- data.frame(x = c(0.5, 3, NA), z = c(100L, 400L, 90L), f = c("d", "e", NA))
r <- recipe(y ~ x + z + f, d)
try_out <- function(r, data = new) { r <- prep(r); print(head(juice(r), 2)); print(suppressWarnings(bake(r, data))); last <- tidy(r, length(r$steps)); print(last[names(last) != "id"]) }
summary(recipe(y ~ ., d)); summary(recipe(d, y ~ o + l))$type; summary(update_role(recipe(d[1:3]), x, new_role = "id"))
summary(prep(step_mutate(r, w = x) |> step_poly(z))); juice(prep(r), all_outcomes(), has_type("nominal"))[1, ]; deparse(formula(prep(r)))
#--- identifiers-come-from-the-random-stream
set.seed(1); two <- r |> step_log(x) |> step_center(all_numeric(), -y, id = "mine"); tidy(two); runif(1)
tidy(two, 1); tidy(two, id = "mine"); tidy(prep(two))
#--- transformations
try_out(step_log(r, x, z, base = 10, offset = 1)); try_out(step_log(r, x, signed = TRUE)); try_out(step_sqrt(r, z))
#--- scaling
try_out(step_center(r, z)); try_out(step_scale(r, z, factor = 2)); try_out(step_normalize(r, all_numeric_predictors())); try_out(step_range(r, x, max = 2))
#--- polynomials
try_out(step_poly(r, x, z), new[1:2, ]); try_out(step_poly(r, x, degree = 3, options = list(raw = TRUE), keep_original_cols = TRUE), new[1, ])
#--- splines
try_out(step_ns(r, x, deg_free = 3)); try_out(step_bs(r, x, deg_free = 4, degree = 2)); try_out(step_bs(r, x, options = list(knots = c(2, 3))))
names(juice(prep(step_ns(r, x, deg_free = 10))))
#--- bins
try_out(step_cut(r, x, breaks = c(2.123456, 3))); try_out(step_cut(r, x, breaks = c(2, 3), include_outside_range = TRUE), new[1:2, ])
try_out(step_cut(r, x, breaks = c(0, 3, 7))); try_out(step_discretize(r, x, min_unique = 2))
#--- dummies
try_out(step_dummy(r, f)); try_out(step_dummy(r, all_nominal(), one_hot = TRUE)); juice(prep(step_dummy(recipe(y ~ o, d), o)))[c(3, 5), ]
#--- levels
try_out(step_novel(r, f)); try_out(step_unknown(r, f)); try_out(step_relevel(r, f, ref_level = "d")); try_out(step_novel(r, f) |> step_dummy(f))
#--- rare-levels
try_out(step_other(r, f, threshold = 0.2)); try_out(step_other(r, f, threshold = 13, other = "rest")); try_out(step_other(r, f))
#--- interactions
try_out(step_dummy(r, f) |> step_interact(~ x:starts_with("f") + x:z)); try_out(step_interact(r, terms = ~ all_numeric_predictors():all_numeric_predictors(), sep = "."))
names(juice(suppressWarnings(prep(step_interact(recipe(y ~ ., d), ~ (x + z + n)^3 + x:f)))))
#--- verbs
try_out(step_mutate(r, w = x^2, log(z), s = ifelse(x > 3, "big", "small"))); try_out(step_filter(r, x > 3))
#--- filters
all <- recipe(y ~ k + x + m, transform(d, m = c(1, rep(0, 31))))
juice(prep(step_rm(all, x)))[1, ]; juice(prep(step_zv(all, all_predictors())))[1, ]; juice(prep(step_nzv(all, all_predictors())))[1, ]
#--- missing-values
gaps <- recipe(Temp ~ Ozone + Wind, airquality); some <- airquality[4:6, ]
try_out(step_impute_mean(gaps, all_predictors()), some); try_out(step_impute_median(gaps, Ozone), some); try_out(step_naomit(gaps, Ozone), some)
nrow(juice(prep(step_naomit(gaps, everything())))); try_out(step_log(gaps, Temp, skip = TRUE), some)
#--- training-on-other-rows
bake(prep(step_center(r, x), training = d[1:5, ]), new_data = NULL); juice(prep(step_scale(prep(step_center(r, x), d[1:3, ]), z)))
#--- columns by type and role
mixed <- tibble(y = c(1.5, 2), x = c(0.5, 3), i = 1:2, l = c(TRUE, FALSE), s = c("a", "b"), f = factor(s), o = ordered(s), day = as.Date("2020-01-01") + i, time = as.POSIXct("2020-01-01", tz = "UTC") + i)
removed <- function(...) setdiff(names(mixed), names(bake(prep(step_rm(recipe(y ~ ., mixed), ...)), NULL)))
removed(has_role("outcome"))
removed(all_date()); removed(all_date_predictors()); removed(all_datetime()); removed(all_datetime_predictors())
removed(all_double()); removed(all_double_predictors()); removed(all_integer()); removed(all_integer_predictors())
removed(all_logical()); removed(all_logical_predictors()); removed(all_ordered()); removed(all_ordered_predictors())
removed(all_factor()); removed(all_factor_predictors()); removed(all_unordered()); removed(all_unordered_predictors())
removed(all_string()); removed(all_string_predictors())
#--- strings are factors after the first step
logged <- step_log(recipe(y ~ x + s + f, mixed), x)
names(bake(prep(step_rm(logged, all_string())), NULL)); names(bake(prep(step_rm(logged, all_factor())), NULL))
