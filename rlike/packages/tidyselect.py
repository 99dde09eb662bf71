"""The language for choosing columns: `c(a:d, -b, new = old, starts_with("x") & where(f))`."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager

import numpy as np

from rlike.base.language.indexing import member_name
from rlike.conditions import NotFoundError, RError
from rlike.packages.rlang.injection import captured
from rlike.packages.rlang.lambdas import FunctionLike
from rlike.packages.tibble.indexing import no_such_column
from rlike.runtime.builtin import Context
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import compile_arguments, evaluate, promise
from rlike.runtime.functions import Function, Promise
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import Call, Node, Symbol, is_call
from rlike.values.coerce import as_floats, as_strings
from rlike.values.make import integers, strings
from rlike.values.vector import NULL, Value, Vector

Columns = Mapping[str, Vector]
Selection = list[tuple[str, str]]
"""Each chosen column's new name, or an empty one, and its present name."""

SELECTION_HELPERS = (
    "starts_with ends_with contains matches num_range everything last_col all_of any_of one_of"
)

_candidates: list[Columns] = []


def candidate_columns(function: str) -> Columns:
    """The columns being chosen from, for a helper such as `starts_with`."""
    if not _candidates:
        raise RError(f"`{function}()` must be used within a selecting function, such as select().")
    return _candidates[-1]


@contextmanager
def _choosing_from(columns: Columns) -> Iterator[None]:
    _candidates.append(columns)
    try:
        yield
    finally:
        _candidates.pop()


def _unnamed(names: Iterable[str]) -> Selection:
    return [("", name) for name in names]


def _without(chosen: Selection, dropped: Selection) -> Selection:
    gone = {old for _, old in dropped}
    return [(new, old) for new, old in chosen if old not in gone]


def _union(chosen: Selection, added: Selection) -> Selection:
    """A new name for a column that is already chosen renames it where it stands."""
    merged = dict.fromkeys(chosen)
    present = {old for _, old in chosen}
    for new, old in added:
        if new and ("", old) in merged:
            merged = dict.fromkeys((new, old) if pair == ("", old) else pair for pair in merged)
        elif new or old not in present:
            merged[new, old] = None
        present.add(old)
    return list(merged)


def _is_negation(node: Node) -> bool:
    if is_call(node, ":"):
        return all(map(_is_negation, node.operands))
    return is_call(node, "-") and len(node.args) == 1


class _Chooser:
    def __init__(self, columns: Columns) -> None:
        self.columns = columns
        self.names = list(columns)

    def complement(self, chosen: Selection) -> Selection:
        return _without(_unnamed(self.names), chosen)

    def joined(self, args: Iterable[Promise]) -> Selection:
        """`c(...)`: a negated part takes away from those before it, or from everything."""
        chosen: Selection = []
        for at, arg in enumerate(args):
            part = self.walk(arg.expr, arg.env)
            if _is_negation(arg.expr):
                chosen = _without(chosen, self.complement(part)) if at else part
                continue
            if arg.name:
                suffixes = range(1, len(part) + 1) if len(part) > 1 else [""] * len(part)
                part = [(f"{arg.name}{s}", old) for s, (_, old) in zip(suffixes, part, strict=True)]
            chosen = _union(chosen, part)
        return chosen

    def span(self, ends: list[Node], env: Environment) -> Selection:
        if all(map(_is_negation, ends)):
            inner = [end.operands[0] for end in ends if isinstance(end, Call)]
            return self.complement(self.span(inner, env))
        first, last = (self.names.index(self.walk(end, env)[0][1]) for end in ends)
        run = self.names[min(first, last) : max(first, last) + 1]
        return _unnamed(run if first <= last else reversed(run))

    def walk(self, node: Node, env: Environment) -> Selection:
        match node:
            case Symbol(name) if name in self.columns:
                return [("", name)]
            case Symbol(name):
                return self.from_variable(node, env)
            case Call(Symbol("("), [(_, inner)]):
                return self.walk(inner, env)
            case Call(Symbol("c"), args):
                return self.joined(a for a in compile_arguments(args)(env) if not a.is_empty)
            case Call(Symbol("-" | "!"), [(_, inner)]):
                return self.complement(self.walk(inner, env))
            case Call(Symbol(":")):
                return self.span(node.operands, env)
            case Call(Symbol("|"), [(_, left), (_, right)]):
                return _union(self.walk(left, env), self.walk(right, env))
            case Call(Symbol("&"), [(_, left), (_, right)]):
                return _without(self.walk(left, env), self.complement(self.walk(right, env)))
            case Call(Symbol("$"), [(_, Symbol(".data")), (_, name)]):
                return self.from_value(strings(member_name(promise(name, env))))
            case Call(Symbol("[["), [(_, Symbol(".data")), (_, name)]):
                return self.from_value(evaluate(name, env))
        return self.from_value(evaluate(node, env))

    def from_variable(self, node: Symbol, env: Environment) -> Selection:
        try:
            value = evaluate(node, env)
        except NotFoundError:
            raise no_such_column(node.name, self.names) from None
        is_predicate = isinstance(value, Function) and node.name.startswith("is")
        if not is_predicate and value.type not in ("character", "integer", "double", "NULL"):
            raise no_such_column(node.name, self.names)
        return self.from_value(value)

    def from_value(self, value: Value) -> Selection:
        if isinstance(value, Function):
            return _unnamed(name for name, v in self.columns.items() if holds_for(value, v))
        if value is NULL:
            return []
        if value.type == "character" or value.inherits("factor"):
            names = as_strings(value).tolist()
            if unknown := [name for name in names if name not in self.columns]:
                raise no_such_column(str(unknown[0]), self.names)
            return _union([], list(zip(value.names or [""] * len(names), names, strict=True)))
        if value.type not in ("integer", "double"):
            raise RError(f"Can't select columns with a {value.type} value: use names or numbers.")
        places = as_floats(value)
        if not (np.abs(places) <= len(self.names)).all():
            raise RError(f"Can't select columns past the end. There are {len(self.names)} columns.")
        chosen = _union([], _unnamed(self.names[int(abs(at)) - 1] for at in places if at))
        return self.complement(chosen) if (places < 0).any() else chosen


