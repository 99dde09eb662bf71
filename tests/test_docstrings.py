"""Runs the example in the docstring of everything that `from rlike import *` brings in."""

import doctest

import pytest

import rlike
from tests.examples import fresh_namespace, run_session


@pytest.mark.parametrize("name", rlike.__all__)
def test_docstring(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = getattr(rlike, name).__doc__
    assert doctest.DocTestParser().get_examples(text), "an exported function needs an example"
    run_session(text, name, fresh_namespace(with_rlike=True))
