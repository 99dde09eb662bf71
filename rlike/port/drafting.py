"""A statement as Python source: translated, or kept as R."""

import ast
import copy
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

import rlike.port.rules  # noqa: F401  (registers them)
from rlike.bridge.workspace import Namespace
from rlike.conditions import RError
from rlike.port.code import Untranslatable, py
from rlike.port.layout import source_of, string_literal
from rlike.port.names import Importer
from rlike.port.reading import Statement
from rlike.port.rules.statements import top_level
from rlike.port.rules.variables import data_set, renamed_text
from rlike.port.tracing import Home
from rlike.port.translator import Choice, Script, Translator
from rlike.port.trees import symbols, walk
from rlike.runtime.session import session
from rlike.syntax.nodes import is_call
from rlike.values.vector import NULL


@dataclass
class Draft:
    source: str
    imports: set[tuple[str, str]]
    choices: list[Choice] = field(default_factory=list)
    dead: set[str] = field(default_factory=set)
    as_last: str | None = None  # for the end of a cell, where a value needs no `print`


def _ending_in_value(statements: list[ast.stmt]) -> list[ast.stmt] | None:
    match statements:
        case [*others, ast.Expr(ast.Call(ast.Name("print"), [value], []))]:
            return [*others, ast.Expr(value)]
        case [*others, ast.Expr(ast.Call(ast.Attribute(value, "show"), [], []))]:
            return [*others, ast.Expr(value)]
    return None


def _ends_in_other_call(statements: list[ast.stmt], importer: Importer) -> bool:
    """Only rlike's own functions know to keep an invisible result from a notebook."""
    match statements:
        case [*_, ast.Expr(ast.Call(ast.Name(name)))]:
            return name != "print" and ("rlike", name) not in importer.imports
    return False


@contextmanager
def _giving_up(translator: Translator) -> Iterator[None]:
    """Code in a shape that no rule foresaw stays in R, and does not stop the rest."""
    try:
        yield
    except Untranslatable as error:
        error.choices = translator.choices
        raise
    except (RError, LookupError, TypeError, ValueError, AttributeError, SyntaxError) as error:
        refusal = Untranslatable(f"no rule fits it ({type(error).__name__}: {error})")
        refusal.choices = translator.choices
        raise refusal from error


def translated(script: Script, statement: Statement, namespace: Namespace) -> Draft:
    """Raises `Untranslatable`."""
    assert statement.node is not None
    translator, importer = Translator(script, statement, namespace), Importer(script.names)
    with session.running():
        with _giving_up(translator):
            tree = [importer.visit(copy.deepcopy(each)) for each in top_level(translator)]
            source = source_of(tree, translator.notes)
        is_visible = script.original.outcomes[statement].is_visible
        bare = _ending_in_value(tree) if is_visible else None
        as_last = source_of(bare, translator.notes) if bare else None
    if (
        not is_visible
        and translator.value(statement.node) is not NULL
        and _ends_in_other_call(tree, importer)
    ):
        as_last = f"{source};"
    imports = importer.imports | translator.imports
    return Draft(source, imports, translator.choices, translator.dead, as_last)


def _library_calls(script: Script, statement: Statement) -> list[str]:
    calls = []
    for earlier, outcome in script.original.outcomes.items():
        if earlier is statement:
            break
        parts = walk(earlier.node) if earlier.node and not outcome.failure else ()
        spans = (part.span for part in parts if is_call(part, "library", "require", "p_load"))
        calls += [earlier.source[slice(*span)] for span in spans if span]
    return list(dict.fromkeys(calls))


def kept_as_r(script: Script, statement: Statement, namespace: Namespace) -> list[Draft]:
    """The ways to try. R code needs the script's `library` calls only where two packages clash."""
    translator, importer = Translator(script, statement, namespace), Importer(script.names)
    assert statement.node is not None
    for symbol in symbols(statement.node):
        if (seen := translator.seen(symbol)).home is Home.DATA_SET:
            with suppress(Untranslatable):
                data_set(translator, seen.home_name, symbol.name)
    code = renamed_text(translator, statement.node)
    codes = [code, "\n".join([*_library_calls(script, statement), code]), statement.text]
    function = ast.unparse(importer.visit(py("rlike.r").node))
    imports = importer.imports | translator.imports
    ahead = "".join(f"{ast.unparse(each)}\n" for each in translator.ahead)
    sources = (f"{ahead}{function}({string_literal(each)})" for each in dict.fromkeys(codes))
    return [Draft(source, imports) for source in sources]
