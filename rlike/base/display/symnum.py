"""`symnum`: numbers as symbols, such as the strength of each correlation."""

import numpy as np

from rlike.base.display.format import shaped_like
from rlike.base.text.abbreviate import abbreviate_names
from rlike.conditions import ArgumentError
from rlike.printing.numbers import number_cells
from rlike.runtime.registry import builtin
from rlike.settings import single_quoted
from rlike.values.make import classed, matrix, wrap
from rlike.values.shape import is_matrix
from rlike.values.vector import Floats, Objects, Vector

_CORRELATION_CUTS = np.array([0.3, 0.6, 0.8, 0.9, 0.95])
_CORRELATION_SYMBOLS = [" ", ".", ",", "+", "*", "B"]
_NOISE = 1e-5


def _legend(cutpoints: Floats, symbols: list[str]) -> str:
    first, *others = (number_cells(cut)[0] for cut in cutpoints[:, None])
    steps = (f" {single_quoted(symbol)} {cut}" for symbol, cut in zip(symbols, others, strict=True))
    return first + "".join(steps)


def _coded(numbers: Floats, cutpoints: Floats, symbols: list[str]) -> Objects:
    if len(cutpoints) != len(symbols) + 1:
        raise ArgumentError("number of 'cutpoints' must be one more than number of symbols")
    if (numbers < cutpoints[0] - _NOISE).any() or (numbers > cutpoints[-1] + _NOISE).any():
        raise ArgumentError(f"'x' must be between {cutpoints[0]:g} and {cutpoints[-1]:g}")
    return np.array(symbols, object)[np.searchsorted(cutpoints[1:-1], numbers)]


@builtin("symnum")
def symnum(
    x: Vector,
    cutpoints: Floats | None = None,
    symbols: list[str] | None = None,
    legend: bool | None = None,
    na: str = "?",
    *,
    corr: bool | None = None,
    abbr_colnames: bool | None = None,
    lower_triangular: bool | None = None,
) -> Vector:
    if not x.is_numeric:
        raise ArgumentError("'x' must be numeric")
    corr = cutpoints is None if corr is None else corr
    cuts = _CORRELATION_CUTS if cutpoints is None else cutpoints
    cuts, symbols = np.unique([0, *cuts, 1] if corr else cuts), symbols or _CORRELATION_SYMBOLS
    numbers = np.abs(x.data) if corr else x.data
    texts = _coded(numbers, cuts, symbols)
    texts[corr & (numbers >= 1 - _NOISE)] = "1"
    texts[x.is_na()] = na
    coded = shaped_like(texts.tolist(), x)
    if is_matrix(x):
        is_lower = corr if lower_triangular is None else lower_triangular
        grid = np.where(np.tri(len(x.array), x.array.shape[1]) + (not is_lower), coded.array, "")
        names = x.dimnames[1].data.tolist() or [""] * grid.shape[1]
        names = names if abbr_colnames is False else abbreviate_names(names, 1)
        coded = matrix(grid, x.dimnames[0], names)
    key = _legend(cuts, symbols) + f" \t    ## NA: {single_quoted(na)}" * bool(x.is_na().any())
    has_key = len(symbols) >= 3 if legend is None else legend
    return classed(coded.with_attrs({"legend": wrap(key) if has_key else None}), "noquote")
