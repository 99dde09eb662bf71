"""`str`: the structure of any value, a line for each part."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from rlike.base.display.str_elements import Preview, factor_summary
from rlike.conditions import plural
from rlike.printing.numbers import format_number
from rlike.printing.text import aligned
from rlike.runtime.builtin import Context
from rlike.runtime.console import printed_lines, write_lines
from rlike.runtime.functions import Closure, Function
from rlike.runtime.registry import builtin
from rlike.settings import settings, single_quoted
from rlike.syntax.deparser import deparse, deparse_lines
from rlike.syntax.nodes import EMPTY, Symbol, is_call
from rlike.values.frame import is_frame, row_count
from rlike.values.language import Language, spell
from rlike.values.vector import NULL, Value, Vector

_TYPE_WORDS = {"logical": "logi", "integer": "int", "double": "num", "character": "chr"}
_MOST_DATES = 1000
_TIBBLE_WORDS = {"tbl_df": "tibble", "spec_tbl_df": "spc_tbl_", "grouped_df": "gropd_df"}


def _class_list(classes: list[str]) -> str:
    return ", ".join(map(single_quoted, classes))


def _function_line(function: Function) -> str:
    if not isinstance(function, Closure):
        return f"function ({', '.join(function.parameters)})  "
    parameters = function.definition.params
    texts = (
        f"{n}" if default is EMPTY else f"{n} = {deparse(default)}" for n, default in parameters
    )
    return f"function ({', '.join(texts)})  "


def _code_text(code: Language) -> str:
    if isinstance(code.node, Symbol):
        return f" symbol {code.node.name}"
    if is_call(code.node, "{"):
        lines = [line.strip() for line in deparse_lines(code.node)]
        return f" language {{  {'; '.join(lines[1:-1])} }}"
    kind = 'language, mode "(":' if is_call(code.node, "(") else code.type
    return f" {kind} {' '.join(deparse_lines(code.node))}"


@dataclass(frozen=True)
class _Describer:
    """Describes a value at one depth. Its first line continues the line of its parent."""

    context: Context
    preview: Preview
    levels_left: float
    list_len: int
    give_attr: bool
    give_head: bool
    give_length: bool | None
    comp_str: str
    indent: str

    def deeper(self, **changes: bool | None) -> "_Describer":
        inner = replace(self, indent=f"{self.indent} ..", levels_left=self.levels_left - 1)
        return replace(inner, preview=self.preview.nested(), **changes)  # type: ignore[arg-type]

    def lines(self, value: Value) -> list[str]:
        if isinstance(value, Language):
            return self._code(value)
        if isinstance(value, Function):
            return [_function_line(value)]
        if not isinstance(value, Vector):
            return [f"{printed_lines(value.replacing_attrs({}))[0]} "]
        if value is NULL:
            return [" NULL"]
        if value.type == "expression":
            return [f"  {deparse(spell(value))}"]
        if value.inherits("logLik"):
            size, df = (format_number(part.data[0], 4) for part in (value, value.attr("df")))
            return [f"Class 'logLik' : {size} (df={df})"]
        if len(value) and (value.inherits("Date") or value.inherits("POSIXt")):
            return [self._dates(value)]
        return self._list(value) if value.is_list else self._atomic(value)

    def _part(self, label: str, value: Value, **changes: bool | None) -> list[str]:
        first, *rest = self.deeper(**changes).lines(value)
        return [f"{self.indent}{label}{first}", *rest]

    def _attributes(self, value: Value, *already_shown: str) -> Iterator[str]:
        for name, attribute in value.attrs.items():
            if self.give_attr and name not in already_shown:
                yield from self._part(f'- attr(*, "{name}")=', attribute, give_length=True)

    def _code(self, code: Language) -> list[str]:
        if not code.classes:
            return [_code_text(code), *self._attributes(code)]
        title = f"Class{'es' * (len(code.classes) > 1)} {_class_list(code.classes)} "
        return [title + _code_text(code), *self.deeper()._attributes(code, "class")]

    def _list_title(self, items: Vector) -> str:
        if not is_frame(items):
            return (
                f"List of {len(items)}"
                if len(items)
                else " Named" * (items.names == []) + " list()"
            )
        rows, classes = row_count(items), items.classes
        if items.inherits("tbl_df"):
            word = _TIBBLE_WORDS.get(classes[0], classes[0])
            return f"{word} [{rows:,} × {len(items)}] (S3: {'/'.join(classes)})"
        others = [name for name in classes if name != "data.frame"]
        title = f"Classes {_class_list(others)} and " if others else ""
        size = f"{rows} obs. of  {plural(len(items), 'variable')}"
        return f"{title}'data.frame':\t{size}{':' * bool(len(items))}"

    def _list(self, items: Vector) -> list[str]:
        lines = [self._list_title(items)]
        give_length = self.give_length
        if give_length is None:
            give_length = not is_frame(items) or items.inherits("tbl_df")
        if self.levels_left > 0:
            names = aligned(name or "" for name, _ in items.items())
            for name, item in zip(names[: self.list_len], items.data, strict=False):
                lines += self._part(f"{self.comp_str}{name}:", item, give_length=give_length)
            if len(items) > self.list_len:
                lines.append(f"{self.indent} [list output truncated]")
        shown = ("names", "row.names", "class") if is_frame(items) else ("names",)
        return [*lines, *self._attributes(items, *shown)]

    def _extent(self, vector: Vector) -> str:
        if (dim := vector.dim) is not None:
            ranges = ", ".join(f"1:{n}" if n > 1 else "1" if n else "0 " for n in dim)
            return f"{' ' * bool(len(vector))}[{ranges}{'(1d)' * (len(dim) == 1)}]"
        if self.give_length is False:
            return " " if len(vector) > 1 else ""
        return f" [1:{len(vector)}]" if len(vector) > 1 else "" if len(vector) else "(0)"

    def _dates(self, dates: Vector) -> str:
        call = self.context.call_for_vector
        dates = call("as.POSIXct", dates) if dates.is_list else dates
        texts = call("format", dates.take(slice(_MOST_DATES)).replacing_attrs(dates.attrs))
        extent = "" if self.give_length is False else f"[1:{len(dates)}]"
        return f" {dates.classes[0]}{extent}, format: {self.preview.dates(texts)}"

    def _atomic(self, vector: Vector) -> list[str]:
        shown = ["class", "dim"]
        if vector.inherits("factor"):
            head = factor_summary(vector)
            shown.append("levels")
        elif vector.inherits("ts"):
            start, end = (
                format_number(time, self.preview.digits) for time in vector.attr("tsp").data[:2]
            )
            head = f"Time-Series{self._extent(vector)} from {start} to {end}:"
            shown.append("tsp")
        else:
            head = "Named " * ("names" in vector.attrs) + _TYPE_WORDS[vector.type]
            head = f"'{vector.classes[0]}' {head}" if vector.classes else head
            head += self._extent(vector)
        elements = self.preview.elements(vector, len(head) if self.give_head else 0)
        first = f" {head} {elements}" if self.give_head else elements
        return [first, *self._attributes(vector, *shown)]


def _cut(line: str, width: int) -> str:
    """A line cut to the width, with any open quote closed."""
    if len(line) <= width:
        return line
    kept = line[: width - 2]
    return (kept[:-1] + '"' if kept.count('"') % 2 else kept) + ".."


@builtin("str", generic=True, visible=False)
def str_(
    object: Value,
    max_level: float | None = None,
    vec_len: float | None = None,
    digits_d: int = 3,
    nchar_max: int = 128,
    give_attr: bool = True,
    give_head: bool = True,
    give_length: bool | None = None,
    width: int | None = None,
    indent_str: str = " ",
    comp_str: str = "$ ",
    strict_width: Literal["no", "cut"] = "no",
    list_len: int = 99,
    *,
    context: Context,
) -> None:
    """Show the structure of a value, compactly.

    >>> import rlike
    >>> rlike.str([1.5, 2, 3])
     num [1:3] 1.5 2 3
    """
    width = width or settings.width
    levels = max_level if max_level is not None and max_level == max_level else float("inf")
    preview = Preview(vec_len, digits_d, nchar_max, width)
    describer = _Describer(
        context, preview, levels, list_len, give_attr, give_head, give_length, comp_str, indent_str
    )
    lines = describer.lines(object)
    if strict_width == "cut":
        lines = [_cut(line, width) for line in lines]
    write_lines(lines)
