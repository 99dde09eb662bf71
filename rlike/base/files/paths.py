"""Paths and folders."""

import os
import posixpath
import re
import secrets
import tempfile
from functools import cache
from pathlib import Path

import numpy as np

from rlike.base.files.scratch import scratch
from rlike.base.files.sources import local_path, read_bytes, write_bytes
from rlike.conditions import RError, warning
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg
from rlike.runtime.registry import builtin
from rlike.values.collation import collated
from rlike.values.vector import Mask, Value


@builtin("getwd")
def getwd() -> str:
    return Path.cwd().as_posix()


@builtin("setwd", visible=False)
def setwd(dir: str) -> str:
    previous = getwd()
    if not local_path(dir).is_dir():
        raise RError("cannot change working directory", f"There is no folder '{dir}'.")
    os.chdir(local_path(dir))
    return previous


@builtin("file.path")
def file_path(*dots: Arg, fsep: str = "/", context: Context) -> Value | list[str]:
    if not all(len(part) for _, part in dots):
        return []
    return context.call_function("paste", *(part for _, part in dots), sep=fsep)


@builtin("basename")
def basename(path: list[str]) -> list[str]:
    return [name and posixpath.basename(name.rstrip("/")) for name in path]


@builtin("dirname")
def dirname(path: list[str]) -> list[str]:
    return [name and (posixpath.dirname(name.rstrip("/") or "/") or ".") for name in path]


@builtin("path.expand")
def path_expand(path: list[str]) -> list[str]:
    return [local_path(name).as_posix() if name.startswith("~") else name for name in path]


@builtin("normalizePath")
def normalize_path(path: list[str]) -> list[str]:
    return [local_path(name).resolve().as_posix() for name in path]


@builtin("file.exists")
def file_exists(*dots: list[str]) -> Mask:
    names = [name for group in dots for name in group]
    return np.array([bool(name) and scratch.exists(local_path(name)) for name in names], bool)


@builtin("dir.exists")
def dir_exists(paths: list[str]) -> Mask:
    return np.array([bool(name) and scratch.is_folder(local_path(name)) for name in paths], bool)


@builtin("dir.create", visible=False)
def dir_create(path: str, showWarnings: bool = True, recursive: bool = False) -> bool:
    try:
        scratch.make_folder(local_path(path), recursive)
    except OSError as error:
        if showWarnings:
            warning(f"cannot create dir '{path}', reason '{error.strerror}'")
        return False
    return True


def _removed(name: str) -> bool:
    try:
        scratch.remove(local_path(name))
    except OSError:
        return False
    return True


@builtin("file.remove")
def file_remove(*dots: list[str]) -> Mask:
    return np.array([_removed(name) for group in dots for name in group], bool)


@builtin("unlink", visible=False)
def unlink(x: list[str]) -> int:
    """Files only, and by their exact names. A file that is not there is no failure."""
    file_remove(x)
    return int(file_exists(x).any())


@builtin("list.files", "dir")
def list_files(
    path: str = ".",
    pattern: str = "",
    all_files: bool = False,
    full_names: bool = False,
    recursive: bool = False,
    ignore_case: bool = False,
) -> list[str]:
    folder = local_path(path)
    # A pattern such as "*.csv" is common, and R reads past its star.
    wanted = re.compile(pattern.lstrip("*"), re.IGNORECASE if ignore_case else 0)
    entries = filter(Path.is_file, folder.rglob("*")) if recursive else folder.glob("*")
    names = [entry.relative_to(folder).as_posix() for entry in entries if wanted.search(entry.name)]
    shown = collated(name for name in names if all_files or "/." not in f"/{name}")
    return [f"{path}/{name}" for name in shown] if full_names else shown


@cache
def _temporary_folder() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="rlike")


@builtin("tempdir")
def tempdir() -> str:
    return _temporary_folder().name


@builtin("tempfile")
def temporary_file(pattern: str = "file", tmpdir: str | None = None, fileext: str = "") -> str:
    return f"{tmpdir or tempdir()}/{pattern}{secrets.token_hex(6)}{fileext}"


@builtin("download.file", visible=False)
def download_file(url: str, destfile: str, *, quiet: bool = False, mode: str = "w") -> int:
    """There is no progress to silence, and every mode copies the bytes as they are."""
    write_bytes(destfile, read_bytes(url), append="a" in mode)
    return 0
