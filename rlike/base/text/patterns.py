"""R's regular expressions and replacements, in Python's spelling."""

import re
from collections.abc import Callable
from functools import lru_cache

from rlike.conditions import RError

_CLASSES = {
    "alpha": r"A-Za-zªµºÀ-ÖØ-öø-˿Ͱ-\u1fff\u3040-\ud7ff",
    "digit": "0-9",
    "upper": "A-ZÀ-ÖØ-Þ\u0391-\u03a9\u0400-\u042f",
    "lower": "a-zß-öø-ÿ\u03ac-\u03ce\u0430-\u045f",
    "space": r"\s",
    "blank": r" \t",
    "punct": r"!-/:-@\[-`{-~¡-©«-´¶-¹»-¿×÷\u2010-\u2027\u20a0-\u20bf",
    "cntrl": r"\x00-\x1f\x7f",
    "xdigit": "0-9A-Fa-f",
    "graph": r"!-~¡-\U0010ffff",
    "print": r" -~\xa0-\U0010ffff",
}
_CLASSES["alnum"] = _CLASSES["alpha"] + _CLASSES["digit"]
_ESCAPES = {r"\<": r"\b(?=\w)", r"\>": r"\b(?<=\w)", r"\h": r"[ \t]", r"\z": r"\Z"}
# In a POSIX bracket a backslash is an ordinary character, and in a Perl one it escapes.
_POSIX_TOKEN = re.compile(r"\\.|\[\^?\]?(?:\[:\w+:\]|[^\]])*\]|\$", re.DOTALL)
_PERL_TOKEN = re.compile(r"\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|\(\?<(?=\w)", re.DOTALL)


def _bracket(inside: str, perl: bool) -> str:
    def member(match: re.Match[str]) -> str:
        if match[1] is not None:
            return _CLASSES[match[1]]
        return match[0] if len(match[0]) > 1 else "\\" + match[0]

    escapes = r"\\.|" * perl
    return "[" + re.sub(rf"\[:({'|'.join(_CLASSES)}):\]|{escapes}[\\\[\]&|~]", member, inside) + "]"


def _translated(pattern: str, perl: bool) -> str:
    def token(match: re.Match[str]) -> str:
        text = match[0]
        if text.startswith("["):
            return _bracket(text[1:-1], perl)
        if perl and text in (r"\<", r"\>"):
            return text
        return {"$": r"\Z", "(?<": "(?P<", **_ESCAPES}.get(text, text)

    return (_PERL_TOKEN if perl else _POSIX_TOKEN).sub(token, pattern)


@lru_cache(maxsize=256)
def compiled(
    pattern: str, ignore_case: bool = False, perl: bool = False, fixed: bool = False
) -> re.Pattern[str]:
    if fixed:
        return re.compile(re.escape(pattern))
    flags = re.IGNORECASE * ignore_case | re.DOTALL * (not perl)
    # R lets a pattern start with a star that repeats nothing, as in "*.csv".
    lenient = pattern if perl else pattern.lstrip("*+?")
    try:
        return re.compile(_translated(lenient, perl), flags)
    except re.error as error:
        raise RError(
            f"invalid regular expression '{pattern}', reason '{error.msg}'",
            "To match the text just as it is, use fixed = TRUE.",
        ) from error


def pieces_between(pattern: re.Pattern[str], text: str, most_cuts: int = 0) -> list[str]:
    """The pieces between matches, without the groups that `re` would put among them."""
    return pattern.split(text, most_cuts)[:: pattern.groups + 1]


def replacer(replacement: str, perl: bool, fixed: bool) -> str | Callable[[re.Match[str]], str]:
    r"""What `re.sub` takes for R's replacement, with its `\\1` and Perl's `\\U`, `\\L`, `\\E`."""
    if fixed or "\\" not in replacement:
        return replacement.replace("\\", r"\\")
    pieces = re.findall(r"\\(.?)|([^\\]+)", replacement, re.DOTALL)
    cases: dict[str, Callable[[str], str]] = {"U": str.upper, "L": str.lower, "E": str}

    def replace(match: re.Match[str]) -> str:
        case, text = cases["E"], ""
        for escape, literal in pieces:
            if escape.isdigit() and escape != "0":
                text += case(match[int(escape)] or "") if int(escape) <= match.re.groups else ""
            elif perl and escape in cases:
                case = cases[escape]
            else:
                text += escape + literal
        return text

    return replace
