"""Linear hypotheses as text, such as "2*wt - hp = 1": reading and writing them."""

import re

import numpy as np

from rlike.conditions import ArgumentError
from rlike.values.coerce import as_strings
from rlike.values.make import doubles
from rlike.values.vector import Floats

_NUMBER = r"(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?"


def _without_spaces(text: str) -> str:
    return "".join(text.split())


def read_equation(text: str, names: list[str]) -> Floats:
    """The multiple of each coefficient, and last the right-hand side."""
    places = {_without_spaces(name): at for at, name in enumerate(names)}
    any_name = "|".join(map(re.escape, sorted(places, key=len, reverse=True)))
    term = re.compile(rf"(=?)([+-]*)(?:({_NUMBER})\*?)?({any_name})?(?=[=+-]|$)")
    row, side, rest = np.zeros(len(names) + 1), 1, _without_spaces(text)
    while True:
        found = term.match(rest)
        if not found or not (found[3] or found[4]) or (found[1] and side < 0):
            raise ArgumentError(
                f'The hypothesis "{text}" is not well formed: '
                "contains bad coefficient/variable names.",
                f"The coefficients are: {', '.join(names[:20])}.",
            )
        equals, signs, number, name = found.groups()
        side = -1 if equals else side
        multiple = side * (-1) ** signs.count("-") * float(number or 1)
        row[places[name] if name else -1] += multiple if name else -multiple
        if not (rest := rest[found.end() :]):
            return row


def equation_text(row: Floats, rhs: float, names: list[str], label: str) -> str:
    """With car's spacing. Where a name holds an operator, car shows the row's `label` instead."""
    if any(re.search("[-+*/]", names[at]) for at in np.flatnonzero(row)):
        return re.sub(" *= *", " = ", label)
    *sizes, right = as_strings(doubles([*abs(row), rhs + 0.0]))
    terms = [
        ("-" if multiple < 0 else " +") + (name if size == "1" else f"{size} {name}")
        for multiple, size, name in zip(row, sizes, names, strict=True)
        if multiple
    ]
    left = "".join(terms).removeprefix(" +")
    left = re.sub(r"(?<=\de)\+", " +", left)
    text = re.sub(r" *- *", " - ", f"{left} = {right}").replace("+", " + ")
    return text.lstrip()
