"""R's lists, models, formulas, environments and functions, as Python sees them."""

import sys
from collections.abc import Iterator
from typing import Any

import rlike.bridge.to_python  # as a module, because lists and their items convert each other
from rlike.bridge.display import PrintsAsR
from rlike.bridge.naming import by_python_name
from rlike.conditions import RError, did_you_mean
from rlike.runtime.environment import Environment
from rlike.runtime.lookup import find_method
from rlike.runtime.session import session
from rlike.values.language import Language
from rlike.values.vector import NULL, Value, Vector


class RObject(PrintsAsR):
    """An R object. `x$a.b` is `x.a_b` or `x["a.b"]`, and `x[[1]]` is `x[0]`."""

    __slots__ = ("_value",)

    def __init__(self, value: Value) -> None:
        self._value = value

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._value,)

    def _r_value_(self) -> Value:
        return self._value

    def _parts(self) -> Vector:
        value = self._value
        if isinstance(value, Language):
            return value.parts()
        return value if isinstance(value, Vector) else NULL

    def keys(self) -> list[str]:
        """R's `names`."""
        value = self._value
        return value.own_names() if isinstance(value, Environment) else self._parts().names or []

    def _part(self, key: str | int) -> Any:
        whole = self._value
        try:
            with session.running():
                if isinstance(key, str):
                    part = (whole if isinstance(whole, Environment) else self._parts()).get(key)
                else:
                    part = self._parts().element(key)
                # A test's statistic has a name only so that it can be printed with it.
                is_single = isinstance(part, Vector) and part.is_number and len(part) == 1
                if is_single and whole.inherits("htest"):
                    return rlike.bridge.to_python.scalar(part)  # type: ignore[arg-type]
                return rlike.bridge.to_python.to_python(part)
        except RError as error:
            raise error.with_traceback(None) from None

    def _r_name(self, name: str, failure: type[Exception]) -> str:
        names = self.keys()
        if name in names:
            return name
        spellings = by_python_name(names)
        if name in spellings:
            return spellings[name]
        kind = (self._value.classes or [self._value.type])[0]
        hint = did_you_mean(name, spellings) or f"It has: {', '.join(spellings) or 'none'}."
        if find_method(name, self._value.classes, session.base) is not None:
            hint = f"As in R, {name} is a function: call {name}(x)."
        raise failure(f"this {kind} object has no component '{name}'. {hint}")

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return self._part(self._r_name(name, AttributeError))

    def __getitem__(self, key: str | int | slice) -> Any:
        if isinstance(key, str):
            return self._part(self._r_name(key, KeyError))
        positions = range(len(self._parts()))[key]
        if isinstance(positions, range):
            return [self._part(position) for position in positions]
        return self._part(positions)

    def __len__(self) -> int:
        return len(self._value)

    def __bool__(self) -> bool:
        return self._value.type != "list" or len(self) > 0

    def __iter__(self) -> Iterator[Any]:
        is_unordered = isinstance(self._value, Environment)
        return map(self._part, self.keys() if is_unordered else range(len(self._parts())))

    def __contains__(self, name: str) -> bool:
        return name in self.keys() or name in by_python_name(self.keys())

    def __dir__(self) -> list[str]:
        return [*by_python_name(self.keys()), "keys"]

    def _ipython_key_completions_(self) -> list[str]:
        return self.keys()


class RFunction(RObject):
    """An R function. Its arguments' names follow the naming rule."""

    __slots__ = ()

    def __call__(self, /, *args: Any, **named: Any) -> Any:
        from rlike.bridge.r_code import call_r_function  # which is built on this module

        return call_r_function(self, args, named, sys._getframe(1))
