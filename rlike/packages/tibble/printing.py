"""Printing a tibble: a header, the columns that fit, and a footer that names the rest."""

import math
from collections.abc import Iterator
from itertools import chain, repeat

import numpy as np

from rlike.packages.tibble.pillars import UNLIMITED, Pillar, option, pillars_of, superscript
from rlike.packages.vctrs.sizes import slice_rows
from rlike.packages.vctrs.type_names import type_name
from rlike.printing.text import display_width, widest
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.syntax.literals import backticked
from rlike.values.frame import has_automatic_row_names, is_frame, row_count
from rlike.values.make import strings
from rlike.values.vector import Vector

_INFO = "ℹ "


def _wrapped(words: list[str], width: int, lead: str = "") -> list[str]:
    """A comment, with its later lines indented. A word may hold spaces."""
    lines = [f"# {lead}{words[0]}"]
    for word in words[1:]:
        if display_width(lines[-1]) + 1 + display_width(word) < width:
            lines[-1] += f" {word}"
        else:
            lines.append(f"#   {word}")
    return lines


def _listed(items: list[str]) -> list[str]:
    return [f"{item}," for item in items[:-1]] + items[-1:]


def _header(summary: Vector, width: int) -> list[str]:
    key_width = widest(summary.names or []) + 1
    entries = zip(summary.names or [], summary.data, strict=True)
    return [
        line
        for key, text in entries
        for line in _wrapped(
            [f"{key}:".ljust(key_width), *text.split(" ")] if text else [f"{key}: "], width
        )
    ]


def _fitting(widths: list[int], space: int, tiers: int, used: int = 0) -> int:
    """How many pillars of these widths fit. A wide table has several tiers, one below another."""
    for count, width in enumerate(widths):
        if used + width + 1 > space:
            tiers, used = tiers - 1, 0
        if tiers < 1 or width + 1 > space:
            return count
        used += width + 1
    return len(widths)


def _tiers(
    columns: list[list[Pillar]], space: int, tiers: int, footnotes: list[str]
) -> tuple[list[list[list[str]]], list[int]]:
    """The lines of each pillar in each tier, and how many pillars of each column are shown.

    Each column's first pillar has priority. Spare room goes to the leftmost that can use it.
    """
    narrow = [pillars[0].min_width if pillars else 0 for pillars in columns]
    narrow = narrow[: _fitting(narrow, space, tiers)]
    laid: list[list[list[str]]] = []
    used = space
    counts = [0] * len(narrow)
    for at, pillars in enumerate(columns[: len(narrow)]):
        for pillar in pillars:
            rest, left = narrow[at + 1 :], tiers - len(laid) + 1
            if counts[at] and _fitting([pillar.min_width, *rest], space, left, used) <= len(rest):
                break
            width = min(pillar.max_width, space - 1)
            while _fitting([width, *rest], space, left, used) <= len(rest):
                width -= 1
            if used + width + 1 > space:
                laid, used = [*laid, []], 0
            laid[-1].append(pillar.lines(width, footnotes))
            used += display_width(laid[-1][-1][0]) + 1
            counts[at] += 1
    return laid, counts


