"""Counting and listing combinations."""

import itertools
import math

import numpy as np
from scipy import special

from rlike.base.vectors.combine import combine
from rlike.base.vectors.maths import gamma, of_each, of_each_pair
from rlike.base.vectors.sequences import seq_len
from rlike.conditions import ArgumentError
from rlike.runtime.functions import Arg, Function
from rlike.runtime.registry import builtin
from rlike.values.extract import select
from rlike.values.make import r_list, shape_attrs
from rlike.values.vector import Floats, Value, Vector, check_length


@builtin("factorial")
def factorial(x: Value) -> Vector:
    return of_each(lambda n: gamma(n + 1), x)


@builtin("lfactorial")
def lfactorial(x: Value) -> Vector:
    return of_each(lambda n: special.gammaln(n + 1), x)


def _log_beta(a: Floats, b: Floats) -> Floats:
    return np.where((a < 0) | (b < 0), np.nan, special.betaln(a, b))


@builtin("beta")
def beta(a: Value, b: Value) -> Vector:
    return of_each_pair(lambda p, q: np.where((p < 0) | (q < 0), np.nan, special.beta(p, q)), a, b)


@builtin("lbeta")
def lbeta(a: Value, b: Value) -> Vector:
    return of_each_pair(_log_beta, a, b)


def _choose(n: Floats, k: Floats) -> Floats:
    k = np.rint(k)
    ways = np.where(n < 0, (-1) ** k * special.binom(k - n - 1, k), special.binom(n, k))
    return np.where(k < 0, 0, np.where(n % 1 == 0, np.rint(ways), ways))


def _log_choose(n: Floats, k: Floats) -> Floats:
    ways, k = np.abs(_choose(n, k)), np.rint(k)
    return np.where(np.isinf(ways), -np.log1p(n) - _log_beta(n - k + 1, k + 1), np.log(ways))


@builtin("choose")
def choose(n: Value, k: Value) -> Vector:
    return of_each_pair(_choose, n, k)


@builtin("lchoose")
def lchoose(n: Value, k: Value) -> Vector:
    return of_each_pair(_log_choose, n, k)


@builtin("combn")
def combn(
    x: Vector, m: int, FUN: Function | None = None, simplify: bool = True, *dots: Arg
) -> Vector:
    if x.is_numeric and len(x) == 1 and x.data[0] > 0 and x.data[0] % 1 == 0:
        x = seq_len(x.data[0])
    if not 0 <= m <= len(x):
        raise ArgumentError("m < 0" if m < 0 else "n < m")
    check_length(special.binom(len(x), m) * m)
    count = math.comb(len(x), m)
    every = itertools.chain.from_iterable(itertools.combinations(range(len(x)), m))
    positions = np.fromiter(every, np.intp, count * m)
    if FUN is None and simplify:
        return select(x, positions).with_attrs({"names": None, **shape_attrs([m, count])})
    subsets = (select(x, row) for row in positions.reshape(count, m))
    results = [subset if FUN is None else FUN(subset, *dots) for subset in subsets]
    if not simplify:
        return r_list(results)
    inner = results[0].dim or ([] if len(results[0]) == 1 else [len(results[0])])
    cells = combine(((None, result) for result in results), use_names=False)
    if len(cells) != count * len(results[0]):
        raise ArgumentError("'FUN' must give results of one length", "Or give simplify = FALSE.")
    return cells.replacing_attrs(shape_attrs([*inner, count]))
