"""R's data sets as pandas objects, with R's types, level order and row names.

    from rlike.datasets import mtcars, state_x77
    from rlike.datasets.faraway import gala

Each import gives a fresh copy. A name with no package is sought in R's own `datasets`, and then in
the others in the order of `PACKAGES`. The data keep their own terms: see docs/datasets.md.
"""

import sys
from functools import partial
from types import ModuleType
from typing import Any

from rlike.conditions import did_you_mean
from rlike.datasets.archive import CATALOGUE, read_set

PACKAGES = tuple(CATALOGUE)


def _sets_in(packages: tuple[str, ...]) -> dict[str, tuple[str, str]]:
    """Each set's package and R name, by its Python name."""
    return {
        name.replace(".", "_"): (package, name)
        for package in reversed(packages)
        for name in CATALOGUE[package].sets + CATALOGUE[package].left_out
    }


def _python_set(packages: tuple[str, ...], name: str) -> Any:
    sets = _sets_in(packages)
    if name not in sets:
        hint = did_you_mean(name, sets) or "dir() of this module lists them."
        raise AttributeError(f"there is no data set '{name}'. {hint}")
    from rlike.bridge.to_python import to_python

    return to_python(read_set(*sets[name]))


def _names_in(packages: tuple[str, ...]) -> list[str]:
    sets = _sets_in(packages).items()
    return [name for name, (package, r_name) in sets if r_name in CATALOGUE[package].sets]


def __getattr__(name: str) -> Any:
    return _python_set(PACKAGES, name)


def __dir__() -> list[str]:
    return [*PACKAGES, *_names_in(PACKAGES)]


def _add_package_module(package: str) -> None:
    module = ModuleType(f"{__name__}.{package}", f"The data sets of the R package {package}.")
    vars(module)["__getattr__"] = partial(_python_set, (package,))
    vars(module)["__dir__"] = partial(_names_in, (package,))
    sys.modules[module.__name__] = globals()[package] = module


for _package in PACKAGES:
    _add_package_module(_package)
