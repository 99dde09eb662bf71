"""Repairing column names."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Literal

from rlike.conditions import RError, message

Repair = Literal["check_unique", "unique", "minimal", "unique_quiet"]


def unique_names(names: Sequence[str | None], is_quiet: bool = False) -> list[str]:
    """Empty and repeated names gain their position: `x...1`, `x...3`."""
    stems = [re.sub(r"(\.\.\.\d+)+$", "", name or "") for name in names]
    counts = Counter(stems)
    repaired = [s if s and counts[s] == 1 else f"{s}...{at}" for at, s in enumerate(stems, 1)]
    changes = [(old, new) for old, new in zip(names, repaired, strict=True) if old != new]
    if changes and not is_quiet:
        message("\n".join(["New names:", *(f"• `{old or ''}` -> `{new}`" for old, new in changes)]))
    return repaired


def check_unique(names: Sequence[str]) -> None:
    if not all(names):
        raise RError("Every column must be named.", 'Name them, or give .name_repair = "unique".')
    if repeated := [name for name, count in Counter(names).items() if count > 1]:
        raise RError(f"Names must be unique. Column name `{repeated[0]}` is duplicated.")


def repaired_names(names: Sequence[str], repair: Repair) -> list[str]:
    if repair.startswith("unique"):
        return unique_names(names, is_quiet=repair == "unique_quiet")
    if repair == "check_unique":
        check_unique(names)
    return list(names)
