"""The data mask: code sees a frame's columns as variables, a group of rows at a time."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from rlike.base.language.indexing import member_name
from rlike.caching import cached_property
from rlike.conditions import NotFoundError, RError, did_you_mean
from rlike.packages.vctrs.keys import Partition
from rlike.runtime.environment import Deferred, Environment
from rlike.runtime.evaluator import compiled
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.values.make import strings
from rlike.values.vector import Value, Vector

T = TypeVar("T")

_PRONOUN = {"class": strings("rlang_data_pronoun")}
_active: list["DataMask"] = []


class _Column(Deferred):
    """A column's rows in the current group. It is split only if code reads it."""

    def __init__(self, mask: "DataMask", split: Callable[[], list[Any]]) -> None:
        self.mask = mask
        self.split = split

    @cached_property
    def pieces(self) -> list[Any]:
        return self.split()

    def force(self) -> Value:
        return self.pieces[self.mask.group]


class DataMask:
    """`columns` are whole. `keys` name those that define the groups, if there are any."""

    def __init__(
        self,
        columns: Iterable[tuple[str, Vector]],
        size: int,
        groups: Partition | None = None,
        keys: Iterable[str] = (),
        is_rowwise: bool = False,
    ) -> None:
        self.size = size
        self.groups = groups
        self.keys = list(keys)
        self.is_rowwise = is_rowwise
        self.group = 0
        self.columns: dict[str, Vector] = {}
        self.summarised: set[str] = set()  # columns whose rows are not the data's
        self.memo: dict[Any, Any] = {}  # what one expression works out once for all its groups
        self._bindings: dict[str, Any] = {}
        for name, column in columns:
            self.set(name, column)

    @cached_property
    def sizes(self) -> list[int]:
        return [self.size] if self.groups is None else self.groups.sizes.tolist()

    def _split(self, column: Vector) -> list[Any]:
        assert self.groups is not None
        is_plain_list = column.is_list and not column.inherits("data.frame")
        return list(column.data) if self.is_rowwise and is_plain_list else self.groups.split(column)

    def set(self, name: str, column: Vector, split: Callable[[], list[Any]] | None = None) -> None:
        """Add or replace a column. One with other rows than the data's says how it is split."""
        self.columns[name] = column
        if split is not None:
            self.summarised.add(name)
        by_group = _Column(self, split or (lambda: self._split(column)))
        self._bindings[name] = column if self.groups is None else by_group

    def remove(self, name: str) -> None:
        self.columns.pop(name, None)
        self._bindings.pop(name, None)

    def current(self, name: str) -> Vector:
        bound = self._bindings[name]
        return bound.pieces[self.group] if isinstance(bound, _Column) else bound

    def environment(self, parent: Environment) -> Environment:
        """Where code written in `parent` runs. What it assigns does not become a column."""
        data = Environment(None, self._bindings).replacing_attrs(_PRONOUN)
        outer = Environment(parent).replacing_attrs(_PRONOUN)
        pronouns = Environment(parent, {".data": data, ".env": outer})
        return Environment(Environment(pronouns, self._bindings))

    def each_group(self, compute: Callable[[], T]) -> list[T]:
        self.memo.clear()
        _active.append(self)
        try:
            return [compute() for self.group in range(len(self.sizes))]
        finally:
            _active.pop()
            self.group = 0

    def evaluate(self, argument: Promise) -> list[Value]:
        """The value of a captured argument in each group."""
        code, env = compiled(argument.expr), self.environment(argument.env)

        def in_group() -> Value:
            return code(Environment(env.parent))

        return self.each_group(in_group)


def mask_of(frame: Vector) -> DataMask:
    """A mask on a whole frame, whatever its groups."""
    return DataMask(frame.items(), len(frame.attr("row.names")))


def current_mask(function: str) -> DataMask:
    if not _active:
        raise RError(f"`{function}()` must be used inside a verb such as mutate() or summarise().")
    return _active[-1]


@builtin("[[.rlang_data_pronoun")
def pronoun_element(x: Environment, name: str) -> Value:
    if x.binding(name) is None:
        hint = did_you_mean(name, x.own_names())
        raise NotFoundError(f"Column `{name}` not found in `.data`.", hint)
    return x.get(name)


@builtin("$.rlang_data_pronoun")
def pronoun_member(x: Environment, name: Promise) -> Value:
    return pronoun_element(x, member_name(name))
