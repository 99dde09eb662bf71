"""Advice for a name that was not found, when it may belong to a package that rlike lacks."""

WELL_KNOWN = {
    "multcomp": "glht cld mcp",
    "emmeans": "emmeans emtrends emmip lsmeans",
    "glmnet": "glmnet cv.glmnet",
    "corrplot": "corrplot corrplot.mixed",
    "stargazer": "stargazer",
    "kableExtra": "kable_styling kbl column_spec",
    "nlme": "lme corARMA corSymm",
    "lme4": "lmer glmer ranef fixef",
    "mgcv": "gam",
    "survival": "Surv coxph survfit",
    "quantreg": "rq",
    "randomForest": "randomForest",
    "rpart": "rpart",
    "lars": "lars cv.lars",
    "pls": "pcr plsr validationplot",
    "plotly": "plot_ly ggplotly",
    "rgl": "plot3d",
    "scatterplot3d": "scatterplot3d",
    "effects": "allEffects",
    "Hmisc": "rcorr",
    "psych": "describe describeBy pairs.panels",
    "janitor": "clean_names tabyl",
    "here": "here",
    "haven": "read_dta read_sav read_sas",
    "foreign": "read.dta read.spss",
    "data.table": "fread data.table",
    "olsrr": "ols_step_all_possible ols_step_best_subset ols_mallows_cp ols_vif_tol",
    "DAAG": "cv.lm",
    "skimr": "skim",
}

missing_packages: list[str] = []
"""Those that `library` was asked for and rlike lacks."""


def known_home(function: str) -> str | None:
    """Advice that names the package of a well-known function, or R's spelling of Python's."""
    if function.startswith(("np.", "numpy.", "math.")):
        return "This is R code, so write log(x), not np.log(x)."
    if function == "Q":
        return "In a formula, put backticks round an awkward name: `my column`."
    home = next((p for p, names in WELL_KNOWN.items() if function in names.split()), None)
    return home and f"It is in the package '{home}', which rlike does not have."


def possible_homes() -> str | None:
    """Advice that names the packages which the script asked for in vain."""
    names = " or ".join(f"'{name}'" for name in missing_packages)
    return f"It may be in the package {names}, which rlike does not have." if names else None
