"""Time whole jobs beside R and statsmodels. It needs rlike's `benchmark` extra."""

import argparse
import compileall
import sys
import tracemalloc

from tabulate import tabulate

import rlike
from benchmarks.harness import Job, duration, prepared, process_time, time_in_python, time_in_r
from benchmarks.jobs import GROUPS, printed_summary

FIRST_SUMMARY = (
    "from rlike import *; from rlike.datasets import mtcars;"
    " print(summary(lm('mpg ~ wt', data=mtcars)))"
)


def row(job: Job, rscript: str) -> list[str]:
    theirs, (ours, peer) = time_in_r(job, rscript), time_in_python(job)
    goal = "" if job.goal is None else f"{job.goal:g}" + " (missed)" * (theirs / ours < job.goal)
    cells = [
        job.name,
        duration(theirs),
        duration(ours),
        f"{theirs / ours:.3g}",
        goal,
        duration(peer),
    ]
    print(*cells, sep=" | ", file=sys.stderr)
    return cells


def report_start_up() -> None:
    # As pip does on installing, and has done for statsmodels.
    compileall.compile_dir(rlike.__path__[0], quiet=1)
    ours = process_time(sys.executable, "-c", FIRST_SUMMARY)
    theirs = process_time(sys.executable, "-c", "import statsmodels.formula.api")
    print(f"A new process to its first printed summary: {duration(ours)}.")
    print(f"A new process that only imports statsmodels' formula API: {duration(theirs)}.")


def report_memory() -> None:
    job = printed_summary(1_000_000, 47, 8)
    data = prepared(job)
    tracemalloc.start()
    job.python(data)
    extra, size = tracemalloc.get_traced_memory()[1], data.d.memory_usage().sum()
    tracemalloc.stop()
    print(
        f"Peak extra memory for {job.name}: {extra / 1e6:.0f} MB, on {size / 1e6:.0f} MB of data."
    )


def main(arguments: list[str]) -> None:
    reports = {"start-up": report_start_up, "memory": report_memory}
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("groups", nargs="*", help=f"any of: {', '.join([*GROUPS, *reports])}")
    parser.add_argument("--rscript", default="Rscript")
    parser.add_argument("--only", default="", help="time only the jobs whose name holds this text")
    options = parser.parse_args(arguments)
    groups = options.groups or [*GROUPS, *reports]
    jobs = [job for group in groups for job in GROUPS.get(group, ()) if options.only in job.name]
    headers = ["Job", "R", "rlike", "R / rlike", "Goal", "statsmodels"]
    rows = [row(job, options.rscript) for job in jobs]
    print(tabulate(rows, headers, "github", disable_numparse=True), end="\n\n")
    for name in reports.keys() & groups:
        reports[name]()
