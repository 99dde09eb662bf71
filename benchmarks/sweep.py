"""Time every public function beside R: as R code, from Python and as a magic.

Times are by the clock, so run nothing else meanwhile. A ratio is R's time over rlike's.
"""

import argparse
import contextlib
import io
import math
import re
import runpy
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd
from IPython.core.interactiveshell import InteractiveShell
from tabulate import tabulate

import rlike
from benchmarks.harness import duration, run_in_rlike
from benchmarks.sweep_calls import (
    DATA,
    TOPICS,
    Line,
    data_used,
    read_lines,
    setup_for,
    untimed_functions,
)
from rlike.bridge.to_python import to_python
from rlike.bridge.workspace import links
from rlike.magics import MODEL_MAGICS
from rlike.runtime.session import session
from rlike.runtime.toplevel import evaluate_statement
from rlike.syntax.parser import parse_expression
from rlike.values.record import Record
from rlike.values.vector import Value

WAYS = ("R code", "Python", "magic")
Times = dict[str, float]  # by way in, and R's own under "R"

# Later packages hide the names of earlier ones.
PACKAGES = (
    "splines boot faraway MASS nnet nlme leaps car lmtest sandwich broom knitr"
    " tibble purrr forcats readr tidyr dplyr"
)
LIBRARIES = "".join(f"suppressMessages(library({name}))\n" for name in PACKAGES.split())

ROUND_SECONDS = 0.02
LONG_SECONDS = 0.1  # a call that takes longer is timed just once
R_TIMER = f"""
.now <- function() as.numeric(Sys.time())
.round <- function(job, count) {{
  start <- .now(); for (i in seq_len(count)) job(); (.now() - start) / count
}}
.time <- function(job) {{
  count <- 1
  while ((took <- .round(job, count)) * count < {ROUND_SECONDS}) count <- count * 3
  if (took > {LONG_SECONDS}) took else min(took, .round(job, count))
}}
.report <- function(job) {{
  took <- tryCatch(suppressWarnings(suppressMessages(.time(job))), error = function(e) {{
    message("R: ", deparse(body(job))[2], ": ", conditionMessage(e)); NaN
  }})
  cat(took, "\\n", file = "times", append = TRUE)
}}
"""


def times_in_r(lines: list[Line], sizes: list[int], rscript: str) -> list[float]:
    """For each size in turn, the time of each line."""
    jobs = "".join(f".report(function() {{ {line.code} }})\n" for line in lines)
    script = "".join(f"{setup_for(lines, n)}\n{jobs}" for n in sizes)
    Path("times").write_text("")
    Path("sweep.R").write_text(LIBRARIES + R_TIMER + script)
    subprocess.run([rscript, "--vanilla", "sweep.R"], stdout=subprocess.DEVNULL, check=True)
    return [float(took) for took in Path("times").read_text().split()]


def mean_time(work: Callable[[], Any], least: float) -> float:
    """The mean time of a call, over enough of them to last `least` seconds."""
    start, count = time.perf_counter(), 0
    while (took := time.perf_counter() - start) < least or not count:
        work()
        count += 1
    return took / count


class Workspace:
    """The data of some lines: in R's global environment, and as a notebook's variables."""

    def __init__(self, lines: list[Line], n: int) -> None:
        session.reset()
        run_in_rlike(LIBRARIES + setup_for(lines, n))
        self.is_large = n > 1000
        self.shell = InteractiveShell.instance()
        self.shell.extension_manager.load_extension("rlike")
        self.values: dict[str, Value] = {}
        self.variables = {"rlike": rlike}
        for name in list(session.global_env.bindings):
            self._keep(name)

    def _keep(self, name: str) -> None:
        value = self.values[name] = session.global_env.bindings[name]
        item = to_python(value)
        is_plain_frame = value.classes == ["data.frame"]
        self.variables[name] = pd.DataFrame(item).copy() if is_plain_frame else item

    def _restore(self, line: Line, way: str) -> bool:
        """Undo what earlier lines assigned. True if a fit was made anew, for a single call.

        A fit keeps what it has worked out, so a second call on a large one would flatter rlike.
        """
        links.clear()
        session.global_env.parent = session.workspace
        session.global_env.bindings.update(self.values)
        used = data_used(line.code) if self.is_large else []
        fits = [name for name in used if isinstance(self.values[name], Record)]
        for name in fits:
            run_in_rlike(DATA[name])
            self._keep(name)
        if way != "R code":
            # The arguments must come from Python. A fit may still look here for its own data.
            for name in data_used(line.code):
                del session.global_env.bindings[name]
        return bool(fits)

    def work(self, line: Line, way: str) -> Callable[[], Any] | None:
        if way == "R code":
            return partial(
                evaluate_statement, parse_expression(f"{{{line.code}}}"), session.global_env
            )
        if way == "Python" and (python := line.python()):
            # From a file, so that rlike can read the arguments' text as it does a user's.
            path = Path(f"call_{abs(hash(line))}.py")
            path.write_text(f"def work():\n    {python}\n")
            return runpy.run_path(str(path.resolve()), self.variables)["work"]
        if way == "magic" and (magic := line.magic(MODEL_MAGICS)):
            self.shell.push(self.variables)
            name, arguments = magic[1:].split(" ", 1)
            work = partial(self.shell.run_line_magic, name, arguments)
            return partial(_on_png, work) if line.topic == "plots" else work
        return None

    def time(self, line: Line, way: str) -> float | None:
        best = math.inf
        for _ in range(2):
            is_fresh = self._restore(line, way)
            if (work := self.work(line, way)) is None:
                return None
            best = min(best, mean_time(work, 0 if is_fresh else ROUND_SECONDS / 2))
            if best > LONG_SECONDS and (self.is_large or way != "R code"):
                break  # the very first call, which may have imported a library, never counts alone
        return best


