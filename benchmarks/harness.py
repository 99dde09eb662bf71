"""Timing one job in R, in rlike and in a Python peer, on the same data."""

import contextlib
import io
import os
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

import pandas as pd

from rlike.bridge.to_python import to_python
from rlike.runtime.session import session
from rlike.runtime.toplevel import run_script

Work = Callable[[SimpleNamespace], Any]

# Each side is run in rounds of at least this long, and its fastest round counts.
ROUND_SECONDS = 0.2
ROUNDS = 5
ENOUGH_SECONDS = 3

R_TIMER = f"""
job <- function() {{ %s }}
sink(nullfile()); best <- Inf; begun <- Sys.time()
for (round in 1:{ROUNDS}) {{
  start <- Sys.time(); count <- 0
  repeat {{
    job(); count <- count + 1
    if ((took <- as.numeric(Sys.time() - start, units = "secs")) > {ROUND_SECONDS}) break
  }}
  best <- min(best, took / count)
  if (as.numeric(Sys.time() - begun, units = "secs") > {ENOUGH_SECONDS}) break
}}
sink(); cat(best)
"""


@dataclass(frozen=True)
class Job:
    """`setup` is R code that both sides run, from one seed, to make the data.

    `python` gets those data as pandas objects. Without it, rlike runs the R code itself.
    """

    name: str
    setup: str
    r_code: str
    goal: float | None = None
    python: Work | None = None
    peer: Work | None = None


def duration(seconds: float | None) -> str:
    if seconds is None:
        return ""
    return f"{seconds:.3g} s" if seconds >= 1 else f"{seconds * 1e3:.3g} ms"


def best_time(work: Callable[[], Any]) -> float:
    best, begun = float("inf"), time.perf_counter()
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        for _ in range(ROUNDS):
            start, count = time.perf_counter(), 0
            while (took := time.perf_counter() - start) <= ROUND_SECONDS:
                work()
                count += 1
            best = min(best, took / count)
            if time.perf_counter() - begun > ENOUGH_SECONDS:
                break
    return best


def time_in_r(job: Job, rscript: str) -> float:
    with tempfile.TemporaryDirectory() as scratch:
        script = f"set.seed(1)\n{job.setup}\n{R_TIMER % job.r_code}"
        done = subprocess.run(
            [rscript, "--vanilla", "-"], input=script, text=True, capture_output=True, cwd=scratch
        )
    if done.returncode:
        raise RuntimeError(done.stderr)
    return float(done.stdout.split()[-1])


def run_in_rlike(code: str) -> None:
    if not run_script(code):
        raise RuntimeError(f"rlike could not run: {code}")


def prepared(job: Job) -> SimpleNamespace:
    """Run the setup, and give its variables as a user would have them: plain pandas objects."""
    session.reset()
    run_in_rlike(f"set.seed(1)\n{job.setup}\njob <- function() {{ {job.r_code} }}")
    values = {name: to_python(value) for name, value in session.global_env.bindings.items()}
    frames = {n: pd.DataFrame(v).copy() for n, v in values.items() if isinstance(v, pd.DataFrame)}
    return SimpleNamespace(**values | frames)


def time_in_python(job: Job) -> tuple[float, float | None]:
    """rlike's time, and the peer's if there is one."""
    python, peer = job.python, job.peer
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        data = prepared(job)
        ours = best_time(lambda: python(data) if python else run_in_rlike("invisible(job())"))
        return ours, best_time(lambda: peer(data)) if peer else None


def process_time(*command: str) -> float:
    """The time of a whole new process."""
    return best_time(
        lambda: subprocess.run(command, check=True, capture_output=True, env=os.environ)
    )
