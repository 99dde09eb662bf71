"""What rlike draws, against what R drew for the same code."""

import json
from pathlib import Path

import numpy as np
import pytest

from rlike.graphics.devices.marks import Image, Text
from rlike.graphics.drawing.colors import TRANSPARENT
from rlike.graphics.drawing.ticks import tick_positions
from tests.graphics.pages import corners, panels_of, points, texts

CASES = Path(__file__).with_name("drawings.txt")
CODES = [line for line in CASES.read_text().splitlines() if line and not line.startswith("#")]
RECORDED = CASES.with_suffix(".jsonl").read_text().splitlines()
NEAR = 1e-4  # of the panel's width or height
LABEL_NUDGE = 0.04  # R moves some labels by a part of their height


def rows(table):
    return list(zip(*map(np.atleast_1d, table.values()), strict=True)) if table else []


def is_among(panel, row, others, tolerance=NEAR):
    """Rows are x, y and anything else, which must be equal."""
    return any(
        abs(panel.x.fraction(row[0]) - panel.x.fraction(other[0])) < tolerance
        and abs(panel.y.fraction(row[1]) - panel.y.fraction(other[1])) < tolerance
        and row[2:] == tuple(other[2:])
        for other in others
    )


def check_scales(panel, recorded):
    assert [*panel.x[:2], *panel.y[:2]] == pytest.approx(recorded["usr"], rel=1e-5, abs=1e-9)
    for scale, name in ((panel.x, "xticks"), (panel.y, "yticks")):
        assert tick_positions(scale).tolist() == pytest.approx(sorted(recorded[name]))


def check_marks(panel, recorded):
    ours, theirs, bends = points(panel), rows(recorded.get("points")), corners(panel)
    assert len(ours) == len(theirs)
    assert not [row for row in theirs if not is_among(panel, row, ours)]
    assert not [row for row in rows(recorded.get("corners")) if not is_among(panel, row, bends)]
    cells = [color for mark in panel.find(Image) for color in mark.colors.ravel()]
    assert cells == [color or TRANSPARENT for (color,) in rows(recorded.get("cells"))]


def check_text(panel, recorded, titles):
    ours = [(mark.x, mark.y, mark.label) for mark in panel.find(Text)]
    labels = rows(recorded.get("labels"))
    assert not [row for row in labels if not is_among(panel, row, ours, LABEL_NUDGE)]
    assert {" ".join(title.split()) for (title,) in rows(recorded.get("titles"))} <= titles


@pytest.mark.parametrize(("code", "recording"), list(zip(CODES, RECORDED, strict=True)), ids=CODES)
def test_drawing(code, recording):
    panels, recorded = panels_of(f"set.seed(1); {code}"), json.loads(recording)
    assert len(panels) == len(recorded)
    # R repeats the call under each diagnostic panel, which is above them all in one figure.
    calls = {label for panel in panels for label in texts(panel) if "~" in label}
    for panel, theirs in zip(panels, recorded, strict=True):
        if theirs["usr"] == [0, 1, 0, 1]:  # on the diagonal of `pairs`
            assert texts(panel) == theirs["labels"]["label"]
            continue
        check_scales(panel, theirs)
        check_marks(panel, theirs)
        check_text(panel, theirs, {"", *calls, *(" ".join(t.split()) for t in texts(panel))})
