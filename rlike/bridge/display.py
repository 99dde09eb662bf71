"""Python's own numbers, arrays and frames, changed only in that they display as R's do."""

from typing import Any

import numpy as np
import pandas as pd

from rlike.bridge.columns import column_vector
from rlike.bridge.frames import from_frame, from_series
from rlike.bridge.hooks import mime_bundle
from rlike.bridge.origins import Origin, restored, restored_frame, restored_series
from rlike.bridge.to_r import FromR, from_array
from rlike.runtime.console import printed
from rlike.runtime.registry import load_library
from rlike.runtime.session import session
from rlike.values.vector import Value, Vector


def r_text(item: FromR) -> str:
    """What R prints, less the last line end, which Python's `print` adds."""
    load_library()
    with session.running():
        return printed(item._r_value_()).removesuffix("\n")


class PrintsAsR(FromR):
    __slots__ = ()

    def __repr__(self) -> str:
        return r_text(self)

    def __str__(self) -> str:
        return r_text(self)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(r_text(self))

    def _repr_html_(self) -> str | None:
        return self._rich_("text/html")

    def _repr_latex_(self) -> str | None:
        return self._rich_("text/latex")

    def _repr_markdown_(self) -> str | None:
        return self._rich_("text/markdown")

    def _repr_png_(self) -> bytes | None:
        return self._rich_("image/png")

    def _rich_(self, mime_type: str) -> Any:
        with session.running():
            return mime_bundle(self._r_value_()).get(mime_type)


class _Number(FromR):
    """`repr` stays Python's, or `[1] 0.5` would leak into f-strings and files."""

    _origin_: Value

    def _r_value_(self) -> Value:
        return self._origin_

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        is_top_level = len(printer.stack) == 1
        printer.text(r_text(self) if is_top_level else repr(self))


class RFloat(_Number, float):
    pass


class RInt(_Number, int):
    pass


class RArray(PrintsAsR, np.ndarray):
    # Slices and copies are of this class too, but have no origin.
    _origin_: Vector | None = None

    def _r_value_(self) -> Value:
        current = from_array(self)
        is_same_shape = self._origin_ is not None and self._origin_.array.shape == self.shape
        return restored(current, self._origin_) if is_same_shape else current

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        return array[()] if return_scalar else array

    def __reduce__(self) -> tuple[Any, ...]:
        return r_array, (np.asarray(self), self._origin_)


def r_array(values: Any, origin: Vector | None) -> RArray:
    array = values.view(RArray)
    array._origin_ = origin
    return array


class RCategorical(PrintsAsR, pd.Categorical):
    _origin_: Vector | None = None

    def _r_value_(self) -> Value:
        return restored(column_vector(self), self._origin_)


class RSeries(PrintsAsR, pd.Series):
    _metadata = ["_name", "_origin_"]  # noqa: RUF012
    _origin_: Origin | None = None

    def _r_value_(self) -> Value:
        return from_series(self) if self._origin_ is None else restored_series(self, self._origin_)

    def __float__(self) -> float:
        """R makes no difference between one named number and a number."""
        return float(self.item())

    def __int__(self) -> int:
        return int(self.item())

    def __format__(self, spec: str) -> str:
        return format(self.item(), spec) if spec and len(self) == 1 else super().__format__(spec)


class RFrame(PrintsAsR, pd.DataFrame):
    _metadata = ["_origin_"]  # noqa: RUF012
    _origin_: Origin | None = None

    def _r_value_(self) -> Value:
        return from_frame(self) if self._origin_ is None else restored_frame(self, self._origin_)
