"""Many comparisons at once."""

from collections.abc import Callable
from typing import Literal, get_args

import numpy as np
from scipy import special

from rlike.conditions import ArgumentError, RError, note
from rlike.numerics.arrays import present
from rlike.numerics.distributions.continuous import StudentT
from rlike.numerics.sums import average
from rlike.printing.cells import UNQUOTED
from rlike.printing.matrices import matrix_lines
from rlike.printing.numbers import checked_digits
from rlike.printing.p_values import format_p_values
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.functions import Arg, known
from rlike.runtime.registry import builtin, define
from rlike.settings import settings
from rlike.stats.hypotheses.htest import Alternative, data_name, p_value
from rlike.stats.hypotheses.means import pooled_variance
from rlike.stats.hypotheses.proportions import hits_and_trials
from rlike.stats.hypotheses.samples import numbers, split
from rlike.syntax.nodes import Symbol
from rlike.values.coerce import as_floats
from rlike.values.components import number_in, text_in
from rlike.values.make import doubles, matrix, named_list, strings
from rlike.values.vector import NA, Floats, Vector, check_length

Adjustment = Literal["holm", "hochberg", "hommel", "bonferroni", "BH", "BY", "fdr", "none"]

define("p.adjust.methods", strings(get_args(Adjustment)))


def _hommel(rising: Floats, n: int) -> Floats:
    """Each is the largest Simes p-value of a set of hypotheses that holds it (Wright 1992)."""
    p = np.append(rising, np.ones(check_length(n - len(rising))))
    adjusted = p.copy()
    for size in range(2, n + 1):
        of_others = (size * p[n - size + 1 :] / np.arange(2, size + 1)).min()
        with_each = size * np.minimum(p, p[n - size])
        adjusted = np.maximum(adjusted, np.minimum(with_each, of_others))
    return adjusted[: len(rising)]


def _adjusted_in_order(rising: Floats, method: Adjustment, n: int) -> Floats:
    rank = np.arange(1, len(rising) + 1)
    match method:
        case "none":
            return rising
        case "bonferroni":
            return n * rising
        case "holm":
            return np.maximum.accumulate((n + 1 - rank) * rising)
        case "hommel":
            return _hommel(rising, n)
        case "hochberg":
            factors = n + 1.0 - rank
        case "BY":
            factors = (special.digamma(n + 1) + np.euler_gamma) * n / rank
        case _:
            factors = n / rank
    return np.minimum.accumulate((factors * rising)[::-1])[::-1]


def adjusted(p: Floats, method: Adjustment, n: int | None = None) -> Floats:
    order = np.argsort(p)[: len(present(p))]
    if n is not None and n < len(order):
        raise ArgumentError("'n' must be at least the number of p-values")
    result = p.copy()
    result[order] = np.minimum(_adjusted_in_order(p[order], method, n or len(order)), 1)
    return result


@builtin("p.adjust", export=True)
def p_adjust(p: Vector, method: Adjustment = "holm", n: int | None = None) -> Vector:
    """Adjust p-values for there being several of them.

    >>> p_adjust([0.01, 0.02, 0.04]).tolist()
    [0.03, 0.04, 0.04]
    """
    return doubles(adjusted(as_floats(p), method, n), p.names_vector)


def _compare_all(
    compare: Callable[[Floats, Floats], float],
    groups: tuple[list[Floats], list[str]],
    adjustment: Adjustment,
) -> Vector:
    samples, labels = groups
    if len(samples) < 2:
        raise RError("all observations are in the same group")
    check_length(len(samples) ** 2)
    p = np.full((len(samples) - 1,) * 2, NA)
    for row, column in zip(*np.tril_indices(len(p)), strict=True):
        p[row, column] = compare(samples[row + 1], samples[column])
    return matrix(adjusted(p.ravel(), adjustment).reshape(p.shape), labels[1:], labels[:-1])


def _pairwise_result(method: str, p: Vector, adjustment: Adjustment, name: str) -> Vector:
    components = {
        "method": method,
        "data.name": name,
        "p.value": p,
        "p.adjust.method": adjustment,
    }
    return named_list(components, "pairwise.htest")


def _run(test: str, pair: tuple[Floats, Floats], dots: tuple[Arg, ...], context: Context) -> Vector:
    samples = [known(doubles(sample), expr=Symbol("x")) for sample in pair]
    return context.call_for_vector(test, *samples, *dots)


