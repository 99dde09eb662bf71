"""Writing plain text."""

from rlike.runtime.console import write
from rlike.runtime.registry import builtin
from rlike.settings import settings
from rlike.syntax.literals import number_text
from rlike.values.coerce import as_strings
from rlike.values.vector import Value, Vector, is_marked_na


def _texts(value: Value) -> list[str]:
    if isinstance(value, Vector) and value.type == "double":
        pairs = zip(value.data.tolist(), is_marked_na(value.data), strict=True)
        return ["NA" if is_na else number_text(number, settings.digits) for number, is_na in pairs]
    plain = value.bare() if isinstance(value, Vector) else value
    return ["NA" if text is None else text for text in as_strings(plain)]


@builtin("cat", visible=False)
def cat(*dots: Value, sep: str = " ") -> None:
    write(sep.join(text for value in dots for text in _texts(value)))
