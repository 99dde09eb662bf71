"""Which labels can be a frame's row names."""

import numpy as np
import pandas as pd

from rlike.conditions import RError
from rlike.values.coerce import as_strings, as_type
from rlike.values.lazy import IntegerRange, Labels
from rlike.values.make import strings
from rlike.values.vector import Vector

# pandas hashes long arrays faster than a set does, but takes longer to start.
_WORTH_HASHING = 1_000


def are_distinct(labels: Vector) -> bool:
    if isinstance(labels, IntegerRange):
        return True
    if isinstance(labels, Labels):
        return bool(labels.index.is_unique)
    if len(labels) < _WORTH_HASHING:
        return len(set(labels.data.tolist())) == len(labels)
    return len(pd.unique(labels.data)) == len(labels)


def are_row_numbers(labels: Vector) -> bool:
    """Whether row names are only the integers 1, 2, ..., or there are none."""
    if isinstance(labels, IntegerRange):
        return labels.numbers == range(1, len(labels) + 1)
    return labels.type != "character" and np.array_equal(labels.data, np.arange(len(labels)) + 1)


def can_name_rows(labels: Vector) -> bool:
    """Whether a vector's names would do as row names."""
    if isinstance(labels, Labels) or labels.is_number:
        return len(labels) > 0 and are_distinct(labels)
    return any(labels.data) and are_distinct(labels)


def checked_row_names(labels: Vector, count: int) -> Vector:
    """Row names that the user chose, as integers or as text."""
    if len(labels) != count:
        raise RError("row names supplied are of the wrong length")
    if labels.type == "integer" and not labels.classes:
        labels = Vector("integer", labels.data)
    elif not isinstance(labels, Labels):
        labels = strings(as_strings(labels))
    if not isinstance(labels, Labels) and labels.is_na().any():
        raise RError("row names contain missing values")
    if not are_distinct(labels):
        texts = as_type(labels, "character").data
        repeated = pd.unique(texts[np.asarray(pd.Index(texts).duplicated())])
        raise RError("duplicate row.names: " + ", ".join(repeated[:20]))
    return labels