def holds_for(predicate: Function, column: Value) -> bool:
    verdict = predicate(column)
    if verdict.type != "logical" or len(verdict) != 1:
        raise RError("A predicate must return a single TRUE or FALSE.")
    return as_floats(verdict)[0] == 1


def select_columns(columns: Columns | Vector, *args: Promise | None) -> dict[str, str]:
    """The chosen columns in order: each one's name after any renaming, and its present name."""
    columns = dict(columns.items())
    with _choosing_from(columns):
        chosen = _Chooser(columns).joined(captured(arg for arg in args if arg is not None))
    renamed = {new or old: old for new, old in chosen}
    if len(renamed) < len(chosen):
        raise RError("Names must be unique.", "Two columns would have the same new name.")
    return renamed


def select_names(columns: Columns | Vector, *args: Promise | None) -> list[str]:
    """The present names of the chosen columns."""
    return list(select_columns(columns, *args).values())


def select_one(columns: Columns | Vector, arg: Promise) -> str:
    names = select_names(columns, arg.renamed(None))
    if len(names) != 1:
        raise RError(f"`{arg.text}` must select exactly one column, not {len(names)}.")
    return names[0]


def _matching(
    function: str, patterns: list[str], ignore_case: bool, test: Callable[[str, str], bool]
) -> list[str]:
    fold = str.lower if ignore_case else str
    names = candidate_columns(function)
    return [name for pattern in patterns for name in names if test(fold(name), fold(pattern))]


@builtin("starts_with", package="tidyselect")
def starts_with(match: list[str], ignore_case: bool = True) -> list[str]:
    return _matching("starts_with", match, ignore_case, str.startswith)


@builtin("ends_with", package="tidyselect")
def ends_with(match: list[str], ignore_case: bool = True) -> list[str]:
    return _matching("ends_with", match, ignore_case, str.endswith)


@builtin("contains", package="tidyselect")
def contains(match: list[str], ignore_case: bool = True) -> list[str]:
    return _matching("contains", match, ignore_case, str.__contains__)


@builtin("matches", package="tidyselect")
def matches(
    match: list[str], ignore_case: bool = True, perl: bool = False, *, context: Context
) -> list[str]:
    names = strings(candidate_columns("matches"))
    options = {"ignore.case": ignore_case, "perl": perl, "value": True}
    found = (context.call_function("grep", pattern, names, **options) for pattern in match)
    return [name for hits in found for name in as_strings(hits)]


@builtin("num_range", package="tidyselect")
def num_range(prefix: str, range: list[int], suffix: str = "", width: int = 0) -> list[str]:
    wanted = (f"{prefix}{number:0{width}}{suffix}" for number in range)
    return [name for name in wanted if name in candidate_columns("num_range")]


@builtin("everything", package="tidyselect")
def everything() -> list[str]:
    return list(candidate_columns("everything"))


@builtin("last_col", package="tidyselect")
def last_col(offset: int = 0) -> Vector:
    return integers(len(candidate_columns("last_col")) - offset)


@builtin("all_of", package="tidyselect")
def all_of(x: Value) -> Value:
    return x


@builtin("any_of", "one_of", package="tidyselect")
def any_of(*x: Vector) -> Vector:
    known = candidate_columns("any_of")
    pairs = [(new, as_strings(old)[0]) for names in x for new, old in names.items()]
    kept = [(new, old) for new, old in pairs if old in known]
    return strings([old for _, old in kept], [new for new, _ in kept])


@builtin("where", package="tidyselect")
def where(fn: FunctionLike) -> Function:
    return fn
