"""Choosing and naming the points that stand out, as car's `id` argument asks."""

from collections.abc import Sequence

import numpy as np

from rlike.conditions import ArgumentError, note
from rlike.graphics.drawing.options import Options
from rlike.graphics.drawing.plotting import plot_function
from rlike.graphics.models.outliers import label_points, most_extreme
from rlike.packages.car.plots.panels import settings_of
from rlike.runtime.functions import Arg
from rlike.values.coerce import as_strings
from rlike.values.lazy import row_numbers
from rlike.values.make import integers, named_list, strings
from rlike.values.subscripts import match_names
from rlike.values.vector import NULL, Floats, Positions, Value, Vector

Rule = str | Floats | Vector
"""A method's name, a score for each point, or what the user gave."""


def _distances(x: Floats, y: Floats) -> Floats:
    centred = np.column_stack([x - np.nanmean(x + 0 * y), y - np.nanmean(y + 0 * x)])
    centred /= np.fmax(np.nanmax(abs(centred), axis=0), np.finfo(float).tiny)
    known = np.nan_to_num(centred) * np.isfinite(x + y)[:, None]
    return ((centred @ np.linalg.pinv(known.T @ known)) * centred).sum(axis=1)


_SCORES = {
    "x": lambda x, _: abs(x - np.nanmean(x)),
    "y": lambda _, y: abs(y - np.nanmean(y)),
    "r": lambda _, y: abs(y),
    "mahal": _distances,
    "none": lambda x, _: x * np.nan,
}


class Flags:
    """`rules` are the plot's own way to choose points, which `id` may replace."""

    def __init__(
        self, id: Value | None, labels: Vector, *rules: Rule, is_default: bool = True, n: int = 2
    ) -> None:
        given = settings_of(id, is_default, "id", "method n cex col location labels")
        self.settings = given or Options()
        self.count = self.settings.number("n", n) if given else 0
        own_labels, method = self.settings.given.get("labels", labels), self.settings["method"]
        assert isinstance(own_labels, Vector) and isinstance(method, Vector)
        self.labels = own_labels
        self.has_own_rules = method is NULL or method.data.tolist() == ["noteworthy"]
        asked = method.data.tolist() if method.is_list else [method]
        self.rules: Sequence[Rule] = rules if self.has_own_rules else asked

    def names(self, rows: Positions) -> list[str]:
        labels = self.labels.take(rows) if len(self.labels) else integers(rows + 1)
        return as_strings(labels).tolist()

    def _by_rule(self, rule: Rule, x: Floats, y: Floats) -> Positions:
        if isinstance(rule, Vector):
            if rule.type == "character" and len(rule) == 1 and rule.data[0] == "identify":
                note("rlike's plots cannot be clicked, so no point is identified.")
                return np.empty(0, np.intp)
            if rule.type == "character" and (len(rule) > 1 or rule.data[0] not in _SCORES):
                labels = self.labels if len(self.labels) else row_numbers(len(x))
                return _checked(match_names(rule.data, labels), len(x))
            if rule.is_number and len(rule) != len(x):
                return _checked(rule.data.astype(np.intp) - 1, len(x))
            rule = rule.data if rule.is_number else rule.data[0]
        scores = _SCORES[rule](x, y) + 0 * (x + y) if isinstance(rule, str) else rule
        return most_extreme(scores, int(min(self.count, len(x))))

    def choose(self, x: Floats, y: Floats) -> Positions:
        if len(self.labels) not in (0, len(x)):
            raise ArgumentError(f"there are {len(self.labels)} labels for {len(x)} points")
        chosen = [self._by_rule(rule, x, y) for rule in self.rules] if self.count > 0 else []
        return np.concatenate([np.empty(0, np.intp), *chosen])

    def draw(self, x: Floats, y: Floats, rows: Positions) -> None:
        if len(rows := np.unique(rows)):
            style = self.settings.only("cex", "col").defaults(cex=0.9, offset=0.45)
            sides = (3, 3) if self.settings.text("location") == "ab" else (4, 2)
            label_points(x[rows], y[rows], self.names(rows), style, sides)

    def mark(self, x: Floats, y: Floats) -> Positions:
        rows = self.choose(x, y)
        self.draw(x, y, rows)
        return rows

    def report(self, rows: Positions, positions: Positions | None = None) -> Vector | None:
        """The rows' numbers, under their names unless those say the same."""
        numbers, names = integers((rows if positions is None else positions) + 1), self.names(rows)
        if not len(rows):
            return None
        return numbers if names == as_strings(numbers).tolist() else integers(numbers.data, names)


def _checked(rows: Positions, count: int) -> Positions:
    if ((rows < 0) | (rows >= count)).any():
        methods = ", ".join(f'"{name}"' for name in _SCORES)
        raise ArgumentError("invalid 'method' in 'id'", f"Give {methods}, scores, or some rows.")
    return rows


@plot_function("showLabels", package="car")
def show_labels(
    x: Floats, y: Floats, labels: Vector = NULL, method: Vector | None = None, *dots: Arg
) -> Vector | None:
    settings = {"method": method or strings("identify"), **{name or "n": v for name, v in dots}}
    flags = Flags(named_list(settings), labels, n=len(x))
    return flags.report(flags.mark(x, y))
