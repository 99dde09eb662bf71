"""Functions written in R, and the lazy arguments that every function is given."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from rlike.caching import cached_property
from rlike.conditions import ArgumentError, LimitError, RError, did_you_mean
from rlike.limits import MAX_CALL_DEPTH
from rlike.runtime.environment import Deferred, Environment
from rlike.runtime.matching import Match, match_names
from rlike.runtime.session import TOO_DEEP, Dispatch, Frame, session
from rlike.syntax.deparser import deparse, label
from rlike.syntax.nodes import EMPTY, Argument, Call, Definition, Lambda, Node, Symbol
from rlike.values.language import Opaque, embed
from rlike.values.make import wrap
from rlike.values.subscripts import Subscript
from rlike.values.vector import Value, Vector

Code = Callable[[Environment], Value]
"""Compiled R code."""

Compiler = Callable[[Node], Code]


class Arg(NamedTuple):
    """An evaluated argument in `...`."""

    name: str | None
    value: Any


class Promise(Deferred):
    """An argument: its name in the call, its code, and its value once that is needed."""

    is_default = False
    is_from_python = False

    def __init__(
        self, name: str | None, expr: Node, env: Environment, code: Code, value: Value | None = None
    ) -> None:
        self.name = name
        self.expr = expr
        self.env = env
        self.code = code
        self.value = value

    def force(self) -> Value:
        value = self.value
        if value is None:
            value = self.value = self.code(self.env)
        return value

    @property
    def is_empty(self) -> bool:
        """Whether the argument was left out, as in `x[, 1]`."""
        return self.expr is EMPTY

    @property
    def text(self) -> str:
        """R's `deparse(substitute(x))`."""
        return label(self.expr)

    @property
    def variable_name(self) -> str | None:
        """The variable's name, if the argument is just that, as in `cbind(x, y)`."""
        return self.expr.name if isinstance(self.expr, Symbol) else None

    def as_code(self) -> Promise:
        """This argument, taken as code. A string from Python is parsed; R code is itself."""
        return self

    def dispatch_value(self) -> Value | None:
        """The value that picks a generic's method."""
        return None if self.is_empty else self.force()

    def renamed(self, name: str | None) -> Promise:
        return Promise(name, self.expr, self.env, lambda _: self.force(), self.value)

    def __reduce__(self) -> tuple[Any, ...]:
        return known, (self.force(), self.name, self.expr)


class _Known(Promise):
    is_empty = False

    def __init__(self, name: str | None, value: Value, expr: Node | None) -> None:
        self.name = name
        self.value = value
        self.env = session.global_env
        if expr is not None:
            self.expr = expr

    @cached_property
    def expr(self) -> Node:  # type: ignore[override]
        return embed(self.force())


def known(value: Value, name: str | None = None, expr: Node | None = None) -> Promise:
    """An argument whose value is already there."""
    return _Known(name, value, expr)


class Missing(Deferred):
    """A parameter that has neither an argument nor a default."""

    def __init__(self, name: str) -> None:
        self.name = name

    def force(self) -> Value:
        raise missing_argument(self.name)


def is_missing(bound: object) -> bool:
    """R's `missing`: no argument came, or only a parameter that is itself missing."""
    if isinstance(bound, Promise) and not bound.is_default:
        passed = bound.expr
        return isinstance(passed, Symbol) and is_missing(bound.env.bindings.get(passed.name))
    return isinstance(bound, Promise | Missing) or bound == []


def is_left_out(bound: object) -> bool:
    """Whether a variable is a missing parameter that has no default to stand in for it."""
    if type(bound) is Promise and bound.value is None and type(bound.expr) is Symbol:
        return not bound.is_default and is_left_out(bound.env.bindings.get(bound.expr.name))
    return type(bound) is Missing


def subscripts_of(args: Sequence[Promise]) -> list[Subscript]:
    """The subscripts of `[`, where a parameter that was left out counts as left out too."""
    return [
        None if arg.value is None and (arg.is_empty or is_left_out(arg)) else arg.force()
        for arg in args
    ]


def missing_argument(name: str) -> ArgumentError:
    return ArgumentError(f'argument "{name}" is missing, with no default')


def unused_arguments(args: Sequence[Promise], parameters: Sequence[str]) -> ArgumentError:
    shown = ", ".join((f"{a.name} = " if a.name else "") + deparse(a.expr)[:60] for a in args)
    hint = did_you_mean(args[0].name, parameters) if args[0].name else None
    return ArgumentError(f"unused argument{'s' * (len(args) > 1)} ({shown})", hint)


