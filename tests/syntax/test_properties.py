"""Seeded properties of the parser and the deparser."""

import contextlib
import random

import pytest

from rlike.conditions import RSyntaxError
from rlike.syntax.deparser import deparse, deparse_lines
from rlike.syntax.nodes import Symbol, call, is_call, substitute
from rlike.syntax.parser import parse, parse_expression

ATOMS = ["x", "`a b`", "1", "2.5", "1e-8", "3L", '"a\\"\\n"', "TRUE", "NULL", "NA_real_", "..."]
OPERATORS = ["+", "-", "*", "/", "^", ":", "%in%", "%%", "&", "||", "~", "<-", "<<-"]
SHAPES = [
    *(f"@ {operator} @" for operator in OPERATORS),
    *("-@", "!@", "~@", "(@)", "(@ == 1)", "f(@, k = @)", "x[@, ]", "x[[@]]", "(@)$y", "p::f(@)"),
    *("function(a, b = @) @", "if (@) (@) else @", "{ @; @ }", "for (i in @) @", "while (@) @"),
]
PIECES = [
    *ATOMS,
    *OPERATORS,
    *"()[]{},;=$@\\_#'\"`%?\n é\0",
    *("if", "else", "function", "for", "in", "|>", "[[", "::", "0x", "1e", 'r"(', "\\u{"),
]


def random_code(rng, depth):
    if not depth:
        return rng.choice(ATOMS)
    first, *rest = rng.choice(SHAPES).split("@")
    return first + "".join(random_code(rng, rng.randrange(depth)) + part for part in rest)


def random_tree(rng, depth):
    if not depth:
        return Symbol(rng.choice("abc"))
    operator = rng.choice([*OPERATORS, "==", "!"])
    count = 1 if operator == "!" or (operator == "-" and rng.random() < 0.5) else 2
    return call(operator, *(random_tree(rng, rng.randrange(depth)) for _ in range(count)))


def without_brackets(tree):
    return substitute(tree, lambda n: without_brackets(n.operands[0]) if is_call(n, "(") else None)


@pytest.mark.parametrize("cutoff", [20, 60, 500])
def test_deparsed_code_parses_to_the_same_tree(cutoff):
    rng = random.Random(cutoff)
    for _ in range(300):
        tree = parse_expression(random_code(rng, 5))
        assert parse("\n".join(deparse_lines(tree, cutoff))) == [tree]


def test_a_built_tree_gets_the_brackets_that_it_needs():
    rng = random.Random(1)
    for _ in range(1000):
        tree = random_tree(rng, 5)
        assert without_brackets(parse_expression(deparse(tree))) == tree, deparse(tree)


def test_any_text_gives_a_tree_or_a_syntax_error():
    rng, parsed = random.Random(2), 0
    for _ in range(5000):
        with contextlib.suppress(RSyntaxError):
            trees = parse("".join(rng.choices(PIECES, k=rng.randint(1, 7))))
            parsed += all(map(deparse, trees))
    assert parsed > 100


def test_a_formula_of_thousands_of_terms_is_deparsed():
    text = "y ~ " + " + ".join(f"x{number}" for number in range(5000))
    assert deparse(parse(text)[0]) == text
