"""`print`, and its methods for the small classes."""

import numpy as np

from rlike.base.display.format import shaped_like
from rlike.base.display.format_frame import without_class
from rlike.printing.cells import Style, cells
from rlike.printing.factors import factor_lines
from rlike.printing.matrices import empty_table_line
from rlike.printing.numbers import checked_digits
from rlike.printing.text import aligned, checked_width
from rlike.printing.values import value_lines
from rlike.runtime.builtin import Context
from rlike.runtime.console import printed_lines, show, write_lines
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.runtime.strays import pass_over
from rlike.settings import settings
from rlike.values.make import matrix, strings
from rlike.values.vector import Value, Vector


@builtin("print", generic=True, visible=False)
def print_(
    x: Value,
    digits: int | None = None,
    quote: bool = True,
    na_print: str | None = None,
    print_gap: int = 1,
    right: bool = False,
    max: int | None = None,
    width: int | None = None,
    *dots: Promise,
) -> Value:
    pass_over(dots)
    style = Style(quote, right, na_print, checked_width(print_gap), printed_lines)
    with settings.changed(digits=checked_digits(digits), max_print=max, width=width):
        write_lines(value_lines(x, style))
    return x


@builtin("show", visible=False)
def show_(object: Value, *, context: Context) -> None:
    show(object, context.env)


@builtin("invisible", visible=False)
def invisible(x: Value | None = None) -> Value | None:
    return x


@builtin("print.factor", visible=False)
def print_factor(
    x: Vector,
    quote: bool = False,
    max_levels: int | None = None,
    width: int | None = None,
    *dots: Promise,
) -> Value:
    pass_over(dots, harmless=["digits"])
    with settings.changed(width=width):
        write_lines(factor_lines(x, Style(quote, object_lines=printed_lines), max_levels))
    return x


@builtin("print.table", visible=False)
def print_table(
    x: Vector,
    digits: int | None = None,
    quote: bool = False,
    na_print: str = "",
    zero_print: str = "0",
    right: bool | None = None,
    print_gap: int = 1,
    *dots: Promise,
) -> Value:
    pass_over(dots)
    if 0 in (x.dim or ()):
        write_lines([empty_table_line(x.dim or ())])
        return x
    with settings.changed(digits=checked_digits(digits)):
        texts = shaped_like(_table_cells(x, zero_print), x) if not x.is_list else x
        style = Style(
            quote, x.is_numeric if right is None else right, na_print, checked_width(print_gap)
        )
        write_lines(value_lines(texts.with_attrs({"class": None}), style))
    return x


def _table_cells(table: Vector, zero_print: str) -> list[str | None]:
    """Unlike a matrix's, all the numbers of a table share one format."""
    if not table.is_number:
        return table.data.tolist()
    texts = np.array(aligned(cells(table), "right"), object)
    texts[table.is_na()] = None
    if zero_print != "0":
        texts[table.data == 0] = zero_print
    return texts.tolist()


@builtin("noquote")
def noquote(obj: Value, right: bool = False) -> Value:
    if obj.inherits("noquote"):
        return obj
    names = ["right", *[""] * len(obj.classes)] if right else None
    return obj.with_attrs({"class": strings(["noquote", *obj.classes], names)})


@builtin("print.noquote", visible=False)
def print_noquote(
    x: Vector, *dots: Promise, quote: bool = False, right: bool = False, context: Context
) -> Value:
    right = right or "right" in (x.attr("class").names or ())
    context.call_function("print", without_class(x, "noquote"), *dots, quote=quote, right=right)
    return x


@builtin("print.AsIs", visible=False)
def print_as_is(x: Vector, *dots: Promise, context: Context) -> Value:
    context.call_function("print", without_class(x, "AsIs"), *dots)
    return x


@builtin("print.listof", visible=False)
def print_listof(x: Vector, *dots: Promise, context: Context) -> Value:
    for position, (name, item) in enumerate(x.items(), 1):
        write_lines([f"{name if x.names else f'Component {position}'} :"])
        context.call_function("print", item, *dots)
        write_lines([""])
    return x


@builtin("print.simple.list", visible=False)
def print_simple_list(x: Vector, *dots: Promise, context: Context) -> Value:
    flat = context.call_for_vector("unlist", x.with_attrs({"class": None}))
    column = matrix(flat.data[:, None], flat.names_vector, ["_"], flat.type)
    context.call_function("print", column, *dots, quote=False)
    return x
