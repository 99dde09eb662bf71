"""The IPython extension: `%lm` and its relatives, `%r`, `%%r` and `%%port`."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from types import FrameType
from typing import Any, NamedTuple

from IPython.core.completer import CompletionContext, SimpleCompletion, completion_matcher
from IPython.core.interactiveshell import InteractiveShell
from IPython.core.magic import needs_local_scope, no_var_expand

import rlike
from rlike.bridge.call_site import Fate, fate_of_result
from rlike.bridge.calls import shortened
from rlike.bridge.completion import completions
from rlike.bridge.hooks import adapter_for
from rlike.bridge.model_lines import Wants, memory, prepared_call
from rlike.bridge.namespace import star_names
from rlike.bridge.r_code import run_code
from rlike.bridge.scope import PythonScope
from rlike.bridge.to_python import to_python
from rlike.bridge.workspace import Namespace, sharing
from rlike.conditions import ArgumentError, RError
from rlike.runtime.builtin import Builtin
from rlike.runtime.session import session
from rlike.runtime.toplevel import error_report
from rlike.syntax.lexer import tokenize


class ModelMagic(NamedTuple):
    wants: Wants
    purpose: str
    examples: tuple[str, ...]
    gives_fit: bool = False


_TWO_MODELS = ("small, large", "mpg ~ wt, mpg ~ wt + hp, data = mtcars")

MODEL_MAGICS = {
    "lm": ModelMagic(
        Wants.FORMULA, "Fit a linear model", ("mpg ~ wt + factor(cyl), data = mtcars",), True
    ),
    "glm": ModelMagic(
        Wants.FORMULA, "Fit a generalised linear model", ("am ~ wt, binomial, mtcars",), True
    ),
    "regsubsets": ModelMagic(
        Wants.FORMULA, "Find the best model of each size", ("mpg ~ ., data = mtcars",), True
    ),
    "step": ModelMagic(Wants.MODEL, "Choose terms by AIC", ('fit, direction = "both"',), True),
    "summary": ModelMagic(
        Wants.ANYTHING, "Summarise a model or data", ("fit", "mpg ~ wt, data = mtcars", "mtcars")
    ),
    "anova": ModelMagic(Wants.MODELS, "Test a model's terms, or compare models", _TWO_MODELS),
    "AIC": ModelMagic(Wants.MODELS, "Give Akaike's information criterion", _TWO_MODELS),
    "BIC": ModelMagic(Wants.MODELS, "Give the Bayesian information criterion", _TWO_MODELS),
    "confint": ModelMagic(
        Wants.MODEL, "Give confidence intervals for coefficients", ("fit, level = 0.9",)
    ),
    "predict": ModelMagic(
        Wants.MODEL, "Predict from a model", ('fit, data.frame(wt = 3), interval = "prediction"',)
    ),
    "plot": ModelMagic(
        Wants.ANYTHING_TO_DRAW,
        "Draw a model's diagnostic plots, or data",
        ("fit, which = 1", "mpg ~ wt, data = mtcars"),
    ),
}

_ABOUT_MODELS = {
    Wants.FORMULA: "The other magics use this fit when they are given no model.",
    Wants.ANYTHING_TO_DRAW: "With no model, it takes the last one that a magic fitted.",
}
_ABOUT_FORMULAS = (
    "A formula is fitted on the spot. With no model, it takes the last one that a magic fitted."
)
_MAGIC_LINE = re.compile(rf"(?<!%)%(?:{'|'.join(MODEL_MAGICS)}|r)\s")


def _error_lines(report: str) -> list[str]:
    return [report]


@contextmanager
def _short_errors() -> Iterator[None]:
    """IPython shows what an exception's `_render_traceback_` gives, in place of a traceback."""
    try:
        yield
    except RError as error:
        vars(error)["_render_traceback_"] = partial(_error_lines, error_report(error))
        raise shortened(error)  # noqa: B904
    except KeyboardInterrupt as interrupt:
        vars(interrupt)["_render_traceback_"] = partial(_error_lines, "Interrupted")
        raise


def _users_frame() -> FrameType:
    """The code in which the magic was written."""
    frame = sys._getframe(1)
    in_between = (__name__, "IPython.")
    while frame.f_back and frame.f_globals.get("__name__", "").startswith(in_between):
        frame = frame.f_back
    return frame


def _run_model_magic(name: str, line: str, scope: PythonScope) -> Any:
    magic = MODEL_MAGICS[name]
    function, args, call = prepared_call(name, magic.wants, line, scope)

    def run() -> Any:
        value = function.apply(args, call, scope)
        if magic.gives_fit:
            memory.add(value)
        return to_python(value)

    module = function.implementation.__module__ if isinstance(function, Builtin) else ""
    adapter = adapter_for(module)
    return run() if adapter is None else adapter(run, {})


