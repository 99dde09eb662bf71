"""The short names of types, such as `dbl`, that tibbles and error messages show."""

from rlike.values.frame import is_frame, row_count
from rlike.values.vector import NULL, Value, Vector

_OF_CLASS = {
    "ordered": "ord",
    "factor": "fct",
    "Date": "date",
    "POSIXct": "dttm",
    "difftime": "drtn",
    "tbl_df": "tibble",
    "data.frame": "df",
}
_OF_TYPE = {
    "logical": "lgl",
    "integer": "int",
    "double": "dbl",
    "character": "chr",
    "closure": "fn",
    "builtin": "fn",
    "environment": "env",
    "symbol": "sym",
}
_LONGEST_CLASS_NAME = 8


class Summarised:
    """A value that says for itself how it shows in a list column."""

    def type_summary(self) -> tuple[str, str]:
        """The name of its type, and its size."""
        raise NotImplementedError


def is_vector(value: Value) -> bool:
    """Whether a value has rows. A classed list, such as a model, is one thing."""
    if not isinstance(value, Vector) or value is NULL:
        return False
    return not (value.is_list and value.classes) or bool(
        {"data.frame", "list", "AsIs"}.intersection(value.classes)
    )


def _shortened(name: str) -> str:
    """Drop lower-case vowels, then other lower-case letters, then anything, from the right."""
    letters = list(name)
    for is_spare in ("aeiou".__contains__, str.islower, bool):
        for at in range(len(letters) - 1, 0, -1):
            if len(letters) > _LONGEST_CLASS_NAME and is_spare(letters[at]):
                del letters[at]
    return "".join(letters)


def base_type_name(value: Value) -> str:
    if isinstance(value, Summarised):
        return value.type_summary()[0]
    first = next(iter(value.classes), None)
    if first == "AsIs":
        rest = value.attr("class").take(slice(1, None))
        return f"I<{base_type_name(value.with_attrs({'class': rest if len(rest) else None}))}>"
    if first is not None:
        return _OF_CLASS.get(first) or (_shortened(first) if is_vector(value) else first)
    if value.type == "list" and value.names is not None:
        return "named list"
    return _OF_TYPE.get(value.type, value.type)


def type_name(value: Value) -> str:
    """A column's type, with the shape of each row: `dbl`, `int[,2]`."""
    dim = (row_count(value), len(value)) if is_frame(value) else value.dim
    if dim is None:
        return base_type_name(value)
    shape = "1d" if len(dim) == 1 else "".join(f",{extent}" for extent in dim[1:])
    return f"{base_type_name(value)}[{shape}]"


def type_and_size(value: Value) -> str:
    """`dbl [3]`, `tibble [50 × 4]`, or just `lm`."""
    if isinstance(value, Summarised):
        return "{} [{}]".format(*value.type_summary())
    if not is_vector(value):
        return base_type_name(value)
    dim = (row_count(value), len(value)) if is_frame(value) else value.dim or (len(value),)
    return f"{base_type_name(value)} [{' × '.join(f'{extent:,}' for extent in dim)}]"
