"""Write `rlike/__init__.pyi`, from which editors and type checkers learn the public names.

Run `python -m tools.write_stubs` after adding or changing an exported function.
"""

import inspect
import textwrap
from pathlib import Path

import rlike
from rlike.bridge.namespace import ERRORS, star_names

STUB = Path(rlike.__file__).with_suffix(".pyi")
_HEADER = "# Written by tools/write_stubs.py.\n\nfrom typing import Any\n"


def _typed(parameter: inspect.Parameter) -> str:
    """Any argument may be any Python value that has an R form."""
    stars = {parameter.VAR_POSITIONAL: "*", parameter.VAR_KEYWORD: "**"}.get(parameter.kind, "")
    default = parameter.default
    if default is parameter.empty:
        return f"{stars}{parameter.name}: Any"
    is_simple = default is None or (type(default) in (bool, int, float, str))
    shown = repr(default) if is_simple and repr(default) not in ("inf", "-inf", "nan") else "..."
    return f"{parameter.name}: Any = {shown}"


def _function_stub(name: str) -> str:
    function = getattr(rlike, name)
    parameters = list(inspect.signature(function).parameters.values())
    written = [_typed(parameter) for parameter in parameters]
    kinds = [parameter.kind for parameter in parameters]
    if inspect.Parameter.KEYWORD_ONLY in kinds and inspect.Parameter.VAR_POSITIONAL not in kinds:
        written.insert(kinds.index(inspect.Parameter.KEYWORD_ONLY), "*")
    summary = inspect.cleandoc(function.__doc__).partition("\n")[0].replace('"', "'")
    docstring = textwrap.indent(textwrap.fill(f'"""{summary}"""', 94), "    ")
    return f"def {name}({', '.join(written)}) -> Any:\n{docstring}\n"


def stub_text() -> str:
    imports = [f"from {error.__module__} import {name} as {name}" for name, error in ERRORS.items()]
    parts = [
        _HEADER,
        *sorted(imports),
        "\n__all__ = [",
        *(f'    "{name}",' for name in star_names()),
        "]\n",
        "def __getattr__(name: str) -> Any: ...\n",
        *map(_function_stub, star_names()),
    ]
    return "\n".join(parts)


if __name__ == "__main__":
    STUB.write_text(stub_text(), encoding="utf-8")
