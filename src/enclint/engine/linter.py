"""Lints one source: finds the sites, runs the checks, and turns their reports into findings."""

import sys
from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from typing import Any, NamedTuple

from enclint import catalog, languages, rulebook
from enclint.analysis.classes import Library
from enclint.analysis.context import Analysis
from enclint.analysis.site import site_of
from enclint.catalog.entries import Api, Row
from enclint.checks import CallCheck, Interest, LiteralCheck, LiteralSite, Report, all_checks
from enclint.checks.common import intent
from enclint.editing import Declined, Editor
from enclint.engine import suppressions, unread
from enclint.engine.prefilter import Hits, Prefilter, needs_of
from enclint.findings import CONFIDENCES, Finding, Fix, Place, Problem
from enclint.languages import Language
from enclint.rulebook import UNUSED_SUPPRESSION
from enclint.settings import Settings
from enclint.source import Source
from enclint.syntax import Block, Call, Node, Unit, statement_of

_RECURSION_LIMIT = 10_000  # Room for the nesting limit, at a few frames a level.


class Result(NamedTuple):
    findings: list[Finding]
    problems: list[Problem]
    unit: Unit | None = None
    """None if there was no need to parse."""


def _span(node: Node) -> tuple[int, int]:
    return node.span if isinstance(node, Call) else (node.start, node.end)


def _place(node: Node, message: str) -> Place:
    return Place.of(node.scope.unit.source, *_span(node), message)


def _order(finding: Finding) -> tuple[int, int, str]:
    return finding.place.line, finding.place.column, finding.rule


