# Written by tools/write_stubs.py.

from typing import Any

from rlike.bridge.to_r import PythonError as PythonError
from rlike.conditions import ArgumentError as ArgumentError
from rlike.conditions import LimitError as LimitError
from rlike.conditions import NotFoundError as NotFoundError
from rlike.conditions import RError as RError
from rlike.conditions import RSyntaxError as RSyntaxError
from rlike.conditions import UnsupportedError as UnsupportedError

__all__ = [
    "AIC",
    "Anova",
    "BIC",
    "Boot",
    "Box_test",
    "Boxplot",
    "Confint",
    "Cpplot",
    "Gamma",
    "IQR",
    "NeweyWest",
    "TukeyHSD",
    "abline",
    "acf",
    "ad_test",
    "add1",
    "addmargins",
    "addterm",
    "aggregate",
    "anova",
    "aov",
    "arrows",
    "as_factor",
    "as_formula",
    "augment",
    "avPlot",
    "avPlots",
    "avp",
    "barplot",
    "bartlett_test",
    "bcPower",
    "best_fit",
    "bgtest",
    "binom_test",
    "binomial",
    "boot",
    "boot_ci",
    "bootstrap",
    "boxCox",
    "boxTidwell",
    "boxcox",
    "boxplot",
    "bptest",
    "bs",
    "chisq_test",
    "coef",
    "coefci",
    "coefficients",
    "coeftest",
    "compareCoefs",
    "complete_cases",
    "confidenceEllipse",
    "confint",
    "contour",
    "contr_helmert",
    "contr_poly",
    "contr_sum",
    "contr_treatment",
    "contrasts",
    "cooks_distance",
    "coplot",
    "cor",
    "corAR1",
    "corCompSymm",
    "cor_test",
    "cov",
    "cov2cor",
    "covratio",
    "crPlot",
    "crPlots",
    "criteria",
    "cross_validate",
    "crp",
    "current_plot",
    "curve",
    "cut",
    "cv_glm",
    "dataEllipse",
    "data_frame",
    "dbeta",
    "dbinom",
    "dcauchy",
    "dchisq",
    "deltaMethod",
    "density",
    "densityPlot",
    "dev_off",
    "deviance",
    "dexp",
    "df_residual",
    "dfbeta",
    "dfbetaPlots",
    "dfbetas",
    "dfbetasPlots",
    "dffits",
    "dgamma",
    "dgeom",
    "dhyper",
    "dlnorm",
    "dlogis",
    "dmultinom",
    "dnbinom",
    "dnorm",
    "dpois",
    "drop1",
    "dropterm",
    "dunif",
    "durbinWatsonTest",
    "dweibull",
    "dwt",
    "dwtest",
    "equation",
    "expand_grid",
    "extractAIC",
    "factor",
    "fisher_test",
    "fitdistr",
    "fitted",
    "fitted_values",
    "fivenum",
    "fligner_test",
    "formula",
    "fractions",
    "friedman_test",
    "gaussian",
    "ginv",
    "glance",
    "glm",
    "glm_fit",
    "glm_nb",
    "gls",
    "gqtest",
    "halfnorm",
    "hatvalues",
    "hccm",
    "head",
    "heatmap",
    "hist",
    "ilogit",
    "image",
    "infIndexPlot",
    "influenceIndexPlot",
    "influencePlot",
    "influence_measures",
    "interaction_plot",
    "intervals",
    "invResPlot",
    "inverseResponsePlot",
    "inverse_gaussian",
    "jpeg",
    "kable",
    "kruskal_test",
    "ks_test",
    "ksmooth",
    "lda",
    "leaps",
    "legend",
    "leveneTest",
    "leveragePlot",
    "leveragePlots",
    "lht",
    "linearHypothesis",
    "lines",
    "lm",
    "lm_fit",
    "lm_influence",
    "lm_ridge",
    "lmsreg",
    "loess",
    "logLik",
    "logtrans",
    "lowess",
    "lqs",
    "lrtest",
    "ltsreg",
    "mad",
    "mahalanobis",
    "manova",
    "mantelhaen_test",
    "marginalModelPlot",
    "marginalModelPlots",
    "matlines",
    "matplot",
    "matpoints",
    "maxadjr",
    "mcnemar_test",
    "mean",
    "median",
    "merge",
    "mmp",
    "mmps",
    "model_frame",
    "model_matrix",
    "model_table",
    "mtext",
    "multinom",
    "mvrnorm",
    "na_omit",
    "ncvTest",
    "negative_binomial",
    "nls",
    "nobs",
    "ns",
    "oneway_test",
    "options",
    "outlierTest",
    "p_adjust",
    "pacf",
    "pairs",
    "pairwise_t_test",
    "pairwise_wilcox_test",
    "panel_smooth",
    "par",
    "pbeta",
    "pbinom",
    "pcauchy",
    "pchisq",
    "permutation_test",
    "persp",
    "pexp",
    "pf",
    "pgamma",
    "pgeom",
    "phyper",
    "plnorm",
    "plogis",
    "plot",
    "plot_fit",
    "plot_plane",
    "pnbinom",
    "png",
    "pnorm",
    "points",
    "poisson",
    "poisson_test",
    "polr",
    "poly",
    "polygon",
    "powerTransform",
    "power_anova_test",
    "power_prop_test",
    "power_t_test",
    "ppois",
    "predict",
    "prop_table",
    "prop_test",
    "prop_trend_test",
    "proportions",
    "prplot",
    "pt",
    "ptukey",
    "punif",
    "pweibull",
    "qbeta",
    "qbinom",
    "qcauchy",
    "qchisq",
    "qda",
    "qexp",
    "qf",
    "qgamma",
    "qgeom",
    "qhyper",
    "qlnorm",
    "qlogis",
    "qnbinom",
    "qnorm",
    "qpois",
    "qqPlot",
    "qqline",
    "qqnorm",
    "qqnorml",
    "qqp",
    "qqplot",
    "qt",
    "qtukey",
    "quantile",
    "quasi",
    "quasibinomial",
    "quasipoisson",
    "qunif",
    "qweibull",
    "r",
    "raintest",
    "rbeta",
    "rbinom",
    "rcauchy",
    "rchisq",
    "readRDS",
    "read_csv",
    "read_csv2",
    "read_delim",
    "read_delim2",
    "read_table",
    "reformulate",
    "regsubsets",
    "relevel",
    "resettest",
    "resid",
    "residualPlot",
    "residualPlots",
    "residuals",
    "rexp",
    "rf",
    "rgamma",
    "rgeom",
    "rhyper",
    "rlm",
    "rlnorm",
    "rlogis",
    "rmultinom",
    "rnbinom",
    "rnorm",
    "rpois",
    "rstandard",
    "rstudent",
    "rt",
    "rug",
    "runif",
    "rweibull",
    "sample",
    "sample_int",
    "sandwich",
    "saveRDS",
    "scale",
    "scatterplot",
    "scatterplotMatrix",
    "sd",
    "segments",
    "set_seed",
    "shapiro_test",
    "sigma",
    "simulate",
    "slp",
    "sp",
    "spm",
    "spreadLevelPlot",
    "stdres",
    "stem",
    "step",
    "stepAIC",
    "stripchart",
    "studres",
    "subset",
    "subsets",
    "sumary",
    "summary",
    "t_test",
    "table",
    "tail",
    "tapply",
    "termplot",
    "terms",
    "testTransform",
    "tidy",
    "tiff",
    "trans3d",
    "transform",
    "truehist",
    "update",
    "var",
    "varExp",
    "varIdent",
    "varPower",
    "var_test",
    "vcov",
    "vcovCL",
    "vcovHC",
    "vif",
    "waldtest",
    "weighted_mean",
    "wilcox_test",
    "write_csv",
    "write_csv2",
    "xtabs",
    "yjPower",
]

def __getattr__(name: str) -> Any: ...

def AIC(object: Any, *dots: Any, k: Any = 2, **named: Any) -> Any:
    """Akaike's criterion, -2 log L + 2 df: a number for one model, and a table for several."""

def Anova(mod: Any, error: Any = None, type: Any = 'II', white_adjust: Any = None, vcov_: Any = None, singular_ok: Any = None, *dots: Any, test_statistic: Any = 'F', **named: Any) -> Any:
    """Tests of `type` II or III for each term of a linear or generalized linear model."""

def BIC(object: Any, *dots: Any, **named: Any) -> Any:
    """Schwarz's criterion, -2 log L + log(n) df: a number for one model, and a table for
    several."""

def Boot(object: Any, f: Any = None, labels: Any = None, R: Any = 999, method: Any = 'case') -> Any:
    """Resample a linear model's cases or residuals, for its coefficients or any function of
    it."""

def Box_test(x: Any, lag: Any = 1, type: Any = 'Box-Pierce', fitdf: Any = 0) -> Any:
    """Test that a series has no autocorrelation up to some lag."""

def Boxplot(y: Any, g: Any = None, *dots: Any, data: Any = None, subset: Any = None, id: Any = None, **named: Any) -> Any:
    """Draw box plots, and name the outliers in the plot and in the result."""

def Confint(object: Any, estimate: Any = True, parm: Any = None, level: Any = 0.95, vcov_: Any = None, exponentiate: Any = False) -> Any:
    """Confidence intervals beside the estimates. With `vcov_`, they are Wald intervals."""

def Cpplot(cp: Any) -> Any:
    """Mallows' Cp against size, for the better models that `leaps` found."""

def Gamma(link: Any = None) -> Any:
    """The Gamma family, for `glm`. Its usual link is 'inverse'."""

def IQR(x: Any, na_rm: Any = False, type: Any = 7) -> Any:
    """The distance between the upper and lower quartiles."""

def NeweyWest(x: Any, lag: Any = None, order_by: Any = None, prewhite: Any = 1, adjust: Any = False, *, sandwich: Any = True, data: Any = None, verbose: Any = False) -> Any:
    """The covariance of the coefficients when the errors are autocorrelated, up to a `lag`."""

def TukeyHSD(x: Any, which: Any = None, ordered: Any = False, conf_level: Any = 0.95) -> Any:
    """Tukey's honest significant differences between the means of an `aov` fit's groups."""

def abline(a: Any = None, b: Any = None, h: Any = None, v: Any = None, reg: Any = None, coef: Any = None, untf: Any = False, *dots: Any, **named: Any) -> Any:
    """Add a fit's line, a line with intercept `a` and slope `b`, or lines at `h` and `v`."""

def acf(x: Any, lag_max: Any = None, type: Any = 'correlation', plot: Any = True, na_action: Any = None, demean: Any = True, *dots: Any, **named: Any) -> Any:
    """Plot a series' autocorrelations, and give them."""

