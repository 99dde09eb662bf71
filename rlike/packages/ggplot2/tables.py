"""The ggplot2 functions that rlike has, their arguments, and plotnine's names for them."""

from typing import NamedTuple


class LayerKind(NamedTuple):
    geom: str
    stat: str = "identity"
    position: str = "identity"


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_OUTLIERS = "outliers outlier.colour outlier.shape outlier.size outlier.stroke outlier.alpha"
_LINE = "lineend linejoin arrow"

GEOMS = {
    "abline": "", "area": "outline.type", "bar": "width just", "blank": "",
    "boxplot": f"width notch notchwidth varwidth fatten {_OUTLIERS}", "col": "width just",
    "crossbar": "width fatten", "density": "outline.type",
    "dotplot": "stackdir stackratio dotsize stackgroups", "errorbar": "width",
    "errorbarh": "height", "hline": "",
    "label": "parse nudge_x nudge_y label.size size.unit", "line": _LINE, "linerange": "",
    "path": _LINE, "point": "", "pointrange": "fatten", "polygon": "",
    "raster": "", "rect": "", "ribbon": "outline.type", "rug": "sides length",
    "segment": "lineend arrow", "smooth": "se", "spoke": "arrow", "step": "direction",
    "text": "parse nudge_x nudge_y size.unit", "tile": "",
    "violin": "width draw_quantiles", "vline": "",
}  # fmt: skip
"""Each geom's parameters, beside its aesthetics. plotnine calls it `geom_NAME`."""

STATS = {
    "bin": "binwidth bins breaks center boundary closed pad",
    "bin_2d": "bins binwidth breaks drop",
    "bindot": "binwidth binaxis method binpositions origin right width drop",
    "boxplot": "coef width", "contour": "bins binwidth breaks", "count": "width",
    "density": "bw adjust kernel n trim", "density_2d": "bins binwidth breaks h adjust n",
    "ecdf": "n pad", "ellipse": "type level segments", "function": "fun args n xlim",
    "identity": "", "qq": "distribution dparams", "qq_line": "distribution dparams line.p",
    "smooth": "method formula se n span fullrange level method.args", "sum": "",
    "summary": "fun fun.min fun.max fun.data fun.args", "unique": "",
    "ydensity": "bw adjust kernel trim scale",
}  # fmt: skip
"""Each stat's parameters. plotnine calls it `stat_NAME`."""

_BARS = LayerKind("bar", "bin", "stack")
_SHARED = {
    "bin_2d": LayerKind("rect", "bin_2d"), "bin2d": LayerKind("rect", "bin_2d"),
    "boxplot": LayerKind("boxplot", "boxplot", "dodge2"), "contour": LayerKind("path", "contour"),
    "density_2d": LayerKind("path", "density_2d"), "density2d": LayerKind("path", "density_2d"),
    "function": LayerKind("line", "function"), "qq": LayerKind("point", "qq"),
    "qq_line": LayerKind("abline", "qq_line"), "smooth": LayerKind("smooth", "smooth"),
}  # fmt: skip
LAYERS = {
    **{f"geom_{name}": LayerKind(name) for name in GEOMS},
    **{f"{side}_{name}": kind for name, kind in _SHARED.items() for side in ("geom", "stat")},
    "geom_area": LayerKind("area", position="stack"),
    "geom_bar": LayerKind("bar", "count", "stack"),
    "geom_col": LayerKind("col", position="stack"),
    "geom_count": LayerKind("point", "sum"),
    "geom_density": LayerKind("density", "density"),
    "geom_dotplot": LayerKind("dotplot", "bindot"),
    "geom_freqpoly": LayerKind("path", "bin"),
    "geom_histogram": _BARS,
    "geom_jitter": LayerKind("point", position="jitter"),
    "geom_violin": LayerKind("violin", "ydensity", "dodge"),
    "stat_bin": _BARS,
    "stat_count": LayerKind("bar", "count", "stack"),
    "stat_density": LayerKind("area", "density", "stack"),
    "stat_ecdf": LayerKind("step", "ecdf"),
    "stat_ellipse": LayerKind("path", "ellipse"),
    "stat_identity": LayerKind("point"),
    "stat_sum": LayerKind("point", "sum"),
    "stat_summary": LayerKind("pointrange", "summary"),
    "stat_unique": LayerKind("point", "unique"),
    "stat_ydensity": LayerKind("violin", "ydensity", "dodge"),
}

OTHER_SPELLINGS = {
    "col": "colour", "fg": "colour", "bg": "fill", "pch": "shape", "cex": "size", "srt": "angle",
    "lty": "linetype", "lwd": "linewidth", "adj": "hjust", "min": "ymin", "max": "ymax",
    "fun.y": "fun", "fun.ymin": "fun.min", "fun.ymax": "fun.max", "trans": "transform",
}  # fmt: skip

X_AESTHETICS = ["x", "xmin", "xmax", "xend", "xintercept"]
Y_AESTHETICS = ["y", "ymin", "ymax", "yend", "yintercept"]
AESTHETICS = _words(
    "alpha angle colour family fill fontface group height hjust intercept label lineheight "
    "linetype linewidth lower middle radius sample shape size slope stroke upper vjust weight "
    "width z"
).union(X_AESTHETICS, Y_AESTHETICS)

TRANSFORMS = _words("identity log log2 log10 log1p sqrt reverse reciprocal logit probit exp")

NOT_DONE = _words("bounds contour contour_var quantiles sec.axis xseq quantile.linetype")
"""Arguments that would change what a layer shows."""

