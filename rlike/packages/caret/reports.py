"""What can be printed of a model from `train`, and asked of it."""

from typing import Literal

import numpy as np

from rlike.base.tables.counting import count_cells
from rlike.conditions import ArgumentError
from rlike.design.frame import NaActionArgument, model_frame
from rlike.models.linear_model import LinearModel
from rlike.packages.caret.training import Trained, predictor_columns
from rlike.printing.cells import cells
from rlike.printing.matrices import grid_lines
from rlike.printing.numbers import format_number, format_numbers
from rlike.printing.text import aligned
from rlike.runtime.builtin import Context
from rlike.runtime.console import printed_lines, write_lines
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import variable_names
from rlike.values.coerce import as_floats, as_strings
from rlike.values.components import part, text_in
from rlike.values.factor import levels_of
from rlike.values.frame import make_frame, row_count
from rlike.values.frame_extract import take_rows
from rlike.values.make import named_list
from rlike.values.vector import Value, Vector

_SIZES_SHOWN = 6
_MOST_IMPORTANT = 20


def _data_lines(x: Trained) -> list[str]:
    problem, classes = x.problem, levels_of(x.problem.y)
    variables = set(variable_names(x.frame.terms.right))
    counts = len(problem.y) + len(x.frame.omitted), len(variables), len(classes)
    rows, columns, kinds = aligned(map(str, counts), "right")
    # caret compares the padded count as text, so a count with a space before it is singular.
    lines = [f"{rows} samples", f"{columns} predictor" + "s" * (columns > "1")]
    if classes:
        lines.append(f"{kinds} classes: " + ", ".join(f"'{name}'" for name in classes) + " ")
    done = {"center": "centered", "scale": "scaled"}
    steps = ", ".join(f"{done[step]} ({len(problem.names)})" for step in problem.preparation)
    return [*lines, "", f"Pre-processing: {steps} " if steps else "No pre-processing"]


def _result_lines(x: Trained, digits: int | None) -> list[str]:
    sizes = [str(len(rows)) for rows in x.control.index.elements()]
    listed = ", ".join(sizes[:_SIZES_SHOWN] + ["..."] * (len(sizes) >= _SIZES_SHOWN))
    is_tuned = len(x.grid) > 1
    names = [x.parameter] * is_tuned + x.score_names
    columns = [format_numbers(as_floats(x.results.get(name)), digits) for name in names]
    if is_tuned:
        columns[0] = aligned(cells(x.grid), "right")
    lines = [
        f"Summary of sample sizes: {listed} ",
        "Resampling results" + (" across tuning parameters:" if is_tuned else ":"),
        "",
        *grid_lines([""] * len(x.grid), names, columns, "left", gap=2),
        "",
    ]
    chosen = as_strings(x.grid)[x.best]
    if is_tuned:
        extreme = "largest" if x.maximize else "smallest"
        lines.append(f"{x.metric} was used to select the optimal model using the {extreme} value.")
        lines.append(f"The final value used for the model was {x.parameter} = {chosen}.")
    elif x.parameter != "parameter":
        lines.append(f"Tuning parameter '{x.parameter}' was held constant at a value of {chosen}")
    return lines


@builtin("print.train", visible=False)
def print_train(x: Trained, *, digits: int | None = None) -> Trained:
    heading = [f"{x.problem.learner.label} ", "", *_data_lines(x)]
    write_lines([*heading, f"Resampling: {x.control.title} "])
    write_lines(_result_lines(x, digits) if x.held_out else [])
    return x


@builtin("summary.train")
def summary_train(object: Trained, *dots: Promise, context: Context) -> Value:
    return context.call_function("summary", object.final_model, *dots)


@builtin("residuals.train")
def residuals_train(object: Trained, *dots: Promise, context: Context) -> Value:
    return context.call_function("residuals", object.final_model, *dots)


@builtin("fitted.train")
def fitted_train(object: Trained, *, context: Context) -> Value:
    return context.call_function("fitted", object.final_model)