def ad_test(x: Any) -> Any:
    """Anderson and Darling's test of normality."""

def add1(object: Any, scope: Any, scale: Any = 0, test: Any = 'none', k: Any = 2, *dots: Any, **named: Any) -> Any:
    """The fit with each term of `scope` that can be added, with a `test` of each if asked for."""

def addmargins(A: Any, margin: Any = ..., FUN: Any = None, quiet: Any = False) -> Any:
    """A table with its sums, or another function's values, at the end of each dimension."""

def addterm(object: Any, scope: Any, scale: Any = 0, test: Any = 'none', k: Any = 2, sorted: Any = False) -> Any:
    """The fit with each term of `scope` that can be added, as `add1` gives it."""

def aggregate(x: Any, by: Any = None, FUN: Any = None, *dots: Any, data: Any = None, simplify: Any = True, drop: Any = True, **named: Any) -> Any:
    """A frame with a function of each variable in each group. `x` may be a formula."""

def anova(object: Any, *dots: Any, **named: Any) -> Any:
    """The analysis of variance of one model, term by term, or the comparison of nested models."""

def aov(formula: Any, data: Any = None, *, contrasts: Any = None, subset: Any = None, weights: Any = None, na_action: Any = None) -> Any:
    """Fit an analysis of variance. A term such as `Error(block)` sets strata."""

def arrows(x0: Any, y0: Any, x1: Any = None, y1: Any = None, length: Any = 0.25, angle: Any = 30, code: Any = 2, *dots: Any, **named: Any) -> Any:
    """Add arrows, or with `angle=90, code=3` error bars."""

def as_factor(x: Any) -> Any:
    """A factor stays as it is; anything else gets its sorted values as levels."""

def as_formula(object: Any, env: Any = None) -> Any:
    """A formula from its text."""

def augment(x: Any, *dots: Any, **named: Any) -> Any:
    """A model's data, or new data, with the fitted values and diagnostics of each row."""

def avPlot(model: Any, variable: Any, id: Any = None, *dots: Any, type: Any = 'Wang', **named: Any) -> Any:
    """Plot the response against one column of the design, each less what the others explain."""

def avPlots(model: Any, terms: Any = None, intercept: Any = False, *dots: Any, id: Any = None, type: Any = 'Wang', **named: Any) -> Any:
    """An added-variable plot for each column of the `terms`. Each line's slope is a
    coefficient."""

def avp(model: Any, terms: Any = None, intercept: Any = False, *dots: Any, id: Any = None, type: Any = 'Wang', **named: Any) -> Any:
    """An added-variable plot for each column of the `terms`. Each line's slope is a
    coefficient."""

def barplot(height: Any, width: Any = None, space: Any = None, names_arg: Any = None, legend_text: Any = None, beside: Any = False, horiz: Any = False, *dots: Any, plot: Any = True, add: Any = False, args_legend: Any = None, **named: Any) -> Any:
    """Draw bars, stacked or `beside` each other for a matrix, and give their centres."""

def bartlett_test(x: Any, g: Any = None, *dots: Any, **named: Any) -> Any:
    """Bartlett's test that normal groups have one variance."""

def bcPower(U: Any, lambda_: Any, jacobian_adjusted: Any = False, gamma: Any = None) -> Any:
    """The Box-Cox transformation (U^lambda - 1) / lambda, with a power for each column."""

def best_fit(object: Any, size: Any = None, criterion: Any = None) -> Any:
    """The `lm` fit of the best model that `regsubsets` found: of one `size`, or by a
    criterion."""

def bgtest(formula: Any, order: Any = 1, order_by: Any = None, type: Any = 'Chisq', data: Any = None, fill: Any = None) -> Any:
    """The Breusch-Godfrey test of autocorrelation up to an `order`."""

def binom_test(x: Any, n: Any = None, p: Any = 0.5, alternative: Any = 'two.sided', conf_level: Any = 0.95) -> Any:
    """The exact test of x successes in n trials, with Clopper and Pearson's interval."""

def binomial(link: Any = None) -> Any:
    """The binomial family, for `glm`. Its usual link is 'logit'."""

def boot(data: Any, statistic: Any, R: Any, sim: Any = 'ordinary', stype: Any = 'i', strata: Any = None, L: Any = None, m: Any = 0, weights: Any = None, ran_gen: Any = None, mle: Any = ..., simple: Any = False, *dots: Any, parallel: Any = 'no', ncpus: Any = 1, **named: Any) -> Any:
    """Compute `statistic(data, indices)` on R resamples."""

def boot_ci(boot_out: Any, conf: Any = ..., type: Any = None, index: Any = None, var_t0: Any = None, var_t: Any = None, t0: Any = None, t: Any = None, L: Any = None, h: Any = None, hdot: Any = None, hinv: Any = None, *dots: Any, **named: Any) -> Any:
    """Normal, basic, studentized, percentile and BCa intervals from the result of `boot`."""

def bootstrap(fit: Any, B: Any = 1000, level: Any = 0.95) -> Any:
    """Percentile intervals for the coefficients, from `B` resamples of the rows."""

def boxCox(object: Any, lambda_: Any = None, plotit: Any = True, *dots: Any, data: Any = None, interp: Any = None, family: Any = 'bcPower', **named: Any) -> Any:
    """The profile log-likelihood `y` of each power `x` of a fit's or a formula's response."""

def boxTidwell(formula: Any, other_x: Any = None, data: Any = None, subset: Any = None, na_action: Any = None, verbose: Any = False, tol: Any = 0.001, max_iter: Any = 25) -> Any:
    """Estimate a power for each predictor in `formula`. Those in `other_x` stay as they are."""

def boxcox(object: Any, lambda_: Any = None, plotit: Any = True, interp: Any = None, eps: Any = 0.02, *dots: Any, **named: Any) -> Any:
    """The log-likelihood `y` of each power `x` of the response, from -2 to 2 by default."""

def boxplot(x: Any, *dots: Any, **named: Any) -> Any:
    """Draw a box for each vector, column or group, and give their statistics."""

def bptest(formula: Any, varformula: Any = None, studentize: Any = True, data: Any = None, weights: Any = None) -> Any:
    """The Breusch-Pagan test: does the variance depend on the predictors, or on `varformula`?"""

def bs(x: Any, df: Any = None, knots: Any = None, degree: Any = 3, intercept: Any = False, Boundary_knots: Any = None) -> Any:
    """A basis of B-splines."""

def chisq_test(x: Any, y: Any = None, correct: Any = True, p: Any = None, rescale_p: Any = False, simulate_p_value: Any = False, B: Any = 2000) -> Any:
    """Pearson's test of independence in a table, or of counts against the chances `p`."""

def coef(object: Any, complete: Any = None, *dots: Any, **named: Any) -> Any:
    """A model's coefficients, or the table of them in its summary."""

def coefci(x: Any, parm: Any = None, level: Any = 0.95, vcov_: Any = None, df: Any = None, *dots: Any, **named: Any) -> Any:
    """Wald intervals for the coefficients. `vcov` is as for `coeftest`."""

def coefficients(object: Any, *dots: Any, **named: Any) -> Any:
    """Another name for `coef`."""

def coeftest(x: Any, vcov_: Any = None, df: Any = None, *dots: Any, **named: Any) -> Any:
    """A t or z test of each coefficient. `vcov` is a matrix, or a function that is given
    `dots`."""

def compareCoefs(*models: Any, se: Any = True, zvals: Any = False, pvals: Any = False, vcov_: Any = None, print: Any = True, digits: Any = 3, **named: Any) -> Any:
    """Print the coefficients of several models side by side, and give them as a table."""

def complete_cases(*dots: Any, **named: Any) -> Any:
    """Which rows have no missing value."""

def confidenceEllipse(model: Any, which_coef: Any = None, vcov_: Any = None, L: Any = None, levels: Any = None, Scheffe: Any = False, dfn: Any = None, *dots: Any, chisq: Any = False, **named: Any) -> Any:
    """Plot the joint confidence region of two coefficients, and give its outline."""

def confint(object: Any, parm: Any = None, level: Any = 0.95, *dots: Any, **named: Any) -> Any:
    """Confidence intervals for a model's coefficients, or for those that `parm` names."""

def contour(x: Any = None, y: Any = None, z: Any = None, nlevels: Any = 10, levels: Any = None, labels: Any = None, *dots: Any, drawlabels: Any = True, add: Any = False, **named: Any) -> Any:
    """Draw the contour lines of a matrix."""

def contr_helmert(n: Any, contrasts: Any = True) -> Any:
    """Contrasts of each level against the mean of those before it."""

def contr_poly(n: Any, scores: Any = None, contrasts: Any = True) -> Any:
    """Orthogonal polynomial contrasts, the default for an ordered factor."""

def contr_sum(n: Any, contrasts: Any = True) -> Any:
    """Contrasts whose effects sum to zero."""

def contr_treatment(n: Any, base: Any = 1, contrasts: Any = True) -> Any:
    """Contrasts of each level against a base level."""

def contrasts(x: Any, contrasts: Any = True) -> Any:
    """The contrasts that a model would use for a factor."""

def cooks_distance(model: Any, infl: Any = None, res: Any = None, sd: Any = None, hat: Any = None, *dots: Any, **named: Any) -> Any:
    """Cook's distance: how far all of the fitted values move when a row is left out."""

def coplot(formula: Any, data: Any = None, given_values: Any = None, panel: Any = None, rows: Any = None, columns: Any = None, show_given: Any = True, *dots: Any, number: Any = None, overlap: Any = None, **named: Any) -> Any:
    """Plot y against x within ranges or levels of one or two other variables."""

def cor(x: Any, y: Any = None, use: Any = 'everything', method: Any = 'pearson') -> Any:
    """The correlation of two variables, or of each pair of columns."""

def corAR1(value: Any = 0, form: Any = None, fixed: Any = False) -> Any:
    """For `gls`: errors that are autoregressive, or equally correlated. `form` is ~ time |
    group."""

def corCompSymm(value: Any = 0, form: Any = None, fixed: Any = False) -> Any:
    """For `gls`: errors that are autoregressive, or equally correlated. `form` is ~ time |
    group."""

def cor_test(x: Any, y: Any, alternative: Any = 'two.sided', method: Any = 'pearson', exact: Any = None, conf_level: Any = 0.95, continuity: Any = False, *dots: Any, **named: Any) -> Any:
    """Test Pearson's, Kendall's or Spearman's correlation, of two vectors or of `~ x + y`."""

