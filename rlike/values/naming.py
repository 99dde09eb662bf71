"""Making names valid and distinct."""

import re
from collections.abc import Iterable
from functools import lru_cache

from rlike.syntax.literals import NAME_PATTERN, is_syntactic


def make_unique(names: Iterable[str], separator: str = ".") -> list[str]:
    """R's `make.unique`: repeats of `a` become `a.1`, `a.2`."""
    unique = list(names)
    taken = set(unique)
    if len(taken) == len(unique):
        return unique
    next_suffix: dict[str, int] = {}
    for position, name in enumerate(unique):
        if name not in next_suffix:
            next_suffix[name] = 1
            continue
        while (candidate := f"{name}{separator}{next_suffix[name]}") in taken:
            next_suffix[name] += 1
        taken.add(candidate)
        unique[position] = candidate
    return unique


def make_name(name: str | None) -> str:
    """R's `make.names`."""
    if name is None:
        return "NA."
    valid = re.sub(r"[^\w.]", ".", name if re.match(NAME_PATTERN, name) else f"X{name}")
    return valid if is_syntactic(valid) else f"{valid}."


@lru_cache(maxsize=256)
def valid_names(names: tuple[str, ...]) -> tuple[str, ...]:
    """R's `make.names(unique = TRUE)`: names that are valid already have first claim."""
    made = list(map(make_name, names))
    order = sorted(range(len(made)), key=lambda at: made[at] != names[at])
    for at, name in zip(order, make_unique(made[at] for at in order), strict=True):
        made[at] = name
    return tuple(made)


def numbered(prefix: str, count: int) -> list[str]:
    """Names whose numbers all have one width: Fold01 to Fold10."""
    return [f"{prefix}{number:0{len(str(count))}}" for number in range(1, count + 1)]
