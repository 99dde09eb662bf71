"""Keywords as values, so that `` sapply(x, `(`) `` and `` Reduce(`&&`, x) `` work."""

from rlike.runtime.builtin import Context
from rlike.runtime.evaluator import KEYWORD_FORMS, evaluate
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import Embedded, Node, call
from rlike.values.language import spell
from rlike.values.vector import Value


def _operand(argument: Promise) -> Node:
    return argument.expr if argument.value is None else Embedded(argument.value, spell)


@builtin(*KEYWORD_FORMS, visible=None)
def keyword(*dots: Promise, context: Context) -> Value:
    env = next((arg.env for arg in dots if arg.value is None), context.env)
    return evaluate(call(context.function.name, *map(_operand, dots)), env)
