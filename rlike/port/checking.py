"""Finding, for each statement, the most natural Python that does what the R did."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum

import numpy as np

from rlike.bridge.to_python import to_python
from rlike.bridge.to_r import to_r
from rlike.bridge.workspace import Namespace
from rlike.port.code import Kind, Untranslatable, kind_of_item
from rlike.port.drafting import Draft, kept_as_r, translated
from rlike.port.effects import Effects
from rlike.port.likeness import Likeness, is_plain
from rlike.port.names import import_lines
from rlike.port.original import Outcome, contents_of, first_line
from rlike.port.reading import Statement
from rlike.port.sandbox import Sandbox, TooSlow, time_limit
from rlike.port.search import search
from rlike.port.state import saved_contents, saved_session
from rlike.port.translator import Choice, Script
from rlike.port.trees import edited_names, symbols
from rlike.stats.seeds import restore_state
from rlike.values.vector import Value

_MOST_PASSES = 5
_SPARE_SECONDS, _SLOWER = 10, 30  # how much longer than the R a draft may run
_AS_PYTHON = "as Python"
_ABSENT = object()


class Status(Enum):
    CHECKED = "Python, checked"
    UNCHECKED = "Python, unchecked"
    LEFT_AS_R = "left as R"
    NOT_RUN = "not run"


@dataclass
class Ported:
    status: Status
    draft: Draft | None = None
    reason: str = ""


class _Pass:
    """One run through the script. If it learns that an earlier choice was bad, another follows."""

    def __init__(
        self, script: Script, variables: Namespace, exact: set[Statement], is_last: bool
    ) -> None:
        self.script = script
        self.outcomes = script.original.outcomes
        self.sandbox = Sandbox(variables)
        self.exact = exact  # the statements whose variables must be R's in every detail
        self.is_last = is_last
        self.is_sound = True
        self.ported: dict[Statement, Ported] = {}
        self.values: dict[str, Value] = {}  # R's variables, as they should be now
        self.inexact: dict[str, set[Statement]] = {}  # where each variable's differences come from
        self.makers: dict[str, Statement] = {}  # the last to assign each variable
        self.doubted: set[Statement] = set()  # whose functions ran where nothing could be checked
        self.called: set[Statement] = set()
        script.imported.clear()
        script.assigned.clear()

    def _item(self, name: str) -> object:
        return self.sandbox.namespace.get(self.script.names.of(name), _ABSENT)

    def _edits(self, statement: Statement) -> bool:
        code = [statement, *self.outcomes[statement].definers]
        return any(edited_names(each.node) for each in code if each.node)

    def _difference(self, statement: Statement, effects: Effects, dead: set[str]) -> str | None:
        outcome, spellings = self.outcomes[statement], self.script.spellings
        if found := Likeness(spellings, False, True).effect_that_differs(outcome.effects, effects):
            return found
        likeness = Likeness(spellings, statement in self.exact)
        for name, value in outcome.assigned.items():
            item = self._item(name)
            is_excused = name in dead and statement not in self.exact
            if not is_excused and (item is _ABSENT or not likeness.holds(value, item)):
                return f"gives {name} another value"
        for name, values in outcome.filled.items():
            held = contents_of(to_r(self._item(name)))
            if not all(key in held and likeness.holds(values[key], held[key]) for key in values):
                return f"puts something else in {name}"
        if self._edits(statement):
            # In Python, two variables may hold the same array.
            for name in self.values.keys() - outcome.assigned.keys():
                is_editable = kind_of_item(item := self._item(name)) not in (
                    Kind.SCALAR,
                    Kind.OBJECT,
                )
                if is_editable and not Likeness(spellings, False).holds(self.values[name], item):
                    return f"changes {name} too"
        return None

    def _run(self, draft: Draft) -> Effects:
        if new := draft.imports - self.script.imported:
            self.sandbox.run(import_lines(new))
        return self.sandbox.run(draft.source)

    def _trial(self, statement: Statement, drafts: list[Draft], keeps: bool) -> str | None:
        """Run the functions' drafts and then the statement's. None if that did what the R did."""
        namespace = self.sandbox.namespace
        undos = [saved_session(namespace)]
        undos += [saved_contents(namespace)] if self._edits(statement) else []
        try:
            with time_limit(_SPARE_SECONDS + _SLOWER * self.outcomes[statement].seconds):
                effects = [self._run(draft) for draft in drafts][-1]
            problem = self._difference(statement, effects, drafts[-1].dead)
            if effects.shown and isinstance(effects.shown[-1][0], np.generic):
                drafts[-1].as_last = None  # a notebook would show `np.float64(1.5)`
        except (Exception, TooSlow) as error:
            problem = f"fails ({first_line(error)})"
        if problem is None and keeps:
            self.script.imported.update(*(draft.imports for draft in drafts))
        else:
            for undo in undos:
                undo()
        return problem

    def _draft(self, statement: Statement) -> Draft:
        if (id(statement), _AS_PYTHON) in self.script.ruled_out:
            raise Untranslatable("its Python gave another result where it was used")
        return translated(self.script, statement, self.sandbox.namespace)

    def _revisable(self, statement: Statement) -> list[Statement]:
        """The statements that do nothing but define a function which this one calls."""
        return [
            definer
            for definer, ported in self.ported.items()
            if definer in self.outcomes[statement].definers
            and ported.status is Status.CHECKED
            and [value.type for value in self.outcomes[definer].assigned.values()] == ["closure"]
            and not (self.is_last and definer in self.called)
        ]

    def _search(self, statement: Statement) -> str | None:
        """None if some Python for the statement passes, and has been kept; otherwise why not."""
        ruled_out, functions = self.script.ruled_out, self._revisable(statement)
        known: list[Choice] = []
        failures: dict[tuple[str, ...], str | None] = {}  # many choices change nothing

        def attempt(choices: Iterable[Choice], keeps: bool) -> str | None:
            added = set(choices) - ruled_out
            ruled_out.update(added)
            try:
                drafts = {each: self._draft(each) for each in [*functions, statement]}
                known.extend(c for d in drafts.values() for c in d.choices if c not in known)
                drafts = {s: d for s, d in drafts.items() if self._is_new(s, d)}
                key = tuple(draft.source for draft in drafts.values())
                problem = failures.get(key) or self._trial(statement, list(drafts.values()), keeps)
                failures[key] = problem
            except Untranslatable as error:
                known.extend(choice for choice in error.choices if choice not in known)
                problem = str(error)
            else:
                problem = problem and f"its Python {problem}"
            if problem is None and keeps:
                self._accept(drafts)
            else:
                ruled_out.difference_update(added)
            return problem

        return search(known, attempt)

    def _is_new(self, statement: Statement, draft: Draft) -> bool:
        old = self.ported[statement].draft if statement in self.ported else None
        return old is None or old.source != draft.source

    def _accept(self, drafts: dict[Statement, Draft]) -> None:
        for statement, draft in drafts.items():
            self.is_sound &= statement not in self.called
            self.ported[statement] = Ported(Status.CHECKED, draft)

    def _names_read(self, statement: Statement) -> set[str]:
        code = [statement, *self.outcomes[statement].definers]
        return {symbol.name for each in code if each.node for symbol in symbols(each.node)}

    def _sources_of_difference(self, statement: Statement) -> set[Statement]:
        return set().union(*(self.inexact.get(name, ()) for name in self._names_read(statement)))

    def _makers_of_objects(self, statement: Statement) -> set[Statement]:
        """Functions and models hold more than a comparison can see."""
        names = self._names_read(statement) & self.makers.keys()
        made = ((self.makers[name], name) for name in names)
        makers = {s for s, name in made if not is_plain(self.outcomes[s].assigned[name])}
        return (makers | self.outcomes[statement].definers) - {statement}

    def _keep_as_r(self, statement: Statement, reason: str) -> None:
        drafts = kept_as_r(self.script, statement, self.sandbox.namespace)
        for draft in drafts:
            if (problem := self._trial(statement, [draft], True)) is None:
                self.ported[statement] = Ported(Status.LEFT_AS_R, draft, reason)
                return
        if not self.is_last and self._blames_earlier_code(statement):
            self._catch_up(self.outcomes[statement])
            self.ported[statement] = Ported(Status.NOT_RUN)
        else:
            self._keep_unchecked(statement, drafts, str(problem))

    def _keep_unchecked(self, statement: Statement, drafts: list[Draft], problem: str) -> None:
        """The first draft that runs at all is kept."""
        self.doubted |= self.outcomes[statement].definers
        undo = saved_session(self.sandbox.namespace)
        for draft in drafts:
            try:
                self._run(draft)
            except Exception as error:
                undo()
                self.ported.setdefault(statement, Ported(Status.NOT_RUN, None, first_line(error)))
            else:
                self.script.imported |= draft.imports
                reason = f"it cannot be checked: on a second run even the R {problem}"
                self.ported[statement] = Ported(Status.LEFT_AS_R, draft, reason)
                return

    def _blames_earlier_code(self, statement: Statement) -> bool:
        """Even R code goes wrong on a variable that is only nearly R's, or in a bad function."""
        if sources := self._sources_of_difference(statement) - self.exact:
            self.exact |= sources
        else:
            makers = self._makers_of_objects(statement)
            sources = {each for each in makers if self.ported[each].status is Status.CHECKED}
            self.script.ruled_out.update((id(each), _AS_PYTHON) for each in sources)
        is_blamed = bool(sources) or not self.is_sound
        self.is_sound &= not is_blamed
        return is_blamed

    def _catch_up(self, outcome: Outcome) -> None:
        """Go on from R's own results, to learn all that can be learnt before the next pass."""
        for name, value in outcome.assigned.items():
            self.sandbox.namespace[self.script.names.of(name)] = to_python(value)
        if outcome.effects.random_state is not None:
            restore_state(outcome.effects.random_state)

    def _note_variables(self, statement: Statement) -> None:
        outcome = self.outcomes[statement]
        sources = {statement, *self._sources_of_difference(statement)}
        exactly, nearly = (Likeness(self.script.spellings, flag) for flag in (True, False))
        for name in [*outcome.removed, *outcome.assigned]:
            self.values.pop(name, None)
            self.inexact.pop(name, None)
        for name, value in outcome.assigned.items():
            if (item := self._item(name)) is _ABSENT:
                continue
            if not (is_exact := exactly.holds(value, item)):
                self.inexact[name] = sources
            if kind_of_item(item) is not Kind.OBJECT and (is_exact or nearly.holds(value, item)):
                self.values[name] = value

    def port(self, statement: Statement) -> None:
        outcome = self.outcomes[statement]
        if outcome.failure:
            self.ported[statement] = Ported(Status.NOT_RUN, None, outcome.failure)
            return
        if reason := self._search(statement):
            self._keep_as_r(statement, reason)
        self._note_variables(statement)
        self.called |= outcome.definers
        self.makers.update(dict.fromkeys(outcome.assigned, statement))
        if (draft := self.ported[statement].draft) is None or draft.source:
            self.script.assigned.update(map(self.script.names.of, outcome.assigned))


def _with_gaps_marked(run: _Pass, statement: Statement) -> Ported:
    ported = run.ported[statement]
    is_dropped = ported.draft is None or not ported.draft.source
    if ported.status is not Status.CHECKED or statement.node is None or is_dropped:
        return ported
    if statement in run.doubted:
        return Ported(Status.UNCHECKED, ported.draft, "a statement that calls it cannot be checked")
    if missed := run.script.original.trace.unreached(statement.node):
        places = ", ".join(dict.fromkeys(map(statement.place, missed)))
        return Ported(Status.UNCHECKED, ported.draft, f"the run never reached line {places}")
    return ported


def check(
    script: Script, variables: Namespace, start_again: Callable[[], None]
) -> dict[Statement, Ported]:
    exact: set[Statement] = set()
    for number in range(1, _MOST_PASSES + 1):
        start_again()
        run = _Pass(script, variables, exact, is_last=number == _MOST_PASSES)
        try:
            for statement in script.original.outcomes:
                run.port(statement)
        finally:
            run.sandbox.close()
        if run.is_sound:
            break
    return {statement: _with_gaps_marked(run, statement) for statement in run.ported}
