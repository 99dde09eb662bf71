"""Arguments in plain words, for an error whose cause a function could not name itself."""

from collections.abc import Iterable

from rlike.runtime.functions import Function, Promise
from rlike.values.frame import is_frame, row_count
from rlike.values.vector import NULL, Value, Vector

_KINDS = {"double": "numbers", "integer": "numbers", "character": "text", "logical": "logicals"}
_MOST_DESCRIBED = 6


def _extent(vector: Vector) -> str:
    if is_frame(vector):
        return f"{row_count(vector)} x {len(vector)}"
    return " x ".join(map(str, vector.dim)) if vector.dim else f"length {len(vector)}"


def described(value: Value) -> str:
    """Such as "NULL", "a function" or "numbers (3 x 2, with NA)"."""
    if value is NULL or isinstance(value, Function):
        return "NULL" if value is NULL else "a function"
    kind = value.classes[0] if value.classes else _KINDS.get(value.type, value.type)
    if not isinstance(value, Vector) or (value.is_list and value.classes and not is_frame(value)):
        return kind
    has_na = not value.is_list and value.is_na().any()
    if has_na and len(value) == 1:
        return "NA"
    return f"{kind} ({_extent(value)}{', with NA' * bool(has_na)})"


def described_arguments(args: Iterable[Promise]) -> str:
    """Only those that have been evaluated are described."""
    texts = [
        (f"{arg.name} = " if arg.name else "") + described(arg.value)
        for arg in args
        if arg.value is not None
    ]
    return "; ".join(texts[:_MOST_DESCRIBED]) + "; ..." * (len(texts) > _MOST_DESCRIBED)
