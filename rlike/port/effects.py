"""What running a statement does apart from assigning: text, shown values, plots, files, draws."""

import copy
import io
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass, field, replace
from typing import Any

from rlike.base.files.scratch import Entry, scratch
from rlike.graphics.devices.device import Output, devices
from rlike.graphics.devices.page import Page, Panel
from rlike.runtime.console import sinks
from rlike.stats.seeds import saved_state
from rlike.values.vector import Vector

SHOWN = "\0"
"""Stands for a value in `Effects.outline`."""


@dataclass
class Effects:
    text: str = ""
    outline: str = ""  # the text, with a mark in place of each value in `shown`
    shown: list[tuple[Any, str]] = field(default_factory=list)  # each with its text
    drawn: list[Panel] = field(default_factory=list)  # with only their new marks
    ggplots: list[Any] = field(default_factory=list)
    adds_to_plot: bool = False
    settings: Any = None  # of the device
    files: dict[str, Entry] = field(default_factory=dict)
    random_state: Vector | None = None


class _Transcript(io.StringIO):
    def __init__(self) -> None:
        super().__init__()
        self.ggplots: list[Any] = []
        self.values: list[tuple[int, int, Any]] = []  # where each one's text starts and ends


_transcripts: list[_Transcript] = []


@contextmanager
def showing(value: Any) -> Iterator[None]:
    """What is written meanwhile is this value's display."""
    transcript = _transcripts[-1]
    start, count = transcript.tell(), len(transcript.values)
    yield
    if transcript.tell() > start:
        transcript.values[count:] = [(start, transcript.tell(), value)]


def note_plot(picture: Any) -> None:
    _transcripts[-1].ggplots.append(picture)


class _Collector(Output):
    def __init__(self) -> None:
        self.pages: list[Page] = []

    def finish(self, page: Page) -> None:
        self.pages.append(page)


collector = _Collector()
"""Takes the place of the screen, so nothing is rendered."""


def open_pages() -> list[Page]:
    return [device.page for device in devices.open.values() if device.page is not None]


def _new_marks(counts: dict[int, int]) -> Iterator[Panel]:
    for page in [*collector.pages, *open_pages()]:
        for panel in page.panels:
            if marks := panel.marks[counts.get(id(panel), 0) :]:
                yield replace(panel, marks=marks)


@contextmanager
def recording() -> Iterator[Effects]:
    """The effects are filled in at the end. Messages and warnings are dropped."""
    effects, transcript = Effects(), _Transcript()
    old_panels = [panel for page in open_pages() for panel in page.panels]
    counts = {id(panel): len(panel.marks) for panel in old_panels}
    files = scratch.contents()
    collector.pages.clear()
    _transcripts.append(transcript)
    sinks[:] = [(transcript, divert) for _, divert in sinks]  # one stays open between statements
    try:
        with redirect_stdout(transcript), redirect_stderr(io.StringIO()):
            yield effects
    finally:
        _transcripts.pop()
    effects.text, done = transcript.getvalue(), 0
    for start, end, value in transcript.values:
        effects.outline += effects.text[done:start] + SHOWN
        effects.shown.append((value, effects.text[start:end]))
        done = end
    effects.outline += effects.text[done:]
    effects.drawn, effects.ggplots = list(_new_marks(counts)), transcript.ggplots
    now = [panel for page in open_pages() for panel in page.panels]
    effects.adds_to_plot = bool(effects.drawn and old_panels and now) and now[0] is old_panels[0]
    if (device := devices.open.get(devices.number)) is not None:
        effects.settings = copy.copy(device.layout), device.settings
    effects.files = {
        name: new for name, new in scratch.contents().items() if files.get(name) != new
    }
    effects.random_state = saved_state()
