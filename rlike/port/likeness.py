"""Whether what Python gave is what R gave."""

import dataclasses
from functools import partial
from typing import Any

import numpy as np

from rlike.bridge.to_r import PythonObject, to_r
from rlike.conditions import RError
from rlike.port.effects import Effects, recording
from rlike.port.ggplots import (
    are_same_pictures,
    is_all_rlike,
    is_one_plot,
    is_plotnine,
    picture_of_item,
    picture_of_value,
)
from rlike.port.spellings import Spellings
from rlike.port.state import saved_session
from rlike.runtime.environment import Environment
from rlike.runtime.functions import Function
from rlike.runtime.session import session
from rlike.syntax.deparser import deparse
from rlike.values.coerce import as_strings
from rlike.values.factor import is_factor, levels_of
from rlike.values.frame import is_frame, row_labels
from rlike.values.language import Language
from rlike.values.vector import NULL, Floats, Value, Vector

_TOLERANCE = 1e-9
_NOISE = 1e-13  # beside the largest element
_PLAIN_CLASSES = frozenset(
    {"data.frame", "tbl_df", "tbl", "spec_tbl_df", "grouped_df", "factor", "ordered", "AsIs"}
)


def is_plain(value: Value) -> bool:
    """Whether it is data that Python may show in its own way."""
    if not isinstance(value, Vector) or not _PLAIN_CLASSES.issuperset(value.classes):
        return False
    return not value.is_list or all(map(is_plain, value.elements()))


def _are_close(a: Floats, b: Floats) -> bool:
    largest = np.abs(a[np.isfinite(a)]).max(initial=0)
    return bool(np.allclose(b, a, _TOLERANCE, _NOISE * largest, equal_nan=True))


def _shape(value: Vector) -> list[int]:
    """Python needs no matrix for a single row, column or number."""
    return [extent for extent in value.dim or [len(value)] if extent != 1]


def _axis_labels(value: Vector) -> list[Vector]:
    if value.dim is None:
        return [value.names_vector] if len(value) != 1 else []
    return [names for names, extent in zip(value.dimnames, value.dim, strict=True) if extent != 1]


def _as_matrix(frame: Vector) -> Vector:
    return session.base.get("as.matrix")(frame)  # type: ignore[operator]