def cov(x: Any, y: Any = None, use: Any = 'everything', method: Any = 'pearson') -> Any:
    """The covariance of two variables, or of each pair of columns, with divisor n - 1."""

def cov2cor(V: Any) -> Any:
    """The correlation matrix of a covariance matrix."""

def covratio(model: Any, infl: Any = None, res: Any = None) -> Any:
    """How the volume of the coefficients' confidence region changes when a row is left out."""

def crPlot(model: Any, variable: Any, *dots: Any, **named: Any) -> Any:
    """Plot a term's partial residuals, with their line and smooth."""

def crPlots(model: Any, terms: Any = None, *dots: Any, **named: Any) -> Any:
    """A component-plus-residual plot for each of the `terms`, to show where a fit bends."""

def criteria(*dots: Any, full: Any = None, **named: Any) -> Any:
    """R², adjusted R², RSS/n, the leave-one-out error, two forms of Cp, AIC and BIC."""

def cross_validate(*dots: Any, K: Any = None, folds: Any = None, test: Any = None, leave_one_out: Any = False, **named: Any) -> Any:
    """The mean squared error of each model on each fold of rows, when fitted to the other
    rows."""

def crp(model: Any, terms: Any = None, *dots: Any, **named: Any) -> Any:
    """A component-plus-residual plot for each of the `terms`, to show where a fit bends."""

def current_plot() -> Any:
    """The page being drawn, whether Python or R code drew it."""

def curve(expr: Any, from_: Any = None, to: Any = None, n: Any = 101, add: Any = False, type: Any = 'l', xname: Any = 'x', *dots: Any, **named: Any) -> Any:
    """Draw a function, or R code in `x`."""

def cut(x: Any, breaks: Any, labels: Any = None, include_lowest: Any = False, right: Any = True, dig_lab: Any = 3, ordered_result: Any = False, *dots: Any, **named: Any) -> Any:
    """A factor of the interval that each number falls in. `breaks` may be a count of
    intervals."""

def cv_glm(data: Any, glmfit: Any, cost: Any = None, K: Any = None) -> Any:
    """The cost of predicting each of `K` random folds from the others; by default, each row."""

def dataEllipse(x: Any, y: Any = None, *dots: Any, **named: Any) -> Any:
    """Plot points with the normal-theory contours that hold the shares `levels` of them."""

def data_frame(*dots: Any, row_names: Any = ..., check_names: Any = True, fix_empty_names: Any = True, stringsAsFactors: Any = False, **named: Any) -> Any:
    """A data frame of the given columns. Short ones are recycled."""

def dbeta(x: Any, shape1: Any, shape2: Any, ncp: Any = None, log: Any = False) -> Any:
    """The density or point probability of a beta distribution."""

def dbinom(x: Any, size: Any, prob: Any, log: Any = False) -> Any:
    """The density or point probability of a binomial distribution."""

def dcauchy(x: Any, location: Any = 0, scale: Any = 1, log: Any = False) -> Any:
    """The density or point probability of a Cauchy distribution."""

def dchisq(x: Any, df: Any, ncp: Any = None, log: Any = False) -> Any:
    """The density or point probability of a chi-squared distribution."""

def deltaMethod(object: Any, g_: Any, vcov_: Any = None, *, parameterNames: Any = None, func: Any = None, constants: Any = None, level: Any = 0.95, rhs: Any = None, singular_ok: Any = False) -> Any:
    """Estimate `g_`, R code in the coefficients' names, with its standard error and interval."""

def density(x: Any, bw: Any = None, adjust: Any = 1, kernel: Any = 'gaussian', weights: Any = None, *dots: Any, n: Any = 512, from_: Any = None, to: Any = None, cut: Any = 3, na_rm: Any = False, **named: Any) -> Any:
    """A kernel density estimate, which `plot` and `lines` draw."""

def densityPlot(x: Any, g: Any = None, method: Any = 'adaptive', bw: Any = None, adjust: Any = 1, *dots: Any, data: Any = None, subset: Any = None, **named: Any) -> Any:
    """Plot a density estimate, or one for each group, and give it."""

def dev_off(which: Any = None) -> Any:
    """Finish the file that `png` or `pdf` began."""

def deviance(object: Any, *dots: Any, **named: Any) -> Any:
    """A model's deviance: for a linear model, the residual sum of squares."""

def dexp(x: Any, rate: Any = 1, log: Any = False) -> Any:
    """The density or point probability of an exponential distribution."""

def df_residual(object: Any, *dots: Any, **named: Any) -> Any:
    """The residual degrees of freedom."""

def dfbeta(model: Any, infl: Any = None, *dots: Any, **named: Any) -> Any:
    """The change in each coefficient when a row is left out."""

def dfbetaPlots(model: Any, terms: Any = None, intercept: Any = False, labels: Any = None, *dots: Any, id_method: Any = None, id_n: Any = 0, **named: Any) -> Any:
    """Plot the change in each coefficient as each row is left out, labelling `id_n` rows."""

def dfbetas(model: Any, infl: Any = None, *dots: Any, **named: Any) -> Any:
    """The change in each coefficient when a row is left out, in standard errors."""

def dfbetasPlots(model: Any, terms: Any = None, intercept: Any = False, labels: Any = None, *dots: Any, id_method: Any = None, id_n: Any = 0, **named: Any) -> Any:
    """Plot the change in each coefficient as each row is left out, labelling `id_n` rows."""

def dffits(model: Any, infl: Any = None, res: Any = None) -> Any:
    """How far a row's own fitted value moves when it is left out, in standard errors."""

def dgamma(x: Any, shape: Any, rate: Any = None, scale: Any = None, log: Any = False) -> Any:
    """The density or point probability of a gamma distribution."""

def dgeom(x: Any, prob: Any, log: Any = False) -> Any:
    """The density or point probability of the distribution of the failures before a success."""

def dhyper(x: Any, m: Any, n: Any, k: Any, log: Any = False) -> Any:
    """The density or point probability of the distribution of the white balls in k draws from m
    white balls and n black ones."""

def dlnorm(x: Any, meanlog: Any = 0, sdlog: Any = 1, log: Any = False) -> Any:
    """The density or point probability of a log-normal distribution."""

def dlogis(x: Any, location: Any = 0, scale: Any = 1, log: Any = False) -> Any:
    """The density or point probability of a logistic distribution."""

def dmultinom(x: Any, size: Any = None, prob: Any = None, log: Any = False) -> Any:
    """The chance of the counts x under a multinomial distribution."""

def dnbinom(x: Any, size: Any, prob: Any = None, mu: Any = None, log: Any = False) -> Any:
    """The density or point probability of a negative binomial distribution."""

def dnorm(x: Any, mean: Any = 0, sd: Any = 1, log: Any = False) -> Any:
    """The density or point probability of a normal distribution."""

def dpois(x: Any, lambda_: Any, log: Any = False) -> Any:
    """The density or point probability of a Poisson distribution."""

def drop1(object: Any, scope: Any = None, scale: Any = 0, test: Any = 'none', k: Any = 2, *dots: Any, **named: Any) -> Any:
    """The fit without each term that can be dropped, with a `test` of each if asked for."""

def dropterm(object: Any, scope: Any = None, scale: Any = 0, test: Any = 'none', k: Any = 2, sorted: Any = False) -> Any:
    """The fit without each term that can be dropped, as `drop1` gives it."""

def dunif(x: Any, min: Any = 0, max: Any = 1, log: Any = False) -> Any:
    """The density or point probability of a uniform distribution."""

def durbinWatsonTest(model: Any, max_lag: Any = 1, simulate: Any = True, reps: Any = 1000, method: Any = 'resample', alternative: Any = 'two.sided') -> Any:
    """The residuals' autocorrelations and Durbin-Watson statistics, with bootstrap p-values."""

def dweibull(x: Any, shape: Any, scale: Any = 1, log: Any = False) -> Any:
    """The density or point probability of a Weibull distribution."""

def dwt(model: Any, max_lag: Any = 1, simulate: Any = True, reps: Any = 1000, method: Any = 'resample', alternative: Any = 'two.sided') -> Any:
    """The residuals' autocorrelations and Durbin-Watson statistics, with bootstrap p-values."""

def dwtest(formula: Any, order_by: Any = None, alternative: Any = 'greater', iterations: Any = 15, exact: Any = None, tol: Any = 1e-10, data: Any = None) -> Any:
    """The Durbin-Watson test of first-order autocorrelation. It is exact below 100 rows."""

def equation(fit: Any, digits: Any = None) -> Any:
    """The fitted equation. Its `text` and `latex` are strings."""

def expand_grid(*dots: Any, KEEP_OUT_ATTRS: Any = True, stringsAsFactors: Any = True, **named: Any) -> Any:
    """A frame with a row for each combination of the values."""

def extractAIC(fit: Any, scale: Any = 0, k: Any = 2, *dots: Any, **named: Any) -> Any:
    """The number of coefficients, and n log(RSS/n) + k times that number."""

def factor(x: Any = ..., levels: Any = None, labels: Any = None, exclude: Any = ..., ordered: Any = None) -> Any:
    """A categorical variable. The first level is the baseline in a model."""

def fisher_test(x: Any, y: Any = None, workspace: Any = None, *, or_: Any = 1, alternative: Any = 'two.sided', conf_int: Any = True, conf_level: Any = 0.95, simulate_p_value: Any = False, B: Any = 2000) -> Any:
    """Fisher's exact test of independence in a table."""

def fitdistr(x: Any, densfun: Any, start: Any = None, *dots: Any, **named: Any) -> Any:
    """Fit a distribution, given by its name or its density function, by maximum likelihood."""

def fitted(object: Any, *dots: Any, **named: Any) -> Any:
    """A model's fitted values, on the rows of its data."""

def fitted_values(object: Any, *dots: Any, **named: Any) -> Any:
    """Another name for `fitted`."""

def fivenum(x: Any, na_rm: Any = True) -> Any:
    """Tukey's minimum, lower hinge, median, upper hinge and maximum."""

def fligner_test(x: Any, g: Any = None, *dots: Any, **named: Any) -> Any:
    """Fligner and Killeen's rank test that groups have one variance."""

def formula(x: Any, *dots: Any, **named: Any) -> Any:
    """A model's formula, with any `.` written out."""

def fractions(x: Any, cycles: Any = 10, max_denominator: Any = 2000) -> Any:
    """The same numbers, which print as fractions."""

def friedman_test(y: Any, groups: Any = None, blocks: Any = None, *dots: Any, **named: Any) -> Any:
    """Friedman's test, of a matrix with a row for each block, or of `y ~ group | block`."""