COSMETIC = _words(
    "arrow.fill axes axis.labels byrow clip default.unit inherit.blank interpolate key_glyph "
    "keyheight keywidth label.padding label.position label.r lineend linejoin linemitre "
    "outlier.fill outside position staplewidth strip.position switch title.position title.hjust "
    "barwidth barheight ticks base_line_size base_rect_size debug align axis rel_align guides "
    "check_overlap common.legend legend label_size label_x label_y scale "
    "max.overlaps box.padding point.padding segment.colour min.segment.length force"
)
"""Arguments that only change the look. They warn once where they are not drawn."""

_DISCRETE = "name breaks labels limits expand na.translate na.value drop guide aesthetics"
_CONTINUOUS = "name breaks minor_breaks n.breaks labels limits expand oob na.value transform guide"
_DATES = "name breaks date_breaks labels date_labels date_minor_breaks limits expand"
_VIRIDIS = "name alpha begin end direction option"
_POSITION_SCALES = {
    **dict.fromkeys(("continuous", "log10", "sqrt", "reverse"), _CONTINUOUS),
    "discrete": _DISCRETE, "date": _DATES, "datetime": _DATES,
}  # fmt: skip
DISCRETE_COLOURS = {
    "discrete": "name h c l h.start direction", "hue": "name h c l h.start direction",
    "brewer": "name type palette direction", "grey": "name start end",
    "viridis_d": _VIRIDIS, "ordinal": _VIRIDIS,
}  # fmt: skip
CONTINUOUS_COLOURS = {
    "continuous": "name low high type", "gradient": "name low high space",
    "gradient2": "name low mid high midpoint space", "gradientn": "name colours values space",
    "distiller": "name type palette direction values", "viridis_c": _VIRIDIS,
}  # fmt: skip
_GIVEN = {"manual": f"name values {_DISCRETE}", "identity": _DISCRETE}
_COLOUR_SCALES = {
    **{kind: f"{own} {_DISCRETE}" for kind, own in DISCRETE_COLOURS.items()},
    **{kind: f"{own} {_CONTINUOUS} aesthetics" for kind, own in CONTINUOUS_COLOURS.items()},
    **_GIVEN,
}
_AMOUNT_SCALES = {
    **dict.fromkeys(("", "continuous"), f"{_CONTINUOUS} range"),
    **dict.fromkeys(("discrete", "ordinal"), f"{_DISCRETE} range"),
    **_GIVEN,
}
_SCALES_BY_AESTHETIC = {
    "x": _POSITION_SCALES, "y": _POSITION_SCALES,
    "colour": _COLOUR_SCALES, "color": _COLOUR_SCALES, "fill": _COLOUR_SCALES,
    "size": _AMOUNT_SCALES | {"area": f"{_CONTINUOUS} max_size"},
    "alpha": _AMOUNT_SCALES, "linewidth": _AMOUNT_SCALES,
    "shape": dict.fromkeys(("", "discrete"), f"{_DISCRETE} solid") | _GIVEN,
    "linetype": dict.fromkeys(("", "discrete"), _DISCRETE) | _GIVEN,
}  # fmt: skip
_FACET = "scales shrink labeller as.table drop"
_GUIDE = "title position direction reverse order"
_LIMITS = "xlim ylim expand"
THEMES = ("grey", "gray", "bw", "linedraw", "light", "dark", "minimal", "classic", "void")

OTHER_THEMES = {
    "ggthemes": "tufte few base calc clean economist excel fivethirtyeight gdocs hc stata wsj",
    "cowplot": "cowplot half_open minimal_grid",
    "ggpubr": "pubr pubclean",
}
"""By package. Each is drawn as `theme_classic`, with a warning."""

PARTS = {
    **{
        f"scale_{aesthetic}_{kind}".rstrip("_"): parameters
        for aesthetic, kinds in _SCALES_BY_AESTHETIC.items()
        for kind, parameters in kinds.items()
    },
    **{f"theme_{name}": "base_size base_family" for name in THEMES},
    "coord_cartesian": _LIMITS, "coord_flip": _LIMITS,
    "coord_fixed": f"ratio {_LIMITS}", "coord_equal": f"ratio {_LIMITS}",
    "coord_trans": f"x y {_LIMITS}", "coord_transform": f"x y {_LIMITS}",
    "element_blank": "",
    "element_line": "colour linewidth linetype lineend size",
    "element_rect": "fill colour linewidth linetype size",
    "element_text": "family face colour size hjust vjust angle lineheight margin",
    "facet_grid": f"rows cols scales space {_FACET} margins facets",
    "facet_wrap": f"facets nrow ncol {_FACET} dir", "facet_null": "",
    "guide_colourbar": _GUIDE, "guide_colorbar": _GUIDE, "guide_none": "",
    "guide_legend": f"{_GUIDE} nrow ncol byrow override.aes",
    "position_dodge": "width preserve", "position_dodge2": "width preserve padding reverse",
    "position_fill": "vjust reverse", "position_stack": "vjust reverse",
    "position_identity": "", "position_nudge": "x y", "position_jitter": "width height seed",
    "position_jitterdodge": "jitter.width jitter.height dodge.width seed",
    "arrow": "angle length ends type", "margin": "t r b l unit",
}  # fmt: skip
"""The parameters of every other function that only describes something, in R's order."""


def r_spelling(name: str) -> str:
    """The standard name of an aesthetic or argument."""
    return OTHER_SPELLINGS.get(name) or name.replace("color", "colour")


def plotnine_spelling(name: str) -> str:
    """plotnine has one `size` for both points and lines."""
    return "size" if name == "linewidth" else name.replace("colour", "color").replace(".", "_")
