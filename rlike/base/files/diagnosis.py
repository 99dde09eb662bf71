"""Noticing what R would misread without a word: another separator, a title, a decimal comma."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from rlike.base.files.advice import advise
from rlike.base.files.conversion import cell_number, guess_type
from rlike.base.files.fields import Dialect, Record
from rlike.conditions import RError
from rlike.values.vector import Vector

_SAMPLE_ROWS = 50
_TITLE_ROWS = 10
_SEPARATORS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars", "": "spaces"}
_THOUSANDS = re.compile(r"\s*[-+]?(?:[1-9][0-9]{0,2}(?:[.,][0-9]{3})+|[0-9]*)\s*")
_DECORATED = re.compile(r"[-+(\s]*[$€£]?\s*[-+]?\d+(?:[.,\s]\d{3})*(?:[.,]\d+)?\s*[%€)]?\s*")


def _sample(text: str, dialect: Dialect) -> list[Record]:
    records: list[Record] = []
    with suppress(RError):
        records.extend(islice(dialect.records(text), _SAMPLE_ROWS))
    return [record for record in records if _filled(record)]


def _filled(record: Record) -> list[str]:
    return [field for field in record.fields if field.strip()]


def _is_number(cell: str) -> bool:
    return cell_number(cell.replace(",", ".")) is not None


def _usual_width(records: list[Record]) -> int:
    """The commonest count of fields, and in a tie the one that comes last."""
    return Counter(len(record.fields) for record in reversed(records)).most_common(1)[0][0]


def title_count(records: list[Record]) -> int:
    """How many sparse records stand above one that is plainly the header."""
    width = _usual_width(records)
    for at, record in enumerate(records[: min(_TITLE_ROWS, len(records) - 1)]):
        cells = _filled(record)
        if len(record.fields) == width and len(cells) > max(1, width // 2):
            is_text = not any(map(_is_number, cells))
            heads_numbers = is_text and any(map(_is_number, _filled(records[at + 1])))
            # Lines this short cannot be a header, so numbers such as years may be the names.
            is_under_title = all(len(above.fields) < width - 1 for above in records[:at])
            return (
                at if heads_numbers or (is_under_title and not all(map(_is_number, cells))) else 0
            )
    return 0


def _is_table(records: list[Record], may_have_title: bool) -> bool:
    """Whether the records are of one width, above 1. The header may lack the row names' field."""
    if not records:
        return False
    first, *rows = records[title_count(records) if may_have_title else 0 :]
    width = _usual_width(rows or [first])
    odd_rows = sum(len(row.fields) != width for row in rows)
    return len(first.fields) >= max(2, width - 1) and width > 1 and odd_rows <= len(rows) // 5


def _number_share(records: list[Record]) -> float:
    cells = [cell for record in records[1:] for cell in _filled(record)]
    return sum(map(_is_number, cells)) / max(len(cells), 1)


def _splits_better(sep: str, records: list[Record], own: list[Record], has_title: bool) -> bool:
    if not _is_table(records, has_title):
        return False
    if own and _usual_width(own) == 1:
        return bool(sep) or _number_share(records) > 0.5
    # Lines may be ragged on purpose, so the other separator has to be seen in the header.
    header = records[title_count(records) if has_title else 0]
    return bool(sep) and len(header.fields) == _usual_width(records)


def with_true_separator(text: str, dialect: Dialect, may_have_title: bool) -> Dialect:
    """The dialect, with another separator if only that one makes a table of the text."""
    own = _sample(text, dialect)
    is_table = _is_table(own, may_have_title)
    if is_table and (dialect.sep or _number_share(own)):
        return dialect
    for sep, name in _SEPARATORS.items():
        other = replace(dialect, sep=sep)
        records = _sample(text, other)
        if sep == dialect.sep or (is_table and not _number_share(records)):
            continue
        if _splits_better(sep, records, own, may_have_title):
            if sep == "," and all(_is_number(",".join(record.fields)) for record in records):
                raise RError(
                    f"'{','.join(records[0].fields)}' may be two numbers or one",
                    'Give sep = "," for two columns, or dec = "," for a decimal comma.',
                )
            spelled = sep.replace("\t", "\\t")
            advise(f'the fields are separated by {name}, so they were read with sep = "{spelled}".')
            return other
    return dialect


def title_lines(text: str, dialect: Dialect) -> int:
    """How many lines stand above the header."""
    records = _sample(text, dialect)
    if not records:
        return 0
    header = records[title_count(records)]
    if header.line == next(dialect.records(text)).line:
        return 0
    count = header.line - 1
    advise(f"the header is on line {header.line}, so the file was read with skip = {count}.")
    return count


