"""Typed Python classes that R code sees as classed lists."""

import copy
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Self

from numpy.typing import NDArray

from rlike.caching import cached_property
from rlike.values.make import object_array, strings, wrap
from rlike.values.vector import NULL, Attrs, Value, Vector


class Record(Vector):
    """A list, such as a fitted model, whose components are computed when first asked for.

    A subclass sets `r_class`, and `components`: each R name with the function that gives its
    value, in R's order. It overrides `presence` if some are not always there.
    """

    type = "list"
    r_class: Sequence[str]
    components: ClassVar[dict[str, Callable[[Any], Any]]]
    # Those that are always there, and so can be given without working out which others are.
    certain: ClassVar[tuple[str, ...]] = ()
    _assigned: Mapping[str, Value] = {}

    def __init__(self) -> None:
        pass

    def presence(self) -> Mapping[str, bool]:
        """For each component that is not always there, whether it is."""
        return {}

    def component_names(self) -> list[str]:
        presence = self.presence()
        return [name for name in self.components if presence.get(name, True)]

    @cached_property
    def _computed(self) -> dict[str, Value]:
        return {}

    @cached_property
    def names(self) -> list[str]:
        if not self._assigned:
            return self.component_names()
        every = dict.fromkeys([*self.component_names(), *self._assigned])
        return [name for name in every if self._assigned.get(name) is not NULL]

    @cached_property
    def attrs(self) -> Attrs:  # type: ignore[override]
        return {"names": strings(self.names), "class": strings(self.r_class)}

    @cached_property
    def data(self) -> NDArray[Any]:  # type: ignore[override]
        return object_array(map(self.get, self.names))

    @property
    def classes(self) -> list[str]:
        return super().classes if "attrs" in vars(self) else list(self.r_class)

    def inherits(self, name: str) -> bool:
        return name in self.classes

    def __len__(self) -> int:
        return len(self.names)

    def is_assigned(self, name: str) -> bool:
        return name in self._assigned

    def get(self, name: str) -> Value:
        if name in self._assigned:
            return self._assigned[name]
        if name not in self._computed:
            if name not in self.certain and name not in self.names:
                return NULL
            self._computed[name] = wrap(self.components[name](self))
        return self._computed[name]

    def element(self, position: int) -> Value:
        return self.get(self.names[position])

    def with_component(self, name: str, value: Value) -> Self:
        """A copy after R's `x$name <- value`."""
        twin = copy.copy(self)
        for derived in ("names", "data"):
            vars(twin).pop(derived, None)
        twin._assigned = {**self._assigned, name: value}
        twin.attrs = {**self.attrs, "names": strings(twin.names)}
        return twin