@builtin("pairwise.t.test", export=True)
def pairwise_t_test(
    x: Vector,
    g: Vector,
    p_adjust_method: Adjustment = "holm",
    pool_sd: bool | None = None,
    paired: bool = False,
    alternative: Alternative = "two.sided",
    *dots: Arg,
    context: Context,
) -> Vector:
    """A t test for each pair of groups, by default with the variance pooled over them all.

    >>> from rlike.datasets import mtcars
    >>> pairwise_t_test(mtcars.mpg, mtcars.cyl).method
    't tests with pooled SD'
    """
    if paired and pool_sd:
        raise ArgumentError("pooling of SD is incompatible with paired tests")
    groups = split(numbers(x), g)
    if paired or pool_sd is False:
        method = "paired t tests" if paired else "t tests with non-pooled SD"
        options = (Arg("paired", paired), Arg("alternative", alternative), *dots)

        def compare(a: Floats, b: Floats) -> float:
            return as_floats(_run("t.test", (a, b), options, context).get("p.value"))[0]
    else:
        if dots:
            note(f"'{dots[0].name}' is an option of t.test, which runs only if pool.sd = FALSE.")
        method, groups = "t tests with pooled SD", (list(map(present, groups[0])), groups[1])
        pooled, df = pooled_variance(groups[0])

        def compare(a: Floats, b: Floats) -> float:
            stderr = np.sqrt(pooled * np.divide(1, [len(a), len(b)]).sum())
            return p_value(StudentT(df), (average(a) - average(b)) / stderr, alternative)

    p = _compare_all(compare, groups, p_adjust_method)
    return _pairwise_result(method, p, p_adjust_method, data_name(context, "x", "g"))


@builtin("pairwise.wilcox.test", export=True)
def pairwise_wilcox_test(
    x: Vector,
    g: Vector,
    p_adjust_method: Adjustment = "holm",
    paired: bool = False,
    *dots: Arg,
    context: Context,
) -> Vector:
    """Wilcoxon's test for each pair of groups.

    >>> from rlike.datasets import mtcars
    >>> pairwise_wilcox_test(mtcars.mpg, mtcars.cyl, exact=False).p_value.shape
    (2, 2)
    """
    methods = []

    def compare(a: Floats, b: Floats) -> float:
        result = _run("wilcox.test", (a, b), (Arg("paired", paired), *dots), context)
        methods.append(text_in(result, "method"))
        return number_in(result, "p.value")

    p = _compare_all(compare, split(numbers(x), g), p_adjust_method)
    return _pairwise_result(methods[0], p, p_adjust_method, data_name(context, "x", "g"))


@builtin("pairwise.prop.test")
def pairwise_prop_test(
    x: Vector,
    n: Floats | None = None,
    p_adjust_method: Adjustment = "holm",
    *dots: Arg,
    context: Context,
) -> Vector:
    def compare(a: Floats, b: Floats) -> float:
        hits, trials = np.column_stack([a, b])
        return as_floats(_run("prop.test", (hits, trials), dots, context).get("p.value"))[0]

    counts = np.column_stack(hits_and_trials(x, n))
    names = x.dimnames[0] if len(x.attr("dim")) == 2 else x.names_vector
    labels = names.data.tolist() or [str(k + 1) for k in range(len(counts))]
    p = _compare_all(compare, (list(counts), labels), p_adjust_method)
    name = data_name(context, "x", "n", joint=" out of ")
    return _pairwise_result("Pairwise comparison of proportions", p, p_adjust_method, name)


@builtin("print.pairwise.htest", visible=False)
def print_pairwise(x: Vector, digits: int | None = None) -> Vector:
    p = x.get("p.value")
    figures = checked_digits(digits) or max(settings.digits - 5, 1)
    cells = strings(format_p_values(as_floats(p), figures, na="-")).replacing_attrs(p.attrs)
    method, name, adjustment = (
        text_in(x, part) for part in ("method", "data.name", "p.adjust.method")
    )
    write_lines(["", f"\tPairwise comparisons using {method} ", "", f"data:  {name} ", ""])
    write_lines([*matrix_lines(cells, UNQUOTED), "", f"P value adjustment method: {adjustment} "])
    return x
