"""Layers: the `geom_` and `stat_` functions, and annotations."""

from collections.abc import Sequence
from typing import Any

from rlike.conditions import ArgumentError, UnsupportedError, did_you_mean, warning
from rlike.design.formula import Formula
from rlike.graphics.drawing.options import warn_not_drawn
from rlike.packages.ggplot2 import tables
from rlike.packages.ggplot2.mappings import Mapping, as_mapping
from rlike.packages.ggplot2.parts import Part, draw_seed, given, matched, plain
from rlike.packages.rlang.lambdas import as_function
from rlike.runtime.builtin import Context
from rlike.runtime.environment import Environment
from rlike.runtime.functions import Arg, Function, Promise
from rlike.runtime.lookup import call_r, find_function
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.syntax.nodes import Symbol
from rlike.values.frame import is_frame
from rlike.values.language import Language
from rlike.values.make import named_list, r_list, wrap
from rlike.values.vector import FALSE, NULL, TRUE, Value, Vector

_EVERY_LAYER = {"na.rm", "show.legend", "inherit.aes", "orientation"}
_REFERENCE_LINES: dict[str, dict[str, Value]] = {
    "abline": {"intercept": wrap(0.0), "slope": wrap(1.0)},
    "hline": {"yintercept": NULL},
    "vline": {"xintercept": NULL},
}
_GEOM_SPELLINGS = {"histogram": "bar", "jitter": "point", "function": "line", "contour": "path"}
_FUNCTIONS = ("fun", "fun.min", "fun.max", "fun.data", "distribution")


class Layer(Part):
    """Its `arguments` are the parameters of its geom and stat."""

    def __init__(self, function: str, geom: str, stat: str, position: Part) -> None:
        super().__init__("layer")
        self.function, self.geom, self.stat, self.position = function, geom, stat, position
        self.mapping: Mapping = {}
        self.fixed: dict[str, Value] = {}  # aesthetics that are set, not mapped
        self.data: Vector | Function | None = None

    @property
    def parameters(self) -> set[str]:
        return {*tables.GEOMS[self.geom].split(), *tables.STATS[self.stat].split(), *_EVERY_LAYER}

    def option(self, name: str, default: Any = None) -> Any:
        return plain(self.arguments[name]) if name in self.arguments else default

    def take_as_data(self, columns: dict[str, Any]) -> None:
        """Show these values, whatever the plot's own data and mapping."""
        self.data = call_r("data.frame", **{n: call_r("unname", c) for n, c in columns.items()})
        self.mapping = {name: Formula.of(None, Symbol(name), session.base) for name in columns}
        self.arguments |= {"inherit.aes": FALSE, "show.legend": FALSE}


def as_data(value: Value) -> Vector | Function | None:
    """What R's `fortify` makes of a `data` argument."""
    if value is NULL or value.inherits("waiver"):
        return None
    if isinstance(value, Function | Formula):
        return as_function(value, "data")
    return value if isinstance(value, Vector) and is_frame(value) else call_r("fortify", value)


def _chosen(kind: str, value: Value | None, default: str, known: Sequence[str]) -> str:
    name = default if value is None else plain(value)
    if kind == "geom" and isinstance(name, str):
        name = _GEOM_SPELLINGS.get(name, name)
    if name not in known:
        hint = did_you_mean(str(name), known) or f"It has: {', '.join(known)}."
        raise UnsupportedError(f"rlike does not have the {kind} '{name}'", hint)
    return name


def _position(value: Value | None, default: str) -> Part:
    if isinstance(value, Part) and value.kind == "position":
        return value
    known = [name[9:] for name in tables.PARTS if name.startswith("position_")]
    name = _chosen("position", value, default, known)
    return Part(f"position_{name}", {"seed": draw_seed()} if name == "jitterdodge" else {})


