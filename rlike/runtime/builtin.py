"""Functions written in Python and called as R's."""

import copy
import inspect
import pickle
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, get_type_hints

from rlike.caching import cached_property
from rlike.conditions import ArgumentError, LimitError, RError, did_you_mean
from rlike.runtime.descriptions import described_arguments
from rlike.runtime.environment import Environment
from rlike.runtime.functions import (
    Function,
    Promise,
    blame,
    known,
    matched_call,
    missing_argument,
    unused_arguments,
)
from rlike.runtime.lookup import dispatch_classes, find_function, find_method, packages
from rlike.runtime.matching import Match, match_names
from rlike.runtime.parameters import Converter, Parameter, read_parameters, spelled_with_dots
from rlike.runtime.session import Dispatch, session
from rlike.runtime.strays import is_swallowed, pass_over
from rlike.syntax.nodes import Call, Node, Symbol, Verbatim
from rlike.values.make import wrap
from rlike.values.vector import NUMBER_TYPES, Scalar, Value, Vector

# What NumPy and Python raise when an argument slips past a function's own checks.
_FROM_UNCHECKED_INPUT = (
    ValueError,
    TypeError,
    LookupError,
    AttributeError,
    ArithmeticError,
    AssertionError,
    StopIteration,
    re.error,
)
_MOST_PLANS = 200
NO_MEMORY = "cannot allocate memory for the result"


@dataclass(slots=True)
class Context:
    """How a builtin was called. It is given to a keyword-only parameter named `context`."""

    function: "Builtin"
    args: list[Promise]
    call: Call
    env: Environment
    dispatch: Dispatch | None
    match: Match

    def matched_call(self) -> Call:
        return matched_call(self.call, self.args, self.match)

    @property
    def generic(self) -> str:
        """The function, such as `==`, for which this method of a group was chosen."""
        if self.dispatch is None:
            raise RError(f"'{self.function.name}' is a method, and cannot be called by name")
        return self.dispatch.generic

    def argument(self, parameter: str) -> Promise | None:
        """The argument given for a parameter, by its R name: for its text, or to see if it was."""
        position = self.match.positions[self.function.parameters.index(parameter)]
        return None if position is None else self.args[position]

    def call_function(self, name: str, *args: Any, **named: Any) -> Value:
        """Call an R function as the caller would see it, with dispatch."""
        return find_function(name, self.env)(*args, **named)

    def call_for_vector(self, name: str, *args: Any, **named: Any) -> Vector:
        """The same, where only a vector or a list will do as the result."""
        return find_function(name, self.env).vector(*args, **named)