class Linter:
    """For the files of one language that share their catalogs and their library."""

    def __init__(self, language: Language, catalogs: tuple[str, ...], library: Library) -> None:
        sys.setrecursionlimit(max(sys.getrecursionlimit(), _RECURSION_LIMIT))
        apis, checks = catalog.load(language.platforms, catalogs), all_checks()
        self.language = language
        self.analysis = Analysis(apis, library, languages.semantics)
        self._call_checks = [(rule, check) for rule, check in checks if isinstance(check, CallCheck)]
        self._checks_by_kind: dict[tuple[int, str, bool], list[tuple[str, CallCheck]]] = {}
        self._interest = reduce(Interest.with_other, (check.interest for _, check in self._call_checks))
        self._literal_rules = {check: rule for rule, check in checks if isinstance(check, LiteralCheck)}
        semantics = languages.semantics(language.name)
        rows = (row for rows in apis.raw.values() for row in rows if self._is_a_start(row))
        self._prefilter = Prefilter(
            ((row, semantics.words_for(row.name)) for row in rows),
            list(self._literal_rules),
            language.dialect.escapes_code,
        )

    def _is_a_start(self, row: Row) -> bool:
        is_own = row.platform in self.language.dialect.catalogs and not row.keys.get("passive")
        return is_own and self._interest.may_want(row)

    def lint(self, source: Source, settings: Settings, unit: Unit | None = None) -> Result:
        """`unit` is the source, if that is parsed already."""
        hits = self._prefilter.hits(source)
        may_be_unused = settings.report_unused_suppressions and suppressions.MARKER in source.text
        if not (any(hits) or may_be_unused or unit) and settings.shortcuts:
            return Result([], [])
        unused = [unit] if unit else []

        def attempt(is_irregular: Callable[[str], bool]) -> Result:
            whole = not settings.shortcuts or is_irregular(source.path)
            return self._lint(unused.pop() if unused else self.language.parse(source, whole), settings, hits)

        return self.analysis.library.with_retries(attempt)

    def _lint(self, unit: Unit, settings: Settings, hits: Hits) -> Result:
        if not settings.shortcuts:
            unit.lower_all()
        nodes = [unit.node_at(offset) for offset in (hits.calls if settings.shortcuts else sorted(unit.nodes))]
        reports = [pair for node in nodes if isinstance(node, Call) for pair in self._check(node, settings)]
        for literal, check in dict.fromkeys((unit.literal_at(offset), check) for offset, check in hits.literals):
            site = LiteralSite(self.analysis, settings, literal) if literal else None
            found = self._run(check, site, unit, settings) if site else ()
            reports += [(self._literal_rules[check], report) for report in found]
        findings = sorted(self._findings(unit, settings, reports), key=_order)
        return Result(findings, unread.problems(self.analysis.inference, unit, hits, not findings), unit)

    def editor(self, unit: Unit, settings: Settings) -> Editor:
        def resolve(name: str, scope: Block) -> str | None:
            type = self.analysis.classes.named(name, scope)
            return type and type.name

        return self.language.editor(unit, settings, resolve)

    def _starts_checks(self, api: Api, unit: Unit) -> bool:
        row = self.analysis.catalog.row_of(api)
        return self._is_a_start(row) and all(unit.says(*words) for words in needs_of(row))

    def _check(self, call: Call, settings: Settings) -> Iterator[tuple[str, Report]]:
        match = self.analysis.inference.match(call)
        if match is None or not self._starts_checks(match.api, call.scope.unit):
            return
        site = site_of(self.analysis, settings, match)
        kind = id(site.api), site.role, bool(match.charset)
        if kind not in self._checks_by_kind:
            self._checks_by_kind[kind] = [pair for pair in self._call_checks if pair[1].interest.wants(site)]
        for rule, check in self._checks_by_kind[kind]:
            for report in self._run(check, site, site.unit, settings):
                yield rule, report

    def _run(self, check: CallCheck | LiteralCheck, site: Any, unit: Unit, settings: Settings) -> Iterable[Report]:
        if not (check.outside_tests and intent.is_test(self.analysis, unit)):
            return check.run(site)
        reports = check.run(site) if settings.min_confidence == "possible" else ()
        return (report._replace(severity="warning", confidence="possible") for report in reports)

    def _findings(self, unit: Unit, settings: Settings, reports: list[tuple[str, Report]]) -> Iterator[Finding]:
        floor = CONFIDENCES.index(settings.min_confidence)
        reports = [pair for pair in reports if CONFIDENCES.index(pair[1].confidence) >= floor]
        # One bug, one finding. If the flow's own rule is off, its plain findings show, but to pin them would hide it.
        on_a_flow = {call: rule for rule, report in reports for call in report.replaces or ()}
        own = suppressions.own(unit)
        peers = suppressions.peers(unit) if reports else own
        used, seen = set[tuple[suppressions.Suppression, str]](), set[tuple[str, Node]]()
        for rule, report in reports:
            flow_rule = on_a_flow.get(report.at) if isinstance(report.at, Call) and report.is_plain else None
            if (flow_rule and settings.reports(flow_rule)) or not settings.reports(rule) or (rule, report.at) in seen:
                continue
            seen.add((rule, report.at))
            silencers = [item for item in own.touching(*_span(report.at)) if not item.rules or rule in item.rules]
            used.update((item, rule) for item in silencers)
            peers_saw_it = report.severity == "warning" and "default" in (report.charsets or ())
            if not silencers and not (peers_saw_it and any(peers.touching(*_span(report.at)))):
                advice = f"see {flow_rule}: a charset here alone would hide that bug" if flow_rule else None
                yield self._finding(rule, report._replace(repair=advice or report.repair), unit, settings, own)
        if settings.report_unused_suppressions and settings.reports(UNUSED_SUPPRESSION):
            yield from _unused(unit, settings, own, used)

    def _finding(self, rule: str, report: Report, unit: Unit, settings: Settings, own: suppressions.Spans) -> Finding:
        try:
            fix: Fix | None = self._fix(report, unit, settings, own)
            help = fix.title if fix else ""
        except Declined as reason:
            fix, help = None, str(reason)
        functions = (name for block in report.at.scope.enclosing() if (name := getattr(block, "name", "")))
        related = tuple(_place(node, message) for node, message in report.related)
        place = _place(report.at, report.label)
        return Finding(
            rule,
            report.severity,
            report.confidence,
            report.message,
            help,
            place,
            related,
            fix,
            report.charsets,
            next(functions, ""),
        )

    def _fix(self, report: Report, unit: Unit, settings: Settings, own: suppressions.Spans) -> Fix:
        if isinstance(report.repair, str):
            raise Declined(report.repair)
        statement = statement_of(report.at)
        if statement is None or unit.is_broken(statement.start, statement.end):
            raise Declined("mend the syntax error here first")
        editor = self.editor(unit, settings)
        fix = editor.fix(report.repair(editor))
        if any(unit.is_broken(edit.start, edit.end) for edit in fix.edits):
            raise Declined("mend the syntax error in this file first")
        for edit in editor.edits:
            if any(item.start for item in own.touching(edit.start, max(edit.end - 1, edit.start))):
                raise Declined(f"{fix.title}; enclint does not, since that changes a line with a suppression")
        return fix


def _unused(
    unit: Unit, settings: Settings, own: suppressions.Spans, used: set[tuple[suppressions.Suppression, str]]
) -> Iterator[Finding]:
    any_used = {item for item, _ in used}
    for item in own.all:
        # A rule that is switched off gets no chance to be suppressed.
        idle = [
            rule
            for rule in item.rules
            if (item, rule) not in used and (settings.reports(rule) or rule not in rulebook.names())
        ]
        if idle or (not item.rules and item not in any_used):
            message = f"nothing here draws {' or '.join(idle) or 'a finding'}"
            place = Place.of(unit.source, *item.written, "unused")
            yield Finding(UNUSED_SUPPRESSION, "warning", "certain", message, "remove the suppression", place)
