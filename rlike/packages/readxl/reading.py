"""`read_excel`: finding the table on a sheet, and the type of each column."""

import datetime
import re
from typing import Any

import numpy as np

from rlike.base.files.advice import advise, as_one_note
from rlike.base.files.conversion import cell_number
from rlike.base.files.diagnosis import note_spoiled_numbers, note_total_row, title_count
from rlike.base.files.fields import Record
from rlike.bridge.columns import time_vector
from rlike.conditions import ArgumentError, NotFoundError, import_extra, warning
from rlike.packages.readxl.workbooks import Row, Workbook
from rlike.packages.tibble.make import make_tibble
from rlike.packages.vctrs.names import Repair, repaired_names
from rlike.runtime.builtin import Context
from rlike.runtime.parameters import choose
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_strings
from rlike.values.make import doubles, logicals, strings
from rlike.values.vector import NA, TRUE, Vector, check_length

_BLANK = strings("")
_GUESS = strings("guess")
_EPOCH = datetime.datetime(1899, 12, 30)
_NO_VALUE = {"", "#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"}
_KINDS = ["logical", "date", "numeric", "text"]


@builtin("excel_sheets", package="readxl")
def excel_sheets(path: str) -> list[str]:
    return Workbook(path).sheet_names


def _sheet_name(names: list[str], chosen: Vector | None) -> str:
    key = 1 if chosen is None else chosen.data[0]
    if isinstance(key, str) and key in names:
        return key
    if isinstance(key, str) or not 1 <= key <= len(names):
        raise NotFoundError(f"Sheet '{key}' not found", f"The sheets are: {', '.join(names)}.")
    return names[int(key) - 1]


def _is_filled(row: Row) -> bool:
    return any(cell is not None for cell in row)


def _cut(rows: list[Row], left: int, right: int) -> list[Row]:
    return [(row + [None] * (right - len(row)))[left:right] for row in rows]


def _used_rows(rows: list[Row]) -> list[Row]:
    """The smallest rectangle that holds every cell."""
    filled = [at for at, row in enumerate(rows) if _is_filled(row)]
    if not filled:
        return []
    used = {at for row in rows for at, cell in enumerate(row) if cell is not None}
    return _cut(rows[filled[0] : filled[-1] + 1], min(used), max(used) + 1)


def _rows_in(rows: list[Row], cells: str) -> list[Row]:
    if not re.fullmatch(r"\$?[A-Z]{1,3}\$?[1-9]\d*(:\$?[A-Z]{1,3}\$?[1-9]\d*)?", cells.upper()):
        raise ArgumentError("invalid 'range'", 'It looks like "B3:D87" or "Sheet1!B3:D87".')
    left, top, right, bottom = import_extra("openpyxl", "excel").utils.range_boundaries(cells)
    check_length(bottom * right)
    return _cut((rows + [[]] * (bottom - len(rows)))[top - 1 : bottom], left - 1, right)


def _moment(cell: Any) -> datetime.datetime:
    if isinstance(cell, datetime.time):
        return datetime.datetime.combine(datetime.date(1899, 12, 31), cell)
    if isinstance(cell, datetime.datetime):
        return cell
    return _EPOCH + (cell if isinstance(cell, datetime.timedelta) else datetime.timedelta(cell))


def _kind(cell: Any) -> str:
    return {bool: "logical", int: "numeric", float: "numeric", str: "text"}.get(type(cell), "date")


def _number(cell: Any) -> float | None:
    if isinstance(cell, str):
        return cell_number(cell)
    return (_moment(cell) - _EPOCH) / datetime.timedelta(1) if _kind(cell) == "date" else cell


def _text(cell: Any) -> str | None:
    if cell is None or isinstance(cell, str):
        return cell
    return str(cell).upper() if isinstance(cell, bool) else f"{_number(cell):.15g}"


def _column(cells: Row, kind: str, name: str) -> Vector:
    if kind == "text":
        return strings(map(_text, cells))
    numbers = [NA if cell is None else _number(cell) for cell in cells]
    if None in numbers:
        warning(f"Expecting {kind} in column '{name}': got '{cells[numbers.index(None)]}'")
    values = np.array([NA if number is None else number for number in numbers], np.float64)
    if kind == "date":
        pairs = zip(cells, np.isnan(values), strict=True)
        moments = [None if is_na or isinstance(c, str) else _moment(c) for c, is_na in pairs]
        return time_vector(np.array(moments, "datetime64[ms]"), "UTC")
    return doubles(values) if kind == "numeric" else logicals(np.abs(np.sign(values)))


