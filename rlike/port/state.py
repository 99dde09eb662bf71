"""Putting the session, and Python's variables, back as they were before a trial."""

import copy
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.files.scratch import scratch
from rlike.base.files.sources import Connection
from rlike.bridge.proxy import RObject
from rlike.bridge.workspace import Namespace, links
from rlike.graphics.devices.device import devices
from rlike.port.effects import collector, open_pages
from rlike.runtime.console import sinks
from rlike.runtime.environment import Environment
from rlike.runtime.functions import Closure
from rlike.runtime.session import session
from rlike.settings import settings
from rlike.stats.seeds import restore_state, saved_state
from rlike.values.vector import Vector

Undo = Callable[[], None]


def _saved_dicts(*dicts: dict[Any, Any]) -> Undo:
    copies = [dict(each) for each in dicts]

    def undo() -> None:
        for each, before in zip(dicts, copies, strict=True):
            each.clear()
            each.update(before)

    return undo


def _saved_pages() -> Undo:
    pages = [(page, page.panels[:]) for page in open_pages()]
    marks = [(panel, panel.marks[:]) for _, panels in pages for panel in panels]

    def undo() -> None:
        for page, panels in pages:
            page.panels[:] = panels
        for panel, before in marks:
            panel.marks[:] = before

    return undo


def _held_by(item: Any) -> Iterable[Any]:
    match item:
        case RObject():
            return [item._r_value_()]
        case Closure():
            return [item.env]
        case Environment():
            return [item.parent, *item.bindings.values()]
        case Vector() if type(item) is Vector and item.is_list:  # a model's parts are lazy
            return item.elements()
    return ()


def _tables_within(variables: Iterable[Any]) -> Iterator[dict[str, Any]]:
    """What R code changes in place: the script's own environments, and its connections."""
    waiting = list(variables)
    met = {id(env): env for env in session.global_env.chain()}
    while waiting:
        if id(item := waiting.pop()) in met:
            continue
        met[id(item)] = item
        if isinstance(item, Environment):
            if session.is_top_level(item):
                continue
            yield item.bindings
        elif isinstance(item, Connection):
            yield vars(item)
        waiting += _held_by(item)


def saved_session(namespace: Namespace) -> Undo:
    """What a name is bound to is put back; see `saved_contents` for what an object holds."""
    parents = [(env, env.parent) for env in session.global_env.chain()]
    holders = [settings, devices, *devices.open.values(), *links.values()]
    tables: list[Any] = [
        namespace,
        session.global_env.bindings,
        session.options,
        links,
        devices.open,
        *_tables_within([*namespace.values(), *session.global_env.bindings.values()]),
    ]
    undo_dicts = _saved_dicts(*tables, *map(vars, holders))
    undo_pages, files = _saved_pages(), scratch.contents()
    random_state, folder = saved_state(), Path.cwd()
    open_sinks, environ = sinks[:], dict(os.environ)

    def undo() -> None:
        undo_dicts()
        undo_pages()
        for env, parent in parents:
            env.parent = parent
        scratch.restore(files)
        restore_state(random_state)
        os.chdir(folder)
        sinks[:] = open_sinks
        for name in os.environ.keys() - environ.keys():
            del os.environ[name]
        os.environ.update(environ.items() - os.environ.items())

    return undo


def _editable(item: Any, met: set[int]) -> Iterator[Any]:
    if isinstance(item, tuple):
        for part in item:
            yield from _editable(part, met)
    is_editable = isinstance(
        item, list | dict | np.ndarray | pd.Series | pd.DataFrame | pd.Categorical
    )
    if is_editable and id(item) not in met:
        met.add(id(item))
        yield item
        if isinstance(item, list | dict):
            for part in item.values() if isinstance(item, dict) else item:
                yield from _editable(part, met)


def saved_contents(namespace: Namespace) -> Undo:
    """Contents go back in place, so two names for one object stay so."""
    met: set[int] = set()
    variables = (item for name, item in namespace.items() if not name.startswith("_"))
    pairs = [(part, copy.copy(part)) for item in variables for part in _editable(item, met)]

    def undo() -> None:
        for item, before in pairs:
            if isinstance(item, dict):
                item.clear()
                item.update(before)
            elif isinstance(item, pd.Series | pd.DataFrame):
                item._update_inplace(before.copy())
            elif not isinstance(item, np.ndarray):
                item[:] = before
            elif item.flags.writeable:
                item[...] = before

    return undo


@contextmanager
def rehearsal(variables: Namespace) -> Iterator[None]:
    """Code that runs meanwhile shows no plot, changes no file, and leaves the session as it is."""
    with scratch.in_use():
        undo = saved_session(variables)
        devices.open.clear()
        sinks.clear()
        devices.diverted, devices.screen, devices.number = collector, collector, 1
        try:
            yield
        finally:
            undo()
