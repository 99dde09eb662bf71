"""Fits with ever new formulas and levels are freed, whatever is cached about their designs."""

import gc

import rlike
from rlike.runtime.functions import Promise
from rlike.values.record import Record


def _living(kind):
    gc.collect()
    return sum(isinstance(item, kind) for item in gc.get_objects())


def test_no_fit_or_argument_outlives_its_variable():
    def fit_many(numbers):
        for i in numbers:
            data = {"y": [1, 3, 2, 5], f"x{i}": [1, 2, 3, 5], "g": [f"a{i}", "b"] * 2}
            repr(rlike.summary(rlike.lm(f"y ~ x{i} + g", data=data)))
            rlike.r(f"coef(lm(y ~ I(x{i} + {i}), data))")

    fit_many(range(5))
    before = _living(Record | Promise)
    fit_many(range(5, 50))
    assert _living(Record | Promise) <= before
