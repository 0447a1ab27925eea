"""Works out a file's fixes, and what they need of other files."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from enclint import languages
from enclint.analysis.context import Analysis
from enclint.engine import fixing
from enclint.engine.linter import Linter, Result
from enclint.findings import Finding
from enclint.project import pairing
from enclint.project.pairing import End, Need
from enclint.project.searching import SearchingLibrary
from enclint.settings import Settings


class Plan(NamedTuple):
    fixed: fixing.Fixed
    changed: frozenset[End] = frozenset()
    needs: tuple[Need, ...] = ()


class Fixer:
    """For the files of one linter."""

    def __init__(
        self, linter: Linter, settings: Settings, unsafe: bool, wanted: Callable[[list[Finding]], list[Finding]]
    ) -> None:
        self._linter = linter
        self._unsafe = unsafe
        self._wanted = wanted
        self._library = SearchingLibrary(settings.source_roots, settings.source_encoding, linter.language)
        self._analysis = Analysis(linter.analysis.catalog, self._library, languages.semantics)

    def plan(self, result: Result, settings: Settings, held: Mapping[int, str]) -> Plan:
        """With `held`, its needs are known from an earlier plan."""
        fixed = fixing.fix(self._linter, result, settings, self._unsafe, self._wanted, held)
        if result.unit is None:
            return Plan(fixed)
        source, pinned = result.unit.source, {offset for group in fixed.pins for offset in group}
        changed = frozenset(pairing.ends_at(source, pinned | fixed.rewritten))
        if held or not pinned:
            return Plan(fixed, changed)
        self._library.trim()
        needs = self._library.with_retries(
            lambda _: pairing.needs_of(self._analysis, settings, self._library.adopt(source), fixed.pins)
        )
        return Plan(fixed, changed, needs)

    def plan_alone(self, result: Result, settings: Settings) -> Plan:
        """For a text that is fixed while all other files stay as they are."""
        plan = self.plan(result, settings, {})
        held = next(iter(pairing.held(plan.needs, plan.changed).values()), None)
        return self.plan(result, settings, held) if held else plan
