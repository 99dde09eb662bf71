"""The one naming rule: a dot becomes `_`, and a Python keyword gains a trailing `_`."""

import keyword
from collections.abc import Iterable


def python_name(r_name: str) -> str:
    name = r_name.replace(".", "_")
    return f"{name}_" if keyword.iskeyword(name) else name


def by_python_name(r_names: Iterable[str | None]) -> dict[str, str]:
    """The R names that Python can spell. One that needs no change wins over a dotted twin."""
    spellings: dict[str, str] = {}
    for r_name in filter(None, r_names):
        name = python_name(r_name)
        if name.isidentifier() and (name == r_name or name not in spellings):
            spellings[name] = r_name
    return spellings


def argument_name(keyword_name: str) -> str:
    """`class_` is `class`. Other underscores stay, as the name may be meant for a column."""
    stem = keyword_name.removesuffix("_")
    return stem if keyword.iskeyword(stem) else keyword_name
