"""Joining and quoting strings."""

import itertools

from rlike.printing.text import display_width
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg
from rlike.runtime.lookup import find_method
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.settings import double_quoted, settings, single_quoted
from rlike.values.coerce import as_strings
from rlike.values.make import strings
from rlike.values.vector import Objects, Value, Vector

_SHORTEST_CUT = 6


def character_data(value: Value) -> Objects:
    """R's `as.character`, by the value's class. NA is None."""
    if value.classes and (found := find_method("as.character", value.classes, session.global_env)):
        value = found[0](value)
    return as_strings(value)


def spelled(value: Value) -> list[str]:
    """The same, with NA spelled out."""
    texts = character_data(value).tolist()
    return ["NA" if text is None else text for text in texts] if None in texts else texts


@builtin("paste")
def paste(
    *dots: Arg, sep: str = " ", collapse: str | None = None, recycle0: bool = False
) -> Vector:
    columns = [spelled(value) for _, value in dots]
    lengths = list(map(len, columns))
    count = 0 if recycle0 and 0 in lengths else max(lengths, default=0)
    recycled = (c if len(c) == count else itertools.cycle(c or [""]) for c in columns)
    joined = map(sep.join, itertools.islice(zip(*recycled, strict=False), count))
    return strings(joined if collapse is None else collapse.join(joined))


@builtin("paste0")
def paste0(*dots: Arg, collapse: str | None = None, recycle0: bool = False) -> Vector:
    return paste(*dots, sep="", collapse=collapse, recycle0=recycle0)


@builtin("toString", generic=True)
def to_string(x: Value, width: int | None = None, collapse: str = ", ") -> str:
    text = collapse.join(spelled(x))
    if width is None or display_width(text) <= width:
        return text
    return text[: max(width, _SHORTEST_CUT) - 4] + "...."


@builtin("sQuote", "dQuote")
def quote_text(x: Value, q: bool | None = None, *, context: Context) -> Vector:
    quoted = single_quoted if context.function.name == "sQuote" else double_quoted
    with settings.changed(useFancyQuotes=q):
        return strings(map(quoted, spelled(x)))