class Function(Opaque):
    type = "closure"
    parameters: tuple[str, ...]

    def apply(
        self, args: list[Promise], call: Call, env: Environment, dispatch: Dispatch | None = None
    ) -> Value:
        """Run the function. `env` is the caller's environment."""
        raise NotImplementedError

    def __call__(self, *args: Any, **named: Any) -> Value:
        """Call from Python code, with values, `Arg`s or promises."""
        promises = [*map(as_promise, args), *(known(wrap(v), name) for name, v in named.items())]
        return self.apply(promises, _ANONYMOUS_CALL, session.global_env)

    def vector(self, *args: Any, **named: Any) -> Vector:
        """Call it for a result that must be a vector or a list."""
        if not isinstance(result := self(*args, **named), Vector):
            raise RError(f"a method gave a value of type '{result.type}', where a vector is needed")
        return result

    def match(self, args: Sequence[Promise]) -> Match:
        match = match_names(self.parameters, tuple([arg.name for arg in args]))
        if match.leftover and "..." not in self.parameters:
            raise unused_arguments([args[position] for position in match.leftover], self.parameters)
        return match


def matched_call(written: Call, args: Sequence[Promise], match: Match) -> Call:
    """R's `match.call`: the arguments under their full names, in the parameters' order."""
    code = _code_as_written(args, written)
    matched = [
        Argument(parameter or args[at].name, code[at])
        for parameter, at in match.in_order
        if parameter is None or not args[at].is_empty
    ]
    return Call(written.function, tuple(matched))


def _code_as_written(args: Sequence[Promise], written: Call) -> list[Node]:
    """Each argument's code. What came through `...` is `..1` and so on, unless it is a constant."""
    code = [arg.expr for arg in args]
    for first, (_, node) in enumerate(written.args):
        if type(node) is Symbol and node.name == "..." and written is not _ANONYMOUS_CALL:
            for number in range(len(args) - len(written.args) + 1):
                if isinstance(code[first + number], Symbol | Call):
                    code[first + number] = Symbol(f"..{number + 1}")
            break
    return code


_ANONYMOUS_CALL = Call(Symbol("FUN"), (Argument(None, Symbol("...")),))


def as_promise(argument: Any) -> Promise:
    if isinstance(argument, Promise):
        return argument
    if isinstance(argument, Arg):
        return known(wrap(argument.value), argument.name)
    return known(wrap(argument))


class Return(BaseException):
    """Unwinds to the call whose variables are in `env`."""

    def __init__(self, env: Environment, value: Value) -> None:
        self.env = env
        self.value = value


class Closure(Function):
    def __init__(self, definition: Lambda, env: Environment, compiler: Compiler) -> None:
        self.definition = definition
        self.env = env
        self.compiler = compiler
        self.parameters = tuple([name or "" for name, _ in definition.params])

    def as_code(self) -> Node:
        return Definition(self.definition.params, self.definition.body)

    def _bind(self, args: list[Promise]) -> Environment:
        parameters = self.parameters
        bindings: dict[str, Any] = {}
        env = Environment(self.env, bindings)
        # The commonest call needs no matching: it gives the first parameters, in order.
        if len(args) <= len(parameters) and "..." not in parameters:
            number = 0
            for arg in args:
                if arg.name or arg.is_empty:
                    break
                bindings[parameters[number]] = arg
                number += 1
            else:
                while number < len(parameters):
                    bindings[parameters[number]] = self._fallback(number, env)
                    number += 1
                return env
        positions, leftover, _ = self.match(args)
        for number, position in enumerate(positions):
            name = parameters[number]
            if position is not None and not args[position].is_empty:
                bindings[name] = args[position]
            elif name == "...":
                bindings[name] = [args[extra] for extra in leftover]
            else:
                bindings[name] = self._fallback(number, env)
        return env

    def _fallback(self, number: int, env: Environment) -> Deferred:
        """What stands for a parameter that was given no argument."""
        name, default = self.parameters[number], self.definition.params[number].value
        if default is EMPTY:
            return Missing(name)
        fallback = Promise(name, default, env, self.compiler(default))
        fallback.is_default = True
        return fallback

    def apply(
        self, args: list[Promise], call: Call, env: Environment, dispatch: Dispatch | None = None
    ) -> Value:
        frames = session.frames
        if len(frames) >= MAX_CALL_DEPTH:
            raise LimitError(TOO_DEEP)
        if dispatch is not None and dispatch.method and call.name == dispatch.generic:
            call = Call(Symbol(dispatch.method), call.args)
        frame = None
        try:
            frame = Frame(call, self, args, self._bind(args), env, dispatch)
            frames.append(frame)
            if dispatch is not None:
                frame.env.bindings[".Generic"] = wrap(dispatch.generic)
            session.is_visible = True
            try:
                body = self.definition.body
                return (body.compiled or self.compiler(body))(frame.env)
            finally:
                if frame.on_exit:
                    self._clean_up(frame)
        except Return as returned:
            if frame is None or returned.env is not frame.env:
                raise
            return returned.value
        except RError as error:
            blame(error, call)
            raise
        finally:
            if frame is not None:
                frames.pop()

    def _clean_up(self, frame: Frame) -> None:
        was_visible = session.is_visible
        for cleanup in frame.on_exit:
            self.compiler(cleanup)(frame.env)
        session.is_visible = was_visible


def blame(error: RError, call: Call) -> None:
    """Record the innermost call that an error passes through."""
    if not error.is_attributed and call is not _ANONYMOUS_CALL:
        error.call, error.is_attributed = call, True
