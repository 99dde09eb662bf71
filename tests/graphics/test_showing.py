"""Where plots go: matplotlib figures, files, notebooks and scripts."""

import base64
import gc
import io
import subprocess
import sys

import matplotlib
import nbclient
import nbformat
import numpy as np
import pytest
from matplotlib.figure import Figure
from PIL import Image

from rlike import abline, hist, lm, plot, r
from rlike.cli import main
from rlike.conditions import RError
from rlike.datasets import cars
from rlike.graphics.devices.page import Page
from tests.conftest import run_r

RED = (255, 0, 0)


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def pixels(file):
    with Image.open(file) as image:
        return np.asarray(image.convert("RGB"))


def has_red(file):
    return (pixels(file) == RED).all(axis=2).any()


def test_a_plot_has_matplotlib_axes():
    axes = plot("dist ~ speed", data=cars, main="Stops").ax
    assert (axes.get_title(), axes.get_xlabel(), axes.get_ylabel()) == ("Stops", "speed", "dist")
    assert axes.get_xlim() == pytest.approx((3.16, 25.84))
    assert axes.lines[0].get_ydata().tolist() == cars.dist.tolist()


def test_a_result_has_its_figure_too():
    result = hist(cars.dist)
    assert result.counts.sum() == 50
    assert result.ax.get_xlabel() == "cars.dist"


def test_edits_and_additions_are_saved():
    drawn = plot(cars.speed, cars.dist)
    drawn.savefig("plain.png")
    drawn.ax.axhline(50, color="red", linewidth=3)
    abline(v=10, col="blue", lwd=4)
    drawn.savefig("edited.png")
    assert not has_red("plain.png")
    assert has_red("edited.png")
    assert (pixels("edited.png") == (0, 0, 255)).all(axis=2).any()


def test_drawing_on_the_users_axes():
    axes, fit = Figure().subplots(2, 2), lm("dist ~ speed", data=cars)
    assert plot(fit, ax=axes).axes == [*axes.flat]
    assert axes[1, 1].get_xlabel() == "Leverage"
    with pytest.raises(RError, match="more panels than `ax` has axes"):
        plot(fit, ax=axes[0, 0])


def test_adding_to_a_plot_that_matplotlib_made():
    axes = Figure().subplots()
    axes.set(xlim=(0, 10), ylim=(0, 50))
    abline(1, 2, ax=axes)
    assert axes.lines[0].get_xydata().tolist() == [[0, 1], [10, 21]]
    assert axes.get_ylim() == (0, 50)


def test_matplotlibs_settings_are_left_alone():
    before = dict(dict.items(matplotlib.rcParams))
    plot(lm("dist ~ speed", data=cars)).savefig("fit.png")
    assert dict.items(matplotlib.rcParams) == before.items()


def test_a_loop_of_plots_keeps_one_page():
    def count(kind):
        gc.collect()
        return sum(isinstance(thing, kind) for thing in gc.get_objects())

    plot([1, 2]).savefig(io.BytesIO(), dpi=10)
    before = count(Page), count(Figure)
    r("for (i in 1:200) plot(i)")
    for _ in range(5):
        assert plot([1, 2]).figure.axes
    assert count(Page) <= before[0]
    assert count(Figure) <= before[1] + 1


@pytest.mark.parametrize(
    "label",
    [
        r'"$a_1$ 5% \\frac{ $"',
        r'expression("$" * x[a_b] ^ "\\{%#" ~ `a b`)',
        "expression(hat(y)[i]^2 %+-% frac(bar(x), sqrt(n)) * bold(''), list())",
        "bquote(R^2 == .(-1.5e-10) ~ sum(x[i], i == 1, n) ~ f(a, b))",
        r'expression(paste("two\nlines", italic(p) < .001))',
    ],
)
def test_any_label_can_be_drawn(label):
    assert run_r(f"png('a.png'); plot(1, main = {label}); dev.off()")[0]
    assert pixels("a.png")[:50].min() < 100


def test_dollars_are_not_mathematics():
    title = plot([1], main="$x$ and $y$").ax.title
    assert title._preprocess_math(title.get_text()) == ("$x$ and $y$", False)


def test_a_png_for_each_page():
    r("png('p%02d.png', 300, 200); plot(1, col = 'red', pch = 15); plot(2); dev.off()")
    assert pixels("p01.png").shape == (200, 300, 3)
    assert (has_red("p01.png"), has_red("p02.png")) == (True, False)


def test_a_point_is_where_r_puts_it():
    r("png('a.png'); plot(3, 7, xlim = c(0, 4), ylim = c(0, 8), col = 'red', pch = 15); dev.off()")
    assert np.argwhere((pixels("a.png") == RED).all(axis=2)).mean(axis=0) == pytest.approx(
        (112, 345), abs=1.5
    )


def test_a_pdf_of_several_pages(tmp_path):
    r("pdf('a.pdf'); plot(1); hist(1:3); dev.off()")
    assert b"/Count 2" in (tmp_path / "a.pdf").read_bytes()


def test_every_kind_of_mark_is_rendered():
    r("""
    png('a.png', 900, 900); par(mfrow = c(3, 3))
    image(volcano); contour(volcano, add = TRUE)
    persp(volcano[1:9, 1:9], shade = 0.5); plot(1:26, pch = 0:25, log = 'x')
    boxplot(count ~ spray, InsectSprays); pie(1:3); plot(table(mtcars$am, mtcars$vs))
    plot(factor(am) ~ wt, mtcars); biplot(prcomp(trees))
    symbols(1:2, 1:2, circles = 1:2); legend('top', 'a', fill = 2, lty = 2, pch = 'x')
    invisible(dev.off())
    """)
    cells = pixels("a.png").reshape(3, 300, 3, 300, 3)[:, 60:240, :, 60:240]
    assert (cells.min(axis=(1, 3, 4)) < 100).all()


