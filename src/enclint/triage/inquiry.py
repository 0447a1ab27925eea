"""All that `chain` finds out about a collection, in the form of its JSON but for the findings."""

import shlex
from collections.abc import Sequence
from typing import Any

from enclint.findings import Finding, Problem
from enclint.project import files
from enclint.project.config import Configuration
from enclint.triage import bisection, chain, scripts, suspects
from enclint.triage.chain import CHAIN, KNOWN_BUILT_INS, TEXTIFY_RUNNER, Filter
from enclint.triage.collection import Collection
from enclint.triage.scripts import TEXTIFY, Script
from enclint.triage.verdicts import Judge, Verdict

_BY_SEVERITY = {"error": 2, "warning": 1}
_FITTING = 3
"""The least suspicion of a finding that could cause the symptom."""


class Inquiry:
    def __init__(self, collection: Collection, configuration: Configuration, symptom: str | None) -> None:
        self._collection = collection
        self._notes = list(collection.notes)
        self._problems: list[Problem] = []
        self._scripts = scripts.scripts_of(collection, self._problems)
        judge = Judge(collection.sources, configuration)
        self._verdicts: dict[Filter | Script, Verdict] = {item: judge.of_filter(item) for item in collection.filters}
        self._verdicts.update((script, judge.of_script(script)) for script in self._scripts)
        self._problems += judge.problems
        self._damages = []
        if symptom is not None:
            from enclint.triage import damage

            self._damages = damage.in_text(symptom, 0)
            if not self._damages:
                self._notes.append("--text shows no damage that enclint knows, so it ranks nothing")
        main_chain = [item for item in collection.filters if item.key == CHAIN]
        has_converters = any(script.key.startswith(TEXTIFY) for script in self._scripts)
        if has_converters and main_chain and not any(item.is_built_in(TEXTIFY_RUNNER) for item in main_chain):
            self._notes.append(f"{CHAIN} lacks {TEXTIFY_RUNNER}, so the commands in {TEXTIFY} do not run")

    def _weight(self, finding: Finding) -> int:
        likelihood = suspects.likelihood(finding, self._damages)
        return _BY_SEVERITY[finding.severity] if likelihood is None else _FITTING + likelihood

    def _suspicion(self, item: Filter | Script) -> int:
        return max(map(self._weight, self._verdicts[item].findings), default=0)

    def document(self, config: str, search_home: str | None, source_folders: Sequence[str] = ()) -> dict[str, Any]:
        """The arguments are as the command line gave them."""
        ranked = sorted(filter(self._suspicion, self._verdicts), key=self._suspicion, reverse=True)
        problems = list(self._problems)
        if not problems and not ranked:
            problems = [
                Problem(files.display(config), f"{gap}; see --search-home and --source") for gap in self._gaps()
            ]
        folders = [("--search-home", search_home)] if search_home else []
        folders += [("--source", folder) for folder in source_folders]
        return {
            "filters": [{"step": item.step, **self._entry(item)} for item in self._collection.filters],
            "scripts": [self._entry(script) for script in self._scripts],
            "symptom": [item.cause for item in self._damages],
            "suspects": list(dict.fromkeys(item.name for item in ranked)),
            "next": self._next_step(ranked, config, folders),
            "crawls": self._crawls(),
            "notes": self._notes,
            "errors": [problem._asdict() for problem in problems],
        }

    def _gaps(self) -> list[str]:
        """Why a collection with no suspect may still not be called clean."""
        unchecked = {item: verdict for item, verdict in self._verdicts.items() if verdict.status == "not checked"}
        if len(unchecked) == len(self._verdicts):
            return ["nothing was checked: no filter or script has its source here"]
        gaps = (
            f"{item.name} was not checked: {verdict.reason}"
            for item, verdict in unchecked.items()
            if (item.is_checkable if isinstance(item, Script) else not item.built_in)
        )
        return list(dict.fromkeys(gaps))

    def _entry(self, item: Filter | Script) -> dict[str, Any]:
        verdict = self._verdicts[item]
        findings = sorted(verdict.findings, key=self._weight, reverse=True)
        return {
            "key": item.key,
            "name": item.name,
            "source": item.path and files.display(item.path),
            "reaches": verdict.paths[1:],
            "status": verdict.status,
            "reason": verdict.reason,
            "fits": self._suspicion(item) >= _FITTING if self._damages and findings else None,
            "findings": findings,
        }

    def _next_step(self, ranked: list[Filter | Script], config: str, folders: list[tuple[str, str]]) -> str | None:
        """`replay` runs filters and Python converters. Other scripts can only be read."""
        first = next(iter([*ranked, *(item for item in self._collection.filters if item.path)]), None)
        if first is None or first.path is None:
            return None
        if isinstance(first, Script):
            if first.key.startswith(TEXTIFY) and first.path.endswith(".py"):
                return _command("replay", [first.path])
            return _command("check", [finding.place.path for finding in self._verdicts[first].findings])
        return " ".join([_command("replay", [config]), *(f"{flag} {_argument(folder)}" for flag, folder in folders)])

    def _crawls(self) -> list[dict[str, Any]]:
        def priority(item: Filter) -> int:
            return 0 if item.is_built_in(*KNOWN_BUILT_INS) else 1 + self._suspicion(item)

        def outcome(step: bisection.Next) -> dict[str, Any]:
            return {"crawl": step} if isinstance(step, int) else {"filter": step and step.name}

        filters = self._collection.filters
        textifies_html = any(script.key.lower().endswith((".htm", ".html")) for script in self._scripts)
        crawls = []
        for crawl in bisection.plan(bisection.met_by_html(filters, textifies_html), priority):
            kept = [item for item in filters if item not in crawl.without]
            crawls.append(
                {
                    "number": crawl.number,
                    "without": [item.name for item in crawl.without],
                    "lines": [chain.line_for(key, kept) for key in dict.fromkeys(item.key for item in filters)],
                    "if_clean": outcome(crawl.if_clean),
                    "if_damaged": outcome(crawl.if_damaged),
                }
            )
        return crawls


def _argument(path: str) -> str:
    shown = files.display(path)
    return shlex.quote("./" + shown if shown.startswith("-") else shown)


def _command(name: str, paths: list[str]) -> str:
    return " ".join(["enclint", name, *map(_argument, dict.fromkeys(paths))])
