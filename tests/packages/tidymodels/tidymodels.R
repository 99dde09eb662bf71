#--- specifications
suppressMessages(library(tidymodels))
linear_reg() |> set_mode("regression") |> set_engine("lm")
logistic_reg() |> set_engine("glm", family = binomial(link = "probit"))
linear_reg(penalty = 1, mixture = 0) |> set_engine("glmnet"); class(linear_reg()); translate(logistic_reg()); translate(logistic_reg() |> set_engine("glm", family = binomial("probit")))
#--- fits
f <- fit(linear_reg(), mpg ~ wt + factor(cyl), mtcars); f; class(f); f |> pluck("fit") |> coef()
fit_xy(linear_reg(), iris[, c(2, 5)], iris[, 1]); tidy(f, conf.int = TRUE); glance(f); extract_spec_parsnip(f)
fit(linear_reg() |> set_engine("lm", singular.ok = TRUE), mpg ~ wt, data = mtcars)$fit$call
#--- predictions
new <- mtcars[1:2, c(1, 2, 6)]
predict(f, new); predict(f, new, type = "conf_int", level = 0.9); predict(f, new, type = "pred_int"); predict(f, new, type = "raw")
augment(f, new); augment(f, new[-1]); augment(fit_xy(linear_reg(), as.matrix(mtcars[5:6]), mtcars[1]), mtcars[1:2, c(1, 5, 6)])
predict(f, data.frame(wt = c(NA, 3), cyl = 4))
#--- glm-engine
p <- fit(linear_reg() |> set_engine("glm", family = Gamma), carb ~ wt, mtcars); p; predict(p, new); predict(p, new, type = "conf_int")
#--- classification
d <- transform(mtcars[, c(1, 6, 9)], am = factor(am, labels = c("a", "m")))
g <- fit(logistic_reg(), am ~ wt, d); g; g$lvl
for (type in c("class", "prob", "conf_int", "raw")) print(predict(g, d[3:4, ], type = type))
augment(g, d[3:4, ])
#--- workflows-print
workflow(); w <- workflow() |> add_model(linear_reg()); w
r <- recipe(Sepal.Length ~ ., iris) |> step_dummy(all_nominal_predictors()) |> step_normalize(Sepal.Width)
add_recipe(w, r); add_recipe(workflow(), recipe(mpg ~ wt, mtcars)); add_formula(w, mpg ~ wt) |> update_formula(mpg ~ hp) |> remove_model()
long <- r; for (i in 1:9) long <- step_log(long, x)
add_recipe(w, long) |> remove_model()
#--- workflow-with-a-formula
flow <- fit(add_formula(w, Sepal.Length ~ Species * log(Petal.Width) + poly(Sepal.Width, 2)), iris); flow
augment(flow, iris[c(1, 51), ]); predict(flow, iris[101, -1], type = "pred_int"); extract_preprocessor(flow)
augment(fit(workflow(log(mpg) ~ wt, linear_reg()), mtcars), new)
glance(fit(workflow(Ozone ~ ., linear_reg()), airquality))
#--- workflow-with-a-recipe
flow <- fit(add_recipe(w, r), iris); extract_fit_parsnip(flow); augment(flow, as_tibble(iris)[c(1, 51), ]); tidy(extract_recipe(flow), 1)[1:2]
augment(fit(workflow(step_log(recipe(mpg ~ wt, mtcars), mpg), linear_reg()), mtcars), new)
fit(workflow(recipe(breaks ~ ., warpbreaks)) |> add_model(linear_reg(), formula = breaks ~ wool * tension), warpbreaks)
#--- long-fits-are-cut
fit(workflow(weight ~ factor(Time) * Diet, linear_reg()), as.data.frame(ChickWeight)) |> capture.output() |> tail(5)
fit(workflow(weight ~ factor(Time) * Diet + factor(Time) : I(as.numeric(Chick) ^ 2), linear_reg()), as.data.frame(ChickWeight)) |> capture.output() |> tail(3)
#--- metrics-of-numbers
a <- augment(g, d)
metrics(a, mpg, wt); rmse(group_by(a, am), truth = mpg, estimate = wt); rsq_vec(a$mpg, a$wt)
several <- metric_set(rmse, rsq_trad, mae, mape); several; several(group_by(a, am), mpg, wt)
rmse(airquality, Ozone, Temp); rmse(airquality, Ozone, Temp, na_rm = FALSE)
#--- metrics-of-classes
conf_mat(a, truth = am, estimate = .pred_class); summary(conf_mat(a, am, .pred_class)); metrics(a, am, .pred_class, .pred_a)
several <- metric_set(roc_auc, accuracy, sensitivity, brier_class); several; several(a, am, .pred_a, estimate = .pred_class)
specificity(a, am, .pred_class, event_level = "second"); roc_auc(a, am, .pred_m, event_level = "second")
three <- tibble(truth = iris$Species, guess = cut(iris$Sepal.Length, 3, levels(iris$Species)))
summary(conf_mat(three, truth, guess))
#--- resampling
set.seed(1); folds <- vfold_cv(mtcars, 3)
results <- fit_resamples(add_formula(w, mpg ~ wt), folds, control = control_resamples(save_pred = TRUE)); results
collect_metrics(results); collect_metrics(results, summarize = FALSE); head(collect_predictions(results), 2); runif(1)
boots <- fit_resamples(linear_reg(), mpg ~ wt, bootstraps(mtcars, 2, apparent = TRUE), metrics = metric_set(rsq, mae)); boots
collect_metrics(boots); collect_metrics(fit_resamples(linear_reg(), mpg ~ wt, resamples = vfold_cv(mtcars, 2, 2)), summarize = FALSE)
collect_metrics(fit_resamples(logistic_reg(), am ~ wt, vfold_cv(d, 2)))
#--- last-fit
set.seed(2); final <- last_fit(add_formula(w, mpg ~ wt), initial_split(mtcars)); final
collect_metrics(final); head(collect_predictions(final), 2); tidy(extract_workflow(final)); coef(extract_fit_engine(final))
final <- last_fit(logistic_reg(), am ~ wt, initial_split(d)); collect_metrics(final); head(collect_predictions(final), 2)
#--- tuning
flow <- workflow(step_poly(recipe(mpg ~ hp, mtcars), hp, degree = tune()), linear_reg())
set.seed(3); tuned <- tune_grid(flow, vfold_cv(mtcars, 4), grid = tibble(degree = c(4, 1:3))); tuned; runif(1)
collect_metrics(tuned); head(collect_metrics(tuned, summarize = FALSE)); show_best(tuned, metric = "rsq", n = 2)
select_by_one_std_err(tuned, degree, metric = "rmse"); tidy(fit(finalize_workflow(flow, select_best(tuned, metric = "rmse")), mtcars))
grid_regular(degree(range = c(1, 10)), deg_free(range = c(1, 6)), levels = c(2, 4))
#--- data-sets-are-attached
names(penguins)
#--- metrics of vectors
seen <- c(3, 5, 2.5, 7); guess <- c(2.5, 5.5, 4, 8)
c(rmse_vec(seen, guess), rsq_trad_vec(seen, guess), mae_vec(seen, guess), mape_vec(seen, guess))
chance <- c(0.9, 0.8, 0.4, 0.7, 0.3, 0.2, 0.6, 0.1, 0.55)
truth <- factor(c("a", "a", "a", "b", "b", "b", "a", "b", "b")); class <- factor(ifelse(chance > 0.5, "a", "b"))
c(accuracy_vec(truth, class), kap_vec(truth, class), sens_vec(truth, class), spec_vec(truth, class))
c(ppv_vec(truth, class), npv_vec(truth, class), mcc_vec(truth, class), j_index_vec(truth, class))
c(bal_accuracy_vec(truth, class), detection_prevalence_vec(truth, class), precision_vec(truth, class))
c(recall_vec(truth, class), f_meas_vec(truth, class), sensitivity_vec(truth, class), specificity_vec(truth, class))
c(roc_auc_vec(truth, chance), brier_class_vec(truth, chance), mn_log_loss_vec(truth, chance))
#--- metrics of classes in a frame
scored <- tibble(truth, class, chance)
metric_set(kap, sens, npv, mcc, j_index, bal_accuracy, detection_prevalence, precision, recall, f_meas)(scored, truth, estimate = class)
mn_log_loss(scored, truth, chance)
#--- replacing the parts of a workflow
flow <- workflow() %>% add_model(linear_reg()) %>% add_recipe(recipe(mpg ~ wt, mtcars))
flow %>% update_recipe(recipe(mpg ~ hp, mtcars)) %>% update_model(linear_reg()) %>% fit(mtcars) %>% tidy()
flow %>% remove_recipe() %>% add_formula(mpg ~ hp) %>% remove_formula() %>% add_formula(mpg ~ qsec) %>% fit(mtcars) %>% tidy()
tunable <- recipe(mpg ~ wt, mtcars) %>% step_poly(wt, degree = tune())
names(bake(prep(finalize_recipe(tunable, tibble(degree = 3))), NULL))
#--- the older name of extract_fit_parsnip
tidy(suppressWarnings(pull_workflow_fit(fit(flow, mtcars))))
