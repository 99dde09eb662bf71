"""What every step of a recipe is: it learns from the training data, then changes any data."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

import numpy as np

from rlike.conditions import RError
from rlike.packages.tibble.make import make_tibble
from rlike.packages.tidymodels.roles import Chooser, Term, types_of
from rlike.values.factor import as_factor, codes_of, levels_of, make_factor
from rlike.values.frame import row_count
from rlike.values.vector import Vector

Row = Mapping[str, Any]


class Step:
    """A subclass is a dataclass, whose fields are the arguments of its `step_*` function.

    One that treats each column apart defines `learn`, and `changed` or `replacement`.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    needs: ClassVar[str | None] = "numeric"  # the type that its columns must have
    is_skipped: ClassVar[bool] = False  # for new data, by default
    reported: ClassVar[tuple[str, ...]] = ()  # the columns of `tidy`, after `terms`
    learned: dict[str, Any]

    def train(self, terms: list[Term], data: Vector, choose: Chooser) -> None:
        columns = self._required(choose(terms), data)
        self.learned = {name: self.learn(column) for name, column in columns.items()}

    def learn(self, column: Vector) -> Any:
        return None

    def changed(self, column: Vector, learned: Any) -> Any:
        """The column that takes the old one's place."""
        raise NotImplementedError

    def bake(self, data: Vector) -> Vector:
        columns = self._required(self.learned, data)
        new = {name: self.changed(column, self.learned[name]) for name, column in columns.items()}
        return make_tibble(dict(data.items()) | new, row_count(data))

    def report(self, learned: Any) -> Iterable[tuple[Any, ...]]:
        """One column's rows in `tidy`."""
        return [(learned,) if self.reported else ()]

    def rows(self) -> list[tuple[Any, ...]]:
        return [(name, *row) for name, own in self.learned.items() for row in self.report(own)]

    def _required(self, names: Iterable[str], data: Vector) -> dict[str, Vector]:
        columns = dict(data.items())
        for name in names:
            if name not in columns:
                raise RError(
                    f"`step_{self.name}()` needs the column `{name}`, which `new_data` lacks.",
                    "If it is the outcome, give the step skip = TRUE, or change it beforehand.",
                )
            if self.needs not in (None, *types_of(columns[name])):
                raise RError(
                    f"All columns selected for `step_{self.name}()` should be {self.needs}.",
                    f"`{name}` is of type {types_of(columns[name])[0]}.",
                )
        return {name: columns[name] for name in names}


def with_new_columns(data: Vector, added: Mapping[str, Any], dropped: Iterable[str] = ()) -> Vector:
    if clashes := sorted(added.keys() & set(data.names or [])):
        raise RError(f"Name collision occurred: the column `{clashes[0]}` already exists.")
    gone = set(dropped)
    kept = {name: column for name, column in data.items() if name not in gone}
    return make_tibble({**kept, **added}, row_count(data))


class Expansion(Step):
    """A step that puts several new columns at the end, for each that it takes away."""

    keep_original_cols: bool

    def replacement(self, column: Vector, learned: Any) -> Mapping[str, Any]:
        """The new columns, by what their names end in."""
        raise NotImplementedError

    def bake(self, data: Vector) -> Vector:
        added = {
            f"{name}_{suffix}": values
            for name, column in self._required(self.learned, data).items()
            for suffix, values in self.replacement(column, self.learned[name]).items()
        }
        return with_new_columns(data, added, () if self.keep_original_cols else self.learned)


class Filter(Step):
    """A step that removes those of its columns for which `learn` is true."""

    needs: ClassVar[str | None] = None

    def train(self, terms: list[Term], data: Vector, choose: Chooser) -> None:
        super().train(terms, data, choose)
        self.learned = {name: None for name, is_removed in self.learned.items() if is_removed}

    def bake(self, data: Vector) -> Vector:
        return with_new_columns(data, {}, self.learned)


def with_levels(
    column: Vector, levels: list[str], is_ordered: bool = False, rest: int = -1
) -> Vector:
    """A factor of these levels. A value that is not among them gets the code `rest`."""
    own = as_factor(column)
    place = {level: at for at, level in enumerate(levels)}
    codes = np.array([*(place.get(level, rest) for level in levels_of(own)), -1])
    return make_factor(codes[codes_of(own)], levels, is_ordered)
