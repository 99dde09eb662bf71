"""What was done about missing values: `naprint`, `naresid` and `napredict`."""

from rlike.models.accessors import with_excluded_rows
from rlike.models.report import missingness_text
from rlike.runtime.registry import builtin
from rlike.values.vector import Value


@builtin("naprint")
def naprint(x: Value) -> str:
    return missingness_text(x)


@builtin("naresid", "napredict")
def naresid(omit: Value, x: Value) -> Value:
    return with_excluded_rows(x, omit)
