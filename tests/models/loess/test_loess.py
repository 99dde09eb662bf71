"""What loess refuses before it reaches compiled code."""

import pytest

import rlike as R
from rlike.conditions import LimitError, RError
from rlike.datasets import mtcars
from rlike.models.loess import surface


@pytest.mark.parametrize(
    ("formula", "arguments", "words"),
    [
        ("mpg ~ factor(cyl)", {}, r"'factor\(cyl\)' is not a column of numbers"),
        ("mpg ~ poly(wt, 2)", {}, "must all be numeric"),
        ("mpg ~ .", {}, "only 1-4 predictors"),
        ("mpg ~ 1", {}, "only 1-4 predictors"),
        ("cbind(mpg, hp) ~ wt", {}, "single column"),
        ("mpg ~ log(am)", {}, "NA/NaN/Inf"),
        ("mpg ~ wt + I(0 * hp)", {}, "nearly constant"),
        ("mpg ~ wt", {"span": 0.01}, "span is too small"),
        ("mpg ~ wt", {"span": 2}, "'span' above 1"),
        ("mpg ~ wt", {"degree": 3}, "'degree' must be"),
        ("mpg ~ wt", {"subset": "wt < 0"}, "needs rows"),
        ("mpg ~ wt", {"weights": "-hp"}, "not negative"),
        ("mpg ~ wt", {"weights": "hp", "family": "symmetric"}, "'weights' are not supported"),
        ("mpg ~ wt", {"parametric": "wt"}, "parametric for all"),
    ],
)
def test_bad_input_names_its_cause(formula, arguments, words):
    with pytest.raises(RError, match=words):
        R.loess(formula, mtcars, **arguments)


def test_standard_errors_are_limited(monkeypatch):
    monkeypatch.setattr(surface, "MAX_LOESS_CELLS", 64)
    with pytest.raises(LimitError, match="at most 2"):
        R.predict(R.loess("mpg ~ wt", mtcars), [2, 3, 4], se=True)
