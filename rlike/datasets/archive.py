"""Reading the archives that `tools/export_datasets.R` writes."""

import json
import zipfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from rlike.conditions import UnsupportedError
from rlike.design.formula import as_formula
from rlike.runtime.environment import Environment
from rlike.runtime.session import session
from rlike.syntax.parser import parse_expression
from rlike.values.frame import automatic_row_names
from rlike.values.language import Language
from rlike.values.make import object_array
from rlike.values.vector import NA, NULL, Value, Vector

_FOLDER = Path(__file__).with_name("archives")
_FORMULA_ENV = Environment(session.base, name="R_EmptyEnv")


@dataclass(frozen=True)
class Contents:
    """The data sets of one package."""

    sets: list[str]
    groups: dict[str, list[str]]  # data(state) loads state.abb, state.area and others
    left_out: list[str]

    def loaded_by(self, name: str) -> list[str]:
        return self.groups.get(name, [name] if name in self.sets + self.left_out else [])


CATALOGUE = {
    package: Contents(**contents)
    for package, contents in json.loads((_FOLDER / "catalogue.json").read_bytes()).items()
}


def _decode(type: str, data: Any, attrs: dict[str, Any] | None = None) -> Value:
    match type:
        case "NULL":
            return NULL
        case "rows":
            return automatic_row_names(data)
        case "call":
            return Language(parse_expression(data))
        case "formula":
            return as_formula(Language(parse_expression(data)), _FORMULA_ENV)
        case "list":
            elements = object_array(_decode(**item) for item in data)
        case "character":
            elements = object_array(data)
        case _:
            elements = np.array(data, np.float64)
            elements[np.isnan(elements)] = NA
    return Vector(type, elements, {name: _decode(**item) for name, item in (attrs or {}).items()})


@cache
def read_set(package: str, name: str) -> Value:
    if name in CATALOGUE[package].left_out:
        hint = "Save it from R with saveRDS(), and read it with readRDS()."
        raise UnsupportedError(f"rlike leaves out {package}'s data set '{name}'", hint)
    with zipfile.ZipFile(_FOLDER / f"{package}.zip") as archive:
        return _decode(**json.loads(archive.read(f"{name}.json")))
