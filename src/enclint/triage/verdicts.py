"""Judges each of a collection's filters and scripts by the findings in the code that it reaches."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from enclint.findings import Finding, Problem
from enclint.project import files
from enclint.project.config import Configuration
from enclint.project.discovery import Task
from enclint.project.worker import Mode, Outcome, Worker
from enclint.settings import Settings
from enclint.source import Refusal
from enclint.triage import reach
from enclint.triage.chain import Filter
from enclint.triage.scripts import Script
from enclint.triage.sources import Sources


class Verdict(NamedTuple):
    findings: list[Finding]
    reason: str | None = None
    """Why it, or some of it, was not checked."""
    paths: tuple[str, ...] = ()
    """The files that it reaches, as they are shown."""

    @property
    def status(self) -> str:
        return "suspect" if self.findings else "not checked" if self.reason else "clean"


class Judge:
    def __init__(self, sources: Sources, configuration: Configuration) -> None:
        self._sources, self._configuration = sources, configuration
        self._worker = Worker(Mode())
        self._outcomes: dict[str, Outcome] = {}
        self._unfollowed: list[Problem] = []

    @property
    def problems(self) -> list[Problem]:
        return [problem for outcome in self._outcomes.values() for problem in outcome.problems] + self._unfollowed

    def of_filter(self, item: Filter) -> Verdict:
        if not item.path:
            return Verdict([], item.why_no_source)
        follow = reach.of_script if item.is_python else partial(reach.of_filter, item.class_name or item.name)
        return self._verdict(item.path, follow)

    def of_script(self, script: Script) -> Verdict:
        if not script.path:
            return Verdict([], script.reason)
        return self._verdict(script.path, reach.of_script)

    def _settings(self, path: str) -> Settings:
        """The analysis finds classes where Funnelback does."""
        settings = self._configuration.for_file(path)
        return settings._replace(source_roots=(*self._sources.class_roots, *settings.source_roots))

    def _check(self, paths: Sequence[str]) -> list[Outcome]:
        for path in paths:
            if path not in self._outcomes:
                self._outcomes[path] = self._worker.run(Task(files.display(path), self._settings(path)))
        return [self._outcomes[path] for path in paths]

    def _verdict(self, path: str, follow: Callable[[str, Settings, Sources, Worker], reach.Reach]) -> Verdict:
        try:
            reached = follow(path, self._settings(path), self._sources, self._worker)
        except Refusal as refusal:
            self._unfollowed.append(Problem(files.display(path), f"a class that it uses is {refusal}"))
            return Verdict(self._check([path])[0].findings, self._unfollowed[-1].message)
        outcomes = self._check(list(reached.paths))
        findings = [finding for outcome in outcomes for finding in outcome.findings if reached.covers(finding)]
        reasons = [f"{problem.path}: {problem.message}" for outcome in outcomes for problem in outcome.problems]
        if reached.unseen_base:
            reasons.append(f"no source found for its base class {reached.unseen_base}")
        return Verdict(findings, next(iter(reasons), None), tuple(outcome.path for outcome in outcomes))
