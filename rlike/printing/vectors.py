"""Atomic vectors, wrapped to the width."""

from rlike.printing.cells import PLAIN, Style, cells, label_cells
from rlike.printing.text import aligned, display_width
from rlike.settings import settings
from rlike.values.vector import NULL, Vector


def omission_line(what: str) -> str:
    return f" [ reached 'max' / getOption(\"max.print\") -- omitted {what} ]"


def shown_count(length: int) -> int:
    """How many elements `max.print` lets through. R never omits just one."""
    return settings.max_print if length > settings.max_print + 1 else length


def empty_text(vector: Vector) -> str:
    return f"{'numeric' if vector.type == 'double' else vector.type}(0)"


def indexed_lines(texts: list[str], gap: int = 1) -> list[str]:
    """Texts of one width, with the position of the first on each line."""
    label_width = len(str(len(texts))) + 2
    per_line = max((settings.width - label_width) // (display_width(texts[0]) + gap), 1)
    return [
        (" " * gap).join([f"[{start + 1}]".rjust(label_width), *texts[start : start + per_line]])
        for start in range(0, len(texts), per_line)
    ]


def named_lines(names: list[str], texts: list[str], gap: int = 1) -> list[str]:
    """Pairs of lines, with each text under its name."""
    padded, count, space = aligned([*names, *texts], "right"), len(texts), " " * gap
    rows = padded[:count], padded[count:]
    per_line = max(settings.width // (display_width(padded[0]) + gap), 1)
    return [
        space.join(row[start : start + per_line]) + space
        for start in range(0, count, per_line)
        for row in rows
    ]


def vector_lines(vector: Vector, style: Style = PLAIN) -> list[str]:
    names = vector.names_vector
    if not len(vector):
        return [("" if names is NULL else "named ") + empty_text(vector)]
    shown = slice(shown_count(len(vector)))
    texts = cells(vector.take(shown), style)
    if names is NULL:
        is_left = vector.type == "character" and not style.right
        lines = indexed_lines(aligned(texts, "left" if is_left else "right"), style.gap)
    else:
        lines = named_lines(label_cells(names.take(shown)), texts, style.gap)
    omitted = len(vector) - len(texts)
    return [*lines, omission_line(f"{omitted} entries")] if omitted else lines
