"""Code that R quotes in its output, such as `data = d[train, ]`, is quoted as Python has it."""

import ast
import re
from collections import defaultdict

from rlike.bridge.call_site import argument_code
from rlike.syntax.deparser import deparse
from rlike.syntax.nodes import Node

_LAYOUT = re.compile(r"[\s\\`]+")


def _squashed(text: str) -> str:
    """Longer code wraps at other places, and moves what is aligned with it."""
    return _LAYOUT.sub("", text).replace("'", '"')


def _differing_lines(a: str, b: str) -> tuple[str, str]:
    lines = [a.split("\n"), b.split("\n")]
    for _ in ("start", "end"):
        unlike = (at for at, (x, y) in enumerate(zip(*lines, strict=False)) if x != y)
        shared = next(unlike, min(map(len, lines)))
        lines = [side[shared:][::-1] for side in lines]
    return "\n".join(lines[0]), "\n".join(lines[1])


class Spellings:
    """For the text of each Python argument, the R code that it was made from."""

    def __init__(self) -> None:
        self._r_texts: defaultdict[str, set[str]] = defaultdict(set)

    def add(self, python: ast.expr, r_code: Node) -> None:
        written = ast.parse(text := ast.unparse(python), mode="eval").body
        self.add_texts(deparse(argument_code(written, text)), deparse(r_code))

    def add_texts(self, python: str, r_text: str) -> None:
        if python != r_text and _squashed(python):
            self._r_texts[_squashed(python)].add(_squashed(r_text))

    def is_same_text(self, r_text: str, python_text: str) -> bool:
        if r_text == python_text:
            return True
        r_text, python_text = map(_squashed, _differing_lines(r_text, python_text))
        quoted = sorted((text for text in self._r_texts if text in python_text), key=len)
        if not quoted or r_text == python_text:
            return any(text in self._r_texts[text] for text in quoted)
        pieces = re.split(f"({'|'.join(map(re.escape, reversed(quoted)))})", python_text)
        ends = {0}
        for piece in pieces:
            options = (piece, *self._r_texts.get(piece, ()))
            ends = {
                at + len(text) for at in ends for text in options if r_text.startswith(text, at)
            }
        return len(r_text) in ends