def _body(x: Vector, rows: int, width: int, footnotes: list[str]) -> tuple[list[str], list[int]]:
    """The lines, and how many pillars they show of each column that they reach."""
    if not rows:
        return [], []
    head = slice_rows(x, np.arange(rows))
    # No pillar is narrower than its type.
    candidates = head.items()[: (width + settings.width) // len(" <dbl>") + 1]
    by_column = [list(pillars_of(backticked(name) or "``", v)) for name, v in candidates]
    star = "" if has_automatic_row_names(x) else "*"
    margin = [label.rjust(len(str(rows))) for label in ["", star, *map(str, range(1, rows + 1))]]
    space = min(width, settings.width) - len(margin[0])
    tiers, counts = _tiers(by_column, space, math.ceil(width / settings.width), footnotes)
    lines = [" ".join(cells) for tier in tiers for cells in zip(margin, *tier, strict=True)]
    return lines, counts


def _counted(count: int, noun: str, is_more: bool) -> list[str]:
    return [f"{count:,}", *["more"] * is_more, noun + "s" * (count != 1)]


def _hidden_parts(x: Vector, counts: list[int]) -> Iterator[str]:
    """The columns that are not shown, and what is not shown of a matrix or of a nested frame."""
    for (name, column), count in zip(x.items(), chain(counts, repeat(0)), strict=False):
        title = backticked(name)
        if not count:
            yield f"{title} <{type_name(column)}>"
        elif is_frame(column):
            for at, (part, values) in enumerate(column.items()[count:]):
                yield f"{'' if at else title}${backticked(part)} <{type_name(values)}>"
        elif len(column.dim or ()) == 2 and count < (last := column.dim[1]):
            span = f"{count + 1}:{last}" if count + 1 < last else last
            yield f"{title}[{span}] <{type_name(column.bare())}>"


def _hidden_columns(hidden: list[str], rows: int, limit: int) -> list[str]:
    *lead, noun = _counted(len(hidden), "variable", is_more=rows > 0)
    return [*lead, f"{noun}:", *_listed(hidden[:limit] + ["…"] * (len(hidden) > limit))]


def _cut(paragraphs: list[list[str]], width: int, limit: int) -> list[str]:
    """Wrapped paragraphs, less the last words that would take them past the limit."""
    lines: list[str] = []
    for at, words in enumerate(paragraphs):
        room = max(limit - len(lines) - (len(paragraphs) - at - 1), 1)
        wrapped = _wrapped(words, width, _INFO)
        if len(wrapped) > room:
            wrapped = wrapped[:room]
            while len(words) > 1 and len(_wrapped([*words, "…"], width, _INFO)) > room:
                words = words[:-1]
            whole = _wrapped([*words, "…"], width, _INFO)
            is_emptied = whole[-1] == "#   …" or len(whole) < room
            wrapped = [*wrapped[:-1], f"{wrapped[-1]} …"] if is_emptied else whole
        lines += wrapped
    return lines


def _limit(given: float | None, default: int) -> int:
    return default if given is None or given < 0 else int(min(given, UNLIMITED))


@builtin("format.tbl_df")
def format_tibble(
    x: Vector,
    width: float | None = None,
    *,
    n: float | None = None,
    max_extra_cols: float | None = None,
    max_footer_lines: float | None = None,
    context: Context,
) -> list[str]:
    total = row_count(x)
    rows = min(_limit(n, option("print_min") if total > option("print_max") else total), total)
    table_width = _limit(width, option("width") or settings.width)
    footnotes: list[str] = []
    body, shown = _body(x, rows, table_width, footnotes)
    footer = [_counted(total - rows, "row", is_more=True)] if rows < total else []
    if footnotes:
        notes = [f"{superscript(at)}\u200b{name}" for at, name in enumerate(footnotes, 1)]
        footer.append(["abbreviated", "names:" if len(notes) > 1 else "name:", *_listed(notes)])
    if hidden := list(_hidden_parts(x, shown)):
        limit = _limit(max_extra_cols, option("max_extra_cols"))
        footer.append(_hidden_columns(hidden, rows, limit))
    summary = context.call_function("tbl_sum", x)
    assert isinstance(summary, Vector)
    footer_lines = _cut(footer, table_width, _limit(max_footer_lines, option("max_footer_lines")))
    return _header(summary, table_width) + body + footer_lines


@builtin("print.tbl_df", visible=False)
def print_tibble(
    x: Vector,
    width: float | None = None,
    *,
    n: float | None = None,
    max_extra_cols: float | None = None,
    max_footer_lines: float | None = None,
    digits: int | None = None,  # as in R, it has no effect: options(pillar.sigfig) does
    context: Context,
) -> Vector:
    limits = {"max_extra_cols": max_extra_cols, "max_footer_lines": max_footer_lines}
    write_lines(format_tibble(x, width, n=n, **limits, context=context))
    return x


@builtin("tbl_sum", package="tibble", generic=True)
def tbl_sum(x: Vector) -> Vector:
    """The lines of the header, named by their keys."""
    return strings(f"{row_count(x):,} × {len(x):,}", ["A tibble"])
