"""knitr's `opts_chunk`, which nearly every R Markdown document sets in its first chunk.

`rlike run` obeys `eval` and `error`. The other options shape a report, which rlike does not write.
"""

from rlike.bridge.scripts import chunk_defaults
from rlike.runtime.builtin import Builtin
from rlike.runtime.functions import Arg
from rlike.runtime.registry import builtin, define
from rlike.values.coerce import as_condition, as_strings
from rlike.values.make import named_list


def _set(*dots: Arg) -> None:
    for name, value in dots:
        if name and value.type == "logical" and len(value) == 1:
            chunk_defaults[name] = as_condition(value)
        elif name:
            chunk_defaults[name] = ", ".join(map(str, as_strings(value)))


def _get(name: str) -> bool | str | None:
    return chunk_defaults.get(name)


_METHODS = {"get": Builtin("get", _get), "set": Builtin("set", _set, is_visible=False)}
define("opts_chunk", named_list(_METHODS), "knitr")


@builtin("is_html_output", "is_latex_output", package="knitr")
def is_report_format() -> bool:
    """As in R when no report is being written."""
    return False
