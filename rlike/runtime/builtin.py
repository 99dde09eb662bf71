"""Functions written in Python and called as R's."""

import copy
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, get_type_hints

from rlike.conditions import ArgumentError, LimitError, RError
from rlike.runtime.environment import Environment
from rlike.runtime.functions import Function, Promise, blame, missing_argument, unused_arguments
from rlike.runtime.lookup import dispatch_classes, find_function, find_method, packages
from rlike.runtime.matching import Match, match_names
from rlike.runtime.parameters import Parameter, read_parameters, spelled_with_dots
from rlike.runtime.session import Dispatch, session
from rlike.syntax.nodes import Call, Node, Verbatim
from rlike.values.make import wrap
from rlike.values.vector import Value, Vector

# What NumPy and Python raise when an argument slips past a function's own checks.
_FROM_UNCHECKED_INPUT = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError)


@dataclass(frozen=True, slots=True)
class Context:
    """How a builtin was called. It is given to a keyword-only parameter named `context`."""

    function: "Builtin"
    args: list[Promise]
    call: Call
    env: Environment
    dispatch: Dispatch | None

    def matched_call(self) -> Call:
        return self.function.matched_call(self.call.function, self.args, self.call)

    def argument(self, parameter: str) -> Promise | None:
        """The argument given for a parameter, by its R name: for its text, or to see if it was."""
        position = self.function.match(self.args).positions[
            self.function.parameters.index(parameter)
        ]
        return None if position is None else self.args[position]

    def call_function(self, name: str, *args: Any, **named: Any) -> Value:
        """Call an R function as the caller would see it, with dispatch."""
        return find_function(name, self.env)(*args, **named)


@dataclass(eq=False)
class Builtin(Function):
    name: str
    implementation: Callable[..., Any]
    package: str | None = None
    is_generic: bool = False
    group: str | None = None
    is_visible: bool | None = True
    is_exported: bool = False

    def __reduce__(self) -> tuple[Any, ...]:
        return _registered, (self.package, self.name)

    def __copy__(self) -> "Builtin":
        twin = object.__new__(Builtin)
        vars(twin).update(vars(self))
        return twin

    def as_code(self) -> Node:
        return Verbatim(f"function ({', '.join(self.parameters)}) <built in>")

    def default_method(self) -> "Builtin":
        twin = copy.copy(self)
        twin.name, twin.is_generic, twin.is_exported = f"{self.name}.default", False, False
        return twin

    @cached_property
    def signature(self) -> list[Parameter]:
        return read_parameters(self.implementation)

    @cached_property
    def parameters(self) -> tuple[str, ...]:  # type: ignore[override]
        return tuple(parameter.r_name for parameter in self.signature)

    @cached_property
    def _annotations(self) -> dict[str, Any]:
        return get_type_hints(self.implementation)

    @cached_property
    def _dots_take_names(self) -> bool:
        """Dots of plain values have nowhere to keep a name, so a named one is a mistake."""
        kinds = (self._annotations[p.python_name] for p in self.signature if p.r_name == "...")
        return any(kind not in (Value, Vector) for kind in kinds)

    def match(self, args: Sequence[Promise]) -> Match:
        match = match_names(
            self.parameters, tuple([a.name and spelled_with_dots(a.name) for a in args])
        )
        if match.leftover and not self._dots_take_names:
            has_dots = "..." in self.parameters
            unused = [args[extra] for extra in match.leftover if args[extra].name or not has_dots]
            if unused:
                error = unused_arguments(unused, self.parameters)
                taken = ", ".join(self.parameters) or "no arguments"
                error.hint = error.hint or f"In rlike, {self.name} takes: {taken}."
                raise error
        return match

    def _dispatched_arguments(self, args: list[Promise]) -> list[Promise]:
        if self.group == "Ops":
            return args
        first = self.parameters[0]
        return ([a for a in args if a.name == first] or [a for a in args if not a.name] or args)[:1]

    def _method_for(
        self, args: list[Promise], env: Environment
    ) -> tuple[Function, Dispatch] | None:
        for argument in self._dispatched_arguments(args):
            value = argument.dispatch_value()
            # Operators and the like dispatch only on a class attribute, as R's primitives do.
            if value is not None and ("class" in value.attrs or self.group is None):
                found = find_method(self.name, dispatch_classes(value), env, self.group)
                if found is not None:
                    return found
        return None

    def _run(
        self, args: list[Promise], call: Call, env: Environment, dispatch: Dispatch | None
    ) -> Any:
        positions, leftover = self.match(args)
        leading: list[Any] = []
        named: dict[str, Any] = {}
        for (r_name, name, convert, is_required), at in zip(self.signature, positions, strict=True):
            if r_name == "...":
                # Python takes the arguments before *dots only by position.
                defaults = self.implementation.__defaults__ or ()
                earlier = [p.python_name for p in self.signature[: self.parameters.index("...")]]
                fallback = dict(zip(reversed(earlier), reversed(defaults), strict=False))
                leading = [named.pop(n) if n in named else fallback[n] for n in earlier]
                leading += [convert(args[extra], r_name) for extra in leftover]
            elif at is not None and not args[at].is_empty:
                named[name] = convert(args[at], r_name)
            elif is_required:
                raise missing_argument(r_name)
        if "context" in self._annotations:
            named["context"] = Context(self, args, call, env, dispatch)
        session.builtin_call = call
        return self.implementation(*leading, **named)

    def apply(
        self, args: list[Promise], call: Call, env: Environment, dispatch: Dispatch | None = None
    ) -> Value:
        try:
            if self.is_generic and (found := self._method_for(args, env)) is not None:
                return found[0].apply(args, call, env, found[1])
            result = wrap(self._run(args, call, env, dispatch))
        except RError as error:
            blame(error, call)
            raise
        except MemoryError as error:
            raise LimitError("cannot allocate memory for the result") from error
        except _FROM_UNCHECKED_INPUT as error:
            refusal = ArgumentError(f"invalid arguments to '{self.name}'", f"({error})")
            blame(refusal, call)
            raise refusal from error
        if self.is_visible is not None:
            session.is_visible = self.is_visible
        return result


def _registered(package: str | None, name: str) -> Builtin:
    return (session.base.bindings if package is None else packages[package])[name]
