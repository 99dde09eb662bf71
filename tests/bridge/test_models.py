"""Fitting to Python's data: what goes wrong if the boundary is careless."""

import copy
import datetime as dt
import pickle

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import rlike
from rlike import AIC, anova, coef, lm, logLik, predict, update

X = np.array([10, 30, 20, 60, 50, 40, 90, 70])
Y = np.array([1.0, 2.5, 2.0, 5.5, 4.0, 4.5, 9.0, 6.0])


@pytest.fixture
def d():
    return pd.DataFrame({"y": Y, "x": X, "g": ["Drug", "control"] * 4})


def terms_of(formula, data):
    return list(coef(lm(formula, data=data)).index[1:])


@pytest.mark.parametrize("convert", [pl.from_pandas, pa.table, lambda d: d.to_dict("list")])
def test_every_kind_of_frame_gives_one_fit(d, convert):
    d.loc[2, "y"] = np.nan
    assert coef(lm("y ~ x + g", convert(d))).equals(coef(lm("y ~ x + g", d)))


@pytest.mark.parametrize("make", [pl.DataFrame, pa.table])
def test_nan_that_is_not_null_is_still_missing(make):
    assert rlike.nobs(lm("y ~ x", make({"y": [np.nan, *Y[1:]], "x": X}))) == 7


def test_levels_sort_as_in_r(d):
    assert terms_of("y ~ g", d) == ["gDrug"]


@pytest.mark.parametrize("dtype", ["int8", "int64", "uint8", "float32", "Int16"])
def test_narrow_numbers_are_widened(d, dtype):
    narrow = coef(lm("y ~ I(x^11) + I(-x)", d.astype({"x": dtype})))
    assert narrow.equals(coef(lm("y ~ I(x^11) + I(-x)", d.astype({"x": float}))))


def test_integers_with_a_gap_give_whole_levels(d):
    assert terms_of("y ~ factor(k)", d.assign(k=[4, 6, None, 6, 4, 6, 4, 4])) == ["factor(k)6"]


def test_mixed_nullable_columns_and_read_only_arrays(d):
    y = Y.copy()
    y.flags.writeable = False
    mixed = d.convert_dtypes().assign(b=pd.array([True, False, None, True] * 2))
    assert rlike.nobs(lm("y ~ x + b", mixed)) == 6
    assert rlike.nobs(lm("y ~ X")) == 8


def test_infinity_is_refused_by_name(d):
    with pytest.raises(rlike.RError, match="dose"):
        lm("y ~ dose", d.assign(dose=[np.inf, *X[1:]]))


def test_logicals(d):
    assert terms_of("y ~ b", d.assign(b=X > 40)) == ["bTRUE"]
    assert rlike.nobs(lm("y ~ I(z > 30)", d.assign(z=[np.nan, *X[1:]]))) == 7


def test_dates_count_days_and_date_times_seconds(d):
    days = [dt.date(2020, 1, 1) + dt.timedelta(int(x)) for x in X]
    slope = coef(lm("y ~ x", d))["x"]
    assert coef(lm("y ~ x", d.assign(x=days)))["x"] == pytest.approx(slope)
    assert coef(lm("y ~ x", d.assign(x=pd.to_datetime(days))))["x"] == pytest.approx(slope / 86400)


def test_categoricals(d):
    dose = pd.Categorical(["low", "high", "mid", "low"] * 2, ["none", "mid", "low", "high"])
    assert terms_of("y ~ k", d.assign(k=dose)) == ["klow", "khigh"]
    assert terms_of("y ~ k", d.assign(k=dose.as_ordered())) == ["k.L", "k.Q"]


