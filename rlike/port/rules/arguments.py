"""An argument for one of rlike's functions, which may take code as a string."""

from rlike.port.code import (
    Kind,
    Py,
    Untranslatable,
    py,
    range_ends,
    whole_number,
)
from rlike.port.rules.shapes import as_r_has_it
from rlike.port.rules.variables import code_text
from rlike.port.tracing import Home
from rlike.port.translator import Translator
from rlike.port.trees import name_in, symbols, unbracketed, walk
from rlike.runtime.lookup import function_named
from rlike.runtime.session import session
from rlike.syntax.deparser import deparse
from rlike.syntax.nodes import Call, Node, Symbol, is_call

_MOST_SPELLED_OUT = 4
_TAKE_CODE = ("subset", "weights", "offset")
_QUOTE_THEIR_ARGUMENTS = ("expression", "aes", "vars")
_SELECTING = frozenset({"c", "-", "!", ":", "(", "desc"})
_SELECTORS = (
    "all_", "any_of", "starts_with", "ends_with", "contains", "last_col", "num_range", "everything",
    "where", "matches",
)  # fmt: skip


def _is_selection(node: Node) -> bool:
    """Whether code does no more than pick columns."""
    calls = (part for part in walk(node) if isinstance(part, Call))
    return all(each.name in _SELECTING or _is_selector(each) for each in calls)


def _is_selector(node: Node) -> bool:
    return isinstance(node, Call) and (node.name or "").startswith(_SELECTORS)


def _is_unevaluated(t: Translator, node: Node) -> bool:
    """A function's own name is looked up without being evaluated."""
    unknown = (s for s in symbols(node) if t.seen(s).home is None and s.name not in ("T", "F"))
    return any(not t.names.is_variable(t.names.of(s.name)) for s in unknown)


def _frame_among(t: Translator, call: Call, node: Node) -> Node | None:
    wanted = {each.name for each in symbols(node) if t.seen(each).home is Home.COLUMN}
    for other in call.operands:
        value = t.value(other)
        if value is not None and value.type == "list" and wanted <= set(value.names or ()):
            return other
    return None


def _among_columns(t: Translator, call: Call, node: Node, name: str | None) -> Py:
    if (
        is_call(node, "c")
        and all(isinstance(p, Symbol) for p in node.operands)
        and t.may(node, "a list")
    ):
        return py("_0", [name_in(part) for part in node.operands], kind=Kind.LIST)
    if name in _TAKE_CODE or (_is_selection(node) and t.may(node, "by name")):
        return code_text(t, node)
    frame = _frame_among(t, call, node)
    if frame is None or not (isinstance(frame, Symbol) or is_call(frame, "$")):
        if t.scope.frame is not None:
            return t.expr(node)
        raise Untranslatable(f"{deparse(call.function)} takes R code among the data's columns")
    with t.within(frame=t.expr(frame)):
        return t.expr(node)


def argument(t: Translator, call: Call, node: Node, name: str | None = None) -> Py:
    """An argument for one of rlike's functions."""
    function = t.builtin_name(call)
    if function in _QUOTE_THEIR_ARGUMENTS:
        return code_text(t, node)
    if is_call(unbracketed(node), "~") and t.may(node, "as a string"):
        return code_text(t, unbracketed(node))
    if _is_selection(node) and any(map(_is_selector, walk(node))):
        return code_text(t, node)
    if t.names_columns(node) and not is_call(node, "~"):
        # Inside `with` or a verb, the columns are those of the code around.
        if t.scope.frame is not None and _frame_among(t, call, node) is None:
            return t.expr(node)
        if _has_own_columns(t, node):
            return _among_columns(t, call, node, name)
    if t.has_run(call) and not t.has_run(node) and _is_unevaluated(t, node):
        is_function = isinstance(node, Symbol) and function_named(node.name, session.base)
        if name in _TAKE_CODE or _is_selection(node):
            if not is_function or t.may(node, "by name"):
                return code_text(t, node)
        else:
            raise Untranslatable(f"{function} takes R code")
    return as_r_has_it(t, node, _spelled_out(t.expr(node)))


def _spelled_out(code: Py) -> Py:
    """`which=[1, 2]` is plainer than `which=range(1, 3)`."""
    ends = [whole_number(end) for end in range_ends(code) or ()]
    is_short = ends and None not in ends and len(items := range(*ends)) <= _MOST_SPELLED_OUT  # type: ignore[arg-type]
    return py("_0", list(items), kind=Kind.LIST) if is_short else code


def _has_own_columns(t: Translator, node: Node) -> bool:
    """False if each column that the code names belongs to a frame that it names too."""
    if isinstance(node, Symbol):
        return t.seen(node).home is Home.COLUMN
    if not isinstance(node, Call) or is_call(node, "~", "%>%", "aes", "vars"):
        return False
    parts = (part for part in node.operands if _has_own_columns(t, part))
    takes_frame = t.builtin_name(node) not in ("[", "[[") and any(
        (value := t.value(part)) is not None and value.type == "list" and bool(value.attrs)
        for part in node.operands
        if not isinstance(part, Symbol) or t.seen(part).home is not Home.COLUMN
    )
    return not takes_frame and any(True for _ in parts)
