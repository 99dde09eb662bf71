"""What a line such as `%anova y ~ x, y ~ x + z, data = d` means as a call in R."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum, auto

from rlike.conditions import ArgumentError, RSyntaxError
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import evaluate, promise
from rlike.runtime.functions import Function, Promise, known
from rlike.runtime.lookup import find_function
from rlike.runtime.session import session
from rlike.syntax.nodes import Argument, Call, Node, Symbol, is_call
from rlike.syntax.parser import parse_arguments, parse_expression
from rlike.values.frame import is_frame
from rlike.values.language import Language
from rlike.values.vector import Value, Vector

_FOR_THE_FIT = frozenset(
    {"data", "subset", "weights", "na.action", "offset", "contrasts", "singular.ok", "family"}
)
_MODEL_PARAMETERS = ("object", "x")


class Wants(Enum):
    """What a function's leading arguments are."""

    FORMULA = auto()
    MODEL = auto()  # whatever else comes first is the next argument
    MODELS = auto()
    ANYTHING = auto()  # a formula is fitted
    ANYTHING_TO_DRAW = auto()  # a formula is a scatter plot, unless `which` picks diagnostics


@dataclass
class Memory:
    """What the magics have fitted, in order, with only the latest of each class."""

    fits: list[Value] = field(default_factory=list)

    def add(self, fit: Value) -> None:
        self.fits = [*(old for old in self.fits if old.classes != fit.classes), fit]

    @contextmanager
    def unchanged_on_failure(self) -> Iterator[None]:
        before = self.fits
        try:
            yield
        except BaseException:
            self.fits = before
            raise

    def last(self, is_suitable: Callable[[Value], bool]) -> Value:
        for fit in reversed(self.fits):
            if is_suitable(fit):
                return fit
        raise ArgumentError("no model has been fitted yet", "Name one, or fit one with %lm.")


memory = Memory()
session.on_reset(lambda: memory.fits.clear())


def _arguments(line: str) -> tuple[Argument, ...]:
    try:
        return parse_arguments(line)
    except RSyntaxError:
        if not line.startswith("("):
            raise
    # IPython sends `lm("y ~ x", d)` here if there is no Python function of that name.
    return parse_arguments(line.rstrip("; ").removeprefix("(").removesuffix(")"))


def _formula_code(argument: Promise) -> Node | None:
    """The code of an argument that is a formula with a response, or the text of one."""
    value = argument.force()
    node = value.node if isinstance(value, Language) else None
    if isinstance(value, Vector) and value.type == "character" and len(value) == 1:
        node = parse_expression(value.data[0]) if "~" in (value.data[0] or "") else None
    if node is None or not is_call(node, "~") or len(node.args) != 2:
        return None
    return argument.expr if isinstance(value, Language) else node


def _with_formulas_fitted(name: str, wants: Wants, args: list[Promise]) -> list[Promise]:
    leading = [arg for arg in args if not arg.name or arg.name in _MODEL_PARAMETERS]
    candidates = leading if wants is Wants.MODELS else leading[:1]
    formulas = {arg: code for arg in candidates if (code := _formula_code(arg)) is not None}
    if not formulas:
        return args
    shared = {arg: arg.name for arg in args if arg.name in _FOR_THE_FIT}
    if "data" not in shared.values() and (name != "predict" or len(leading) > 2):
        frames = [arg for arg in leading if is_frame(arg.force())]
        shared.update(dict.fromkeys(frames[:1], "data"))
    fitter = Symbol("glm" if "family" in shared.values() else "lm")
    settings = [Argument(parameter, arg.expr) for arg, parameter in shared.items()]

    def fitted(arg: Promise) -> Promise:
        fit_call = Call(fitter, (Argument(None, formulas[arg]), *settings))
        memory.add(fit := evaluate(fit_call, arg.env))
        return known(fit, arg.name, fit_call)

    return [fitted(arg) if arg in formulas else arg for arg in args if arg not in shared]


def _lacks_model(wants: Wants, args: list[Promise]) -> bool:
    if any(arg.name in _MODEL_PARAMETERS for arg in args):
        return False
    first = next((arg.force() for arg in args if not arg.name), None)
    if first is None or wants is not Wants.MODEL:
        return first is None
    return is_frame(first) or isinstance(first, Language) or not first.classes


def prepared_call(
    name: str, wants: Wants, line: str, env: Environment
) -> tuple[Function, list[Promise], Call]:
    """The function, its arguments with any model fitted or filled in, and the call as written."""
    function = find_function(name, session.workspace)
    written = Call(Symbol(name), _arguments(line))
    args = [promise(node, env, parameter) for parameter, node in written.args]
    for arg in args:
        arg.is_from_python = True
    if wants is Wants.FORMULA:
        return function, args, written
    if wants is not Wants.ANYTHING_TO_DRAW or any(arg.name == "which" for arg in args):
        args = _with_formulas_fitted(name, wants, args)
    if _lacks_model(wants, args):
        takes_any = wants in (Wants.ANYTHING, Wants.ANYTHING_TO_DRAW)
        last = memory.last(lambda fit: takes_any or not fit.inherits("regsubsets"))
        args.insert(0, known(last, expr=Symbol("fit")))
    return function, args, written
