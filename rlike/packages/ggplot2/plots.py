"""Plots: R lists that collect their parts, and go to plotnine when they are shown."""

import io
from pathlib import Path
from types import ModuleType
from typing import Any, Literal

from rlike.base.files.sources import write_bytes
from rlike.bridge.hooks import python_form
from rlike.conditions import ArgumentError, LimitError, RError, import_extra, message
from rlike.graphics.devices.device import current_device, show_figure
from rlike.graphics.devices.files import PER_INCH, check_pixels
from rlike.graphics.drawing.colors import as_colors
from rlike.packages.ggplot2.layers import Layer, as_data
from rlike.packages.ggplot2.mappings import as_mapping, as_value
from rlike.packages.ggplot2.parts import Part, plain, settings
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg, Function, Promise
from rlike.runtime.lookup import call_r
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.values.frame import is_frame
from rlike.values.make import named_list, r_list
from rlike.values.vector import NULL, Value, Vector

_PLOT_CLASSES = ("ggplot2::ggplot", "ggplot", "ggplot2::gg", "S7_object", "gg")
_LISTED_UNDER = {
    "layer": "layers", "scale": "scales", "guides": "guides", "theme": "theme", "python": "python",
}  # fmt: skip
_ONE_UNDER = {"coord": "coordinates", "facet": "facet"}
_FILE_FORMATS = ("png", "pdf", "svg", "jpeg", "jpg", "tiff", "tif", "eps", "ps")
_NAMED_RESOLUTIONS = {"screen": 72, "print": 300, "retina": 320}
_LARGEST_INCHES = 50

_state: dict[str, Any] = {}  # the last plot, and the theme that `theme_set` chose
session.on_reset(_state.clear)


def drawing_module(name: str) -> ModuleType:
    import_extra("plotnine", "ggplot")
    return import_extra(f"{__package__}.{name}", "ggplot")


def is_plot(value: Value) -> bool:
    return value.inherits("ggplot")


def changed(plot: Vector, **components: Any) -> Vector:
    return named_list(dict(plot.items()) | components, *plot.classes)


def parts_of(value: Value) -> list[Any]:
    """The items of one of a plot's lists. One theme is a list of one."""
    return value.data.tolist() if isinstance(value, Vector) else [value]


def remember(plot: Vector) -> Vector:
    _state["last"] = plot
    return plot


@builtin("ggplot", package="ggplot2")
def ggplot(data: Value = NULL, mapping: Value | None = None, *dots: Promise) -> Vector:
    """As in R, other arguments have no effect."""
    if data.inherits("uneval") and mapping is not None:
        data, mapping = mapping, data
    if isinstance(data, Function):
        hint = "Is it the name of a function, such as df or data, that you have not assigned to?"
        raise ArgumentError("`data` cannot be a function.", hint)
    components = {
        "data": as_data(data),
        "mapping": as_value({} if mapping is None else as_mapping(mapping)),
        "labels": named_list({}),
    }
    return remember(named_list(components, *_PLOT_CLASSES))


def with_part(plot: Vector, part: Value) -> Vector:
    """R's `plot + part`."""
    if isinstance(part, Part) and part.kind in _LISTED_UNDER:
        place = _LISTED_UNDER[part.kind]
        return changed(plot, **{place: r_list([*parts_of(plot.get(place)), part])})
    if isinstance(part, Part) and part.kind in _ONE_UNDER:
        return changed(plot, **{_ONE_UNDER[part.kind]: part})
    if isinstance(part, Part) and part.kind == "labs":
        earlier: Any = plot.get("labels")
        return changed(plot, labels=named_list(dict(earlier.items()) | part.arguments))
    if part.inherits("uneval"):
        return changed(plot, mapping=as_value(as_mapping(plot.get("mapping")) | as_mapping(part)))
    if is_frame(part):
        return changed(plot, data=part)
    if part is not NULL and (part.type != "list" or is_plot(part)):
        hint = "Did you forget the brackets, as in `geom_point()`?"
        found = part.name if isinstance(part, Part) else (part.classes or [part.type])[0]
        raise ArgumentError(f"Can't add a {found} to a ggplot.", hint * isinstance(part, Function))
    for item in parts_of(part):
        plot = with_part(plot, item)
    return plot


@builtin("last_plot", "get_last_plot", package="ggplot2")
def last_plot() -> Value:
    return _state.get("last", NULL)


@builtin("is.ggplot", "is_ggplot", package="ggplot2")
def is_ggplot(x: Value) -> bool:
    return is_plot(x)


