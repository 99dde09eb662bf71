"""Surfaces in perspective."""

import itertools

import numpy as np
from numpy.typing import ArrayLike

from rlike.conditions import ArgumentError
from rlike.graphics.charts.grids import surface_grid
from rlike.graphics.devices.metrics import text_width
from rlike.graphics.drawing import draw, frame
from rlike.graphics.drawing.colors import channels, hex_codes
from rlike.graphics.drawing.coordinates import argument_text
from rlike.graphics.drawing.options import PLAIN, Options
from rlike.graphics.drawing.plotting import plot_function
from rlike.graphics.drawing.ticks import linear_ticks
from rlike.printing.numbers import number_cells
from rlike.runtime.builtin import Context
from rlike.runtime.functions import Arg
from rlike.runtime.registry import builtin
from rlike.values.coerce import as_floats
from rlike.values.make import doubles, named_list
from rlike.values.vector import Floats, Objects, Vector

VIEW_SETTINGS = (
    "zlim", "zlab", "theta", "phi", "r", "d", "scale", "expand", "border", "ltheta", "lphi",
    "shade", "box", "nticks", "ticktype",
)  # fmt: skip
_CORNERS = np.array(list(itertools.product((0, 1), repeat=3)))
_EDGES = [
    (a, a + step, axis) for axis, step in enumerate((4, 2, 1)) for a in range(8) if not a & step
]


def _turn(axis: int, degrees: float) -> Floats:
    a, b = (axis + 1) % 3, (axis + 2) % 3
    cos, sin, matrix = np.cos(np.radians(degrees)), np.sin(np.radians(degrees)), np.eye(4)
    matrix[[a, a, b, b], [a, b, a, b]] = cos, sin, -sin, cos
    return matrix


def _shift(by: ArrayLike) -> Floats:
    matrix = np.eye(4)
    matrix[3, :3] = by
    return matrix


def project(points: Floats, view: Floats) -> Floats:
    """Points' places on the page, and their distances from the eye, along the last axis."""
    seen = points @ view[:3] + view[3]
    return np.concatenate([seen[..., :2] / seen[..., 3:], seen[..., 3:]], axis=-1)


