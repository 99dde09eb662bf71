"""R's operator table, from `?Syntax`. A higher number binds tighter."""

_BINARY_BY_LEVEL = (
    ("?",),
    ("=",),
    ("<-", "<<-", ":="),
    ("->", "->>"),
    ("~",),
    ("|", "||"),
    ("&", "&&"),
    (),  # unary !
    ("<", ">", "<=", ">=", "==", "!="),
    ("+", "-"),
    ("*", "/"),
    ("%any%", "|>"),
    (":",),
    (),  # unary + and -
    ("^",),
    ("$", "@"),
    ("::", ":::"),
)

BINARY = {name: level for level, names in enumerate(_BINARY_BY_LEVEL, 1) for name in names}
UNARY = {
    "?": BINARY["?"],
    "~": BINARY["~"],
    "!": BINARY["&"] + 1,
    "+": BINARY[":"] + 1,
    "-": BINARY[":"] + 1,
}
POSTFIX = BINARY["$"]
COMPARISON = BINARY["=="]
RIGHT_ASSOCIATIVE = frozenset({"=", "<-", "<<-", ":=", "^"})


def binary_level(name: str) -> int | None:
    is_special = len(name) > 1 and name[0] == name[-1] == "%"
    return BINARY["%any%"] if is_special else BINARY.get(name)
