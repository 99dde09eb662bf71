"""What a running function can ask about its own call."""

from dataclasses import replace

from rlike.conditions import ArgumentError, RError
from rlike.runtime.builtin import Context
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import compile_arguments, dots_of, evaluate
from rlike.runtime.functions import Function, Promise, is_missing, matched_call
from rlike.runtime.parameters import choose
from rlike.runtime.registry import builtin
from rlike.runtime.session import Frame, session
from rlike.syntax.nodes import Argument, Call, Constant, Symbol
from rlike.values.coerce import as_strings
from rlike.values.language import Language
from rlike.values.subscripts import match_partly
from rlike.values.vector import NULL, Value


def own_frame(context: Context) -> Frame:
    """The call of the function in whose body a builtin was called."""
    frame = next(filter(None, map(session.frame_of, context.env.chain())), None)
    if frame is None:
        raise RError(f"{context.function.name} called from outside a function")
    return frame


def _frame_number(env: Environment) -> int:
    frame = session.frame_of(env)
    return next((at for at, other in enumerate(session.frames, 1) if other is frame), 0)


def _numbered_frame(which: int, env: Environment) -> Frame | None:
    """Frames count from 1 for the outermost. Zero and below count back from the current one."""
    number = which if which > 0 else _frame_number(env) + which
    if not 0 <= number <= len(session.frames):
        raise RError("not that many frames on the stack")
    return session.frames[number - 1] if number else None


@builtin("sys.call")
def sys_call(which: int = 0, *, context: Context) -> Value | None:
    frame = _numbered_frame(which, context.env)
    return None if frame is None else Language(frame.call)


@builtin("sys.function")
def sys_function(which: int = 0, *, context: Context) -> Value | None:
    frame = _numbered_frame(which, context.env)
    return None if frame is None else frame.function


@builtin("sys.frame")
def sys_frame(which: int = 0, *, context: Context) -> Value:
    frame = _numbered_frame(which, context.env) if which else None
    return session.global_env if frame is None else frame.env


@builtin("sys.nframe")
def sys_nframe(*, context: Context) -> int:
    return _frame_number(context.env)


@builtin("parent.frame")
def parent_frame(n: int = 1, *, context: Context) -> Value:
    return session.caller_of(context.env, n)


@builtin("nargs")
def nargs(*, context: Context) -> int:
    return len(own_frame(context).args)


@builtin("missing")
def missing(x: Promise, *, context: Context) -> bool:
    name = str(x.expr.value) if isinstance(x.expr, Constant) else x.text
    holder = context.env.holder_of(name)
    if holder is None or session.frame_of(holder) is None:
        raise RError(f"'missing({name})' did not find an argument")
    return is_missing(holder.bindings[name])


@builtin("match.call")
def match_call(
    definition: Function | None = None,
    call: Language | None = None,
    expand_dots: bool = True,
    *,
    context: Context,
) -> Value:
    if call is not None and isinstance(call.node, Call):
        node, args = call.node, compile_arguments(call.node.args)(context.env)
    else:
        node, args = own_frame(context).call, own_frame(context).args
    function = definition or own_frame(context).function
    matched = matched_call(node, args, function.match(args))
    extra = tuple(arg for arg in matched.args if arg.name not in function.parameters)
    if expand_dots or not extra:
        return Language(matched)
    place, dots = matched.args.index(extra[0]), Argument("...", Call(Symbol("list"), extra))
    gathered = (*matched.args[:place], dots, *matched.args[place + len(extra) :])
    return Language(replace(matched, args=gathered))


def _default_of(parameter: Promise, context: Context) -> Value:
    frame = own_frame(context)
    defaults = dict(frame.function.definition.params)
    if parameter.text not in defaults:
        raise ArgumentError("'choices' is needed when 'arg' is not a parameter")
    return evaluate(defaults[parameter.text], frame.env)


@builtin("match.arg")
def match_arg(
    arg: Promise, choices: Value | None = None, several_ok: bool = False, *, context: Context
) -> str | list[str]:
    options = as_strings(choices or _default_of(arg, context)).tolist()
    if arg.force() is NULL:
        return options[0]
    if arg.force().type != "character":
        raise ArgumentError("'arg' must be NULL or a character vector")
    given = as_strings(arg.force()).tolist()
    if several_ok:
        known = [text for text in given if match_partly(text, options) >= 0]
        return [choose(text, options) for text in known or given]
    if given == options:
        return options[0]
    if len(given) != 1:
        raise ArgumentError("'arg' must be of length 1")
    return choose(given[0] or "NA", options)


@builtin("on.exit", visible=False)
def on_exit(
    expr: Promise | None = None, add: bool = False, after: bool = True, *, context: Context
) -> None:
    if (frame := session.frame_of(context.env)) is not None:
        kept, new = frame.on_exit if add else (), () if expr is None else (expr.expr,)
        frame.on_exit = (*kept, *new) if after else (*new, *kept)


@builtin("Recall", visible=None)
def recall(*dots: Promise, context: Context) -> Value:
    return own_frame(context).function.apply(list(dots), context.call, context.env)


@builtin("...length")
def dots_length(*, context: Context) -> int:
    return len(dots_of(context.env))


@builtin("...names")
def dots_names(*, context: Context) -> list[str] | None:
    names = [arg.name or "" for arg in dots_of(context.env)]
    return names if any(names) else None


@builtin("...elt")
def dots_element(n: int, *, context: Context) -> Value:
    return evaluate(Symbol(f"..{n}"), context.env)
