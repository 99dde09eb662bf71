"""Reading dates and times from text, by the codes of `strptime`."""

import re
from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta

import numpy as np
import pandas as pd

from rlike.base.dates.calendar import MONTHS, time_zone, timestamp
from rlike.conditions import RError, UnsupportedError
from rlike.values.vector import NA, Floats, Objects

_MONTH_NUMBERS = {
    spelling.lower(): number
    for number, name in enumerate(MONTHS, 1)
    for spelling in (name, name[:3])
}
_SYNONYMS = {"F": "%Y-%m-%d", "T": "%H:%M:%S", "D": "%m/%d/%y", "R": "%H:%M", "e": "%d", "k": "%H"}
_SYNONYMS |= {"B": "%b", "h": "%b", "A": "%a"}
# Numbers never give figures back, so that "2024-01-05" is not read by "%d-%m-%Y".
_FIELDS = dict.fromkeys("ymdHIMS", r"\d{1,2}+") | {
    "Y": r"\d{1,4}+",
    "j": r"\d{1,3}+",
    "OS": r"\d{1,2}+(?:\.\d+)?",
    "b": "|".join(_MONTH_NUMBERS),
    "a": "(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?",
    "p": "am|pm",
    "z": r"z|[-+]\d\d:?(?:\d\d)?",
}
_FIRST_SHORT_YEAR = 1969


def _reader(format: str) -> re.Pattern[str]:
    def field(match: re.Match[str]) -> str:
        if (code := match[1]) is None or code == "%":
            return r"\s*" if match[0].isspace() else re.escape(match[0][0])
        if code not in _FIELDS:
            raise UnsupportedError(f"rlike cannot read dates by the code '%{code}'")
        return rf"\s*(?P<{code}>{_FIELDS[code]})"

    spelled_out = re.sub("%(.)", lambda match: _SYNONYMS.get(match[1], match[0]), format)
    try:
        return re.compile(re.sub("%(OS|.)|.", field, spelled_out), re.IGNORECASE)
    except re.error as error:
        raise RError(f"the format '{format}' has the same code twice") from error


def _day(fields: dict[str, str]) -> datetime:
    today = date.today()
    year = int(fields.get("Y", today.year))
    if "y" in fields:
        year = _FIRST_SHORT_YEAR + (int(fields["y"]) - _FIRST_SHORT_YEAR) % 100
    if "j" in fields:
        return datetime(year, 1, 1) + timedelta(int(fields["j"]) - 1)
    month = _MONTH_NUMBERS[fields["b"].lower()] if "b" in fields else fields.get("m")
    # A month with no day is not a date.
    return datetime(
        year, int(month or today.month), int(fields.get("d", 0 if month else today.day))
    )


def _seconds(fields: dict[str, str], zone: str) -> float:
    hour = int(fields.get("H", 0))
    if "I" in fields:
        hour = int(fields["I"]) % 12 + 12 * (fields.get("p", "").lower() == "pm")
    second = float(fields.get("OS") or fields.get("S", 0))
    try:
        clock = _day(fields).replace(hour=hour, minute=int(fields.get("M", 0)), second=int(second))
    except ValueError:
        return NA
    if "z" not in fields:
        return timestamp(clock, time_zone(zone)) + second % 1
    offset = fields["z"].upper().replace(":", "").replace("Z", "+").ljust(5, "0")
    return timestamp(clock, datetime.strptime(offset, "%z").tzinfo or UTC) + second % 1


def read_times(texts: Objects, format: str, zone: str) -> Floats:
    """Seconds since 1970, or NA. Text after the end of the format is ignored."""
    codes, distinct = pd.factorize(texts)
    matches = map(_reader(format).match, distinct)
    return np.array([*(_seconds(m.groupdict(), zone) if m else NA for m in matches), NA])[codes]


def fitting_format(sample: Objects, formats: Sequence[str]) -> str:
    """The first format that reads all of the sample."""
    for format in formats:
        if not np.isnan(read_times(sample, format, "UTC")).any():
            return format
    raise RError(
        "character string is not in a standard unambiguous format",
        'Say how it is written, as in format = "%d/%m/%Y".',
    )