@builtin("theme_get", "get_theme", package="ggplot2")
def theme_get() -> Value:
    return _state.get("theme", Part("theme_grey"))


@builtin("theme_set", "set_theme", package="ggplot2", visible=False)
def theme_set(new: Value) -> Value:
    if not new.inherits("theme"):
        raise ArgumentError("`new` must be a theme, such as theme_bw().")
    old, _state["theme"] = theme_get(), new
    return old


def joined_themes(*themes: Value) -> Part:
    return Part("theme_joined", {"themes": themes})


@builtin("theme_update", "update_theme", package="ggplot2", visible=False)
def theme_update(*dots: Promise, context: Context) -> Value:
    changes = settings(*dots, context=context).arguments
    return theme_set(joined_themes(theme_get(), Part("theme", changes)))


def _draw(x: Vector) -> None:
    box = current_device().next_page_box
    show_figure(drawing_module("_page").draw_page(x, (box.width, box.height)))


printers = [_draw]
"""The last of these gets each plot that is printed."""


@builtin("print.ggplot", "plot.ggplot", "print.gtable", "plot.gtable", visible=False)
def print_plot(x: Vector, *dots: Arg) -> Value:
    printers[-1](x)
    return remember(x)


@python_form("ggplot")
def as_plotnine(plot: Vector) -> Any:
    return drawing_module("_page").for_python(plot)


@builtin("ggsave", package="ggplot2", visible=False)
def ggsave(
    filename: str,
    plot: Vector | None = None,
    device: str | None = None,
    path: str | None = None,
    scale: float = 1,
    width: float | None = None,
    height: float | None = None,
    units: Literal["in", "cm", "mm", "px"] = "in",
    dpi: Value | None = None,
    limitsize: bool = True,
    bg: Value | None = None,
    create_dir: bool = False,
) -> str:
    file = Path(path or "", filename).expanduser()
    if (kind := device or file.suffix[1:].lower()) not in _FILE_FORMATS:
        raise ArgumentError(f"Unknown graphics device '{kind}'", f"Use {', '.join(_FILE_FORMATS)}.")
    if (shown := last_plot() if plot is None else plot) is NULL:
        raise RError("There is no plot to save.")
    resolution = 300 if dpi is None else _NAMED_RESOLUTIONS.get(plain(dpi), plain(dpi))
    per_inch = PER_INCH.get(units, resolution)
    box = current_device().next_page_box
    across = scale * (box.width if width is None else width / per_inch)
    up = scale * (box.height if height is None else height / per_inch)
    if not min(across, up) * resolution >= 1:
        raise ArgumentError("invalid 'width', 'height' or 'dpi'")
    if limitsize and max(across, up) >= _LARGEST_INCHES:
        raise LimitError("Dimensions exceed 50 inches.", "They are in `units`, not pixels.")
    check_pixels(across, up, resolution)
    if width is None or height is None:
        message(f"Saving {across * per_inch:.3g} x {up * per_inch:.3g} {units} image")
    page = drawing_module("_page")
    figure = page.draw_page(shown, (across, up))
    image = io.BytesIO()
    background = "auto" if bg is None else as_colors(bg)[0]
    page.save_whole(figure, image, format=kind, dpi=resolution, facecolor=background)
    if create_dir:
        call_r("dir.create", str(file.parent), showWarnings=False, recursive=True)
    write_bytes(str(file), image.getvalue())
    return str(file)


def layers_of(plot: Vector) -> list[Layer]:
    return parts_of(plot.get("layers"))


def _inspected(plot: Vector | None) -> Any:
    shown = last_plot() if plot is None else plot
    if not is_plot(shown) or shown.inherits("patchwork"):
        raise ArgumentError("`plot` must be one ggplot.")
    return drawing_module("_inspection").Built(shown)


@builtin("layer_data", "get_layer_data", package="ggplot2")
def layer_data(plot: Vector | None = None, i: int = 1) -> Vector:
    frames = _inspected(plot).layer_frames()
    if not 1 <= i <= len(frames):
        raise ArgumentError(f"The plot has no layer {i}.")
    return frames[i - 1]


@builtin("ggplot_build", package="ggplot2")
def ggplot_build(plot: Vector) -> Vector:
    return named_list({"data": r_list(_inspected(plot).layer_frames()), "plot": plot})


@builtin("get_labs", package="ggplot2")
def get_labs(plot: Vector | None = None) -> Vector:
    return _inspected(plot).labels()


@builtin("get_guide_data", package="ggplot2")
def get_guide_data(plot: Vector, aesthetic: str, panel: int = 1) -> Value:
    return _inspected(plot).guide(aesthetic, panel)
