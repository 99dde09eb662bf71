"""The models that a comparison is given: fits, lists of fits, or a result of `regsubsets`."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from rlike.conditions import ArgumentError, RError
from rlike.models.linear_model import LinearModel
from rlike.runtime.functions import Promise
from rlike.selection.refitting import check_least_squares
from rlike.selection.subset_models import ordinary_fit
from rlike.selection.subsets import Subsets
from rlike.values.make import integers
from rlike.values.naming import make_unique
from rlike.values.vector import Value, Vector


class Candidates(NamedTuple):
    labels: list[str]
    fits: list[LinearModel]
    largest: LinearModel

    @property
    def sizes(self) -> Vector:
        """The number of coefficients in each, the intercept apart."""
        return integers([fit.rank - fit.structure.has_intercept for fit in self.fits])


def _labelled_fits(label: str, value: Value) -> Iterator[tuple[str, LinearModel]]:
    if isinstance(value, LinearModel):
        yield label, value
    elif isinstance(value, Subsets):
        for size, model in zip(value.sizes, value.models, strict=True):
            yield str(size), ordinary_fit(value, model)
    elif isinstance(value, Vector) and value.is_list and not value.classes:
        for number, (name, item) in enumerate(value.items(), 1):
            yield from _labelled_fits(name or str(number), item)
    else:
        raise ArgumentError(f"'{label}' is neither a fit from lm nor a result of regsubsets")


def read_candidates(args: Sequence[Promise], function: str) -> Candidates:
    pairs = [pair for arg in args for pair in _labelled_fits(arg.name or arg.text, arg.force())]
    if not pairs:
        raise ArgumentError(f"{function} needs at least one model")
    fits = [fit for _, fit in pairs]
    for label, fit in pairs:
        check_least_squares(fit, function)
        if not np.array_equal(fit.y, fits[0].y):
            raise RError(
                f"'{label}' and '{pairs[0][0]}' are not fitted to the same response and rows",
                "Models can be compared only on the same values. Drop the rows with NA first.",
            )
    searched = [value.fit for arg in args if isinstance(value := arg.force(), Subsets)]
    largest = max([*searched, *fits], key=lambda fit: fit.rank)
    return Candidates(make_unique(label for label, _ in pairs), fits, largest)
