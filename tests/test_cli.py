"""The `rlike` command."""

import subprocess
import sys

import pytest

from rlike.cli import main

DOCUMENT = """\
---
title: A lab
---
```{r setup, include=FALSE}
knitr::opts_chunk$set(echo = TRUE, fig.width = 6)
x <- scan("beside.txt", quiet = TRUE)
```
Prose with `r x` and an example:
```r
stop("only an example")
```
```{r, eval=FALSE}
stop("not run")
```
```{r}
#| eval: false
stop("not run")
```
```{python}
print("not R")
```
```{r shown, error=TRUE}
stop("meant")
x
```
```{r}
stop("not meant")
x + 1
```
"""


@pytest.fixture
def run(tmp_path, capsys):
    def run(text, *options, name="script.R"):
        path = tmp_path / name
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return main(["run", *options, str(path)]), *capsys.readouterr()

    return run


def test_an_error_stops_a_script_unless_it_is_to_keep_going(run):
    script = "1\nstop('no luck')\n2"
    assert run(script) == (1, "[1] 1\n", "Error: no luck (line 2)\n")
    assert run(script, "--keep-going")[:2] == (1, "[1] 1\n[1] 2\n")


def test_a_script_saved_on_windows(run):
    assert run("\ufeffcat('é\\n')\r\n1\r\n") == (0, "é\n[1] 1\n", "")


def test_echo_gives_a_transcript(run):
    script = "# Start\nx <- 1; x\n\nf <- function() {\n  2\n}; 3\nf() # two\n# End\n"
    assert run(script, "--echo")[1] == (
        "> # Start\n> x <- 1; x\n[1] 1\n> \n"
        "> f <- function() {\n+   2\n+ }; 3\n[1] 3\n> f() # two\n[1] 2\n> # End\n"
    )


def test_echo_goes_on_after_a_syntax_error(run):
    status, out, err = run("1\n2 +* 2\n3\n", "--echo", "--keep-going")
    assert (status, out) == (1, "> 1\n[1] 1\n> 2 +* 2\n> 3\n[1] 3\n")
    assert "(line 2)" in err


@pytest.mark.parametrize("name", ["lab.Rmd", "lab.qmd"])
def test_a_document_runs_its_evaluated_chunks_in_its_own_folder(run, tmp_path, name):
    (tmp_path / "beside.txt").write_text("5\n")
    errors = "Error: meant (line 23)\nError: not meant (line 27)\n"
    assert run(DOCUMENT, name=name) == (1, "[1] 5\n", errors)


def test_a_document_can_set_the_default_for_eval(run):
    chunks = ["{r}\nlibrary(knitr); opts_chunk$set(eval = FALSE)", "{r}\n1", "{r eval=TRUE}\n2"]
    assert run("".join(f"```{chunk}\n```\n" for chunk in chunks), name="a.Rmd")[1] == "[1] 2\n"


def test_files_that_cannot_be_read(run, capsys):
    status, _, err = run("1\n'é'".encode("latin-1"))
    assert (status, "is not UTF-8 text (line 2)" in err) == (1, True)
    assert main(["run", "absent.R"]) == 1
    assert capsys.readouterr().err.startswith("Error: cannot open file 'absent.R'")


def test_alone_it_starts_ipython_with_the_magics(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    typed = "%lm dist ~ speed, data = cars\nexit()\n"
    shown = subprocess.check_output([sys.executable, "-m", "rlike"], input=typed, text=True)
    assert "lm(formula = dist ~ speed, data = cars)" in shown
