"""Running a file of R code: a script, or the chunks of an R Markdown or Quarto document."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from rlike.conditions import RError, RSyntaxError
from rlike.runtime.console import write_lines
from rlike.runtime.session import session
from rlike.runtime.toplevel import run_script
from rlike.syntax.documents import DOCUMENT_SUFFIXES, Chunk, Options, read_document
from rlike.syntax.parser import statements

chunk_defaults: Options = {}
"""What the document has set with `knitr::opts_chunk$set`."""
session.on_reset(chunk_defaults.clear)


def read_source(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise RError(f"cannot open file '{path}': {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        problem = f"'{path}' is not UTF-8 text (line {line})"
        raise RError(problem, "Save it with the encoding UTF-8.") from None


def _last_line_taken(code: str) -> int:
    """How far, in lines from 0, R's prompt would read before it ran something or gave an error."""
    last = 0
    if code.partition("\n")[0].strip()[:1] in ("", "#"):
        return last
    try:
        for node in statements(code):
            _, end = node.span or (0, 0)
            last = code.count("\n", 0, end)
            if code[end:].partition("\n")[0].strip(" \t;")[:1] in ("", "#"):
                break
    except RSyntaxError as error:
        return max(last, (error.line or 1) - 1)
    return last


def _prompts(lines: list[str]) -> Iterator[tuple[int, int]]:
    """The first and last of each run of lines that R's prompt takes as one."""
    first = 0
    while first < len(lines):
        last = first + _last_line_taken("\n".join(lines[first:]))
        yield first, last
        first = last + 1


def _run_chunk(chunk: Chunk, keep_going: bool, echo: bool) -> bool:
    lines = chunk.code.rstrip().split("\n")
    is_clean = True
    for first, last in _prompts(lines) if echo else [(0, len(lines) - 1)]:
        typed = lines[first : last + 1]
        if echo:
            write_lines(f"{'+' if at else '>'} {line}" for at, line in enumerate(typed))
        # Blank lines in front make errors name the file's own line.
        source = "\n" * (chunk.first_line - 1 + first) + "\n".join(typed)
        is_clean &= run_script(source, keep_going)
        if not (is_clean or keep_going):
            break
    return is_clean


def _run_document(text: str, keep_going: bool, echo: bool) -> bool:
    is_clean = True
    for part in read_document(text):
        if isinstance(part, Chunk):
            chunk = replace(part, options=chunk_defaults | part.options)
            if chunk.is_evaluated and chunk.options.get("error") is True:
                _run_chunk(chunk, True, echo)  # its errors are there to be shown
            elif chunk.is_evaluated:
                is_clean &= _run_chunk(chunk, keep_going, echo)
        if not (is_clean or keep_going):
            break
    return is_clean


def run_file(path: Path, keep_going: bool = False, echo: bool = False) -> bool:
    """Run a file, with its errors on stderr. True if there were none.

    As under knitr, a document runs in its own folder.
    """
    text = read_source(path)
    if path.suffix.lower() not in DOCUMENT_SUFFIXES:
        return _run_chunk(Chunk(text, 1, {}), keep_going, echo)
    with contextlib.chdir(path.parent):
        return _run_document(text, keep_going, echo)