class Scene:
    """A box of three ranges, seen from one point, in a new panel."""

    def __init__(self, ranges: list[ArrayLike], options: Options) -> None:
        self.options = options
        usual = {f"{name}lim": frame.finite_range(v) for name, v in zip("xyz", ranges, strict=True)}
        self.limits = np.array([options.defaults(**usual).numbers(name, 2) for name in usual])
        halves = np.diff(self.limits).ravel() / 2
        for name, half in zip("xyz", halves, strict=True):
            if not 0 < half < np.inf:
                raise ArgumentError(f"invalid '{name}' limits")
        halves = halves if options.flag("scale", True) else np.full(3, halves.max())
        self.scales = np.array([1, 1, options.number("expand", 1)]) / halves
        eye, strength = options.number("r", 3**0.5), options.number("d", 1)
        perspective = np.eye(4)
        perspective[2, 3] = -1 / strength
        self.view = (
            _shift(-self.limits.mean(axis=1)) @ np.diag([*self.scales, 1]) @ _turn(0, -90)
            @ _turn(1, -options.number("theta", 0)) @ _turn(0, options.number("phi", 15))
            @ _shift([0, 0, -eye - strength]) @ perspective
        )  # fmt: skip
        self.corners = self.limits[range(3), _CORNERS]
        self.seen = project(self.corners, self.view)
        frame.new_panel(self.seen[:, 0], self.seen[:, 1], Options(asp=1))
        frame.titles(options.without("xlab", "ylab"))

    def _is_front(self, axis: int, end: int) -> bool:
        """Whether a face of the box is turned toward the eye."""
        a, b, c = self.seen[_CORNERS[:, axis] == end][:3, :2]
        winding = np.linalg.det([b - a, c - a])
        return winding * (1 if end else -1) * (-1 if axis == 1 else 1) > 0

    def draw_box(self, in_front: bool) -> None:
        """The edges behind the surface, or dotted, those in front of it."""
        for start, end, axis in _EDGES if self.options.flag("box", True) else ():
            faces = [self._is_front(o, _CORNERS[start, o]) for o in range(3) if o != axis]
            if all(faces) == in_front:
                x, y, _ = self.seen[[start, end]].T
                draw.lines(x, y, Options(lty=3 if in_front else 1))

    def _axis_edge(self, axis: int) -> tuple[int, int]:
        """The floor's edges from its lowest corner on the page, and the leftmost upright."""
        floor = np.flatnonzero(_CORNERS[:, 2] == 0)
        corner = floor[self.seen[floor, 0 if axis == 2 else 1].round(9).argmin()]
        return next((a, b) for a, b, along in _EDGES if along == axis and corner in (a, b))

    def draw_axes(self) -> None:
        if not (self.options.flag("axes", True) and self.options.flag("box", True)):
            return
        panel, is_detailed = draw.current_panel(), self.options.text("ticktype", "s")[:1] == "d"
        style = Options(cex=self.options["cex.axis"], xpd=True)

        def on_page(points: Floats) -> np.ndarray:
            return np.dot([1, 1j], panel.to_inches(*project(points, self.view)[:, :2].T))

        def at(inches: np.ndarray) -> tuple[Floats, Floats]:
            return panel.from_inches(inches.real, inches.imag)

        centre, line = on_page(self.corners).mean(), PLAIN.font().size / 60
        for axis, name in enumerate("xyz"):
            ends = self.corners[list(self._axis_edge(axis))]
            start, end = on_page(ends)
            along = (end - start) / (abs(end - start) or 1)
            outward = along * 1j * np.sign(((start - centre) / (along * 1j)).real)
            reach = 0.6 * line
            if is_detailed:
                low, high = self.limits[axis]
                ticks = linear_ticks(low, high, int(self.options.number("nticks", 5)))
                places, labels = np.tile(ends[0], (len(ticks), 1)), number_cells(ticks)
                places[:, axis] = ticks
                feet = on_page(places)
                draw.segments(*at(feet), *at(feet + outward * 0.4 * line), style)
                half = max(text_width(label, style.font()) for label in labels) / 2
                half = half * abs(outward.real) + 0.35 * line * abs(outward.imag)
                draw.text(*at(feet + outward * (reach + half)), labels, style)
                reach += 2 * half + 0.1 * line
            else:
                tail, tip = start + np.array([0.1, 0.9]) * (end - start) + outward * 0.4 * line
                barbs = tip - along * 0.5 * line * np.exp([0.35j, -0.35j])
                draw.segments(*at(np.append(tail, barbs)), *at(tip), style)
            angle = (np.degrees(np.angle(along)) + 80) % 180 - 80
            title = style.replace(cex=self.options["cex.lab"], srt=angle)
            place = (start + end) / 2 + outward * (reach + 0.6 * line)
            draw.text(*at(place), [self.options.label(f"{name}lab")], title)

    def _shaded(self, facets: Floats, fills: Objects) -> list[str]:
        scaled = facets * self.scales
        normals = np.cross(scaled[:, 2] - scaled[:, 0], scaled[:, 3] - scaled[:, 1])
        light = np.array([0, -1, 0, 1]) @ _turn(0, -self.options.number("lphi", 0))
        light = (light @ _turn(2, self.options.number("ltheta", -135)))[:3]
        lit = (normals @ light / np.linalg.norm(normals, axis=1) + 1) / 2
        colors = channels(fills).copy()
        colors[:, :3] *= np.nan_to_num(lit[:, None]) ** abs(self.options.number("shade"))
        return hex_codes(colors)

    def draw_surface(self, x: Floats, y: Floats, z: Floats, options: Options) -> None:
        """Facets, from the farthest to the nearest."""
        nodes = np.dstack([*np.meshgrid(x, y), z.T])
        quarters = [nodes[:-1, :-1], nodes[:-1, 1:], nodes[1:, 1:], nodes[1:, :-1]]
        facets = np.stack(quarters, axis=2).reshape(-1, 4, 3)
        fills = np.resize(options.colors(), len(facets))
        if not np.isnan(options.number("shade")):
            fills = np.array(self._shaded(facets, fills), object)
        order = np.argsort(-project(facets[:, 0] * [1, 1, 0], self.view)[:, 2], kind="stable")
        order = order[np.isfinite(facets[order]).all(axis=(1, 2))]
        if len(order):
            draw.polygons(
                project(facets[order], self.view)[..., :2], options.replace(col=fills[order])
            )


@plot_function("persp", generic=True, export=True)
def persp(
    x: Vector | None = None,
    y: Floats | None = None,
    z: Vector | None = None,
    *dots: Arg,
    context: Context,
) -> Floats:
    """Draw a surface over a grid, and give the matrix with which `trans3d` adds to it.

    >>> persp([1, 2], [1, 2], r("matrix(c(1, 2, 2, 4), 2)"), theta=30).shape
    (4, 4)
    """
    across, up, heights = surface_grid(x, y, z)
    xlab, ylab, zlab = (argument_text(context, name) or name.upper() for name in "xyz")
    options = Options.of(dots, *VIEW_SETTINGS).defaults(
        col="white", xlab=xlab, ylab=ylab, zlab=zlab
    )
    scene = Scene([across, up, heights], options)
    scene.draw_box(in_front=False)
    scene.draw_axes()
    scene.draw_surface(across, up, heights, options)
    scene.draw_box(in_front=True)
    return scene.view


@builtin("trans3d", export=True)
def trans3d(x: Vector, y: Floats, z: Floats, pmat: Vector) -> Vector:
    """Where points in space lie on a plot that `persp` drew.

    >>> view = persp([1, 2], [1, 2], r("matrix(c(1, 2, 2, 4), 2)"))
    >>> points(trans3d([1.5], [1.5], [3], view), pch=19)
    """
    if pmat.dim != (4, 4):
        raise ArgumentError("'pmat' must be the 4 by 4 matrix that persp() gives")
    seen = project(np.column_stack(draw.recycled(as_floats(x), y, z)), pmat.array)
    names = x.names_vector if len(x) == len(seen) else None
    return named_list({"x": doubles(seen[:, 0], names), "y": doubles(seen[:, 1], names)})
