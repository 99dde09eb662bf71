"""Each demo runs in a real kernel, and shows what is stored in it."""

from pathlib import Path

import nbclient
import nbformat
import pytest

DEMOS = sorted((Path(__file__).parent.parent / "demos").glob("*.ipynb"))


def shown(notebook):
    """The text of each cell, with a mark for each picture. Notes and progress bars are left out."""

    def text_of(output):
        if output.output_type == "stream":
            return output.text if output.name == "stdout" else ""
        return "<picture>" if "image/png" in output.data else output.data["text/plain"]

    return ["".join(map(text_of, cell.get("outputs", []))) for cell in notebook.cells]


@pytest.mark.parametrize("path", DEMOS, ids=lambda path: path.name)
def test_demo(path, tmp_path, monkeypatch):
    monkeypatch.delenv("MPLBACKEND")
    notebook = nbformat.read(path, 4)
    stored = shown(notebook)
    nbclient.execute(notebook, cwd=tmp_path, timeout=300)
    assert shown(notebook) == stored