def _on_png(work: Callable[[], Any]) -> None:
    rlike.png("plot.png")
    work()
    rlike.dev_off()


def times_in_rlike(workspace: Workspace, line: Line, ways: list[str]) -> Times:
    times = {}
    for way in ways:
        try:
            with (
                contextlib.redirect_stdout(io.StringIO()),
                contextlib.redirect_stderr(io.StringIO()),
            ):
                took = workspace.time(line, way)
        except rlike.RError as error:
            print(f"{way}: {line.call}: {error}", file=sys.stderr)
            took = math.nan
        if took is not None:
            times[way] = took
    return times


def measure(
    lines: list[Line], sizes: list[int], ways: list[str], rscript: str
) -> dict[Line, list[Times]]:
    in_r = iter(times_in_r([line for line in lines if line.is_in_r], sizes, rscript))
    results: dict[Line, list[Times]] = {line: [] for line in lines}
    for n in sizes:
        workspace = Workspace(lines, n)
        for line in lines:
            theirs = {"R": next(in_r)} if line.is_in_r else {}
            results[line].append(times := theirs | times_in_rlike(workspace, line, ways))
            print(n, line.call, *(_cell(times, way) for way in times), sep=" | ", file=sys.stderr)
    return results


def _cell(times: Times, way: str) -> str:
    """A ratio, or rlike's own time for a function that R lacks."""
    if way not in times:
        return ""
    if math.isnan(times[way]):
        return "failed"
    return (
        duration(times[way]) if way == "R" or "R" not in times else f"{times['R'] / times[way]:.2g}"
    )


def report(results: dict[Line, list[Times]], sizes: list[int], ways: list[str]) -> None:
    """Lines are ranked and counted by the first way in, at the last size."""
    ratios = {
        line: last.get("R", math.nan) / last.get(ways[0], math.nan)
        for line, (*_, last) in results.items()
    }
    columns = ["R", *ways]
    rows = [
        [line.call, *(_cell(times, way) for times in results[line] for way in columns)]
        for line in sorted(ratios, key=lambda line: (math.isnan(ratios[line]), ratios[line]))
    ]
    headers = [f"{way}, n = {n:,}" if way == "R" else way for n in sizes for way in columns]
    print(tabulate(rows, ["Call", *headers], "github", disable_numparse=True))
    bands = {"at least twice R's speed": (2, math.inf), "once to twice": (1, 2), "slower": (0, 1)}
    print(f"\n{len(results)} calls. At n = {sizes[-1]:,}, as {ways[0]}:")
    for name, (low, high) in bands.items():
        print(f"- {name}: {sum(low <= ratio < high for ratio in ratios.values())}")
    print("Public functions with no call:", ", ".join(untimed_functions()) or "none")


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser("python -m benchmarks every-function", description=__doc__)
    parser.add_argument("topics", nargs="*", help=f"any of: {', '.join(TOPICS)}")
    parser.add_argument("--only", default="", help="time only the calls that match this pattern")
    parser.add_argument(
        "--sizes", nargs="+", type=int, default=[50, 100_000], help="numbers of rows"
    )
    parser.add_argument("--ways", nargs="+", choices=WAYS, default=list(WAYS))
    parser.add_argument("--rscript", default="Rscript")
    options = parser.parse_args(arguments)
    lines = [
        line for line in read_lines(options.topics or TOPICS) if re.search(options.only, line.call)
    ]
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        results = measure(lines, options.sizes, options.ways, options.rscript)
    report(results, options.sizes, options.ways)
