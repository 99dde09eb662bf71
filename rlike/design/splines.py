"""`bs` and `ns`: B-spline bases, plain and natural."""

import numpy as np
from formulaic.transforms import basis_spline

from rlike.conditions import LimitError, RError, warning
from rlike.limits import MAX_DESIGN_COLUMNS
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.make import classed, doubles, matrix, wrap
from rlike.values.vector import NA, Floats, Vector


def _pulled_inside(knots: Floats, bounds: Floats) -> Floats:
    """Knots that ties in the data put on a boundary, moved an eighth of the way to the next."""
    inner = knots[(knots > bounds[0]) & (knots < bounds[1])]
    if len(inner) == len(knots):
        return knots
    warning("shoving 'interior' knots matching boundary knots to inside")
    lowest, highest = inner.min(initial=bounds[1]), inner.max(initial=bounds[0])
    knots = np.where(knots == bounds[0], bounds[0] + (lowest - bounds[0]) / 8, knots)
    return np.where(knots == bounds[1], bounds[1] - (bounds[1] - highest) / 8, knots)


def _placed(
    x: Floats, count: int | None, knots: Floats | None, boundary: Vector | None
) -> tuple[Floats, Floats]:
    """The inner knots, by default `count` quantiles of x, and the two boundary knots."""
    known = x[~np.isnan(x)]
    if not len(known) or np.isinf(known).any():
        raise RError("a spline needs finite values of 'x'")
    bounds = np.sort(as_floats(boundary)) if boundary else np.array([known.min(), known.max()])
    if knots is not None or count is None:
        return np.empty(0) if knots is None else np.sort(knots), bounds
    if count < 0:
        warning("'df' was too small; have used the smallest that the spline allows")
    if count > MAX_DESIGN_COLUMNS:
        raise LimitError(f"a spline is limited to {MAX_DESIGN_COLUMNS:,} knots")
    inside = known[(known >= bounds[0]) & (known <= bounds[1])]
    quantiles = np.quantile(inside, np.linspace(0, 1, max(count, 0) + 2)[1:-1])
    return _pulled_inside(quantiles, bounds), bounds


def _b_splines(x: Floats, knots: Floats, bounds: Floats, degree: int) -> Floats:
    """Every B-spline on these knots. Past a boundary, the last polynomial piece goes on."""
    state = {
        "lower_bound": bounds[0],
        "upper_bound": bounds[1],
        "knots": np.sort(np.concatenate([np.repeat(bounds, degree + 1), knots])).tolist(),
    }
    basis = basis_spline(
        x, degree=degree, include_intercept=True, extrapolation="extend", _state=state
    )
    return np.column_stack(list(basis.values()))


def _spline_basis(
    kind: str, x: Vector, basis: Floats, degree: int, knots: Floats, bounds: Floats, intercept: bool
) -> Vector:
    basis[np.isnan(x.data)] = NA
    attrs = {
        "degree": wrap(degree),
        "knots": doubles(knots),
        "Boundary.knots": doubles(bounds),
        "intercept": wrap(intercept),
    }
    names = [str(column + 1) for column in range(basis.shape[1])]
    return classed(matrix(basis, x.names_vector, names).with_attrs(attrs), kind, "basis", "matrix")


def _numbers(x: Vector) -> Floats:
    if not x.is_number or x.inherits("factor"):
        raise RError("a spline needs a numeric variable")
    return x.data


@builtin("bs", export=True)
def bs(
    x: Vector,
    df: int | None = None,
    knots: Floats | None = None,
    degree: int = 3,
    intercept: bool = False,
    Boundary_knots: Vector | None = None,
) -> Vector:
    """A basis of B-splines.

    >>> bs([1, 2, 3, 4, 5], df=4).shape
    (5, 4)
    """
    if degree < 1:
        raise RError("'degree' must be integer >= 1")
    values = _numbers(x)
    count = None if df is None else df - degree - intercept
    inner, bounds = _placed(values, count, knots, Boundary_knots)
    if ((values < bounds[0]) | (values > bounds[1])).any():
        warning("some 'x' values beyond boundary knots may cause ill-conditioned bases")
    basis = _b_splines(values, inner, bounds, degree)[:, (not intercept) :]
    return _spline_basis("bs", x, basis, degree, inner, bounds, intercept)


@builtin("ns", export=True)
def ns(
    x: Vector,
    df: int | None = None,
    knots: Floats | None = None,
    intercept: bool = False,
    Boundary_knots: Vector | None = None,
) -> Vector:
    """A basis of natural cubic splines, which are straight beyond the boundary knots.

    >>> ns([1, 2, 3, 4, 5], df=2).shape
    (5, 2)
    """
    # formulaic's splines have no derivatives. SciPy's module is slow to import.
    from scipy.interpolate import BSpline

    values = _numbers(x)
    inner, bounds = _placed(
        values, None if df is None else df - 1 - intercept, knots, Boundary_knots
    )
    if bounds[0] == bounds[1]:
        raise RError("a spline needs two or more different values of 'x'")
    every = np.sort(np.concatenate([np.repeat(bounds, 4), inner]))
    splines = BSpline(every, np.eye(len(every) - 4)[:, (not intercept) :], 3)
    nearest = np.clip(values, *bounds)
    basis = splines(nearest) + (values - nearest)[:, None] * splines(nearest, nu=1)
    # Keep the combinations whose second derivative is zero at both boundaries.
    natural = np.linalg.qr(splines(bounds, nu=2).T, mode="complete").Q[:, 2:]
    return _spline_basis("ns", x, basis @ natural, 3, inner, bounds, intercept)


@builtin("predict.bs", "predict.ns")
def predict_spline(object: Vector, newx: Vector) -> Vector:
    knots, bounds = object.attr("knots").data, object.attr("Boundary.knots")
    intercept = bool(object.attr("intercept").data[0])
    if object.inherits("ns"):
        return ns(newx, None, knots, intercept, bounds)
    return bs(newx, None, knots, int(object.attr("degree").data[0]), intercept, bounds)


@builtin("splineDesign")
def spline_design(
    knots: Floats, x: Floats, ord: int = 4, derivs: list[int] | None = None, outer_ok: bool = False
) -> Vector:
    """The B-splines of an order on a whole sequence of knots, or their derivatives."""
    from scipy.interpolate import BSpline

    knots, count = np.sort(knots), len(knots) - ord
    orders = np.resize(derivs or 0, len(x))
    if ord < 1 or count < 1 or not ((orders >= 0) & (orders < ord)).all():
        raise RError("'ord' must be positive, less than the number of knots, and above 'derivs'")
    if not outer_ok and ((x < knots[ord - 1]) | (x > knots[count])).any():
        span = f"{knots[ord - 1]:g} to {knots[count]:g}"
        raise RError(f"the 'x' data must be in the range {span} unless you set 'outer.ok = TRUE'")
    # Each end knot is repeated to the order, and the splines that this adds are left out.
    before, after = (max(ord - int((knots == end).sum()), 0) for end in knots[[0, -1]])
    padded = np.pad(knots, (before, after), mode="edge")
    splines = BSpline(padded, np.eye(len(padded) - ord, count, -before), ord - 1)
    basis = np.zeros((len(x), count))
    for order in np.unique(orders):
        rows = (orders == order) & ~((x < knots[0]) | (x > knots[-1]))
        basis[rows] = splines(x[rows], nu=order)
    return matrix(basis + 0.0)
