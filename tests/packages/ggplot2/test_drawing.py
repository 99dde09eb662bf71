"""What reaches the figure, the files and Python. The numbers are tested in the `.R` files."""

import sys

import numpy as np
import plotnine
import pytest
from matplotlib.colors import to_hex
from matplotlib.image import imread
from matplotlib.text import Text

import rlike
from rlike import r
from rlike.conditions import RError
from rlike.datasets import cars
from rlike.graphics.devices.device import current_device
from rlike.packages.ggplot2 import styles, tables
from tests.conftest import run_r
from tests.shells import new_shell

START = (
    "library(ggplot2); m <- transform(mtcars, cyl = factor(cyl)); p <- ggplot(m, aes(wt, mpg))\n"
)


def drawn(code):
    is_clean, printed, errors = run_r(START + code)
    assert is_clean, errors
    assert printed == ""
    return current_device().page.canvas.figure


def texts(figure):
    figure.draw_without_rendering()
    return {text.get_text() for text in figure.findobj(Text) if text.get_visible()}


def test_text_is_never_mathematics_unless_it_is_an_expression():
    figure = drawn(r"""
        d <- data.frame(g = c("$a_$", "b$\\x$"), y = 1:2)
        ggplot(d, aes(g, y, fill = g, label = g)) + geom_col() + geom_text() + facet_wrap(~g) +
          labs(title = "$^$ 5%", y = expression(beta[1]))
    """)
    assert {r"\$^\$ 5%", r"\$a_\$", r"b\$\x\$", r"$\mathrm{{β}_{1}}$"} <= texts(figure)


def test_no_text_is_evaluated_as_python(monkeypatch):
    monkeypatch.setattr(plotnine.mapping.Environment, "eval", None)
    figure = drawn("""
        m$`stat(1/0)` <- m$hp; m$`1 + a` <- m$am
        ggplot(m, aes(`stat(1/0)`, colour = "..a..", fill = "1/0")) + facet_wrap(~`1 + a`) +
          geom_histogram(aes(y = after_stat(count / 2)), bins = 3, group = 'a"+"b')
    """)
    assert {"stat(1/0)", "count/2", "1/0", "..a.."} <= texts(figure)


def test_colours_line_types_and_symbols_are_rs():
    (axes,) = drawn("""
        p + geom_line(col = "green", lty = 2) + geom_point(pch = 1, colour = 2) +
          geom_point(shape = 21, fill = "grey30", alpha = 0.5)
    """).axes
    (line,), (rings, discs) = axes.lines, axes.collections
    assert (to_hex(line.get_color()), line.is_dashed()) == ("#00ff00", True)
    assert (to_hex(rings.get_edgecolor()), rings.get_facecolor()[0, 3]) == ("#df536b", 0)
    assert to_hex(discs.get_facecolor(), keep_alpha=True) == "#4d4d4d80"


def test_a_fixed_aesthetic_may_have_a_value_for_each_result_of_the_stat():
    (axes,) = drawn('ggplot(m, aes(cyl)) + geom_bar(fill = c("red", "blue", "black"))').axes
    fills = [to_hex(colour) for colour in axes.collections[0].get_facecolor()]
    assert fills == ["#ff0000", "#0000ff", "#000000"]


@pytest.mark.parametrize(("flip", "along"), [("", 0), ("+ coord_flip()", 1)])
def test_bars_on_their_side(flip, along):
    (axes,) = drawn(f"ggplot(m, aes(y = cyl)) + geom_bar() {flip}").axes
    assert [bar.vertices[:, along].max() for bar in axes.collections[0].get_paths()] == [11, 7, 14]


def test_text_is_sized_in_millimetres_and_justified_by_any_amount():
    (axes,) = drawn('p + annotate("text", 3, 20, label = "a", size = 5, vjust = c(0.5, -2))').axes
    middle, raised = (text.get_window_extent() for text in axes.texts)
    assert axes.texts[0].get_fontsize() == pytest.approx(14.226, abs=1e-3)
    assert raised.y0 > middle.y1


