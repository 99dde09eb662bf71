"""R Markdown and Quarto documents, as prose and chunks of code."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass

from rlike.conditions import RSyntaxError
from rlike.syntax.deparser import label
from rlike.syntax.nodes import Constant
from rlike.syntax.parser import parse_arguments

DOCUMENT_SUFFIXES = (".rmd", ".qmd")

_OPENING = re.compile(r"(?P<indent>[\s>]*)(?P<fence>```+)\s*\{(?P<engine>\w+)(?P<header>.*)\}\s*")
_LABEL = re.compile(r"[\s,]*([^=,]*?)\s*(?:,|$|\s(?=[\w.]+\s*=))")
_COMMENTED_OPTION = re.compile(r"#\|\s*([\w.-]+)\s*[:=]\s*(.*?)[\s,]*")
_FLAGS = dict.fromkeys(("TRUE", "T", "true", "yes"), True)
_FLAGS |= dict.fromkeys(("FALSE", "F", "false", "no"), False)

Options = dict[str, bool | str]
"""A flag is a bool, a string is itself, and anything else is its code."""


@dataclass(frozen=True)
class Prose:
    text: str


@dataclass(frozen=True)
class Chunk:
    code: str
    first_line: int
    options: Options
    engine: str = "r"

    @property
    def is_evaluated(self) -> bool:
        return self.engine == "r" and self.options.get("eval") is not False


def _header_options(header: str) -> Options:
    """The options in `{r label, eval = FALSE}`. The label needs no quotes."""
    options: Options = {}
    if (found := _LABEL.match(header)) is not None:
        header = header[found.end() :]
        options.update({"label": found[1].strip("'\"")} if found[1] else {})
    try:
        arguments = parse_arguments(header)
    except RSyntaxError:
        return options | {"header": header}
    for name, node in arguments:
        is_string = isinstance(node, Constant) and node.type == "character"
        text = str(node.value) if isinstance(node, Constant) and is_string else label(node)
        options[name or "label"] = text if is_string else _FLAGS.get(text, text)
    return options


def _commented_options(lines: list[str]) -> Options:
    """The options in `#| eval: false` lines."""
    found = filter(None, (_COMMENTED_OPTION.fullmatch(line.strip()) for line in lines))
    return {option[1]: _FLAGS.get(option[2], option[2].strip("'\"")) for option in found}


def _chunk(opening: re.Match[str], lines: list[str], first_line: int) -> Chunk:
    body = [line.removeprefix(opening["indent"]) for line in lines]
    options = _header_options(opening["header"]) | _commented_options(body)
    code = textwrap.dedent("\n".join(body))
    return Chunk(code, first_line, options, opening["engine"].lower())


def _chunk_end(lines: list[str], start: int, fence: str) -> int:
    ends = (at for at in range(start, len(lines)) if lines[at].strip(" \t>") == fence)
    return next(ends, len(lines))


def read_document(text: str) -> Iterator[Prose | Chunk]:
    """The parts of a document in order. The YAML header is part of the first prose."""
    lines = text.split("\n")
    prose_start = at = 0
    while at <= len(lines):
        opening = _OPENING.fullmatch(lines[at]) if at < len(lines) else None
        if opening is None and at < len(lines):
            at += 1
            continue
        if (prose := "\n".join(lines[prose_start:at])).strip():
            yield Prose(prose.strip("\n"))
        if opening is None:
            return
        end = _chunk_end(lines, at + 1, opening["fence"])
        yield _chunk(opening, lines[at + 1 : end], at + 2)
        prose_start = at = end + 1
