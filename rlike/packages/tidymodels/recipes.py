"""Recipes: the roles of the columns, and the steps that prepare them for a model."""

from __future__ import annotations

import string
from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from functools import partial
from typing import Any, ClassVar, TypeVar, get_type_hints

from rlike.conditions import ArgumentError, RError
from rlike.design.algebra import total
from rlike.design.formula import Formula, FormulaLike, as_formula
from rlike.packages.dplyr.grouping import Frame
from rlike.packages.tibble.make import make_tibble
from rlike.packages.tidymodels.roles import Roles, Term, chosen, terms_from
from rlike.packages.tidymodels.step import Step, with_levels
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Promise, known, unused_arguments
from rlike.runtime.parameters import converter_for
from rlike.runtime.registry import builtin
from rlike.stats.sampling import draw_positions
from rlike.syntax.nodes import Call, Node, Symbol, is_call, variable_names
from rlike.values.coerce import as_strings
from rlike.values.factor import as_factor, is_factor, levels_of
from rlike.values.frame import is_frame, row_count
from rlike.values.language import Language
from rlike.values.make import named_list, r_list, strings
from rlike.values.record import Record
from rlike.values.vector import NULL, Value, Vector

S = TypeVar("S", bound=type[Step])

_ID_MARKS = string.ascii_letters + string.digits
_ID_LENGTH = 5
_PREDICTOR = strings("predictor")
_MODELLED = ("predictor", "outcome")


def tuning_name(parameter: str, value: Value) -> str | None:
    """The name under which an argument is to be tuned, if it was given as `tune()`."""
    if not isinstance(value, Language) or not is_call(value.node, "tune"):
        return None
    return as_strings(value.parts().data[1])[0] if value.node.args else parameter


@dataclass(frozen=True)
class Operation:
    """A step as it was asked for. `trained` is set by `prep`."""

    kind: type[Step]
    terms: list[Term]
    settings: dict[str, Value]
    role: str | None
    skip: bool
    id: str
    trained: Step | None = None

    def new_step(self) -> Step:
        hints = get_type_hints(self.kind, include_extras=True)
        for name, value in self.settings.items():
            if tuning_name(name, value):
                raise RError(
                    f"`{name}` of `step_{self.kind.name}()` is still marked with `tune()`.",
                    "Give it a value with finalize_workflow(), or try values with tune_grid().",
                )
        converted = {n: converter_for(hints[n])(known(v), n) for n, v in self.settings.items()}
        return self.kind(**converted)


@dataclass(eq=False)
class Recipe(Record):
    description = "a recipe"
    r_class = ("recipe",)

    template: Vector
    roles: Roles
    operations: tuple[Operation, ...] = ()
    # Set by `prep`: the training data after every step, and the roles of its columns.
    baked: Vector | None = None
    baked_roles: Roles | None = None

    components: ClassVar[dict[str, Callable[[Any], Any]]] = {
        "steps": lambda recipe: r_list(
            named_list({**op.settings, "skip": op.skip, "id": op.id}) for op in recipe.operations
        ),
        "template": lambda recipe: recipe.baked or recipe.template,
    }

    def trained_data(self) -> Vector:
        if self.baked is None:
            raise RError("The recipe has not been trained.", "Run prep() on it first.")
        return self.baked

    def with_role(self, role: str) -> list[str]:
        return [name for name, own in (self.baked_roles or self.roles).items() if own == role]

    def applied(self, new_data: Vector) -> Vector:
        """New data after the steps. They need not have the outcome."""
        trained = dict(self.trained_data().items())
        present = [
            n for n, role in self.roles.items() if role != "outcome" or n in (new_data.names or [])
        ]
        data = required_columns(new_data, present)
        for operation in self.operations:
            if operation.trained and not operation.skip:
                data = operation.trained.bake(data)
        columns = dict(data.items())
        return make_tibble(
            {name: _like(columns[name], old) for name, old in trained.items() if name in columns},
            row_count(data),
        )


def _like(column: Vector, trained: Vector) -> Vector:
    return (
        with_levels(column, levels_of(trained), trained.inherits("ordered"))
        if is_factor(trained)
        else column
    )


def required_columns(data: Vector, names: list[str]) -> Vector:
    columns = dict(data.items())
    if missing := [name for name in names if name not in columns]:
        raise RError(f"The data lack the required column `{missing[0]}`.")
    return make_tibble({name: columns[name] for name in names}, row_count(data))


def _with_factors(data: Vector, roles: Roles) -> Vector:
    def converted(name: str, column: Vector) -> Vector:
        return (
            as_factor(column) if column.type == "character" and roles[name] in _MODELLED else column
        )

    return make_tibble(
        {name: converted(name, column) for name, column in data.items()}, row_count(data)
    )


def _check_plain(side: Node) -> None:
    if is_call(side, "-"):
        raise RError("`-` is not allowed in a recipe formula.", "Use step_rm() instead.")
    if isinstance(side, Call):
        if not is_call(side, "+", "*", ":", "("):
            raise RError(
                f"A recipe's formula cannot hold `{side.name}()`.",
                "Use steps to do transformations.",
            )
        for operand in side.operands:
            _check_plain(operand)