def gaussian(link: Any = None) -> Any:
    """The gaussian family, for `glm`. Its usual link is 'identity'."""

def ginv(X: Any, tol: Any = 1.4901161193847656e-08) -> Any:
    """The Moore-Penrose inverse of a matrix."""

def glance(x: Any, *dots: Any, **named: Any) -> Any:
    """A model's measures of fit, as a table of one row."""

def glm(formula: Any, family: Any = None, data: Any = None, weights: Any = None, subset: Any = None, na_action: Any = None, start: Any = None, etastart: Any = None, mustart: Any = None, offset: Any = None, control: Any = None, model: Any = True, method: Any = 'glm.fit', x: Any = False, y: Any = True, singular_ok: Any = True, contrasts: Any = None, *dots: Any, **named: Any) -> Any:
    """Fit a generalized linear model. The family is gaussian unless another is given."""

def glm_fit(x: Any, y: Any, weights: Any = None, start: Any = None, etastart: Any = None, mustart: Any = None, offset: Any = None, family: Any = None, control: Any = None, intercept: Any = True, singular_ok: Any = True) -> Any:
    """A generalized linear model on a design matrix. `intercept` only sets the null model."""

def glm_nb(formula: Any, data: Any = None, weights: Any = None, subset: Any = None, na_action: Any = None, start: Any = None, etastart: Any = None, mustart: Any = None, control: Any = None, *dots: Any, contrasts: Any = None, init_theta: Any = None, link: Any = None, **named: Any) -> Any:
    """Fit a negative binomial model to counts, and estimate its `theta` by maximum likelihood."""

def gls(model: Any, data: Any = None, correlation: Any = None, weights: Any = None, subset: Any = None, method: Any = 'REML', na_action: Any = 'fail') -> Any:
    """Generalized least squares, with a `correlation` such as `corAR1`, or `weights` such as"""

def gqtest(formula: Any, point: Any = 0.5, fraction: Any = 0, alternative: Any = 'greater', order_by: Any = None, data: Any = None) -> Any:
    """The Goldfeld-Quandt test: is the variance the same before and after a `point`?"""

def halfnorm(x: Any, nlab: Any = 2, labs: Any = None, *dots: Any, **named: Any) -> Any:
    """Absolute values against half-normal quantiles, with the `nlab` largest shown by `labs`."""

def hatvalues(model: Any, infl: Any = None, *dots: Any, **named: Any) -> Any:
    """Each row's leverage: the diagonal of the hat matrix."""

def hccm(model: Any, type: Any = 'hc3', singular_ok: Any = True) -> Any:
    """The coefficients' covariance matrix, corrected for heteroscedasticity."""

def head(x: Any, n: Any = ..., *dots: Any, **named: Any) -> Any:
    """The first `n` rows or elements. A negative `n` gives all but the last `-n`."""

def heatmap(x: Any, Rowv: Any = None, Colv: Any = None, *dots: Any, symm: Any = False, revC: Any = None, scale: Any = None, margins: Any = None, labRow: Any = None, labCol: Any = None, **named: Any) -> Any:
    """Colour a matrix, with similar rows and similar columns together."""

def hist(x: Any, breaks: Any = None, freq: Any = None, probability: Any = None, include_lowest: Any = True, right: Any = True, *dots: Any, plot: Any = True, labels: Any = None, nclass: Any = None, add: Any = False, **named: Any) -> Any:
    """Draw a histogram with R's breaks, and give them with the counts."""

def ilogit(x: Any) -> Any:
    """The probability that has these log odds."""

def image(x: Any = None, y: Any = None, z: Any = None, *dots: Any, add: Any = False, **named: Any) -> Any:
    """Colour a grid by the values of a matrix."""

def infIndexPlot(model: Any, vars: Any = None, id: Any = None, *dots: Any, **named: Any) -> Any:
    """Plot 'Cook', 'Studentized', 'Bonf' and 'hat', or the `vars` named, against the row
    number."""

def influenceIndexPlot(model: Any, vars: Any = None, id: Any = None, *dots: Any, **named: Any) -> Any:
    """Plot 'Cook', 'Studentized', 'Bonf' and 'hat', or the `vars` named, against the row
    number."""

def influencePlot(model: Any, scale: Any = 10, *dots: Any, id: Any = None, **named: Any) -> Any:
    """Plot studentized residuals against leverage, in bubbles whose area is Cook's distance."""

def influence_measures(model: Any) -> Any:
    """DFBETAS, DFFITS, the covariance ratio, Cook's distance and the leverage of each row."""

def interaction_plot(x_factor: Any, trace_factor: Any, response: Any, fun: Any = None, type: Any = 'l', legend: Any = True, trace_label: Any = None, fixed: Any = False, *dots: Any, **named: Any) -> Any:
    """Plot the mean response by one factor, with a line for each level of another."""

def intervals(object: Any, level: Any = 0.95, which: Any = 'all') -> Any:
    """Intervals for the coefficients of a `gls` fit, and for the parameters of its errors."""

def invResPlot(model: Any, lambda_: Any = None, *dots: Any, family: Any = 'bcPower', optimal: Any = True, robust: Any = False, id: Any = None, **named: Any) -> Any:
    """Plot the fit against the response, with the curve of the best power and of each
    `lambda_`."""

def inverseResponsePlot(model: Any, lambda_: Any = None, *dots: Any, family: Any = 'bcPower', optimal: Any = True, robust: Any = False, id: Any = None, **named: Any) -> Any:
    """Plot the fit against the response, with the curve of the best power and of each
    `lambda_`."""

def inverse_gaussian(link: Any = None) -> Any:
    """The inverse.gaussian family, for `glm`. Its usual link is '1/mu^2'."""

def jpeg(filename: Any = None, width: Any = 480, height: Any = 480, units: Any = 'px', pointsize: Any = 12, bg: Any = None, res: Any = None, *dots: Any, **named: Any) -> Any:
    """Send plots to an image file until `dev_off()`."""

def kable(x: Any, format: Any = None, digits: Any = None, row_names: Any = ..., col_names: Any = ..., align: Any = None, caption: Any = None, label: Any = None, format_args: Any = ..., escape: Any = True, *, padding: Any = 1, booktabs: Any = False, longtable: Any = False, position: Any = '', centering: Any = True, vline: Any = None, linesep: Any = None, valign: Any = None, caption_short: Any = '', toprule: Any = None, midrule: Any = None, bottomrule: Any = None, table_attr: Any = '') -> Any:
    """A table as 'pipe' or 'simple' Markdown, 'latex' or 'html'. A notebook shows it as a
    table."""

def kruskal_test(x: Any, g: Any = None, *dots: Any, **named: Any) -> Any:
    """Kruskal and Wallis's rank test that groups have one location."""

def ks_test(x: Any, y: Any, *dots: Any, alternative: Any = 'two.sided', exact: Any = None, **named: Any) -> Any:
    """The Kolmogorov-Smirnov test, against a second sample or a distribution such as 'pnorm'."""

def ksmooth(x: Any, y: Any, kernel: Any = 'box', bandwidth: Any = 0.5, range_x: Any = None, n_points: Any = None, x_points: Any = None) -> Any:
    """Nadaraya and Watson's local average. The kernel's quartiles are `bandwidth` / 2 apart."""

def lda(formula: Any, data: Any = None, *, prior: Any = None, tol: Any = 0.0001, subset: Any = None, na_action: Any = None) -> Any:
    """Linear discriminant analysis: the groups share one covariance matrix."""

def leaps(x: Any, y: Any, wt: Any = None, int: Any = True, method: Any = 'Cp', nbest: Any = 10, names: Any = None) -> Any:
    """The `nbest` best subsets of each size of the columns of `x`, with one criterion of each."""

def legend(x: Any, y: Any = None, legend: Any = None, fill: Any = None, *dots: Any, **named: Any) -> Any:
    """Add a legend to the current plot, at a point or at a place such as 'topleft'."""

def leveneTest(y: Any, group: Any = None, center: Any = None, *dots: Any, data: Any = None, **named: Any) -> Any:
    """Test for equal variances: of `y` in each `group`, or in the cells of a formula or fit."""

def leveragePlot(model: Any, term_name: Any, id: Any = None, *dots: Any, **named: Any) -> Any:
    """Sall's added-variable plot for a whole term. It gives the rows that it labels."""

def leveragePlots(model: Any, terms: Any = None, *dots: Any, id: Any = None, **named: Any) -> Any:
    """A leverage plot for each of the `terms`."""

def lht(model: Any, hypothesis_matrix: Any, rhs: Any = None, test: Any = None, vcov_: Any = None, white_adjust: Any = None, singular_ok: Any = False, verbose: Any = False, coef_: Any = None, error_df: Any = None) -> Any:
    """Test restrictions on the coefficients, given as equations or as a matrix and `rhs`."""

def linearHypothesis(model: Any, hypothesis_matrix: Any, rhs: Any = None, test: Any = None, vcov_: Any = None, white_adjust: Any = None, singular_ok: Any = False, verbose: Any = False, coef_: Any = None, error_df: Any = None) -> Any:
    """Test restrictions on the coefficients, given as equations or as a matrix and `rhs`."""

def lines(x: Any, y: Any = None, type: Any = 'l', *dots: Any, **named: Any) -> Any:
    """Join points on the current plot."""

def lm(formula: Any, data: Any = None, subset: Any = None, weights: Any = None, na_action: Any = None, method: Any = 'qr', model: Any = True, x: Any = False, y: Any = False, qr: Any = True, singular_ok: Any = True, contrasts: Any = None, offset: Any = None, *dots: Any, tol: Any = 1e-07, **named: Any) -> Any:
    """Fit a linear model by least squares."""

def lm_fit(x: Any, y: Any, *, tol: Any = 1e-07) -> Any:
    """Least squares on a design matrix."""

def lm_influence(model: Any, do_coef: Any = True) -> Any:
    """Each row's leverage and residual, and what leaving it out does to the fit."""

def lm_ridge(formula: Any, data: Any = None, subset: Any = None, na_action: Any = None, lambda_: Any = None, *, contrasts: Any = None) -> Any:
    """Ridge regression. `coef` gives the coefficients on the data's scale, a row for each
    penalty."""

def lmsreg(*dots: Any, **named: Any) -> Any:
    """Least median of squares: `lqs` with the method 'lms'."""

