"""R's regression workflow for Python and Jupyter.

Every R function that rlike has is `rlike.name`, with `_` for each dot. `from rlike import *` brings
in the statistical ones, and `r`, which runs any R code.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import Any


def __getattr__(name: str) -> Any:
    # `from rlike import settings` asks here before it imports that module.
    if name.isidentifier() and find_spec(f"rlike.{name}"):
        return import_module(f"rlike.{name}")
    # Names are found on demand, so importing one of rlike's modules does not load them all.
    from rlike.bridge.namespace import public_object

    found = globals()[name] = public_object(name)
    return found


def __dir__() -> Any:
    from rlike.bridge.namespace import public_names

    return public_names()


def load_ipython_extension(shell: Any) -> None:
    from rlike.magics import load

    load(shell)
