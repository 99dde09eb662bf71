"""Whether two values are the same, exactly or nearly."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from rlike.base.vectors.types import mode_of
from rlike.runtime.functions import Closure
from rlike.runtime.lookup import class_names
from rlike.runtime.registry import builtin
from rlike.settings import double_quoted, settings
from rlike.syntax.deparser import deparse
from rlike.syntax.literals import number_text
from rlike.values.coerce import as_strings, as_vector
from rlike.values.language import Language, spell
from rlike.values.make import named_list
from rlike.values.vector import NULL, Value, Vector, is_marked_na


def _same_elements(x: Vector, y: Vector) -> bool:
    if x.is_list:
        return all(map(identical, x.data, y.data))
    if x.type == "double" and not np.array_equal(is_marked_na(x.data), is_marked_na(y.data)):
        return False
    return np.array_equal(x.data, y.data, equal_nan=x.is_number)


@builtin("identical")
def identical(x: Value, y: Value) -> bool:
    if x is y:
        return True
    if x.type != y.type or len(x) != len(y) or x.attrs.keys() != y.attrs.keys():
        return False
    if not all(identical(value, y.attrs[name]) for name, value in x.attrs.items()):
        return False
    if isinstance(x, Closure) and isinstance(y, Closure):
        return x.definition == y.definition and x.env is y.env
    if isinstance(x, Language) and isinstance(y, Language):
        return deparse(x.node) == deparse(y.node)
    return isinstance(x, Vector) and isinstance(y, Vector) and _same_elements(x, y)


def _data_class(value: Value) -> str:
    return class_names(value)[0] if value.classes or value.dim else mode_of(value)


@dataclass(frozen=True)
class _Comparison:
    """Yields R's sentence for each way in which `current` differs from `target`."""

    tolerance: float
    scale: float | None
    check_attributes: bool
    check_names: bool

    def values(self, target: Value, current: Value) -> Iterator[str]:
        if not isinstance(target, Vector) or not isinstance(current, Vector):
            if deparse(spell(target)) != deparse(spell(current)):
                yield "target, current do not match when deparsed"
        elif target.inherits("factor"):
            yield from self.factors(target, current)
        elif target is NULL and not current.is_list:
            if current is not NULL:
                yield f"target is NULL, current is {_data_class(current)}"
        else:
            yield from self.attributes(target, current)
            if target.is_list:
                yield from self.lists(target, current)
            elif _data_class(target) != _data_class(current):
                yield f"target is {_data_class(target)}, current is {_data_class(current)}"
            elif target.type in ("integer", "double"):
                yield from self.numbers(target, current)
            else:
                yield from self.elements(target, current)

    def attributes(self, target: Vector, current: Vector) -> Iterator[str]:
        if self.check_attributes:
            if mode_of(target) != mode_of(current):
                yield f"Modes: {mode_of(target)}, {mode_of(current)}"
            if len(target) != len(current) and mode_of(target) != mode_of(current):
                yield f"Lengths: {len(target)}, {len(current)}"
        if self.check_names and (self.check_attributes or target.is_list):
            yield from self.names(target.names_vector, current.names_vector)
        if self.check_attributes:
            a, b = (
                named_list(others) if others else NULL
                for others in (
                    {name: v.attrs[name] for name in sorted(v.attrs) if name != "names"}
                    for v in (target, current)
                )
            )
            yield from (f"Attributes: < {line} >" for line in self.values(a, b))

    def names(self, target: Vector, current: Vector) -> Iterator[str]:
        if (target is NULL) != (current is NULL):
            named, unnamed = ("current", "target") if target is NULL else ("target", "current")
            yield f"names for {named} but not for {unnamed}"
        elif target is not NULL:
            shared = slice(min(len(target), len(current)))
            lines = self.elements(target.take(shared), current.take(shared))
            yield from (f"Names: {line}" for line in lines)

    def factors(self, target: Vector, current: Vector) -> Iterator[str]:
        if not current.inherits("factor"):
            yield "'current' is not a factor"
            return
        yield from self.attributes(target, current)
        yield from self.elements(as_vector(target, "character"), as_vector(current, "character"))

    def lists(self, target: Vector, current: Vector) -> Iterator[str]:
        if not current.is_list:
            yield "current is not list-like"
            return
        if len(target) != len(current):
            shared = min(len(target), len(current))
            yield f"Length mismatch: comparison on first {shared} components"
        pairs = zip(target.items(), current.items(), strict=False)
        for number, ((name, a), (other, b)) in enumerate(pairs, 1):
            title = double_quoted(name) if name and name == other else number
            yield from (f"Component {title}: {line}" for line in self.values(a, b))

    def missing(self, target: Vector, current: Vector) -> Iterator[str]:
        a, b = target.is_na(), current.is_na()
        if (a != b).any():
            yield f"'is.NA' value mismatch: {b.sum()} in current {a.sum()} in target"

    def elements(self, target: Vector, current: Vector) -> Iterator[str]:
        noun = "string" if target.type == "character" else "element"
        if len(target) != len(current):
            shared = min(len(target), len(current))
            kind = "string compare" if noun == "string" else "comparison"
            unit = "" if noun == "string" else " components"
            yield f"Lengths ({len(target)}, {len(current)}) differ ({kind} on first {shared}{unit})"
            target, current = target.take(slice(shared)), current.take(slice(shared))
        if problems := list(self.missing(target, current)):
            yield from problems
        elif count := int((as_strings(target) != as_strings(current)).sum()):
            yield f"{count} {noun} mismatch" + "es" * (count > 1)

    def numbers(self, target: Vector, current: Vector) -> Iterator[str]:
        if len(target) != len(current):
            yield f"Numeric: lengths ({len(target)}, {len(current)}) differ"
            return
        if problems := list(self.missing(target, current)):
            yield from problems
            return
        differs = (target.data != current.data) & ~target.is_na()
        if not differs.any():
            return
        a, b = target.data[differs], current.data[differs]
        gap, size = np.abs(a - b).mean(), np.abs(a).mean()
        if self.scale is not None:
            gap, kind = gap / self.scale, "absolute" if self.scale == 1 else "scaled"
        elif np.isfinite(size) and size > self.tolerance:
            gap, kind = gap / size, "relative"
        else:
            kind = "absolute"
        if not gap <= self.tolerance:
            yield f"Mean {kind} difference: {number_text(float(gap), settings.digits)}"


@builtin("all.equal", generic=True)
def all_equal(
    target: Value,
    current: Value,
    tolerance: float = 2**-26,
    scale: float | None = None,
    check_attributes: bool = True,
    check_names: bool = True,
) -> list[str] | bool:
    comparison = _Comparison(tolerance, scale, check_attributes, check_names)
    return list(comparison.values(target, current)) or True
