"""Collects each case of each `.R` file as a test, and gives every test a new R session."""

import contextlib
import difflib
import io
import os
from functools import cached_property

import pytest

from rlike.runtime.session import session
from rlike.runtime.toplevel import run_script
from tests import cases

os.environ.update(MPLBACKEND="Agg", TZ="UTC")


def run_r(code):
    """Run R code; give whether it had no error, its stdout and its stderr."""
    with (
        contextlib.redirect_stdout(io.StringIO()) as out,
        contextlib.redirect_stderr(io.StringIO()) as err,
    ):
        is_clean = run_script(code)
    return is_clean, out.getvalue(), err.getvalue()


@pytest.fixture(autouse=True)
def new_session():
    session.reset()


class CaseFile(pytest.File):
    def collect(self):
        for title in cases.read_code(self.path):
            yield Case.from_parent(self, name=title)

    @cached_property
    def results(self):
        session.reset()
        with contextlib.chdir(self.path.parent):
            return {title: run_r(code) for title, code in cases.read_code(self.path).items()}

    @cached_property
    def recording(self):
        return cases.read_recording(self.path)


class Case(pytest.Item):
    def runtest(self):
        is_clean, printed, errors = self.parent.results[self.name]
        expected = self.parent.recording[self.name]
        if not is_clean:
            pytest.fail(errors, pytrace=False)
        if printed != expected:
            sides = ([f"{line}|" for line in text.split("\n")] for text in (expected, printed))
            difference = difflib.unified_diff(*sides, "R", "rlike", n=1, lineterm="")
            pytest.fail("\n".join(difference), pytrace=False)

    def reportinfo(self):
        return self.path, None, f"{self.path.name}: {self.name}"


def pytest_collect_file(parent, file_path):
    if file_path.suffix == ".R" and file_path.with_suffix(".out").exists():
        return CaseFile.from_parent(parent, path=file_path)
    return None
