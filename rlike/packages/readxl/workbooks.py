"""A workbook's cells as Python values, from openpyxl or, in the format before 2007, xlrd."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from rlike.base.files.sources import read_bytes
from rlike.conditions import RError, import_extra

Row = list[Any]

_OLD_FORMAT = bytes.fromhex("D0CF11E0A1B11AE1")  # how a compound document starts


@contextmanager
def _parsing(path: str) -> Iterator[None]:
    """The libraries let through whatever their own readers raise on a damaged file."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (RError, MemoryError):
        raise
    except Exception as error:
        hint = "For text use read.csv()."
        raise RError(f"'{path}' is not an Excel workbook, or is damaged", hint) from error


class Workbook:
    def __init__(self, path: str) -> None:
        self.path, content = path, read_bytes(path)
        self.is_old = content.startswith(_OLD_FORMAT)
        self.library = import_extra("xlrd" if self.is_old else "openpyxl", "excel")
        with _parsing(path):
            if self.is_old:
                self.book = self.library.open_workbook(file_contents=content, logfile=io.StringIO())
            else:
                source = io.BytesIO(content)
                self.book = self.library.load_workbook(source, read_only=True, data_only=True)

    @property
    def sheet_names(self) -> list[str]:
        return self.book.sheet_names() if self.is_old else self.book.sheetnames

    def rows(self, sheet_name: str) -> list[Row]:
        """From the cell A1. They may differ in length, and an empty cell is None."""
        with _parsing(self.path):
            if self.is_old:
                rows = self.book.sheet_by_name(sheet_name).get_rows()
                return [list(map(self._old_value, row)) for row in rows]
            sheet = self.book[sheet_name]
            sheet.reset_dimensions()  # Some programs record a wrong size.
            return list(map(list, sheet.iter_rows(values_only=True)))

    def _old_value(self, cell: Any) -> Any:
        xlrd = self.library
        if cell.ctype == xlrd.XL_CELL_DATE:
            return xlrd.xldate_as_datetime(cell.value, self.book.datemode)
        if cell.ctype == xlrd.XL_CELL_BOOLEAN:
            return bool(cell.value)
        return cell.value if cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_TEXT) else None