def _guessed_kind(cells: Row, limit: float) -> str:
    kinds = {_kind(cell) for cell in cells[: int(min(limit, len(cells)))] if cell is not None}
    return max(kinds, key=_KINDS.index, default="logical")


def _tidied(rows: list[Row], has_header: bool) -> list[Row]:
    """The rows without a title above the header, and without empty ones."""
    kept = list(filter(_is_filled, rows))
    sample = [Record([_text(cell) or "" for cell in row], 0, 0) for row in kept[:50]]
    if has_header and sample and (count := title_count(sample)):
        advise("passed over a title above the header; give skip = 0 to keep it.")
        rows, kept = rows[rows.index(kept[count]) :], kept[count:]
    if rows and len(rows[0]) == 1:
        return rows
    if count := len(rows) - len(kept):
        advise(
            f"left out {count} row{'s' * (count > 1)} of empty cells; give skip = 0 to keep them."
        )
    return kept


def _cleaned(cell: Any, na: set[str], trim: bool) -> Any:
    cell = cell.strip(" \t") if trim and isinstance(cell, str) else cell
    return None if cell in _NO_VALUE or _text(cell) in na else cell


def _one_each(given: list[str], width: int, parameter: str) -> list[str]:
    if len(given) != width:
        raise ArgumentError(
            f"The sheet has {width} columns, but `{parameter}` has length {len(given)}."
        )
    return given


def _given_names(col_names: Vector, header: Row, trim: bool) -> list[str]:
    if col_names.type == "character":
        return _one_each(col_names.data.tolist(), len(header), "col_names")
    return [_text(_cleaned(cell, set(), trim)) or "" for cell in header]


def _given_kinds(col_types: Vector, width: int) -> list[str]:
    choices = ["guess", "skip", *_KINDS]
    kinds = [choose(kind, choices, "col_types") for kind in as_strings(col_types)] or ["guess"]
    return _one_each(kinds * width if len(kinds) == 1 else kinds, width, "col_types")


@builtin("read_excel", "read_xlsx", "read_xls", package="readxl")
def read_excel(
    path: str,
    sheet: Vector | None = None,
    range: str | None = None,
    col_names: Vector = TRUE,
    col_types: Vector = _GUESS,
    na: Vector = _BLANK,
    trim_ws: bool = True,
    skip: int = 0,
    n_max: float = np.inf,
    guess_max: float = 1000,
    *,
    _name_repair: Repair = "unique",
    context: Context,
) -> Vector:
    has_header = col_names.type == "logical" and col_names.data[0] == 1
    title, _, cells = (range or "").rpartition("!")
    workbook, chosen = Workbook(path), strings(title.strip("'")) if title else sheet
    rows = workbook.rows(_sheet_name(workbook.sheet_names, chosen))
    rows = _rows_in(rows, cells) if cells else _used_rows(rows[skip:])
    with as_one_note():
        if not cells:
            rows = rows if context.argument("skip") else _tidied(rows, has_header)
            rows = rows[: int(min(n_max + has_header, len(rows)))]
        width = len(rows[0]) if rows else 0
        if sheet is None and not cells and width < 2 and (others := workbook.sheet_names[1:]):
            advise(f'the first sheet holds no table. For another, give sheet = "{others[0]}".')
        names = _given_names(
            col_names, rows.pop(0) if has_header and rows else [""] * width, trim_ws
        )
        kinds = _given_kinds(col_types, width)
        places, marks = [at for at, kind in enumerate(kinds) if kind != "skip"], set(as_strings(na))
        names, columns = repaired_names([names[at] for at in places], _name_repair), []
        for at, name in zip(places, names, strict=True):
            column = [_cleaned(row[at], marks, trim_ws) for row in rows]
            kind = _guessed_kind(column, guess_max) if kinds[at] == "guess" else kinds[at]
            columns.append(_column(column, kind, name))
        if not context.argument("col.types"):
            note_spoiled_numbers(names, columns, ".", "na")
        note_total_row(columns)
    return make_tibble(zip(names, columns, strict=True), len(rows))
