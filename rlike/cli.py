"""The `rlike` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from rlike.conditions import RError

_INTERRUPTED = 130


def _run(options: argparse.Namespace) -> int:
    # `rlike --help` need not wait for NumPy.
    from rlike.bridge.scripts import run_file
    from rlike.graphics.devices.screen import saving_plots

    with saving_plots(options.file):
        return 0 if run_file(options.file, options.keep_going, options.echo) else 1


def _port(options: argparse.Namespace) -> int:
    from rlike.port.porter import port_file

    print(port_file(options.file, options.output, options.force, options.folder))
    return 0


def _start_ipython(options: argparse.Namespace) -> int:
    if options.version:
        from importlib.metadata import version

        print("rlike", version("rlike"))
        return 0
    import IPython

    IPython.start_ipython(argv=["--ext=rlike"])
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="rlike", description="With no command, start IPython with rlike loaded."
    )
    parser.add_argument("--version", action="store_true", help="show the version")
    parser.set_defaults(command=_start_ipython)
    commands = parser.add_subparsers(title="commands")
    run = commands.add_parser("run", help="run an R script, or an R Markdown or Quarto document")
    run.add_argument("file", type=Path, help="a .R, .Rmd or .qmd file")
    run.add_argument("--keep-going", action="store_true", help="go on after an error")
    run.add_argument("--echo", action="store_true", help="show each statement before its result")
    run.set_defaults(command=_run)
    port = commands.add_parser(
        "port",
        help="turn R code into Python, checked statement by statement",
        description="Turn R code into Python. This RUNS the R code, and then the Python, to check "
        "that they agree. What they write to files goes to a scratch area and is thrown away.",
    )
    port.add_argument("file", type=Path, help="a .R, .Rmd or .qmd file, or a notebook for R")
    port.add_argument("-o", "--output", type=Path, help="a .ipynb or .py file (FILE.ipynb)")
    port.add_argument("--force", action="store_true", help="replace the output if it exists")
    port.add_argument("--folder", type=Path, help="where to run the code (the file's own folder)")
    port.set_defaults(command=_port)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(argv)
    try:
        return options.command(options)
    except RError as error:
        print(f"Error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python must not flush to it again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
