"""The magics, in a real IPython shell and a real Jupyter kernel, by the text that they display."""

import re

import nbclient
import nbformat
import pytest
from IPython.core.completer import provisionalcompleter

from rlike.magics import MODEL_MAGICS
from tests.conftest import run_r
from tests.shells import new_shell

FIT = "lm(mpg ~ wt, data = mtcars)"
LARGER = "lm(mpg ~ wt + hp, data = mtcars)"


@pytest.fixture
def shell():
    with new_shell() as shell:
        shell.run_cell("%load_ext rlike")
        yield shell


@pytest.fixture
def shown(shell, capsys):
    """Runs cells, and gives what the last one displays, less the prompt."""

    def shown(*cells):
        for cell in cells:
            capsys.readouterr()
            shell.run_cell(cell)
        return re.sub(r"Out\[\d+\]: \n?", "", capsys.readouterr().out, count=1)

    return shown


@pytest.mark.parametrize(
    ("line", "r_code"),
    [
        ("%lm mpg ~ wt, data = mtcars  # a comment", FIT),
        ("%lm mpg ~ wt, mtcars", FIT),
        ("%summary", f"summary({FIT})"),
        ("%summary mpg ~ wt + hp, data = mtcars", f"summary({LARGER})"),
        ("%summary mpg ~ wt + hp, mtcars", f"summary({LARGER})"),
        ('%summary "mpg ~ wt + hp", data = mtcars', f"summary({LARGER})"),
        ("%summary cars", "summary(cars)"),
        ("%anova", f"anova({FIT})"),
        ("%anova mpg ~ wt, mpg ~ wt + hp, data = mtcars", f"anova({FIT}, {LARGER})"),
        ("%anova fit, mpg ~ wt + hp, data = mtcars", f"anova({FIT}, {LARGER})"),
        ("%AIC", f"AIC({FIT})"),
        ("%BIC fit, mpg ~ wt + hp, data = mtcars", f"fit <- {FIT}; BIC(fit, {LARGER})"),
        ("%confint level = 0.9", f"confint({FIT}, level = 0.9)"),
        ('%confint "wt"', f'confint({FIT}, "wt")'),
        ("%predict data.frame(wt = 3)", f"predict({FIT}, data.frame(wt = 3))"),
        ("%predict fit, list(wt = 3:4), TRUE", f"predict({FIT}, list(wt = 3:4), TRUE)"),
        ("%predict mpg ~ wt, data = mtcars, mtcars[1, ]", f"predict({FIT}, mtcars[1, ])"),
        ("summary(fit)", f"summary({FIT})"),
        ("print(anova(fit))", f"anova({FIT})"),
        ("summary(fit).coefficients", f"summary({FIT})$coefficients"),
        ("logLik(fit)", f"logLik({FIT})"),
        ("%r 1 > 0", "TRUE"),
        ('%r "a"; NULL', '"a"; NULL'),
        ("%r fit$rank", "2L"),
        ('r("invisible(1)")', ""),
        ("%r x <- 1", ""),
        ("import rlike; rlike.invisible(fit)", ""),
    ],
)
def test_a_line_displays_what_r_prints(shown, line, r_code):
    assert shown("fit = %lm mpg ~ wt, data = mtcars", line) == run_r(r_code)[1]


def test_a_formula_fitted_on_the_spot_is_the_last_model(shown):
    assert shown("%AIC mpg ~ wt + hp, data = mtcars", "%summary") == shown(f"%r summary({LARGER})")


def test_only_a_call_that_is_itself_displayed_withholds_its_result(shown):
    assert shown("import rlike", "list(map(rlike.invisible, [1]))") == "[1]\n"
    assert shown("held = []\nheld.extend(map(r, ['TRUE']))\nheld") == "[True]\n"


def test_a_semicolon_silences_a_line(shown):
    assert shown("%lm mpg ~ wt, data = mtcars;") == ""
    assert shown("%lm mpg ~ wt, data = mtcars;  # quietly") == ""
    assert "Call:" in shown("%lm mpg ~ wt, data = mtcars  # first this;")


def test_dollars_and_braces_reach_r(shown):
    assert "cars$speed" in shown("speed = dist = 5", "%lm cars$dist ~ cars$speed")
    assert shown("%r {speed} + cars$dist[1]") == "[1] 7\n"


def test_local_variables(shown):
    function = "def slope(k):\n    fit = %lm dist ~ I(k * speed), cars\n    return fit"
    assert shown(function, "round(predict(slope(2), {'speed': [0]})[0], 2).item()") == "-17.58\n"


