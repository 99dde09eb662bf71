"""The Python names of a script's variables and of the functions that it calls."""

import ast
import builtins
import re
import unicodedata
from collections.abc import Iterable

from rlike.bridge.naming import python_name
from rlike.port.trees import (
    ASSIGNMENTS,
    assigned_names,
    boot_statistic,
    edited_names,
    name_in,
    symbols,
    walk,
)
from rlike.runtime.lookup import packages
from rlike.syntax.nodes import Lambda, Node, is_call

RANDOM_SEED = ".Random.seed"  # no variable to Python: it is checked as the random stream
_MODULES = {"np": "import numpy as np", "pd": "import pandas as pd"}
_MODULES |= {name: f"import {name}" for name in ("rlike", "plotnine")}
_BUILTINS = frozenset({
    "abs", "dict", "float", "int", "len", "list", "max", "min", "print", "range", "round", "sum",
    "zip", "str", "all", "any", "bool", "sorted",
})  # fmt: skip
# These read better as `rlike.t(x)`, or would hide one of Python's own.
_KEPT_QUALIFIED = {"c", "t", "df", "dt", "data", "time", "I", *vars(builtins)}


def _spelled(r_name: str) -> str:
    letters = re.sub(r"\W", "_", unicodedata.normalize("NFKC", python_name(r_name)))
    name = letters if letters.isidentifier() else "x" + re.sub(r"[^0-9a-zA-Z]", "_", letters)
    return python_name(f"x{name}" if name.startswith("_") else name)


class Names:
    """A variable keeps the name that `r()` and formulas know it by, unless that would clash."""

    def __init__(self, statements: list[Node], taken: Iterable[str] = ()) -> None:
        parts = [part for statement in statements for part in walk(statement)]
        functions = [part for part in parts if isinstance(part, Lambda)]
        bodies = [*statements, *(function.body for function in functions)]
        self.assigned = set().union(*map(assigned_names, bodies))
        self.edited = set().union(*map(edited_names, statements))
        definitions = (p.operands for p in parts if is_call(p, *ASSIGNMENTS) and len(p.args) == 2)
        self.functions = {name_in(name) for name, code in definitions if isinstance(code, Lambda)}
        self.statistics = {name_in(code) for part in parts if (code := boot_statistic(part))}
        parameters = {name for each in functions for name, _ in each.params if name}
        in_formulas = {s.name for part in parts if is_call(part, "~") for s in symbols(part)}
        reserved = (_BUILTINS - in_formulas) | _MODULES.keys()
        self._python: dict[str, str] = {}
        used: set[str] = set()
        for name in sorted(self.assigned | parameters, key=lambda n: (_spelled(n) != n, n)):
            spelled = _spelled(name)
            while spelled in reserved or spelled in used:
                spelled += "_"
            used.add(self._python.setdefault(name, spelled))
        self._variables = used | set(taken)
        self._mentioned = self._variables | {
            _spelled(s.name) for n in statements for s in symbols(n)
        }

    def of(self, r_name: str) -> str:
        return self._python.get(r_name) or _spelled(r_name)

    def is_renamed(self, r_name: str) -> bool:
        return r_name != RANDOM_SEED and self.of(r_name) != python_name(r_name)

    def is_variable(self, name: str) -> bool:
        return name in self._variables

    def unused(self, *wishes: str) -> str:
        """A name that the script has no use for."""
        name = next((wish for wish in wishes if wish not in self._mentioned), wishes[0])
        while name in self._mentioned:
            name += "_"
        return name


class Importer(ast.NodeTransformer):
    """Shortens `rlike.lm` to `lm` where that name is free, and gathers the imports needed."""

    def __init__(self, names: Names) -> None:
        self.names = names
        self.imports: set[tuple[str, str]] = set()  # each a module and a name, or a line and ""

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        match node:
            case ast.Attribute(ast.Name("rlike" | "plotnine" as module), name):
                is_shared = module == "rlike" and name in packages["ggplot2"]
                if not (is_shared or name in _KEPT_QUALIFIED or self.names.is_variable(name)):
                    self.imports.add((module, name))
                    return ast.Name(name, ast.Load())
            case ast.Attribute(ast.Attribute(ast.Name("rlike"))):
                self.imports.add((_MODULES["rlike"], ""))
                return node
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node.id in _MODULES:
            self.imports.add((_MODULES[node.id], ""))
        return node


def import_lines(imports: Iterable[tuple[str, str]]) -> str:
    """Other libraries first, and then rlike."""
    by_module: dict[str, list[str]] = {}
    for module, name in sorted(imports, key=lambda pair: (bool(pair[1]), pair)):
        by_module.setdefault(module, []).append(name)
    lines = [f"from {m} import {', '.join(n)}" if n[0] else m for m, n in by_module.items()]
    groups = ([each for each in lines if ("rlike" in each) == is_own] for is_own in (False, True))
    return "\n\n".join("\n".join(group) for group in groups if group)
