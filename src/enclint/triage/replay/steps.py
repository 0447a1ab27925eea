"""Takes the pages through the chain under one default charset."""

import re
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import Literal

from enclint.project import files
from enclint.source import Refusal
from enclint.triage.chain import JSOUP_CHAIN, JSOUP_RUNNER, Filter
from enclint.triage.damage import Damage
from enclint.triage.replay import faults, judging, target
from enclint.triage.replay.documents import Document
from enclint.triage.replay.faults import Fault, NoRuntime
from enclint.triage.replay.jvm import Jvm, NotFound
from enclint.triage.replay.python import Python
from enclint.triage.replay.staging import Stage
from enclint.triage.replay.workplace import Workplace

Pages = dict[str, list[Document]]
"""What each page has become. A filter may drop one, or split it."""


@dataclass
class Run:
    """One filter on one page."""

    page: str
    default_charset: str
    result: Literal["changed", "unchanged", "dropped", "skipped", "failed"] = "skipped"
    damage: list[Damage] = field(default_factory=list)
    error: str | None = None
    caught: str | None = None
    """An exception that the filter printed, and did not throw."""


@dataclass
class Trial:
    """One filter on all pages."""

    runs: list[Run] = field(default_factory=list)
    not_run: str | None = None
    failed_to_load: str | None = None


class Steps:
    def __init__(self, place: Workplace, jvm: Jvm, stage: Stage, pages: dict[str, Document], keep: Path | None) -> None:
        self.place = place
        self.jvm = jvm
        self.stage = stage
        self.pages = pages
        self.keep = keep

    def run(self) -> list[Trial]:
        """One for each filter, in running order."""
        current: Pages = {name: [document] for name, document in self.pages.items()}
        trials: list[Trial] = []
        for name, documents in current.items():
            self._keep(name, "00-page", documents, b"")
        for _, alternatives in groupby(target.in_running_order(self.place.target), lambda item: (item.key, item.step)):
            # The first alternative that does not skip a document takes it.
            taken: Pages = {name: [] for name in current}
            for item in alternatives:
                trials.append(self._try(item, len(trials) + 1, current, taken))
            current = {name: taken[name] + skipped for name, skipped in current.items()}
        return trials

    def _try(self, item: Filter, number: int, waiting: Pages, taken: Pages) -> Trial:
        """Moves each document that the filter takes from `waiting`, and puts its results in `taken`."""
        if item.built_in:
            return Trial(not_run=item.why_no_source)
        if item.key == JSOUP_CHAIN and not target.runs_jsoup_filters(self.place.target):
            return Trial(not_run=f"the chain lacks {JSOUP_RUNNER}; add it, or replay this filter's source")
        if item.path in self.stage.unreadable:
            return Trial(failed_to_load=f"{files.display(item.path)}: {self.stage.unreadable[item.path]}")
        runner = Python(self.place) if item.is_python else self.jvm
        try:
            runner.load(item, self.stage)
        except NoRuntime as error:
            return Trial(not_run=str(error))
        except NotFound:
            return Trial(not_run=_no_source(item))
        except Fault as fault:
            return Trial(failed_to_load=self.place.in_users_terms(str(fault)))
        trial, on_loading = Trial(), runner.printed
        for name, documents in waiting.items():
            if not documents:
                continue
            run = Run(name, self.place.default_charset)
            trial.runs.append(run)
            results, skipped, printed, is_fatal = list[Document](), list[Document](), b"", False
            try:
                for index, document in enumerate(documents):
                    outcome = runner.apply(item, self.stage, document, f"{self.stage.root} {name} {index}")
                    printed = runner.printed or printed
                    if outcome is None:
                        skipped.append(document)
                    else:
                        results += _judged(run, document, outcome)
            except Fault as fault:
                # The later filters go on with what this one was given.
                results, skipped, printed, is_fatal = [], documents, runner.printed, fault.fatal
                run.result, run.error = "failed", self.place.in_users_terms(str(fault))
            if caught := faults.caught(on_loading + printed, documents[0].content):
                run.caught = self.place.in_users_terms(caught)
            waiting[name] = skipped
            taken[name] += results
            self._keep(name, f"{number:02}-{item.name}", results, on_loading + printed)
            if is_fatal:
                break
        return trial

    def _keep(self, page: str, step: str, documents: list[Document], printed: bytes) -> None:
        if self.keep and (documents or printed):
            number = list(self.pages).index(page) + 1
            folder = self.keep / self.place.default_charset / f"{number:02}-{_as_file_name(page)}"
            folder.mkdir(parents=True, exist_ok=True)
            for index, document in enumerate(documents, 1):
                part = f"-{index}" if len(documents) > 1 else ""
                (folder / f"{_as_file_name(step)}{part}{document.suffix}").write_bytes(document.content)
            if printed:
                (folder / f"{_as_file_name(step)}.log").write_bytes(printed)


def _judged(run: Run, given: Document, results: list[Document]) -> list[Document]:
    """Notes in `run` what the filter did, and gives its results as the next filter gets them."""
    try:
        results = [judging.labelled(result, given) for result in results]
        run.damage += judging.new_damage(given, results)
    except Refusal:
        raise Fault("its result holds NUL bytes, so it cannot be compared as text; check its charset") from None
    # An empty page would let every later filter pass for intact.
    results = [result for result in results if result.content]
    if not results:
        run.result = "dropped" if run.result == "skipped" else run.result
    elif results not in ([given], [given.as_string]):
        run.result = "changed"
    elif run.result != "changed":
        run.result = "unchanged"
    # Text with NULs cannot be read as a page, so the later filters go on with what this one was given.
    return [given if result.is_string and b"\0" in result.content else result for result in results]


def _no_source(item: Filter) -> str:
    if item.other_case:
        return f"{item.why_no_source}; correct the name"
    return "no source or class found; pass --search-home, --source or --classpath"


def _as_file_name(name: str) -> str:
    return re.sub(r"[^\w.-]+", "_", name, flags=re.ASCII)[-100:].lstrip("._")
