"""Calling R's functions from Python: names, arguments, scope and errors."""

import builtins
import inspect
import pickle
import pydoc
import subprocess
import sys
import traceback
from math import exp, log  # noqa: F401  (imported callables that R code must not take)

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit  # noqa: F401

import rlike
from rlike import AIC, coef, lm, update

cars = pd.DataFrame({"y": [1.0, 3, 2, 5, 4], "x": [1, 2, 3, 4, 6], "z": [2.0, 1, 2, 1, 5]})


def call_of(fit):
    return str(fit.call)


def test_star_import_hides_no_builtin_and_no_usual_variable():
    usual = {"df", "dt", "data", "c", "t", "time", "np", "pd", "plt", "x", "y", "n", "fit"}
    assert not set(rlike.__all__) & (usual | set(dir(builtins)))
    assert {"lm", "summary", "anova", "r"} <= set(rlike.__all__) <= set(dir(rlike))


def test_every_function_has_a_signature():
    for name in dir(rlike):
        if inspect.isfunction(function := getattr(rlike, name)):
            assert "context" not in inspect.signature(function).parameters


def test_an_unknown_function_names_the_nearest():
    with pytest.raises(AttributeError, match="Did you mean 'anova'"):
        _ = rlike.annova


def test_help_shows_arguments_and_an_example():
    page = pydoc.render_doc(lm, renderer=pydoc.plaintext)
    assert "lm(formula,data=None,subset=None" in "".join(page.split())
    assert ">>> lm(" in page
    assert "interval=" in rlike.predict.__doc__


def test_functions_pickle_by_name():
    assert pickle.loads(pickle.dumps(lm)) is lm


def test_importing_the_package_loads_no_plotting_or_shell():
    slow = "{'matplotlib', 'IPython', 'scipy.stats', 'scipy.optimize', 'polars'}"
    code = f"from rlike import *; import sys; print(*{slow} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "\n"


def test_the_call_shows_what_was_written():
    text = "y ~ x"
    named = lm(text, cars, "x > 1", singular_ok=False)
    computed = rlike.lm("y~x", data=cars[cars.x > 1], weights=[1, 2, 1, 2.5])
    assert call_of(named) == "lm(formula = y ~ x, data = cars, subset = x > 1, singular.ok = FALSE)"
    assert " ".join(call_of(computed).split()) == (
        "lm(formula = y ~ x, data = cars[cars.x > 1], weights = c(1, 2, 1, 2.5))"
    )


def test_without_the_text_the_call_names_the_variable():
    options = {"data": cars}
    fits = [lm("y ~ x", **options), lm(*["y ~ x", cars]), *map(lm, ["y ~ x"], [cars])]
    namespace = {"lm": lm, "cars": cars}
    exec("fit = lm('y ~ x', cars); other = lm('y ~ x', cars.copy())", namespace)  # noqa: S102
    for fit in [*fits, namespace["fit"]]:
        assert call_of(fit) == "lm(formula = y ~ x, data = cars)"
    assert call_of(namespace["other"]) == "lm(formula = y ~ x, data = <DataFrame>)"


def test_rows_are_named_after_arguments():
    small, large = lm("y ~ x", cars), lm("y ~ x + z", cars)
    table = AIC(small, large)
    assert list(table.index) == ["small", "large"]


def test_update_works_far_from_the_fit():
    def fit_elsewhere():
        local_rows, power = cars[1:], 2  # noqa: F841
        return lm("y ~ I(x^power)", data=local_rows)

    larger = update(fit_elsewhere(), ". ~ . + z")
    assert call_of(larger) == "lm(formula = y ~ I(x^power) + z, data = local_rows)"
    assert rlike.nobs(larger) == 4


def test_formulas_see_columns_then_locals_then_globals():
    x, w = "hidden by the column", np.array([1.0, 0, 1, 0, 2])  # noqa: F841
    assert list(coef(lm("y ~ x + w + cars$z", cars)).index[1:]) == ["x", "w", "cars$z"]
    slopes = [coef(lm("y ~ I(x * k)", cars)).iloc[1] for k in (1, 2)]
    assert slopes[0] == pytest.approx(2 * slopes[1])