def test_the_call_names_its_data_where_the_source_is_hidden(shown):
    assert "data = donkey)" in shown("donkey = %r cars", "%time lm('dist ~ speed', donkey)")


def test_a_call_that_automagic_sends_to_the_magic(shown):
    assert "(Intercept)" in shown("del lm", 'lm("dist ~ speed", data=cars)')


def test_loading_replaces_no_variable(shown):
    assert shown("anova = 5", "%reload_ext rlike", "anova, callable(lm)") == "(5, True)\n"


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        ("%lm mpg ~ wtt, mtcars", "object 'wtt' not found\n  Did you mean 'wt'?"),
        ("%lm mpg ~ wt +* hp", "mpg ~ wt +* hp\n            ^"),
        ("%summary", "no model has been fitted yet"),
        ("%%r\n1\nstop('no luck')", "no luck (line 2)"),
        ("%%r -i d\n1", "%%r takes no options"),
        ("%r f <- function() f(); f()", "nested too deeply"),
    ],
)
def test_errors_are_short(shown, cell, message):
    text = shown(cell)
    assert message in text
    assert "Traceback" not in text
    assert text.count("\n") < 5


def test_an_interrupt_leaves_the_shell_usable(shown):
    interrupt = "def interrupt():\n    raise KeyboardInterrupt"
    assert shown(interrupt, "%%r\nkept <- 1\nrepeat try(interrupt())") == "Interrupted\n"
    assert shown("%r kept + 1") == "[1] 2\n"


def test_a_cell_shares_variables_and_prints_in_order(shown):
    cell = "%%r\nm <- mean(d$x)\nm\ncat('then\\n')\nm > 1"
    assert shown("d = {'x': [1, 2]}", cell) == "[1] 1.5\nthen\n[1] TRUE\n"
    assert shown("m * 2") == "3.0\n"


def test_r_code_does_not_see_the_shells_own_variables(shown):
    assert shown('%r c(exists("In"), exists("get_ipython"), exists("exit"))').count("FALSE") == 3


@pytest.mark.parametrize("name", [*MODEL_MAGICS, "r"])
def test_help(shown, name):
    assert f"%{name} " in shown(f"%{name}?")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("%lm mpg ~ d|, data = mtcars", {"disp", "drat"}),
        ("fit = %lm y ~ x + we|", {"weight", "`wet mass`"}),
        ("%anova y~wei|", {"y~weight"}),
        ("%%r\nmean(cars$s|", {"speed"}),
    ],
)
def test_tab_completes_column_names(shell, text, expected):
    shell.run_cell("import pandas\nflock = pandas.DataFrame(columns=['weight', 'wet mass'])")
    with provisionalcompleter():
        found = shell.Completer.completions(text.replace("|", ""), text.index("|"))
        assert {completion.text for completion in found} == expected


def test_in_a_jupyter_kernel():
    cells = {
        "%load_ext rlike\nmtcars = %r mtcars": "",
        "%lm mpg ~ wt, data = mtcars": FIT,
        "%anova": f"anova({FIT})",
        'summary(lm("mpg ~ wt + hp", data=mtcars))': f"summary({LARGER})",
        "%%r\nhead(cars)\ninvisible(1)\n2": "head(cars); 2",
        "%summary nothing": None,
    }
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    nbclient.execute(notebook, allow_errors=True, timeout=120)
    for cell, r_code in zip(notebook.cells[:-1], cells.values(), strict=False):
        assert all(
            list(output.get("data", ["text/plain"])) == ["text/plain"] for output in cell.outputs
        )
        texts = (output.get("text") or output.data["text/plain"] + "\n" for output in cell.outputs)
        assert "".join(texts) == run_r(r_code)[1]
    (error,) = notebook.cells[-1].outputs
    assert (error.ename, len(error.traceback)) == ("NotFoundError", 1)


def test_loading_replaces_none_of_ipythons_magics():
    with new_shell() as shell:
        taken = set(shell.magics_manager.magics["line"])
    assert "rep" in taken
    assert taken.isdisjoint([*MODEL_MAGICS, "r"])


def test_a_magic_that_fails_leaves_the_last_model(shell):
    shell.run_cell("%lm mpg ~ wt, data = mtcars")
    failed = shell.run_cell("%confint mpg ~ hp, data = mtcars, colour = 1")
    assert "unused argument (colour = 1)" in str(failed.error_in_exec)
    assert shell.run_cell("%confint").result.index.tolist() == ["(Intercept)", "wt"]
