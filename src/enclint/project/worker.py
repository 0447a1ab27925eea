"""Checks or fixes one file after another, in whichever process it lives."""

import os
from typing import TYPE_CHECKING, NamedTuple

from enclint import languages
from enclint.engine.linter import Linter, Result
from enclint.findings import Finding, Problem
from enclint.languages import Language
from enclint.project import collector, files
from enclint.project.baseline import Baseline
from enclint.project.discovery import Task
from enclint.project.library import FileLibrary
from enclint.settings import Settings
from enclint.source import Refusal, Source, check_size

if TYPE_CHECKING:
    from enclint.project.fixer import Fixer
    from enclint.project.pairing import End, Need


class Mode(NamedTuple):
    fix: bool = False
    unsafe: bool = False
    diff: bool = False
    """Work the fixes out, and return them as a diff."""
    baseline: Baseline | None = None
    scratch: bool = False
    """With `fix`, return each fixed form and write nothing."""


class Outcome(NamedTuple):
    path: str
    findings: list[Finding]
    problems: list[Problem]
    checked: bool = True
    count_fixed: int = 0
    count_accepted: int = 0
    """How many findings the baseline holds."""
    output: bytes = b""
    """The diff, or the fixed form of what is not to be written."""
    changed: "frozenset[End]" = frozenset()
    needs: "tuple[Need, ...]" = ()
    """What must change in other files along with this one."""
    unwritten: tuple[bytes, bytes] | None = None
    """The old and the new content, if it has to wait for those."""


class Worker:
    def __init__(self, mode: Mode) -> None:
        self.mode = mode
        self._linters: dict[tuple[object, ...], tuple[Linter, FileLibrary]] = {}
        self._fixers: dict[Linter, Fixer] = {}

    def linter(self, language: Language, settings: Settings) -> Linter:
        key = language.name, settings.catalogs, settings.source_roots, settings.source_encoding
        if key not in self._linters:
            library = FileLibrary(settings.source_roots, settings.source_encoding)
            self._linters[key] = Linter(language, settings.catalogs, library), library
        linter, library = self._linters[key]
        library.trim()
        return linter

    def fixer(self, linter: Linter, settings: Settings) -> "Fixer":
        from enclint.project.fixer import Fixer

        if linter not in self._fixers:
            self._fixers[linter] = Fixer(linter, settings, self.mode.unsafe, self._new)
        return self._fixers[linter]

    def lint_text(self, path: str, text: str, settings: Settings) -> tuple[Linter, Result]:
        """For callers that hold text and no file. A leading BOM is not part of the code."""
        check_size(len(text))
        linter = self.linter(
            languages.for_file(
                path, text[: languages.FIRST_LINE_BYTES].removeprefix("\ufeff").encode("ascii", "replace")
            ),
            settings,
        )
        return linter, linter.lint(Source(path, text.removeprefix("\ufeff")), settings)

    def run(self, task: Task, given: bytes | None = None) -> Outcome:
        """`given` stands in for the file's content, and then nothing is written. No error gets past one file."""
        collector.between_files()
        try:
            return self._run(task, files.read(task.path) if given is None else given, given is None)
        except Exception as error:
            if not task.named and os.path.isdir(task.path):
                return Outcome(task.path, [], [], checked=False)
            if os.environ.get("ENCLINT_TRACEBACK") and not isinstance(error, Refusal | OSError):
                raise
            return Outcome(task.path, [], [Problem(task.path, files.reason(error))], checked=False, output=given or b"")

    def _new(self, findings: list[Finding]) -> list[Finding]:
        return self.mode.baseline.new_among(findings) if self.mode.baseline else findings

    def _run(self, task: Task, data: bytes, on_disk: bool) -> Outcome:
        mode, settings = self.mode, task.settings
        language = languages.for_file(task.path, data)
        source, linter = language.decode(task.path, data, settings.source_encoding), self.linter(language, settings)
        result = linter.lint(source, settings)
        unchanged = b"" if on_disk or mode.diff else data
        if not (mode.fix or mode.diff) or not result.findings:
            return self._outcome(task, result, unchanged)
        fixer = self.fixer(linter, settings)
        plan = fixer.plan(result, settings, task.held) if on_disk else fixer.plan_alone(result, settings)
        after = plan.fixed.result
        if not plan.fixed.count_fixed or not after.unit:
            return self._outcome(task, after, unchanged)
        try:
            if source.encode() != data:
                raise Refusal(f"not fixed: {source.encoding} would not give its other bytes back unchanged")
            outcome = self._outcome(task, result if mode.diff else after)._replace(
                count_fixed=plan.fixed.count_fixed, changed=plan.changed, needs=plan.needs
            )
            return self._deliver(outcome, task, data, after.unit.source.encode(), on_disk)
        except (OSError, Refusal) as error:
            result.problems.append(Problem(task.path, files.reason(error)))
            return self._outcome(task, result, unchanged)

    def _outcome(self, task: Task, result: Result, output: bytes = b"") -> Outcome:
        findings = self._new(result.findings)
        accepted = len(result.findings) - len(findings)
        return Outcome(task.path, findings, result.problems, count_accepted=accepted, output=output)

    def _deliver(self, outcome: Outcome, task: Task, old: bytes, new: bytes, on_disk: bool) -> Outcome:
        path = task.path
        if self.mode.diff:
            from enclint.project import diffing

            target = files.display(os.path.realpath(path)) if os.path.islink(path) else path
            return outcome._replace(output=diffing.unified(os.fsencode(target), old, new))
        if self.mode.scratch or not on_disk:
            return outcome._replace(output=new)
        if outcome.needs or task.held:
            files.status_if_writable(path)
            return outcome._replace(unwritten=(old, new))
        files.replace(path, old, new)
        return outcome
