"""The ported statements as the cells of a notebook, or as a script."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rlike.port.checking import Ported, Status
from rlike.port.layout import WIDTH, comment_lines, formatted
from rlike.port.names import import_lines
from rlike.port.original import Original
from rlike.port.reading import Block, Part, Statement
from rlike.syntax.documents import Prose

_HEADINGS = {
    Status.UNCHECKED: "Not checked",
    Status.LEFT_AS_R: "Left as R",
    Status.NOT_RUN: "Not run",
}


def _comments(lines: list[str]) -> list[str]:
    return [each for text in lines for each in comment_lines(text) or [""]]


def _tidy(lines: list[str]) -> str:
    """Lines of comments and code, with no run of blank lines."""
    kept = [each for at, each in enumerate(lines) if each or (at and lines[at - 1])]
    return "\n".join(kept).strip("\n")


@dataclass
class Port:
    parts: list[Part]
    original: Original
    ported: dict[Statement, Ported]

    def imports(self, known: frozenset[str] = frozenset()) -> str:
        """`known` holds the names that need no import."""
        drafts = (each.draft for each in self.ported.values() if each.draft)
        needed = {pair for draft in drafts for pair in draft.imports}
        return formatted(import_lines(p for p in needed if (p[1] or p[0].split()[-1]) not in known))

    def _lines(self, statement: Statement, ends_cell: bool) -> list[str]:
        ported = self.ported[statement]
        lines = _comments(statement.above)
        if ported.status is not Status.CHECKED:
            reason = ported.reason.partition("\n")[0].rstrip(".")
            lines += comment_lines(f"{_HEADINGS[ported.status]}: {reason}.")
        beside = comment_lines(statement.beside)
        if ported.draft is None:
            indented = (f"#   {each}" for each in statement.text.splitlines())
            return [*lines, *beside, *_comments(list(indented))]
        source = (ends_cell and ported.draft.as_last) or ported.draft.source
        if len(beside) == 1 and source and "\n" not in source and len(source + beside[0]) < WIDTH:
            return [*lines, f"{source}  {beside[0]}"]
        is_definition = re.search("^def ", source, re.MULTILINE)
        spaced = [*lines, *beside, *filter(None, [source])]
        return ["", *spaced, ""] if is_definition else spaced

    def _has_code(self, statement: Statement) -> bool:
        draft = self.ported[statement].draft
        return draft is not None and bool(draft.source)

    def _code(self, statements: list[Statement], below: list[str], is_cell: bool) -> str:
        last = next(filter(self._has_code, reversed(statements)), None)
        lines = [each for s in statements for each in self._lines(s, is_cell and s is last)]
        return _tidy(lines + _comments(below))

    def _runs(self, block: Block) -> Iterator[list[Statement]]:
        """A script's cell ends with a result, or before a new paragraph, but not within a plot."""
        effects = [self.original.outcomes[each].effects for each in block.statements]
        run: list[Statement] = []
        for at, statement in enumerate(block.statements):
            next_drawing = next((each for each in effects[at:] if each.drawn), None)
            is_mid_plot = next_drawing is not None and next_drawing.adds_to_plot
            has_drawn = any(each.drawn for each in effects[at - len(run) : at])
            is_paragraph = "" in statement.above and any(statement.above)
            has_result = bool(run) and bool(
                effects[at - 1].text or effects[at - 1].drawn or effects[at - 1].ggplots
            )
            is_break = (has_result or is_paragraph) and not (has_drawn and is_mid_plot)
            if is_break and not block.is_one_cell and any(map(self._has_code, run)):
                yield run
                run = []
            run.append(statement)
        yield run

    def cells(self) -> Iterator[Prose | str]:
        for part in self.parts:
            if isinstance(part, Prose):
                yield from [part] if part.text.strip() else ()
                continue
            *runs, last = self._runs(part)
            codes = [
                *(self._code(run, [], True) for run in runs),
                self._code(last, part.below, True),
            ]
            yield from filter(None, codes)

    def notebook(self) -> str:
        import nbformat
        from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

        cells = list(self.cells())
        if imports := self.imports():
            cells.insert(1 if cells and isinstance(cells[0], Prose) else 0, imports)
        made = [
            new_code_cell(c) if isinstance(c, str) else new_markdown_cell(c.text) for c in cells
        ]
        for number, cell in enumerate(made):
            cell["id"] = f"cell-{number}"  # so that porting twice gives the same file
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        return nbformat.writes(new_notebook(cells=made, metadata={"kernelspec": kernel})) + "\n"

    def script(self) -> str:
        # Python takes a comment in the first two lines for the name of the file's encoding.
        sections = ['"""Ported from R by rlike."""', self.imports()]
        for part in self.parts:
            if isinstance(part, Prose):
                sections.append("\n".join(_comments([f"# {t}" for t in part.text.splitlines()])))
            else:
                sections.append(self._code(part.statements, part.below, False))
        return "\n\n".join(filter(None, sections)) + "\n"
