"""`poly`: polynomial bases, orthogonal or raw, in one variable or several."""

import itertools

import numpy as np
from formulaic.transforms import poly as orthogonal_polynomials

from rlike.conditions import LimitError, RError
from rlike.limits import MAX_DESIGN_COLUMNS
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.make import classed, doubles, integers, matrix, named_list, r_list
from rlike.values.vector import NULL, Floats, Value, Vector, check_length


def _orthogonal(x: Floats, degree: int, coefs: Value) -> tuple[Floats, Value]:
    """The basis, and the recurrence that makes it. R's `norm2` starts with an extra 1."""
    if isinstance(coefs, Vector) and coefs is not NULL:
        state = {
            "alpha": as_floats(coefs.get("alpha")),
            "norms2": as_floats(coefs.get("norm2"))[1:],
        }
        return np.asarray(orthogonal_polynomials(x, degree, _state=state)), coefs
    if np.isnan(x).any():
        raise RError(
            "missing values are not allowed in 'poly'", "Drop those rows first: na.omit()."
        )
    if np.isinf(x).any():
        raise RError("infinite values are not allowed in 'poly'", "Is there a log of 0?")
    if degree >= len(np.unique(x[:1000])) and degree >= len(np.unique(x)):
        raise RError("'degree' must be less than number of unique points")
    # Centring keeps the recurrence exact for values far from zero, such as years.
    centre, fitted = x.mean(), dict[str, dict[int, float]]()
    basis = np.asarray(orthogonal_polynomials(x - centre, degree, _state=fitted))
    alpha = [fitted["alpha"][k] + centre for k in range(degree)]
    norms = [1.0, *(fitted["norms2"][k] for k in range(degree + 1))]
    return basis, named_list({"alpha": doubles(alpha), "norm2": doubles(norms)})


def _powers(x: Floats, degree: int, coefs: Value, raw: bool) -> tuple[Floats, Value]:
    if degree < 1:
        raise RError("'degree' must be at least 1")
    if degree > MAX_DESIGN_COLUMNS:
        raise LimitError(f"a polynomial's degree is limited to {MAX_DESIGN_COLUMNS:,}")
    check_length(len(x) * degree)
    return (x[:, None] ** np.arange(1, degree + 1), NULL) if raw else _orthogonal(x, degree, coefs)


def _numbers(x: Vector) -> Floats:
    if not x.is_number or x.inherits("factor"):
        raise RError("non-numeric argument to 'poly'", "A factor or text has no polynomial.")
    return x.data


def _basis(
    columns: Floats, names: list[str], degrees: Vector, coefs: Value, rows: Vector
) -> Vector:
    attrs = {"coefs": coefs, "degree": degrees}
    if "." in names[0]:  # for several variables, R has these the other way round
        attrs = dict(reversed(attrs.items()))
    return classed(matrix(columns, rows, names).with_attrs(attrs), "poly", "matrix")


@builtin("polym")
def polym(*dots: Vector, degree: int = 1, coefs: Value = NULL, raw: bool = False) -> Vector:
    if len({len(x) for x in dots}) != 1:
        raise RError("arguments must have the same length")
    if (degree + 1) ** len(dots) > 100 * MAX_DESIGN_COLUMNS:
        raise LimitError("this polynomial has too many terms")
    known = (
        list(coefs.elements()) if isinstance(coefs, Vector) and len(coefs) else [NULL] * len(dots)
    )
    fits = [_powers(_numbers(x), degree, k, raw) for x, k in zip(dots, known, strict=True)]
    every = (powers[::-1] for powers in itertools.product(range(degree + 1), repeat=len(dots)))
    chosen = [powers for powers in every if 0 < sum(powers) <= degree]
    columns = [
        np.prod([basis[:, k - 1] for (basis, _), k in zip(fits, powers, strict=True) if k], axis=0)
        for powers in chosen
    ]
    names = [".".join(map(str, powers)) for powers in chosen]
    states = NULL if raw else r_list(state for _, state in fits)
    return _basis(np.column_stack(columns), names, doubles(list(map(sum, chosen))), states, NULL)


@builtin("poly", export=True)
def poly(
    x: Vector,
    *dots: Vector,
    degree: int = 1,
    coefs: Value = NULL,
    raw: bool = False,
    simple: bool = False,
) -> Vector:
    """Orthogonal polynomials of `x`, or with `raw=True` its powers.

    >>> poly([1, 2, 3], 2, raw=True, simple=True)
         1 2
    [1,] 1 1
    [2,] 2 4
    [3,] 3 9
    """
    if len(dots) == 1 and len(dots[0]) == 1:
        degree, dots = int(as_floats(dots[0])[0]), ()
    if dots or (x.dim is not None and x.dim[1:] > (1,)):
        columns = map(doubles, _numbers(x).reshape(-1, len(x.array)))
        return polym(*columns, *dots, degree=degree, coefs=coefs, raw=raw)
    basis, coefs = _powers(_numbers(x), degree, coefs, raw)
    names, rows = [str(k + 1) for k in range(degree)], x.names_vector if raw else NULL
    if simple:
        return matrix(basis, rows, names)
    return _basis(basis, names, integers(range(1, degree + 1)), coefs, rows)


@builtin("predict.poly")
def predict_poly(object: Vector, newdata: Vector | None = None) -> Vector:
    if newdata is None:
        return object
    degree, coefs = int(object.attr("degree").data.max()), object.attr("coefs")
    return poly(newdata, degree=degree, coefs=coefs, raw=coefs is NULL, simple=True)
