"""The calls that the sweep times: lines of R in `calls/`, and the same in Python.

A line may end in the remark `# not in R`, for a function of rlike's own, or `# R code only`.
"""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import rlike
from rlike.bridge.naming import python_name
from rlike.syntax.nodes import Call, Constant, Lambda, Node, Symbol, variable_names
from rlike.syntax.parser import statements

FOLDER = Path(__file__).parent / "calls"
TOPICS = sorted(path.stem for path in FOLDER.glob("*.R") if path.stem != "data")


def _text(node: Node, source: str) -> str:
    return source[slice(*node.span)]


def _data_statements() -> dict[str, str]:
    source = (FOLDER / "data.R").read_text()
    return {node.operands[0].name: _text(node, source) for node in statements(source)}


DATA = _data_statements()


def _parts(node: Node) -> Iterator[Node]:
    yield node
    inner = [node.body] if isinstance(node, Lambda) else getattr(node, "operands", ())
    for each in inner:
        yield from _parts(each)


def data_used(code: str) -> list[str]:
    """The names in `data.R` that the code mentions."""
    parts = (part for node in statements(code) for part in _parts(node))
    mentioned = {part.name for part in parts if isinstance(part, Symbol)}
    return [name for name in DATA if name in mentioned]


def setup_for(lines: Iterable["Line"], n: int) -> str:
    """R code that makes the data of these lines. No value depends on which others are made."""
    wanted = {name for line in lines for name in data_used(line.code)}
    for name in reversed(DATA):
        if name in wanted:
            wanted.update(data_used(DATA[name]))
    made = (f"set.seed({seed}); {DATA[name]}" for seed, name in enumerate(DATA) if name in wanted)
    return "\n".join([f"n <- {n}", *made])


@dataclass(frozen=True)
class Line:
    topic: str
    call: str
    remark: str = ""

    @property
    def is_in_r(self) -> bool:
        return self.remark != "not in R"

    @property
    def code(self) -> str:
        return f'png("plot.png"); {self.call}; dev.off()' if self.topic == "plots" else self.call

    @property
    def functions(self) -> set[str]:
        parts = (part for node in statements(self.call) for part in _parts(node))
        return {python_name(part.name) for part in parts if isinstance(part, Call) and part.name}

    def python(self) -> str | None:
        """The same calls of `rlike.name`. None for loops and operators, which are Python's own."""
        nodes = list(statements(self.code))
        if (
            self.topic == "simulations"
            or self.remark == "R code only"
            or not all(map(_is_function_call, nodes))
        ):
            return None
        return "; ".join(_python_call(node, self.code) for node in nodes)

    def magic(self, magics: Collection[str]) -> str | None:
        """The line as a model magic, if it is one call of a function that has one."""
        node, *others = statements(self.call)
        if others or node.name not in magics:
            return None
        return f"%{node.name} {self.call.removeprefix(node.name)[1:-1]}"


def _is_function_call(node: Node) -> bool:
    return isinstance(node, Call) and python_name(node.name or "").isidentifier()


def _is_public(node: Call) -> bool:
    return python_name(node.name or "") in rlike.__all__


def _python_call(node: Call, source: str) -> str:
    arguments = (
        (f"{python_name(name)}=" if name else "") + _python_argument(value, source)
        for name, value in node.args
    )
    return f"rlike.{python_name(node.name)}({', '.join(arguments)})"


def _python_argument(node: Node, source: str) -> str:
    """Formulas and code on a frame's columns are strings. Other R code is left to `r`."""
    text = _text(node, source)
    if isinstance(node, Constant):
        return repr(bool(node.value) if node.type == "logical" else node.value)
    if isinstance(node, Symbol) and (text in DATA or text == "n"):
        return text
    if isinstance(node, Symbol) and text in (*rlike.__all__, "max", "abs", "c"):
        return f"rlike.{text}"
    is_known = set(variable_names(node)) <= {*DATA, "n", "letters"}
    if not ((is_known and "~" not in text) or (isinstance(node, Call) and _is_public(node))):
        return repr(text)
    return _python_call(node, source) if _is_function_call(node) else f"rlike.r({text!r})"


def read_lines(topics: Iterable[str] = TOPICS) -> list[Line]:
    lines = []
    for topic in topics:
        for text in (FOLDER / f"{topic}.R").read_text().splitlines():
            call, _, comment = text.partition("#")
            if call:
                lines.append(Line(topic, call.strip(), comment.strip()))
    return lines


def untimed_functions() -> list[str]:
    """The names of `from rlike import *` that no line calls. `r` is what runs R code."""
    return sorted(set(rlike.__all__).difference({"r"}, *(line.functions for line in read_lines())))
