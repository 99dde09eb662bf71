"""Positions. Jitter comes from R's random stream, so the points lie where R puts them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import pandas as pd
import plotnine
from plotnine.scales.scale_discrete import scale_discrete

from rlike.packages.ggplot2.parts import Part, draw_seed, plain
from rlike.packages.ggplot2.tables import X_AESTHETICS, Y_AESTHETICS, plotnine_spelling
from rlike.runtime.lookup import call_r
from rlike.stats.seeds import restore_state, saved_state
from rlike.values.vector import NULL, Value


@contextmanager
def _own_stream(seed: Value) -> Iterator[None]:
    if seed is NULL:
        yield
        return
    state = saved_state()
    call_r("set.seed", seed)
    try:
        yield
    finally:
        restore_state(state)


def _resolution(column: pd.Series, scale: Any) -> float:
    gaps = np.diff(np.unique(column.dropna()))
    gaps = gaps[gaps > 1.5e-8]
    return 1 if isinstance(scale, scale_discrete) or not len(gaps) else gaps.min()


def _jittered(data: pd.DataFrame, amounts: list[float], seed: Value) -> pd.DataFrame:
    data = data.copy()
    with _own_stream(seed):
        for names, amount in zip((X_AESTHETICS, Y_AESTHETICS), amounts, strict=True):
            if amount > 0:
                noise = call_r("runif", len(data), -amount, amount).data
                for name in data.columns.intersection(names):
                    data[name] = data[name] + noise
    return data


class RJitter(plotnine.position_jitter):
    def __init__(self, part: Part) -> None:
        self.part = part
        self.params: dict[str, Any] = {}

    def setup_params(self, data: pd.DataFrame) -> dict[str, Any]:
        given = self.part.arguments
        is_unseeded = "seed" not in given or (
            given["seed"] is not NULL and plain(given["seed"]) is None
        )
        amounts = [plain(given.get(name, NULL)) for name in ("width", "height")]
        return {"amounts": amounts, "seed": draw_seed() if is_unseeded else given["seed"]}

    @classmethod
    def compute_layer(cls, data: pd.DataFrame, params: Any, layout: Any) -> pd.DataFrame:
        return super(plotnine.position_jitter, cls).compute_layer(data, params, layout)

    @classmethod
    def compute_panel(cls, data: pd.DataFrame, scales: Any, params: Any) -> pd.DataFrame:
        amounts = [
            0.4 * _resolution(data[axis], getattr(scales, axis)) if amount is None else amount
            for axis, amount in zip("xy", params["amounts"], strict=True)
        ]
        return _jittered(data, amounts, params["seed"])


class RJitterDodge(plotnine.position_jitterdodge):
    def __init__(self, part: Part) -> None:
        super().__init__(**_options(part, skip="seed"))
        self.part = part

    def setup_params(self, data: pd.DataFrame) -> dict[str, Any]:
        return super().setup_params(data) | {"seed": self.part.arguments["seed"]}

    @classmethod
    def compute_panel(cls, data: pd.DataFrame, scales: Any, params: Any) -> pd.DataFrame:
        dodged = cls.collide(data, params=params)
        return _jittered(dodged, [params["jitter_width"], params["jitter_height"]], params["seed"])


def _options(part: Part, skip: str = "") -> dict[str, Any]:
    return {plotnine_spelling(n): plain(value) for n, value in part.arguments.items() if n != skip}


def make_position(part: Part) -> Any:
    if part.name.startswith("position_jitter"):
        return (RJitter if part.name == "position_jitter" else RJitterDodge)(part)
    return getattr(plotnine, part.name)(**_options(part))