@builtin("predict.train")
def predict_train(
    object: Trained,
    newdata: Value | None = None,
    type: Literal["raw", "prob"] = "raw",
    na_action: NaActionArgument = "omit",
) -> Value:
    frame, problem = object.frame, object.problem
    if newdata is not None:
        terms = frame.terms.without_response()
        frame = model_frame(terms, newdata, na_action=na_action, levels=frame.levels)
    data = problem.prepared(predictor_columns(frame)[0], slice(None), frame.labels)
    chances = problem.predictions(object.final_model, data, object.grid.element(object.best))
    predicted = chances.pop("pred")
    if type == "prob" and not chances:
        raise ArgumentError("only classification models that produce probabilities are allowed")
    return predicted if type == "raw" else make_frame(chances, frame.labels)


@builtin("getTrainPerf", package="caret")
def get_train_perf(x: Trained) -> Vector:
    scores = {f"Train{name}": as_floats(x.results.get(name))[x.best] for name in x.score_names}
    return make_frame({**scores, "method": x.method})


@builtin("confusionMatrix.train")
def confusion_of_resamples(data: Trained) -> Vector:
    """The share, in percent, of the held-out rows that falls in each cell."""
    if not levels_of(data.problem.y) or data.control.kind in ("loocv", "none"):
        raise ArgumentError("this needs a classification model, resampled other than by LOOCV")
    tables = [
        count_cells(held.data[:2].tolist(), ["Prediction", "Reference"])
        for held in data.held_out[data.best]
    ]
    counts = np.sum([table.data for table in tables], axis=0)
    table = Vector("double", 100 * counts / counts.sum(), tables[0].attrs)
    return named_list({"table": table, "text": data.control.title}, "confusionMatrix.train")


@builtin("print.confusionMatrix.train", visible=False)
def print_confusion_of_resamples(x: Vector, digits: int = 1, *, context: Context) -> Vector:
    table = x.get("table")
    accuracy = f" Accuracy (average) : {format_number(as_floats(table)[[0, 3]].sum() / 100, 4)}"
    write_lines([f"{text_in(x, 'text')} Confusion Matrix ", ""])
    write_lines(["(entries are percentual average cell counts across resamples)", " "])
    write_lines(printed_lines(context.call_function("round", table, digits)))
    write_lines([" " * len(accuracy), accuracy, ""])
    return x


@builtin("varImp", package="caret", generic=True)
def var_imp(object: LinearModel, scale: bool = False, *, context: Context) -> Vector:
    """The size of each coefficient's t or z value. As in caret, only `train` models are scaled."""
    table = part(context.call_function("summary", object), "coefficients")
    kept = slice(int(object.structure.has_intercept), None)
    return make_frame({"Overall": abs(table.array[kept, 2])}, table.dimnames[0].take(kept))


@builtin("varImp.train")
def var_imp_train(object: Trained, scale: bool = True, *, context: Context) -> Vector:
    if object.method not in ("lm", "glm") or not isinstance(fit := object.final_model, LinearModel):
        raise ArgumentError("varImp is supported for the methods lm and glm")
    sizes = var_imp(fit, context=context)
    if scale:
        raw = as_floats(sizes.get("Overall"))
        scaled = (raw - raw.min()) / np.ptp(raw) * 100
        sizes = make_frame({"Overall": scaled}, sizes.attr("row.names"))
    parts = {"importance": sizes, "model": object.method, "calledFrom": "varImp"}
    return named_list(parts, "varImp.train")


@builtin("print.varImp.train", visible=False)
def print_var_imp(x: Vector, top: int = _MOST_IMPORTANT, *, context: Context) -> Vector:
    sizes: Vector = x.data[0]
    write_lines([f"{text_in(x, 'model')} variable importance", ""])
    if top < (count := row_count(sizes)):
        write_lines([f"  only {top} most important variables shown (out of {count})", ""])
    order = np.argsort(-as_floats(sizes.get("Overall")), kind="stable")[:top]
    context.call_function("print", take_rows(sizes, order), digits=4)
    return x