def loess(formula: Any, data: Any = None, weights: Any = None, subset: Any = None, na_action: Any = None, model: Any = False, span: Any = None, enp_target: Any = None, degree: Any = 2, parametric: Any = None, drop_square: Any = None, normalize: Any = True, family: Any = 'gaussian', method: Any = 'loess', control: Any = None, *dots: Any, **named: Any) -> Any:
    """Fit a smooth surface by local polynomials, each on a share `span` of the rows (0.75)."""

def logLik(object: Any, REML: Any = False, *dots: Any, **named: Any) -> Any:
    """The log-likelihood. Its degrees of freedom count the error variance."""

def logtrans(object: Any, *dots: Any, alpha: Any = None, plotit: Any = True, interp: Any = None, **named: Any) -> Any:
    """The log-likelihood `y` of the response log(response + `x`), for each `x` in `alpha`."""

def lowess(x: Any, y: Any = None, f: Any = 0.6666666666666666, iter: Any = 3, delta: Any = None) -> Any:
    """Cleveland's robust smoother. `lines` draws the result."""

def lqs(formula: Any, data: Any = None, *, quantile: Any = None, nsamp: Any = None, adjust: Any = True, k0: Any = 1.548, method: Any = 'lts', subset: Any = None, na_action: Any = None, contrasts: Any = None) -> Any:
    """Least trimmed squares, least median or quantile of squares, or S-estimation."""

def lrtest(object: Any, *dots: Any, **named: Any) -> Any:
    """Likelihood ratio tests of nested models, which are given as for `waldtest`."""

def ltsreg(*dots: Any, **named: Any) -> Any:
    """Least trimmed squares: `lqs` with the method 'lts'."""

def mad(x: Any, center: Any = None, constant: Any = 1.4826, na_rm: Any = False, low: Any = False, high: Any = False) -> Any:
    """The median absolute deviation, scaled to estimate a normal's standard deviation."""

def mahalanobis(x: Any, center: Any, cov: Any, inverted: Any = False) -> Any:
    """The squared distance of each row from `center`, in the metric of `cov`."""

def manova(*dots: Any, **named: Any) -> Any:
    """Fit a multivariate analysis of variance. It takes the arguments of `aov`."""

def mantelhaen_test(x: Any, y: Any = None, z: Any = None, alternative: Any = 'two.sided', correct: Any = True, exact: Any = False, conf_level: Any = 0.95) -> Any:
    """Test that x and y are independent at each level of z. `x` may be their three-way table."""

def marginalModelPlot(model: Any, variable: Any = None, *dots: Any, **named: Any) -> Any:
    """Compare smooths of the response and of the fitted values, against `variable` or the fit."""

def marginalModelPlots(model: Any, terms: Any = None, fitted: Any = True, *dots: Any, **named: Any) -> Any:
    """A marginal model plot for each numeric term and for the fit."""

def matlines(x: Any = None, y: Any = None, type: Any = None, *dots: Any, add: Any = False, **named: Any) -> Any:
    """Draw each column of `y` against `x`. `matlines` and `matpoints` add to the current plot."""

def matplot(x: Any = None, y: Any = None, type: Any = None, *dots: Any, add: Any = False, **named: Any) -> Any:
    """Draw each column of `y` against `x`. `matlines` and `matpoints` add to the current plot."""

def matpoints(x: Any = None, y: Any = None, type: Any = None, *dots: Any, add: Any = False, **named: Any) -> Any:
    """Draw each column of `y` against `x`. `matlines` and `matpoints` add to the current plot."""

def maxadjr(l: Any, best: Any = 3) -> Any:
    """The `best` largest adjusted R² that `leaps` found, named by their predictors' numbers."""

def mcnemar_test(x: Any, y: Any = None, correct: Any = True) -> Any:
    """McNemar's test that a square table of paired answers is symmetric."""

def mean(x: Any, trim: Any = 0, na_rm: Any = False, *dots: Any, **named: Any) -> Any:
    """The arithmetic mean, without the fraction `trim` of the values at each end."""

def median(x: Any, na_rm: Any = False, *dots: Any, **named: Any) -> Any:
    """The middle value, or the mean of the two middle values."""

def merge(x: Any, y: Any, by: Any = ..., by_x: Any = None, by_y: Any = None, all: Any = False, all_x: Any = None, all_y: Any = None, sort: Any = True, suffixes: Any = ..., no_dups: Any = True, incomparables: Any = ..., *dots: Any, **named: Any) -> Any:
    """Join two frames on the columns `by`: by default, on all that they share."""

def mmp(model: Any, variable: Any = None, *dots: Any, **named: Any) -> Any:
    """Compare smooths of the response and of the fitted values, against `variable` or the fit."""

def mmps(model: Any, terms: Any = None, fitted: Any = True, *dots: Any, **named: Any) -> Any:
    """A marginal model plot for each numeric term and for the fit."""

def model_frame(formula: Any, data: Any = None, subset: Any = None, na_action: Any = None, drop_unused_levels: Any = False, xlev: Any = None, *dots: Any, **named: Any) -> Any:
    """The variables of a formula or a model, on the rows that it uses."""

def model_matrix(object: Any, data: Any = None, contrasts_arg: Any = None, xlev: Any = None, *dots: Any, **named: Any) -> Any:
    """The design matrix of a formula or a model."""

def model_table(*dots: Any, format: Any = 'markdown', digits: Any = 3, statistic: Any = 'std.error', conf_level: Any = 0.95, stars: Any = True, **named: Any) -> Any:
    """Models side by side: each estimate, with a statistic below it, and then measures of fit."""

def mtext(text: Any, side: Any = None, line: Any = None, *dots: Any, **named: Any) -> Any:
    """Write in a margin of the current plot, or with `outer=True` of the page."""

def multinom(formula: Any, data: Any = None, weights: Any = None, subset: Any = None, na_action: Any = None, contrasts: Any = None, Hess: Any = False, *, model: Any = False, maxit: Any = 100, trace: Any = True, abstol: Any = 0.0001, reltol: Any = 1e-08) -> Any:
    """Fit the log odds of each class against the first. The response is a factor, or counts."""

def mvrnorm(n: Any = 1, mu: Any = ..., Sigma: Any = ..., tol: Any = 1e-06, empirical: Any = False) -> Any:
    """Draws from a multivariate normal distribution, one in each row."""

def na_omit(object: Any, *dots: Any, **named: Any) -> Any:
    """The rows that have no missing value."""

def ncvTest(model: Any, var_formula: Any = None, *dots: Any, **named: Any) -> Any:
    """The score test of constant variance, against a change with the fit or with
    `var_formula`."""

def negative_binomial(theta: Any, link: Any = None) -> Any:
    """The family for counts whose variance is mu + mu² / theta. `glm.nb` estimates `theta`."""

def nls(formula: Any, data: Any = None, start: Any = None, control: Any = None, algorithm: Any = 'default', trace: Any = False, subset: Any = None, weights: Any = None, na_action: Any = None) -> Any:
    """Fit a model that is not linear in its parameters, from the values in `start`."""

def nobs(object: Any, *dots: Any, **named: Any) -> Any:
    """The number of rows that a model was fitted to."""

def ns(x: Any, df: Any = None, knots: Any = None, intercept: Any = False, Boundary_knots: Any = None) -> Any:
    """A basis of natural cubic splines, which are straight beyond the boundary knots."""

def oneway_test(formula: Any, data: Any = None, subset: Any = None, na_action: Any = None, var_equal: Any = False) -> Any:
    """Welch's test that several groups have one mean; with `var_equal`, the usual F test."""

def options(*dots: Any, **named: Any) -> Any:
    """Set options, such as `digits`, `width` and `scipen`, and return what they were."""

def outlierTest(model: Any, cutoff: Any = 0.05, n_max: Any = 10, order: Any = True, labels: Any = None) -> Any:
    """Bonferroni tests of the largest studentized residuals."""

def p_adjust(p: Any, method: Any = 'holm', n: Any = None) -> Any:
    """Adjust p-values for there being several of them."""

def pacf(x: Any, lag_max: Any = None, plot: Any = True, na_action: Any = None, *dots: Any, **named: Any) -> Any:
    """Plot a series' partial autocorrelations, and give them."""

def pairs(x: Any, labels: Any = None, panel: Any = None, *dots: Any, lower_panel: Any = None, upper_panel: Any = None, diag_panel: Any = None, cex_labels: Any = None, font_labels: Any = None, gap: Any = 1, **named: Any) -> Any:
    """Plot each column against each other."""

def pairwise_t_test(x: Any, g: Any, p_adjust_method: Any = 'holm', pool_sd: Any = None, paired: Any = False, alternative: Any = 'two.sided', *dots: Any, **named: Any) -> Any:
    """A t test for each pair of groups, by default with the variance pooled over them all."""

def pairwise_wilcox_test(x: Any, g: Any, p_adjust_method: Any = 'holm', paired: Any = False, *dots: Any, **named: Any) -> Any:
    """Wilcoxon's test for each pair of groups."""

def panel_smooth(x: Any, y: Any, *dots: Any, span: Any = 0.6666666666666666, iter: Any = 3, **named: Any) -> Any:
    """Add points and their lowess smooth: a `panel` for `pairs` and `coplot`."""

def par(*dots: Any, no_readonly: Any = False, **named: Any) -> Any:
    """Set or read graphical parameters. Setting gives the old values, which `par` takes back."""

def pbeta(q: Any, shape1: Any, shape2: Any, ncp: Any = None, lower_tail: Any = True, log_p: Any = False) -> Any:
    """P(X <= q) under a beta distribution."""

def pbinom(q: Any, size: Any, prob: Any, lower_tail: Any = True, log_p: Any = False) -> Any:
    """P(X <= q) under a binomial distribution."""

def pcauchy(q: Any, location: Any = 0, scale: Any = 1, lower_tail: Any = True, log_p: Any = False) -> Any:
    """P(X <= q) under a Cauchy distribution."""

def pchisq(q: Any, df: Any, ncp: Any = None, lower_tail: Any = True, log_p: Any = False) -> Any:
    """P(X <= q) under a chi-squared distribution."""

def permutation_test(fit: Any, B: Any = 1000, statistic: Any = 'R2') -> Any:
    """Test that no predictor matters, by shuffling the response `B` times."""

def persp(x: Any = None, y: Any = None, z: Any = None, *dots: Any, **named: Any) -> Any:
    """Draw a surface over a grid, and give the matrix with which `trans3d` adds to it."""

def pexp(q: Any, rate: Any = 1, lower_tail: Any = True, log_p: Any = False) -> Any:
    """P(X <= q) under an exponential distribution."""

def pf(q: Any, df1: Any, df2: Any, ncp: Any = None, lower_tail: Any = True, log_p: Any = False) -> Any:
    """P(X <= q) under an F distribution."""

