"""A layer over the file system that takes every write, for code that is only being tried."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

Entry = bytes | Literal["folder", "deleted"]


class Scratch:
    def __init__(self) -> None:
        self.is_in_use = False
        self._entries: dict[str, Entry] = {}

    @contextmanager
    def in_use(self) -> Iterator[None]:
        self.is_in_use = True
        try:
            yield
        finally:
            self.is_in_use, self._entries = False, {}

    def contents(self) -> dict[str, Entry]:
        return dict(self._entries)

    def restore(self, contents: dict[str, Entry]) -> None:
        self._entries = dict(contents)

    def _entry(self, path: Path) -> Entry | None:
        return self._entries.get(os.path.realpath(path)) if self._entries else None

    def exists(self, path: Path) -> bool:
        return path.exists() if (entry := self._entry(path)) is None else entry != "deleted"

    def is_folder(self, path: Path) -> bool:
        return self._entry(path) == "folder" or path.is_dir()

    def read(self, path: Path) -> bytes:
        if (entry := self._entry(path)) == "deleted":
            raise FileNotFoundError(path)
        return entry if isinstance(entry, bytes) else path.read_bytes()

    def write(self, path: Path, content: bytes, append: bool) -> None:
        if not self.is_in_use:
            with path.open("ab" if append else "wb") as stream:
                stream.write(content)
        elif self.is_folder(path.parent) and not self.is_folder(path):
            old = self.read(path) if append and self.exists(path) else b""
            self._entries[os.path.realpath(path)] = old + content
        else:
            raise FileNotFoundError(path)

    def make_folder(self, path: Path, parents: bool) -> None:
        if not self.is_in_use:
            path.mkdir(parents=parents)
        elif self.exists(path) or not (parents or self.is_folder(path.parent)):
            raise OSError(0, "it exists, or its parent does not")
        else:
            self._entries.update({os.path.realpath(p): "folder" for p in (path, *path.parents)})

    def remove(self, path: Path) -> None:
        if not self.is_in_use:
            path.unlink()
        elif self.exists(path) and not self.is_folder(path):
            self._entries[os.path.realpath(path)] = "deleted"
        else:
            raise FileNotFoundError(path)


scratch = Scratch()
"""When it is not in use, its methods work on the real files."""
