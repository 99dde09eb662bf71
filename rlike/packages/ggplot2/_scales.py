"""plotnine's scales, with R's order of levels, labels and palettes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
import plotnine
from mizani.bounds import rescale_max, rescale_mid
from mizani.breaks import breaks_extended
from plotnine.mapping.aes import aes_to_scale
from plotnine.scales.scale_continuous import scale_continuous
from plotnine.scales.scale_discrete import scale_discrete
from plotnine.scales.scale_xy import scale_position_discrete
from plotnine.scales.scales import Scales

from rlike.conditions import ArgumentError, UnsupportedError, message
from rlike.graphics.options import warn_not_drawn
from rlike.packages.ggplot2 import styles, tables
from rlike.packages.ggplot2._columns import MISSING_LEVEL, to_column
from rlike.packages.ggplot2._palettes import continuous_palette, discrete_palette
from rlike.packages.ggplot2.parts import Part, call_r, plain, plain_list
from rlike.packages.rlang.lambdas import as_function
from rlike.values.coerce import as_floats, as_strings
from rlike.values.collation import collated
from rlike.values.make import object_array, strings
from rlike.values.vector import NULL, Floats, Value, Vector

TRANSFORMS = (
    "identity",
    "log",
    "log2",
    "log10",
    "log1p",
    "sqrt",
    "reverse",
    "reciprocal",
    "logit",
    "probit",
    "exp",
)
_BOX = ["lower", "middle", "upper"]
_AXES = {
    "x": [*tables.X_AESTHETICS, "xmin_final", "xmax_final", *(f"x{name}" for name in _BOX)],
    "y": [*tables.Y_AESTHETICS, "ymin_final", "ymax_final", *_BOX],
}
_MISSING = {
    "color": "#7F7F7F",
    "fill": "#7F7F7F",
    "shape": styles.NO_SHAPE,
    "linetype": styles.linetype(0),
}


def _is_function(value: Value) -> bool:
    return value.type == "closure" or value.inherits("formula")


def _looked_up(x: Any, lookup: dict[Any, Any], missing: Any) -> Any:
    codes, distinct = pd.factorize(x if isinstance(x, pd.Series) else pd.Series(x))
    return (
        pd.Series(object_array([*(lookup.get(level, missing) for level in distinct), missing]))
        .infer_objects()
        .to_numpy()[codes]
    )


class _Levels:
    """Levels in R's order, with NA last; and labels that stay text."""

    limits: Any
    part: Part
    keeps_order = False  # text is sorted; a factor's order is kept

    @property
    def final_limits(self) -> Sequence[Any]:
        if self.limits is not None and not callable(self.limits):
            return list(self.limits)
        seen = list(getattr(self._range, "range", ()))  # type: ignore[attr-defined]
        known = [level for level in seen if level != MISSING_LEVEL]
        if not self.keeps_order and all(isinstance(level, str) for level in known):
            known = list(collated(known))
        known += [MISSING_LEVEL] * (len(known) < len(seen) and self.na_translate)  # type: ignore[attr-defined]
        return self.limits(known) if self.limits else known

    def get_labels(self, breaks: Any = None) -> list[str]:
        every = self.get_breaks()  # type: ignore[attr-defined]
        breaks = list(every if breaks is None else breaks)
        own = dict(zip(breaks, map(styles.drawn, map(str, breaks)), strict=True))
        if (given := self.part.arguments.get("labels")) is None:
            return list(own.values())
        if _is_function(given):
            return styles.texts(as_function(given)(strings(map(str, breaks))))
        own |= dict(zip(given.names or every, styles.texts(given), strict=False))
        return [own[level] if given is not NULL else "" for level in breaks]


class RDiscreteAxis(_Levels, scale_position_discrete):
    def map(self, x: Any, limits: Any = None) -> Any:
        if pd.api.types.is_numeric_dtype(pd.Series(x)) and not pd.api.types.is_bool_dtype(
            pd.Series(x)
        ):
            return np.asarray(x)
        places = {level: float(place) for place, level in enumerate(self.final_limits, 1)}
        return _looked_up(x, places, np.nan)


