"""Reading the components of a result that is a named list."""

from rlike.conditions import RError
from rlike.values.coerce import as_floats, as_strings
from rlike.values.vector import NULL, Value, Vector


def part(result: Value, name: str) -> Vector:
    """A component that is known to be a vector; NULL if it is absent."""
    found = result.get(name) if isinstance(result, Vector) else NULL
    if not isinstance(found, Vector):
        raise RError(f"the component '{name}' is not a vector")
    return found


def number_in(result: Value, name: str) -> float:
    return as_floats(part(result, name))[0]


def text_in(result: Value, name: str) -> str:
    return as_strings(part(result, name))[0]
