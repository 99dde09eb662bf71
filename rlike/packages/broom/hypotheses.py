"""`tidy` of tests, analysis of variance tables and small summaries."""

import re
from typing import Any

import numpy as np

from rlike.models.passed_over import PassedOver
from rlike.packages.broom.verbs import tibble_of
from rlike.packages.vctrs.combining import concat
from rlike.runtime.builtin import Context
from rlike.runtime.registry import builtin
from rlike.values.components import part
from rlike.values.frame import row_count, row_labels
from rlike.values.naming import make_name
from rlike.values.vector import NULL, Vector

_SPELLINGS = {
    "df": "Df|Chi Df",
    "sumsq": "Sum Sq|Sum of Sq",
    "meansq": "Mean Sq",
    "rss": "RSS",
    "statistic": "F|F value|F values|Chisq|LR Chisq",
    "p.value": "Pr(>F)|Pr(F)|Pr(>Chi)|Pr(Chi)|Pr(>Chisq)",
    "df.residual": "Res.Df|Resid. Df",
    "deviance": "Deviance",
    "residual.deviance": "Resid. Dev",
}
_TIDY_NAMES = {own: name for name, owns in _SPELLINGS.items() for own in owns.split("|")}


def _estimates(test: Vector) -> dict[str, Any]:
    estimate = part(test, "estimate")
    if len(estimate) < 2:
        return {"estimate": estimate}
    each = {f"estimate{at}": value for at, value in enumerate(estimate.elements(), 1)}
    is_difference = "Two Sample t-test" in part(test, "method").data[0]
    return {"estimate": estimate.data[0] - estimate.data[1], **each} if is_difference else each


@builtin("tidy.htest", "glance.htest")
def tidy_test(x: Vector, *dots: PassedOver) -> Vector:
    columns, parameter = _estimates(x), part(x, "parameter")
    if len(parameter) > 1:
        columns |= {make_name(name.replace("denom", "den")): df for name, df in parameter.items()}
        parameter = NULL
    columns |= {"statistic": x.get("statistic"), "p.value": x.get("p.value")}
    columns["parameter"] = parameter
    columns |= zip(("conf.low", "conf.high"), part(x, "conf.int").elements(), strict=False)
    method = part(x, "method").data[0].strip()
    return tibble_of(columns | {"method": method, "alternative": x.get("alternative")})


@builtin("tidy.pairwise.htest")
def tidy_pairs(x: Vector) -> Vector:
    table = part(x, "p.value")
    rows, columns = np.nonzero(~np.isnan(table.array))
    first, second = table.dimnames
    groups = {"group1": first.take(rows), "group2": second.take(columns)}
    return tibble_of({**groups, "p.value": table.array[rows, columns]})


@builtin("tidy.power.htest")
def tidy_power(x: Vector) -> Vector:
    names = ("n", "delta", "sd", "sig.level", "power", "p1", "p2")
    return tibble_of({name: x.get(name) for name in names})


@builtin("tidy.durbinWatsonTest", "glance.durbinWatsonTest")
def tidy_durbin_watson(x: Vector) -> Vector:
    parts = {"statistic": "dw", "p.value": "p", "autocorrelation": "r"}
    lags = len(part(x, "dw"))
    texts = {"method": ["Durbin-Watson Test"] * lags}
    texts["alternative"] = part(x, "alternative").data.tolist() * lags
    return tibble_of({**{name: part(x, own).bare() for name, own in parts.items()}, **texts})


def _heading(x: Vector) -> str:
    return "\n".join(x.attr("heading").data)


def _terms(x: Vector) -> list[str]:
    """A comparison's rows are named by their models, which only the heading has."""
    models = re.findall(r"^Model +\d+: (.*(?:\n +.*)*)", _heading(x), re.MULTILINE)
    names = models if len(models) == row_count(x) else row_labels(x).data
    return [re.sub(r"\s*\n\s*", " ", name).strip() for name in names]


def _hypothesis_rows(x: Vector, columns: dict[str, Vector]) -> Vector:
    """car's `linearHypothesis`: a row for each equation, all with the one joint test."""
    equations = re.findall(r"^(.*) = (\S+)$", _heading(x).split("\nModel 1")[0], re.MULTILINE)
    last = np.ones(len(equations), np.intp)
    joint = {name: columns.pop(name) for name in ("statistic", "p.value")} | columns
    own = {
        "term": [left.strip() for left, _ in equations],
        "null.value": np.array([float(right) for _, right in equations]),
        "estimate": x.attr("value").data,
        "std.error": np.sqrt(x.attr("vcov").array.diagonal()),
    }
    return tibble_of(own | {name: column.data[last] for name, column in joint.items()})


@builtin("tidy.anova")
def tidy_anova(x: Vector, *dots: PassedOver) -> Vector:
    columns = {_TIDY_NAMES.get(name) or make_name(name): v.bare() for name, v in x.items()}
    if _heading(x).startswith("Levene"):
        test = {name: columns[name].element(0) for name in ("statistic", "p.value", "df")}
        return tibble_of(test | {"df.residual": columns["df"].element(1)})
    if "Linear hypothesis" in _heading(x):
        return _hypothesis_rows(x, columns)
    return tibble_of({"term": _terms(x), **columns})


@builtin("glance.anova")
def glance_anova(x: Vector) -> Vector:
    """Only a comparison of linear models has anything to report: that of the last model."""
    parts = {"deviance": "RSS", "df.residual": "Res.Df"} if x.get("Res.Df") is not NULL else {}
    return tibble_of({name: part(x, own).take(slice(-1, None)) for name, own in parts.items()})


@builtin("tidy.aov")
def tidy_aov(x: Vector, intercept: bool = False, *dots: PassedOver, context: Context) -> Vector:
    summary = context.call_function("summary", x, **({"intercept": True} if intercept else {}))
    assert isinstance(summary, Vector)
    return tidy_anova(summary.data[0])


def _contrasts(term: str, table: Vector) -> Vector:
    count = len(table.array)
    names = ("estimate", "conf.low", "conf.high", "adj.p.value")
    labels = {"term": [term] * count, "contrast": table.dimnames[0], "null.value": np.zeros(count)}
    return tibble_of(labels | dict(zip(names, table.array.T, strict=True)))


@builtin("tidy.TukeyHSD")
def tidy_tukey(x: Vector, *dots: PassedOver) -> Vector:
    return concat([_contrasts(term, table) for term, table in x.items()])


@builtin("tidy.summaryDefault", "glance.summaryDefault")
def tidy_six_numbers(x: Vector) -> Vector:
    names = ("minimum", "q1", "median", "mean", "q3", "maximum", "na")
    return tibble_of(dict(zip(names, x.elements(), strict=False)))


@builtin("tidy.table")
def tidy_table(x: Vector, *, context: Context) -> Vector:
    cells = context.call_function("as.data.frame", x, responseName="n", stringsAsFactors=False)
    assert isinstance(cells, Vector)
    return tibble_of(dict(cells.items()))


@builtin("tidy.density")
def tidy_density(x: Vector) -> Vector:
    return tibble_of({name: x.get(name) for name in "xy"})