def _formula_roles(formula: Formula, names: list[str]) -> Roles:
    _check_plain(formula.right)
    if formula.left is not None:
        _check_plain(formula.left)
    outcomes = list(variable_names(formula.left)) if formula.left else []
    rest = [name for name in names if name not in outcomes]
    predictors = (
        n for name in variable_names(formula.right) for n in (rest if name == "." else [name])
    )
    return dict.fromkeys(predictors, "predictor") | dict.fromkeys(outcomes, "outcome")


@builtin("recipe", package="recipes")
def recipe(
    x: Value | None = None,
    data: Value | None = None,
    *,
    formula: FormulaLike | None = None,
    context: Context,
) -> Recipe:
    """A recipe for a formula's variables. The formula and the data may come in either order."""
    given = [value for value in (x, data, formula) if value is not None]
    frame = next((v for v in given if isinstance(v, Vector) and is_frame(v)), None)
    others = [value for value in given if value is not frame]
    if frame is None or len(others) > 1:
        raise ArgumentError(
            "A recipe needs a formula and a data frame.", "Call it as recipe(y ~ x, data)."
        )
    names = frame.names or []
    roles = (
        _formula_roles(as_formula(others[0], context.env), names)
        if others
        else dict.fromkeys(names)
    )
    return Recipe(required_columns(frame, list(roles)), roles)


@builtin("update_role", package="recipes")
def update_role(recipe: Recipe, *dots: Promise, new_role: str = "predictor") -> Recipe:
    if named := [arg for arg in dots if arg.name]:
        raise unused_arguments(named, ["new_role"])
    names = chosen(terms_from(dots), recipe.template, recipe.roles)
    return Recipe(
        recipe.template, {**recipe.roles, **dict.fromkeys(names, new_role)}, recipe.operations
    )


def _random_id(name: str) -> str:
    """It is drawn from R's stream, so later random numbers stay in step with R's."""
    marks = draw_positions(len(_ID_MARKS), _ID_LENGTH, replace=True)
    return f"{name}_{''.join(_ID_MARKS[at] for at in marks)}"


def step(name: str, title: str, takes_names: bool = False) -> Callable[[S], S]:
    """Make a `Step` a dataclass, and register its function. `takes_names` is for `name = code`."""

    def register(kind: S) -> S:
        kind.name, kind.title = name, title
        parameters = [field.name for field in fields(dataclass(eq=False)(kind))]  # type: ignore[arg-type]

        def add_step(
            recipe: Recipe,
            *dots: Promise,
            role: Vector = _PREDICTOR,
            skip: bool = kind.is_skipped,
            id: str | None = None,
        ) -> Recipe:
            settings = {str(arg.name): arg.force() for arg in dots if arg.name in parameters}
            terms = [arg for arg in dots if arg.name not in parameters]
            if not takes_names and (named := [arg for arg in terms if arg.name]):
                raise unused_arguments(named, parameters)
            new_role = as_strings(role)[0]
            added = Operation(
                kind, terms_from(terms), settings, new_role, skip, id or _random_id(name)
            )
            return Recipe(recipe.template, recipe.roles, (*recipe.operations, added))

        taken = f" It also takes {', '.join(parameters)}." if parameters else ""
        add_step.__doc__ = f"{kind.__doc__}{taken}"
        builtin(f"step_{name}", package="recipes")(add_step)
        return kind

    return register


@builtin("prep", package="recipes")
def prep(x: Recipe, training: Frame | None = None, fresh: bool = False) -> Recipe:
    """Train the steps. Those that are trained already stay as they are, unless `fresh`."""
    is_begun = not fresh and any(operation.trained for operation in x.operations)
    template = (
        x.template if training is None or is_begun else required_columns(training, list(x.roles))
    )
    roles = x.roles
    operations: list[Operation] = []
    data = _with_factors(template, roles)
    for operation in x.operations:
        trained = None if fresh else operation.trained
        if trained is None:
            trained = operation.new_step()
            # The first step still chooses strings as strings, though they are factors by now.
            choose = partial(chosen, data=data if operations else template, roles=roles)
            trained.train(operation.terms, data, choose)
        data = trained.bake(data)
        roles = {name: roles.get(name, operation.role) for name in data.names or []}
        operations.append(replace(operation, trained=trained))
    return Recipe(template, x.roles, tuple(operations), data, roles)


@builtin("bake", package="recipes")
def bake(object: Recipe, new_data: Value, *dots: Promise) -> Vector:
    """New data after a trained recipe's steps; with NULL (None), the training data."""
    if not isinstance(new_data, Vector) or not (new_data is NULL or is_frame(new_data)):
        raise ArgumentError("`new_data` must be a data frame or NULL.")
    if named := [arg for arg in dots if arg.name]:
        raise unused_arguments(named, ["new_data"])
    data = object.trained_data() if new_data is NULL else object.applied(new_data)
    if not dots:
        return data
    return required_columns(data, chosen(terms_from(dots), data, object.baked_roles or {}))


@builtin("juice", package="recipes")
def juice(object: Recipe, *dots: Promise) -> Vector:
    return bake(object, NULL, *dots)


@builtin("formula.recipe")
def recipe_formula(x: Recipe, *, context: Context) -> Formula:
    x.trained_data()
    outcomes, predictors = ([Symbol(n) for n in x.with_role(r)] for r in ("outcome", "predictor"))
    return Formula.of(total([*outcomes]) if outcomes else None, total([*predictors]), context.env)
