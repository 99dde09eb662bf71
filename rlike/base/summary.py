"""`summary` of vectors."""

from rlike.runtime.lookup import class_names
from rlike.runtime.registry import builtin
from rlike.values.make import classed, strings
from rlike.values.vector import Value


@builtin("summary", generic=True)
def summary(object: Value) -> Value:
    texts = [str(len(object)), class_names(object)[0], object.type]
    return classed(strings(texts, ["Length", "Class", "Mode"]), "summaryDefault", "table")
