"""R's own files of saved data, through the `rdata` library."""

import gzip
import warnings
from collections.abc import Iterator, Mapping
from types import ModuleType
from typing import Any

import numpy as np

from rlike.base.files.sources import location_of, read_bytes, write_bytes
from rlike.conditions import ArgumentError, RError, UnsupportedError, import_extra, warning
from rlike.runtime.builtin import Context
from rlike.runtime.console import write_lines
from rlike.runtime.environment import Environment
from rlike.runtime.functions import Promise
from rlike.runtime.registry import builtin
from rlike.syntax.nodes import Symbol
from rlike.values.coerce import as_strings
from rlike.values.frame import automatic_row_names, has_automatic_row_names
from rlike.values.make import integers, object_array
from rlike.values.vector import NA, NULL, Value, Vector

_TYPES = {"LGL": "logical", "INT": "integer", "REAL": "double", "STR": "character", "VEC": "list"}
_KINDS = {type: kind for kind, type in _TYPES.items()}
_ONLY_DATA = "rlike saves and loads data: vectors, factors, matrices, lists and frames"
_R_VERSION, _OLDEST_READER = 0x040500, 0x030500


def _rdata() -> ModuleType:
    return import_extra("rdata", "rdata")


def _text(node: Any) -> str | None:
    if node.value is None:
        return None
    is_latin1 = node.info.gp & _rdata().parser.CharFlags.LATIN1
    return node.value.decode("cp1252" if is_latin1 else "utf-8", errors="backslashreplace")


def _pairs(node: Any) -> Iterator[tuple[str, Any]]:
    """The tags and items of a linked list."""
    while node is not None and node.info.type.name == "LIST":
        symbol = node.tag and (node.tag.referenced_object or node.tag)
        item, node = node.value
        yield (_text(symbol.value) or "") if symbol else "", item


def _attributes(node: Any) -> dict[str, Value]:
    # readr and data.table leave pointers to memory, which mean nothing once saved.
    pairs = [(name, item) for name, item in _pairs(node.attributes) if not _is_pointer(item)]
    attrs: dict[str, Value] = {name: _value(item) for name, item in pairs}
    rows = attrs.get("row.names")
    if isinstance(rows, Vector) and rows.is_number and len(rows) == 2 and rows.is_na()[0]:
        count = int(rows.data[1])
        attrs["row.names"] = (
            integers(range(1, count + 1)) if count > 0 else automatic_row_names(-count)
        )
    return attrs


def _is_pointer(node: Any) -> bool:
    return bool((node.referenced_object or node).info.type.name == "EXTPTR")


def _value(node: Any) -> Vector:
    kind = node.info.type.name
    if kind in ("NIL", "NILVALUE"):
        return NULL
    if kind not in _TYPES:
        raise UnsupportedError(
            _ONLY_DATA, "Fit a model, or define a function, again from its code."
        )
    if kind in ("STR", "VEC"):
        data = object_array(map(_text if kind == "STR" else _value, node.value))
    else:
        data = np.ma.filled(node.value.astype(np.float64), NA)
    return Vector(_TYPES[kind], data, _attributes(node))


def _parsed(file: Value, extension: str) -> Any:
    location, parser = location_of(file), _rdata().parser
    content = read_bytes(location)
    try:
        with warnings.catch_warnings(action="ignore"):
            return parser.parse_data(content, extension=extension).object
    except Exception as error:  # The parser meets a damaged file with errors of many kinds.
        problem = f"'{location}' is not a whole file of saved R data"
        raise RError(problem, "For text use read.csv() or read.table().") from error


def _is_workspace(node: Any) -> bool:
    return node.info.type.name == "LIST" and node.tag is not None


@builtin("readRDS", export=True)
def read_rds(file: Value) -> Value:
    """The data that R's `saveRDS` wrote to a file. It needs the extra `rdata`.

    >>> import rlike
    >>> path = rlike.tempfile()
    >>> saveRDS(data_frame(x=[1.5]), path)
    >>> readRDS(path)
        x
    1 1.5
    """
    if _is_workspace(node := _parsed(file, ".rds")):
        raise RError("unknown input format", "The file was written by save(): use load().")
    return _value(node)


