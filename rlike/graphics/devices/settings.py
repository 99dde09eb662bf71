"""The graphical parameters that `par` keeps, and their starting values."""

from typing import Any

import numpy as np

from rlike.values.make import doubles, wrap
from rlike.values.vector import NA, Value

_STARTING: dict[str, Any] = {
    "adj": 0.5, "ann": True, "ask": False, "bg": "transparent", "bty": "o", "cex": 1.0,
    "cex.axis": 1.0, "cex.lab": 1.0, "cex.main": 1.2, "cex.sub": 1.0, "col": "black",
    "col.axis": "black", "col.lab": "black", "col.main": "black", "col.sub": "black", "crt": 0.0,
    "err": 0, "family": "", "fg": "black", "font": 1, "font.axis": 1, "font.lab": 1,
    "font.main": 2, "font.sub": 1, "lab": np.array([5, 5, 7]), "las": 0, "lend": "round",
    "lheight": 1.0, "ljoin": "round", "lmitre": 10.0, "lty": "solid", "lwd": 1.0,
    "mar": doubles([5.1, 4.1, 4.1, 2.1]), "mex": 1.0, "mgp": doubles([3, 1, 0]), "mkh": 0.001,
    "new": False, "oma": doubles([0, 0, 0, 0]), "pch": 1, "ps": 12, "pty": "m", "smo": 1.0,
    "srt": 0.0, "tck": NA, "tcl": -0.5, "xaxs": "r", "xaxt": "s", "xpd": False, "yaxs": "r",
    "yaxt": "s", "ylbias": 0.2,
}  # fmt: skip
STARTING_SETTINGS: dict[str, Value] = {name: wrap(value) for name, value in _STARTING.items()}

NOT_DRAWN = frozenset({
    "crt", "err", "lend", "lheight", "ljoin", "lmitre", "mkh", "smo", "ylbias", "vfont",
    "xgap.axis", "ygap.axis", "fillOddEven", "useRaster", "pin", "plt", "fin", "omd", "padj",
    "hadj", "gap.axis", "axis.lty", "inside", "notch.frac", "label.pos", "line.main", "text.panel",
    "row1attop", "bar.bg", "cook.legendChanges", "col.points", "cex.points", "col.hor", "col.vert",
    "yax.flip", "mar.multi", "oma.multi", "init.angle", "edges", "equilogs", "use.factor.levels",
})  # fmt: skip
"""Cosmetic settings that are accepted with a warning."""

UNSUPPORTED = frozenset({
    "lex.order", "horInd", "verInd", "subscripts", "transform.x", "distfun", "hclustfun",
    "reorderfun", "add.expr", "ColSideColors", "RowSideColors", "keep.dendro", "ci.type",
    "conf.level", "gdata", "stars", "thermometers", "boxplots", "xval", "shade", "offset", "fuzz",
    "panel", "pars",
})  # fmt: skip
"""Arguments of R's plots that change what is shown. A plot that lacks one refuses it."""
