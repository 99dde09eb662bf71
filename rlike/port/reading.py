"""An R script, document or notebook, as prose and blocks of statements with their comments."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from rlike.bridge.scripts import read_source
from rlike.conditions import RError, RSyntaxError
from rlike.syntax.documents import DOCUMENT_SUFFIXES, Chunk, Options, Prose, read_document
from rlike.syntax.lexer import tokenize
from rlike.syntax.nodes import Node
from rlike.syntax.parser import statements

_YAML_HEADER = re.compile(r"\A\s*---\s*\n(.*?)\n(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_YAML_TITLE = re.compile(r"^(title|subtitle|author):[ \t]*([\"']?)(\w.*?)\2[ \t]*$", re.MULTILINE)
_TITLE_MARKS = {"title": "# ", "subtitle": "## ", "author": ""}


class Comment(NamedTuple):
    text: str
    offset: int
    is_trailing: bool


@dataclass(eq=False)
class Statement:
    """One top-level statement. Text that is not R code has no `node`, and has a `problem`."""

    source: str  # the whole block, which spans count from
    span: tuple[int, int]
    first_line: int  # of the block
    node: Node | None
    problem: str = ""
    cell: int | None = None  # in a notebook, where lines count from the cell's start
    above: list[str] = field(default_factory=list)  # comments, and "" for a blank line
    inside: list[Comment] = field(default_factory=list)
    beside: str = ""

    @property
    def text(self) -> str:
        return self.source[slice(*self.span)]

    def place(self, node: Node | None = None) -> str:
        """The line of the statement, or of a part of it."""
        offset = (node.span if node and node.span else self.span)[0]
        line = self.first_line + self.source.count("\n", 0, offset)
        return str(line) if self.cell is None else f"{self.cell}:{line}"


@dataclass
class Block:
    statements: list[Statement]
    below: list[str]
    options: Options
    is_one_cell: bool


Part = Prose | Block


def _spans(code: str) -> Iterator[tuple[tuple[int, int], Node | None, str]]:
    """As at R's prompt, reading goes on with the line after a syntax error."""
    start = 0
    while start < len(code):
        try:
            for node in statements(code, start):
                assert node.span is not None
                yield node.span, node, ""
                start = node.span[1]
            return
        except RSyntaxError as error:
            end = len("\n".join(code.split("\n")[: error.line]))
            lead = re.compile(r"(?:[\s;]|#[^\n]*)*").match(code, start)
            first = lead.end() if lead else start
            yield (first, max(end, first)), None, f"this is not R code: {error.message}"
            start = max(end, first) + 1


def _comments_within(code: str, start: int, end: int) -> Iterator[Comment]:
    for token in tokenize(code[:end], start):
        if token.kind == "comment":
            before = code[code.rfind("\n", 0, token.start) + 1 : token.start]
            yield Comment(code[token.start : token.end], token.start, bool(before.strip()))


def _gap_lines(gap: str) -> list[str]:
    lines = [line.strip().lstrip("; ") for line in gap.split("\n")]
    return [line for line in lines if not line.startswith("#|")]


def read_block(chunk: Chunk, is_one_cell: bool = True, cell: int | None = None) -> Block:
    code, end = chunk.code, 0
    found: list[Statement] = []

    def comments_before(start: int) -> list[str]:
        lines = _gap_lines(code[end:start])
        if found and lines:
            found[-1].beside = lines.pop(0)
        return lines

    for span, node, problem in _spans(code):
        above = comments_before(span[0])[:-1]
        inside = list(_comments_within(code, *span)) if node else []
        found.append(Statement(code, span, chunk.first_line, node, problem, cell, above, inside))
        end = span[1]
    return Block(found, comments_before(len(code)), chunk.options, is_one_cell)


def _with_plain_title(text: str) -> str:
    """A notebook has no use for a YAML header, apart from its title and author."""
    if (header := _YAML_HEADER.match(text)) is None:
        return text
    titles = [_TITLE_MARKS[key] + value for key, _, value in _YAML_TITLE.findall(header[1])]
    return "\n\n".join([*titles, text[header.end() :].strip("\n")]).strip("\n")


def _document_parts(text: str) -> Iterator[Part]:
    for position, part in enumerate(read_document(text)):
        if isinstance(part, Prose):
            yield Prose(part.text if position else _with_plain_title(part.text))
        elif part.engine == "r":
            yield read_block(part)
        else:
            yield Prose(f"```{part.engine}\n{part.code}\n```")


def _notebook_parts(text: str, path: Path) -> Iterator[Part]:
    import nbformat

    try:
        notebook = nbformat.reads(text, as_version=4)
        language = notebook.metadata.get("kernelspec", {}).get("language", "R")
        cells = [(cell.cell_type, cell.source) for cell in notebook.cells]
    except (ValueError, AttributeError, TypeError, nbformat.ValidationError):
        raise RError(f"'{path}' is not a Jupyter notebook") from None
    if language.lower() != "r":
        raise RError(f"'{path}' is a {language} notebook", "Only one for R's kernel can be ported.")
    for number, (kind, source) in enumerate(cells, 1):
        yield read_block(Chunk(source, 1, {}), cell=number) if kind == "code" else Prose(source)


def read_parts(path: Path) -> list[Part]:
    suffix = path.suffix.lower()
    if suffix not in (".r", ".ipynb", *DOCUMENT_SUFFIXES):
        raise RError(f"cannot port '{path}'", "It must be a .R, .Rmd, .qmd or .ipynb file.")
    text = read_source(path)
    if suffix == ".r":
        return [read_block(Chunk(text, 1, {}), is_one_cell=False)]
    return list(_notebook_parts(text, path) if suffix == ".ipynb" else _document_parts(text))


def statements_of(parts: list[Part]) -> list[Statement]:
    return [each for part in parts if isinstance(part, Block) for each in part.statements]
