"""Naming the rows that stand out in a plot."""

from collections.abc import Sequence

import numpy as np

from rlike.graphics import draw
from rlike.graphics.device import current_device
from rlike.graphics.metrics import text_height, text_width
from rlike.graphics.options import PLAIN, Options
from rlike.values.vector import Floats, Positions


def most_extreme(scores: Floats, count: int) -> Positions:
    """The rows with the largest scores, largest first. One with no score is never chosen."""
    known = np.flatnonzero(~np.isnan(scores))
    if 0 < count < len(known):
        known = known[scores[known] >= np.partition(scores[known], -count)[-count]]
    return known[np.argsort(-scores[known], kind="stable")[: max(count, 0)]]


def label_points(
    x: Floats,
    y: Floats,
    labels: Sequence[str],
    options: Options = PLAIN,
    sides: Sequence[int] = (4, 2),
) -> None:
    """Name points, moving a label down where it would cover an earlier one.

    `sides` are the `pos` of labels in the left and the right half of the panel.
    """
    panel = draw.current_panel()
    is_inside = (abs(panel.x.fraction(x) - 0.5) <= 0.5) & (abs(panel.y.fraction(y) - 0.5) <= 0.5)
    rows = np.flatnonzero(is_inside)[np.argsort(-y[is_inside], kind="stable")]
    places = np.resize(sides, 2)[(panel.x.fraction(x[rows]) > 0.5).astype(int)]
    style = options.defaults(cex=0.75, offset=0.25, xpd=True).replace(pos=places)
    taken: list[tuple[float, float, float]] = []
    for mark in draw.text_marks(x[rows], y[rows], [labels[row] for row in rows], style):
        width, height = text_width(mark.label, mark.font), text_height(mark.label, mark.font)
        across, up = np.add(panel.to_inches(mark.x, mark.y), mark.offset)
        left, level, step = across - mark.adjust[0] * width, up, 1.35 * height
        for start, end, other in sorted(taken, key=lambda box: -box[2]):
            if start < left + width and left < end and abs(level - other) < step:
                level = other - step
        # A label that had to move far would seem to name another point.
        level = max(level, up - 2 * step)
        taken.append((left, left + width, level))
        mark.offset = (mark.offset[0], mark.offset[1] + level - up)
        current_device().add(mark)
