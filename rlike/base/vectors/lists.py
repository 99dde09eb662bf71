"""Working through nested lists and environments."""

from typing import Literal

from rlike.base.language.apply import lapply
from rlike.base.vectors.combine import unlist
from rlike.base.vectors.types import as_list
from rlike.conditions import RError
from rlike.runtime.builtin import Context
from rlike.runtime.environment import Environment
from rlike.runtime.functions import Function, Promise
from rlike.runtime.lookup import dispatch_classes
from rlike.runtime.registry import builtin
from rlike.values.frame import make_frame
from rlike.values.make import logicals, object_array
from rlike.values.replace import replace_member
from rlike.values.vector import NULL, Value, Vector


@builtin("modifyList")
def modify_list(x: Vector, val: Vector) -> Vector:
    for name, new in val.items():
        old = x.get(name)
        if isinstance(old, Vector) and old.type == "list" == new.type:
            new = modify_list(old, new)
        x = replace_member(x, name, new) if name else x
    return x


@builtin("rapply")
def rapply(
    object: Vector,
    f: Function,
    classes: list[str] | None = None,
    deflt: Value = NULL,
    how: Literal["unlist", "replace", "list"] = "unlist",
    *dots: Promise,
) -> Value:
    def visit(item: Value) -> Value:
        if isinstance(item, Vector) and item.is_list:
            visited = Vector("list", object_array(map(visit, item.data)), item.attrs)
            return (
                visited
                if how == "replace"
                else visited.bare().with_attrs({"names": item.names_vector})
            )
        if classes in (None, ["ANY"]) or not set(classes or ()).isdisjoint(dispatch_classes(item)):
            return f(item, *dots)
        return item if how == "replace" else deflt

    return unlist(visit(object)) if how == "unlist" else visit(object)


@builtin("eapply")
def eapply(env: Environment, FUN: Function, *dots: Promise, context: Context) -> Value:
    return lapply(as_list(env), FUN, *dots, context=context)


@builtin("hasName")
def has_name(x: Value, name: list[str]) -> Value:
    return logicals([one in (x.names or ()) for one in name])


@builtin("list2DF")
def list_as_frame(x: Vector) -> Value:
    if len({len(column) for column in x.data}) > 1:
        raise RError("all variables should have the same length")
    return make_frame(dict(x.items()))