def test_a_script_saves_its_plots_and_says_where(tmp_path, capsys):
    script = tmp_path / "lab.R"
    script.write_text("plot(cars)\nabline(h = 9, col = 'red', lwd = 4)\n1\nhist(cars$dist)")
    assert main(["run", str(script)]) == 0
    files, (out, err) = sorted(tmp_path.glob("lab_plots/*")), capsys.readouterr()
    assert [has_red(file) for file in files] == [True, False]
    assert out == "[1] 1\n"
    assert err == "".join(f"Note: plot saved to {file}\n" for file in files)


def test_matplotlib_is_not_loaded_until_a_plot_is_seen():
    code = "import sys, rlike; rlike.r('plot(cars)'); sys.exit('matplotlib' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


CELLS = {
    "%load_ext rlike\nfrom rlike.datasets import cars\nfit = lm('dist ~ speed', data=cars)": "",
    "plot(fit)": "plot",
    "hist(cars.dist)": "plot",
    "%plot fit, which = 1": "plot",
    "abline(h=5, col='red', lwd=4)": "red",
    "1": "text",
    "drawn = plot(fit, 1)\ndrawn": "plot",
    "drawn.ax.axhline(color='red', lw=3)\ndrawn": "red",
    "for which in 1, 2:\n    plot(fit, which)": "plot plot",
    "%%r\n1\nplot(cars)\n2\nhist(cars$dist)\ncat(3)": "text plot text plot text",
    "%%r\nplot(cars)\n1\nabline(h = 5, col = 'red', lwd = 4)\n2": "red text",
    "%%r\npoints(5, 5)": "red",
    "%%r\nplot(cars)\nx <- capture.output(1)\npng('a.png'); plot(1); invisible(dev.off())": "plot",
    "import matplotlib.pyplot as plt\n%matplotlib inline\nplot(fit, 1, ax=plt.gca())": "plot",
}


def kind_of(output):
    if "image/png" not in output.get("data", {}):
        return "text"
    return "red" if has_red(io.BytesIO(base64.b64decode(output.data["image/png"]))) else "plot"


def test_a_notebook_shows_each_plot_once_and_in_order():
    notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, CELLS)])
    nbclient.NotebookClient(notebook, timeout=120, coalesce_streams=False).execute()
    shown = {cell.source: " ".join(map(kind_of, cell.outputs)) for cell in notebook.cells}
    assert {cell: kinds.replace("text text", "text") for cell, kinds in shown.items()} == CELLS
    picture = notebook.cells[1].outputs[0]
    assert picture.data["text/plain"] == "<plot>" and picture.metadata["image/png"]["width"] > 0


def test_a_page_that_matplotlib_cannot_draw_does_not_stop_a_script(tmp_path, capsys, monkeypatch):
    def fail(*_, **__):
        raise OverflowError("too many cells")

    monkeypatch.setattr(Figure, "savefig", fail)
    (tmp_path / "lab.R").write_text("plot(1)\nplot(2)\n3")
    assert main(["run", "lab.R"]) == 0
    out, err = capsys.readouterr()
    assert (out, err.count("a plot was not saved")) == ("[1] 3\n", 2)


def test_barplot_refuses_two_heights_for_one_bar_when_another_has_none():
    data = "data.frame(y = 1:4, a = c('p', 'p', 'q', 'q'), b = c('u', 'u', 'u', 'v'))"
    assert "duplicated categorical values" in run_r(f"barplot(y ~ a + b, {data})")[2]


@pytest.mark.parametrize("placing", ["pos = 1", "pos = 4, font = 2", "adj = c(1, 0.3), srt = 40"])
def test_a_crowd_of_labels_lands_where_a_few_do(placing):
    def inked(count):
        run_r(f"""png("labels.png"); plot.new()
        text(rep(0.5, {count}), 0.5, "Hornet 4 Drive", cex = 2, {placing}); dev.off()""")
        places = np.argwhere(np.asarray(Image.open("labels.png").convert("L")) < 128)
        return np.array([places.min(0), places.max(0)])

    assert np.abs(inked(150) - inked(5)).max() <= 5  # pixels: hinting widens real text a little


@pytest.mark.parametrize("copying", ["dev.copy(png, {}); dev.off()", "dev.print(png, {})"])
def test_a_copied_plot_fills_its_file_and_stays_open(copying):
    copy = copying.format('"copy.png", width = 900, height = 300')
    _, printed, _ = run_r(f'plot(1:2, col = "red", pch = 15); {copy}; points(1, 2)')
    pixels = np.asarray(Image.open("copy.png").convert("RGB"))
    across = np.argwhere((pixels == RED).all(axis=2))[:, 1]
    assert printed.endswith("pdf \n  2 \n") and pixels.shape[:2] == (300, 900)
    assert across.min() < 200 and across.max() > 750


def test_a_copied_ggplot_says_that_it_keeps_its_size():
    drawing = "library(ggplot2); print(ggplot(cars, aes(speed, dist)) + geom_point())"
    _, _, notes = run_r(f'{drawing}; dev.print(png, "copy.png", width = 900, height = 300)')
    width, height = Image.open("copy.png").size
    assert width == height and "keeps this figure's size" in notes


def test_widths_and_angles_may_be_written_as_text():
    def pixels(las, srt, lwd):
        drawing = f'plot(1:2, type = "l", las = {las}, lwd = {lwd}); text(1.5, 1, "a", srt = {srt})'
        assert run_r(f'png("plot.png"); {drawing}; dev.off()')[0]
        return Image.open("plot.png").tobytes()

    assert pixels('"1"', '"90"', '"3"') == pixels(1, 90, 3) != pixels(0, 0, 1)
