"""How a factor's levels become columns."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from formulaic.transforms import contrasts as codings

from rlike.conditions import ArgumentError, LimitError, RError
from rlike.limits import MAX_DESIGN_COLUMNS
from rlike.runtime.functions import Function, Promise
from rlike.runtime.lookup import find_function
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.values.coerce import as_strings
from rlike.values.factor import is_factor, make_factor
from rlike.values.make import matrix, strings
from rlike.values.vector import Floats, Value, Vector

_MOST_POLYNOMIAL_LEVELS = 95


def level_names(n: Vector) -> list[str]:
    """The levels that a `contr.*` function is given, as their names or their number."""
    count = int(n.data[0]) if n.is_numeric and len(n) == 1 else len(n)
    if count < 2:
        raise RError(f"contrasts not defined for {count - 1} degrees of freedom")
    if count > MAX_DESIGN_COLUMNS:
        raise LimitError(f"contrasts are limited to {MAX_DESIGN_COLUMNS:,} levels")
    return as_strings(n).tolist() if len(n) > 1 else [str(level + 1) for level in range(count)]


def _coding(scheme: codings.Contrasts, count: int, contrasts: bool) -> Floats:
    return scheme.get_coding_matrix(range(count), reduced_rank=contrasts).to_numpy(np.float64)


@builtin("contr.treatment", export=True)
def contr_treatment(n: Vector, base: int = 1, contrasts: bool = True) -> Vector:
    """Contrasts of each level against a base level.

    >>> contr_treatment(3, base=2)
      1 3
    1 1 0
    2 0 0
    3 0 1
    """
    levels = level_names(n)
    if not 1 <= base <= len(levels):
        raise ArgumentError("baseline group number out of range")
    kept = [name for at, name in enumerate(levels, 1) if at != base or not contrasts]
    return matrix(
        _coding(codings.TreatmentContrasts(base - 1), len(levels), contrasts), levels, kept
    )


@builtin("contr.SAS")
def contr_sas(n: Vector, contrasts: bool = True) -> Vector:
    return contr_treatment(n, len(level_names(n)), contrasts)


def _unnamed_contrasts(scheme: codings.Contrasts, n: Vector, contrasts: bool) -> Vector:
    levels = level_names(n)
    return matrix(_coding(scheme, len(levels), contrasts), levels, None if contrasts else levels)


@builtin("contr.sum", export=True)
def contr_sum(n: Vector, contrasts: bool = True) -> Vector:
    """Contrasts whose effects sum to zero.

    >>> contr_sum(2)
      [,1]
    1    1
    2   -1
    """
    return _unnamed_contrasts(codings.SumContrasts(), n, contrasts)


@builtin("contr.helmert", export=True)
def contr_helmert(n: Vector, contrasts: bool = True) -> Vector:
    """Contrasts of each level against the mean of those before it.

    >>> contr_helmert(2)
      [,1]
    1   -1
    2    1
    """
    return _unnamed_contrasts(codings.HelmertContrasts(), n, contrasts)


@builtin("contr.poly", export=True)
def contr_poly(n: Vector, scores: Floats | None = None, contrasts: bool = True) -> Vector:
    """Orthogonal polynomial contrasts, the default for an ordered factor.

    >>> contr_poly(2)
                 .L
    [1,] -0.7071068
    [2,]  0.7071068
    """
    count = len(level_names(n))
    if count > _MOST_POLYNOMIAL_LEVELS:
        raise RError(
            "orthogonal polynomials cannot be represented accurately enough for "
            f"{count - 1} degrees of freedom"
        )
    if scores is not None and len(set(scores)) != count:
        raise ArgumentError("'scores' must all be different numbers, one for each level")
    scheme = codings.PolyContrasts(None if scores is None else scores.tolist())
    columns, names = _coding(scheme, count, True), scheme.get_coding_column_names(range(count))
    if contrasts:
        return matrix(columns, None, names)
    return matrix(np.column_stack([np.ones(count), columns]), None, ["^0", *names])


def default_scheme(factor: Vector) -> Vector:
    """The name of the contrasts that a factor gets unless it has its own."""
    is_ordered = factor.inherits("ordered")
    if (option := session.options.get("contrasts")) is None:
        return _POLYNOMIAL if is_ordered else _TREATMENT
    return strings(as_strings(option)[int(is_ordered)])


_TREATMENT, _POLYNOMIAL = strings("contr.treatment"), strings("contr.poly")


@lru_cache(maxsize=64)
def _built_in_coding(function: Function, levels: tuple[str, ...]) -> Value:
    return function(strings(levels))


def coding_of(factor: Vector, scheme: Vector) -> Vector:
    """The matrix, with a row for each level, of contrasts given as a matrix or by name."""
    if scheme.type != "character":
        return scheme
    name, levels = scheme.data.item(0), factor.attr("levels")
    function = find_function(name, session.global_env)
    if session.base.bindings.get(name) is function:
        coding = _built_in_coding(function, tuple(levels.data.tolist()))
    else:
        coding = function(levels)
    if not isinstance(coding, Vector) or not coding.is_number or "dim" not in coding.attrs:
        raise RError(f"{name} does not give a matrix of contrasts")
    return coding


def as_categories(variable: Vector) -> Vector:
    """A factor as it is, or a logical vector as the factor that a model takes it for."""
    if variable.type == "logical":
        return make_factor(np.nan_to_num(variable.data, nan=-1).astype(int), ["FALSE", "TRUE"])
    if not is_factor(variable):
        raise RError("contrasts apply only to factors", "To make a factor, use factor(x).")
    return variable


@builtin("contrasts", export=True)
def contrasts_of(x: Vector, contrasts: bool = True) -> Vector:
    """The contrasts that a model would use for a factor.

    >>> contrasts(factor(["a", "b"]))
      b
    a 0
    b 1
    """
    factor = as_categories(x)
    if not contrasts:
        return contr_treatment(factor.attr("levels"), contrasts=False)
    return coding_of(
        factor, factor.attr("contrasts") if "contrasts" in x.attrs else default_scheme(x)
    )


def _completed(columns: Floats, wanted: int) -> Floats:
    """Contrasts filled up with ones orthogonal to them and to the constant."""
    given = np.column_stack([np.ones(len(columns)), columns])
    if np.linalg.matrix_rank(given) < given.shape[1]:
        raise RError("singular contrast matrix")
    basis = np.linalg.qr(given, mode="complete").Q
    return np.column_stack([columns, basis[:, given.shape[1] : wanted + 1]])


def read_scheme(factor: Vector, given: Value, how_many: int | None = None) -> Vector:
    """Contrasts given as a name, a function or a matrix, in the form that a factor keeps."""
    levels = factor.attr("levels")
    if isinstance(given, Function):
        given = given(len(levels))
    if not isinstance(given, Vector) or given.is_list:
        raise ArgumentError("numeric contrasts or contrast name expected")
    if not given.is_number:
        return given
    columns = given.array.reshape(len(given.array), -1)
    if len(columns) != len(levels):
        raise RError("wrong number of contrast matrix rows")
    wanted = len(levels) - 1 if how_many is None else how_many
    names: Sequence[str] | None = (
        given.dimnames[1].data.tolist() if len(given.dim or ()) == 2 else []
    )
    if columns.shape[1] < wanted:
        columns, names = _completed(columns, wanted), names and [*names, *[""] * wanted]
    return matrix(columns[:, :wanted], levels, names[:wanted] if names else None)


@builtin("contrasts<-")
def set_contrasts(x: Vector, how_many: int | None = None, *, value: Value) -> Vector:
    factor = as_categories(x)
    if len(factor.attr("levels")) < 2:
        raise RError("contrasts can be applied only to factors with 2 or more levels")
    return factor.with_attrs({"contrasts": read_scheme(factor, value, how_many)})


@builtin("C")
def with_contrasts(
    object: Vector, contr: Promise | None = None, how_many: int | None = None
) -> Vector:
    if contr is not None and contr.text in ("poly", "helmert", "sum", "treatment", "SAS"):
        scheme: Value = strings(f"contr.{contr.text}")
    else:
        scheme = default_scheme(object) if contr is None else contr.force()
    return set_contrasts(object, how_many, value=scheme)
