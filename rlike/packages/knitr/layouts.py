"""A table of finished cells, written as knitr writes it in Markdown, LaTeX and HTML."""

import html
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import cycle

from rlike.printing.text import Justify, pad, widest

_JUSTIFY: dict[str, Justify] = {"l": "left", "r": "right", "c": "centre"}
_CSS = {"l": "left", "r": "right", "c": "center"}
_NARROWEST = 3
_LATEX_ESCAPES = str.maketrans(
    {
        **{mark: f"\\{mark}" for mark in "#$%&_{}"},
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
    }
)


def latex_text(text: str) -> str:
    return text.translate(_LATEX_ESCAPES)


def html_text(text: str) -> str:
    return html.escape(text, quote=False)


@dataclass(frozen=True)
class Cells:
    columns: list[list[str]]
    header: list[str] | None
    align: list[str]
    caption: str | None = None

    @property
    def rows(self) -> list[tuple[str, ...]]:
        return list(zip(*self.columns, strict=True))

    def escaped(self, escape: Callable[[str], str]) -> "Cells":
        columns = [list(map(escape, column)) for column in self.columns]
        header = self.header and list(map(escape, self.header))
        return Cells(columns, header, self.align, self.caption and escape(self.caption))


def _padded(cells: Cells, padding: int) -> tuple[list[int], list[tuple[str, ...]]]:
    """The width of each column, and the rows at those widths, with the header first."""
    titles = cells.header or [""] * len(cells.columns)
    widths, columns = [], []
    for title, column, side in zip(titles, cells.columns, cells.align, strict=True):
        widths.append(max(widest([title, *column]) + padding * (1 + (side == "c")), _NARROWEST))
        columns.append([pad(text, widths[-1], _JUSTIFY[side]) for text in (title, *column)])
    return widths, list(zip(*columns, strict=True))


def _caption_lines(cells: Cells) -> list[str]:
    return [] if cells.caption is None else [f"Table: {cells.caption}", ""]


def pipe_lines(cells: Cells, padding: int) -> list[str]:
    safe = replace(cells, caption=None).escaped(lambda text: text.replace("|", "&#124;"))
    widths, (header, *rows) = _padded(safe, padding)
    rules = [
        (":" if side in "lc" else "-") + "-" * (width - 2) + (":" if side in "rc" else "-")
        for width, side in zip(widths, cells.align, strict=True)
    ]
    return [*_caption_lines(cells), *(f"|{'|'.join(row)}|" for row in (header, rules, *rows))]


def simple_lines(cells: Cells, padding: int) -> list[str]:
    widths, (header, *rows) = _padded(cells, padding)
    if not rows:
        return pipe_lines(cells, padding)
    rule = tuple("-" * width for width in widths)
    table = [header, rule, *rows] if cells.header else [rule, *rows, rule]
    # Pandoc would take a lone column at the margin for a heading.
    indent = " " * (len(widths) == 1)
    return [*_caption_lines(cells), *(indent + "  ".join(row) for row in table)]


def html_table(cells: Cells, attributes: str = "") -> str:
    def row_lines(tag: str, row: Sequence[str]) -> list[str]:
        styles = (f' style="text-align:{_CSS.get(side, "left")};"' for side in cells.align)
        fields = (f"   <{tag}{s}> {text} </{tag}>" for s, text in zip(styles, row, strict=False))
        return ["  <tr>", "\n".join(fields), "  </tr>"]

    lines = [f"<table {attributes}>" if attributes else "<table>"]
    if cells.caption is not None:
        lines.append(f"<caption>{cells.caption}</caption>")
    if cells.header:
        lines += [" <thead>", *row_lines("th", cells.header), " </thead>"]
    body = (line for row in cells.rows or [()] for line in row_lines("td", row))
    return "\n".join([*lines, "<tbody>", *body, "</tbody>", "</table>"])


@dataclass(frozen=True)
class LatexStyle:
    booktabs: bool
    longtable: bool
    position: str
    centering: bool
    vline: str | None
    linesep: list[str] | None
    label: str | None
    valign: str | None
    caption_short: str
    given_rules: tuple[str | None, ...]

    @property
    def rules(self) -> tuple[str, ...]:
        """Those above the header, below it, and below the table."""
        usual = (r"\toprule", r"\midrule", r"\bottomrule") if self.booktabs else (r"\hline",) * 3
        pairs = zip(usual, self.given_rules, strict=True)
        return tuple(rule if given is None else given for rule, given in pairs)

    @property
    def row_separators(self) -> list[str]:
        return self.linesep or (
            ["", "", "", "", r"\addlinespace"] if self.booktabs else [r"\hline"]
        )


def _latex_body(cells: Cells, style: LatexStyle) -> list[str]:
    top, middle, bottom = style.rules
    lines = [top, " & ".join(cells.header) + r"\\", middle] if cells.header else [top]
    separators = cycle(style.row_separators)
    for at, row in enumerate(cells.rows):
        lines += filter(None, [next(separators) if at else "", " & ".join(row) + r"\\"])
    return [*lines, bottom] if cells.rows else [*lines[:-1], "", "", bottom]


def _optional(argument: str) -> str:
    return f"[{argument}]" if argument else ""


def latex_table(cells: Cells, style: LatexStyle) -> str:
    kind = "longtable" if style.longtable else "tabular"
    vline = ("" if style.booktabs else "|") if style.vline is None else style.vline
    place = "t" * (cells.caption is not None) if style.valign is None else style.valign
    valign = _optional(place.strip("[]"))
    opening = f"\\begin{{{kind}}}{valign}{{{vline.join(cells.align)}}}"
    body = [*_latex_body(cells, style), f"\\end{{{kind}}}"]
    if cells.caption is None:
        return "\n".join(["", opening, *body])
    label = f"\\label{{tab:{style.label}}}" if style.label else ""
    caption = f"\\caption{_optional(style.caption_short)}{{{label}{cells.caption}}}"
    if style.longtable:
        return "\n".join(["", opening, caption + r"\\", *body])
    lead = [
        r"\begin{table}" + _optional(style.position),
        "",
        caption,
        *[r"\centering"] * style.centering,
    ]
    return "\n".join([*lead, opening, *body, r"\end{table}"])
