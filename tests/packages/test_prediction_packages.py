import pytest

from tests.conftest import run_r


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("train(mpg ~ wt, mtcars, method = 'glmnet')", "no method 'glmnet'"),
        ("train(Ozone ~ Wind, airquality, method = 'lm')", "missing values"),
        ("train(Species ~ ., iris, method = 'glm')", "two classes"),
        ("train(mpg ~ wt, mtcars, method = 'lm', weights = hp)", "'weights'"),
        ("train(mpg ~ wt, mtcars, method = 'lm', preProcess = 'pca')", "'pca'"),
        ("train(mpg ~ ., mtcars, method = 'leapSeq', tuneGrid = list(k = 2))", "columns nvmax"),
        ("trainControl('oob')", "not a recognized resampling method"),
        ("createFolds(airquality$Ozone)", "missing values"),
        ("createDataPartition(1:10, p = 70)", "between 0 and 1"),
        ("RMSE(1:3, 1:2)", "3 predictions for 2"),
        ("confusionMatrix(mtcars$am, mtcars$vs)", "should be factors"),
        ("roc(iris$Species, iris$Sepal.Length)", "two levels"),
        ("roc(mtcars$am, mtcars$wt, smooth = TRUE)", "smooth"),
        ("multinom(Species ~ ., iris[1:50, ])", "two or more classes"),
        ("polr(gear ~ wt, mtcars)", "must be a factor"),
        ("melt(mtcars, id = 'name')", "not found in data: name"),
        ("dcast(mtcars, cyl ~ am, range, value.var = 'mpg')", "a single value"),
        ("skewness(1:2, type = 2)", "at least 3"),
    ],
)
def test_bad_input_is_explained(code, words):
    assert words in run_r(code)[2]
