"""The speed sweep has a call for every public function. Nothing is timed here."""

import ast

from benchmarks.sweep_calls import Line, read_lines, setup_for, untimed_functions


def test_every_public_function_has_a_call():
    assert untimed_functions() == []


def test_every_call_has_valid_python():
    calls = [python for line in read_lines() if (python := line.python())]
    assert len(calls) > 400
    assert all(ast.parse(python).body for python in calls)


def test_a_line_in_python_and_as_a_magic():
    line = Line("models", "lm(y ~ x1, d, weights = w, model = TRUE)")
    assert line.python() == "rlike.lm('y ~ x1', d, weights='w', model=True)"
    assert line.magic(["lm"]) == "%lm y ~ x1, d, weights = w, model = TRUE"


def test_only_the_data_that_a_line_needs_are_made():
    setup = setup_for([Line("statistics", "mean(y)")], 50)
    assert [line.split("; ")[-1].split()[0] for line in setup.splitlines()] == ["n", "x", "y"]
