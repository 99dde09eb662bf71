"""The first few elements of a vector, as `str` shows them."""

import itertools
from dataclasses import dataclass, replace

import numpy as np

from rlike.conditions import plural
from rlike.printing.cells import cells
from rlike.printing.marks import Marks
from rlike.printing.numbers import number_cells
from rlike.printing.text import display_width
from rlike.values.vector import Floats, Vector

_USUAL_COUNT = 4
_LEVELS_WIDTH = 13
_CUT_MARK = "| __truncated__"
_WITHOUT_ZEROS = Marks(drop0trailing=True)


def factor_summary(factor: Vector) -> str:
    levels = cells(factor.attr("levels"))
    kind, separator = ("Ord.factor", "<") if factor.inherits("ordered") else ("Factor", ",")
    used = itertools.accumulate(display_width(level) + 1 for level in levels)
    count = 1 + sum(1 for _ in itertools.takewhile(lambda width: width <= _LEVELS_WIDTH, used))
    shown = separator.join(levels[:count] + [".."] * (count < len(levels)))
    return f"{kind} w/ {plural(len(levels), 'level')} {shown}".rstrip(" ") + ":"


def _are_short(numbers: Floats, digits: int) -> bool:
    """Whether rounding would change none of the numbers, so that twice as many fit."""
    return all(
        1e-10 < size < 1e10 and abs(size - float(f"{size:.{digits}g}")) <= 9e-16 * size
        for size in np.abs(numbers).tolist()
        if size > 0
    )


def _joined(texts: list[str], total: int) -> str:
    return " ".join(texts) + " ..." * (len(texts) < total)


@dataclass(frozen=True)
class Preview:
    vec_len: float | None  # None lets strings fill the line
    digits: int
    nchar_max: int
    width: int

    def nested(self) -> "Preview":
        return replace(self, vec_len=self._scale)

    @property
    def _scale(self) -> float:
        return _USUAL_COUNT if self.vec_len is None else self.vec_len

    def _strings(self, texts: Vector, used: int, share: float = 1) -> str:
        spelled = cells(texts.take(slice(max(self.width, round(self._scale)))))
        if self.vec_len is None:
            ends = itertools.accumulate(display_width(text) + 1 for text in spelled)
            count = max(sum(end < self.width - 5 - used for end in ends), 1)
        else:
            count = round(self.vec_len * share)
        room = self.nchar_max - len(_CUT_MARK) - 1
        cut = [t if len(t) <= self.nchar_max else f'{t[:room]}"{_CUT_MARK}' for t in spelled]
        return _joined(cut[:count], len(texts))

    def dates(self, texts: Vector) -> str:
        return self._strings(texts, 3, share=0.5)

    def elements(self, vector: Vector, used: int) -> str:
        """`used` is the width of what stands before them on the line."""
        if vector.type == "character":
            return self._strings(vector, used)
        first = vector.take(slice(round(self._scale * (1.5 if vector.type == "logical" else 2.5))))
        if vector.type != "double":
            return _joined(cells(first), len(vector))
        is_short = _are_short(first.data, self.digits)
        numbers = first.data if is_short else first.data[: round(self._scale * 1.25)]
        texts = map(_WITHOUT_ZEROS.applied_to, number_cells(numbers, self.digits))
        return _joined(list(texts), len(vector))
