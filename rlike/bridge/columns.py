"""One-dimensional NumPy and pandas arrays, as R vectors."""

import datetime
from collections.abc import Callable
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from rlike.conditions import UnsupportedError
from rlike.limits import LARGEST_INTEGER
from rlike.numerics.arrays import has_nan
from rlike.values.coerce import as_strings
from rlike.values.factor import make_factor
from rlike.values.make import object_array, strings
from rlike.values.vector import NA, Floats, Objects, Vector, is_marked_na

# In Python every NaN means "missing", so R's own NaN travels under a mark to be known again.
_NAN_MARK = 1955
_R_NAN: float = np.array(0x7FF8_0000_0000_0000 | _NAN_MARK, np.uint64).view(np.float64).item()

_DATE = {"class": strings("Date")}
_POSIXCT = strings(["POSIXct", "POSIXt"])
_DIFFTIME = strings("difftime")
_NUMBER_TYPES = {"b": "logical", "i": "integer", "u": "integer", "f": "double"}
_INFERRED_NUMBER_TYPES = {
    "boolean": "logical",
    "empty": "logical",
    "integer": "integer",
    "floating": "double",
    "decimal": "double",
    "mixed-integer-float": "double",
}
# A shorter array is converted in less time than a thriftier way takes to start.
_WORTH_SHARING = 2_000
_MOST_RECENT_INDEXES = 64


class _Borrowed:
    """The base of an array whose memory is pandas'. While `owner` lives, pandas copies on write."""

    def __init__(self, values: Floats, owner: object) -> None:
        interface = values.__array_interface__
        self.__array_interface__ = {**interface, "data": (interface["data"][0], True)}
        self.kept_alive = values, owner


def outgoing_floats(numbers: Floats) -> Floats:
    """A copy for Python, in which NaN can still be told from NA."""
    copied = numbers.copy()
    if has_nan(numbers):
        copied[np.isnan(numbers) & ~is_marked_na(numbers)] = _R_NAN
    return copied


def number_vector(type: str, values: NDArray[Any], owner: object = None) -> Vector:
    """Numbers with NaN for missing. Integers past R's range are doubles."""
    may_borrow = owner is not None and len(values) >= _WORTH_SHARING
    numbers = values.astype(np.float64, copy=not may_borrow)
    if values.dtype.kind == "f" and has_nan(numbers):
        is_r_nan = numbers.view(np.uint64).astype(np.uint32) == _NAN_MARK
        numbers = np.where(np.isnan(numbers) & ~is_r_nan, NA, numbers)
    elif numbers is values:
        numbers = np.asarray(_Borrowed(numbers, owner))
    if type == "integer" and np.count_nonzero(np.abs(numbers) > LARGEST_INTEGER):
        type = "double"
    return Vector(type, numbers)


def _counted_in(unit: str, spans: NDArray[np.timedelta64]) -> Floats:
    return np.where(np.isnat(spans), NA, spans / np.timedelta64(1, unit))  # type: ignore[call-overload]


def time_vector(times: NDArray[Any], zone: object = None) -> Vector:
    """Dates count days and date-times seconds. With no zone, the clock's reading is kept as UTC."""
    is_in_days = np.datetime_data(times.dtype)[0] in ("Y", "M", "W", "D")
    if times.dtype.kind == "m":
        units = strings("days" if is_in_days else "secs")
        spans = _counted_in("D" if is_in_days else "s", times)
        return Vector("double", spans, {"class": _DIFFTIME, "units": units})
    if is_in_days:
        return Vector("double", _counted_in("D", times - np.datetime64(0, "D")), _DATE)
    # A fixed offset has no name that R knows.
    zone_name = str(zone) if "/" in str(zone) and "(" not in str(zone) else "UTC"
    seconds = _counted_in("s", times - np.datetime64(0, "s"))
    return Vector("double", seconds, {"class": _POSIXCT, "tzone": strings(zone_name)})


def _texts(values: Objects) -> Objects:
    """Each object as text, with numbers and logicals spelled as R spells them."""
    codes, distinct = pd.factorize(values)
    texts = (
        as_strings(_from_objects(object_array([item])))[0] if isinstance(item, Real) else str(item)
        for item in distinct
    )
    return object_array([*texts, None])[codes]


