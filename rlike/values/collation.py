"""The order of text in an English locale: `apple`, `Apple`, `banana`."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

import numpy as np
import pandas as pd

from rlike.values.vector import NA, Floats, Objects

# The Unicode collation order of printable ASCII, which spares most sessions its 126 ms table.
_ASCII_ORDER = " _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0123456789abcdefghijklmnopqrstuvwxyz"
_ASCII_WEIGHTS = {ord(character): weight for weight, character in enumerate(_ASCII_ORDER)}


def _ascii_key(text: str) -> tuple[str, str]:
    return text.lower().translate(_ASCII_WEIGHTS), text.swapcase()


@cache
def _unicode_key() -> Callable[[str], Any]:
    from pyuca import Collator

    return Collator().sort_key


def collated(texts: Iterable[str]) -> list[str]:
    texts = list(texts)
    joined = "".join(texts)
    is_plain = joined.isascii() and joined.isprintable()
    return sorted(texts, key=_ascii_key if is_plain else _unicode_key())


def text_ranks(texts: Objects) -> Floats:
    """Numbers that order as the strings do: equal for equal strings, and NA for NA."""
    codes, distinct = pd.factorize(texts)
    rank_of = {text: rank for rank, text in enumerate(collated(distinct))}
    return np.array([*map(rank_of.__getitem__, distinct), NA])[codes]