@pytest.mark.parametrize(
    "index",
    [
        pd.RangeIndex(8),
        pd.RangeIndex(20, 4, -2),
        pd.Index([3, 3, 1, 1, 0, 0, 2, 2]),
        pd.Index(range(2001, 2009), name="year"),
        pd.Index(list("aabbccdd")),
        pd.date_range("2020-01-01", periods=8),
        pd.MultiIndex.from_product([["a", "b"], range(4)], names=["site", "visit"]),
    ],
    ids=lambda index: f"{type(index).__name__} {index[0]}",
)
def test_results_are_on_the_datas_own_index(d, index):
    d.loc[1, "y"] = np.nan
    fit = lm("y ~ x", d.set_axis(index))
    assert fit.fitted_values.index.equals(index.delete(1))
    assert fit.fitted_values.index.names == index.names
    assert predict(fit, d.set_axis(index)).index.equals(index)
    padded = rlike.residuals(lm("y ~ x", d.set_axis(index), na_action=rlike.na_exclude))
    assert padded.index.equals(index)


def test_rows_print_from_one(d):
    fitted = lm("y ~ x", d[d.x > 50]).fitted_values
    assert list(fitted.index) == [3, 6, 7]
    assert str(fitted).split()[:3] == ["4", "7", "8"]


def test_variables_join_by_position(d):
    z = pd.Series(X, index=range(7, -1, -1))  # noqa: F841
    assert coef(lm("y ~ z", d))["z"] == coef(lm("y ~ x", d))["x"]


@pytest.mark.parametrize("name", ["a.b", "a b", "class", "if", 0, "I", "scale", "log", "é"])
def test_awkward_column_names(d, name):
    fit = lm(f"y ~ log(`{name}`) + I(`{name}`^2)", d.rename(columns={"x": name}))
    assert list(coef(fit)) == list(coef(lm("y ~ log(x) + I(x^2)", d)))


def test_the_first_of_two_columns_with_one_name_is_used(d):
    assert terms_of("y ~ x", d.set_axis(["y", "x", "x"], axis=1)) == ["x"]


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda f: pickle.loads(pickle.dumps(f))])
def test_a_fit_survives_copying(d, duplicate):
    power, unpicklable = 2, (n for n in X)  # noqa: F841
    fit = lm("y ~ poly(x, power) + g", d, weights=1 / d.x)
    twin = duplicate(fit)
    assert str(rlike.summary(twin)) == str(rlike.summary(fit))
    assert predict(twin, d).equals(predict(fit, d))
    assert str(update(twin, ". ~ . - g")) == str(update(fit, ". ~ . - g"))


def test_a_fit_does_not_change_with_its_data(d):
    fit, expected = lm("y ~ x + g", d), lm("y ~ x + g", d.copy())
    d.loc[:, "x"] = 0
    d.loc[:, "y"] = 0.0
    del d["g"]
    for part in (anova, rlike.model_frame, rlike.cooks_distance, predict):
        assert part(fit).equals(part(expected))


def test_the_types_of_results(d):
    fit = lm("y ~ x", d)
    report = rlike.summary(fit)
    assert all(isinstance(n, float) for n in (report.r_squared, AIC(fit), logLik(fit)))
    assert report.coefficients.loc["x", "Estimate"] == fit.coefficients["x"]
    assert anova(fit).loc["Residuals", "Df"] == fit.df_residual == 6
    assert float(predict(fit, {"x": [10]})) == pytest.approx(fit.fitted_values[0])


@pytest.mark.parametrize(
    "labels", [pd.array([None, 1, 2], "Int64"), [2**60, 2**60 + 1, 2**60 + 2]], ids=["gap", "ids"]
)
def test_integer_labels_that_are_not_row_numbers(labels):
    data = pd.DataFrame({"x": [1, 2, 4], "y": [1, 3, 2]}, index=labels)
    assert rlike.lm("y ~ x", data=data).residuals.index.equals(data.index)


def test_one_named_number_formats_as_a_number():
    median = rlike.quantile([1, 2, 4, 7], 0.5)
    assert (f"{median:.2f}", int(median)) == ("3.00", 3)


def test_positions_from_zero_are_refused_in_subset():
    from rlike.datasets import cars

    with pytest.raises(rlike.ArgumentError, match="count from 1"):
        rlike.lm("dist ~ speed", data=cars, subset=range(10))
    assert rlike.nobs(rlike.lm("dist ~ speed", data=cars, subset=range(1, 11))) == 10
    assert rlike.nobs(rlike.lm("dist ~ speed", data=cars, subset="0:10")) == 10
