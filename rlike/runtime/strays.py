"""Arguments that R's own function swallows in `...` and never uses."""

from collections.abc import Collection, Iterable

from rlike.conditions import ArgumentError, note
from rlike.runtime.functions import Promise, unused_arguments

SWALLOWERS = {
    **dict.fromkeys(("as.character", "as.integer", "as.list", "as.numeric", "cut", "det"), ""),
    **dict.fromkeys(("diff", "mean", "median", "relevel", "rep", "weighted.mean", "with"), ""),
    **dict.fromkeys(("deviance", "df.residual", "dfbeta", "dfbetas", "extractAIC", "logLik"), ""),
    **dict.fromkeys(("hatvalues", "rstandard", "rstandard.glm", "rstudent", "TukeyHSD"), ""),
    **dict.fromkeys(("print.lm", "residuals.glm", "residuals.lm", "vcov"), ""),
    **dict.fromkeys(("add1", "drop1"), "all.cols sorted trace x"),
    **dict.fromkeys(("as.matrix", "as.matrix.data.frame"), "rownames.force"),
    **dict.fromkeys(("cooks.distance", "vcov.glm"), "dispersion"),
    **dict.fromkeys(("duplicated", "unique"), "incomparables MARGIN nmax"),
    **dict.fromkeys(("nobs", "sigma"), "use.fallback"),
    **dict.fromkeys(("step", "stepAIC"), "keep use.start"),
    "fitted": "level",
    "model.matrix": "drop.unused.levels na.action subset",
    "print.summary.lm": "cs.ind dig.tst eps.Pvalue has.Pvalue P.values tst.ind zap.ind",
    "quantile": "fuzz",
    "solve": "LINPACK",
    "summary.aov": "keep.zero.df",
}
"""Functions that swallow a stray name in R, with the parameters that R has and rlike lacks."""


def is_swallowed(argument: Promise, function: str) -> bool:
    lacking, name = SWALLOWERS.get(function.removesuffix(".default")), argument.name
    if not name or lacking is None or argument.is_from_python:
        return False
    return not any(parameter.startswith(name) for parameter in lacking.split())


def refusal(stray: Promise, advice: str) -> ArgumentError:
    error = unused_arguments([stray], ())
    error.hint = advice or None
    return error


def pass_over(strays: Iterable[Promise], advice: str = "", harmless: Collection[str] = ()) -> None:
    """R code runs on as it does in R, with a note. A Python call or a magic is refused.

    A `harmless` argument asks for what the function does anyway.
    """
    for stray in strays:
        if stray.is_empty or stray.name in harmless:
            continue
        if stray.is_from_python:
            raise refusal(stray, advice)
        shown = f"{stray.name} = {stray.text}" if stray.name else stray.text
        note(f"R disregards the argument {shown} here, and so does rlike. {advice}".rstrip())
