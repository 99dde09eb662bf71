"""How the result of `boot.ci` prints."""

from collections.abc import Iterator

import numpy as np

from rlike.numerics.rounding import round_decimals
from rlike.packages.boot.intervals import on_numbers
from rlike.packages.boot.resampling import was_given
from rlike.printing.numbers import format_number, format_numbers
from rlike.runtime.console import printed_lines, write_lines
from rlike.runtime.functions import Function
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.components import number_in
from rlike.values.vector import Floats, Vector

_HEADINGS = {
    "normal": "      Normal        ",
    "basic": "      Basic         ",
    "student": "    Studentized     ",
    "percent": "     Percentile     ",
    "bca": "       BCa          ",
}


def _interval_lines(limits: dict[str, Floats], levels: Floats, decimals: float) -> Iterator[str]:
    # The levels share the limits' format, which is why small limits have a space before them.
    numbers = np.column_stack([100 * levels, *limits.values()])
    texts = np.reshape(format_numbers(round_decimals(numbers.ravel(), decimals)), numbers.shape)
    kinds = list(limits)
    first = len(kinds) if len(kinds) <= 3 else len(kinds) - 2
    for block in filter(None, (range(first), range(first, len(kinds)))):
        if block.start:
            yield ""
        yield "Level" + "".join(_HEADINGS[kinds[k]] for k in block)
        for level, row in zip(levels, texts, strict=True):
            cells = " ".join(f"({row[2 * k + 1]}, {row[2 * k + 2]} )  " for k in block)
            yield f"{format_number(100 * level)}%   {cells}" + " " * bool(level != levels[-1])


def _cautions(tables: dict[str, Floats], count: float) -> Iterator[str]:
    for kind, table in tables.items():
        title = _HEADINGS[kind].strip()
        if kind != "normal":
            least, most = table[:, 1:3].min(), table[:, 1:3].max()
            if least <= 1 or most >= count:
                yield f"Warning : {title} Intervals used Extreme Quantiles"
            if least <= 10 or most >= count - 9:
                yield f"Some {title if kind == 'bca' else title.lower()} intervals may be unstable"


@builtin("print.bootci", visible=False)
def print_bootci(x: Vector, hinv: Function | None = None) -> Vector:
    tables = {kind: table.array for kind, table in x.items() if kind in _HEADINGS}
    count, unscale = number_in(x, "R"), on_numbers(hinv)
    lines = ["BOOTSTRAP CONFIDENCE INTERVAL CALCULATIONS"]
    lines += [f"Based on {count:.0f} bootstrap replicates", ""]
    lines += ["CALL : ", *printed_lines(x.get("call")), "", "Intervals : "]
    if tables:
        size = np.abs(unscale(as_floats(x.get("t0"))))[0]
        decimals = np.clip(4 - np.ceil(np.log10(size)), 0, 4)
        limits = {kind: unscale(table[:, -2:]) for kind, table in tables.items()}
        lines += _interval_lines(limits, next(iter(tables.values()))[:, 0], decimals)
    if hinv is not None or was_given(x, "hinv"):
        lines.append("Calculations on Transformed Scale;  Intervals on Original Scale")
    else:
        scale = " Transformed" if was_given(x, "h") else "Original"
        lines.append(f"Calculations and Intervals on {scale} Scale")
    write_lines([*lines, *_cautions(tables, count)])
    return x
