"""Exhaustive means exact: the search against trying every subset."""

import itertools

import numpy as np
import pandas as pd
import pytest

import rlike as R
from rlike.conditions import LimitError


def design(kind, seed):
    rng = np.random.default_rng(seed)
    x = rng.normal(size=(9 if kind == "wide" else 40, 11))
    if kind == "correlated":
        x += 3 * rng.normal(size=(len(x), 1))
    if kind == "nearly collinear":
        x[:, 3] = x[:, 0] + 1e-6 * x[:, 3]
        x[:, 7] = x[:, 1] - x[:, 2] + 1e-5 * x[:, 7]
    if kind == "dependent":
        x[:, 3], x[:, 7] = 2 * x[:, 0], x[:, 1] - x[:, 2]
    y = x @ rng.normal(scale=0.2, size=11) + rng.normal(size=len(x))
    return x * 10.0 ** rng.integers(-3, 4, size=11), y


def brute_force(x, y, size, count):
    x, y = x - x.mean(axis=0), y - y.mean()
    subsets = np.array(list(itertools.combinations(range(x.shape[1]), size)))
    q, r = np.linalg.qr((x / np.linalg.norm(x, axis=0)).T[subsets].transpose(0, 2, 1))
    is_independent = abs(np.einsum("nii->ni", r)).min(axis=1) > 1e-9
    return np.sort(y @ y - ((y @ q[is_independent]) ** 2).sum(axis=1))[:count]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("kind", ["plain", "correlated", "nearly collinear", "dependent", "wide"])
def test_the_search_finds_the_best_subsets(kind, seed):
    x, y = design(kind, seed)
    largest = {"dependent": 9, "wide": 6}.get(kind, 11)
    found = R.summary(R.regsubsets(x, y, nbest=3, nvmax=largest)).rss
    expected = np.concatenate([brute_force(x, y, size, 3) for size in range(1, largest + 1)])
    np.testing.assert_allclose(found, expected, rtol=1e-7)


def test_a_search_with_a_good_start_is_still_exact():
    rng = np.random.default_rng(1)
    x = rng.normal(size=(60, 20)) + 2 * rng.normal(size=(60, 1))
    y = x @ rng.normal(scale=0.05, size=20) + rng.normal(size=60)
    found = R.summary(R.regsubsets(x, y, nvmax=20)).rss
    for size in (2, 3, 4, 17, 18):
        assert found[size - 1] == pytest.approx(brute_force(x, y, size, 1)[0])


def test_a_search_that_would_not_end_is_refused():
    data = pd.DataFrame(np.random.default_rng(0).normal(size=(200, 91))).add_prefix("v")
    with pytest.raises(LimitError, match=r"really\.big"):
        R.regsubsets("v0 ~ .", data=data)
    with pytest.raises(LimitError, match="Lower nvmax"):
        R.regsubsets("v0 ~ .", data=data, really_big=True, nvmax=20)
    assert len(R.summary(R.regsubsets("v0 ~ .", data=data, really_big=True, nvmax=2)).rss) == 2
