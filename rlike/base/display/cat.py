"""Writing plain text."""

import itertools
from collections.abc import Iterator

from rlike.base.files.sources import CONSOLE, STDERR, STDOUT, write_text
from rlike.conditions import ArgumentError, RError
from rlike.printing.text import display_width
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.syntax.literals import number_text
from rlike.values.coerce import as_strings
from rlike.values.make import classed, integers
from rlike.values.vector import FALSE, NULL, Value, Vector, is_marked_na


@builtin("stdout")
def stdout() -> Vector:
    return classed(integers(STDOUT), "terminal", "connection")


@builtin("stderr")
def stderr() -> Vector:
    return classed(integers(STDERR), "terminal", "connection")


def cat_texts(value: Value, position: int) -> list[str]:
    if isinstance(value, Vector) and value.is_list:
        if all(len(item) == 1 and item.type != "list" for item in value.data):
            return [text for item in value.data for text in cat_texts(item, position)]
    elif isinstance(value, Vector) and value.type == "double":
        pairs = zip(value.data.tolist(), is_marked_na(value.data), strict=True)
        digits = max(settings.digits, 1)
        return ["NA" if is_na else number_text(number, digits) for number, is_na in pairs]
    elif isinstance(value, Vector) or value.type == "symbol":
        plain = value.bare() if isinstance(value, Vector) else value
        return ["NA" if text is None else text for text in as_strings(plain)]
    raise RError(f"argument {position} (type '{value.type}') cannot be handled by 'cat'")


def _pieces(values: tuple[Value, ...]) -> Iterator[str]:
    for position, value in enumerate(values, 1):
        texts = cat_texts(value, position)
        # Every argument after the first follows a separator, even if empty, unless it is NULL.
        yield from texts or ([""] if position == 1 or value is not NULL else [])


def _filled(texts: list[str], separators: Iterator[str], width: int, labels: list[str]) -> str:
    """Lines of at most `width`, each after the next label."""
    heads = itertools.cycle([f"{label} " for label in labels] or [""])
    lines = [next(heads) + texts[0]]
    for text, separator in zip(texts[1:], separators, strict=False):
        if display_width(lines[-1] + text) + 2 * display_width(separator) > width:
            lines[-1] += separator
            lines.append(next(heads) + text)
        else:
            lines[-1] += separator + text
    return "\n".join(lines) + "\n"


@builtin("cat", visible=False)
def cat(
    *dots: Value,
    file: Value = CONSOLE,
    sep: list[str] | None = None,
    fill: Vector = FALSE,
    labels: list[str] | None = None,
    append: bool = False,
) -> None:
    sep = sep or [" "]
    texts, separators = list(_pieces(dots)), itertools.cycle(sep)
    width = int(fill.data[0]) * (settings.width if fill.type == "logical" else 1)
    if width > 0:
        text = _filled(texts or [""], separators, width, labels or [])
    else:
        rest = (separator + text for text, separator in zip(texts[1:], separators, strict=False))
        text = "".join([*texts[:1], *rest])
        text += "\n" if any("\n" in separator for separator in sep) else ""
    write_text(file, text, append)


@builtin("writeLines", visible=False)
def write_lines(text: Vector, con: Value = CONSOLE, sep: str = "\n") -> None:
    if text.type != "character":
        raise ArgumentError("can only write character objects", "Use as.character() or format().")
    write_text(con, "".join(("NA" if line is None else line) + sep for line in text.data))
