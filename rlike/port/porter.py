"""Porting a file, or one cell of a running notebook."""

from collections.abc import Callable
from contextlib import chdir
from pathlib import Path
from types import ModuleType

from rlike.bridge.r_code import r
from rlike.bridge.workspace import Namespace
from rlike.conditions import RError
from rlike.port.checking import check
from rlike.port.ggplots import noting_ggplots, noting_plotnine
from rlike.port.names import Names
from rlike.port.original import run_original
from rlike.port.reading import Part, read_block, read_parts, statements_of
from rlike.port.report import report
from rlike.port.state import rehearsal, saved_contents, saved_session
from rlike.port.translator import Script
from rlike.port.writing import Port
from rlike.runtime.registry import load_library
from rlike.runtime.session import session
from rlike.syntax.documents import Chunk


def _is_imported(name: str, item: object) -> bool:
    """Whether a notebook's variable is what the ported code would import under that name."""
    is_rlikes = item is r or (hasattr(item, "_builtin_") and getattr(item, "__name__", "") == name)
    return is_rlikes or isinstance(item, ModuleType)


def _ported(parts: list[Part], variables: Namespace, clear: Callable[[], None]) -> Port:
    load_library()
    with rehearsal(variables), noting_ggplots():
        clear()
        undo_session = saved_session(dict(variables))

        def start_again() -> None:
            clear()
            undo_session()

        original = run_original(parts, variables)
        ran = [s.node for s in statements_of(parts) if s.node and not original.outcomes[s].failure]
        taken = [name for name, item in variables.items() if not _is_imported(name, item)]
        with session.running():
            script = Script(original, Names(ran, taken))
        with noting_plotnine():
            return Port(parts, original, check(script, variables, start_again))


def port_parts(parts: list[Part], folder: Path = Path()) -> Port:
    """Port in a new R session, with `folder` as the working directory."""
    with chdir(folder):
        return _ported(parts, {}, session.reset)


def port_cell(code: str, variables: Namespace) -> tuple[str, str]:
    """The Python for R code that sees these variables, and the report. No variable changes."""
    undo_edits = saved_contents(variables)
    try:
        port = _ported([read_block(Chunk(code, 2, {}))], variables, undo_edits)
    finally:
        undo_edits()
    known = frozenset(name for name, item in variables.items() if _is_imported(name, item))
    sections = [port.imports(known), *(cell for cell in port.cells() if isinstance(cell, str))]
    return "\n\n".join(filter(None, sections)), report(port.ported)


def _check_output(source: Path, output: Path, force: bool) -> None:
    if output.suffix not in (".ipynb", ".py"):
        raise RError(f"cannot write '{output}'", "The output must end in .ipynb or .py.")
    if output.exists() and source.exists() and output.samefile(source):
        raise RError(f"the output would overwrite '{source}'", "Name another file with -o.")
    if output.exists() and not force:
        raise RError(f"'{output}' exists", "Use --force to replace it, or name another with -o.")
    if not output.parent.is_dir():
        raise RError(f"cannot write '{output}'", f"There is no folder '{output.parent}'.")


def port_file(
    source: Path, output: Path | None = None, force: bool = False, folder: Path | None = None
) -> str:
    """Write the notebook or script, and give the report."""
    parts = read_parts(source)
    output, folder = output or source.with_suffix(".ipynb"), folder or source.parent
    _check_output(source, output, force)
    if not folder.is_dir():
        raise RError(f"there is no folder '{folder}'")
    port = port_parts(parts, folder)
    try:
        text = port.notebook() if output.suffix == ".ipynb" else port.script()
        output.write_text(text, encoding="utf-8")
    except OSError as error:
        raise RError(f"cannot write '{output}': {error.strerror}") from None
    where = "" if output.parent.samefile(folder) else f"\nIt was checked in the folder '{folder}'."
    return f"Wrote {output}. Its statements:\n{report(port.ported)}{where}"
