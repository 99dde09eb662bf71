"""`trainControl`: how `train` resamples."""

from dataclasses import dataclass
from typing import Any, ClassVar, Literal

import numpy as np

from rlike.conditions import ArgumentError
from rlike.packages.caret import splits
from rlike.runtime.functions import Function
from rlike.runtime.lookup import package_member
from rlike.runtime.registry import builtin
from rlike.stats.sampling import draw_positions
from rlike.stats.seeds import restore_state, saved_state, set_seed
from rlike.values.coerce import as_floats, as_strings
from rlike.values.make import doubles, r_list
from rlike.values.naming import numbered
from rlike.values.record import Record
from rlike.values.vector import FALSE, NULL, Positions, Value, Vector

_METHODS = ("boot", "cv", "repeatedcv", "loocv", "lgocv", "none")
_GREATEST_SEED = 2**31 - 1
_FIT_SEEDS = 1_000_000
_TRIAL_ROWS = 10


@dataclass(eq=False)
class Control(Record):
    method: str
    number: int
    repeats: int | None
    p: float
    saved_predictions: str
    has_chances: bool
    summarise: Function
    index: Vector
    is_verbose: bool

    description: ClassVar[str] = "the result of trainControl"
    r_class = ()
    components: ClassVar[dict[str, Any]] = {
        "method": lambda c: c.method,
        "number": lambda c: float(c.number),
        "repeats": lambda c: c.repeats and float(c.repeats),
        "p": lambda c: c.p,
        "savePredictions": lambda c: c.saved_predictions,
        "classProbs": lambda c: c.has_chances,
        "summaryFunction": lambda c: c.summarise,
        "index": lambda c: c.index,
        "verboseIter": lambda c: c.is_verbose,
    }

    @property
    def kind(self) -> str:
        return self.method.lower()

    @property
    def title(self) -> str:
        return {
            "boot": f"Bootstrapped ({len(self.index)} reps)",
            "cv": f"Cross-Validated ({self.number} fold)",
            "repeatedcv": f"Cross-Validated ({self.number} fold, repeated {self.repeats} times)",
            "loocv": "Leave-One-Out Cross-Validation",
            "lgocv": "Repeated Train/Test Splits Estimated "
            f"({len(self.index)} reps, {round(self.p * 100, 1):g}%)",
            "none": "None",
        }[self.kind]

    def samples(self) -> list[Positions]:
        return [as_floats(rows).astype(np.intp) - 1 for rows in self.index.elements()]

    def _drawn(self, y: Vector) -> Vector:
        match self.kind:
            case "boot":
                return splits.create_resample(y, self.number)
            case "cv" | "loocv":
                count = self.number if self.kind == "cv" else len(y)
                return splits.create_folds(y, count, returnTrain=True)
            case "repeatedcv":
                return splits.create_multi_folds(y, self.number, self.repeats or 1)
            case "lgocv":
                return splits.create_data_partition(y, self.number, self.p)
        return r_list([np.arange(len(y)) + 1], ["Resample1"])

    def training_rows(self, y: Vector) -> Vector:
        """Drawn under a seed of their own, which is itself drawn from the stream."""
        seed, state = draw_positions(_GREATEST_SEED, 1) + 1, saved_state()
        set_seed(doubles(seed))
        index = self._drawn(y) if self.index is NULL else self.index
        restore_state(state)
        if index.names is None:
            return r_list(index.elements(), numbered("Resample", len(index)))
        return index


def leave_stream_as_caret_does(control: Control, rows: int) -> None:
    """It draws a seed for every fit, and sets the last one for the final model.

    With no resampling it only tries the summary function on three small samples.
    """
    if control.kind == "none":
        for _ in range(3):
            draw_positions(rows, min(rows, _TRIAL_ROWS))
    else:
        set_seed(doubles(draw_positions(_FIT_SEEDS, len(control.index) + 1)[-1:] + 1))


@builtin("trainControl", package="caret")
def train_control(
    method: str = "boot",
    number: int | None = None,
    repeats: int | None = None,
    p: float = 0.75,
    *,
    search: Literal["grid"] = "grid",
    returnResamp: Literal["final"] = "final",
    savePredictions: Value = FALSE,
    classProbs: bool = False,
    summaryFunction: Function | None = None,
    index: Vector = NULL,
    verboseIter: bool = False,
    allowParallel: bool = True,
) -> Control:
    """Nothing runs in parallel."""
    if method.lower() not in _METHODS:
        hint = "rlike has boot, cv, repeatedcv, LOOCV, LGOCV and none."
        raise ArgumentError(f"'{method}' is not a recognized resampling method", hint)
    saved = as_strings(savePredictions)[0]
    saved = {"TRUE": "all", "FALSE": "none"}.get(saved, saved)
    if saved not in ("all", "final", "none"):
        raise ArgumentError(
            '`savePredictions` should be either logical or "all", "final" or "none"'
        )
    summarise = summaryFunction or package_member("caret", "defaultSummary")
    assert isinstance(summarise, Function)
    if number is None:
        number = 10 if "cv" in method else 25
    if method == "repeatedcv" and repeats is None:
        repeats = 1
    return Control(method, number, repeats, p, saved, classProbs, summarise, index, verboseIter)
