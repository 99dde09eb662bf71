"""parsnip's model specifications: what to fit, before there are any data."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, ClassVar, NamedTuple

from rlike.conditions import ArgumentError, UnsupportedError
from rlike.runtime.console import write_lines
from rlike.runtime.functions import Promise
from rlike.runtime.lookup import companions, packages
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.syntax.deparser import deparse_lines, label
from rlike.syntax.nodes import Argument, Call, Embedded, Node, Symbol, call
from rlike.values.make import named_list
from rlike.values.record import Record
from rlike.values.vector import NULL, Value


class Kind(NamedTuple):
    name: str
    title: str
    mode: str
    engines: tuple[str, ...]
    family: str


_LINEAR = Kind("linear_reg", "Linear Regression", "regression", ("lm", "glm"), "gaussian")
_LOGISTIC = Kind("logistic_reg", "Logistic Regression", "classification", ("glm",), "binomial")


class Given(NamedTuple):
    """An argument, which prints as it was written."""

    code: Node
    value: Value


def _given(arguments: Mapping[str | None, Promise | None]) -> dict[str, Given]:
    if None in arguments:
        raise ArgumentError("An engine's arguments must be named.")
    return {
        str(name): Given(arg.expr, arg.force())
        for name, arg in arguments.items()
        if arg is not None and arg.force() is not NULL
    }


def _from_stats(name: str) -> Call:
    return call("::", Symbol("stats"), Symbol(name))


def _as_quosure(code: Node, _: Value) -> Node:
    return call("~", code)


def _argument_lines(title: str, arguments: dict[str, Given]) -> list[str]:
    lines = [f"  {name} = {label(given.code)}" for name, given in arguments.items()]
    return [f"{title} Arguments:", *lines, ""] if lines else []


@dataclass(eq=False)
class ModelSpec(Record):
    description = "a model specification, such as linear_reg()"

    kind: Kind
    engine: str
    main_arguments: dict[str, Given]
    engine_arguments: dict[str, Given] = field(default_factory=dict)
    template: Call | None = None  # set by `translate`

    def __post_init__(self) -> None:
        self.r_class = (self.kind.name, "model_spec")

    components: ClassVar[dict[str, Callable[[Any], Any]]] = {
        "args": lambda spec: named_list({n: a.value for n, a in spec.main_arguments.items()}),
        "mode": lambda spec: spec.kind.mode,
        "engine": lambda spec: spec.engine,
    }

    def lines(self) -> list[str]:
        return [
            f"{self.kind.title} Model Specification ({self.kind.mode})",
            "",
            *_argument_lines("Main", self.main_arguments),
            *_argument_lines("Engine-Specific", self.engine_arguments),
            f"Computational engine: {self.engine} ",
            "",
            *(["Model fit template:", *deparse_lines(self.template)] if self.template else []),
        ]

    def engine_call(self, **leading: Node) -> Call:
        """The call to `lm` or `glm`, in which the engine's own arguments show as quosures."""
        args = dict(leading)
        if self.engine == "glm" and "family" not in self.engine_arguments:
            args["family"] = _from_stats(self.kind.family)
        for name, (code, value) in self.engine_arguments.items():
            args[name] = Embedded(value, partial(_as_quosure, code))
        return Call(_from_stats(self.engine), tuple(map(Argument._make, args.items())))

    def check_can_fit(self) -> None:
        if self.engine not in self.kind.engines:
            raise UnsupportedError(
                f"rlike does not have the engine '{self.engine}' for {self.kind.name}()",
                f"It has {' and '.join(self.kind.engines)}.",
            )
        for name in self.main_arguments:
            raise ArgumentError(f"the engine '{self.engine}' has no use for '{name}'")


@builtin("linear_reg", package="parsnip")
def linear_reg(
    mode: str = "regression",
    engine: str = "lm",
    penalty: Promise | None = None,
    mixture: Promise | None = None,
) -> ModelSpec:
    return set_mode(
        ModelSpec(_LINEAR, engine, _given({"penalty": penalty, "mixture": mixture})), mode
    )


@builtin("logistic_reg", package="parsnip")
def logistic_reg(
    mode: str = "classification",
    engine: str = "glm",
    penalty: Promise | None = None,
    mixture: Promise | None = None,
) -> ModelSpec:
    main = _given({"penalty": penalty, "mixture": mixture})
    return set_mode(ModelSpec(_LOGISTIC, engine, main), mode)


@builtin("set_mode", package="parsnip")
def set_mode(object: ModelSpec, mode: str) -> ModelSpec:
    if mode != object.kind.mode:
        raise ArgumentError(
            f'"{mode}" is not a known mode for model `{object.kind.name}()`.',
            f'Its mode is "{object.kind.mode}".',
        )
    return object


@builtin("set_engine", package="parsnip")
def set_engine(object: ModelSpec, engine: str, *dots: Promise) -> ModelSpec:
    arguments = _given({arg.name: arg for arg in dots})
    return replace(object, engine=engine, engine_arguments=arguments, template=None)


@builtin("translate", package="parsnip")
def translate(x: ModelSpec) -> ModelSpec:
    """The specification with the call that will fit it."""
    x.check_can_fit()
    blanks = dict.fromkeys(("formula", "data", "weights"), call("missing_arg"))
    call_ = x.engine_call(**blanks)
    written = {name: given.code for name, given in x.engine_arguments.items()}
    args = (Argument(name, written.get(name or "", code)) for name, code in call_.args)
    return replace(x, template=Call(call_.function, tuple(args)))


@builtin("print.model_spec", visible=False)
def print_spec(x: ModelSpec) -> Value:
    write_lines(x.lines())
    return x


@builtin("tidymodels_prefer", package="tidymodels", visible=False)
def tidymodels_prefer(quiet: bool = True) -> None:
    """Put the functions of tidymodels' packages before those of any other package."""
    preferred = {
        n: v for name in companions["tidymodels"] for n, v in packages.get(name, {}).items()
    }
    session.attach(".conflicts", preferred)
