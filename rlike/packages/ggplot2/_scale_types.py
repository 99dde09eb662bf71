"""plotnine's scales, with R's order of levels and R's palettes."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from mizani.bounds import zero_range
from plotnine.scales.scale_continuous import scale_continuous
from plotnine.scales.scale_discrete import scale_discrete
from plotnine.scales.scale_xy import scale_position_continuous, scale_position_discrete

from rlike.conditions import ArgumentError
from rlike.graphics.drawing.plotmath import for_matplotlib
from rlike.packages.ggplot2 import styles
from rlike.packages.ggplot2._columns import MISSING_LEVEL
from rlike.packages.ggplot2._palettes import discrete_palette
from rlike.packages.ggplot2.parts import Part, is_function
from rlike.packages.rlang.lambdas import as_function
from rlike.runtime.lookup import call_r
from rlike.values.collation import collated
from rlike.values.make import doubles, object_array, strings
from rlike.values.vector import NULL

USE_FACTOR = "Wrap the variable in factor()."


def aesthetic_and_kind(part: Part) -> tuple[str, str]:
    aesthetic, _, kind = part.name.removeprefix("scale_").partition("_")
    return aesthetic, kind


def is_continuous(x: Any) -> bool:
    return pd.Series(x).dtype.kind in "iuf"


def _looked_up(x: Any, lookup: dict[Any, Any], missing: Any) -> Any:
    codes, distinct = pd.factorize(pd.Series(x))
    found = object_array([*(lookup.get(level, missing) for level in distinct), missing])
    return pd.Series(found).infer_objects().to_numpy()[codes]


class _Levels:
    """Levels in R's order, with NA last; and labels that stay text."""

    _range: Any
    get_breaks: Any
    limits: Any
    na_translate: bool
    part: Part
    keeps_order = False  # text is sorted; a factor's order is kept

    @property
    def final_limits(self) -> Sequence[Any]:
        if self.limits is not None and not callable(self.limits):
            return list(self.limits)
        seen = list(getattr(self._range, "range", ()))
        known = [level for level in seen if level != MISSING_LEVEL]
        if not self.keeps_order and all(isinstance(level, str) for level in known):
            known = list(collated(known))
        if len(known) < len(seen) and self.na_translate:
            known.append(MISSING_LEVEL)
        return self.limits(known) if self.limits else known

    def get_labels(self, breaks: Any = None) -> list[str]:
        every = self.get_breaks()
        breaks = list(every if breaks is None else breaks)
        own = {level: for_matplotlib(str(level)) for level in breaks}
        if (given := self.part.arguments.get("labels")) is None:
            return list(own.values())
        if is_function(given):
            return styles.texts(as_function(given)(strings(map(str, breaks))))
        own |= dict(zip(given.names or every, styles.texts(given), strict=False))
        return [own[level] if given is not NULL else "" for level in breaks]


class RDiscreteAxis(_Levels, scale_position_discrete):
    def map(self, x: Any, limits: Any = None) -> Any:
        if is_continuous(x):
            return np.asarray(x)
        places = {level: float(place) for place, level in enumerate(self.final_limits, 1)}
        return _looked_up(x, places, np.nan)


class RContinuousAxis(scale_position_continuous):
    def expand_limits(self, limits: Any, expand: Any, coord_limits: Any, trans: Any) -> Any:
        """Around one value, R expands as if the range were 1."""
        if coord_limits is None and zero_range(limits) and any(expand):
            limits, expand = (limits[0] - sum(expand[:2]), limits[1] + sum(expand[2:])), (0,) * 4
        return super().expand_limits(limits, expand, coord_limits, trans)


class RDiscreteScale(_Levels, scale_discrete):
    def train(self, x: Any, drop: bool = False) -> None:
        if not is_continuous(x):
            super().train(x, drop=self.drop)
        elif x.notna().any():
            raise ArgumentError("Continuous value supplied to a discrete scale.", USE_FACTOR)

    def lookup(self, levels: list[Any]) -> dict[Any, Any]:
        values = discrete_palette(*aesthetic_and_kind(self.part), self.part.options, len(levels))
        pairs = zip(levels, values, strict=False)
        return {level: value for level, value in pairs if value is not None}

    def map(self, x: Any, limits: Any = None) -> Any:
        levels = [level for level in self.final_limits if level != MISSING_LEVEL]
        return _looked_up(x, self.lookup(levels) if levels else {}, self.na_value)


class RManualScale(RDiscreteScale):
    def lookup(self, levels: list[Any]) -> dict[Any, Any]:
        if (given := self.part.arguments.get("values")) is None:
            raise ArgumentError('argument "values" is missing, with no default')
        values = styles.styled(self.aesthetics[0], call_r("unlist", given))
        names = given.names or (isinstance(self.breaks, list) and self.breaks)
        if not names and len(values) < len(levels):
            counts = f"{len(levels)} needed but only {len(values)} provided"
            raise ArgumentError(f"Insufficient values in manual scale. {counts}.")
        return dict(zip(names or levels, values, strict=False))


class RIdentityScale(RDiscreteScale):
    def train(self, x: Any, drop: bool = False) -> None:
        scale_discrete.train(self, x.astype("category"), drop=True)

    def lookup(self, levels: list[Any]) -> dict[Any, Any]:
        values = doubles(levels) if is_continuous(levels) else strings(levels)
        return dict(zip(levels, styles.styled(self.aesthetics[0], values), strict=True))


class RContinuousScale(scale_continuous):
    def map(self, x: Any, limits: Any = None) -> Any:
        rescaled = self.rescaler(np.asarray(x, float), _from=limits or self.final_limits)
        shares = np.asarray(self.oob(rescaled))
        distinct = np.unique(shares[~np.isnan(shares)])
        lookup = dict(zip(distinct, self.palette(distinct), strict=True))
        return _looked_up(shares, lookup, self.na_value)