def pgamma(q: Any, shape: Any, rate: Any = None, scale: Any = None, lower_tail: Any = True, log_p: Any = False) -> Any:
    """P(X <= q) under a gamma distribution."""

def pgeom(q: Any, prob: Any, lower_tail: Any = True, log_p: Any = False) -> Any:
    """P(X <= q) under the distribution of the failures before a success."""

def phyper(q: Any, m: Any, n: Any, k: Any, lower_tail: Any = True, log_p: Any = False) -> Any:
    """P(X <= q) under the distribution of the white balls in k draws from m white balls and n
    black ones."""

def plnorm(q: Any, meanlog: Any = 0, sdlog: Any = 1, lower_tail: Any = True, log_p: Any = False) -> Any:
    """P(X <= q) under a log-normal distribution."""

def plogis(q: Any, location: Any = 0, scale: Any = 1, lower_tail: Any = True, log_p: Any = False) -> Any:
    """P(X <= q) under a logistic distribution."""

def plot(x: Any, y: Any = None, type: Any = None, *dots: Any, panel_first: Any = None, panel_last: Any = None, **named: Any) -> Any:
    """Plot a fit's diagnostics, a formula, two vectors, a data frame or a function."""

def plot_fit(fit: Any, x: Any = None, by: Any = None, interval: Any = None, level: Any = 0.95, *dots: Any, **named: Any) -> Any:
    """Plot the data, the fitted curve and its bands, with a curve for each level of a factor."""

def plot_plane(fit: Any, x: Any = None, y: Any = None, *dots: Any, **named: Any) -> Any:
    """Draw the fitted surface of two numeric predictors in 3-D, with the points and residuals."""

def pnbinom(q: Any, size: Any, prob: Any = None, mu: Any = None, lower_tail: Any = True, log_p: Any = False) -> Any:
    """P(X <= q) under a negative binomial distribution."""

def png(filename: Any = None, width: Any = 480, height: Any = 480, units: Any = 'px', pointsize: Any = 12, bg: Any = None, res: Any = None, *dots: Any, **named: Any) -> Any:
    """Send plots to an image file until `dev_off()`."""

def pnorm(q: Any, mean: Any = 0, sd: Any = 1, lower_tail: Any = True, log_p: Any = False) -> Any:
    """P(X <= q) under a normal distribution."""

def points(x: Any, y: Any = None, type: Any = 'p', *dots: Any, **named: Any) -> Any:
    """Add points to the current plot."""

def poisson(link: Any = None) -> Any:
    """The poisson family, for `glm`. Its usual link is 'log'."""

def poisson_test(x: Any, T: Any = ..., r: Any = 1, alternative: Any = 'two.sided', conf_level: Any = 0.95) -> Any:
    """Test that x events in time T have rate r, or that two rates have the ratio r."""

def polr(formula: Any, data: Any = None, weights: Any = None, start: Any = None, *, subset: Any = None, na_action: Any = None, contrasts: Any = None, Hess: Any = False, model: Any = True, method: Any = 'logistic') -> Any:
    """The proportional odds model, or with another `method` its probit and other relatives."""

def poly(x: Any, *dots: Any, degree: Any = 1, coefs: Any = ..., raw: Any = False, simple: Any = False, **named: Any) -> Any:
    """Orthogonal polynomials of `x`, or with `raw=True` its powers."""

def polygon(x: Any, y: Any = None, *dots: Any, **named: Any) -> Any:
    """Add polygons, with NA between them."""

def powerTransform(object: Any, data: Any = None, subset: Any = None, weights: Any = None, na_action: Any = None, family: Any = 'bcPower') -> Any:
    """Estimate the power of a fit's or a formula's response, or of each of some variables."""

def power_anova_test(groups: Any = None, n: Any = None, between_var: Any = None, within_var: Any = None, sig_level: Any = ..., power: Any = None) -> Any:
    """For a balanced one-way analysis of variance, find whichever argument is None."""

def power_prop_test(n: Any = None, p1: Any = None, p2: Any = None, sig_level: Any = ..., power: Any = None, alternative: Any = 'two.sided', strict: Any = False, tol: Any = 0.0001220703125) -> Any:
    """For two proportions, find whichever of `n`, `p1`, `p2`, `sig_level` and `power` is None."""

def power_t_test(n: Any = None, delta: Any = None, sd: Any = ..., sig_level: Any = ..., power: Any = None, type: Any = 'two.sample', alternative: Any = 'two.sided', strict: Any = False, tol: Any = 0.0001220703125) -> Any:
    """Find whichever of `n`, `delta`, `sd`, `sig_level` and `power` is None."""

def ppois(q: Any, lambda_: Any, lower_tail: Any = True, log_p: Any = False) -> Any:
    """P(X <= q) under a Poisson distribution."""

def predict(object: Any, *dots: Any, **named: Any) -> Any:
    """A model's predictions, for new data or for its own rows."""

def prop_table(x: Any, margin: Any = ...) -> Any:
    """Each cell's share of the whole, or of its row (`margin=1`) or column (`margin=2`)."""

def prop_test(x: Any, n: Any = None, p: Any = None, alternative: Any = 'two.sided', conf_level: Any = 0.95, correct: Any = True) -> Any:
    """The chi-squared test that proportions are equal, or that they are those of `p`."""

def prop_trend_test(x: Any, n: Any, score: Any = None) -> Any:
    """Cochran and Armitage's test that proportions have a trend along some scores."""

def proportions(x: Any, margin: Any = ...) -> Any:
    """Each cell's share of the whole, or of its row (`margin=1`) or column (`margin=2`)."""

def prplot(g: Any, i: Any) -> Any:
    """The partial residuals of the `i`th predictor, counted from 1."""

def pt(q: Any, df: Any, ncp: Any = None, lower_tail: Any = True, log_p: Any = False) -> Any:
    """P(X <= q) under Student's t distribution."""

def ptukey(q: Any, nmeans: Any, df: Any, nranges: Any = 1, lower_tail: Any = True, log_p: Any = False) -> Any:
    """P(X <= q) under the studentized range distribution."""

def punif(q: Any, min: Any = 0, max: Any = 1, lower_tail: Any = True, log_p: Any = False) -> Any:
    """P(X <= q) under a uniform distribution."""

def pweibull(q: Any, shape: Any, scale: Any = 1, lower_tail: Any = True, log_p: Any = False) -> Any:
    """P(X <= q) under a Weibull distribution."""

def qbeta(p: Any, shape1: Any, shape2: Any, ncp: Any = None, lower_tail: Any = True, log_p: Any = False) -> Any:
    """Quantiles of a beta distribution."""

def qbinom(p: Any, size: Any, prob: Any, lower_tail: Any = True, log_p: Any = False) -> Any:
    """Quantiles of a binomial distribution."""

def qcauchy(p: Any, location: Any = 0, scale: Any = 1, lower_tail: Any = True, log_p: Any = False) -> Any:
    """Quantiles of a Cauchy distribution."""

def qchisq(p: Any, df: Any, ncp: Any = None, lower_tail: Any = True, log_p: Any = False) -> Any:
    """Quantiles of a chi-squared distribution."""

def qda(formula: Any, data: Any = None, *, prior: Any = None, subset: Any = None, na_action: Any = None) -> Any:
    """Quadratic discriminant analysis: each group has its own covariance matrix."""

def qexp(p: Any, rate: Any = 1, lower_tail: Any = True, log_p: Any = False) -> Any:
    """Quantiles of an exponential distribution."""

def qf(p: Any, df1: Any, df2: Any, ncp: Any = None, lower_tail: Any = True, log_p: Any = False) -> Any:
    """Quantiles of an F distribution."""

def qgamma(p: Any, shape: Any, rate: Any = None, scale: Any = None, lower_tail: Any = True, log_p: Any = False) -> Any:
    """Quantiles of a gamma distribution."""

def qgeom(p: Any, prob: Any, lower_tail: Any = True, log_p: Any = False) -> Any:
    """Quantiles of the distribution of the failures before a success."""

def qhyper(p: Any, m: Any, n: Any, k: Any, lower_tail: Any = True, log_p: Any = False) -> Any:
    """Quantiles of the distribution of the white balls in k draws from m white balls and n black
    ones."""

def qlnorm(p: Any, meanlog: Any = 0, sdlog: Any = 1, lower_tail: Any = True, log_p: Any = False) -> Any:
    """Quantiles of a log-normal distribution."""

def qlogis(p: Any, location: Any = 0, scale: Any = 1, lower_tail: Any = True, log_p: Any = False) -> Any:
    """Quantiles of a logistic distribution."""

def qnbinom(p: Any, size: Any, prob: Any = None, mu: Any = None, lower_tail: Any = True, log_p: Any = False) -> Any:
    """Quantiles of a negative binomial distribution."""

def qnorm(p: Any, mean: Any = 0, sd: Any = 1, lower_tail: Any = True, log_p: Any = False) -> Any:
    """Quantiles of a normal distribution."""

def qpois(p: Any, lambda_: Any, lower_tail: Any = True, log_p: Any = False) -> Any:
    """Quantiles of a Poisson distribution."""

def qqPlot(x: Any, distribution: Any = None, *dots: Any, data: Any = None, subset: Any = None, groups: Any = None, line: Any = None, envelope: Any = None, simulate: Any = True, reps: Any = 100, id: Any = None, **named: Any) -> Any:
    """Plot values, or a fit's studentized residuals, against a distribution's quantiles."""

def qqline(y: Any, datax: Any = False, distribution: Any = None, probs: Any = None, qtype: Any = 7, *dots: Any, **named: Any) -> Any:
    """Add the line through the quartiles to a Q-Q plot."""

def qqnorm(y: Any, *dots: Any, plot_it: Any = True, datax: Any = False, **named: Any) -> Any:
    """Plot a sample against the quantiles of the normal distribution."""

def qqnorml(y: Any, *dots: Any, **named: Any) -> Any:
    """A normal Q-Q plot that shows each value by its row number."""

def qqp(x: Any, distribution: Any = None, *dots: Any, data: Any = None, subset: Any = None, groups: Any = None, line: Any = None, envelope: Any = None, simulate: Any = True, reps: Any = 100, id: Any = None, **named: Any) -> Any:
    """Plot values, or a fit's studentized residuals, against a distribution's quantiles."""

def qqplot(x: Any, y: Any, plot_it: Any = True, *dots: Any, **named: Any) -> Any:
    """Plot the quantiles of two samples against each other."""

