"""The line and band of `geom_smooth`, from rlike's own models."""

from typing import Any

import numpy as np
import pandas as pd
import plotnine
from scipy.special import stdtrit

from rlike.conditions import NotFoundError, RError, UnsupportedError, message, warning
from rlike.design.formula import as_formula
from rlike.models.linear_model import check_weights
from rlike.numerics.penalised_spline import KNOTS, PenalisedSpline
from rlike.packages.ggplot2.layers import Layer, listed
from rlike.runtime.environment import Environment
from rlike.runtime.evaluator import promise
from rlike.runtime.functions import Arg
from rlike.runtime.lookup import call_r, find_function
from rlike.runtime.session import session
from rlike.syntax.deparser import deparse
from rlike.syntax.nodes import Symbol
from rlike.values.coerce import as_floats
from rlike.values.frame import make_frame
from rlike.values.make import wrap
from rlike.values.vector import Floats, Vector

_MOST_FOR_LOESS = 999
_GAM_FORMULA = 'y ~ s(x, bs = "cs")'


def _limits(y: Floats, se: Floats, df: float | Floats, level: float) -> dict[str, Floats]:
    reach = se * stdtrit(df, (1 + level) / 2)
    return {"ymin": y - reach, "ymax": y + reach}


def _gam_band(data: pd.DataFrame, x: Floats, level: float | None) -> dict[str, Floats]:
    if data["x"].nunique() < KNOTS:
        raise RError(f"x has insufficient unique values to support {KNOTS} knots")
    weights = data["weight"].to_numpy(float) if "weight" in data else np.ones(len(data))
    check_weights(weights)
    y, se = PenalisedSpline(data["x"].to_numpy(float), data["y"].to_numpy(float), weights).at(x)
    return {"x": x, "y": y} | ({} if level is None else _limits(y, se, np.inf, level) | {"se": se})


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
        columns |= _limits(columns["y"], se, df, level)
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
        usual, given = _GAM_FORMULA if method == "gam" else "y ~ x", self.spec.arguments
        if "formula" not in given:
            message(f"`geom_smooth()` using {' and '.join([*used, f'formula = {usual!r}'])}")
        if method == "gam":
            written = deparse(as_formula(given.get("formula", wrap(usual)), session.base).node)
            if written != usual or "method.args" in given:
                hint = "Use lm with ns(), or loess."
                raise UnsupportedError(f"rlike does not have gam, except for {usual}", hint)
        self.method = method

    def _fit(self, data: pd.DataFrame) -> Any:
        names = [name for name in ("x", "y", "weight") if name in data]
        frame = make_frame({name: data[name].to_numpy(float) for name in names})
        given = self.spec.arguments
        formula = as_formula(given.get("formula", wrap("y ~ x")), session.global_env)
        scope = Environment(formula.env, {"data": frame})
        weights = [promise(Symbol("weight"), scope, "weights")] if "weight" in data else []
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
        x = self._grid(data["x"], scales.x)
        try:
            if self.method == "gam":
                return pd.DataFrame(_gam_band(data, x, level))
            return pd.DataFrame(_band(self._fit(data), x, level))
        except (UnsupportedError, NotFoundError):
            raise
        except RError as error:
            warning(f"Failed to fit group {data['group'].iloc[0]}: {error}")
            return pd.DataFrame()
