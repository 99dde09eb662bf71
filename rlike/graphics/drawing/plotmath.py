"""Labels: plain text, or R's `expression()` notation in matplotlib's mathtext."""

import re
import unicodedata

from rlike.printing.numbers import format_number
from rlike.syntax.deparser import label
from rlike.syntax.nodes import Call, Constant, Embedded, Node, Symbol
from rlike.syntax.parser import parse_expression
from rlike.values.coerce import as_strings
from rlike.values.language import Language, embed
from rlike.values.vector import Value, Vector


class Math(str):
    """Mathtext. Any other string is drawn as it stands, whatever signs it holds."""

    @property
    def plain(self) -> str:
        """Text of about the same width."""
        return re.sub(r"\\[a-z]+|[\\{}^_]", "", self)


_GREEK = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho "
    "sigma tau upsilon phi chi psi omega"
)
_SYMBOLS = {
    spelled: unicodedata.lookup(f"GREEK {case} LETTER {name.replace('lambda', 'lamda')}")
    for name in _GREEK.split()
    for spelled, case in ((name, "SMALL"), (name.title(), "CAPITAL"))
} | {
    "infinity": "∞", "degree": "°", "partialdiff": "∂", "nabla": "∇", "minute": "′", "cdots": "⋯",
    "ldots": "…", "...": "…", "varepsilon": "ε", "varphi": "ϕ", "vartheta": "ϑ",
}  # fmt: skip
_OPERATORS = {
    "+": "+", "-": "-", "/": "/", ":": ":", "*": "", "~": r"\ ", "==": "=", "!=": r"\neq",
    "<": "<", ">": ">", "<=": r"\leq", ">=": r"\geq", "%+-%": r"\pm", "%*%": r"\times",
    "%/%": r"\div", "%.%": r"\cdot", "%~~%": r"\approx", "%~%": r"\sim", "%==%": r"\equiv",
    "%prop%": r"\propto", "%in%": r"\in", "%->%": r"\rightarrow", "%<-%": r"\leftarrow",
    "%=>%": r"\Rightarrow", "|": "|", "!": r"\neg",
}  # fmt: skip
# By function and number of arguments. Each `@` takes one argument.
_TEMPLATES = {
    ("^", 2): "{@}^{@}", ("[", 2): "{@}_{@}", ("(", 1): "(@)", ("{", 1): "{@}",
    ("sqrt", 1): r"\sqrt{@}", ("abs", 1): "|@|", ("frac", 2): r"\frac{@}{@}",
    ("over", 2): r"\frac{@}{@}", ("atop", 2): r"\genfrac{}{}{0}{0}{@}{@}",
    ("hat", 1): r"\hat{@}", ("widehat", 1): r"\widehat{@}", ("tilde", 1): r"\tilde{@}",
    ("widetilde", 1): r"\widetilde{@}", ("bar", 1): r"\overline{@}", ("dot", 1): r"\dot{@}",
    ("bold", 1): r"\mathbf{@}", ("italic", 1): r"\mathit{@}", ("plain", 1): r"\mathrm{@}",
    ("bolditalic", 1): r"\mathbfit{@}", ("group", 3): "@@@", ("bgroup", 3): "@@@",
    ("sum", 1): r"\sum @", ("phantom", 1): r"\ ", ("displaystyle", 1): "{@}",
}  # fmt: skip
_ESCAPES = {sign: f"\\{sign}" for sign in " $%#_{}"} | {
    "\\": r"\backslash ", "^": "ˆ", "~": "˜", "'": "’", "`": "‘", '"': "”", "-": "‐",
}  # fmt: skip


def for_matplotlib(label: str) -> str:
    """Text that matplotlib draws as it stands, unless it is `Math`."""
    return rf"$\mathrm{{{label}}}$" if isinstance(label, Math) else label.replace("$", r"\$")


def _literal(text: str) -> str:
    # Braces keep mathtext from spacing a sign as an operator.
    spaced = re.sub(r"\s|[\x00-\x1f\x7f]", " ", text)
    signs = (c if c.isalnum() else f"{{{_ESCAPES.get(c, c)}}}" for c in spaced)
    return "".join(signs) or r"\hspace{0}"


def _call_text(node: Call) -> str:
    name, parts = node.name or "", [_math_text(operand) for operand in node.operands]
    if (template := _TEMPLATES.get((name, len(parts)))) is not None:
        return template.replace("@", "%s") % tuple(parts)
    if name in _OPERATORS and len(parts) == 2:
        return f"{parts[0]} {_OPERATORS[name]} {parts[1]}"
    if name in _OPERATORS and len(parts) == 1:
        return f"{{{_OPERATORS[name]}}}{parts[0]}"
    if name == "paste":
        return "".join(parts) or _literal("")
    listed = r",\ ".join(parts)
    return listed if name == "list" and parts else f"{_math_text(node.function)}({listed})"


def _math_text(node: Node) -> str:
    match node:
        case Symbol(name):
            return _SYMBOLS.get(name) or _literal(name)
        case Constant("character", str(text)):
            return _literal(text)
        case Constant("double" | "integer", float() | int() as number):
            return format_number(float(number)).replace("-", "{-}")
        case Embedded(Vector() as value) if len(value) and not value.is_list:
            return _math_text(embed(value.element(0)))
        case Call():
            return _call_text(node)
    return _literal(label(node))


def as_labels(value: Value) -> list[str]:
    """The text of each element; NA has none."""
    if isinstance(value, Language):
        return [Math(_math_text(value.node))]
    if isinstance(value, Vector) and value.is_list:
        return [next(iter(as_labels(item)), "") for item in value.data]
    return [text or "" for text in as_strings(value)]


def as_label(value: Value) -> str:
    """One title, with a line for each element."""
    labels = as_labels(value)
    return labels[0] if labels and isinstance(labels[0], Math) else "\n".join(labels)


def expression(code: str) -> Language:
    """A label in R's notation, such as `sqrt(x)`."""
    return Language(parse_expression(code))
