"""The attributes that lay a vector's elements out: `names`, `dim` and `dimnames`."""

from rlike.values.vector import Value, Vector

SHAPE = ("names", "dim", "dimnames")


def is_matrix(x: Value) -> bool:
    return len(x.attr("dim")) == 2


def shape_of(x: Value) -> dict[str, Value]:
    """The attributes that a result with one element for each of `x` keeps."""
    return {name: x.attrs[name] for name in SHAPE if name in x.attrs}


def unshaped(x: Vector) -> Vector:
    """The elements in a row, unnamed. A factor or a date is still one."""
    return x.with_attrs(dict.fromkeys(SHAPE))
