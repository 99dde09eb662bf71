"""A Python caller's variables, as an R environment."""

from collections.abc import Iterator, Mapping
from types import FrameType, ModuleType
from typing import Any

from rlike.bridge.naming import python_name
from rlike.bridge.to_r import FromR, to_r
from rlike.runtime.environment import Environment
from rlike.runtime.lookup import function_named
from rlike.runtime.session import session

ABSENT: Any = object()
_PUT_THERE_BY_IPYTHON = frozenset({"In", "Out", "exit", "quit", "get_ipython", "open"})


class PythonVariables(dict[str, Any]):
    """Bindings that are filled from Python's variables as they are asked for."""

    remembers = True

    def __init__(
        self, local_ns: Mapping[str, Any], global_ns: dict[str, Any], outer: Environment
    ) -> None:
        self.local_ns = local_ns
        self.global_ns = global_ns
        self.outer = outer

    def python_object(self, name: str) -> Any:
        item = self.local_ns.get(name, ABSENT)
        if item is ABSENT:
            item = self.global_ns.get(name, ABSENT)
        is_ipythons = name in _PUT_THERE_BY_IPYTHON and "get_ipython" in self.global_ns
        return ABSENT if is_ipythons and (callable(item) or name in ("In", "Out")) else item

    def is_usable(self, name: str, item: Any) -> bool:
        """An imported callable, such as `math.log` or SciPy's `t`, gives way to R's function."""
        if item is ABSENT or isinstance(item, ModuleType):
            return False
        if not callable(item) or isinstance(item, FromR):
            return True
        if (builtin := getattr(item, "_builtin_", None)) is not None:
            return python_name(builtin.name) != python_name(name)
        is_users_own = getattr(item, "__module__", "") == self.global_ns.get("__name__")
        return is_users_own or function_named(name, self.outer) is None

    def get(self, name: str, default: Any = None) -> Any:
        if (known := super().get(name)) is not None:
            return known
        item = self.python_object(name)
        if item is ABSENT and (spelled := python_name(name)) != name:
            # R's own variable of this very name comes before a Python one that is spelled like it.
            is_taken = name in session.global_env.bindings or name.startswith(".")
            item = ABSENT if is_taken else self.python_object(spelled)
        if not self.is_usable(name, item):
            return default
        value = to_r(item)
        if self.remembers:
            self[name] = value
        return value

    def __missing__(self, name: str) -> Any:
        if (value := self.get(name)) is None:
            raise KeyError(name)
        return value

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and self.get(name) is not None

    def has_read(self, name: str) -> bool:
        return super().__contains__(name)

    def variable_names(self) -> Iterator[str]:
        for name in {**self.global_ns, **self.local_ns}:
            item = self.python_object(name)
            if not name.startswith("_") and not callable(item) and self.is_usable(name, item):
                yield name


class PythonScope(Environment):
    """Once read, a variable keeps its value here, so later edits do not change a fit."""

    bindings: PythonVariables

    def __init__(
        self, local_ns: Mapping[str, Any], global_ns: dict[str, Any], parent: Environment
    ) -> None:
        # The name keeps a formula from printing its environment, as at R's top level.
        super().__init__(parent, PythonVariables(local_ns, global_ns, parent), "R_GlobalEnv")

    def __reduce__(self) -> tuple[Any, ...]:
        return Environment, (self.parent, dict(self.bindings.items()), self.name)

    def own_names(self) -> list[str]:
        return list(dict.fromkeys([*self.bindings.keys(), *self.bindings.variable_names()]))

    def remove(self, name: str) -> bool:
        """R's `rm`. Python cannot delete a running function's local variable."""
        variables = self.bindings
        is_global = variables.local_ns is variables.global_ns or name not in variables.local_ns
        if not is_global or name not in variables:
            return False
        variables.pop(name, None)
        del variables.global_ns[name if name in variables.global_ns else python_name(name)]
        return True

    def function_binding(self, name: str) -> Any:
        """Only by its exact name, or a user's `plot_lm` would be taken for R's method."""
        variables = self.bindings
        is_in_python = name in variables.global_ns or name in variables.local_ns
        if is_in_python and callable(variables.python_object(name)):
            return variables.get(name)
        return dict.get(variables, name)


def caller_scope(frame: FrameType) -> PythonScope:
    """A function's locals are taken as they are now. Globals stay live."""
    local_ns, global_ns = frame.f_locals, frame.f_globals
    local_ns = global_ns if local_ns is global_ns else dict(local_ns)
    return PythonScope(local_ns, global_ns, session.global_env)