class RDiscreteScale(_Levels, scale_discrete):
    def train(self, x: Any, drop: bool = False) -> None:
        if (
            _kind(self.part)[1] != "identity"
            and pd.api.types.is_numeric_dtype(x)
            and x.dtype != bool
        ):
            raise ArgumentError(
                "Continuous value supplied to a discrete scale.", "Wrap the variable in factor()."
            )
        super().train(x, drop=self.drop)

    def _lookup(self, levels: list[Any]) -> dict[Any, Any]:
        (aesthetic, kind), given = _kind(self.part), self.part.arguments
        if kind == "identity":
            values = styles.styled(
                self.aesthetics[0],
                call_r(
                    "unlist",
                    [*map(str, levels)] if isinstance(levels[0], str) else np.array(levels, float),
                ),
            )
            return dict(zip(levels, values, strict=True))
        if kind != "manual":
            values = list(discrete_palette(aesthetic, kind, _options(self.part), len(levels)))
            return {
                level: value
                for level, value in zip(levels, values, strict=False)
                if value is not None
            }
        if "values" not in given:
            raise ArgumentError('argument "values" is missing, with no default')
        values = styles.styled(self.aesthetics[0], call_r("unlist", given["values"]))
        names = given["values"].names or (
            self.breaks if isinstance(self.breaks, list) and self.breaks else None
        )
        if names is None and len(values) < len(levels):
            raise ArgumentError(
                f"Insufficient values in manual scale. {len(levels)} needed "
                f"but only {len(values)} provided."
            )
        return dict(zip(names or levels, values, strict=False))

    def map(self, x: Any, limits: Any = None) -> Any:
        levels = [level for level in self.final_limits if level != MISSING_LEVEL]
        return _looked_up(x, self._lookup(levels) if levels else {}, self.na_value)


class RContinuousScale(scale_continuous):
    def map(self, x: Any, limits: Any = None) -> Any:
        shares = np.asarray(
            self.oob(self.rescaler(np.asarray(x, float), _from=limits or self.final_limits))
        )
        distinct = np.unique(shares[~np.isnan(shares)])
        return _looked_up(
            shares, dict(zip(distinct, self.palette(distinct), strict=True)), self.na_value
        )


def _kind(part: Part) -> tuple[str, str]:
    aesthetic, _, kind = part.name.removeprefix("scale_").partition("_")
    return aesthetic, kind


def _options(part: Part) -> dict[str, Any]:
    return {n: plain(v) for n, v in part.arguments.items() if n not in ("labels", "name")}


def make_guide(value: Value, aesthetic: str = "") -> Any:
    """A plotnine guide or its name; None for no guide."""
    if not isinstance(value, Part):
        name = plain(value)
        return None if name in ("none", False, None) else name.replace("colourbar", "colorbar")
    if value.name in ("guide_none", "guide_axis"):
        return None
    options = {
        tables.plotnine_spelling(n): plain(v) for n, v in value.arguments.items() if n != "title"
    }
    if "title" in value.arguments:
        options["title"] = styles.title(value.arguments["title"])
    if "override_aes" in options:
        named = (
            (tables.plotnine_spelling(tables.r_spelling(n)), v)
            for n, v in options["override_aes"].items()
        )
        overrides = {name: styles.styled(name, item) for name, item in named}
        options["override_aes"] = {
            n: v[0] if len(v) == 1 and n != "linetype" else pd.Series(v * 99 if len(v) == 1 else v)
            for n, v in overrides.items()
        }
    return getattr(plotnine, value.name)(**options)


def _formatted(breaks: Any) -> list[str]:
    return (
        plain_list(call_r("format", np.round(np.asarray(breaks, float), 300), trim=True))
        if len(breaks)
        else []
    )


