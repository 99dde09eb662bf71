"""Python data on its way in. Each expectation is R code for the value that should arrive."""

import datetime as dt
from decimal import Decimal

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import rlike
from rlike import r
from rlike.bridge.to_r import to_r

DAYS = [dt.date(1970, 1, 3), None]
R_DAYS = 'structure(c(2, NA), class = "Date")'
TIMES = [dt.datetime(1970, 1, 1, 0, 1), None]
R_TIMES = 'structure(c(60, NA), class = c("POSIXct", "POSIXt"), tzone = "UTC")'
TEXT = ["b", None, "A"]
R_TEXT = 'c("b", NA, "A")'


def arrow_backed(values):
    return pd.Series(pd.arrays.ArrowExtensionArray(values))


ARRIVALS = {
    "None": (None, "NULL"),
    "int": (3, "3L"),
    "long int": (2**31, "2147483648"),
    "bool": (True, "TRUE"),
    "NaN": (float("nan"), "NA_real_"),
    "pandas NA": (pd.NA, "NA"),
    "NumPy scalar": (np.float32(0.5), "0.5"),
    "NumPy str": (np.str_("a"), '"a"'),
    "Decimal": (Decimal("1.5"), "1.5"),
    "date": (DAYS[0], 'structure(2, class = "Date")'),
    "list with a gap": ([1, None], "c(1L, NA)"),
    "list of numbers": ([1, 2.5, True], "c(1, 2.5, 1)"),
    "list past int64": ([2**70, 1], "c(2^70, 1)"),
    "tuple": (("a", "b"), 'c("a", "b")'),
    "mixed list": ([1, "a"], 'list(1L, "a")'),
    "nested list": ([[1, 2], [3]], "list(1:2, 3L)"),
    "list of arrays": ([np.ones(2), np.ones(2)], "list(c(1, 1), c(1, 1))"),
    "empty list": ([], "logical(0)"),
    "range": (range(2, 5), "2:4"),
    "dict": ({"a": 1.0, 2: "b"}, 'list(a = 1, `2` = "b")'),
    "matrix": (np.array([[1, 2, 3], [4, 5, 6]]), "rbind(1:3, 4:6)"),
    "array": (np.arange(8).reshape(2, 2, 2, order="F"), "array(0:7, c(2, 2, 2))"),
    "masked": (np.ma.array([1, 2], mask=[False, True]), "c(1L, NA)"),
    "masked matrix": (np.ma.array([[1.0, 2]], mask=[[True, False]]), "matrix(c(NA, 2), 1)"),
    "uint64": (np.array([2**63], np.uint64), "2^63"),
    "NumPy text": (np.array(["a", "bc"]), 'c("a", "bc")'),
    "NumPy bytes": (np.array([b"a"]), '"a"'),
    "NumPy days": (np.array(DAYS, "datetime64[D]"), R_DAYS),
    "records": (np.rec.fromarrays([[1, 2]], names="a"), "data.frame(a = 1:2)"),
    "index": (pd.Index(["a", "b"]), 'c("a", "b")'),
    "labelled series": (pd.Series({"a": 1.0}), "c(a = 1)"),
    "filtered series": (pd.Series([1.0, 2, 3])[1:], "c(`2` = 2, `3` = 3)"),
    "object text": (pd.Series(TEXT, dtype=object), R_TEXT),
    "object text with NaN": (pd.Series(["b", np.nan, "A"], dtype=object), R_TEXT),
    "default text": (pd.Series(TEXT), R_TEXT),
    "string": (pd.Series(TEXT, dtype="string[python]"), R_TEXT),
    "Arrow string": (pd.Series(TEXT, dtype="string[pyarrow]"), R_TEXT),
    "long text": (pd.Series(TEXT * 1000, dtype="string[pyarrow]"), f"rep({R_TEXT}, 1000)"),
    "Arrow-backed text": (arrow_backed(pa.array(TEXT)), R_TEXT),
    "Arrow-backed dictionary": (arrow_backed(pa.array(TEXT).dictionary_encode()), R_TEXT),
    "Arrow-backed dates": (arrow_backed(pa.array(DAYS)), R_DAYS),
    "object numbers": (pd.Series([1, 2.5, None], dtype=object), "c(1, 2.5, NA)"),
    "object Decimals": (pd.Series([Decimal("0.5"), None]), "c(0.5, NA)"),
    "object dates": (pd.Series(DAYS), R_DAYS),
    "object logicals": (pd.Series([True, None]), "c(TRUE, NA)"),
    "numbers among text": (pd.Series([6.0, "?", None]), 'c("6", "?", NA)'),
    "nullable integers": (pd.Series([1, None], dtype="Int8"), "c(1L, NA)"),
    "nullable floats": (pd.Series([0.5, None], dtype="Float32"), "c(0.5, NA)"),
    "nullable logicals": (pd.Series([True, None], dtype="boolean"), "c(TRUE, NA)"),
    "sparse": (pd.Series([0.0, 1.0], dtype="Sparse[float]"), "c(0, 1)"),
    "date-times": (pd.Series(TIMES), R_TIMES),
    "zoned date-times": (
        pd.Series(TIMES).dt.tz_localize("Europe/Paris"),
        'structure(c(-3540, NA), class = c("POSIXct", "POSIXt"), tzone = "Europe/Paris")',
    ),
    "durations": (
        pd.Series([dt.timedelta(minutes=1)]),
        'structure(60, class = "difftime", units = "secs")',
    ),
    "categorical": (pd.Categorical(["b", None], ["c", "b"]), 'factor(c("b", NA), c("c", "b"))'),
    "ordered": (pd.Categorical(["a"], ordered=True), 'factor("a", ordered = TRUE)'),
    "categorical numbers": (pd.Categorical([6.0, 4.0, None]), "factor(c(6, 4, NA))"),
    "categorical logicals": (pd.Categorical([True, False]), "factor(c(TRUE, FALSE))"),
    "intervals": (pd.cut([1], [0, 2]), 'factor("(0, 2]", ordered = TRUE)'),
    "polars integers": (pl.Series([1, None]), "c(1L, NA)"),
    "polars NaN": (pl.Series([float("nan"), None, 1]), "c(NA, NA, 1)"),
    "polars logicals": (pl.Series([True, None]), "c(TRUE, NA)"),
    "polars text": (pl.Series(TEXT), R_TEXT),
    "polars categorical": (pl.Series(TEXT, dtype=pl.Categorical), R_TEXT),
    "polars enum": (pl.Series(["a"], dtype=pl.Enum(["b", "a"])), 'factor("a", c("b", "a"))'),
    "polars dates": (pl.Series(DAYS), R_DAYS),
    "polars date-times": (pl.Series(TIMES), R_TIMES),
    "polars Decimals": (pl.Series([Decimal("0.5"), None]), "c(0.5, NA)"),
    "polars frame": (pl.DataFrame({"a": [1, 2]}), "data.frame(a = 1:2)"),
    "polars lazy frame": (pl.LazyFrame({"a": [1, 2]}), "data.frame(a = 1:2)"),
    "Arrow array": (pa.array([1, None]), "c(1L, NA)"),
    "Arrow NaN": (pa.chunked_array([[float("nan")], [1.0]]), "c(NA, 1)"),
    "Arrow logicals": (pa.chunked_array([[True, None]]), "c(TRUE, NA)"),
    "Arrow dates": (pa.chunked_array([DAYS]), R_DAYS),
    "Arrow date-times": (pa.chunked_array([TIMES]), R_TIMES),
    "Arrow ordered": (
        pa.chunked_array([pa.array(pd.Categorical(["a"], ["b", "a"], ordered=True))]),
        'factor("a", c("b", "a"), ordered = TRUE)',
    ),
    "Arrow table": (pa.table({"a": TEXT}), f"data.frame(a = {R_TEXT})"),
    "Arrow batch": (pa.record_batch({"a": [1, 2]}), "data.frame(a = 1:2)"),
    "frame without columns": (pd.DataFrame(), "data.frame()"),
    "filtered frame": (
        pd.DataFrame({"a": [1, 2, 3]}).iloc[[2, 0]],
        "data.frame(a = 1:3)[c(3, 1), , drop = FALSE]",
    ),
}


