#--- splits follow the random stream
library(caret)
set.seed(1); createDataPartition(mtcars$mpg, p = 0.7); createDataPartition(iris$Species, 2, 0.05, list = FALSE)
createFolds(mtcars$disp, 3); createFolds(iris$Sepal.Length, 12, list = FALSE); createFolds(factor(mtcars$carb), 4, returnTrain = TRUE)
createResample(1:6, 2); createMultiFolds(women$height, 2, 2); runif(1)
#--- scores
library(caret)
p <- fitted(lm(mpg ~ wt, mtcars)) + 1
RMSE(p, mtcars$mpg); MAE(p, mtcars$mpg); R2(p, mtcars$mpg); R2(p, mtcars$mpg, form = "traditional")
RMSE(c(1, NA, 3), 2:4); RMSE(c(1, NA, 3), 2:4, na.rm = TRUE); postResample(p, mtcars$mpg)
postResample(factor(mtcars$vs), factor(mtcars$am)); defaultSummary(data.frame(obs = mtcars$mpg, pred = p))
#--- lm by cross-validation
library(caret)
set.seed(1)
m <- train(mpg ~ wt + factor(cyl), mtcars, method = "lm", trControl = trainControl("cv", 5, savePredictions = TRUE))
m; runif(1); m$results; m$resample; m$bestTune; head(m$pred); m$finalModel; summary(m)
predict(m, mtcars[3:5, ]); head(resid(m)); head(fitted(m)); varImp(m); varImp(m, scale = FALSE); getTrainPerf(m)
varImp(lm(mpg ~ wt + hp, mtcars)); m$control$index$Fold2
#--- leaving one out
library(caret)
set.seed(2)
m <- train(mpg ~ ., data = mtcars, method = "lm", trControl = trainControl(method = "LOOCV"))
m; m$results; head(m$pred, 3); m$resample; runif(1)
#--- other ways to resample
library(caret)
set.seed(3)
m <- train(Sepal.Length ~ ., iris, method = "lm", preProcess = c("center", "scale")); m; coef(m$finalModel); predict(m, iris[1:2, ])
train(mpg ~ wt, mtcars, method = "glm", trControl = trainControl("LGOCV", 4, p = 0.6))
m <- train(log(Ozone) ~ poly(Wind, 2), airquality, method = "lm", na.action = na.omit, trControl = trainControl("repeatedcv", 3, 2)); m; m$resample
train(dist ~ speed, cars, method = "lm", tuneGrid = data.frame(intercept = FALSE), trControl = trainControl("cv"))
train(mpg ~ wt, mtcars, method = "lm", trControl = trainControl("none")); runif(1)
#--- logistic regression
library(caret)
d <- transform(mtcars, vs = factor(vs, labels = c("v", "s")))
set.seed(4)
m <- train(vs ~ wt, d, method = "glm", family = "binomial", trControl = trainControl("cv", 4, savePredictions = TRUE, classProbs = TRUE))
m; m$results; head(m$pred, 3); m$finalModel; summary(m); predict(m, d[1:3, ], type = "prob"); predict(m, d[1:3, ]); confusionMatrix(m)
train(vs ~ wt, d, method = "glm", metric = "ROC", trControl = trainControl("cv", 3, classProbs = TRUE, summaryFunction = twoClassSummary))
#--- choosing variables
library(caret)
set.seed(5)
for (way in c("leapSeq", "leapForward")) print(train(mpg ~ ., mtcars, method = way, trControl = trainControl("cv", 4)))
m <- train(mpg ~ ., mtcars, method = "leapBackward", tuneGrid = data.frame(nvmax = 1:10), trControl = trainControl("cv", 4))
m; m$results; m$bestTune; coef(m$finalModel, m$bestTune$nvmax); predict(m, mtcars[1:2, ]); runif(1)
m <- train(mpg ~ wt + hp + drat, mtcars, method = "lmStepAIC", trace = FALSE, trControl = trainControl("cv", 4)); m; m$finalModel
#--- confusion matrices
library(caret)
truth <- factor(mtcars$am, labels = c("auto", "manual")); guess <- factor(ifelse(mtcars$wt < 3, "manual", "auto"))
x <- confusionMatrix(guess, truth); x; x$overall; x$byClass
confusionMatrix(guess, truth, mode = "everything", positive = "manual", prevalence = 0.2)
confusionMatrix(table(guess, truth), mode = "prec_recall")
confusionMatrix(truth, truth); confusionMatrix(factor(rep("auto", 32)), truth)
x <- confusionMatrix(iris$Species[c(12:150, 1:11)], iris$Species); x; x$byClass
confusionMatrix(iris$Species[c(1:60, 148:150, 64:150)], iris$Species)
#--- progress on request
library(caret); set.seed(1); folds <- trainControl("cv", 2, verboseIter = TRUE)
m <- train(mpg ~ wt, mtcars, method = "lm", trControl = folds)
m <- train(mpg ~ wt + hp + qsec + disp, mtcars, method = "leapForward", trControl = folds)
m <- train(mpg ~ wt, mtcars, method = "lm", trControl = folds, tuneGrid = data.frame(intercept = c(FALSE, TRUE)))
m <- train(mpg ~ wt, mtcars, method = "glm", trControl = trainControl("none", verboseIter = TRUE))