def _number_labels(part: Part) -> Callable[[Any], list[str]]:
    given = part.arguments.get("labels")

    def labels(breaks: Any) -> list[str]:
        values = np.asarray(breaks, float)
        if given is None or not len(values):
            return _formatted(values)
        if given is NULL:
            return [""] * len(values)
        if _is_function(given):
            return styles.texts(as_function(given)(values))
        every = part.arguments.get("breaks", NULL)
        places = as_floats(every) if isinstance(every, Vector) and len(every) else values
        if len(texts := styles.texts(given)) != len(places):
            raise ArgumentError("`breaks` and `labels` have different lengths.")
        return [texts[np.nanargmin(abs(places - value))] for value in values]

    return labels


def _numbers(value: Value) -> Any:
    if _is_function(value):
        return lambda limits: as_floats(as_function(value)(np.array(limits, float)))
    return [number for number in plain_list(value) if number is not None]


def _number_limits(value: Value) -> Any:
    if _is_function(value) or value is NULL:
        return _numbers(value) or None
    ends: Floats = as_floats(value)
    if len(ends) != 2:
        raise ArgumentError("`limits` must be two numbers.")
    return (
        (lambda seen: np.where(np.isnan(ends), seen, ends)) if np.isnan(ends).any() else tuple(ends)
    )


def checked_transform(name: Any) -> str:
    if name not in TRANSFORMS:
        raise UnsupportedError(
            "rlike does not have this `transform`", f"It has {', '.join(TRANSFORMS)}."
        )
    return name


def _continuous_options(part: Part) -> dict[str, Any]:
    given, kind = part.arguments, _kind(part)[1]
    options = {name: _numbers(given[name]) for name in ("breaks", "minor_breaks") if name in given}
    transform = (
        plain(given["transform"])
        if "transform" in given
        else kind
        if kind in TRANSFORMS
        else "identity"
    )
    options |= {"trans": checked_transform(transform), "labels": _number_labels(part)}
    if "n.breaks" in given:
        options.setdefault("breaks", breaks_extended(plain(given["n.breaks"])))
    if "limits" in given:
        options["limits"] = _number_limits(given["limits"])
    if "oob" in given:
        options["oob"] = lambda x, range=(0, 1): as_floats(
            given["oob"](np.asarray(x, float), np.array(range, float))
        ).copy()
    if kind in ("gradient2", "area"):
        options["rescaler"] = (
            rescale_max
            if kind == "area"
            else partial(rescale_mid, mid=_options(part).get("midpoint", 0))
        )
    return options


def _level_names(value: Value) -> Any:
    if _is_function(value):
        return lambda levels: _level_names(as_function(value)(strings(levels)))
    return [
        MISSING_LEVEL if text is None else text
        for text in as_strings(call_r("as.character", value))
    ]


def _discrete_options(part: Part) -> dict[str, Any]:
    given = part.arguments
    options = {name: _level_names(given[name]) for name in ("breaks", "limits") if name in given}
    if given.get("limits") is NULL:
        del options["limits"]
    return options | {
        tables.plotnine_spelling(n): plain(given[n]) for n in ("drop", "na.translate") if n in given
    }


def _date_options(part: Part) -> dict[str, Any]:
    given = part.arguments
    if "labels" in given:
        raise UnsupportedError("rlike's date scales have no argument 'labels'", "Use date_labels.")
    options = {
        n: list(pd.DatetimeIndex(to_column(n, given[n])))
        for n in ("breaks", "limits")
        if n in given
    }
    return options | {
        name: plain(value) for name, value in given.items() if name.startswith("date_")
    }


def _axis_scale(part: Part, shared: dict[str, Any]) -> Any:
    axis, kind = _kind(part)
    shared["aesthetics"] = _AXES[axis]
    if kind == "discrete":
        return RDiscreteAxis(**shared, **_discrete_options(part))
    if kind in ("date", "datetime"):
        return getattr(plotnine, f"scale_{axis}_datetime")(**shared, **_date_options(part))
    return getattr(plotnine, f"scale_{axis}_continuous")(**shared, **_continuous_options(part))