def _help(name: str) -> str:
    magic = MODEL_MAGICS[name]
    examples = "\n".join(f"    %{name} {example}" for example in magic.examples)
    return (
        f"{magic.purpose}: `%{name} ARGS` is R's `{name}(ARGS)`, and returns its value.\n\n"
        f"The arguments are R code, on the notebook's variables. See `{name}?` for a list.\n"
        f"{_ABOUT_MODELS.get(magic.wants, _ABOUT_FORMULAS)}\n\n{examples}"
    )


def _local_variables(shell: InteractiveShell, local_ns: Namespace | None) -> Namespace:
    return shell.user_ns if local_ns is None or local_ns is shell.user_ns else dict(local_ns)


def _ends_in_semicolon(line: str) -> bool:
    """As in IPython, a comment does not count."""
    kinds = [token.kind for token in tokenize(line) if token.kind not in ("comment", "end")]
    return kinds[-1:] == [";"]


def _model_magic(shell: InteractiveShell, name: str) -> Callable[..., Any]:
    def magic(line: str, local_ns: Namespace | None = None) -> Any:
        variables = _local_variables(shell, local_ns), shell.user_ns
        with _short_errors(), sharing(*variables), memory.unchanged_on_failure():
            result = _run_model_magic(name, line, PythonScope(*variables, session.global_env))
        is_quiet = not session.is_visible or _ends_in_semicolon(line)
        return None if is_quiet and fate_of_result(_users_frame()) is Fate.DISPLAYED else result

    magic.__doc__ = _help(name)
    return magic


def _r_magic(shell: InteractiveShell) -> Callable[..., Any]:
    def magic(line: str, cell: str | None = None, local_ns: Namespace | None = None) -> Any:
        """Run R code: `%r` a line, whose value it returns, and `%%r` a cell.

        Each visible value prints as in R. The code sees the notebook's variables, and what it
        assigns is a Python variable afterwards, with `_` for each dot in its name.

            %%r
            cars.fit <- lm(dist ~ speed, data = cars)
            summary(cars.fit)$r.squared

            slope = %r coef(cars.fit)[["speed"]]
        """
        variables = _local_variables(shell, local_ns), shell.user_ns
        with _short_errors():
            if cell is None:
                return run_code(line, *variables, fate_of_result(_users_frame()))
            if line.partition("#")[0].strip():
                hint = "Variables are shared without any. Start the code on the next line."
                raise ArgumentError("%%r takes no options", hint)
            return run_code(cell, *variables, Fate.DISCARDED)

    return magic


def _port_magic(shell: InteractiveShell) -> Callable[..., Any]:
    def magic(line: str, cell: str) -> None:
        """Turn a cell of R code into Python, and put that in the next cell.

        Both are run on the notebook's variables, to check that they agree, but no variable or file
        changes until you run the new cell.

            %%port
            fit <- lm(dist ~ speed, data = cars[-1, ])
            summary(fit)$r.squared
        """
        from rlike.port.porter import port_cell  # it is slow to import

        with _short_errors():
            if line.partition("#")[0].strip():
                raise ArgumentError("%%port takes no options", "Start the code on the next line.")
            python, report = port_cell(cell, shell.user_ns)
        print(report)
        shell.set_next_input(python)

    return magic


def _column_matcher(shell: InteractiveShell) -> Callable[[CompletionContext], Any]:
    @completion_matcher(identifier="rlike.columns", api_version=2)
    def columns(context: CompletionContext) -> Any:
        typed = context.text_until_cursor
        is_r_cell = context.full_text.startswith("%%r\n")
        if not (is_r_cell or _MAGIC_LINE.search(typed)):
            return {"completions": [], "suppress": False}
        code = context.full_text if is_r_cell else context.line_with_cursor
        with session.running():
            scope = PythonScope(shell.user_ns, shell.user_ns, session.global_env)
            start, names = completions(code, typed, scope)
        # IPython's token runs on through `~` and `-`, and it replaces the whole token.
        lead = context.token.removesuffix(start)
        found = [SimpleCompletion(lead + name, type="column") for name in names]
        # In a formula or after `$`, Python's many names would only bury the columns.
        is_column = not {"~", "$"}.isdisjoint(typed.rpartition(",")[2])
        return {"completions": found, "suppress": is_column and bool(found)}

    return columns


def load(shell: InteractiveShell) -> None:
    """Add the magics, and those names of `from rlike import *` that are not taken."""
    magics = {name: _model_magic(shell, name) for name in MODEL_MAGICS} | {"r": _r_magic(shell)}
    for name, magic in magics.items():
        kind = "line_cell" if name == "r" else "line"
        shell.register_magic_function(no_var_expand(needs_local_scope(magic)), kind, name)
    shell.register_magic_function(no_var_expand(_port_magic(shell)), "cell", "port")
    matchers = shell.Completer.custom_matchers
    matchers[:] = [*(m for m in matchers if m.__module__ != __name__), _column_matcher(shell)]
    free_names = [name for name in star_names() if name not in shell.user_ns]
    shell.push({name: getattr(rlike, name) for name in free_names}, interactive=False)