def _from_objects(values: NDArray[Any]) -> Vector:
    if pd.api.types.infer_dtype(values, skipna=False) == "string":
        return Vector("character", values.copy())
    is_missing = pd.isna(values)
    present = values[~is_missing]
    kind = pd.api.types.infer_dtype(present, skipna=False)
    if kind == "string":
        return Vector("character", np.where(is_missing, np.array(None), values))
    type = _INFERRED_NUMBER_TYPES.get(kind)
    if type is None and all(isinstance(item, Real | Decimal | np.bool_) for item in present):
        type = "double"
    if type is not None:
        numbers = np.full(len(values), np.nan)
        numbers[~is_missing] = present
        return number_vector(type, numbers)
    if kind == "date" and not any(isinstance(item, datetime.datetime) for item in present):
        return time_vector(np.where(is_missing, np.array(None), values).astype("datetime64[D]"))
    if kind in ("date", "datetime", "datetime64"):
        zone = getattr(present[0], "tzinfo", None)
        return time_vector(pd.to_datetime(values, utc=True).tz_localize(None).to_numpy(), zone)
    if kind in ("timedelta", "timedelta64"):
        return time_vector(pd.to_timedelta(values).to_numpy())
    if all(map(pd.api.types.is_scalar, present)):
        return Vector("character", _texts(values))
    from rlike.bridge.to_r import to_r  # a list's items may be anything, arrays too

    return Vector("list", object_array(map(to_r, values)))


def _from_numpy(values: NDArray[Any], owner: object) -> Vector:
    kind = values.dtype.kind
    if kind in _NUMBER_TYPES:
        return number_vector(_NUMBER_TYPES[kind], values, owner)
    if kind == "c":
        raise UnsupportedError("rlike does not have complex numbers")
    if kind in "mM":
        return time_vector(values)
    return _from_objects((values.astype(str) if kind == "S" else values).astype(object, copy=False))


def once_per_index(convert: Callable[[pd.Index], Vector]) -> Callable[[pd.Index], Vector]:
    """Remember recent labels. An index cannot change, and reading one costs a tenth of a fit."""
    # Each entry keeps its index, so the id is not reused.
    recent: dict[int, tuple[pd.Index, Vector]] = {}

    def converted(index: pd.Index) -> Vector:
        if len(index) >= _WORTH_SHARING:
            return convert(index)
        if id(index) not in recent:
            if len(recent) >= _MOST_RECENT_INDEXES:
                recent.clear()
            recent[id(index)] = index, convert(index)
        return recent[id(index)][1]

    return converted


@once_per_index
def _levels(categories: pd.Index) -> Vector:
    labels = categories.astype(str) if categories.dtype.kind == "M" else categories
    levels: Any = labels.tolist()
    is_text = all(type(level) is str for level in levels)
    return strings(levels if is_text else _texts(object_array(levels)))


def _from_categorical(values: pd.Categorical) -> Vector:
    dtype = values.dtype
    return make_factor(values.codes, _levels(dtype.categories), bool(dtype.ordered))


def column_vector(values: Any, owner: object = None) -> Vector:
    """A vector that later edits of `values` do not change.

    `owner` is a pandas object that shares `values` by copy-on-write, and that nobody edits.
    """
    if type(values) is np.ndarray:
        return _from_numpy(values, owner)
    if isinstance(values, pd.Categorical):
        return _from_categorical(values)
    if isinstance(values, np.ma.MaskedArray):
        whole = _from_numpy(values.data, None)
        kept = np.where(np.ma.getmaskarray(values), -1, np.arange(len(values)))
        return whole.take(kept).replacing_attrs(whole.attrs)
    if isinstance(values, np.ndarray) or type(values) is pd.arrays.NumpyExtensionArray:
        return _from_numpy(np.asarray(values), owner)
    return _from_extension(values)


def _string_objects(values: Any) -> Objects:
    if values.dtype.storage == "python":
        return values.to_numpy(object, copy=True, na_value=None)
    if len(values) < _WORTH_SHARING:
        return object_array(values.__arrow_array__().to_pylist())
    # A long column seldom has many distinct strings, and only those need be made.
    codes, distinct = values.factorize()
    return np.append(distinct.to_numpy(object), np.array(None))[codes]


def _from_extension(values: Any) -> Vector:
    dtype = values.dtype
    if isinstance(dtype, pd.StringDtype):
        return Vector("character", _string_objects(values))
    if isinstance(dtype, pd.ArrowDtype):
        from rlike.bridge.other_frames import arrow_column  # narwhals is slow to import

        return arrow_column(values.__arrow_array__())
    if dtype.kind in _NUMBER_TYPES:
        numbers = values.to_numpy(np.float64, na_value=np.nan)
        return number_vector(_NUMBER_TYPES[dtype.kind], numbers)
    if isinstance(dtype, pd.DatetimeTZDtype):
        return time_vector(values.tz_convert(None).to_numpy(), dtype.tz)
    return _from_numpy(np.asarray(values), None)
