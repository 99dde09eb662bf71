"""S3 generics and methods written in R."""

from rlike.base.language.calls import own_frame
from rlike.conditions import NotFoundError, RError
from rlike.runtime.builtin import Builtin, Context
from rlike.runtime.console import show, write_lines
from rlike.runtime.environment import Environment
from rlike.runtime.functions import Function, Promise, Return
from rlike.runtime.lookup import dispatch_classes, find_method, function_named
from rlike.runtime.registry import builtin
from rlike.runtime.session import Dispatch, Frame, session
from rlike.values.collation import collated
from rlike.values.make import classed, strings
from rlike.values.vector import NULL, Value, Vector


def _first_argument(frame: Frame) -> Value:
    if not frame.function.parameters:
        raise RError("generic function must have at least one argument")
    position = frame.function.match(frame.args).positions[0]
    if position is not None:
        return frame.args[position].force()
    if frame.function.parameters[0] == "...":
        return frame.args[0].force() if frame.args else NULL
    return frame.env.get(frame.function.parameters[0])


def _no_method(generic: str, classes: list[str]) -> RError:
    listed = ", ".join(f"'{name}'" for name in classes)
    shown = classes[0] if len(classes) == 1 else f"c({listed})"
    return RError(f"no applicable method for '{generic}' applied to an object of class \"{shown}\"")


@builtin("UseMethod")
def use_method(generic: str, object: Promise | None = None, *, context: Context) -> None:
    frame = own_frame(context)
    classes = dispatch_classes(_first_argument(frame) if object is None else object.force())
    found = find_method(generic, [*classes, "default"], frame.caller) or find_method(
        generic, [*classes, "default"], frame.env
    )
    if found is None:
        raise _no_method(generic, classes)
    method, dispatch = found
    # The method takes the generic's place, so that it sees the generic's caller.
    session.frames.pop()
    try:
        raise Return(frame.env, method.apply(frame.args, frame.call, frame.caller, dispatch))
    finally:
        session.frames.append(frame)


def _direct_dispatch(frame: Frame, generic: str | None) -> Dispatch:
    """Where dispatch would stand, for a method that was called by its full name."""
    name, classes = frame.call.name or "", dispatch_classes(_first_argument(frame))
    for place, own in enumerate(classes, 1):
        if name.endswith(f".{own}"):
            return Dispatch(name.removesuffix(f".{own}"), classes[place:])
    return Dispatch(generic or name.partition(".")[0], classes)


@builtin("NextMethod", visible=None)
def next_method(
    generic: str | None = None, object: Promise | None = None, *dots: Promise, context: Context
) -> Value:
    """As in R, `object` has no say in which method comes next."""
    frame = own_frame(context)
    dispatch = frame.dispatch or _direct_dispatch(frame, generic)
    original = function_named(dispatch.generic, frame.env)
    group = original.group if isinstance(original, Builtin) else None
    classes = [*dispatch.remaining_classes, "default"]
    found = find_method(dispatch.generic, classes, frame.env, group)
    if found is None and not isinstance(original, Builtin):
        raise RError("no more methods for NextMethod")
    method, onward = found or (original, None)
    assert method is not None
    overridden = {arg.name for arg in dots if arg.name}
    args = [arg for arg in frame.args if arg.name not in overridden]
    return method.apply([*args, *dots], frame.call, frame.caller, onward)


def _function_names(env: Environment) -> list[str]:
    names = {name for scope in env.chain() for name in scope.own_names() if "." in name}
    return collated(name for name in names if isinstance(env.binding(name), Function))


@builtin("methods")
def methods(
    generic_function: Promise | None = None, class_: str | None = None, *, context: Context
) -> Value:
    names = _function_names(context.env)
    if generic_function is not None:
        prefix = generic_function.text.strip('"') + "."
        found = [name for name in names if name.startswith(prefix)]
    elif class_ is not None:
        generics = (
            name.removesuffix(f".{class_}") for name in names if name.endswith(f".{class_}")
        )
        found = collated(name for name in generics if function_named(name, context.env))
    else:
        raise RError("must supply 'generic.function' or 'class'")
    return classed(strings(found), "MethodsFunction")


@builtin("print.MethodsFunction", visible=False)
def print_methods(x: Vector) -> Value:
    if len(x):
        show(classed(x.bare(), "noquote"))
        write_lines(["see '?methods' for accessing help and source code"])
    else:
        write_lines(["no methods found"])
    return x


@builtin("getS3method")
def get_method(f: str, class_: str, optional: bool = False, *, context: Context) -> Value | None:
    method = function_named(f"{f}.{class_}", context.env)
    if method is None and not optional:
        raise NotFoundError(f"S3 method '{f}.{class_}' not found")
    return method