@dataclass(eq=False)
class Builtin(Function):
    name: str
    implementation: Callable[..., Any]
    package: str | None = None
    is_generic: bool = False
    group: str | None = None
    is_visible: bool | None = True
    is_exported: bool = False
    allows_spare_commas: bool = False
    _plans: dict[tuple[Any, ...], "_Plan"] = field(default_factory=dict, init=False, repr=False)

    def __reduce__(self) -> tuple[Any, ...]:
        if _registered(self.package, self.name) is not self:
            raise pickle.PicklingError(f"a function made by {self.name} cannot be saved")
        return _registered, (self.package, self.name)

    def __deepcopy__(self, memo: Any) -> "Builtin":
        return self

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
            unused = [arg for arg in unused if not is_swallowed(arg, self.name)]
            if unused:
                error = unused_arguments(unused, self.parameters)
                taken = ", ".join(self.parameters) or "no arguments"
                error.hint = error.hint or f"In rlike, {self.name} takes: {taken}."
                raise error
        self._check_unnamed(args, match)
        return match

    @cached_property
    def _named_only(self) -> list[int]:
        """The keyword-only parameters. In their places, R's function has others."""
        declared = inspect.signature(self.implementation).parameters
        kinds = (declared[parameter.python_name].kind for parameter in self.signature)
        return [at for at, kind in enumerate(kinds) if kind is inspect.Parameter.KEYWORD_ONLY]

    def _check_unnamed(self, args: Sequence[Promise], match: Match) -> None:
        for at in (match.positions[number] for number in self._named_only):
            if at is not None and not args[at].name and not args[at].is_empty:
                error = unused_arguments([args[at]], ())
                names = ", ".join(self.parameters[number] for number in self._named_only)
                error.hint = f"In rlike, the other arguments of {self.name} need names: {names}."
                raise error

    def _dispatched_arguments(self, args: list[Promise]) -> list[Promise]:
        if self.group == "Ops" or len(args) < 2:
            return args
        first = self.parameters[0]
        chosen = args[0] if args[0].name is None else None
        for arg in args:
            if arg.name == first:
                return [arg]
        return [chosen or next((arg for arg in args if not arg.name), args[0])]

    def _method_for(
        self, args: list[Promise], env: Environment
    ) -> tuple[Function, Dispatch] | None:
        for argument in self._dispatched_arguments(args):
            value = argument.dispatch_value()
            # Operators and the like dispatch only on a class attribute, as R's primitives do.
            if value is not None and (self.group is None or "class" in value.attrs):
                found = find_method(self.name, dispatch_classes(value), env, self.group)
                if found is not None:
                    return found
        return None

    def _for_method(self, args: list[Promise]) -> list[Promise]:
        """A method of `$` gets the name as a string."""
        if self.name in ("$", "$<-") and isinstance(args[1].expr, Symbol):
            return [args[0], known(wrap(args[1].text)), *args[2:]]
        return args

    def _new_plan(self, args: list[Promise], shape: tuple[Any, ...]) -> "_Plan":
        """Python takes the parameters before `*dots` only by position, and the rest by name."""
        match = self.match(args)
        positions, leftover = match.positions, match.leftover
        plan = _Plan([], [], match if "context" in self._annotations else None)
        dots_at = self.parameters.index("...") if "..." in self.parameters else len(positions)
        declared = inspect.signature(self.implementation).parameters
        for number, (r_name, name, convert, is_required) in enumerate(self.signature):
            at = positions[number]
            at = None if at is None or args[at].is_empty else at
            if at is None and is_required:
                raise missing_argument(r_name)
            if number == dots_at:
                kept = (n for n in leftover if not (args[n].is_empty and self.allows_spare_commas))
                plan.leading.extend((r_name, convert, extra, None) for extra in kept)
            elif number < dots_at and declared[name].kind is not inspect.Parameter.KEYWORD_ONLY:
                plan.leading.append((r_name, convert, at, declared[name].default))
            elif at is not None:
                plan.named.append((r_name, convert, at, name))
        if leftover and "..." not in self.parameters:
            for stray in (args[extra] for extra in leftover):
                pass_over([stray], did_you_mean(stray.name or "", self.parameters) or "")
        elif len(self._plans) < _MOST_PLANS and len(args) < _MOST_PLANS:
            self._plans[shape] = plan
        return plan

    def _run(
        self, args: list[Promise], call: Call, env: Environment, dispatch: Dispatch | None
    ) -> Any:
        shape = tuple([(arg.name,) if arg.is_empty else arg.name for arg in args])
        by_place, by_name, match = self._plans.get(shape) or self._new_plan(args, shape)
        leading, named = [], {}
        for r_name, convert, at, default in by_place:
            leading.append(default if at is None else convert(args[at], r_name))
        for r_name, convert, place, name in by_name:
            named[name] = convert(args[place], r_name)
        if match is not None:
            named["context"] = Context(self, args, call, env, dispatch, match)
        session.builtin_call = call
        return self.implementation(*leading, **named)

    def apply(
        self, args: list[Promise], call: Call, env: Environment, dispatch: Dispatch | None = None
    ) -> Value:
        try:
            if self.is_generic and (found := self._method_for(args, env)) is not None:
                return found[0].apply(self._for_method(args), call, env, found[1])
            result = self._run(args, call, env, dispatch)
            if type(result) is float:
                result = Scalar("double", result)
            elif type(result) is Vector:
                # As a `Scalar`, one number takes the shortcuts in whatever is done with it next.
                if len(result.data) == 1 and result.type in NUMBER_TYPES and not result.attrs:
                    result = Scalar(result.type, result.data.item())
            elif not isinstance(result, Value):
                result = wrap(result)
        except RError as error:
            blame(error, call)
            raise
        except MemoryError as error:
            raise LimitError(NO_MEMORY) from error
        except _FROM_UNCHECKED_INPUT as error:
            hint = f"It cannot work with: {described_arguments(args)}. ({error})"
            refusal = ArgumentError(f"invalid arguments to '{self.name}'", hint)
            blame(refusal, call)
            raise refusal from error
        if self.is_visible is not None:
            session.is_visible = self.is_visible
        return result


class _Plan(NamedTuple):
    """How the arguments of one shape of call reach the Python function."""

    leading: list[tuple[str, Converter, int | None, Any]]  # R name, converter, place, default
    named: list[tuple[str, Converter, int, str]]  # R name, converter, place, Python name
    match: Match | None  # only for a function that takes a context


def _registered(package: str | None, name: str) -> Builtin | None:
    return (session.base.bindings if package is None else packages[package]).get(name)