class Likeness:
    """Exact likeness is of every bit and attribute. Otherwise it is of values and their labels."""

    def __init__(self, spellings: Spellings, is_exact: bool, is_shown: bool = False) -> None:
        self.spellings = spellings
        self.is_exact = is_exact
        self.is_shown = is_shown  # a label too many then does no harm
        self._may_quote = False  # only inside a model or a test does a string hold code

    def holds(self, expected: Value, item: Any) -> bool:
        if is_one_plot(expected):
            return is_all_rlike(item) if self.is_exact else self._plots(expected, item)
        is_r_list = isinstance(expected, Vector) and expected.is_list and not expected.classes
        if is_r_list and isinstance(item, list | dict) and not self.is_exact:
            assert isinstance(expected, Vector)
            names, parts = (list(item), item.values()) if isinstance(item, dict) else (None, item)
            is_same_frame = len(expected) == len(item) and (expected.names or None) == (
                names or None
            )
            return is_same_frame and all(map(self.holds, expected.elements(), parts))
        try:
            with session.running():
                return self._values(expected, to_r(item))
        except RError:
            return False

    def _plots(self, expected: Any, item: Any) -> bool:
        """One that cannot be drawn yet is checked when it has been added to, and is shown."""
        if not is_plotnine(item):
            return False
        undo = saved_session({})
        with recording():
            try:
                picture = picture_of_value(expected)
            except RError:
                return True
            finally:
                undo()
            try:
                return are_same_pictures(picture, picture_of_item(item), self.spellings)
            finally:
                undo()

    def _values(self, a: Value, b: Value) -> bool:
        if a is b:
            return True
        if isinstance(a, Function | Environment):
            return a.type == b.type  # what it does is checked where it is used
        if isinstance(a, Language):
            is_alike = isinstance(b, Language) and a.classes == b.classes
            return is_alike and self.spellings.is_same_text(deparse(a.node), deparse(b.node))  # type: ignore[attr-defined]
        if isinstance(a, PythonObject) and isinstance(b, PythonObject):
            return self._data(a.held, b.held)
        if not isinstance(a, Vector):
            return type(a) is type(b) and self._data(vars(a), vars(b))
        if not isinstance(b, Vector):
            return False
        if self.is_exact or not _PLAIN_CLASSES.issuperset(a.classes):
            return self._objects(a, b)
        if is_frame(a):
            return self._frames(a, b)
        return self._plain(a, _as_matrix(b) if is_frame(b) and a.dim else b)

    def _objects(self, a: Vector, b: Vector) -> bool:
        if a.classes != b.classes or (self.is_exact and a.type != b.type):
            return False
        if a.attrs.keys() != b.attrs.keys():
            return False
        attrs = (self._values(value, b.attrs[name]) for name, value in a.attrs.items())
        was_quoting, self._may_quote = self._may_quote, self._may_quote or not is_plain(a)
        try:
            return all(attrs) and self._elements(a, b)
        finally:
            self._may_quote = was_quoting

    def _frames(self, a: Vector, b: Vector) -> bool:
        if not is_frame(b) or not self._elements(a.names_vector, b.names_vector):
            return False
        return self._labels(row_labels(a), row_labels(b)) and self._elements(a, b)

    def _labels(self, a: Vector, b: Vector) -> bool:
        return len(a) == len(b) and all(
            map(self.spellings.is_same_text, map(str, as_strings(a)), map(str, as_strings(b)))
        )

    def _plain(self, a: Vector, b: Vector) -> bool:
        if not (len(a) or len(b)):
            return True
        if _shape(a) != _shape(b) or is_factor(a) != is_factor(b) or is_frame(b):
            return False
        if is_factor(a) and (levels_of(a), a.classes) != (levels_of(b), b.classes):
            return False
        if (a.type == "logical") != (b.type == "logical") and not a.is_na().any():
            return False
        for own, other in zip(_axis_labels(a), _axis_labels(b), strict=True):
            if own is NULL and other is not NULL and not self.is_shown:
                return False
            if own is not NULL and other is not NULL and not self._labels(own, other):
                return False
        return self._elements(a, b)

    def _elements(self, a: Vector, b: Vector) -> bool:
        if len(a) != len(b) or a.is_list != b.is_list:
            return False
        if a.is_list:
            # A model's call only quotes its code. If it is printed, that text is compared.
            pairs = zip(a.items(), b.elements(), strict=True)
            return all(name == "call" or self._values(x, y) for (name, x), y in pairs)
        if a.is_number != b.is_number:
            return bool(a.is_na().all() and b.is_na().all())
        if a.is_number:
            return self._numbers(a.data, b.data)
        return np.array_equal(a.data, b.data) or (self._may_quote and self._labels(a, b))

    def _numbers(self, a: Floats, b: Floats) -> bool:
        return np.array_equal(a, b, equal_nan=True) or (not self.is_exact and _are_close(a, b))

    def _data(self, a: Any, b: Any) -> bool:
        """Two of rlike's own structures, such as the marks of a plot."""
        if isinstance(a, Value):
            return isinstance(b, Value) and self._values(a, b)
        if isinstance(a, str) and isinstance(b, str):
            return self.spellings.is_same_text(a, b)
        if dataclasses.is_dataclass(a):
            return type(a) is type(b) and self._data(vars(a), vars(b))
        if isinstance(a, dict):
            is_alike = isinstance(b, dict) and a.keys() == b.keys()
            return is_alike and all(self._data(part, b[key]) for key, part in a.items())
        if isinstance(a, float | int) or (isinstance(a, np.ndarray) and a.dtype.kind in "fiub"):
            is_alike = isinstance(b, float | int | np.ndarray) and np.shape(a) == np.shape(b)
            return is_alike and self._numbers(np.ravel(a).astype(float), np.ravel(b).astype(float))
        if isinstance(a, list | tuple | np.ndarray):
            is_alike = isinstance(b, list | tuple | np.ndarray) and len(a) == len(b)
            return is_alike and all(map(self._data, a, b))
        return bool(a == b)

    def _output(self, expected: Effects, actual: Effects) -> bool:
        is_same_text = self.spellings.is_same_text
        if is_same_text(expected.text, actual.text):
            return True
        outlines = (
            "\n".join(map(str.rstrip, each.outline.split("\n"))) for each in (expected, actual)
        )
        return is_same_text(*outlines) and all(
            is_same_text(text.strip("\n"), its_text.strip("\n"))
            or (is_plain(value) and self.holds(value, item))
            for (value, text), (item, its_text) in zip(expected.shown, actual.shown, strict=True)
        )

    def effect_that_differs(self, expected: Effects, actual: Effects) -> str | None:
        if not self._output(expected, actual):
            return "prints something else"
        is_same_plot = partial(are_same_pictures, spellings=self.spellings)
        if not (
            self._data(expected.drawn, actual.drawn)
            and len(expected.ggplots) == len(actual.ggplots)
            and all(map(is_same_plot, expected.ggplots, actual.ggplots))
        ):
            return "draws something else"
        if not self._data(expected.settings, actual.settings):
            return "sets up the plots otherwise"
        if expected.files != actual.files:
            return "writes something else"
        if not self._data(expected.random_state, actual.random_state):
            return "draws other random numbers"
        return None