def _legend_scale(part: Part, shared: dict[str, Any]) -> Any:
    (aesthetic, kind), given = _kind(part), part.arguments
    names = [
        tables.plotnine_spelling(n) for n in plain_list(given.get("aesthetics", strings(aesthetic)))
    ]
    is_colour = aesthetic in ("colour", "fill")
    is_continuous = (
        kind in tables.CONTINUOUS_COLOURS
        if is_colour
        else kind in ("", "continuous", "area") and aesthetic not in ("shape", "linetype")
    )
    guide = None if kind == "identity" else "colorbar" if is_colour and is_continuous else "legend"
    shared |= {
        "aesthetics": names,
        "guide": make_guide(given["guide"]) if "guide" in given else guide,
        "na_value": styles.styled(names[0], given["na.value"])[0]
        if "na.value" in given
        else _MISSING.get(names[0], np.nan),
    }
    if not is_continuous:
        return RDiscreteScale(**shared, **_discrete_options(part))
    scale = RContinuousScale(**shared, **_continuous_options(part))
    scale.palette = continuous_palette(aesthetic, kind, _options(part))
    return scale


def make_scale(part: Part) -> Any:
    shared: dict[str, Any] = {}
    if "expand" in part.arguments:
        shared["expand"] = tuple(as_floats(part.arguments["expand"]).tolist())
    is_axis = _kind(part)[0] in _AXES
    if is_axis and "guide" in part.arguments:
        warn_not_drawn("guide")
    scale = (_axis_scale if is_axis else _legend_scale)(part, shared)
    scale.part = part
    return scale


def _default_kind(aesthetic: str, column: pd.Series) -> str:
    if column.dtype.kind == "M":
        return "datetime"
    if not pd.api.types.is_numeric_dtype(column) or column.dtype == bool:
        is_ordered = column.dtype == "category" and column.cat.ordered
        return "ordinal" if is_ordered and aesthetic in ("color", "fill") else "discrete"
    if aesthetic in ("shape", "linetype"):
        problem = f"A continuous variable cannot be mapped to the {aesthetic} aesthetic."
        raise ArgumentError(problem, "Wrap the variable in factor().")
    return "continuous"


class RScales(Scales):
    """Gives an aesthetic that has no scale R's default one."""

    def __init__(self) -> None:
        self.of_factors: set[str] = set()
        self.has_linewidth = False

    def append(self, scale: Any) -> None:
        if (earlier := self.get_scales(scale.aesthetics[0])) is not None:
            message(f"Scale for {scale.aesthetics[0]} is already present, and will be replaced.")
            self[:] = [other for other in self if other is not earlier]
        list.append(self, scale)

    def add_defaults(self, data: pd.DataFrame, aesthetics: Any) -> None:
        for name in aesthetics:
            aesthetic, column = aes_to_scale(name), data[name]
            if aesthetic not in ("x", "y", "color", "fill", "shape", "linetype", "size", "alpha"):
                continue
            if (scale := self.get_scales(aesthetic)) is None:
                if column.dtype.kind == "f" and not np.isfinite(column).any():
                    continue
                r_name = (
                    "linewidth"
                    if aesthetic == "size" and self.has_linewidth
                    else tables.r_spelling(aesthetic)
                )
                kind = _default_kind(aesthetic, column)
                if kind == "datetime" and aesthetic not in _AXES:
                    self.append(getattr(plotnine, f"scale_{aesthetic}_datetime")())
                    continue
                self.append(scale := make_scale(Part(f"scale_{r_name}_{kind}")))
            if isinstance(scale, scale_continuous) and column.dtype == "category":
                raise ArgumentError(
                    f"Discrete value supplied to the continuous scale of `{aesthetic}`."
                )
            scale.keeps_order = aesthetic in self.of_factors

    def add_missing(self, aesthetics: Any) -> None:
        for axis in aesthetics:
            if self.get_scales(axis) is None:
                self.append(make_scale(Part(f"scale_{axis}_continuous")))
