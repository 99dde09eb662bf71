"""Random numbers from Python, and the array tricks against the plain rules that they stand for."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rlike as R
from rlike.conditions import ArgumentError, LimitError, UnsupportedError
from rlike.numerics.random import sampling
from rlike.numerics.random.stream import Stream
from tests.conftest import run_r


def position_below(stream, bound):
    bits = (bound - 1).bit_length()
    while True:
        number = 0
        for _ in range(bits // 16 + 1):
            number = 65536 * number + int(stream.uniforms(1)[0] * 65536)
        if (position := number % 2**bits) < bound:
            return position


def dealt_one_by_one(stream, n, size):
    items, dealt = list(range(n)), []
    for _ in range(size):
        position = position_below(stream, len(items))
        dealt.append(items[position])
        items[position] = items[-1]
        items.pop()
    return dealt


@settings(max_examples=60, deadline=None)
@given(st.integers(0, 999), st.integers(1, 2500), st.floats(0, 1))
def test_a_sample_is_dealt_as_one_by_one(seed, n, share):
    ours, plain, size = Stream(seed), Stream(seed), round(n * share)
    assert sampling.without_replacement(ours, n, size).tolist() == dealt_one_by_one(plain, n, size)
    assert ours.uniforms(1) == plain.uniforms(1)


@pytest.mark.parametrize("n", [1, 2, 5, 33, 512, 513])
def test_permutations_are_successive_shuffles(n):
    ours, plain = Stream(n), Stream(n)
    expected = [dealt_one_by_one(plain, n, n) for _ in range(12)]
    assert sampling.permutations(ours, n, 12).tolist() == expected
    assert ours.uniforms(1) == plain.uniforms(1)


def test_python_and_r_code_share_one_stream():
    R.set_seed(1)
    R.rnorm(2)
    assert run_r("rnorm(1)")[1] == "[1] -0.8356286\n"
    assert R.rnorm(1) == pytest.approx(1.5952808)


@pytest.mark.parametrize("draw", [R.runif, R.rnorm])
def test_changing_the_draws_leaves_the_stream_alone(draw):
    R.set_seed(1)
    expected = np.array(draw(6))
    R.set_seed(1)
    draw(3)[:] = 0
    assert draw(3).tolist() == expected[3:].tolist()


def test_sample_keeps_the_kind_of_its_items():
    R.set_seed(1)
    assert R.sample(["a", "b", "c"]).tolist() == ["a", "b", "c"]
    assert R.sample(range(5)).dtype.kind == "i"


@pytest.mark.parametrize(
    ("call", "error", "text"),
    [
        (lambda: R.rnorm(-1), ArgumentError, "number of draws"),
        (lambda: R.rnorm(10**10), LimitError, "cannot allocate"),
        (lambda: R.rnorm(2, mean="a"), ArgumentError, "'mean' must hold numbers"),
        (lambda: R.sample(3, 5), ArgumentError, "larger than the population"),
        (lambda: R.sample(3, prob=[1, 2]), ArgumentError, "number of probabilities"),
        (lambda: R.sample(3, prob=[1, -1, 1]), ArgumentError, "negative probability"),
        (lambda: R.sample(3, prob=[1, 0, 1]), ArgumentError, "too few positive"),
        (lambda: R.set_seed(2**40), ArgumentError, "not a valid integer"),
        (lambda: R.set_seed(1, kind="Knuth-TAOCP"), UnsupportedError, "Mersenne-Twister"),
        (lambda: R.dnbinom(1, 2, prob=0.5, mu=1), ArgumentError, "both specified"),
    ],
)
def test_bad_input_is_refused(call, error, text):
    with pytest.raises(error, match=text):
        call()
