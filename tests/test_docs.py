"""Runs the examples of the README and the manual. The blocks of a page share their variables.

A `pycon` block's output is checked. `python` and `ipython` blocks must run, as notebook cells.
"""

import re
from pathlib import Path

import pytest

from tests.examples import run_session
from tests.shells import new_shell

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
BLOCK = re.compile(r"^```(python|pycon|ipython)\n(.*?)^```", re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_page(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with new_shell() as shell:
        for kind, code in BLOCK.findall(page.read_text(encoding="utf-8")):
            if kind == "pycon":
                run_session(code, page.name, shell.user_ns)
            else:
                shell.run_cell(code).raise_error()
