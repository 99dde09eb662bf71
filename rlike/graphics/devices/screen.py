"""Where plots go when no file is open: the notebook, a window, or a script's folder of images."""

import io
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rlike.caching import cached_property
from rlike.conditions import RError, note, warning
from rlike.graphics.devices.device import Output, devices
from rlike.graphics.devices.files import write_page
from rlike.graphics.devices.page import Page
from rlike.runtime.console import held_back

_NOTEBOOK_PIXELS_PER_INCH = 80
_FILE_PIXELS_PER_INCH = 100
_QUICK_PNG = {"format": "png", "pil_kwargs": {"compress_level": 2}}


class Folder(Output):
    """Numbered images, in a folder that is made when the first is ready."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.count = 0

    def finish(self, page: Page) -> None:
        self.count += 1
        file = self.path / f"plot-{self.count:03}.png"
        try:
            self.path.mkdir(exist_ok=True)
            write_page(page, file, file, dpi=_FILE_PIXELS_PER_INCH, **_QUICK_PNG)
        except (OSError, RError) as error:
            warning(f"a plot was not saved: {error}")
        else:
            note(f"plot saved to {file}")


def _shell() -> Any:
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None


def _is_notebook() -> bool:
    shell = _shell()
    return shell is not None and not type(shell).__module__.startswith("IPython.terminal.")


class Screen(Output):
    """Shows each page once, and again if it is added to. With nobody to see it, draws nothing."""

    def __init__(self) -> None:
        self.waiting: Page | None = None
        self.stream: object = None  # where text went when the waiting page was drawn on
        self.slot: Any = None  # the notebook output that shows the waiting page already
        self.window: Any = None

    def finish(self, page: Page) -> None:
        try:
            if not page.is_shown and (_is_notebook() or sys.stdout.isatty()):
                self.show(page)
        finally:
            self.waiting = self.slot = None

    def update(self, page: Page) -> None:
        if self.waiting is not page:
            self.flush()  # it is another device's
        self.waiting, self.stream = page, sys.stdout
        if (shell := _shell()) is not None:
            shell.events.register("post_execute", self.flush)  # a repeat is passed over
        elif hasattr(sys, "ps1"):
            self.flush()

    def flush(self) -> None:
        if self.waiting is not None:
            self.finish(self.waiting)

    def make_way_for_text(self) -> None:
        """Put the waiting page above the text. What the cell adds to it later appears there."""
        page = self.waiting
        is_due = page is not None and not page.is_shown and self.slot is None
        if page and is_due and sys.stdout is self.stream and _is_notebook():
            self.slot = self._display(page, display_id=True)

    def show(self, page: Page) -> None:
        if _is_notebook():
            self._display(page)
        else:
            page.is_shown = True
            if not self._open_window(page):
                self._spare_folder.finish(page)

    @cached_property
    def _spare_folder(self) -> Folder:
        return Folder(Path(tempfile.mkdtemp(prefix="rlike-plots-")))

    def _display(self, page: Page, **arguments: Any) -> Any:
        from IPython.display import Image, display

        page.is_shown, image = True, io.BytesIO()
        write_page(page, image, "", format="png", dpi=2 * _NOTEBOOK_PIXELS_PER_INCH)
        sys.stdout.flush()
        is_update = self.slot is not None and page is self.waiting
        publish = self.slot.update if is_update else display
        data, metadata = Image(image.getvalue(), retina=True)._repr_mimebundle_()
        return publish(data | {"text/plain": "<plot>"}, raw=True, metadata=metadata, **arguments)

    def _open_window(self, page: Page) -> bool:
        """False if there is no display. As in R, a new page takes the place of the last."""
        from matplotlib import pyplot

        from rlike.graphics.devices._canvas import editable_figure

        figure = editable_figure(page)
        if self.window is not None and self.window is not figure:
            pyplot.close(self.window)
        self.window = figure
        if figure not in map(pyplot.figure, pyplot.get_fignums()):
            pyplot.figure(FigureClass=lambda *_, **__: figure)  # type: ignore[arg-type]
        if figure.canvas.required_interactive_framework is None:
            pyplot.close(figure)
            return False
        figure.canvas.draw_idle()
        pyplot.show(block=_shell() is None and not hasattr(sys, "ps1"))
        if pyplot.get_fignums():
            figure.canvas.flush_events()
        return True


screen = devices.screen = Screen()
held_back.append(screen.make_way_for_text)


@contextmanager
def saving_plots(script: Path) -> Iterator[None]:
    """Save the plots that a script makes, in a folder named after it in the working directory."""
    devices.close_all()
    devices.screen = Folder(Path(f"{script.stem}_plots").absolute())
    try:
        yield
    finally:
        devices.screen = screen
        devices.close_all()
