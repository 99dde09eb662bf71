import pickle

import numpy as np
import pandas as pd
import pytest

import rlike as rl
from rlike.datasets import iris, mtcars


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("fit(set_engine(linear_reg(), 'glmnet'), mpg ~ wt, mtcars)", "not have the engine"),
        ("fit(linear_reg(penalty = 1), mpg ~ wt, mtcars)", "no use for 'penalty'"),
        ("fit(logistic_reg(), am ~ wt, mtcars)", "should be a factor"),
        ("fit(logistic_reg(), Species ~ ., iris)", "2 classes, not 3"),
        ("set_mode(linear_reg(), 'classification')", "not a known mode"),
        ("predict(fit(linear_reg(), mpg ~ wt, mtcars), newdata = mtcars)", "new.data"),
        ("predict(fit(linear_reg(), mpg ~ wt, mtcars), mtcars, 'prob')", "does not suit"),
        ("recipe(mpg ~ log(wt), mtcars)", "Use steps"),
        ("recipe(mpg ~ weight, mtcars)", "column `weight`"),
        ("step_poly(recipe(mpg ~ wt, mtcars), wt, dgree = 2)", "Did you mean 'degree'"),
        ("prep(step_log(recipe(~ ., iris), Species))", "should be numeric"),
        ("prep(step_poly(recipe(~ ., cars), dist, degree = tune()))", "finalize_workflow"),
        ("juice(recipe(cars))", "prep"),
        ("bake(prep(step_log(recipe(dist ~ ., cars), dist)), cars[1])", "skip = TRUE"),
        ("fit(workflow(mpg ~ wt), mtcars)", "add_model"),
        ("predict(workflow(mpg ~ wt, linear_reg()), mtcars)", "not been trained"),
        ("add_recipe(workflow(mpg ~ wt), recipe(cars))", "already has a formula"),
        ("initial_split(cars, prop = 80)", "between 0 and 1"),
        ("vfold_cv(cars, 51)", "50 rows"),
        ("bootstraps(cars, 1e12)", "cannot allocate"),
        ("collect_predictions(fit_resamples(linear_reg(), dist ~ ., mc_cv(cars)))", "save_pred"),
        ("accuracy(cars, speed, dist)", "should be factors"),
        ("metric_set(yardstick::rmse, yardstick::kap)", "all for numbers"),
    ],
)
def test_bad_input_names_its_cause(code, words):
    with pytest.raises(rl.RError, match=words):
        rl.r(code)


def test_a_trained_workflow_survives_pickling():
    steps = rl.step_poly(rl.recipe("Sepal.Length ~ .", data=iris), "Petal.Width", degree=3)
    steps = rl.step_interact(rl.step_dummy(steps, "Species"), "~ Sepal.Width:starts_with('Spec')")
    trained = rl.fit(rl.workflow(steps, rl.linear_reg()), iris)
    twin = pickle.loads(pickle.dumps(trained))
    direct = rl.lm(
        "Sepal.Length ~ Petal.Length + poly(Petal.Width, 3) + Sepal.Width * Species", iris
    )
    np.testing.assert_allclose(rl.predict(twin, iris)[".pred"], direct.fitted_values)


def test_a_split_keeps_the_index_of_a_frame():
    frame = pd.DataFrame({"x": range(8)}, index=list("abcdefgh"))
    split = rl.initial_split(frame)
    assert sorted([*rl.training(split).index, *rl.testing(split).index]) == list(frame.index)


def test_resampling_from_python_gives_the_leave_one_out_error():
    results = rl.fit_resamples(
        rl.linear_reg(), "mpg ~ wt", rl.vfold_cv(mtcars, 32), metrics=rl.metric_set(rl.mae)
    )
    left_out = rl.rstandard(rl.lm("mpg ~ wt", data=mtcars), type="predictive")
    assert rl.collect_metrics(results)["mean"].item() == pytest.approx(left_out.abs().mean())


def test_a_recipe_shows_its_steps(capsys):
    trained = rl.prep(rl.step_center(rl.recipe("mpg ~ wt + hp", data=mtcars), ["wt", "hp"]))
    assert repr(trained).splitlines()[3:] == [
        "Number of variables by role",
        "outcome:   1",
        "predictor: 2",
        "",
        "── Training information ",
        "Training data contained 32 data points and no incomplete rows.",
        "",
        "── Operations ",
        "• Centering for: wt and hp | Trained",
    ]
    rl.print(trained)
    assert repr(trained) in capsys.readouterr().err


def test_tuning_results_plot_each_metric():
    pytest.importorskip("plotnine")
    steps = rl.step_poly(rl.recipe("mpg ~ hp", data=mtcars), "hp", degree=rl.tune())
    flow, grid = rl.workflow(steps, rl.linear_reg()), pd.DataFrame({"degree": [1, 2, 3]})
    results = rl.tune_grid(flow, rl.vfold_cv(mtcars, 3), grid=grid)
    drawn = rl.autoplot(results, metric="rmse").data
    assert drawn["mean"].tolist() == rl.collect_metrics(results)["mean"].tolist()[::2]
