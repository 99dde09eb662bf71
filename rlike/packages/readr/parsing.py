"""Column types: guessing them, naming them, and parsing text as them."""

import re
from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.dates.calendar import DAY
from rlike.base.files.conversion import cell_number, with_missing
from rlike.conditions import RError, warning
from rlike.limits import LARGEST_INTEGER
from rlike.runtime.console import write_lines
from rlike.runtime.functions import Arg
from rlike.runtime.lookup import call_r
from rlike.runtime.registry import builtin
from rlike.syntax.deparser import deparse
from rlike.syntax.literals import backticked, quoted
from rlike.values.coerce import as_floats, as_strings
from rlike.values.factor import make_factor
from rlike.values.language import spell
from rlike.values.make import named_list, r_list, strings
from rlike.values.vector import NA, NULL, Objects, Value, Vector

KINDS = {
    "c": "character",
    "i": "integer",
    "n": "number",
    "d": "double",
    "l": "logical",
    "f": "factor",
    "D": "date",
    "T": "datetime",
    "?": "guess",
    "_": "skip",
    "-": "skip",
}
DEFAULT_NA = strings(["", "NA"])
_TRUTH = dict.fromkeys(("T", "t", "TRUE", "True", "true"), 1.0)
_TRUTH |= dict.fromkeys(("F", "f", "FALSE", "False", "false"), 0.0)
_DATE = r"\d{4}[-/]\d\d[-/]\d\d"
_GUESSES = {
    "logical": "|".join(_TRUTH),
    # A leading zero marks a code, such as a postal one.
    "double": r"(?!0\d)[-+]?((\d+\.?\d*|\.\d+)([eE][-+]?\d+)?|Inf|NaN)",
    "number": r"(?!0\d)-?\d[\d,]*(\.\d*)?",
    "date": _DATE,
    "datetime": _DATE + r"([T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[-+]\d\d:?\d\d)?)?",
}
_SECONDS_IN = {"date": DAY, "datetime": 1}
_TIME_ATTRS = {
    "date": {"class": strings("Date")},
    "datetime": {"class": strings(["POSIXct", "POSIXt"]), "tzone": strings("UTC")},
}


def collector(kind: str, **settings: Any) -> Vector:
    return named_list(settings, f"collector_{kind}", "collector")


def kind_of(collector: Value) -> str:
    return collector.classes[0].removeprefix("collector_")


def as_collector(value: Value) -> Vector:
    """A collector from itself, its letter or its name."""
    if isinstance(value, Vector) and value.inherits("collector"):
        return value
    text = as_strings(value)[0]
    if KINDS.get(text, text) not in KINDS.values():
        raise RError(f"Unknown column type: {text}", f"rlike has {', '.join(KINDS)}.")
    return collector(KINDS.get(text, text))


def with_point(cells: Objects, decimal_mark: str) -> list[str]:
    """Numbers written with a decimal comma, rewritten with a point."""
    swap = str.maketrans(".,", ",.")
    return cells.tolist() if decimal_mark == "." else [cell.translate(swap) for cell in cells]


def guessed(cells: Objects, decimal_mark: str) -> Vector:
    distinct = with_point(pd.factorize(cells)[1], decimal_mark)
    fits = (k for k, p in _GUESSES.items() if all(map(re.compile(p).fullmatch, distinct)))
    return collector(next(fits, "character"))


def _first_number(cell: str) -> float | None:
    found = re.search(r"-?(\d[\d,]*(\.\d*)?|\.\d+)([eE][-+]?\d+)?", cell)
    return float(found[0].replace(",", "")) if found else None


def _integer(cell: str) -> float | None:
    is_valid = re.fullmatch(r"[-+]?\d+", cell) and abs(float(cell)) <= LARGEST_INTEGER
    return float(cell) if is_valid else None


_PARSERS: dict[str, Callable[[str], float | None]] = {
    "logical": (_TRUTH | {"1": 1.0, "0": 0.0}).get,
    "integer": _integer,
    "double": cell_number,
    "number": _first_number,
}


