"""caret's `confusionMatrix`: predicted against true classes, and the rates that follow."""

from typing import Literal

import numpy as np
from scipy.special import bdtrc, betaincinv

from rlike.base.tables.counting import count_cells
from rlike.conditions import ArgumentError, warning
from rlike.packages.caret.scores import accuracy_and_kappa
from rlike.printing.matrices import grid_lines
from rlike.printing.numbers import format_numbers
from rlike.printing.p_values import format_p_values
from rlike.runtime.builtin import Context
from rlike.runtime.console import printed_lines, write_lines
from rlike.runtime.lookup import call_r
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats, as_strings
from rlike.values.components import number_in, text_in
from rlike.values.factor import is_factor, levels_of
from rlike.values.make import doubles, matrix, named_list, r_list
from rlike.values.vector import NA, NULL, Floats, Vector

Mode = Literal["sens_spec", "prec_recall", "everything"]

_HIDDEN = {
    "sens_spec": ("Precision", "Recall", "F1"),
    "prec_recall": ("Sensitivity", "Specificity", "Pos Pred Value", "Neg Pred Value"),
    "everything": (),
}


def _overall(counts: Floats) -> Vector:
    n, right = int(counts.sum()), int(np.trace(counts))
    accuracy, kappa = accuracy_and_kappa(counts)
    commonest = counts.sum(0).max() / n
    figures = {
        "Accuracy": accuracy,
        "Kappa": kappa,
        "AccuracyLower": betaincinv(right, n - right + 1, 0.025) if right else 0,
        "AccuracyUpper": betaincinv(right + 1, n - right, 0.975) if right < n else 1,
        "AccuracyNull": commonest,
        "AccuracyPValue": bdtrc(right - 1, n, commonest),
        "McnemarPValue": number_in(call_r("mcnemar.test", counts), "p.value"),
    }
    return doubles(list(figures.values()), list(figures))


def _by_class(counts: Floats, prevalence: Floats | None) -> dict[str, Floats]:
    """Each class against all the others."""

    def share(part: Floats, whole: Floats) -> Floats:
        return np.where(whole > 0, part / whole, NA)

    n, hits, true, called = counts.sum(), np.diag(counts), counts.sum(0), counts.sum(1)
    sensitivity, specificity = share(hits, true), share(n - true - called + hits, n - true)
    prior, precision = true / n if prevalence is None else prevalence, share(hits, called)
    found, cleared = sensitivity * prior, specificity * (1 - prior)
    return {
        "Sensitivity": sensitivity,
        "Specificity": specificity,
        "Pos Pred Value": found / (found + (1 - specificity) * (1 - prior)),
        "Neg Pred Value": cleared / (cleared + (1 - sensitivity) * prior),
        "Precision": precision,
        "Recall": sensitivity,
        "F1": 2 * precision * sensitivity / (precision + sensitivity),
        "Prevalence": np.broadcast_to(prior, hits.shape),
        "Detection Rate": hits / n,
        "Detection Prevalence": called / n,
        "Balanced Accuracy": (sensitivity + specificity) / 2,
    }


@builtin("confusionMatrix.table")
def confusion_of_table(
    data: Vector,
    positive: str | None = None,
    prevalence: Floats | None = None,
    mode: Mode = "sens_spec",
) -> Vector:
    labels = [names.data.tolist() for names in data.dimnames]
    if len(labels) != 2 or labels[0] != labels[1] or len(classes := labels[0]) < 2:
        raise ArgumentError("the table must have the same 2 or more classes in rows and columns")
    if positive not in (None, *classes):
        raise ArgumentError(f"'positive' must be one of the classes: {', '.join(classes)}")
    if prevalence is not None and (len(classes) > 2 or len(prevalence) > 1):
        raise ArgumentError("'prevalence' must be one number, for two classes")
    rates = _by_class(data.array, prevalence)
    table = np.column_stack(list(rates.values()))
    if len(classes) == 2:
        positive = positive or classes[0]
        by_class = doubles(table[classes.index(positive)], list(rates))
    else:
        by_class = matrix(table, [f"Class: {name}" for name in classes], list(rates))
    parts = {"positive": positive, "table": data, "overall": _overall(data.array)}
    parts |= {"byClass": by_class, "mode": mode, "dots": r_list([])}
    return named_list(parts, "confusionMatrix")


@builtin("confusionMatrix", package="caret", generic=True)
def confusion_matrix(
    data: Vector,
    reference: Vector = NULL,
    positive: str | None = None,
    dnn: list[str] | None = None,
    prevalence: Floats | None = None,
    mode: Mode = "sens_spec",
) -> Vector:
    """Compare predicted classes, `data`, with the true ones."""
    levels = levels_of(reference)
    if not (is_factor(data) and is_factor(reference) and set(levels_of(data)) <= set(levels)):
        raise ArgumentError("`data` and `reference` should be factors with the same levels.")
    if len(data) != len(reference):
        raise ArgumentError("all arguments must have the same length")
    if levels_of(data) != levels:
        warning(
            "Levels are not in the same order for reference and data. Refactoring data to match."
        )
        data = call_r("factor", data, levels=levels)
    table = count_cells([data, reference], dnn or ["Prediction", "Reference"])
    return confusion_of_table(table, positive, prevalence, mode)


def _overall_rows(overall: Floats, digits: int) -> list[tuple[str, str]]:
    accuracy, kappa, lower, upper, commonest = as_strings(doubles(overall[:5].round(digits)))
    better, symmetric = format_p_values(overall[5:], digits)
    return [
        ("Accuracy", accuracy),
        ("95% CI", f"({lower}, {upper})"),
        ("No Information Rate", commonest),
        ("P-Value [Acc > NIR]", better),
        ("", ""),
        ("Kappa", kappa or "NaN"),
        ("", ""),
        ("Mcnemar's Test P-Value", symmetric),
    ]


def _labelled_lines(rows: list[tuple[str, str]]) -> list[str]:
    width = max(len(label) for label, _ in rows) + 2
    labels = [(label and f"{label} :").rjust(width) for label, _ in rows]
    return grid_lines([""] * len(rows), ["", ""], [labels, [text for _, text in rows]], "left")


@builtin("print.confusionMatrix", visible=False)
def print_confusion(
    x: Vector, mode: Mode | None = None, digits: int = 4, *, context: Context
) -> Vector:
    write_lines(["Confusion Matrix and Statistics", "", *printed_lines(x.get("table"))])
    rows, rates = _overall_rows(as_floats(x.get("overall")), digits), x.get("byClass")
    hidden = _HIDDEN[mode or text_in(x, "mode")]
    names = rates.names or rates.dimnames[1].data.tolist()
    shown = [name for name in names if name not in hidden]
    figures = as_floats(rates).reshape(len(names), -1)[[name in shown for name in names]]
    if rates.dim is None:
        positive = "'Positive' Class", text_in(x, "positive")
        texts = zip(shown, format_numbers(figures[:, 0], digits), strict=True)
        write_lines(_labelled_lines([*rows, ("", ""), *texts, ("", ""), positive, ("", "")]))
    else:
        write_lines(["", "Overall Statistics", *_labelled_lines(rows)])
        write_lines(["", "Statistics by Class:", ""])
        context.call_function("print", matrix(figures, shown, rates.dimnames[0]), digits=digits)
    return x
