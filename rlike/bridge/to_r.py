"""Any Python object, as an R value."""

import math
from collections.abc import Callable, KeysView, Mapping, ValuesView
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from rlike.bridge.columns import column_vector
from rlike.bridge.frames import from_frame, from_series
from rlike.bridge.naming import python_name
from rlike.conditions import RError
from rlike.limits import LARGEST_INTEGER
from rlike.runtime.environment import Environment
from rlike.runtime.functions import Function, Promise, blame
from rlike.runtime.session import Dispatch, session
from rlike.syntax.nodes import Call, Node, Verbatim
from rlike.values.language import Opaque
from rlike.values.make import object_array, r_list, shape_attrs
from rlike.values.vector import FALSE, NA, NULL, TRUE, Scalar, Value, Vector, check_length


class PythonError(RError):
    """An exception in a Python function that R code called. It is this error's cause."""


class FromR:
    """A Python object that was made from an R value, and knows its way back."""

    __slots__ = ()

    def _r_value_(self) -> Value:
        raise NotImplementedError


class PythonObject(Opaque):
    """An object with no R form, such as matplotlib's axes. R code can only pass it on."""

    def __init__(self, held: Any) -> None:
        self.type = f"Python {type(held).__name__}"
        self.held = held


@dataclass(eq=False)
class PythonFunction(Function):
    held: Callable[..., Any]
    parameters = ("...",)

    def as_code(self) -> Node:
        return Verbatim(f"<Python function {getattr(self.held, '__name__', '')}>")

    def apply(
        self, args: list[Promise], call: Call, env: Environment, dispatch: Dispatch | None = None
    ) -> Value:
        from rlike.bridge.to_python import to_python  # which is built on this module

        positional = [to_python(arg.force()) for arg in args if not arg.name]
        named = {python_name(arg.name): to_python(arg.force()) for arg in args if arg.name}
        try:
            result = self.held(*positional, **named)
        except (RError, RecursionError):
            raise
        except Exception as error:
            failure = PythonError(f"{type(error).__name__}: {error}")
            blame(failure, call)
            raise failure from error
        session.is_visible = result is not None
        return to_r(result)


def _from_int(number: int) -> Scalar:
    return Scalar("integer" if abs(number) <= LARGEST_INTEGER else "double", float(number))


def _from_float(number: float) -> Scalar:
    return Scalar("double", NA if math.isnan(number) else float(number))


def from_array(array: NDArray[Any]) -> Vector:
    if array.dtype.names is not None:
        return from_frame(pd.DataFrame(array))
    elements = array if isinstance(array, np.ma.MaskedArray) else np.asarray(array)
    flat = column_vector(elements.reshape(-1, order="F"))
    return flat if array.ndim < 2 else flat.with_attrs(shape_attrs(array.shape))


def _from_items(items: Any) -> Vector:
    """Scalars of one kind are a vector, and anything else is a list."""
    objects = object_array(items)
    vector = column_vector(objects)
    kind = pd.api.types.infer_dtype(objects) if vector.type == "character" else ""
    return r_list(map(to_r, objects)) if kind.startswith("mixed") else vector


def _from_range(numbers: range) -> Vector:
    check_length(len(numbers))
    return column_vector(np.arange(numbers.start, numbers.stop, numbers.step))


def _from_mapping(items: Mapping[Any, Any]) -> Vector:
    return r_list(map(to_r, items.values()), [str(key) for key in items])


_BY_EXACT_TYPE: dict[type, Callable[[Any], Value]] = {
    type(None): lambda _: NULL,
    bool: lambda flag: TRUE if flag else FALSE,
    int: _from_int,
    float: _from_float,
    str: lambda text: Scalar("character", text),
    range: _from_range,
    pd.DataFrame: from_frame,
}


def _from_unfamiliar(item: Any) -> Value:
    if callable(item):
        return getattr(item, "_builtin_", None) or PythonFunction(item)
    from rlike.bridge.other_frames import foreign_value  # narwhals is slow to import

    if (value := foreign_value(item)) is not None:
        return value
    return from_array(np.asarray(item)) if hasattr(item, "__array__") else PythonObject(item)


def to_r(item: Any) -> Value:
    """The R value of a Python object. Editing the object later does not change it."""
    if (convert := _BY_EXACT_TYPE.get(type(item))) is not None:
        return convert(item)
    match item:
        case FromR():
            return item._r_value_()
        case Value():
            return item
        case pd.DataFrame():
            return from_frame(item)
        case pd.Series():
            return from_series(item)
        case np.ndarray() | np.generic() | complex():
            return from_array(np.asanyarray(item))
        case pd.Index() | pd.api.extensions.ExtensionArray():
            return column_vector(pd.Series(item, copy=False).array)
        case list() | tuple() | KeysView() | ValuesView():
            return _from_items(item)
        case Mapping():
            return _from_mapping(item)
    return _from_items([item]) if pd.api.types.is_scalar(item) else _from_unfamiliar(item)
