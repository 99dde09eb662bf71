"""`print`."""

from rlike.printing.cells import Style
from rlike.printing.values import value_lines
from rlike.runtime.console import printed_lines, write_lines
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.values.vector import Value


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
) -> Value:
    with settings.changed(digits=digits, max_print=max, width=width):
        write_lines(value_lines(x, Style(quote, right, na_print, print_gap, printed_lines)))
    return x


@builtin("invisible", visible=False)
def invisible(x: Value | None = None) -> Value | None:
    return x
