"""Running the examples of docstrings and of the manual."""

import doctest
import sys

import pytest

import rlike

# R pads lines with spaces, which editors strip from source files.
_FLAGS = doctest.NORMALIZE_WHITESPACE | doctest.ELLIPSIS


def fresh_namespace(with_rlike=False):
    names = rlike.__all__ if with_rlike else []
    return {"__name__": "__main__"} | {name: getattr(rlike, name) for name in names}


def run_session(text, title, namespace):
    """Check the `>>>` examples in a text. They leave their variables in `namespace`."""
    test = doctest.DocTestParser().get_doctest(text, {}, title, None, 0)
    test.globs = namespace
    report = []
    try:
        doctest.DocTestRunner(optionflags=_FLAGS).run(test, out=report.append, clear_globs=False)
    finally:
        if "matplotlib.pyplot" in sys.modules:
            sys.modules["matplotlib.pyplot"].close("all")
    if report:
        pytest.fail("".join(report), pytrace=False)
