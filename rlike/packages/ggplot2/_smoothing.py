"""The line and band of `geom_smooth`, from rlike's own models."""

from typing import Any

import numpy as np
import pandas as pd
import plotnine
from scipy.special import stdtrit

from rlike.conditions import NotFoundError, RError, UnsupportedError, message, warning
from rlike.design.formula import Formula, as_formula
from rlike.packages.ggplot2.layers import Layer, listed
from rlike.packages.ggplot2.parts import plain
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import promise
from rlike.runtime.functions import Arg, Promise
from rlike.runtime.lookup import call_r, find_function
from rlike.runtime.session import session
from rlike.syntax.nodes import Symbol
from rlike.values.coerce import as_floats
from rlike.values.frame import make_frame
from rlike.values.make import wrap
from rlike.values.vector import Floats, Vector

_MOST_FOR_LOESS = 999
_MOST_SPLINE_TERMS = 9  # as many as R's default gam has


def _formula(text: str) -> Formula:
    return as_formula(wrap(text), session.base)


def _spline_fit(data: Any, weights: list[Promise]) -> Vector:
    """A natural spline with the number of terms that has the least AIC."""
    counts = range(1, min(_MOST_SPLINE_TERMS, len(np.unique(data.get("x").data)) - 1) + 1)
    fits = (call_r("lm", _formula(f"y ~ ns(x, {n})"), *weights, data=data) for n in counts)
    return min(fits, key=lambda fit: plain(call_r("AIC", fit)))


def _band(fit: Vector, x: Floats, level: float | None) -> dict[str, Floats]:
    at = make_frame({"x": x})
    scale = {"type": "link"} if fit.inherits("glm") else {}
    predict = find_function("predict", session.global_env)
    spread = {} if level is None else {"se" if fit.inherits("loess") else "se.fit": True}
    found: Any = predict(fit, newdata=at, **scale, **spread)
    columns = {"y": as_floats(found if level is None else found.get("fit"))}
    if level is not None:
        se = as_floats(found.get("se.fit"))
        df = np.inf if fit.inherits("glm") else as_floats(found.get("df"))
        reach = se * stdtrit(df, (1 + level) / 2)
        columns |= {"ymin": columns["y"] - reach, "ymax": columns["y"] + reach}
    if fit.inherits("glm"):
        inverse = call_r("family", fit).get("linkinv")
        columns = {name: as_floats(inverse(values)) for name, values in columns.items()}
    return {"x": x, **columns} | ({} if level is None else {"se": se})


class RSmooth(plotnine.stat_smooth):
    spec: Layer

    def setup_data(self, data: pd.DataFrame) -> pd.DataFrame:
        return data

    def setup_params(self, data: pd.DataFrame) -> None:
        method, used = self.spec.option("method", "auto"), []
        if method == "auto":
            is_small = (
                data.groupby(["PANEL", "group"], observed=True).size().max() <= _MOST_FOR_LOESS
            )
            method = "loess" if is_small else "gam"
            used.append(f"method = '{method}'")
        if method == "gam":
            if "formula" in self.spec.arguments or "method.args" in self.spec.arguments:
                raise UnsupportedError("rlike does not have gam", "Use lm with ns(), or loess.")
            warning("rlike does not have gam: geom_smooth() draws a natural spline chosen by AIC")
        elif "formula" not in self.spec.arguments:
            message(f"`geom_smooth()` using {' and '.join([*used, 'formula = ' + repr('y ~ x')])}")
        self.method = method

    def _fit(self, data: pd.DataFrame) -> Any:
        names = [name for name in ("x", "y", "weight") if name in data]
        frame = make_frame({name: data[name].to_numpy(float) for name in names})
        given = self.spec.arguments
        formula = as_formula(given.get("formula", wrap("y ~ x")), session.global_env)
        scope = Environment(formula.env, {"data": frame})
        weights = [promise(Symbol("weight"), scope, "weights")] if "weight" in data else []
        if self.method == "gam":
            return _spline_fit(frame, weights)
        is_named = isinstance(self.method, str)
        fitter = find_function(self.method, formula.env) if is_named else self.method
        args = listed(given.get("method.args"))
        if getattr(fitter, "name", "") == "loess" and all(arg.name != "span" for arg in args):
            args.append(Arg("span", given.get("span", 0.75)))
        return fitter(formula, promise(Symbol("data"), scope, "data"), *args, *weights)

    def _grid(self, x: pd.Series, scale: Any) -> Floats:
        ends = scale.dimension() if self.params["fullrange"] else (x.min(), x.max())
        return np.linspace(ends[0], ends[1], self.params["n"])

    def compute_group(self, data: pd.DataFrame, scales: Any) -> pd.DataFrame:
        if data["x"].nunique() < 2:
            return pd.DataFrame()
        level = self.params["level"] if self.params["se"] else None
        try:
            return pd.DataFrame(_band(self._fit(data), self._grid(data["x"], scales.x), level))
        except (UnsupportedError, NotFoundError):
            raise
        except RError as error:
            warning(f"Failed to fit group {data['group'].iloc[0]}: {error}")
            return pd.DataFrame()
