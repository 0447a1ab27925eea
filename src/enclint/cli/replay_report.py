"""What `enclint replay` prints."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from enclint.cli import damage_report
from enclint.findings import Finding, Problem
from enclint.project import files
from enclint.report import concise
from enclint.report import json as json_report
from enclint.report import text as text_report
from enclint.terminal import counted, printable
from enclint.triage.chain import Filter
from enclint.triage.replay.jvm import Runtime
from enclint.triage.replay.session import DEFAULT_CHARSETS, Verdict
from enclint.triage.replay.steps import Run

_MOST_FINDINGS, _MOST_KINDS, _MOST_PAGES = 5, 3, 12
_NO_SOURCE = "It came from a jar. Pass its source's folder with --source to see the findings in it."
_STAND_INS = {
    "com.funnelback.filter.api.FilterResult": "Funnelback's filter API",
    "com.funnelback.common.filter.ScriptFilterProvider": "ScriptFilterProvider",
    "com.funnelback.common.utils.TextUtils": "TextUtils",
    "com.google.common.collect.Multimap": "Guava's multimaps",
    "org.apache.logging.log4j.Logger": "Log4j",
}


class Fixes(NamedTuple):
    diffs: dict[str, str]
    verdicts: list[Verdict]
    with_unsafe: bool


@dataclass
class Replay:
    verdicts: list[Verdict] = field(default_factory=list)
    findings: dict[Filter, list[Finding]] = field(default_factory=dict)
    fixes: Fixes | None = None
    count_pages: int = 0
    runtime: Runtime | None = None
    notes: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def as_json(replay: Replay) -> dict[str, Any]:
    runtime, fixes = replay.runtime, replay.fixes
    return {
        "filters": [
            _verdict_as_json(verdict)
            | {"findings": [*map(json_report.finding, replay.findings.get(verdict.filter, []))]}
            for verdict in replay.verdicts
        ],
        "errors": [problem._asdict() for problem in replay.problems],
        "notes": replay.notes,
        "runtime": runtime and {"groovy": runtime.groovy, "java": runtime.java, "stand_ins": runtime.stand_ins},
        "with_fixes": fixes and {"filters": [*map(_verdict_as_json, fixes.verdicts)], "diffs": fixes.diffs},
    }


def _verdict_as_json(verdict: Verdict) -> dict[str, Any]:
    return {
        "name": verdict.filter.name,
        "status": verdict.status,
        "reason": verdict.reason,
        "source": verdict.filter.path and files.display(verdict.filter.path),
        "runs": [vars(run) | {"damage": [*map(damage_report.as_json, run.damage)]} for run in verdict.runs],
    }


def lines(replay: Replay, colour: bool) -> Iterator[str]:
    if not replay.verdicts:
        return
    runtime = replay.runtime
    versions = f" (Groovy {runtime.groovy}, Java {runtime.java})" if runtime else ""
    defaults = " and ".join(DEFAULT_CHARSETS)
    yield f"{counted(replay.count_pages, 'page')}, under the default charsets {defaults}{versions}:"
    said_already = {problem.message for problem in replay.problems}
    for verdict in replay.verdicts:
        shown = verdict._replace(reason=None) if verdict.reason in said_already else verdict
        yield f"  {printable(verdict.filter.name)}: {_status(shown, colour)}"
    if runtime and (parts := [part for name, part in _STAND_INS.items() if name in runtime.stand_ins]):
        yield f"note: enclint's stand-ins serve for what is in no jar: {', '.join(parts)}"
    yield from (f"note: {printable(note)}" for note in replay.notes)
    guilty = [verdict for verdict in replay.verdicts if verdict.status == "damaged"]
    for verdict in guilty:
        yield ""
        yield from _evidence(verdict, verdict is guilty[0], colour)
        yield from _findings(replay.findings[verdict.filter]) if verdict.filter.path else [_NO_SOURCE]
    if replay.fixes:
        yield ""
        yield from _fixes(replay.verdicts, replay.fixes, colour)
    elif not guilty and any(verdict.status == "intact" for verdict in replay.verdicts):
        left = sum(verdict.status != "intact" and not verdict.filter.built_in for verdict in replay.verdicts)
        yield f"\nNo filter that ran damaged the text{f', but {left} could not be run' if left else ''}."
    if flags := _untried_flags(replay):
        yield f"\nNext, add {flags} to try the fixes on a scratch copy."


def _untried_flags(replay: Replay) -> str | None:
    """The options that would make more fixes in the filters that still damage text."""
    verdicts = replay.fixes.verdicts if replay.fixes else replay.verdicts
    guilty = [verdict.filter for verdict in verdicts if verdict.status == "damaged"]
    fixes = [finding.fix for item in guilty for finding in replay.findings.get(item, []) if finding.fix]
    if replay.fixes:
        return "--unsafe-fixes" if not replay.fixes.with_unsafe and not all(fix.safe for fix in fixes) else None
    if any(fix.safe for fix in fixes):
        return "--with-fixes"
    return "--with-fixes --unsafe-fixes" if fixes else None


def _status(verdict: Verdict, colour: bool) -> str:
    runs, details = verdict.runs, []
    if verdict.status == "damaged":
        details.append(f"in {sum(bool(run.damage) for run in runs)} of {len(runs)} runs")
    elif verdict.status == "intact" and not any(run.result == "changed" for run in runs):
        details.append("it changed no page")
    if verdict.status == "intact":
        for result in ("skipped", "dropped"):
            if count := sum(run.result == result for run in runs):
                details.append(f"it {result} the page in {count} of {len(runs)} runs")
        details += [f"on {run.page} it printed: {run.caught}" for run in runs if run.caught][:1]
    if verdict.reason:
        details.append(
            f"it failed {verdict.reason}" if verdict.reason.startswith("on ") and details else verdict.reason
        )
    status = text_report.paint(verdict.status, "red", colour and verdict.status in ("damaged", "failed"))
    return f"{status} ({printable('; '.join(details))})" if details else status


def _evidence(verdict: Verdict, is_first: bool, colour: bool) -> Iterator[str]:
    runs = [run for run in verdict.runs if run.damage]
    verb = "is the first to damage" if is_first else "also damages"
    yield f"{printable(verdict.filter.name)} {verb} the text:"
    for charset in DEFAULT_CHARSETS:
        pages = _damaged_pages([run for run in verdict.runs if run.default_charset == charset])
        yield f"  under {charset}: {printable(pages)}"
    yield ""
    for item in runs[0].damage[:_MOST_KINDS]:
        shortened = item._replace(examples=item.examples[:1])
        yield from damage_report.lines(f"its result for {runs[0].page}", shortened, colour)


def _damaged_pages(runs: list[Run]) -> str:
    names = [run.page for run in runs if run.damage]
    if len(names) == len(runs) > 1:
        return "every page"
    more = f" and {len(names) - _MOST_PAGES} more" if len(names) > _MOST_PAGES else ""
    return (", ".join(names[:_MOST_PAGES]) or "no page") + more


def _findings(findings: list[Finding]) -> Iterator[str]:
    if not findings:
        yield "Its source has no finding. Look where it turns bytes into text or back; --keep DIR saves each step."
        return
    yield "Findings in its code, likeliest first:"
    yield from (f"  {line}" for line in concise.first_lines(findings, _MOST_FINDINGS))


def _fixes(before: list[Verdict], fixes: Fixes, colour: bool) -> Iterator[str]:
    if not fixes.diffs:
        yield f"No {'fix' if fixes.with_unsafe else 'safe fix'} applies to these filters, so nothing was run again."
        return
    yield f"With the fixes, made in a scratch copy of {counted(len(fixes.diffs), 'file')}:"
    for old, new in zip(before, fixes.verdicts, strict=True):
        if not old.filter.built_in:
            cured = ", cured" if (old.status, new.status) == ("damaged", "intact") else ""
            yield f"  {printable(old.filter.name)}: {old.status} -> {_status(new, colour)}{cured}"
    guilty = [verdict for verdict in fixes.verdicts if verdict.status == "damaged"]
    if guilty:
        yield ""
        yield from _evidence(guilty[0], True, colour)
    command = "enclint --unsafe-fixes" if fixes.with_unsafe else "enclint"
    yield f"Your files are unchanged. `{command} --diff` shows the fixes, and `{command} --fix` makes them, in:"
    yield from (f"  {printable(path)}" for path in fixes.diffs)