def _sort_arguments(layer: Layer, args: Sequence[Arg], env: Environment) -> None:
    unknown = []
    for name, value in args:
        if value is NULL or name is None:
            continue
        if name in layer.parameters:
            is_named = name in _FUNCTIONS and value.type == "character"
            layer.arguments[name] = find_function(plain(value), env) if is_named else value
        elif name in tables.AESTHETICS:
            layer.fixed[name] = value
        elif name in tables.NOT_DONE:
            raise UnsupportedError(f"rlike's `{layer.function}()` has no argument '{name}'")
        elif name in tables.COSMETIC:
            warn_not_drawn(name)
        else:
            unknown.append(f"`{name}`")
    if unknown:
        warning(f"In {layer.function}(): Ignoring unknown parameters: {', '.join(unknown)}")


def _move_to_position(layer: Layer, name: str, moves: dict[str, str]) -> None:
    held = layer.fixed | layer.arguments
    if moved := {new: held[old] for old, new in moves.items() if old in held}:
        layer.position = Part(name, moved)
        for old in moves:
            layer.fixed.pop(old, None)


def _place_reference_line(layer: Layer) -> None:
    defaults = _REFERENCE_LINES[layer.geom]
    layer.arguments.setdefault("inherit.aes", FALSE)
    if layer.fixed.keys() & defaults.keys() or (layer.geom == "abline" and not layer.mapping):
        layer.take_as_data({name: layer.fixed.pop(name, unset) for name, unset in defaults.items()})


def make_layer(function: str, args: Sequence[Arg], env: Environment) -> Layer:
    kind = tables.LAYERS[function]
    third = "stat" if function.startswith("geom") else "geom"
    main, others = matched(args, f"mapping data {third} position ...")
    layer = Layer(
        function,
        _chosen("geom", main.get("geom"), kind.geom, list(tables.GEOMS)),
        _chosen("stat", main.get("stat"), kind.stat, list(tables.STATS)),
        _position(main.get("position"), kind.position),
    )
    layer.data = as_data(main.get("data", NULL))
    if main.get("mapping", NULL) is not NULL:
        layer.mapping = as_mapping(main["mapping"])
    _sort_arguments(layer, others, env)
    _move_to_position(layer, "position_nudge", {"nudge_x": "x", "nudge_y": "y"})
    if function == "geom_jitter":
        _move_to_position(layer, "position_jitter", {"width": "width", "height": "height"})
    if function == "geom_freqpoly":
        layer.arguments.setdefault("pad", TRUE)
    if layer.geom in _REFERENCE_LINES and layer.stat == "identity":
        _place_reference_line(layer)
    return layer


@builtin(*tables.LAYERS, package="ggplot2")
def layer_function(*dots: Promise, context: Context) -> Layer:
    return make_layer(context.function.name, given(dots), context.env)


@builtin("geom_text_repel", "geom_label_repel", package="ggrepel")
def repelled_text(*dots: Promise, context: Context) -> Layer:
    """Labels stand just above their points; they are not moved apart."""
    warn_not_drawn("repel")
    layer = make_layer(context.function.name.removesuffix("_repel"), given(dots), context.env)
    layer.fixed.setdefault("vjust", wrap(-0.5))
    return layer


@builtin("annotate", package="ggplot2")
def annotate(*dots: Promise, context: Context) -> Layer:
    main, others = matched(given(dots), "geom x y xmin xmax ymin ymax xend yend ...")
    if "geom" not in main:
        raise ArgumentError('argument "geom" is missing, with no default')
    geom = _chosen("geom", main.pop("geom"), "", list(tables.GEOMS))
    layer = make_layer(f"geom_{geom}", [Arg("stat", wrap("identity")), *others], context.env)
    if places := {name: value for name, value in main.items() if value is not NULL}:
        lengths = (1 if isinstance(v, Language) else len(v) for v in layer.fixed.values())
        count = max([*map(len, places.values()), *lengths])
        layer.take_as_data({n: call_r("rep", v, length_out=count) for n, v in places.items()})
    return layer


@builtin("expand_limits", package="ggplot2")
def expand_limits(*dots: Promise) -> Vector:
    layers = []
    for name, values in given(dots):
        layers.append(Layer("expand_limits", "blank", "identity", Part("position_identity")))
        layers[-1].take_as_data({name or "": values})
    return r_list(layers)


def listed(value: Value | None) -> list[Arg]:
    """The arguments in a list such as `method.args`."""
    items = call_r("as.list", named_list({}) if value is None else value).items()
    return [Arg(name or None, item) for name, item in items]