def qt(p: Any, df: Any, ncp: Any = None, lower_tail: Any = True, log_p: Any = False) -> Any:
    """Quantiles of Student's t distribution."""

def qtukey(p: Any, nmeans: Any, df: Any, nranges: Any = 1, lower_tail: Any = True, log_p: Any = False) -> Any:
    """Quantiles of the studentized range distribution."""

def quantile(x: Any, probs: Any = ..., na_rm: Any = False, names: Any = True, type: Any = 7, digits: Any = 7, *dots: Any, **named: Any) -> Any:
    """Sample quantiles. `type` picks one of R's nine definitions."""

def quasi(link: Any = None, variance: Any = None) -> Any:
    """A family with only a link and a variance: 'constant', 'mu(1-mu)', 'mu', 'mu^2' or
    'mu^3'."""

def quasibinomial(link: Any = None) -> Any:
    """The quasibinomial family, for `glm`. Its usual link is 'logit'."""

def quasipoisson(link: Any = None) -> Any:
    """The quasipoisson family, for `glm`. Its usual link is 'log'."""

def qunif(p: Any, min: Any = 0, max: Any = 1, lower_tail: Any = True, log_p: Any = False) -> Any:
    """Quantiles of a uniform distribution."""

def qweibull(p: Any, shape: Any, scale: Any = 1, lower_tail: Any = True, log_p: Any = False) -> Any:
    """Quantiles of a Weibull distribution."""

def r(code: Any) -> Any:
    """Run R code on the caller's variables, and give its last value."""

def raintest(formula: Any, fraction: Any = 0.5, order_by: Any = None, center: Any = None, data: Any = None) -> Any:
    """The rainbow test: does the model fit a central `fraction` of the rows better than all?"""

def rbeta(n: Any, shape1: Any, shape2: Any, ncp: Any = None) -> Any:
    """Draws from a beta distribution."""

def rbinom(n: Any, size: Any, prob: Any) -> Any:
    """Draws from a binomial distribution."""

def rcauchy(n: Any, location: Any = 0, scale: Any = 1) -> Any:
    """Draws from a Cauchy distribution."""

def rchisq(n: Any, df: Any, ncp: Any = None) -> Any:
    """Draws from a chi-squared distribution."""

def readRDS(file: Any) -> Any:
    """The data that R's `saveRDS` wrote to a file. It needs the extra `rdata`."""

def read_csv(file: Any = None, header: Any = True, sep: Any = ',', quote: Any = '"', dec: Any = '.', *, row_names: Any = ..., col_names: Any = None, as_is: Any = None, tryLogical: Any = True, na_strings: Any = ..., colClasses: Any = ..., nrows: Any = -1, skip: Any = 0, check_names: Any = True, fill: Any = True, strip_white: Any = False, blank_lines_skip: Any = True, comment_char: Any = '', flush: Any = False, stringsAsFactors: Any = False, fileEncoding: Any = '', encoding: Any = 'unknown', text: Any = None, skipNul: Any = False) -> Any:
    """A data frame from a file, a URL or `text`, with R's types and column names."""

def read_csv2(file: Any = None, header: Any = True, sep: Any = ';', quote: Any = '"', dec: Any = ',', *, row_names: Any = ..., col_names: Any = None, as_is: Any = None, tryLogical: Any = True, na_strings: Any = ..., colClasses: Any = ..., nrows: Any = -1, skip: Any = 0, check_names: Any = True, fill: Any = True, strip_white: Any = False, blank_lines_skip: Any = True, comment_char: Any = '', flush: Any = False, stringsAsFactors: Any = False, fileEncoding: Any = '', encoding: Any = 'unknown', text: Any = None, skipNul: Any = False) -> Any:
    """A data frame from a file, a URL or `text`, with R's types and column names."""

def read_delim(file: Any = None, header: Any = True, sep: Any = '\t', quote: Any = '"', dec: Any = '.', *, row_names: Any = ..., col_names: Any = None, as_is: Any = None, tryLogical: Any = True, na_strings: Any = ..., colClasses: Any = ..., nrows: Any = -1, skip: Any = 0, check_names: Any = True, fill: Any = True, strip_white: Any = False, blank_lines_skip: Any = True, comment_char: Any = '', flush: Any = False, stringsAsFactors: Any = False, fileEncoding: Any = '', encoding: Any = 'unknown', text: Any = None, skipNul: Any = False) -> Any:
    """A data frame from a file, a URL or `text`, with R's types and column names."""

def read_delim2(file: Any = None, header: Any = True, sep: Any = '\t', quote: Any = '"', dec: Any = ',', *, row_names: Any = ..., col_names: Any = None, as_is: Any = None, tryLogical: Any = True, na_strings: Any = ..., colClasses: Any = ..., nrows: Any = -1, skip: Any = 0, check_names: Any = True, fill: Any = True, strip_white: Any = False, blank_lines_skip: Any = True, comment_char: Any = '', flush: Any = False, stringsAsFactors: Any = False, fileEncoding: Any = '', encoding: Any = 'unknown', text: Any = None, skipNul: Any = False) -> Any:
    """A data frame from a file, a URL or `text`, with R's types and column names."""

def read_table(file: Any = None, header: Any = False, sep: Any = '', quote: Any = '"\'', dec: Any = '.', *, row_names: Any = ..., col_names: Any = None, as_is: Any = None, tryLogical: Any = True, na_strings: Any = ..., colClasses: Any = ..., nrows: Any = -1, skip: Any = 0, check_names: Any = True, fill: Any = False, strip_white: Any = False, blank_lines_skip: Any = True, comment_char: Any = '#', flush: Any = False, stringsAsFactors: Any = False, fileEncoding: Any = '', encoding: Any = 'unknown', text: Any = None, skipNul: Any = False) -> Any:
    """A data frame from a file, a URL or `text`, with R's types and column names."""

def reformulate(termlabels: Any, response: Any = ..., intercept: Any = True, env: Any = None) -> Any:
    """A formula from the text of its terms."""

def regsubsets(x: Any, data: Any = None, weights: Any = None, nbest: Any = 1, nvmax: Any = 8, force_in: Any = None, force_out: Any = None, intercept: Any = True, method: Any = 'exhaustive', really_big: Any = False, *, y: Any = None, subset: Any = None, na_action: Any = None) -> Any:
    """The `nbest` subsets of predictors of each size up to `nvmax` that fit best."""

def relevel(x: Any, ref: Any, *dots: Any, **named: Any) -> Any:
    """Make one level of a factor the first, and so the baseline in a model."""

def resettest(formula: Any, power: Any = None, type: Any = 'fitted', data: Any = None) -> Any:
    """Ramsey's RESET: do powers (2 and 3 by default) of the fitted values improve the fit?"""

def resid(object: Any, *dots: Any, **named: Any) -> Any:
    """Another name for `residuals`."""

def residualPlot(model: Any, variable: Any = 'fitted', *dots: Any, groups: Any = None, **named: Any) -> Any:
    """Plot the residuals against the fit or a term, and give the test of curvature."""

def residualPlots(model: Any, terms: Any = None, *dots: Any, fitted: Any = True, AsIs: Any = True, tests: Any = True, groups: Any = None, **named: Any) -> Any:
    """A `residualPlot` for each term and for the fit. It prints a test of curvature for each."""

def residuals(object: Any, *dots: Any, **named: Any) -> Any:
    """A model's residuals. `resid` is the same."""

def rexp(n: Any, rate: Any = 1) -> Any:
    """Draws from an exponential distribution."""

def rf(n: Any, df1: Any, df2: Any, ncp: Any = None) -> Any:
    """Draws from an F distribution."""

def rgamma(n: Any, shape: Any, rate: Any = None, scale: Any = None) -> Any:
    """Draws from a gamma distribution."""

def rgeom(n: Any, prob: Any) -> Any:
    """Draws from the distribution of the failures before a success."""

def rhyper(nn: Any, m: Any, n: Any, k: Any) -> Any:
    """The white balls in k draws from m white balls and n black ones."""

def rlm(formula: Any, data: Any = None, weights: Any = None, *dots: Any, psi: Any = None, scale_est: Any = 'MAD', k2: Any = 1.345, maxit: Any = 20, acc: Any = 0.0001, subset: Any = None, na_action: Any = None, method: Any = 'M', contrasts: Any = None, **named: Any) -> Any:
    """Robust regression. `psi` is 'psi.huber', 'psi.bisquare', 'psi.hampel' or your own
    function."""

def rlnorm(n: Any, meanlog: Any = 0, sdlog: Any = 1) -> Any:
    """Draws from a log-normal distribution."""

def rlogis(n: Any, location: Any = 0, scale: Any = 1) -> Any:
    """Draws from a logistic distribution."""

def rmultinom(n: Any, size: Any, prob: Any) -> Any:
    """A column of counts for each of n draws from a multinomial distribution."""

def rnbinom(n: Any, size: Any, prob: Any = None, mu: Any = None) -> Any:
    """Draws from a negative binomial distribution."""

def rnorm(n: Any, mean: Any = 0, sd: Any = 1) -> Any:
    """Draws from a normal distribution."""

def rpois(n: Any, lambda_: Any) -> Any:
    """Draws from a Poisson distribution."""

def rstandard(model: Any, infl: Any = None, sd: Any = None, type: Any = 'sd.1', *dots: Any, **named: Any) -> Any:
    """Residuals over their standard errors; or, if `type` is 'predictive', leave-one-out
    errors."""

def rstudent(model: Any, infl: Any = None, res: Any = None, *dots: Any, **named: Any) -> Any:
    """Residuals over standard errors that are estimated without the row itself."""

def rt(n: Any, df: Any, ncp: Any = None) -> Any:
    """Draws from Student's t distribution."""

def rug(x: Any, ticksize: Any = 0.03, side: Any = 1, *dots: Any, quiet: Any = False, **named: Any) -> Any:
    """Mark values along a side of the current plot."""

def runif(n: Any, min: Any = 0, max: Any = 1) -> Any:
    """Draws from a uniform distribution."""

def rweibull(n: Any, shape: Any, scale: Any = 1) -> Any:
    """Draws from a Weibull distribution."""

def sample(x: Any, size: Any = None, replace: Any = False, prob: Any = None) -> Any:
    """Draw from the elements of x. A single number stands for 1 to that number."""

def sample_int(n: Any, size: Any = None, replace: Any = False, prob: Any = None) -> Any:
    """Draw from 1 to n, as R does."""

def sandwich(x: Any, bread_: Any = None, meat_: Any = None, *dots: Any, **named: Any) -> Any:
    """White's covariance. The bread and the meat may be given, as matrices or functions."""

