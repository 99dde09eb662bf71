"""Naming the rows that stand out in a plot."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from rlike.graphics.devices.device import current_device
from rlike.graphics.devices.marks import Points, Text
from rlike.graphics.devices.metrics import text_height, text_width
from rlike.graphics.drawing import draw
from rlike.graphics.drawing.options import PLAIN, Options
from rlike.values.vector import Floats, Positions

_MOST_AVOIDED = 60  # among more labels or points, there is no free place to move to


def most_extreme(scores: Floats, count: int) -> Positions:
    """The rows with the largest scores, largest first. One with no score is never chosen."""
    known = np.flatnonzero(~np.isnan(scores))
    if 0 < count < len(known):
        known = known[scores[known] >= np.partition(scores[known], -count)[-count]]
    return known[np.argsort(-scores[known], kind="stable")[: max(count, 0)]]


def _outline(mark: Text) -> Floats:
    """The lower left and upper right corners of a label, in inches, with a little room."""
    size = np.array([text_width(mark.label, mark.font), text_height(mark.label, mark.font)])
    corner = np.add(draw.current_panel().to_inches(mark.x, mark.y), mark.offset)
    return corner + (np.array([[0, -0.15], [1, 1.15]]) - mark.adjust) * size


def _places(mark: Text) -> list[Text]:
    """Where a label may go, from the best place to the worst."""
    (dx, dy), step = mark.offset, 1.35 * text_height(mark.label, mark.font)
    mirrored = replace(mark, adjust=(1 - mark.adjust[0], mark.adjust[1]), offset=(-dx, dy))
    shifts = (-step, step, -2 * step)
    moved = [replace(m, offset=(m.offset[0], dy + up)) for up in shifts for m in (mark, mirrored)]
    return [mark, mirrored, *moved]


def _clash(mark: Text, taken: Floats) -> float:
    """The area of a label that lies over something else, or outside the panel."""
    low, high = _outline(mark)
    shared = (np.minimum(high, taken[:, 1]) - np.maximum(low, taken[:, 0])).clip(0).prod(axis=1)
    inside = np.minimum(high, draw.current_panel().region[2:]) - low.clip(0)
    return round(shared.sum() + ((high - low).prod() - inside.prod()) / 2, 3)


def _dots(x: Floats, y: Floats) -> Floats:
    """The squares that these points fill, and the panel's other points if they are few."""
    panel = draw.current_panel()
    others = [(mark.x, mark.y) for mark in panel.find(Points) if len(mark.x) <= _MOST_AVOIDED]
    centres = np.column_stack(panel.to_inches(*np.hstack([(x, y), *others])))
    centres = centres[np.isfinite(centres).all(axis=1)]
    return centres[:, None] + np.array([[-1], [1]]) * current_device().character_height / 4


def _tie_to_point(mark: Text) -> None:
    """A label that was moved might seem to name another point."""
    panel = draw.current_panel()
    across, up = np.array(panel.to_inches(mark.x, mark.y))[:, None] + np.outer(
        mark.offset, [0.3, 0.9]
    )
    draw.lines(*panel.from_inches(across, up), Options(col="gray50", lty=1, lwd=0.7))


def label_points(
    x: Floats,
    y: Floats,
    labels: Sequence[str],
    options: Options = PLAIN,
    sides: Sequence[int] = (4, 2),
) -> None:
    """Name points, moving a label that would cover another, or another of the points.

    `sides` are the `pos` of labels in the left and the right half of the panel.
    """
    panel = draw.current_panel()
    is_inside = (abs(panel.x.fraction(x) - 0.5) <= 0.5) & (abs(panel.y.fraction(y) - 0.5) <= 0.5)
    rows = np.flatnonzero(is_inside)[np.argsort(-y[is_inside], kind="stable")]
    places = np.resize(sides, 2)[(panel.x.fraction(x[rows]) > 0.5).astype(int)]
    style = options.defaults(cex=0.75, offset=0.25, xpd=True).replace(pos=places)
    taken = _dots(x[rows], y[rows])
    for mark in draw.text_marks(x[rows], y[rows], [labels[row] for row in rows], style):
        placed = mark
        if len(rows) <= _MOST_AVOIDED:
            choices = _places(mark)
            placed = choices[np.argmin([_clash(choice, taken) for choice in choices])]
            taken = np.concatenate([taken, [_outline(placed)]])
        current_device().add(placed)
        if placed.offset[1] != mark.offset[1]:
            _tie_to_point(placed)