def _times(cells: Objects, kind: str, format: str) -> np.ndarray:
    if format:
        moments = call_r("as.POSIXct", strings(cells), tz="UTC", format=format)
        return as_floats(moments) / _SECONDS_IN[kind]
    times = pd.to_datetime(pd.Index(cells), format="ISO8601", utc=True, errors="coerce")
    return ((times - pd.Timestamp(0, tz="UTC")).total_seconds() / _SECONDS_IN[kind]).to_numpy()


def parsed(cells: Objects, collector: Vector, decimal_mark: str = ".") -> Vector:
    """Cells, with None for NA, as a collector's type. One that does not fit is NA."""
    kind = kind_of(collector)
    if kind == "character":
        return strings(cells)
    codes, distinct = pd.factorize(cells)
    if kind == "factor":
        levels = as_strings(collector.get("levels")) if len(collector.get("levels")) else distinct
        codes = np.append(pd.Index(levels).get_indexer(pd.Index(distinct)), -1)[codes]
        return make_factor(codes, levels, bool(as_floats(collector.get("ordered")).any()))
    if kind in _TIME_ATTRS:
        values = _times(distinct, kind, "".join(as_strings(collector.get("format"))))
        failed = distinct[np.isnan(values)]
    else:
        numbers = list(map(_PARSERS[kind], with_point(distinct, decimal_mark)))
        failed = distinct[[number is None for number in numbers]]
        values = np.array([NA if number is None else number for number in numbers])
    if len(failed):
        warning(f"Parsing failure: expected a {kind}, but found {quoted(failed[0])}; using NA.")
    type = kind if kind in ("logical", "integer") else "double"
    values = np.where(np.isin(distinct, failed), NA, values) if len(failed) else values
    return Vector(type, np.append(values, NA)[codes], _TIME_ATTRS.get(kind, {}))


def _define_kind(kind: str) -> None:
    @builtin(f"col_{kind}", package="readr")
    def column_type() -> Vector:
        return collector(kind)

    def parse(x: Vector, na: Vector = DEFAULT_NA) -> Vector:
        if x.type != "character":
            raise RError("`x` must be a character vector.")
        cells = strings(text and text.strip() for text in x.data).data
        return parsed(with_missing(cells, as_strings(na)), collector(kind))

    if kind in _PARSERS:
        builtin(f"parse_{kind}", package="readr")(parse)


for _kind in (*_PARSERS, "character", "guess", "skip"):
    _define_kind(_kind)


@builtin("col_factor", package="readr")
def col_factor(levels: Vector = NULL, ordered: bool = False) -> Vector:
    return collector("factor", levels=levels, ordered=ordered)


@builtin("col_date", package="readr")
def col_date(format: str = "") -> Vector:
    return collector("date", format=format)


@builtin("col_datetime", package="readr")
def col_datetime(format: str = "") -> Vector:
    return collector("datetime", format=format)


_GUESS = collector("guess")


@builtin("cols", package="readr")
def cols(*dots: Arg, _default: Value = _GUESS) -> Vector:
    given = r_list([as_collector(value) for _, value in dots], [name or "" for name, _ in dots])
    return named_list({"cols": given, "default": as_collector(_default)}, "col_spec")


@builtin("cols_only", package="readr")
def cols_only(*dots: Arg) -> Vector:
    return cols(*dots, _default=collector("skip"))


def _collector_code(collector: Vector) -> str:
    kind = kind_of(collector)
    if kind in _TIME_ATTRS:
        return f"col_{kind}(format = {quoted(''.join(as_strings(collector.get('format'))))})"
    if kind == "factor":
        levels = deparse(spell(collector.get("levels")))
        ordered = str(as_floats(collector.get("ordered")).any()).upper()
        return f"col_factor(levels = {levels}, ordered = {ordered}, include_na = FALSE)"
    return f"col_{kind}()"


def spec_lines(spec: Vector) -> list[str]:
    columns = spec.get("cols")
    assert isinstance(columns, Vector)
    lines = [f"  {backticked(name)} = {_collector_code(item)}" for name, item in columns.items()]
    return ["cols(", *(f"{line}," for line in lines[:-1]), *lines[-1:], ")"]


@builtin("print.col_spec", visible=False)
def print_spec(x: Vector) -> Vector:
    write_lines(spec_lines(x))
    return x