def test_a_dotted_name_finds_its_python_spelling():
    my_x = cars.x  # noqa: F841
    assert coef(lm("y ~ my.x", cars))["my.x"] == coef(lm("y ~ x", cars))["x"]


def test_whose_function_a_formula_calls():
    def sqrt(x):
        return x

    c = t = 3  # noqa: F841
    slope = coef(lm("y ~ x", cars))["x"]
    assert coef(lm("y ~ sqrt(c(t(x)))", cars)).iloc[1] == slope
    assert coef(lm("y ~ log(exp(x))", cars)).iloc[1] == pytest.approx(slope)
    assert "expit(x)" in coef(lm("y ~ expit(x)", cars))


def test_a_python_function_is_not_taken_for_a_method(capsys):
    def print_lm(_):
        raise AssertionError

    rlike.print(lm("y ~ x", cars))
    assert "Coefficients:" in capsys.readouterr().out


def test_a_column_as_an_argument_has_no_names():
    labelled = cars.set_axis(list("abcde"))
    assert str(rlike.head(labelled.x, 2)) == "[1] 1 2"
    assert list(rlike.head(labelled.x.rename(None), 2).index) == ["a", "b"]
    y = labelled.y  # noqa: F841
    assert list(lm("y ~ 1").residuals.index) == list("abcde")


def test_none_removes_an_argument_from_a_call():
    weighted = lm("y ~ x", cars, weights="z")
    assert call_of(update(weighted, weights=None)) == "lm(formula = y ~ x, data = cars)"


def test_a_function_from_r_sees_its_arguments_text():
    text_of = rlike.r("function(x) deparse(substitute(x))")
    texts = text_of(cars), text_of(cars.x + 1)
    assert texts == ("cars", "cars.x + 1")
    assert call_of(rlike.r("lm")("y ~ x", cars)) == "lm(formula = y ~ x, data = cars)"


def test_a_method_call_points_to_the_function():
    with pytest.raises(AttributeError, match=r"call summary\(x\)"):
        lm("y ~ x", cars).summary()


def test_functions_as_arguments():
    assert list(rlike.sapply([1, 2], lambda n, by_x: n * by_x, by_x=3)) == [3, 6]
    assert list(rlike.sapply({"a": [1, None]}, rlike.mean, na_rm=True)) == [1]
    assert list(rlike.sapply({"a": [1, 3]}, np.mean)) == [2]


def test_a_string_is_a_formula_only_for_a_generic_that_takes_one(capsys):
    assert rlike.terms("y ~ x") is not None
    rlike.print("y ~ x")
    assert capsys.readouterr().out == '[1] "y ~ x"\n'


def test_an_invisible_result_is_still_returned():
    held = rlike.invisible(3)
    assert held == 3


def test_errors_are_typed_and_their_tracebacks_short():
    with pytest.raises(rlike.NotFoundError, match="object 'xx' not found") as caught:
        lm("y ~ xx", cars)
    assert len(traceback.extract_tb(caught.value.__traceback__)) == 2
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)
    with pytest.raises(rlike.RSyntaxError, match=r"\^"):
        lm("y ~ x +* z", cars)
    with pytest.raises(rlike.ArgumentError, match="Did you mean 'weights'"):
        lm("y ~ x", cars, wieghts=cars.x)


def test_an_exception_in_a_python_function_is_the_cause():
    with pytest.raises(rlike.PythonError, match="ZeroDivisionError") as caught:
        rlike.sapply([1], lambda n: n / 0)
    assert isinstance(caught.value.__cause__, ZeroDivisionError)


def test_an_interrupt_has_a_short_traceback():
    def interrupted(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as caught:
        rlike.lm("y ~ interrupted(x)", data={"x": [1, 2], "y": [1, 2]})
    assert len(caught.traceback) == 2
    assert rlike.sd([1, 2, 3]) == 1
