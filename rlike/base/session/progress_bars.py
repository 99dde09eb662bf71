"""R's text progress bar, which writes to stdout as R's does."""

from dataclasses import dataclass

from rlike.conditions import ArgumentError
from rlike.runtime.console import write
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.values.language import Opaque
from rlike.values.make import strings

_ROOM_FOR_PERCENT = 10


@dataclass(eq=False)
class ProgressBar(Opaque):
    low: float
    high: float
    char: str
    width: int
    style: int
    value: float = 0.0
    drawn: tuple[int, int] = (0, -1)  # marks and percent

    type = "list"
    description = "a progress bar"

    def __post_init__(self) -> None:
        self.attrs = {"class": strings("txtProgressBar")}

    def move_to(self, value: float) -> None:
        if not self.low <= value <= self.high:
            return
        self.value, share = value, (value - self.low) / (self.high - self.low)
        marks, percent = round(self.width * share), round(100 * share)
        if self.style == 1:
            write(self.char * (marks - self.drawn[0]))
        elif self.style == 2:
            write("\r" + self.char * marks)
        elif (marks, percent) != self.drawn:
            blank, bar = " " * len(self.char), self.char * marks
            write(f"\r  |{blank * self.width}      ")
            write(f"\r  |{bar}{blank * (self.width - marks)}| {percent:3}%")
        self.drawn = marks, percent


@builtin("txtProgressBar")
def text_progress_bar(
    min: float = 0,
    max: float = 1,
    initial: float = 0,
    char: str = "=",
    width: int | None = None,
    *,
    style: int = 1,
) -> ProgressBar:
    if max <= min or not char:
        raise ArgumentError("must have 'max' > 'min'" if char else "'char' must not be empty")
    room = (settings.width - _ROOM_FOR_PERCENT * (style == 3)) // len(char)
    bar = ProgressBar(min, max, char, room if width is None else width, style, initial)
    bar.move_to(initial)
    return bar


@builtin("setTxtProgressBar", visible=False)
def set_progress(pb: ProgressBar, value: float) -> float:
    before = pb.value
    pb.move_to(value)
    return before


@builtin("close.txtProgressBar", visible=False)
def close_progress(con: ProgressBar) -> None:
    write("\n")