def test_an_axis_of_likelihoods_has_round_breaks():
    assert {"2e-290", "5e-290"} <= texts(drawn("p + aes(x = wt * 1e-290)"))


def test_themes_add_up_from_the_one_that_is_set():
    (axes,) = drawn("""
        theme_set(theme_bw() + theme(axis.text.x = element_text(angle = 45, size = rel(2))))
        p + theme(axis.text.x = element_text(colour = "red"))
    """).axes
    tick = axes.get_xticklabels()[0]
    assert (tick.get_rotation(), tick.get_fontsize()) == (45, pytest.approx(17.6))
    assert (to_hex(tick.get_color()), to_hex(axes.get_facecolor())) == ("#ff0000", "#ffffff")


@pytest.mark.parametrize(
    ("labeller", "strip"),
    [
        ("label_both", "cyl: 4"),
        ('labeller(cyl = c("4" = "four"))', "four"),
        ('as_labeller(function(x) paste(x, "$"))', r"4 \$"),
    ],
)
def test_strip_labels(labeller, strip):
    figure = drawn(f"p + facet_wrap(~cyl, labeller = {labeller})")
    assert strip in texts(figure)


@pytest.mark.parametrize(
    ("code", "corners"),
    [
        ("grid.arrange(p, p)", [(0, 1), (0, 0)]),
        ("grid.arrange(grobs = list(p, p), ncol = 2, top = 'Both')", [(0, 1), (1, 1)]),
        ("grid.arrange(p, p, layout_matrix = rbind(c(NA, 2), c(1, NA)))", [(0, 0), (1, 1)]),
        ("plot_grid(p, NULL, NULL, p, labels = 'AUTO')", [(0, 1), (1, 0)]),
        ("(p | p) / p", [(0, 1), (1, 1), (0, 0)]),
        ("p + p + plot_layout(ncol = 1) & theme_bw()", [(0, 1), (0, 0)]),
    ],
)
def test_arranging(code, corners):
    """Each plot's half of the page, by its upper left corner."""
    boxes = [axes.get_position() for axes in drawn(code).axes]
    assert [(int(box.x0 > 0.5), int(box.y1 > 0.5)) for box in boxes] == corners


def test_ggpairs_shows_correlations_and_levels():
    figure = drawn('ggpairs(iris, columns = c(1, 3, 5), lower = list(continuous = "smooth"))')
    assert len(figure.axes) == 9
    assert {"Corr:\n0.872***", "versicolor"} <= texts(figure)


def test_autoplot_shows_the_residuals():
    figure = drawn("autoplot(fit <- lm(mpg ~ wt, m), which = 1:2) + theme_bw()")
    points = figure.axes[0].collections[0].get_offsets()
    np.testing.assert_allclose(points, r("cbind(fitted(fit), resid(fit))"))
    assert {"Normal Q-Q", "Fiat 128"} <= texts(figure)


def test_ggqqplot_and_latex():
    figure = drawn(r'ggqqplot(m, "mpg") + labs(x = latex2exp::TeX("5% of $\\beta$"))')
    points = figure.axes[0].collections[0].get_offsets()
    np.testing.assert_allclose(points, r("cbind(qnorm(ppoints(32)), sort(m$mpg))"))
    assert any(r"{\beta}" in text for text in texts(figure))


def test_ggsave_writes_the_last_plot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run_r(START + 'ggsave("a.png", width = 5.08, height = 2.54, units = "cm", dpi = 50)')[0]
    assert imread("a.png").shape[:2] == (50, 100)


def test_python_gets_a_plotnine_plot_and_can_hand_it_back():
    plot = r("ggplot(mtcars, aes(log(wt), mpg)) + geom_point()")
    assert isinstance(plot, plotnine.ggplot)
    more = plot + plotnine.geom_line() + plotnine.facet_wrap("am") + plotnine.labs(y="miles")
    assert (len(plot.layers), len(more.layers)) == (1, 2)
    figure = r('more + ggtitle("Back")').draw()
    assert [len(axes.lines[0].get_xdata()) for axes in figure.axes] == [19, 13]
    assert {"log(wt)", "miles", "Back"} <= texts(figure)


