"""`options` and `getOption`."""

from dataclasses import fields

from rlike.conditions import ArgumentError, UnsupportedError
from rlike.limits import LARGEST_INTEGER
from rlike.printing.numbers import MOST_DIGITS
from rlike.runtime.functions import Arg
from rlike.runtime.parameters import spelled_with_dots
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.settings import Settings, settings
from rlike.values.coerce import as_floats, as_strings
from rlike.values.collation import collated
from rlike.values.make import named_list, strings, wrap
from rlike.values.vector import NULL, Value, Vector

_SETTING_OF = {spelled_with_dots(field.name): field.name for field in fields(Settings)}
_RANGES = {
    "digits": (0, MOST_DIGITS),
    "width": (10, 10_000),
    "max.print": (1, LARGEST_INTEGER),
}
_DEFAULTS: dict[str, Value] = {
    "contrasts": strings(["contr.treatment", "contr.poly"], ["unordered", "ordered"]),
    "na.action": wrap("na.omit"),
}
# Options that would change results, and that rlike has only at R's default.
_FIXED: dict[str, Value] = {
    "OutDec": wrap("."),
    "show.coef.Pvalues": wrap(True),
    "digits.secs": NULL,
    "str": NULL,
}


def get_option(name: str) -> Value:
    if name in _SETTING_OF:
        return wrap(getattr(settings, _SETTING_OF[name]))
    return session.options.get(name) or _DEFAULTS.get(name) or _FIXED.get(name, NULL)


def _setting_value(name: str, value: Value) -> int | bool:
    is_number = isinstance(value, Vector) and value.is_number and len(value) == 1
    low, high = _RANGES.get(name, (-LARGEST_INTEGER, LARGEST_INTEGER))
    if not is_number or not low <= (number := as_floats(value)[0]) <= high:
        allowed = f", allowed {low}...{high}" if name in _RANGES else ""
        raise ArgumentError(f"invalid '{name}' parameter{allowed}")
    return type(getattr(settings, _SETTING_OF[name]))(number)


def _check(name: str, value: Value) -> None:
    if name in _SETTING_OF:
        _setting_value(name, value)
    elif name in _FIXED and as_strings(value).tolist() != as_strings(_FIXED[name]).tolist():
        raise UnsupportedError(f"rlike cannot change the option '{name}'")
    elif name == "contrasts" and (value.type != "character" or len(value) != 2):
        example = 'Name two functions: c("contr.sum", "contr.poly").'
        raise ArgumentError("invalid value for 'contrasts'", example)


def _set_option(name: str, value: Value) -> None:
    if name in _SETTING_OF:
        setattr(settings, _SETTING_OF[name], _setting_value(name, value))
    elif value is NULL:
        session.options.pop(name, None)
    else:
        session.options[name] = value


def _requests(dots: tuple[Arg, ...]) -> list[tuple[str, Value | None]]:
    """Each option named, with its new value if it is to be set."""
    requests: list[tuple[str, Value | None]] = []
    for name, value in dots:
        if name:
            requests.append((name, value))
        elif value.type == "list" and (value.names or not len(value)):
            requests += value.items()
        elif value.type == "character" or value is NULL:
            requests += ((wanted, None) for wanted in value.data)
        else:
            raise ArgumentError("invalid argument", "Name each option: options(digits = 4).")
    dotted = ((name, spelled_with_dots(name), value) for name, value in requests)
    return [(r if r in _SETTING_OF or r in _DEFAULTS else name, v) for name, r, v in dotted]


@builtin("options", visible=None, export=True)
def options(*dots: Arg) -> Vector:
    """Set options, such as `digits`, `width` and `scipen`, and return what they were.

    >>> before = options(digits=4)
    >>> _ = options(before)
    """
    every = collated({*_SETTING_OF, *_DEFAULTS, *session.options}) if not dots else []
    requests = _requests(dots) if dots else [(name, None) for name in every]
    before = named_list({name: get_option(name) for name, _ in requests})
    changes = [(name, value) for name, value in requests if value is not None]
    for name, value in changes:
        _check(name, value)
    for name, value in changes:
        _set_option(name, value)
    session.is_visible = len(changes) < len(requests)
    return before


@builtin("getOption")
def option_or_default(x: str, default: Value = NULL) -> Value:
    value = get_option(x)
    return default if value is NULL else value
