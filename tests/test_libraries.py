"""What rlike needs of its libraries beyond their manuals, and the settings that it overrides."""

import matplotlib
import pandas as pd
import pytest
from IPython.terminal.embed import InteractiveShellEmbed
from IPython.terminal.interactiveshell import TerminalInteractiveShell
from matplotlib import image, pyplot

from rlike import plot, r
from rlike.graphics.devices import screen
from rlike.port.state import saved_contents
from tests.shells import new_shell

PLOTS = ["plot(cars)", "print(ggplot2::qplot(speed, dist, data = cars))"]
SETTINGS = [
    {"figure.autolayout": True},
    {"figure.constrained_layout.use": True},
    {"savefig.bbox": "tight"},
]


def drawn(code, file):
    r(f"png('{file.as_posix()}', 300, 200); {code}; invisible(dev.off())")
    return image.imread(file)


@pytest.mark.parametrize("code", PLOTS)
@pytest.mark.parametrize("settings", SETTINGS, ids=str)
def test_matplotlibs_layout_settings_do_not_change_a_file(code, settings, tmp_path):
    usual = drawn(code, tmp_path / "usual.png")
    with matplotlib.rc_context(settings):
        other = drawn(code, tmp_path / "other.png")
    assert other.shape == usual.shape
    assert (other == usual).all()


def test_ggsave_keeps_the_size_that_was_asked_for(tmp_path):
    file = (tmp_path / "a.png").as_posix()
    with matplotlib.rc_context({"savefig.bbox": "tight"}):
        r(f"ggplot2::ggsave('{file}', ggplot2::ggplot(cars), width = 3, height = 2, dpi = 50)")
    assert image.imread(file).shape[:2] == (100, 150)


def test_savefig_follows_matplotlibs_settings(tmp_path):
    shown = plot([1, 2])
    shown.savefig(tmp_path / "whole.png")
    with matplotlib.rc_context({"savefig.bbox": "tight"}):
        shown.savefig(tmp_path / "tight.png")
    assert image.imread(tmp_path / "tight.png").size < image.imread(tmp_path / "whole.png").size


def test_pyplot_adopts_a_figure_that_it_did_not_make(monkeypatch):
    figure = plot([1, 2]).ax.figure
    monkeypatch.setattr("rlike.graphics.devices._canvas.editable_figure", lambda _: figure)
    monkeypatch.setattr(pyplot, "close", lambda _: None)
    monkeypatch.setattr(pyplot, "show", lambda **_: None)
    screen.Screen()._open_window(None)
    monkeypatch.undo()
    assert pyplot.gcf() is figure
    pyplot.close(figure)


@pytest.mark.parametrize("kind", [TerminalInteractiveShell, InteractiveShellEmbed])
def test_a_terminal_is_not_taken_for_a_notebook(kind, monkeypatch):
    monkeypatch.setattr(screen, "_shell", lambda: object.__new__(kind))
    assert not screen._is_notebook()


def test_ipython_registers_a_callback_once():
    with new_shell() as shell:
        shell.run_cell("from rlike import r; r('plot(1); abline(h = 1); plot(2)')")
        assert shell.events.callbacks["post_execute"].count(screen.screen.flush) == 1


def test_a_frame_and_a_series_are_put_back_in_place():
    frame, series = pd.DataFrame({"a": [1, 2]}), pd.Series([1.0, 2.0])
    undo = saved_contents({"frame": frame, "series": series})
    frame.loc[0, "a"], frame["b"], series[2] = 9, 0, 3.0
    undo()
    assert frame.to_dict("list") == {"a": [1, 2]}
    assert series.tolist() == [1.0, 2.0]
