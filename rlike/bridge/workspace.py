"""R's global variables and Python's, kept as one set.

R code reads Python's variables through a scope just outside its global environment. What it
assigns is copied to Python afterwards, and stays linked, so that a later change on either side
reaches the other.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from rlike.bridge.display import PrintsAsR
from rlike.bridge.naming import python_name
from rlike.bridge.proxy import RObject
from rlike.bridge.scope import ABSENT, PythonScope
from rlike.bridge.to_python import to_python
from rlike.bridge.to_r import to_r
from rlike.conditions import note
from rlike.runtime.environment import Deferred
from rlike.runtime.session import session
from rlike.values.vector import Value

Namespace = dict[str, Any]


class _Reread(Deferred):
    """An array or a frame that Python may have edited in place."""

    def __init__(self, item: Any) -> None:
        self.item = item
        self.value: Value | None = None

    def force(self) -> Value:
        if self.value is None:
            self.value = to_r(self.item)
        return self.value


@dataclass
class _Link:
    name: str  # Python's
    namespace: Namespace
    item: Any
    binding: Value | Deferred
    local_item: Any = ABSENT  # the local variable of that name when R code assigned it


links: dict[str, _Link] = {}
session.on_reset(links.clear)


def _bind(r_name: str, link: _Link) -> None:
    if isinstance(link.item, PrintsAsR) and not isinstance(link.item, RObject):
        link.binding = _Reread(link.item)
    links[r_name] = link
    session.global_env.bindings[r_name] = link.binding


def _take_changes(local_ns: Mapping[str, Any], global_ns: Namespace) -> None:
    """Bring R's variables up to date with what Python has assigned, edited or deleted."""
    bindings = session.global_env.bindings
    for r_name, link in list(links.items()):
        if bindings.get(r_name) is not link.binding:
            continue  # R code that is still running has assigned it
        local_item = ABSENT if local_ns is global_ns else local_ns.get(link.name, ABSENT)
        is_hidden = local_item is not ABSENT and local_item is not link.local_item
        holder = global_ns if link.name in global_ns else link.namespace
        item = local_item if is_hidden else holder.get(link.name, ABSENT)
        if item is link.item:
            _bind(r_name, link)
        elif item is ABSENT or link.name == r_name:
            del links[r_name], bindings[r_name]
        else:
            _bind(r_name, _Link(link.name, holder, item, _Reread(item), local_item))


def _is_free(name: str, r_name: str, host: PythonScope) -> bool:
    """Whether `a.b` may be Python's `a_b`: only if that is not some other variable."""
    if name in session.global_env.bindings or any(link.name == name for link in links.values()):
        return False
    held = host.bindings.python_object(name)
    return held is ABSENT or host.bindings.has_read(r_name)


def _name_in_python(r_name: str, host: PythonScope) -> str:
    if r_name in links:
        return links[r_name].name
    name = usual = python_name(r_name)
    while name != r_name and not _is_free(name, r_name, host):
        name += "_"
    if name != usual:
        note(f"{r_name} is {name} in Python, because {usual} is taken.")
    return name


def _give_changes(host: PythonScope, global_ns: Namespace) -> None:
    """Make Python variables of what R code has assigned, and delete what it has removed."""
    bindings = session.global_env.bindings
    for r_name, link in list(links.items()):
        if r_name not in bindings:
            link.namespace.pop(link.name, None)
            del links[r_name]
        elif link.name != r_name and link.name in bindings:
            del links[r_name]  # its name in Python goes to the variable that is spelled so
    for r_name, binding in list(bindings.items()):
        is_unchanged = r_name in links and links[r_name].binding is binding
        if is_unchanged or r_name.startswith(".") or not python_name(r_name).isidentifier():
            continue
        name, value = _name_in_python(r_name, host), session.global_env.get(r_name)
        local_item = host.bindings.local_ns.get(name, ABSENT)
        item = global_ns[name] = to_python(value)
        _bind(r_name, _Link(name, global_ns, item, value, local_item))


@contextmanager
def sharing(local_ns: Mapping[str, Any], global_ns: Namespace) -> Iterator[None]:
    """Run R code on these variables. What it assigns goes to `global_ns`, even after an error."""
    _take_changes(local_ns, global_ns)
    # Fits and functions made here may look for a variable later, from Python's own calls.
    afterwards = PythonScope(global_ns, global_ns, session.workspace)
    afterwards.bindings.remembers = False
    outer_host = session.global_env.parent if session.is_running else afterwards
    host = session.global_env.parent = PythonScope(local_ns, global_ns, session.workspace)
    with session.running():
        try:
            yield
        finally:
            session.global_env.parent = outer_host
            _give_changes(host, global_ns)
