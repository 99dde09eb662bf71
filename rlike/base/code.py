"""Computing on the language: quoting, building and spelling code."""

from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.values.language import quote
from rlike.values.vector import Value


@builtin("quote")
def quote_(expr: Promise) -> Value:
    return quote(expr.expr)
