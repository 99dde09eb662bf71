"""The `rlike` command."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from rlike.runtime.toplevel import run_script


def _run(options: argparse.Namespace) -> int:
    source = options.file.read_text(encoding="utf-8-sig")
    return 0 if run_script(source, options.keep_going) else 1


def _start_ipython(_: argparse.Namespace) -> int:
    import IPython

    IPython.start_ipython(argv=["--ext=rlike"])
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="rlike", description="With no command, start IPython with rlike loaded."
    )
    parser.set_defaults(command=_start_ipython)
    commands = parser.add_subparsers(title="commands")
    run = commands.add_parser("run", help="run an R script")
    run.add_argument("file", type=Path)
    run.add_argument("--keep-going", action="store_true", help="go on after an error")
    run.set_defaults(command=_run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(argv)
    return options.command(options)
