import numpy as np
import pytest

from rlike.printing import numbers
from rlike.printing.numbers import format_numbers, representatives
from rlike.values.vector import NA
from tests.conftest import run_r


@pytest.mark.parametrize("digits", [1, 3, 7, 15])
def test_long_vectors_get_the_format_that_a_look_at_every_number_gives(digits, monkeypatch):
    rng = np.random.default_rng(digits)
    samples = [
        np.append(np.round(rng.normal(size=150), decimals) * 10.0**scale, extras)
        for scale in (-120, -6, 0, 3, 5, 14)
        for decimals in (0, 2, 12)
        for extras in ([], [0, NA, np.nan, -np.inf], [99999.7, 1e5])
    ]
    quick = [format_numbers(sample, digits) for sample in samples]
    monkeypatch.setattr(numbers, "representatives", lambda every, _: every)
    assert quick == [format_numbers(sample, digits) for sample in samples]


def test_a_long_vector_has_few_representatives():
    assert len(representatives(np.random.default_rng(1).normal(size=100_000), 7)) < 100


@pytest.mark.parametrize(
    ("value", "omitted"),
    [
        ("x", "999980 entries"),
        ("matrix(x, ncol = 10)", "99998 rows"),
        ("data.frame(x, x)", "999990 rows"),
    ],
)
def test_a_huge_value_stops_at_max_print(value, omitted):
    _, printed, _ = run_r(f"options(max.print = 20); x <- 1:1e6 / 7; {value}")
    assert printed.endswith(f"omitted {omitted} ]\n")
    assert len(printed) < 1_000
