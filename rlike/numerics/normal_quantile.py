"""Wichura's (1988) normal quantile, algorithm AS 241.

SciPy's is as accurate, but differs in the last bits, which show when R's normal draws are
written with 15 digits.
"""

from statistics import NormalDist

import numpy as np

from rlike.numerics.arrays import Floats

single_quantile = NormalDist().inv_cdf  # the same algorithm, on a float
_FEW = 200

# Each is a numerator's coefficients and a denominator's, from the highest power.
_CENTRE = (
    (2509.0809287301227, 33430.57558358813, 67265.7709270087, 45921.95393154987,
     13731.69376550946, 1971.5909503065513, 133.14166789178438, 3.3871328727963665),
    (5226.495278852854, 28729.085735721943, 39307.89580009271, 21213.794301586597,
     5394.196021424751, 687.1870074920579, 42.31333070160091, 1.0),
)  # fmt: skip
_TAIL = (
    (0.0007745450142783414, 0.022723844989269184, 0.2417807251774506, 1.2704582524523684,
     3.6478483247632045, 5.769497221460691, 4.630337846156546, 1.4234371107496835),
    (1.0507500716444169e-09, 0.0005475938084995345, 0.015198666563616457, 0.14810397642748008,
     0.6897673349851, 1.6763848301838038, 2.053191626637759, 1.0),
)  # fmt: skip
_FAR_TAIL = (
    (2.0103343992922881e-07, 2.7115555687434876e-05, 0.0012426609473880784, 0.026532189526576124,
     0.29656057182850487, 1.7848265399172913, 5.463784911164114, 6.657904643501103),
    (2.0442631033899397e-15, 1.421511758316446e-07, 1.8463183175100548e-05, 0.0007868691311456133,
     0.014875361290850615, 0.1369298809227358, 0.599832206555888, 1.0),
)  # fmt: skip


def _polynomial(coefficients: tuple[float, ...], x: Floats) -> Floats:
    """`np.polyval`, without its temporary arrays."""
    total = coefficients[0] * x
    for coefficient in coefficients[1:-1]:
        total += coefficient
        total *= x
    total += coefficients[-1]
    return total


def _ratio(polynomials: tuple[tuple[float, ...], ...], x: Floats) -> Floats:
    return _polynomial(polynomials[0], x) / _polynomial(polynomials[1], x)


def normal_quantile(p: Floats) -> Floats:
    """The standard normal quantiles of a vector of probabilities between 0 and 1."""
    if len(p) <= _FEW and all(0 < chance < 1 for chance in p.tolist()):
        return np.fromiter(map(single_quantile, p.tolist()), float, len(p))
    offset = p - 0.5
    room = 0.180625 - offset * offset
    z = offset * _polynomial(_CENTRE[0], room) / _polynomial(_CENTRE[1], room)
    outer = (np.abs(offset) > 0.425).nonzero()[0]
    p = p[outer]
    depth = np.sqrt(-np.log(np.minimum(p, 1 - p)))
    size = _ratio(_TAIL, depth - 1.6)
    if (is_far := depth > 5).any():
        size[is_far] = _ratio(_FAR_TAIL, depth[is_far] - 5)
    z[outer] = np.copysign(size, offset[outer])
    return z
