"""The value that everything else is made of."""

from __future__ import annotations

import copy
import math
import sys
from collections.abc import Iterator, Mapping
from itertools import repeat
from typing import Any, Self, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from rlike.conditions import ArgumentError, LimitError
from rlike.limits import MAX_VECTOR_LENGTH
from rlike.numerics.arrays import Floats, Mask, Positions

Objects = NDArray[np.object_]
Attrs = Mapping[str, "Value"]

NO_ATTRS: Attrs = {}
NUMBER_TYPES = frozenset({"logical", "integer", "double"})
LIST_TYPES = frozenset({"list", "expression"})

# As in R, NA is a NaN with a mark, which the processor's arithmetic carries along.
_NA_MARK = 1954
NA: float = np.array(0x7FF8_0000_0000_0000 | _NA_MARK, np.uint64).view(np.float64).item()


def is_marked_na(numbers: Floats) -> Mask:
    """Which doubles are NA, as against NaN."""
    return np.isnan(numbers) & (numbers.view(np.uint64).astype(np.uint32) == _NA_MARK)


def least(numbers: NDArray[Any]) -> Any:
    """`numbers.min()`, but 0 for none and several times quicker to start. A NaN wins."""
    return numbers.item(numbers.argmin()) if len(numbers) else 0


def greatest(numbers: NDArray[Any]) -> Any:
    """`numbers.max()`, but -1 for none and several times quicker to start. A NaN wins."""
    return numbers.item(numbers.argmax()) if len(numbers) else -1


def check_length(length: float) -> int:
    """The length of a vector about to be made, refused if it is absurd."""
    if length > MAX_VECTOR_LENGTH:
        gigabytes = min(length, sys.float_info.max) / 2**27
        raise LimitError(f"cannot allocate vector of size {gigabytes:.1f} Gb")
    if math.isnan(length):
        raise ArgumentError("vector size cannot be NA", "A length or a count is missing.")
    return int(length)


class Value:
    """Any R object. `type` is R's `typeof`."""

    type: str
    attrs: Attrs = NO_ATTRS

    def __len__(self) -> int:
        return 1

    def __bool__(self) -> bool:
        return True

    def attr(self, name: str) -> Vector:
        """An attribute that is known to be a vector; NULL if it is absent."""
        return self.attrs.get(name, NULL)  # type: ignore[return-value]

    def replacing_attrs(self, attrs: Attrs) -> Self:
        twin = copy.copy(self)
        twin.attrs = attrs
        return twin

    def with_attrs(self, changes: Mapping[str, Value | None]) -> Self:
        """A copy with some attributes set. None or NULL removes one."""
        attrs = dict(self.attrs)
        for name, value in changes.items():
            if value is None or value is NULL:
                attrs.pop(name, None)
            else:
                attrs[name] = value
        return self.replacing_attrs(attrs)

    @property
    def classes(self) -> list[str]:
        """The class attribute: empty for a plain vector or matrix."""
        return self.attr("class").data.tolist() if "class" in self.attrs else []

    def inherits(self, name: str) -> bool:
        return "class" in self.attrs and name in self.classes

    @property
    def dim(self) -> tuple[int, ...] | None:
        return tuple(map(int, self.attr("dim").data.tolist())) if "dim" in self.attrs else None

    @property
    def dimnames(self) -> list[Vector]:
        """One character vector or NULL for each dimension."""
        if "dimnames" in self.attrs:
            return self.attr("dimnames").data.tolist()
        return [NULL] * len(self.attr("dim"))

    @property
    def names_vector(self) -> Vector:
        """R's `names()`, or NULL. Pass this along, rather than `names`, to keep labels lazy."""
        if "dim" in self.attrs and len(self.attrs["dim"]) == 1:
            return self.dimnames[0]
        return self.attr("names")

    @property
    def names(self) -> list[str] | None:
        names = self.names_vector
        return None if names is NULL else names.data.tolist()


V = TypeVar("V", bound=Value)


