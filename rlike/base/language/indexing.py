"""`[`, `[[` and `$`, and assignment through them."""

from rlike.conditions import RError
from rlike.runtime.environment import Environment
from rlike.runtime.functions import Promise, subscripts_of
from rlike.runtime.lookup import find_function, package_member
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.syntax.nodes import Constant
from rlike.values import extract, frame_extract, frame_replace, replace
from rlike.values.coerce import text_or_na
from rlike.values.factor import drop_unused_levels, is_factor
from rlike.values.frame import is_frame
from rlike.values.language import Language, call_from_parts
from rlike.values.make import strings
from rlike.values.shape import is_matrix
from rlike.values.subscripts import Subscript
from rlike.values.vector import NULL, Value, Vector


def member_name(name: Promise) -> str:
    """The name after `$` or `::`, which may be in quotes."""
    return str(name.expr.value) if isinstance(name.expr, Constant) else name.text


def _parts(x: Value) -> Vector:
    if isinstance(x, Language) and x.type == "language":
        return x.parts()
    if not isinstance(x, Vector):
        raise RError(f"object of type '{x.type}' is not subsettable")
    return x


def _like(original: Value, parts: Vector) -> Value:
    """Parts put together again as code, if they came from code."""
    return original.with_node(call_from_parts(parts)) if isinstance(original, Language) else parts


@builtin("[", group="primitive")
def subset(x: Value, *subscripts: Promise, drop: bool | None = None) -> Value:
    given = subscripts_of(subscripts)
    if is_frame(x):
        if len(given) != 1 or given[0] is None or not is_matrix(given[0]):
            return frame_extract.extract_from_frame(_parts(x), given, drop)
        x = find_function("as.matrix", session.base)(x)
    part = extract.extract(_parts(x), given, drop is not False)
    return drop_unused_levels(part) if drop and is_factor(part) else _like(x, part)


@builtin("[[", "getElement", group="primitive")
def element(x: Value, *subscripts: Promise, exact: bool = True) -> Value:
    if not exact and x.type == "list" and subscripts[0].force().type == "character":
        return extract.extract_member(_parts(x), _variable_name(subscripts_of(subscripts)))
    if isinstance(x, Environment):
        return _variable(x, _variable_name(subscripts_of(subscripts)))
    if is_frame(x):
        return frame_extract.extract_element_from_frame(_parts(x), subscripts_of(subscripts))
    return extract.extract_element(_parts(x), subscripts_of(subscripts))


def _variable_name(subscripts: list[Subscript]) -> str:
    match subscripts:
        case [Vector(type="character") as name] if len(name) == 1:
            return text_or_na(name.data[0])
    raise RError("wrong arguments for subsetting an environment")


def _variable(env: Environment, name: str) -> Value:
    return env.get(name) if any(name in e.bindings for e in session.scopes_within(env)) else NULL


@builtin("$", group="primitive")
def member(x: Value, name: Promise) -> Value:
    if isinstance(x, Environment):
        return _variable(x, member_name(name))
    return extract.extract_member(_parts(x), member_name(name))


@builtin("[<-", group="primitive")
def set_subset(x: Value, *subscripts: Promise, value: Value) -> Value:
    assign = frame_replace.replace_in_frame if is_frame(x) else replace.replace
    return _like(x, assign(_parts(x), subscripts_of(subscripts), value))


def _set_element(x: Value, subscripts: list[Subscript], value: Value) -> Value:
    if isinstance(x, Environment):
        x.bindings[_variable_name(subscripts)] = value
        return x
    assign = frame_replace.replace_element_in_frame if is_frame(x) else replace.replace_element
    return _like(x, assign(_parts(x), subscripts, value))


@builtin("[[<-", group="primitive")
def set_element(x: Value, *subscripts: Promise, value: Value) -> Value:
    return _set_element(x, subscripts_of(subscripts), value)


@builtin("$<-", group="primitive")
def set_member(x: Value, name: Promise, value: Value) -> Value:
    if isinstance(x, Vector) and not x.is_list:
        return replace.replace_member(x, member_name(name), value)
    return _set_element(x, [strings(member_name(name))], value)


@builtin("::", ":::")
def from_package(pkg: Promise, name: Promise) -> Value:
    return package_member(member_name(pkg), member_name(name))
