"""`enclint replay`."""

import json
import os
import signal
import sys
from pathlib import Path
from types import FrameType
from typing import Any, NoReturn

import click

from enclint.cli import complain_of, options, print_lines, replay_report
from enclint.cli.replay_report import Fixes, Replay
from enclint.findings import Finding, Problem
from enclint.project import diffing, files
from enclint.source import Refusal
from enclint.terminal import wants_colour
from enclint.triage import damage, suspects
from enclint.triage.chain import Filter
from enclint.triage.collection import Collection
from enclint.triage.replay import session
from enclint.triage.replay import target as targets
from enclint.triage.replay.documents import Document, PageReader
from enclint.triage.replay.session import Verdict
from enclint.triage.replay.staging import Code
from enclint.triage.verdicts import Judge


@click.command()
@click.argument("target", type=click.Path(readable=False))
@click.option(
    "--page",
    "pages",
    multiple=True,
    metavar="FILE",
    type=click.Path(readable=False),
    help="A page, or a WARC file.  [default: built-in pages]",
)
@click.option("--url", metavar="URL", help="The page's address, which also picks a WARC file's record.")
@options.encoding
@click.option("--classpath", multiple=True, metavar="PATH", help="Jars and folders that the filters need.")
@options.search_home
@options.sources
@click.option("--with-fixes", is_flag=True, help="Make the safe fixes in a scratch copy, and run that too.")
@click.option("--unsafe-fixes", is_flag=True, help="With --with-fixes, also those that may change behaviour.")
@click.option("--keep", type=click.Path(file_okay=False), help="Save each step's bytes in this folder.")
@click.option(
    "--timeout",
    type=click.FloatRange(0, 86400, min_open=True),
    default=20,
    metavar="SECONDS",
    help="The time that a filter has for a page.  [default: 20]",
)
@options.text_or_json
@options.settings_options
def replay(target: str, format: str, **given: Any) -> int:
    """Run a collection's filters on pages, and name the one that garbles the text.

    TARGET is a collection.cfg, or one filter's source. This runs that code, with your rights and in no sandbox, so
    replay only code that you trust.

    Exits with 0 if every filter that is not built in ran and kept the text intact, 1 if one damaged it, and 2 if one
    could not be run and none damaged it.
    """
    if os.name != "posix":
        raise Refusal("replay needs Linux or macOS; on Windows, run it in WSL")
    if given["unsafe_fixes"] and not given["with_fixes"]:
        raise click.UsageError("--unsafe-fixes needs --with-fixes")
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, _end_tidily)
    result = _replay(target, given)
    complain_of(result.problems)
    if format == "json":
        click.echo(json.dumps(replay_report.as_json(result)))
    else:
        print_lines(replay_report.lines(result, wants_colour(sys.stdout)))
    statuses = {verdict.status for verdict in result.verdicts if not verdict.filter.built_in}
    if "damaged" in statuses:
        return 1
    return 0 if statuses == {"intact"} and not result.problems else 2


def _end_tidily(number: int, frame: FrameType | None) -> NoReturn:
    sys.exit(128 + number)


def _replay(target: str, given: dict[str, Any]) -> Replay:
    configuration, class_path, result = options.configuration(given), targets.class_path(given["classpath"]), Replay()
    source_folders = [*given["sources"], *filter(os.path.isdir, class_path)]
    try:
        collection = targets.read(target, given["search_home"], source_folders)
        if all(item.built_in for item in collection.filters):
            result.problems.append(Problem(files.display(target), "names no filter of your own, so nothing was run"))
    except (OSError, Refusal) as error:
        result.problems.append(Problem(files.display(target), files.reason(error)))
        return result
    result.notes = collection.notes
    pages = _pages(collection, given, result)
    if not pages:
        return result
    if collection.search_home:
        class_path += targets.jars_in(os.path.join(collection.search_home, "lib", "java", "all"))
    class_path += filter(os.path.isdir, collection.sources.class_roots)
    code, keep = Code(collection.sources, configuration), Path(given["keep"]) if given["keep"] else None
    if keep:
        keep.mkdir(parents=True, exist_ok=True)
    with session.opened(collection, code, class_path, given["timeout"]) as opened:
        result.verdicts = opened.replay(pages, {}, keep)
        if given["with_fixes"]:
            changed = code.fixed(collection.filters, given["unsafe_fixes"], result.problems)
            verdicts = opened.replay(pages, changed, keep and keep / "with-fixes") if changed else result.verdicts
            diffs = {files.display(path): _diff(path, new) for path, new in changed.items()}
            result.fixes = Fixes(diffs, verdicts, given["unsafe_fixes"])
        result.runtime = opened.runtime
        if opened.why_no_jvm:
            result.problems.append(Problem(files.display(target), opened.why_no_jvm))
    judge = Judge(collection.sources, configuration)
    result.findings = _findings(result.verdicts, judge)
    result.notes += _misread_sources(result.verdicts, code)
    result.problems = list(dict.fromkeys(result.problems + judge.problems))
    return result


def _pages(collection: Collection, given: dict[str, Any], result: Replay) -> dict[str, Document]:
    start_url = next(iter(collection.values.get("start_url", "").split()), "")
    reader = PageReader(given["url"], given["encoding"], start_url)
    if given["pages"]:
        pages = reader.read(given["pages"])
        result.problems += reader.problems
        for name, page in pages.items():
            for item in damage.in_page(page.page, 0)[:1]:
                result.notes.append(f"{name} is damaged before any filter: {item.cause}")
    else:
        pages = reader.built_in()
    result.count_pages = len(pages)
    return pages


def _misread_sources(verdicts: list[Verdict], code: Code) -> list[str]:
    """A literal in such a file is damaged before its filter runs, and no finding says so."""
    guilty = (verdict.filter for verdict in verdicts if verdict.status == "damaged")
    paths = {path for item in guilty for path in code.needed_by(item).values()}
    return [
        f"{files.display(path)} is not valid {encoding}, so its literals may hold U+FFFD; "
        "convert it, or pass the compiler's charset with --source-encoding"
        for path, encoding in sorted(code.misread.items())
        if path in paths
    ]


def _diff(path: str, new: bytes) -> str:
    return diffing.unified(os.fsencode(files.display(path)), files.read(path), new).decode("utf-8", "surrogateescape")


def _findings(verdicts: list[Verdict], judge: Judge) -> dict[Filter, list[Finding]]:
    """For each filter that damages text, the findings in the code that it reaches, likeliest first."""
    found = {}
    for verdict in verdicts:
        if verdict.status == "damaged":
            findings = judge.of_filter(verdict.filter).findings
            ranked = suspects.rank(findings, [harm for run in verdict.runs for harm in run.damage])
            found[verdict.filter] = ranked + [finding for finding in findings if finding not in ranked]
    return found
