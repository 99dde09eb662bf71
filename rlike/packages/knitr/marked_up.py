"""A table's markup as a value: it prints as text, and a notebook shows the table itself."""

from typing import Any

from rlike.bridge.display import PrintsAsR
from rlike.bridge.hooks import python_form, rich_display
from rlike.packages.knitr.layouts import Cells, html_table, html_text
from rlike.runtime.console import write_lines
from rlike.runtime.registry import builtin
from rlike.values.make import object_array, strings
from rlike.values.vector import Value, Vector


class MarkedUp(Vector):
    """`is_markup` if the user has said that the cells hold markup of their own."""

    def __init__(
        self, lines: list[str], format: str, tables: list[Cells], is_markup: bool = False
    ) -> None:
        attrs = {"format": strings(format), "class": strings("knitr_kable")}
        super().__init__("character", object_array(lines), attrs)
        self.tables = tables
        self.is_markup = is_markup


def _format_of(x: Value) -> str:
    return "".join(x.attr("format").data)


@builtin("print.knitr_kable", visible=False)
def print_markup(x: Vector) -> Vector:
    write_lines([*([] if _format_of(x) in ("html", "latex") else ["", ""]), *x.data])
    return x


@rich_display("knitr_kable")
def _displays(x: Vector) -> dict[str, Any]:
    if not isinstance(x, MarkedUp):
        return {}
    source = "\n".join(x.data)
    if _format_of(x) == "html":
        return {"text/html": source}
    if x.is_markup and _format_of(x) != "latex":
        return {"text/markdown": source}
    page = {"text/html": "\n".join(html_table(cells.escaped(html_text)) for cells in x.tables)}
    return page | ({"text/latex": source} if _format_of(x) == "latex" else {})


class TableText(PrintsAsR, str):
    """The markup, as a string that can be written to a file."""

    _origin_: Vector

    def _r_value_(self) -> Value:
        return self._origin_

    __str__ = str.__str__


@python_form("knitr_kable")
def _as_text(x: Vector) -> TableText:
    text = TableText("\n".join(x.data))
    text._origin_ = x
    return text
