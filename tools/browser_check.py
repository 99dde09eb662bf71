"""Drive JupyterLab in a real browser, and check what a student sees.

    pip install . jupyterlab playwright
    python -m tools.browser_check [SCREENSHOT.png]

It needs Chromium on the PATH. The server listens only on this machine, behind a token.
"""

import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import nbformat
from playwright.sync_api import Page, expect, sync_playwright

_PATIENCE_SECONDS = 90
_BROWSER_FLAGS = ["--disable-background-networking", "--disable-component-update"]

# Each cell, and what must appear in its output.
CELLS = {
    "%load_ext rlike\nfrom rlike.datasets import mtcars": None,
    "fit = %lm mpg ~ wt + hp, data = mtcars\n%summary": "pre:has-text('Multiple R-squared')",
    "equation(fit)": "mjx-container",
    "%plot mpg ~ wt, data = mtcars": "img",
    "%%r\nabline(lm(mpg ~ wt, mtcars))": "img",
    "%lm mpg ~ wgt, data = mtcars": "pre:has-text(\"Did you mean 'wt'\")",
    'bootstrap(lm("mpg ~ poly(wt, 2)", data=mtcars), B=20_000)': "text=/\\d+%\\|/",
    "%lm mpg ~ qs": None,
}


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _wait_for(port: int) -> None:
    for _ in range(10 * _PATIENCE_SECONDS):
        with socket.socket() as probe:
            if not probe.connect_ex(("127.0.0.1", port)):
                return
        time.sleep(0.1)
    raise TimeoutError("JupyterLab did not start")


@contextmanager
def notebook_address() -> Iterator[str]:
    port, token = _free_port(), secrets.token_hex()
    with tempfile.TemporaryDirectory() as folder:
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        cells = list(map(nbformat.v4.new_code_cell, CELLS))
        nbformat.write(
            nbformat.v4.new_notebook(cells=cells, metadata=kernel), Path(folder, "a.ipynb")
        )
        command = [
            sys.executable,
            "-m",
            "jupyterlab",
            "--no-browser",
            "--allow-root",
            f"--port={port}",
        ]
        command += [
            "--ip=127.0.0.1",
            "--LabApp.news_url=None",
            "--LabApp.extension_manager=readonly",
        ]
        command += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
        own = {"JUPYTER_TOKEN": token, "JUPYTER_CONFIG_DIR": folder}
        server = subprocess.Popen(
            command, cwd=folder, env=os.environ | own, stderr=subprocess.DEVNULL
        )
        try:
            _wait_for(port)
            yield f"http://127.0.0.1:{port}/doc/tree/a.ipynb?token={token}"
        finally:
            server.terminate()
            server.wait()


def check(page: Page) -> None:
    cells = page.locator(".jp-CodeCell")
    # A cell that is run before the kernel has connected is passed over.
    expect(page.get_by_text("(ipykernel) | Idle")).to_be_visible()
    for number, wanted in enumerate(list(CELLS.values())[:-1]):
        cells.nth(number).locator(".cm-content").click()
        page.keyboard.press("Shift+Enter")
        if wanted:
            expect(cells.nth(number).locator(".jp-OutputArea").locator(wanted)).to_be_visible()
        expect(cells.nth(number).locator(".jp-InputPrompt")).to_have_text(f"[{number + 1}]:")
    expect(page.locator("text=Traceback")).to_have_count(0)
    line = cells.nth(len(CELLS) - 1).locator(".cm-content")
    line.click()
    page.keyboard.press("End")
    page.keyboard.press("Tab")
    expect(page.locator(".jp-Completer-item")).to_have_text([re.compile("qsec")])


def main() -> None:
    expect.set_options(timeout=1000 * _PATIENCE_SECONDS)
    with notebook_address() as address, sync_playwright() as playwright:
        program = shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=program, args=_BROWSER_FLAGS)
        page = browser.new_page(viewport={"width": 1100, "height": 3000})
        page.goto(address)
        try:
            check(page)
        finally:
            for path in sys.argv[1:]:
                page.screenshot(path=path)
    print("Summaries, equations, plots, errors, progress bars and Tab completion all show.")


if __name__ == "__main__":
    main()
