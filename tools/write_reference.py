"""Write `docs/reference.md` from the registry. Run `python -m tools.write_reference`."""

import inspect
import textwrap
from collections import defaultdict
from pathlib import Path

from tabulate import tabulate

import rlike
from rlike.bridge.library import builtins_by_name, exported_names
from rlike.runtime.absent import WELL_KNOWN
from rlike.runtime.builtin import Builtin
from rlike.runtime.registry import registered

PAGE = Path(__file__).parent.parent / "docs" / "reference.md"

_INTRODUCTION = """# Function reference

<!-- Written by tools/write_reference.py. -->

`help(lm)` and `lm?` give each function's arguments and an example. For an argument's meaning, R's
own manual holds. An argument that rlike lacks is refused by name.
"""
_TOPICS = {
    "models": "Models",
    "design": "Formulas and design matrices",
    "selection": "Model selection and resampling",
    "graphics": "Plots",
    "stats.hypotheses": "Tests",
    "stats.distributions": "Distributions",
    "stats": "Descriptive statistics and random numbers",
    "base": "Data",
}


def _topic(function: Builtin) -> str:
    module = function.implementation.__module__.removeprefix("rlike.")
    titles = (title for folder, title in _TOPICS.items() if module.startswith(f"{folder}."))
    return next(titles, f"Package {function.package}")


def _table(rows: list[tuple[str, str]], *headers: str) -> str:
    """Cells are not padded, so that a new function changes one line."""
    padded = tabulate(rows, headers, "github", disable_numparse=True).splitlines()
    head, _, *body = (" ".join(line.split()) for line in padded)
    return "\n".join([head, "| --- " * len(headers) + "|", *body])


def _entry(name: str) -> tuple[str, str]:
    function = getattr(rlike, name)
    parameters = inspect.signature(function).parameters.values()
    shown = [
        "..." if p.kind is p.VAR_POSITIONAL else p.name for p in parameters if p.name != "named"
    ]
    purpose = " ".join(function.__doc__.partition("\n\n")[0].split())
    return f"`{name}({', '.join(shown)})`", purpose.replace("|", r"\|")


def _python_functions() -> list[str]:
    by_topic: dict[str, list[str]] = {title: [] for title in _TOPICS.values()}
    for name in sorted(exported_names(), key=str.lower):
        by_topic.setdefault(_topic(builtins_by_name()[name]), []).append(name)
    return [
        f"### {topic}\n\n{_table([*map(_entry, names)], 'Function', 'What it does')}"
        for topic, names in by_topic.items()
    ]


def _is_method(name: str, generics: set[str]) -> bool:
    dots = (at for at, letter in enumerate(name) if letter == ".")
    return any(name[:at] in generics for at in dots)


def _listed(names: set[str]) -> str:
    return ", ".join(f"`{name}`" for name in sorted(names, key=lambda n: (n.lower(), n)))


def _supported() -> list[str]:
    generics = {function.name for function in registered() if function.is_generic}
    generics |= {"Ops", "Math", "Summary"}
    by_package = defaultdict(set)
    for function in registered():
        is_plain = function.is_exported or not _is_method(function.name, generics)
        if is_plain and function.name[0].isalpha():
            by_package[function.package].add(function.name)
    own = textwrap.fill(_listed(by_package.pop(None)), 100, break_on_hyphens=False)
    rows = [(name, _listed(by_package[name])) for name in sorted(by_package, key=str.lower)]
    return [
        "From R's own packages (base, stats, utils, graphics, grDevices and splines), besides the\n"
        "operators and the S3 methods:",
        own,
        _table(rows, "Package", "Functions"),
    ]


def reference_text() -> str:
    absent = [(name, _listed(set(WELL_KNOWN[name].split()))) for name in sorted(WELL_KNOWN)]
    parts = [
        _INTRODUCTION.strip(),
        "## What `from rlike import *` brings in",
        *_python_functions(),
        "## What R code can call",
        "Each is also `rlike.name` in Python, with `_` for a dot.",
        *_supported(),
        "## What is not supported",
        "Calling anything else gives an error that says so. Courses ask most often for these:",
        _table(absent, "Package", "Functions"),
    ]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(reference_text(), encoding="utf-8")
