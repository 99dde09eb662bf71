"""Runs the examples of the README and the manual. The blocks of a page share their variables.

A `pycon` block's output is checked. `python` and `ipython` blocks must run, as notebook cells; a
`text` block right after one is the value that it displays.
"""

import re
from pathlib import Path

import pytest

from tests.examples import run_session
from tests.shells import new_shell

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
BLOCK = re.compile(r"^```(python|pycon|ipython)\n(.*?)^```(?:\n\n```text\n(.*?)^```)?", re.M | re.S)
LINK = re.compile(r'(?:\]\(|src=")(?!https?:)([^)"#]+)')


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_page(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with new_shell() as shell:
        for kind, code, shown in BLOCK.findall(page.read_text(encoding="utf-8")):
            if kind == "pycon":
                run_session(code, page.name, shell.user_ns)
            else:
                outcome = shell.run_cell(code)
                outcome.raise_error()
                assert not shown or repr(outcome.result).split() == shown.split()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`.*?`", "", page.read_text(encoding="utf-8"), flags=re.S)
    assert [link for link in LINK.findall(prose) if not (page.parent / link).exists()] == []
