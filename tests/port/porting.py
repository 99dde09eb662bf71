"""Porting a piece of R code, for the tests."""

import textwrap

from rlike.port.checking import Status
from rlike.port.porter import port_parts
from rlike.port.reading import read_block
from rlike.syntax.documents import Chunk


def ported(code):
    return port_parts([read_block(Chunk(textwrap.dedent(code).strip(), 1, {}))])


def results(code):
    return list(ported(code).ported.values())


def python_for(code):
    """The Python, with no imports, of code that must all be checked."""
    found = results(code)
    assert [each.reason for each in found if each.status is not Status.CHECKED] == []
    return "\n".join(each.draft.source for each in found if each.draft.source)