@builtin("load", visible=False)
def load(
    file: Value, envir: Environment | None = None, verbose: bool = False, *, context: Context
) -> list[str]:
    if not _is_workspace(node := _parsed(file, ".rda")):
        problem = "bad restore file magic number (file may be corrupted) -- no data loaded"
        raise RError(problem, "The file was written by saveRDS(): use readRDS().")
    loaded = {}
    for name, item in _pairs(node):
        try:
            loaded[name] = _value(item)
        except UnsupportedError:
            warning(f"'{name}' was not loaded: {_ONLY_DATA}")
    for name, value in loaded.items():
        (envir or context.env).bindings[name] = value
    if verbose:
        write_lines(["Loading objects:", *(f"  {name}" for name in loaded)])
    return list(loaded)


def _node(
    kind: str,
    value: Any = None,
    attributes: Any = None,
    tag: Any = None,
    gp: int = 0,
    is_object: bool = False,
) -> Any:
    parser = _rdata().parser
    info = parser.RObjectInfo(
        parser.RObjectType[kind], is_object, bool(attributes), bool(tag), gp, 0
    )
    return parser.RObject(info, value, attributes, tag)


def _text_node(text: str | None) -> Any:
    if text is None:
        return _node("CHAR")
    return _node("CHAR", text.encode(), gp=_rdata().parser.CharFlags.UTF8)


def _linked(items: Mapping[str, Value]) -> Any:
    node = _node("NILVALUE")
    for name, value in reversed(list(items.items())):
        node = _node("LIST", (_as_node(value), node), tag=_node("SYM", _text_node(name)))
    return node


def _as_node(value: Value) -> Any:
    if value is NULL:
        return _node("NILVALUE")
    if not isinstance(value, Vector) or value.type not in _KINDS:
        raise UnsupportedError(_ONLY_DATA, "Save the parts that you need, such as coef(fit).")
    data: Any = value.data
    if not value.is_number:
        data = list(map(_as_node if value.is_list else _text_node, data))
    elif value.type != "double":
        kind = bool if value.type == "logical" else np.int32
        data = np.ma.array(np.nan_to_num(data).astype(kind), mask=value.is_na())
    attrs = dict(value.attrs)
    if has_automatic_row_names(value):
        attrs["row.names"] = integers([NA, -len(attrs["row.names"])])
    return _node(
        _KINDS[value.type], data, _linked(attrs) if attrs else None, is_object="class" in attrs
    )


def _write(node: Any, file: Value, file_type: str, compress: bool) -> None:
    parser = _rdata().parser
    versions = parser.RVersions(3, _R_VERSION, _OLDEST_READER)
    whole = parser.RData(versions, parser.RExtraInfo("UTF-8"), node)
    content = _rdata().unparser.unparse_data(whole, file_type=file_type)
    write_bytes(location_of(file), gzip.compress(content, 6, mtime=0) if compress else content)


@builtin("saveRDS", visible=False, export=True)
def save_rds(object: Value, file: Value, *, compress: bool = True) -> None:
    """Write data to a file that R's `readRDS` reads. It needs the extra `rdata`.

    >>> import rlike
    >>> saveRDS(data_frame(x=[1.5]), rlike.tempfile())
    """
    _write(_as_node(object), file, "rds", compress)


@builtin("save", visible=False)
def save(
    *dots: Promise, list: Vector = NULL, file: Value, compress: bool = True, context: Context
) -> None:
    names = [*as_strings(list)]
    names += (d.expr.name if isinstance(d.expr, Symbol) else as_strings(d.force())[0] for d in dots)
    if not names:
        raise ArgumentError("nothing specified to be save()d")
    _write(_linked({name: context.env.get(name) for name in names}), file, "rda", compress)
