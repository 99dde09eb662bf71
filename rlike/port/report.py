"""What became of each statement."""

import textwrap

from rlike.port.checking import Ported, Status
from rlike.port.reading import Statement

_MOST_REASONS = 12


def _with_places(reason: str, statements: list[Statement]) -> str:
    places = list(dict.fromkeys(statement.place() for statement in statements))
    unit = "line" if statements[0].cell is None else "cell:line"
    text = f"{unit}{'s' * (len(places) > 1)} {', '.join(places)}: {reason}"
    return textwrap.fill(text, 100, initial_indent=" " * 8, subsequent_indent=" " * 10)


def report(ported: dict[Statement, Ported]) -> str:
    lines = []
    for status in Status:
        by_reason: dict[str, list[Statement]] = {}
        for statement, result in ported.items():
            if result.status is status:
                reason = result.reason.partition("\n")[0]
                is_listed = reason in by_reason or len(by_reason) < _MOST_REASONS
                by_reason.setdefault(reason if is_listed else "see the notes there", []).append(
                    statement
                )
        lines.append(f"{sum(map(len, by_reason.values())):5} {status.value}")
        lines += (_with_places(*entry) for entry in by_reason.items() if entry[0])
    return "\n".join(lines)
