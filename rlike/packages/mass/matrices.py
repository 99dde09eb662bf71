"""`mvrnorm` and `ginv`."""

import numpy as np

from rlike.base.arrays.linear_algebra import eigen, numeric_matrix, svd
from rlike.conditions import ArgumentError, RError
from rlike.runtime.registry import builtin
from rlike.stats.seeds import current_stream
from rlike.values.coerce import as_floats
from rlike.values.components import part
from rlike.values.make import doubles, matrix
from rlike.values.vector import NULL, Floats, Vector, check_length


def _whitened(draws: Floats) -> Floats:
    """The same draws, turned and scaled to have means of 0 and the identity as covariance."""
    if len(draws) <= draws.shape[1]:
        raise ArgumentError("with empirical = TRUE, 'n' must exceed the number of variables")
    centred = draws - draws.mean(axis=0)
    turned = centred @ part(svd(matrix(centred), nu=0), "v").array
    return turned / turned.std(axis=0, ddof=1)


@builtin("mvrnorm", package="MASS", export=True)
def mvrnorm(
    n: int = 1,
    mu: Vector = NULL,
    Sigma: Vector = NULL,
    tol: float = 1e-6,
    empirical: bool = False,
) -> Vector:
    """Draws from a multivariate normal distribution, one in each row.

    >>> import numpy as np
    >>> set_seed(1)
    >>> mvrnorm(1, [0, 10], np.array([[1, 0.5], [0.5, 1]])).round(3).tolist()
    [-0.634, 9.549]
    """
    covariance, width = numeric_matrix(Sigma, "Sigma"), len(mu)
    if n < 0 or not width or covariance.dim != (width, width):
        raise ArgumentError("incompatible arguments", "Sigma needs a row and column for each mu.")
    values, vectors = (each.array for each in eigen(covariance, symmetric=True).data)
    if values[-1] < -tol * abs(values[0]):
        raise RError("'Sigma' is not positive definite")
    draws = current_stream().normals(check_length(n * width)).reshape(width, n)
    if empirical:
        draws = _whitened(draws.T).T
    draws = (vectors * np.sqrt(values.clip(0))) @ draws + as_floats(mu)[:, None]
    names = covariance.dimnames[0] if mu.names is None else mu.names_vector
    return doubles(draws, names) if n == 1 else matrix(draws.T, None, names)


@builtin("ginv", package="MASS", export=True)
def ginv(X: Vector, tol: float = 2**-26) -> Floats:
    """The Moore-Penrose inverse of a matrix.

    >>> import numpy as np
    >>> ginv(np.array([[1, 1], [1, 1]])).round(2).tolist()
    [[0.25, 0.25], [0.25, 0.25]]
    """
    if not X.is_numeric:
        raise ArgumentError("'X' must be a numeric or complex matrix")
    d, u, v = (each.array for each in svd(X).data)
    kept = d > max(tol * d[0], 0)
    return v[:, kept] @ (u[:, kept].T * (1 / d[kept, None]))
