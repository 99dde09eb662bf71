"""How a recipe prints, and its `summary` and `tidy` tables."""

from collections import Counter
from typing import Any

import numpy as np

from rlike.bridge.hooks import python_form
from rlike.bridge.proxy import RObject
from rlike.conditions import ArgumentError, message, plural
from rlike.packages.tibble.make import make_tibble
from rlike.packages.tidymodels.recipes import Operation, Recipe
from rlike.packages.tidymodels.roles import types_of
from rlike.printing.text import widest
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.syntax.deparser import label
from rlike.syntax.nodes import is_call
from rlike.values.frame import row_count
from rlike.values.make import integers, logicals, r_list, strings
from rlike.values.missing import missing_rows
from rlike.values.vector import NA, Value, Vector

_TEXT_COLUMNS = ("terms", "statistic", "columns", "retained")


def rule(title: str, mark: str = "─") -> str:
    return f"{mark * 2} {title} ".ljust(settings.width, mark)


def _written(operation: Operation) -> list[str]:
    codes = (term.code for term in operation.terms)
    return [label(code.operands[-1] if is_call(code, "~") else code) for code in codes]


def _listed(items: list[str], room: int) -> str:
    if len(items) < 3:
        return " and ".join(items) or "<none>"
    shown = max(int((np.cumsum([len(item) + 2 for item in items]) < room).sum()), 1)
    return ", ".join(items[:shown] + ["..."] * (shown < len(items)))


def _operation_line(operation: Operation) -> str:
    lead, end = f"• {operation.kind.title}: ", " | Trained" if operation.trained else ""
    items = list(operation.trained.learned) if operation.trained else _written(operation)
    return lead + _listed(items, settings.width - len(lead + end) - len(", ...")) + end


def _lines(recipe: Recipe) -> list[str]:
    counts = Counter(f"{role or 'undeclared role'}:" for role in recipe.roles.values())
    roles = sorted(counts, key=lambda role: (role != "outcome:", role != "predictor:", role))
    number_width = widest(map(str, counts.values()))
    lines = ["", rule("Recipe"), "", "── Inputs ", "Number of variables by role"]
    lines += [f"{role:{widest(roles)}} {counts[role]:{number_width}}" for role in roles]
    if recipe.baked is not None:
        size = row_count(recipe.template)
        gaps = int(missing_rows(recipe.template.data, size).sum())
        incomplete = plural(gaps, "incomplete row") if gaps else "no incomplete rows"
        facts = f"Training data contained {size} data points and {incomplete}."
        lines += ["", "── Training information ", facts]
    if recipe.operations:
        lines += ["", "── Operations ", *map(_operation_line, recipe.operations)]
    return lines


@builtin("print.recipe", visible=False)
def print_recipe(x: Recipe) -> Value:
    """As in R, the text is a message."""
    message("\n".join(_lines(x)))
    return x


@python_form("recipe")
class RecipeObject(RObject):
    """Python shows an object by its `repr`, which cannot be a message."""

    def __repr__(self) -> str:
        assert isinstance(self._value, Recipe)
        return "\n".join(_lines(self._value)[1:])

    __str__ = __repr__

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(repr(self))


@builtin("summary.recipe")
def summary_recipe(object: Recipe, original: bool = False) -> Vector:
    data = object.template if original else object.baked or object.template
    roles = {**object.roles, **(object.baked_roles or {})}
    names = data.names or []
    return make_tibble(
        {
            "variable": names,
            "type": r_list(map(types_of, data.data)),
            "role": [roles[name] for name in names],
            "source": ["original" if name in object.roles else "derived" for name in names],
        }
    )


def _report_column(name: str, values: list[Any]) -> Any:
    if name in _TEXT_COLUMNS or any(isinstance(value, str) for value in values):
        return strings(values)
    return np.array([NA if value is None else value for value in values])


def _step_table(operation: Operation) -> Vector:
    names = ("terms", *operation.kind.reported)
    if operation.trained:
        rows = operation.trained.rows()
    else:
        step = operation.new_step()
        rows = [
            (term, *(getattr(step, n, None) for n in names[1:])) for term in _written(operation)
        ]
    columns = {
        name: _report_column(name, [row[at] for row in rows]) for at, name in enumerate(names)
    }
    return make_tibble(columns | {"id": [operation.id] * len(rows)})


@builtin("tidy.recipe")
def tidy_recipe(x: Recipe, number: int | None = None, id: str | None = None) -> Vector:
    """The steps; or what one of them has learned."""
    steps = x.operations
    if number is not None or id is not None:
        found = [step for at, step in enumerate(steps, 1) if at == number or step.id == id]
        if len(found) != 1:
            raise ArgumentError(f"`number` or `id` must name one of the {len(steps)} steps.")
        return _step_table(found[0])
    return make_tibble(
        {
            "number": integers(range(1, len(steps) + 1)),
            "operation": ["step"] * len(steps),
            "type": [step.kind.name for step in steps],
            "trained": logicals([step.trained is not None for step in steps]),
            "skip": logicals([step.skip for step in steps]),
            "id": [step.id for step in steps],
        }
    )
