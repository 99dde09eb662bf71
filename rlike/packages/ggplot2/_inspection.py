"""What a plot would draw, as R values."""

import numpy as np
import pandas as pd

from rlike.conditions import ArgumentError
from rlike.packages.ggplot2._columns import MISSING_LEVEL, to_frame
from rlike.packages.ggplot2._plot import RPlot, in_r_terms
from rlike.packages.ggplot2.tables import plotnine_spelling, r_spelling
from rlike.values.make import named_list
from rlike.values.vector import NULL, Value, Vector


def _as_written(text: str) -> str | None:
    return None if text == MISSING_LEVEL else text.replace(r"\$", "$")


class Built:
    def __init__(self, value: Vector) -> None:
        with in_r_terms():
            self.plot = RPlot(value)
            self.plot._build()

    def layer_frames(self) -> list[Vector]:
        frames = [
            layer.data.drop(columns="linetype", errors="ignore") for layer in self.plot.layers
        ]
        return [
            to_frame(f.assign(label=f["label"].map(_as_written)) if "label" in f else f)
            for f in frames
        ]

    def labels(self) -> Vector:
        pairs = self.plot.labels.iter_set_fields()
        return named_list({r_spelling(name): _as_written(text) for name, text in pairs if text})

    def guide(self, aesthetic: str, panel: int) -> Value:
        name, panels = plotnine_spelling(r_spelling(aesthetic)), self.plot.layout.panel_params
        if not 1 <= panel <= len(panels):
            raise ArgumentError(f"The plot has no panel {panel}.")
        if name in ("x", "y"):
            view = getattr(panels[panel - 1], name)
            values, labels = np.asarray(view.breaks, float), view.labels
            shown = (values - view.range[0]) / (view.range[1] - view.range[0])
        elif (scale := self.plot.scales.get_scales(name)) is not None:
            values = scale.get_bounded_breaks()
            shown, labels = scale.map(values), scale.get_labels(values)
        else:
            return NULL
        texts = pd.Series(map(_as_written, labels), dtype=object)
        return to_frame(pd.DataFrame({name: shown, ".value": values, ".label": texts}))
