"""Plots as a Python caller has them: `ax=` going in, and a matplotlib figure coming out."""

from collections.abc import Callable
from os import PathLike
from typing import Any

from rlike.bridge.hooks import python_adapter
from rlike.bridge.proxy import RObject
from rlike.conditions import RError
from rlike.graphics.devices.device import current_device, devices, drawing
from rlike.graphics.devices.page import Page
from rlike.graphics.devices.screen import screen
from rlike.runtime.registry import builtin


class Plot:
    """A page of plots. Edits to its matplotlib figure appear wherever it is shown or saved."""

    def __init__(self, page: Page) -> None:
        self.page = page

    @property
    def figure(self) -> Any:
        """The `matplotlib.figure.Figure`."""
        from rlike.graphics.devices._canvas import editable_figure

        return editable_figure(self.page)

    @property
    def axes(self) -> list[Any]:
        """The matplotlib `Axes` of each panel, in the order drawn."""
        figure = self.figure
        return [surface.axes for surface in self.page.canvas.surfaces.values()] or figure.axes

    @property
    def ax(self) -> Any:
        """The `Axes` of the last panel."""
        return self.axes[-1]

    def savefig(self, file: str | PathLike[str], **arguments: Any) -> None:
        """Save the page, with the arguments of matplotlib's `savefig`."""
        from matplotlib import rcParams

        from rlike.graphics.devices._canvas import save

        arguments.setdefault("bbox_inches", rcParams["savefig.bbox"])
        save(self.page, file, **arguments)

    def show(self) -> None:
        """Show the page now: in the notebook, in a window, or failing those in a file."""
        screen.show(self.page)

    def _ipython_display_(self) -> None:
        self.show()

    def __repr__(self) -> str:
        return f"<rlike.Plot with {len(self.page.drawn_panels)} panel(s)>"


class PlottedObject(RObject):
    """R's result of a plot, such as a histogram's counts, with the attributes of its `Plot`."""

    __slots__ = ("_plot",)

    def __init__(self, result: RObject, plot: Plot) -> None:
        super().__init__(result._r_value_())
        self._plot = plot

    def __reduce__(self) -> tuple[Any, ...]:
        return RObject, (self._value,)

    def __getattr__(self, name: str) -> Any:
        is_of_plot = name in ("figure", "axes", "ax", "savefig", "show")
        return getattr(self._plot, name) if is_of_plot else super().__getattr__(name)


@python_adapter(__name__)
def adapt_plot(run: Callable[[], Any], named: dict[str, Any]) -> Any:
    devices.latest = None
    if (axes := named.pop("ax", None)) is None:
        result = run()
    else:
        from rlike.graphics.devices._hosts import hosted_by

        with drawing() as device, hosted_by(axes, device):
            result = run()
    if devices.latest is None:
        return result
    plot, devices.latest = Plot(devices.latest), None
    if result is None:
        return plot
    return PlottedObject(result, plot) if type(result) is RObject else result


@builtin("current_plot", visible=False, export=True)
def current_plot() -> None:
    """The page being drawn, whether Python or R code drew it.

    >>> r("hist(c(1, 2, 2, 3))")
    >>> current_plot().ax.get_ylabel()
    'Frequency'
    """
    devices.latest = current_device().page
    if devices.latest is None:
        raise RError("there is no plot yet")
