"""Names, classes and other attributes."""

from collections.abc import Iterable

from rlike.conditions import RError
from rlike.runtime.builtin import Context
from rlike.runtime.environment import Environment
from rlike.runtime.functions import Arg
from rlike.runtime.lookup import class_names, dispatch_classes
from rlike.runtime.registry import builtin
from rlike.values.attributes import with_attribute
from rlike.values.coerce import as_strings, as_type
from rlike.values.language import Language
from rlike.values.make import integers, named_list, strings
from rlike.values.subscripts import match_partly
from rlike.values.vector import NULL, Value, Vector

_OLD_SPELLINGS = {".Names": "names", ".Dim": "dim", ".Dimnames": "dimnames", ".Label": "levels"}
_OLD_SPELLINGS[".Tsp"] = "tsp"
_BASIC_TYPES = ("logical", "integer", "double", "character", "list")


@builtin("names", group="primitive")
def names(x: Value) -> Value:
    if isinstance(x, Environment):
        return strings(x.own_names())
    return (x.parts() if isinstance(x, Language) else x).names_vector


@builtin("names<-", group="primitive")
def set_names(x: Value, value: Value) -> Value:
    return with_attribute(x, "names", value)


@builtin("setNames")
def with_names(object: Value = NULL, nm: Value = NULL, *, context: Context) -> Value:
    given = context.argument("object")
    return set_names(object if given and not given.is_empty else nm, nm)


@builtin("unname")
def unname(obj: Value) -> Value:
    return set_names(obj, NULL).with_attrs({"dimnames": None})


@builtin("class")
def class_(x: Value) -> Value:
    return x.attr("class") if "class" in x.attrs else strings(class_names(x))


@builtin("oldClass")
def old_class(x: Value) -> Value:
    return x.attr("class")


@builtin("class<-")
def set_class(x: Value, value: Value) -> Value:
    """The name of a basic type converts to it, and is not kept as an attribute."""
    classes = as_strings(value).tolist()
    if isinstance(x, Vector) and len(classes) == 1:
        plain = unclass(x)
        assert isinstance(plain, Vector)
        if classes == ["numeric"]:
            return plain if x.type == "integer" else as_type(plain, "double")
        if classes[0] in _BASIC_TYPES:
            return as_type(plain, classes[0])
    if classes and classes == class_names(unclass(x))[: len(classes)]:
        return unclass(x)
    return with_attribute(x, "class", value)


@builtin("oldClass<-")
def set_old_class(x: Value, value: Value) -> Value:
    return with_attribute(x, "class", value)


@builtin("unclass")
def unclass(x: Value) -> Value:
    return x if isinstance(x, Environment) else x.with_attrs({"class": None})


@builtin("inherits")
def inherits(x: Value, what: list[str], which: bool = False) -> Value | bool:
    classes = class_names(x)
    if which:
        return integers([classes.index(name) + 1 if name in classes else 0 for name in what])
    return any(name in classes for name in what)


@builtin("is")
def is_(object: Value, class2: str) -> bool:
    return class2 in dispatch_classes(object)


@builtin("attr")
def attr(x: Value, which: str, exact: bool = False) -> Value:
    if which == "names":
        return x.names_vector
    present = list(x.attrs)
    position = -1 if exact and which not in present else match_partly(which, present)
    return NULL if position < 0 else x.attrs[present[position]]


@builtin("attr<-")
def set_attr(x: Value, which: str, value: Value) -> Value:
    return with_attribute(x, which, value)


@builtin("attributes")
def attributes(x: Value) -> Value:
    in_order = sorted(x.attrs, key=lambda name: name != "names")
    return named_list({name: x.attrs[name] for name in in_order}) if x.attrs else NULL


def _with_attributes(x: Value, changes: Iterable[tuple[str | None, Value]]) -> Value:
    renamed = [(_OLD_SPELLINGS.get(name or "", name), value) for name, value in changes]
    for name, value in sorted(renamed, key=lambda change: change[0] != "dim"):
        if not name:
            raise RError("attributes must be named")
        if name == "class" and x.type == "double" and "factor" in as_strings(value):
            assert isinstance(x, Vector)
            x = as_type(x, "integer")
        x = with_attribute(x, name, value)
    return x


@builtin("attributes<-")
def set_attributes(x: Value, value: Vector) -> Value:
    return (
        x if x is NULL and value is NULL else _with_attributes(x.replacing_attrs({}), value.items())
    )


@builtin("structure")
def structure(_Data: Value, *dots: Arg) -> Value:
    return _with_attributes(_Data, dots)


@builtin("I")
def as_is(x: Value) -> Value:
    return x.with_attrs({"class": strings(dict.fromkeys(["AsIs", *x.classes]))})


@builtin("comment")
def comment(x: Value) -> Value:
    return x.attr("comment")


@builtin("comment<-")
def set_comment(x: Value, value: Value) -> Value:
    return x.with_attrs({"comment": value})
