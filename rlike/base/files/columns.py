"""Reading the rows under a header into columns.

pandas' C parser reads a body on which it agrees with R. `Dialect.records` reads any other, and
names the line of a fault.
"""

import csv
import io
from collections.abc import Collection
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.files.advice import advise
from rlike.base.files.conversion import cell_number, with_missing
from rlike.base.files.fields import Dialect, Record
from rlike.conditions import RError, plural
from rlike.limits import LARGEST_INTEGER
from rlike.values.make import object_array, strings
from rlike.values.vector import NA, Objects, Vector

# Below this many characters, pandas takes longer to start than the text takes to split.
_LONG_TEXT = 5_000

# From version 3.1, pandas reads the nearest double unasked.
_PANDAS = tuple(map(int, pd.__version__.split(".")[:2]))
_EXACT_NUMBERS = {"float_precision": "round_trip"} if _PANDAS < (3, 1) else {}


@dataclass(frozen=True)
class Body:
    """The rows of a file, and how to read them."""

    text: str
    dialect: Dialect
    width: int
    first_line: int = 1
    na_strings: Collection[str] = ("NA",)
    dec: str = "."
    max_rows: int | None = None
    fill: bool = True
    """Whether a short row is padded with blanks."""
    flush: bool = False
    """Whether a long row is cut."""
    drop_empty_rows: bool = True

    def columns(self, as_text: Collection[int] = ()) -> list[Vector]:
        """Each column as text, or as numbers if it plainly holds them and is not in `as_text`."""
        if len(self.text) > _LONG_TEXT and self._suits_pandas():
            columns = self._parsed_columns(as_text)
            if columns is not None and (self.fill or not _has_blank(columns[-1])):
                return columns
        return list(map(self._text_column, self._split_columns()))

    def _text_column(self, cells: Objects) -> Vector:
        return strings(with_missing(cells, self.na_strings))

    def _fitted(self, record: Record) -> list[str]:
        fields, missing = record.fields, self.width - len(record.fields)
        if missing > 0 and not self.fill:
            raise RError(
                f"line {record.line} did not have {self.width} elements",
                f"It has {len(fields)}. Check sep, or give fill = TRUE to pad short lines.",
            )
        if missing < 0 and not self.flush and any(fields[self.width :]):
            raise RError(
                f"line {record.line} has {len(fields)} fields, but the table has {self.width}",
                "Does a value hold the separator without quotes round it?",
            )
        return fields[: self.width] + [""] * missing

    def _split_columns(self) -> list[Objects]:
        cells: list[str] = []
        empty_rows, stray_line = 0, 0
        for record in islice(self.dialect.records(self.text, self.first_line), self.max_rows):
            fields = record.fields
            if self.drop_empty_rows and self.width > 1 and not any(map(str.strip, fields)):
                empty_rows += 1
            else:
                cells += fields if len(fields) == self.width else self._fitted(record)
            if record.has_stray_quote and not stray_line:
                stray_line = record.line
        if empty_rows:
            advise(f"left out {plural(empty_rows, 'row')} of empty cells.")
        if stray_line:
            advise(f"line {stray_line} has a quote inside a field, which was read as text.")
        return [object_array(cells[at :: self.width]) for at in range(self.width)]

    @property
    def _quotes_in_use(self) -> str:
        return "".join(mark for mark in self.dialect.quote if mark in self.text)

    def _suits_pandas(self) -> bool:
        dialect, text = self.dialect, f"\n{self.text}"
        troubles = [dialect.comment, "\0", "" if dialect.sep else "\\"]
        if dialect.sep and self.width > 1:
            troubles.append(f"\n{dialect.sep * (self.width - 1)}\n")
        if dialect.sep and dialect.strip_white and " " in text:
            troubles += [f"{dialect.sep} ", f" {dialect.sep}", "\n ", " \n"]
        if not dialect.skip_blank_lines or any(mark and mark in text for mark in troubles):
            return False
        quotes = self._quotes_in_use
        return not quotes or (len(quotes) == 1 and _quotes_whole_fields(text, quotes, dialect.sep))

    def _parse(self, **options: Any) -> pd.DataFrame:
        quote = self._quotes_in_use
        return pd.read_csv(
            io.BytesIO(self.text.encode()),
            sep=self.dialect.sep or r"\s+",
            names=range(self.width),
            nrows=self.max_rows,
            quotechar=quote or '"',
            quoting=csv.QUOTE_MINIMAL if quote else csv.QUOTE_NONE,
            low_memory=False,
            **options,
        )

    def _parsed_columns(self, as_text: Collection[int]) -> list[Vector] | None:
        """None if some row is too long, or every row too short."""
        if any(cell_number(mark) is not None for mark in set(self.na_strings) - {"NA", ""}):
            # pandas would take the mark "-9" to cover "-9.0" too.
            as_text = range(self.width)
        try:
            with pd.option_context("mode.string_storage", "python"):
                table = self._parse(
                    dtype=dict.fromkeys(as_text, object),
                    na_values=[*self.na_strings, ""],
                    keep_default_na=False,
                    decimal=self.dec,
                    **_EXACT_NUMBERS,
                    dtype_backend="numpy_nullable",
                )
        except pd.errors.ParserError:
            return None
        if not isinstance(table.index, pd.RangeIndex):
            return None
        columns = {at: _settled(table[at]) for at in table}
        if unsettled := [at for at, column in columns.items() if column is None]:
            try:
                cells = self._parse(usecols=unsettled, dtype=object, na_filter=False)
            except pd.errors.ParserError:
                return None
            columns |= {at: self._text_column(cells[at].to_numpy()) for at in unsettled}
        return [column for column in columns.values() if column is not None]


def _settled(parsed: pd.Series) -> Vector | None:
    """None where pandas has lost something, such as which missing cells were blank."""
    if parsed.dtype.kind in "iuf" and parsed.notna().any():
        numbers = parsed.to_numpy(np.float64, na_value=NA)
        is_integer = parsed.dtype.kind != "f" and np.nanmax(np.abs(numbers)) <= LARGEST_INTEGER
        return Vector("integer" if is_integer else "double", numbers)
    cells = np.asarray(parsed.array, object)
    return strings(cells) if pd.api.types.infer_dtype(cells, skipna=False) == "string" else None


def _has_blank(column: Vector) -> bool:
    return bool((column.is_na() if column.is_number else column.data == "").any())


def _quotes_whole_fields(text: str, quote: str, sep: str) -> bool:
    """Whether every quote opens a field, closes one, or is doubled."""
    characters = np.frombuffer(text.encode(), np.uint8)
    marks = np.flatnonzero(characters == ord(quote))
    outside = np.concatenate([characters[marks[::2] - 1], characters[marks[1::2] + 1]])
    edges = f"{sep}\n{quote}" if sep else " \t\n"
    return len(marks) % 2 == 0 and bool(np.isin(outside, list(edges.encode())).all())
