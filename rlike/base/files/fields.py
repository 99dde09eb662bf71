"""Cutting lines of text into fields, by the rules of R's `scan`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from rlike.caching import cached_property
from rlike.conditions import ArgumentError, RError


class Record(NamedTuple):
    fields: list[str]
    line: int
    """Where it starts, counted from 1."""
    end: int
    """The offset in the text at which the next one starts."""
    has_stray_quote: bool = False


@dataclass(frozen=True)
class Dialect:
    """How a file marks its fields. An empty `sep` is any run of white space."""

    sep: str = ""
    quote: str = "\"'"
    comment: str = ""
    strip_white: bool = False
    skip_blank_lines: bool = True

    def __post_init__(self) -> None:
        for name, mark in (("sep", self.sep), ("comment.char", self.comment)):
            if len(mark.encode()) > 1:
                raise ArgumentError(f"invalid '{name}' value: must be one byte")

    def _quoted(self, barred: str = "") -> str:
        """A pattern for a quoted stretch, in which a doubled quote stands for itself."""
        marks = map(re.escape, self.quote)
        return "|".join(f"(?:{q}[^{q}{re.escape(barred)}]*+{q})++" for q in marks) or "(?!)"

    @cached_property
    def _line_end(self) -> str:
        return f"(?:{re.escape(self.comment)}.*)?\n" if self.comment else "\n"

    @cached_property
    def _separated_field(self) -> re.Pattern[str]:
        stops = re.escape(self.sep + self.comment + "\n")
        # Only a quote that opens a field may span lines: any other is an apostrophe or an inch.
        parts = [
            f"[^{stops}{re.escape(self.quote)}]+",
            "(?<= )(?:{})".format(self._quoted("\n")),
            self._quoted(self.sep + "\n"),
            f"[^{stops}]",
        ]
        opening = "" if self.sep == " " else " *"
        field = f"(?:{opening}(?:{self._quoted()}))?(?:{'|'.join(parts)})*+"
        return re.compile(f"({field})(?:({self._line_end})|{re.escape(self.sep)})")

    @cached_property
    def _spaced_field(self) -> re.Pattern[str]:
        quoted = "|".join(rf"{q}(?:[^{q}\\]|\\[\s\S])*+{q}" for q in map(re.escape, self.quote))
        bare = rf"[^ \t\n{re.escape(self.comment)}]+"
        return re.compile(rf"[ \t]*+(?:({quoted or '(?!)'})|({bare})|{self._line_end})")

    @cached_property
    def _stretch(self) -> re.Pattern[str]:
        return re.compile(self._quoted())

    def _spaced_record(self, text: str, start: int, line: int) -> Record:
        fields: list[str] = []
        for match in self._spaced_field.finditer(text, start):
            quoted, bare = match.groups()
            if quoted:
                fields.append(quoted[1:-1].replace("\\" + quoted[0], quoted[0]))
            elif not bare:
                break
            elif bare[0] in self.quote:
                raise _unclosed_quote(line)
            else:
                fields.append(bare)
        return Record(fields, line, match.end())

    def _separated_record(self, text: str, start: int, line: int) -> Record:
        fields, has_stray_quote = [], False
        for match in self._separated_field.finditer(text, start):
            field = match[1].strip(" \t") if self.strip_white else match[1]
            if any(mark in field for mark in self.quote):
                outside = self._stretch.sub("", field)
                if outside.startswith(tuple(self.quote)):
                    raise _unclosed_quote(line)
                has_stray_quote |= any(mark in outside for mark in self.quote)
                field = self._stretch.sub(_unquoted, field)
            fields.append(field)
            if match[2]:
                break
        is_blank = len(fields) == 1 and not match[1].strip()
        return Record([] if is_blank else fields, line, match.end(), has_stray_quote)

    def _plain_fields(self, line: str) -> list[str]:
        if not self.sep:
            return line.split() if line.isascii() else re.findall(r"[^ \t]+", line)
        fields = line.split(self.sep) if line else []
        return [field.strip(" \t") for field in fields] if self.strip_white else fields

    def records(self, text: str, line: int = 1) -> Iterator[Record]:
        """The records of text that ends in a newline, and whose first line has this number."""
        special = re.compile(f"[\n{re.escape(self.quote + self.comment)}]")
        split = self._separated_record if self.sep else self._spaced_record
        start = 0
        while found := special.search(text, start):
            if found[0] == "\n":
                record = Record(self._plain_fields(text[start : found.start()]), line, found.end())
            else:
                record = split(text, start, line)
            if record.fields or not self.skip_blank_lines:
                yield record
            line += text.count("\n", start, record.end)
            start = record.end


def _unquoted(stretch: re.Match[str]) -> str:
    mark = stretch[0][0]
    return stretch[0][1:-1].replace(mark * 2, mark)


def _unclosed_quote(line: int) -> RError:
    hint = f'A quote on line {line} is never closed. If it is part of the data, give quote = "".'
    return RError("EOF within quoted string", hint)
