"""Row order, column scale and the frame's library do not change a fit."""

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import rlike as R

FORMULA = "y ~ x * g + poly(z, 2)"


@pytest.fixture(params=range(5))
def data(request):
    rng = np.random.default_rng(request.param)
    frame = pd.DataFrame(rng.normal(size=(60, 3)), columns=["y", "x", "z"])
    frame.loc[rng.integers(60, size=3), "x"] = np.nan
    return frame.assign(g=rng.choice(["control", "Drug", "placebo"], 60))


def table(data):
    return R.summary(R.lm(FORMULA, data=data)).coefficients


def test_row_order(data):
    np.testing.assert_allclose(table(data.sample(frac=1, random_state=0)), table(data), rtol=1e-9)


@pytest.mark.parametrize("scale", [1e-120, 1e-8, 1e12, 1e120])
def test_column_scale(data, scale):
    scaled = table(data.assign(x=data["x"] * scale))
    np.testing.assert_allclose(scaled["t value"], table(data)["t value"], rtol=1e-9)


@pytest.mark.parametrize("convert", [pl.from_pandas, pa.table, lambda d: d.to_dict("list")])
def test_the_frames_library(data, convert):
    assert str(table(convert(data))) == str(table(data))


def test_update_sees_a_column_that_was_added_after_the_fit(data):
    fit = R.lm("y ~ z", data=data)
    data["squared"] = data["z"] ** 2
    assert list(R.update(fit, ". ~ . + squared").coefficients.index)[-1] == "squared"
