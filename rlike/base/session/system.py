"""Timing, and environment variables."""

import os
import time

import numpy as np

from rlike.conditions import RError, note
from rlike.runtime.console import show
from rlike.runtime.functions import Arg, Promise
from rlike.runtime.registry import builtin, define
from rlike.values.coerce import as_strings
from rlike.values.make import classed, doubles, logicals, strings
from rlike.values.vector import Value, Vector

_STARTED = time.perf_counter()
_TIMES = ["user.self", "sys.self", "elapsed", "user.child", "sys.child"]

define("R.version.string", strings("R version 4.5 (rlike)"))


@builtin("proc.time")
def proc_time() -> Vector:
    used = os.times()
    elapsed = time.perf_counter() - _STARTED
    seconds = [used.user, used.system, elapsed, used.children_user, used.children_system]
    return classed(doubles(np.round(seconds, 3), _TIMES), "proc_time")


@builtin("system.time")
def system_time(expr: Promise) -> Value:
    before = proc_time()
    expr.force()
    return Vector("double", np.round(proc_time().data - before.data, 3), before.attrs)


@builtin("print.proc_time", visible=False)
def print_proc_time(x: Vector) -> Value:
    show(doubles(x.data[:3], ["user", "system", "elapsed"]))
    return x


@builtin("Sys.sleep", visible=False)
def sleep(time_: float) -> None:
    time.sleep(time_)


@builtin("Sys.getenv")
def getenv(x: list[str], unset: Vector | None = None) -> Value:
    fallback = "" if unset is None else as_strings(unset)[0]
    return strings([os.environ.get(name, fallback) for name in x], x if len(x) > 1 else None)


@builtin("Sys.setenv", visible=False)
def setenv(*dots: Arg) -> Value:
    if not all(name for name, _ in dots):
        raise RError("all arguments must be named")
    os.environ.update({name or "": as_strings(value)[0] for name, value in dots})
    return logicals([True] * len(dots))


@builtin("system.file")
def system_file(*dots: Value, package: str = "base", mustWork: bool = False) -> str:
    """As in R for a file that is not there: no package's files come with rlike."""
    if mustWork:
        raise RError("no file found", f"rlike has none of the files of the package '{package}'.")
    note(f"rlike has none of the files of the package '{package}'.")
    return ""


@builtin("detectCores", package="parallel")
def detect_cores() -> int:
    return os.cpu_count() or 1