def _other_mark(dec: str) -> str:
    return "," if dec == "." else "."


def _reread(column: Vector, dec: str) -> Vector:
    """A column of text as numbers, if it holds numbers that have this decimal mark."""
    if column.type != "character":
        return column
    numbers = guess_type(column.data, dec)
    has_mark = numbers.type == "double" and any(dec in (cell or "") for cell in column.data)
    return numbers if has_mark else column


def _has_fractions(column: Vector, dec: str) -> bool:
    numbers = _reread(column, dec)
    return numbers.type == "double" and bool((numbers.data % 1 > 0).any())


def with_true_decimal_mark(columns: list[Vector], dec: str, must_settle: bool) -> list[Vector]:
    """Columns as numbers, if the only fractions in the file have the other decimal mark.

    Where each mark could also set off thousands, the columns stay text, or with `must_settle`
    there is an error.
    """
    if any(_has_fractions(column, dec) for column in columns):
        return columns
    other = _other_mark(dec)
    reread = [_reread(column, other) for column in columns]
    changed = [old for old, new in zip(columns, reread, strict=True) if old.type != new.type]
    if any(cell and not _THOUSANDS.fullmatch(cell) for column in changed for cell in column.data):
        advise(f'the decimal mark is "{other}", so the numbers were read with dec = "{other}".')
        return reread
    if changed and must_settle:
        example = next(cell for cell in changed[0].data if other in (cell or ""))
        raise RError(
            f"'{example}' may have a decimal mark or a thousands separator",
            f'Give dec = "{other}" for a decimal mark, or dec = "{dec}" to keep it as text.',
        )
    return columns


def note_thousands(text: str, dialect: Dialect, dec: str) -> None:
    """Say so if `dec` seems to set off thousands, as in 1.200 beside 61,5."""
    cells = [cell for record in _sample(text, dialect) for cell in record.fields]
    grouped = [cell for cell in cells if dec in cell and cell_number(cell, dec) is not None]
    other = _other_mark(dec)
    fractions = [cell for cell in cells if other in cell and cell_number(cell, other) is not None]
    proof = next((cell for cell in fractions if not _THOUSANDS.fullmatch(cell)), None)
    if proof and grouped and all(map(_THOUSANDS.fullmatch, grouped)):
        advise(
            f'"{grouped[0]}" was read as a fraction, but beside "{proof}" it may be in thousands.'
            f' If so, give dec = "{other}", and take out the marks with gsub().'
        )


def note_stray_spaces(names: list[str], columns: list[Vector]) -> None:
    """Name the first label that a space would split into two levels."""
    for name, column in zip(names, columns, strict=True):
        labels = set(column.data[: 4 * _SAMPLE_ROWS]) if column.type == "character" else set()
        padded = [text for text in labels if text and text.strip() not in ("", text)]
        twins = [text for text in padded if text.strip() in labels]
        if twins:
            both = f'"{min(twins).strip()}" and "{min(twins)}"'
            return advise(f"column '{name}' has both {both}. strip.white = TRUE makes them one.")
    return None


def note_spoiled_numbers(
    names: list[str], columns: list[Vector], dec: str, parameter: str = "na.strings"
) -> None:
    """Name the first column that a few odd cells, or signs such as `%`, have made text."""
    for name, column in zip(names, columns, strict=True):
        if column.type != "character":
            continue
        cells = [cell for cell in column.data[: 4 * _SAMPLE_ROWS] if cell and cell.strip()]
        odd = [cell for cell in cells if cell_number(cell, dec) is None]
        if cells and len(odd) * 2 < len(cells) and len(set(odd)) <= 3:
            first = next((c for c in column.data if c and cell_number(c, dec) is None), None)
            if first is None:
                return advise(f"column '{name}' holds numbers that are stored as text.")
            cure = f'If that marks a missing value, give {parameter} = c("NA", "{first}").'
        elif odd and all(map(_DECORATED.fullmatch, odd)):
            first, cure = odd[0], "Take out the other signs with gsub(), then use as.numeric()."
        else:
            continue
        return advise(f"column '{name}' is text, not numbers, because of \"{first}\". {cure}")
    return None


def note_total_row(columns: list[Vector]) -> None:
    if len(columns) > 1 and columns[0].type == "character" and len(columns[0]) > 2:
        last, before = columns[0].data[-1] or "", columns[0].data[:-1][:_SAMPLE_ROWS]
        if last.strip(" :").lower() in ("total", "totals", "grand total") and last not in before:
            advise(f'the last row, "{last}", was read as data. head(d, -1) leaves it out.')