class Vector(Value):
    """An atomic vector, a list, or NULL. Matrices, factors and frames are told by attributes.

    `data` has one dimension, in R's column-major order:

    - logical, integer, double: float64, with a NaN for NA
    - character: objects, each a str or None for NA
    - list, expression: objects, each a Value
    """

    has_room = False  # whether `data` is the start of a buffer that is kept for appending to it

    def __init__(self, type: str, data: NDArray[Any], attrs: Attrs = NO_ATTRS) -> None:
        self.type = type
        self.data = data
        self.attrs = attrs

    def __len__(self) -> int:
        return len(self.data)

    def __repr__(self) -> str:
        return f"Vector({self.type!r}, {self.data!r}, {self.attrs!r})"

    def __reduce_ex__(self, protocol: Any) -> Any:
        return "NULL" if self is NULL else super().__reduce_ex__(protocol)

    @property
    def is_number(self) -> bool:
        """Whether `data` is float64. A factor's is; see `is_numeric`."""
        return self.type in NUMBER_TYPES

    @property
    def is_numeric(self) -> bool:
        """R's `is.numeric`."""
        if self.type not in ("integer", "double"):
            return False
        return "class" not in self.attrs or {"factor", "Date", "POSIXt", "difftime"}.isdisjoint(
            self.classes
        )

    @property
    def is_numeric_or_logical(self) -> bool:
        return self.is_numeric or self.type == "logical"

    @property
    def is_list(self) -> bool:
        return self.type in LIST_TYPES

    @property
    def array(self) -> NDArray[Any]:
        """A view of the data in the shape of `dim`."""
        dim = self.dim
        return self.data if dim is None else self.data.reshape(dim, order="F")

    def replacing_attrs(self, attrs: Attrs) -> Self:
        if not attrs and not self.attrs:
            return self
        if type(self) in (Vector, Scalar):
            return cast(Self, Vector("list" if self is NULL else self.type, self.data, attrs))
        return super().replacing_attrs(attrs)

    def bare(self) -> Vector:
        """The elements, with no attributes."""
        return Vector(self.type, self.data) if self.attrs else self

    def is_na(self) -> Mask:
        if self.is_number:
            return np.isnan(self.data)
        if self.type == "character":
            return np.equal(self.data, np.array(None))
        single = (isinstance(v, Vector) and len(v) == 1 and not v.is_list for v in self.data)
        return np.array([s and v.is_na()[0] for s, v in zip(single, self.data, strict=True)], bool)

    def take(self, positions: Positions | slice) -> Vector:
        """Bare elements by position, from 0. Position -1 gives NA."""
        if self is NULL:
            return NULL
        if isinstance(positions, slice) or least(positions) >= 0:
            return Vector(self.type, self.data[positions])
        taken = np.full(len(positions), missing_element(self.type), self.data.dtype)
        found = positions >= 0
        taken[found] = self.data[positions[found]]
        return Vector(self.type, taken)

    def element(self, position: int) -> Value:
        """A list's item, or one bare element of an atomic vector."""
        item = self.data.item(position)
        return item if self.type in LIST_TYPES else Scalar(self.type, item)

    def elements(self) -> Iterator[Value]:
        items = self.data.tolist()
        return iter(items) if self.is_list else map(Scalar, repeat(self.type), items)

    def get(self, name: str) -> Value:
        """The element with exactly this name; NULL if there is none."""
        names = self.names or []
        return self.element(names.index(name)) if name in names else NULL

    def items(self) -> list[tuple[str, Any]]:
        """Each element with its name, or with an empty name."""
        return list(zip(self.names or [""] * len(self), self.elements(), strict=True))


class Scalar(Vector):
    """One bare element, kept as a Python float, str or None, so that loops need no NumPy."""

    def __init__(self, type: str, value: Any) -> None:
        self.type = type
        self.value = value

    def __len__(self) -> int:
        return 1

    @property
    def data(self) -> NDArray[Any]:  # type: ignore[override]
        return np.array([self.value], object if self.type == "character" else np.float64)


def missing_element(type: str) -> Any:
    """What stands in `data` for NA."""
    return NA if type in NUMBER_TYPES else None if type == "character" else NULL


NULL = Vector("NULL", np.empty(0, object))
TRUE = Scalar("logical", 1.0)
FALSE = Scalar("logical", 0.0)
NA_LOGICAL = Scalar("logical", NA)