@pytest.mark.parametrize(("given", "expected"), ARRIVALS.values(), ids=ARRIVALS)
def test_arrival(given, expected):
    assert r(f"identical(given, {expected})"), r("deparse(given)")


def test_a_frame_converts_only_the_columns_that_are_read():
    frame = to_r(pd.DataFrame({"a": [1.0], "b": [2.0]}))
    assert frame.get("b").data.tolist() == [2.0]
    assert list(frame._columns) == [1]


@pytest.mark.parametrize("rows", [3, 5000])
def test_later_edits_do_not_reach_a_value(rows):
    frame = pd.DataFrame({"read": np.ones(rows), "unread": np.ones(rows), "text": ["a"] * rows})
    value, array = to_r(frame), np.ones(rows)
    early, from_series, from_array = value.get("read"), to_r(frame["read"]), to_r(array)
    frame.loc[0] = [9.0, 9.0, "z"]
    frame.insert(0, "new", 0)
    array[0] = 9
    vectors = [early, from_series, from_array, value.get("unread"), value.get("text")]
    assert [vector.data[0] for vector in vectors] == [1, 1, 1, 1, "a"]


@pytest.mark.skipif(pd.__version__ < "3", reason="pandas 2 edits shared memory in place")
def test_a_long_column_is_borrowed_safely():
    frame = pd.DataFrame({"x": np.ones(5000)})
    column = to_r(frame).get("x").data
    assert np.shares_memory(column, frame["x"].to_numpy())
    frame.loc[0, "x"] = 9.0
    assert column[0] == 1


def test_complex_numbers_and_absurd_ranges_are_refused():
    with pytest.raises(rlike.UnsupportedError, match="complex"):
        rlike.mean(np.array([1j]))
    with pytest.raises(rlike.LimitError):
        rlike.mean(range(10**14))


def test_an_object_with_no_r_form_can_only_be_passed_on():
    thing = object()
    assert r("list(thing)")[0] is thing
    with pytest.raises(rlike.RError, match=r"must be a data\.frame"):
        rlike.lm("y ~ x", data={1, 2})