def test_python_can_add_rs_parts():
    plot = rlike.ggplot(cars, rlike.aes("log(speed)", "dist")) + rlike.geom_smooth(method="lm")
    (line,) = plot.draw().axes[0].lines
    fitted = rlike.lm("dist ~ log(speed)", cars).fitted_values
    assert max(line.get_ydata()) == pytest.approx(fitted.max())


def test_a_notebook_keeps_a_plot_between_cells():
    with new_shell() as shell:
        shell.run_line_magic("load_ext", "rlike")
        shell.run_cell_magic("r", "", "p <- ggplot(cars, aes(speed, dist))")
        assert isinstance(shell.user_ns["p"], plotnine.ggplot)
        shell.run_cell_magic("r", "", "n <- nrow(layer_data(p + geom_point()))")
        assert shell.user_ns["n"] == 50


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("p + geom_point(aes(y = mgp))", "object 'mgp' not found"),
        ("p + geom_point(aes(y = 1:3))", "same as the data (32)"),
        ("p + geom_point(aes(y = mean))", "must be a vector"),
        ("p + geom_point(aes(shape = hp))", "factor()"),
        ("p + geom_point(colour = 'bleu')", "invalid color name"),
        ("p + geom_point", "brackets"),
        ("p + geom_bar()", "geom_col()"),
        ("p + geom_segment()", "xend"),
        ("p + geom_point(m)", "must be created by `aes()`"),
        ("p + facet_wrap(~cly)", "faceting variables: `cly`"),
        ("p + geom_density(bounds = c(0, 1))", "no argument 'bounds'"),
        ("p + scale_y_continuous(sec.axis = 1)", "no argument 'sec.axis'"),
        ("p + geom_smooth(method = 'gam', formula = y ~ s(x))", "does not have gam"),
        ("p + aes(colour = cyl) + scale_colour_manual(values = 1)", "3 needed"),
        ("p + aes(x = cyl) + xlim(0, 1)", "Discrete value"),
        ("ggplot(df)", "cannot be a function"),
        ("ggplot(1:3)", "must be a data frame"),
        ("+geom_point()", "new line"),
        ("grid.arrange(p, p, p, nrow = 1, ncol = 2)", "do not fit"),
        ("ggsave('a.png', p, width = 800, height = 600)", "not pixels"),
    ],
)
def test_mistakes_are_named(code, words):
    is_clean, _, errors = run_r(START + code)
    assert not is_clean
    assert words in errors


def test_cosmetic_settings_warn_once_and_unknown_parameters_as_in_r():
    code = "a <- geom_path(linemitre = 1); a <- geom_path(linemitre = 2); a <- geom_point(z2 = 1)"
    errors = run_r(code)[2]
    assert (errors.count("'linemitre'"), errors.count("unknown parameters: `z2`")) == (1, 1)


def test_every_scale_position_and_theme_in_the_tables_can_be_made():
    from rlike.packages.ggplot2 import _positions, _scales, _themes
    from rlike.packages.ggplot2.parts import Part

    makers = {
        "scale": _scales.make_scale,
        "position": _positions.make_position,
        "theme": lambda part: _themes.make_theme([part], (7, 7)),
    }
    parts = (Part(tables.r_spelling(name)) for name in tables.PARTS if "gradientn" not in name)
    made = [makers[part.kind](part) for part in parts if part.kind in makers]
    assert all(hasattr(item, "__radd__") or hasattr(item, "collide") for item in made)


def test_a_missing_plotnine_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "plotnine", None)
    with pytest.raises(RError, match=r"\[ggplot\]"):
        r("print(ggplot(cars))")


@pytest.mark.parametrize("pattern", ["12", "34", "1234", "22"])
def test_a_line_type_of_several_digits_gives_the_lengths_of_dashes(pattern):
    assert styles.linetype(pattern) == (0, tuple(map(int, pattern)))
