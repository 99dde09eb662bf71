"""Matching a call's arguments to a function's parameters: exactly, partly, then by position."""

from functools import lru_cache
from typing import NamedTuple

from rlike.conditions import ArgumentError


class Match(NamedTuple):
    positions: tuple[int | None, ...]  # of each parameter's argument
    leftover: tuple[int, ...]
    in_order: tuple[tuple[str | None, int], ...]  # each argument's parameter, or None in `...`


def _claim(taken: dict[str, int], parameter: str, position: int) -> None:
    if parameter in taken:
        raise ArgumentError(f'formal argument "{parameter}" matched by multiple actual arguments')
    taken[parameter] = position


@lru_cache(maxsize=4096)
def match_names(parameters: tuple[str, ...], names: tuple[str | None, ...]) -> Match:
    """Match arguments by their names alone. Parameters after `...` need their exact name."""
    taken: dict[str, int] = {}
    for position, name in enumerate(names):
        if name and name != "..." and name in parameters:
            _claim(taken, name, position)
    before_dots = parameters[: parameters.index("...")] if "..." in parameters else parameters
    open_ones = [parameter for parameter in before_dots if parameter not in taken]
    for position, name in enumerate(names):
        if name and position not in taken.values():
            candidates = [parameter for parameter in open_ones if parameter.startswith(name)]
            if len(candidates) > 1:
                raise ArgumentError(f"argument {position + 1} matches multiple formal arguments")
            if candidates:
                _claim(taken, candidates[0], position)
    unnamed = (position for position, name in enumerate(names) if not name)
    taken.update(zip([p for p in open_ones if p not in taken], unnamed, strict=False))
    used = set(taken.values())
    leftover = tuple(position for position in range(len(names)) if position not in used)
    in_order: list[tuple[str | None, int]] = []
    for parameter in parameters:
        if parameter == "...":
            in_order += ((None, position) for position in leftover)
        elif parameter in taken:
            in_order.append((parameter, taken[parameter]))
    return Match(tuple(map(taken.get, parameters)), leftover, tuple(in_order))