def saveRDS(object: Any, file: Any, *, compress: Any = True) -> Any:
    """Write data to a file that R's `readRDS` reads. It needs the extra `rdata`."""

def scale(x: Any, center: Any = ..., scale: Any = ..., *dots: Any, **named: Any) -> Any:
    """Centre each column on its mean, and divide it by its standard deviation."""

def scatterplot(x: Any, y: Any = None, *dots: Any, data: Any = None, subset: Any = None, groups: Any = None, **named: Any) -> Any:
    """Plot `x` and `y`, or `y ~ x | groups`, with a line, a smooth and box plots in the
    margins."""

def scatterplotMatrix(x: Any, data: Any = None, *dots: Any, subset: Any = None, groups: Any = None, use: Any = 'complete.obs', **named: Any) -> Any:
    """A `scatterplot` of each pair of variables, with their densities on the diagonal."""

def sd(x: Any, na_rm: Any = False) -> Any:
    """The standard deviation, with divisor n - 1."""

def segments(x0: Any, y0: Any, x1: Any = None, y1: Any = None, *dots: Any, **named: Any) -> Any:
    """Add line segments to the current plot."""

def set_seed(seed: Any, kind: Any = None, normal_kind: Any = None, sample_kind: Any = None) -> Any:
    """Start the random stream where R starts it. `sample_kind='Rounding'` is R before 3.6."""

def shapiro_test(x: Any) -> Any:
    """Shapiro and Wilk's test of normality."""

def sigma(object: Any, *dots: Any, **named: Any) -> Any:
    """The residual standard error."""

def simulate(object: Any, nsim: Any = 1, seed: Any = None, *dots: Any, **named: Any) -> Any:
    """Draw `nsim` new responses from a fit. A `seed` leaves the random stream as it was."""

def slp(x: Any, by: Any = None, *dots: Any, data: Any = None, subset: Any = None, robust_line: Any = True, start: Any = 0, **named: Any) -> Any:
    """Plot spread against level, for a fit or for groups, and suggest the power that evens it."""

def sp(x: Any, y: Any = None, *dots: Any, data: Any = None, subset: Any = None, groups: Any = None, **named: Any) -> Any:
    """Plot `x` and `y`, or `y ~ x | groups`, with a line, a smooth and box plots in the
    margins."""

def spm(x: Any, data: Any = None, *dots: Any, subset: Any = None, groups: Any = None, use: Any = 'complete.obs', **named: Any) -> Any:
    """A `scatterplot` of each pair of variables, with their densities on the diagonal."""

def spreadLevelPlot(x: Any, by: Any = None, *dots: Any, data: Any = None, subset: Any = None, robust_line: Any = True, start: Any = 0, **named: Any) -> Any:
    """Plot spread against level, for a fit or for groups, and suggest the power that evens it."""

def stdres(object: Any) -> Any:
    """Standardized residuals, as `rstandard` gives them for a linear model."""

def stem(x: Any, scale: Any = 1, width: Any = 80, atom: Any = 1e-08) -> Any:
    """Print a stem-and-leaf display."""

def step(object: Any, scope: Any = None, scale: Any = 0, direction: Any = None, trace: Any = 1, *, steps: Any = 1000, k: Any = 2, test: Any = 'none') -> Any:
    """Choose a model by AIC, a term at a time. With `k=log(n)` the criterion is BIC."""

def stepAIC(object: Any, scope: Any = None, scale: Any = 0, direction: Any = None, trace: Any = 1, *, steps: Any = 1000, k: Any = 2, test: Any = 'none') -> Any:
    """Choose a model by AIC, as `step` does."""

def stripchart(x: Any, *dots: Any, **named: Any) -> Any:
    """Draw each group's values along a line."""

def studres(object: Any) -> Any:
    """Studentized residuals, as `rstudent` gives them for a linear model."""

def subset(x: Any, subset: Any = None, select: Any = None, drop: Any = False, *dots: Any, **named: Any) -> Any:
    """The rows for which a condition is true, and the chosen columns. Both are R code."""

def subsets(object: Any, names: Any = None, abbrev: Any = 1, min_size: Any = 1, max_size: Any = ..., legend: Any = None, statistic: Any = 'bic', *dots: Any, **named: Any) -> Any:
    """Plot a `statistic` of each subset. With `legend=False` it gives the abbreviations."""

def sumary(object: Any, *dots: Any, **named: Any) -> Any:
    """Print a short summary of a fit, and give the whole one."""

def summary(object: Any, *dots: Any, digits: Any = None, quantile_type: Any = 7, **named: Any) -> Any:
    """Summarise a fitted model, a data frame or a vector."""

def t_test(x: Any, y: Any = None, alternative: Any = 'two.sided', mu: Any = 0, paired: Any = False, var_equal: Any = False, conf_level: Any = 0.95, *dots: Any, **named: Any) -> Any:
    """Student's or Welch's t test, of one sample, two, or a formula `response ~ group`."""

def table(*dots: Any, exclude: Any = ..., useNA: Any = 'no', dnn: Any = None, deparse_level: Any = 1, **named: Any) -> Any:
    """The count of each combination of values."""

def tail(x: Any, n: Any = ..., keepnums: Any = True, *dots: Any, **named: Any) -> Any:
    """The last `n` rows or elements. A negative `n` gives all but the first `-n`."""

def tapply(X: Any, INDEX: Any, FUN: Any = None, *dots: Any, default: Any = ..., simplify: Any = True, **named: Any) -> Any:
    """A function of the values in each group, as an array with a dimension for each grouping."""

def termplot(model: Any, *dots: Any, partial_resid: Any = False, partial: Any = False, rug: Any = False, terms: Any = None, se: Any = False, smooth: Any = None, plot: Any = True, **named: Any) -> Any:
    """Plot each term of a model against its predictor."""

def terms(x: Any, data: Any = None, keep_order: Any = False, simplify: Any = False, *dots: Any, **named: Any) -> Any:
    """The expansion of a formula, or that of a model's formula."""

def testTransform(object: Any, lambda_: Any = None) -> Any:
    """The likelihood ratio test that the powers are `lambda_`; by default, all 1."""

def tidy(x: Any, *dots: Any, **named: Any) -> Any:
    """A model's coefficients, or a test's results, as a table with one row for each."""

def tiff(filename: Any = None, width: Any = 480, height: Any = 480, units: Any = 'px', pointsize: Any = 12, bg: Any = None, res: Any = None, *dots: Any, **named: Any) -> Any:
    """Send plots to an image file until `dev_off()`."""

def trans3d(x: Any, y: Any, z: Any, pmat: Any) -> Any:
    """Where points in space lie on a plot that `persp` drew."""

def transform(_data: Any, *dots: Any, **named: Any) -> Any:
    """A frame with columns added or replaced. Each is R code, which sees the old columns."""

def truehist(data: Any, nbins: Any = None, h: Any = None, x0: Any = None, breaks: Any = None, prob: Any = True, *dots: Any, ymax: Any = None, **named: Any) -> Any:
    """A histogram whose area is 1, with bins of width `h` that have an edge at `x0`."""

def update(object: Any, formula_: Any = None, *dots: Any, evaluate: Any = True, **named: Any) -> Any:
    """Fit a model again, with a changed formula or other arguments. `.` is what was there."""

def var(x: Any, y: Any = None, na_rm: Any = False, use: Any = None) -> Any:
    """The variance with divisor n - 1; of several columns, their covariance matrix."""

def varExp(value: Any = 0, form: Any = None) -> Any:
    """For `gls`: a spread that is a power, or an exponential, of `form` or of the fitted
    values."""

def varIdent(*, form: Any) -> Any:
    """For `gls`: a spread for each group of `form`, which is ~ 1 | group."""

def varPower(value: Any = 0, form: Any = None) -> Any:
    """For `gls`: a spread that is a power, or an exponential, of `form` or of the fitted
    values."""

def var_test(x: Any, y: Any, ratio: Any = 1, alternative: Any = 'two.sided', conf_level: Any = 0.95, *dots: Any, **named: Any) -> Any:
    """The F test of two variances: of samples, of fits, or by a formula `response ~ group`."""

def vcov(object: Any, complete: Any = None, *dots: Any, **named: Any) -> Any:
    """The covariance matrix of a model's coefficients."""

def vcovCL(x: Any, cluster: Any = None, type: Any = None, sandwich: Any = True, *, cadjust: Any = True) -> Any:
    """The covariance of the coefficients when errors are correlated within clusters."""

def vcovHC(x: Any, type: Any = 'HC3', omega: Any = None, sandwich: Any = True) -> Any:
    """The covariance of the coefficients when the errors' variances differ."""

def vif(mod: Any, type: Any = 'terms') -> Any:
    """Variance inflation factors; generalized ones if a term has several columns."""

def waldtest(object: Any, *dots: Any, vcov: Any = None, test: Any = 'F', **named: Any) -> Any:
    """Wald tests of nested models. Each further one is a fit, a formula, or terms to drop."""

def weighted_mean(x: Any, w: Any = None, na_rm: Any = False, *dots: Any, **named: Any) -> Any:
    """The mean with weights `w`."""

def wilcox_test(x: Any, y: Any = None, alternative: Any = 'two.sided', mu: Any = 0, paired: Any = False, exact: Any = None, correct: Any = True, conf_int: Any = False, conf_level: Any = 0.95, tol_root: Any = 0.0001, digits_rank: Any = ..., *dots: Any, **named: Any) -> Any:
    """The signed rank test of one sample or of pairs, or the rank sum test of two samples."""

def write_csv(x: Any, file: Any = ..., *dots: Any, quote: Any = ..., eol: Any = '\n', na: Any = 'NA', row_names: Any = ..., fileEncoding: Any = '', **named: Any) -> Any:
    """Write a frame as R does, to a file or to the console. `write_csv2` uses `;` and `,`."""

def write_csv2(x: Any, file: Any = ..., *dots: Any, quote: Any = ..., eol: Any = '\n', na: Any = 'NA', row_names: Any = ..., fileEncoding: Any = '', **named: Any) -> Any:
    """Write a frame as R does, to a file or to the console. `write_csv2` uses `;` and `,`."""

def xtabs(formula: Any, data: Any = None, subset: Any = None, na_action: Any = None, na_rm: Any = False, addNA: Any = False, exclude: Any = ..., drop_unused_levels: Any = False) -> Any:
    """A table of counts, or of the sums of the formula's left side."""

def yjPower(U: Any, lambda_: Any, jacobian_adjusted: Any = False) -> Any:
    """The Yeo-Johnson transformation, which also takes values of 0 or less."""
