"""Shortening names while keeping them distinct."""

from collections import Counter
from collections.abc import Callable, Sequence

from rlike.base.text.paste import character_data
from rlike.runtime.registry import builtin
from rlike.values.make import strings
from rlike.values.vector import Value, Vector

# What may be dropped, in turn, and whether only from the end of a word.
_PASSES: tuple[tuple[Callable[[str], bool], bool], ...] = (
    ("aeiou".__contains__, True),
    ("aeiou".__contains__, False),
    (str.islower, True),
    (str.islower, False),
    (lambda letter: not letter.isspace(), False),
)


def _shortened(name: str, length: int) -> str:
    """Drop letters from the right, never the first of a word, and then spaces."""
    letters = list(name.strip())
    spaces = sum(map(str.isspace, letters))
    for may_drop, only_last in _PASSES:
        for at in range(len(letters) - 1, 0, -1):
            is_last = at == len(letters) - 1 or letters[at + 1].isspace()
            is_spare = not letters[at - 1].isspace() and (is_last or not only_last)
            if len(letters) - spaces > length and is_spare and may_drop(letters[at]):
                del letters[at]
    for at in range(len(letters) - 1, 0, -1):
        if len(letters) > length and letters[at].isspace():
            del letters[at]
    return "".join(letters)


def abbreviate_names(names: Sequence[str], minlength: int = 4, strict: bool = False) -> list[str]:
    """Names that would clash get one more letter, until they differ."""
    short = {name: _shortened(name, minlength) for name in names}
    for length in () if strict else range(minlength + 1, max(map(len, names), default=0) + 1):
        uses = Counter(short.values())
        short |= {name: _shortened(name, length) for name in short if uses[short[name]] > 1}
    return [short[name] for name in names]


@builtin("abbreviate")
def abbreviate(
    names_arg: Value,
    minlength: int = 4,
    *,
    dot: bool = False,
    strict: bool = False,
    named: bool = True,
) -> Vector:
    given = character_data(names_arg).tolist()
    known = [name for name in given if name is not None]
    short = dict(zip(known, abbreviate_names(known, minlength, strict), strict=True))
    dotted = {name: new + "." * (dot and new != name.strip()) for name, new in short.items()}
    return strings(map(dotted.get, given), given if named else None)
