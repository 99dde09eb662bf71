"""`rlike port` and `%%port`."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from rlike.cli import main
from tests.shells import new_shell

ROOT = Path(__file__).parents[2]
LESSON = """\
---
title: "Braking"
output: html_document
---

The model is $y = a + bx$.

```{r setup}
knitr::opts_chunk$set(echo = TRUE)
fit <- lm(dist ~ speed, cars[-1, ])
coef(fit)[2]
summary(fit)
```

```{r}
plot(cars)
abline(fit)
```

```{r, eval = FALSE}
install.packages("x")
```

```{r}
tryCatch(stop("no"), error = function(e) "caught")
```
"""


@pytest.fixture(autouse=True)
def in_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))


def port(name, text, *options):
    Path(name).write_text(text, encoding="utf-8")
    return main(["port", name, *options])


def test_a_document_becomes_a_notebook_that_runs(capsys):
    assert port("lesson.Rmd", LESSON) == 0
    assert re.search(
        r"6 Python, checked\n +0 Python, unchecked\n +1 left as R\n +line 25: .*\n"
        r" +1 not run\n +line 21: the chunk has eval = FALSE",
        capsys.readouterr().out,
    )
    notebook = nbformat.read("lesson.ipynb", 4)
    NotebookClient(notebook).execute()
    prose, _, model, plot, _, kept = notebook.cells
    assert prose.source == "# Braking\n\nThe model is $y = a + bx$."
    assert model.source.endswith("print(coef(fit).iloc[1])\nsummary(fit)")
    assert "data = cars.iloc[1:]" in model.outputs[-1].data["text/plain"]
    assert ["image/png" in output.data for output in plot.outputs] == [True]
    assert kept.outputs[0].text == '[1] "caught"\n'


def test_a_script_has_a_cell_for_each_result_and_each_plot():
    port("a.R", "x <- c(1, 2)\nx\nplot(x)\nsum(x)\nabline(h = 1)\n\n# Next\ny <- 1 # one\n")
    assert [cell.source for cell in nbformat.read("a.ipynb", 4).cells[1:]] == [
        "x = np.array([1, 2])\nx",
        "plot(x)\nprint(x.sum())\nabline(h=1)",
        "# Next\ny = 1  # one",
    ]


def test_a_notebook_for_r_is_read(capsys):
    cells = [nbformat.v4.new_markdown_cell("Hello"), nbformat.v4.new_code_cell("1 + 1\nnope()")]
    text = nbformat.writes(nbformat.v4.new_notebook(cells=cells))
    assert port("a.ipynb", text, "-o", "a.py") == 0
    assert "# Hello\n\nprint(1 + 1)\n# Not run" in Path("a.py").read_text()
    assert "cell:line 2:2" in capsys.readouterr().out


def test_the_scripts_files_are_left_alone():
    Path("old.txt").write_text("kept")
    code = """
        write.csv(cars, "new.csv"); nrow(read.csv("new.csv"))
        cat("lost", file = "old.txt"); unlink("old.txt"); dir.create("out")
        png("out/plot.png"); plot(cars); invisible(dev.off())
    """
    assert port("a.R", code, "-o", "a.py") == 0
    assert sorted(path.name for path in Path().iterdir()) == ["a.R", "a.py", "old.txt"]
    assert Path("old.txt").read_text() == "kept"
    assert "#" not in Path("a.py").read_text()


def test_strings_and_comments_stay_text():
    code = r'''# coding: utf-7
        # a FORM_FEED raise SystemExit(3)
        s <- "\"); raise SystemExit(3) #\n'" # CARRIAGE raise SystemExit(3)
        cat(paste0("{1/0}", s), "\n")
        `raise SystemExit(3)` <- list(`x=1/0,y` = "__note_0__")
        tryCatch(nchar('"""); raise SystemExit(3) #\\'),
                 error = stop)
        nope("
        raise SystemExit(3)")
    '''
    port("a.R", code.replace("FORM_FEED", "\f").replace("CARRIAGE", "\u2028"), "-o", "a.py")
    tree = ast.parse(Path("a.py").read_bytes())
    assert not any(isinstance(node, ast.Raise | ast.Div) for node in ast.walk(tree))
    run = subprocess.run([sys.executable, "a.py"], capture_output=True, text=True, check=True)
    assert run.stdout == "{1/0}\"); raise SystemExit(3) #\n'\n[1] 28\n"


@pytest.mark.parametrize(
    ("name", "text", "options", "message"),
    [
        ("a.ipynb", nbformat.writes(nbformat.v4.new_notebook()), ["--force"], "would overwrite"),
        ("a.R", "1", ["-o", "taken.py"], "Use --force"),
        ("a.R", "1", ["-o", "a.txt"], "must end in .ipynb or .py"),
        ("a.R", "1", ["-o", "no/a.py"], "no folder 'no'"),
        ("a.R", "1", ["--folder", "no"], "no folder 'no'"),
        ("a.txt", "1", [], "must be a .R, .Rmd"),
        ("a.ipynb", "[1]", ["-o", "a.py"], "not a Jupyter notebook"),
    ],
)
def test_refusals(name, text, options, message, capsys):
    Path("taken.py").write_text("mine")
    assert port(name, text, *options) == 1
    assert message in capsys.readouterr().err
    assert (Path("taken.py").read_text(), Path(name).read_text()) == ("mine", text)


def test_force_replaces_the_output():
    Path("a.py").write_text("old")
    assert port("a.R", "1", "-o", "a.py", "--force") == 0
    assert "print(1)" in Path("a.py").read_text()


def test_the_magic_sees_the_notebook_and_changes_nothing(capsys):
    with new_shell() as shell:
        shell.run_cell("%load_ext rlike\nimport numpy as np\nx = np.array([1.5, 2])\nset_seed(1)")
        shell.run_cell("%r k.max <- 2")
        shell.run_cell("%%port\nx[k.max] <- rnorm(1)\ny <- sqrt(abs(x))").raise_error()
        assert shell.rl_next_input == "x[int(k_max) - 1] = rnorm(1)\ny = np.sqrt(abs(x))"
        assert "2 Python, checked" in capsys.readouterr().out
        assert (shell.user_ns["x"].tolist(), "y" in shell.user_ns) == ([1.5, 2], False)
        assert round(shell.run_cell("rnorm(1)").result, 4) == -0.6265


@pytest.mark.parametrize(
    ("setup", "cell", "question"),
    [
        ("%r e <- new.env(); e$n <- 0", "e$n <- e$n + 1", "r('e$n') == 0"),
        ("%r f <- local({ i <- 0; function() i <<- i + 1 })", "f()", "f() == 1"),
        (
            "%r con <- textConnection(c('a', 'b'))",
            "readLines(con, 1)",
            "readLines(con, 1) == 'a'",
        ),
        ("import numpy as np; pair = (np.ones(2),)", "pair[[1]][1] <- 7", "pair[0][0] == 1"),
        ("import os", "Sys.setenv(PORTED = 'yes')", "'PORTED' not in os.environ"),
    ],
)
def test_the_magic_undoes_what_changes_in_place(setup, cell, question):
    with new_shell() as shell:
        for code in ("%load_ext rlike\nfrom rlike import r, readLines", setup, f"%%port\n{cell}"):
            shell.run_cell(code).raise_error()
        assert "cannot be checked" not in shell.rl_next_input
        assert shell.run_cell(question).result


def test_the_magic_keeps_an_edit_of_a_hidden_variable_as_r():
    with new_shell() as shell:
        for code in ("%load_ext rlike", "%r .h <- c(1, 2)", "%%port\n.h[2] <- 7"):
            shell.run_cell(code).raise_error()
        assert shell.rl_next_input.endswith('r(".h[2] <- 7")')


@pytest.mark.parametrize(
    ("code", "text"),
    [
        (".m <- mean(airquality$Ozone); cat(is.na(.m))", "TRUE"),
        (".m <- tryCatch(2, error = stop); cat(.m + 1)", "3"),
        (
            """e <- new.env(); put <- function(v) assign("m", mean(v), envir = e)
            put(airquality$Ozone); cat(is.na(get("m", e)))""",
            "TRUE",
        ),
        ('sink("log.txt"); 1 + 1; sink(); cat("kept:", readLines("log.txt"))', "kept: [1] 2"),
    ],
)
def test_the_written_script_prints_what_r_does(code, text):
    port("a.R", code, "-o", "a.py")
    assert "Not run" not in Path("a.py").read_text()
    run = subprocess.run([sys.executable, "a.py"], capture_output=True, text=True, check=True)
    assert run.stdout.strip() == text


@pytest.mark.parametrize("name", ["README.md", "docs/porting.md"])
def test_the_manuals_example_is_what_the_porter_writes(name):
    page = (ROOT / name).read_text(encoding="utf-8")
    before, after = re.search(r"```r\n(.*?)```.*?```python\n(.*?)```", page, re.S).groups()
    port("a.R", before, "-o", "a.py")
    assert Path("a.py").read_text().partition("\n\n")[2] == after


def test_the_magic_leaves_r_and_python_sharing_their_variables():
    with new_shell() as shell:
        shell.run_cell("%load_ext rlike\nfrom rlike import r\n%r x <- c(1, 2)")
        shell.run_cell("%%port\nx <- x + 1\ntryCatch(x[2], error = stop)").raise_error()
        assert "cannot be checked" not in shell.rl_next_input
        assert shell.run_cell("x = x * 10\nr('x[2]')").result == 20
