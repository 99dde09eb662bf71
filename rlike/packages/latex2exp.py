"""latex2exp's `TeX`, for labels of plots."""

from rlike.conditions import warning
from rlike.graphics.drawing.plotmath import Math, as_labels
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import Constant
from rlike.values.language import Language
from rlike.values.make import strings
from rlike.values.vector import Vector


def _as_math(text: str) -> str:
    from matplotlib.mathtext import MathTextParser

    pieces = text.replace(r"\textbf", r"\mathbf").replace(r"\textit", r"\mathit").split("$")
    pieces[::2] = [as_labels(Language(Constant("character", words)))[0] for words in pieces[::2]]
    math = "".join(f"{{{piece}}}" for piece in pieces)
    try:
        MathTextParser("path").parse(f"${math}$")
    except ValueError:
        warning(f"rlike cannot typeset '{text}', and shows it as it is")
        return text
    return Math(math)


@builtin("TeX", package="latex2exp")
def tex(input: list[str]) -> Vector:
    return strings([_as_math(text or "") for text in input])
