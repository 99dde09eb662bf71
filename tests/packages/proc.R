#--- a curve and its area
library(pROC)
r <- roc(mtcars$am, mtcars$wt); r; auc(r); r$auc; ci(r); ci.auc(r, conf.level = 0.8)
r$thresholds; r$sensitivities; r$specificities; auc(r) + 1; round(auc(r), 2); as.numeric(auc(r))
#--- from a formula
library(pROC)
roc(am ~ mpg, mtcars); roc(case ~ age, data = infert, ci = TRUE, direction = ">")
roc(iris$Species, iris$Sepal.Width, levels = c("versicolor", "virginica")); auc(airquality$Month > 6, airquality$Ozone)
roc(response = infert$case, predictor = fitted(glm(case ~ spontaneous + induced, binomial, infert)), quiet = TRUE)
#--- thresholds
library(pROC)
r <- roc(mtcars$am, mtcars$wt)
coords(r, "best"); head(coords(r)); coords(r, c(3, 3.44), ret = c("threshold", "acc", "ppv", "tn"))
coords(roc(vs ~ hp, mtcars), "best", best.method = "closest.topleft", transpose = FALSE)
#--- plots
library(pROC)
r <- roc(am ~ mpg, mtcars, plot = TRUE, print.auc = TRUE); plot(r, col = "red", legacy.axes = TRUE, main = "ROC")
plot.roc(mtcars$am, mtcars$wt); lines(r); r
