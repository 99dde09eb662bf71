"""A syntax tree as text that reads well, with its comments."""

import ast
import re
import textwrap

import black

WIDTH = 88
_MODE = black.Mode(line_length=WIDTH, magic_trailing_comma=False)
_KEEP = "# __keep__"
_NOTE = re.compile(r"\n( *)__note_(\d+)__$", re.MULTILINE)
_WORD = r"""(?:[\w.+-]+(?:\["[\w. ]+"\])?|"[^"\\\n]{0,40}"|\[[\w., -]{1,16}\])"""
_ITEM = rf"{_WORD}(?:(?:: |=){_WORD})?,"
_SHORT_ITEMS = re.compile(rf"^( +){_ITEM}\n(?:\1{_ITEM}\n){{3,}}", re.MULTILINE)


def comment_lines(text: str) -> list[str]:
    """Text as comments. Whatever Python or an editor might take for a line end starts a new one."""
    lines = (re.sub(r"[\x00-\x08\x0e-\x1f]", " ", each).rstrip() for each in text.splitlines())
    return [
        re.sub(r"^#(?=\w)", "# ", each) if each[:1] == "#" else f"# {each}".rstrip()
        for each in lines
    ]


class Notes:
    """Comments stand in a tree as statements, which are swapped for their text at the end."""

    def __init__(self) -> None:
        self._notes: list[tuple[str, bool]] = []

    def statement(self, text: str, is_trailing: bool = False) -> ast.stmt:
        self._notes.append((text, is_trailing))
        return ast.Expr(ast.Name(f"__note_{len(self._notes) - 1}__", ast.Load()))

    def filled_in(self, source: str) -> str:
        def comment(found: re.Match[str]) -> str:
            text, is_trailing = self._notes[int(found[2])]
            lines = comment_lines(text)
            if is_trailing and found.start() and len(lines) == 1:
                return f"  {lines[0]}"
            return "".join(f"\n{found[1]}{each}" for each in lines)

        return _NOTE.sub(comment, f"\n{source}").removeprefix("\n")


def is_note(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(ast.Name(name)):
            return name.startswith("__note_")
    return False


def _chain_length(node: ast.AST) -> int:
    match node:
        case ast.Call(ast.Attribute(inner)) | ast.Subscript(ast.Attribute(inner)):
            return 1 + _chain_length(inner)
        case ast.Subscript(inner) | ast.Attribute(inner):
            return _chain_length(inner)
    return 0


def _statement_text(statement: ast.stmt) -> str:
    """In brackets of its own, a long chain or sum breaks at each step."""
    text = ast.unparse(statement)
    if isinstance(statement, ast.Expr | ast.Assign) and len(text) > WIDTH:
        value = statement.value
        if isinstance(value, ast.BinOp) or _chain_length(value) > 1:
            steps = ast.unparse(value)
            # A comment inside them keeps black from taking them away.
            return (
                f"{text.removesuffix(steps)}(\n{_KEEP}\n{steps})" if text.endswith(steps) else text
            )
    return text


def _filled(items: re.Match[str]) -> str:
    """black gives a line to each item of a long list, or each option of a plot."""
    indent, lines = items[1], [""]
    for item in textwrap.dedent(items[0]).splitlines():
        if len(indent + lines[-1] + item) > WIDTH:
            lines.append("")
        lines[-1] += f"{item} "
    return "".join(f"{indent}{each.rstrip()}\n" for each in lines)


def formatted(source: str) -> str:
    return _SHORT_ITEMS.sub(_filled, black.format_str(source, mode=_MODE)).rstrip("\n")


def source_of(statements: list[ast.stmt], notes: Notes) -> str:
    lines = (_statement_text(ast.fix_missing_locations(each)) for each in statements)
    return notes.filled_in(re.sub(f"\n *{_KEEP}(?=\n)", "", formatted("\n".join(lines))))


def string_literal(text: str) -> str:
    """Several lines stay several lines where that is safe."""
    if "\n" in text and all(each.isprintable() for each in text.replace("\t", " ").split("\n")):
        for quotes in ('"""', "'''"):
            if quotes not in text:
                return f"{'r' if chr(92) in text else ''}{quotes}\n{text}\n{quotes}"
    return formatted(f"_ = {text!r}").removeprefix("_ = ") if len(text) < 70 else repr(text)
