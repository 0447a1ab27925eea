"""`enclint diagnose`."""

import json
import sys
from collections.abc import Iterator
from typing import Any

import click

from enclint.cli import complain_of, damage_report, options, print_lines
from enclint.findings import Finding
from enclint.project import discovery, runner
from enclint.project.worker import Mode
from enclint.report import concise
from enclint.report import json as json_report
from enclint.terminal import counted, wants_colour
from enclint.triage import suspects
from enclint.triage.damage import Damage
from enclint.triage.examination import Examination

_MOST_SUSPECTS = 10


@click.command()
@click.argument("inputs", nargs=-1, metavar="[FILE | BEFORE AFTER]", type=click.Path(allow_dash=True, readable=False))
@click.option("--text", help="Diagnose this text.")
@options.encoding
@click.option(
    "--source", "sources", multiple=True, type=click.Path(exists=True), help="Rank the findings in this code."
)
@options.text_or_json
@options.settings_options
def diagnose(
    inputs: tuple[str, ...], text: str | None, encoding: str | None, sources: tuple[str, ...], format: str, **given: Any
) -> int:
    """Explain garbled text in a file, a WARC file or standard input, or what changed between two of them.

    Exits with 0 if no damage is found, 1 if some is, and 2 if the input could not all be read.
    """
    if len(inputs) > 2 or (inputs and text is not None) or (not inputs and text is None and sys.stdin.isatty()):
        raise click.UsageError("give one file, two files (before and after), standard input or --text")
    configuration, examination = options.configuration(given), Examination(encoding, options.progress)
    kinds: dict[object, Damage] = {}
    count_damaged, colour = 0, wants_colour(sys.stdout)
    # Each document is printed as it is found, so that an archive of any size fits in memory.
    if format == "json":
        sys.stdout.write('{"documents": [')
    for name, damages in examination.of_files(inputs or ("-",)) if text is None else examination.of_text(text):
        kinds |= {item.identity: item for item in damages}
        if format == "json":
            document = json.dumps({"name": name, "damage": [*map(damage_report.as_json, damages)]})
            sys.stdout.write(f", {document}" if count_damaged else document)
        else:
            print_lines(line for item in damages for line in damage_report.lines(name, item, colour))
        count_damaged += 1
    tasks, problems = discovery.discover(sources if kinds else (), configuration)
    outcomes = runner.run(tasks, Mode())
    problems = [*examination.problems, *problems, *(problem for outcome in outcomes for problem in outcome.problems)]
    ranked = suspects.rank([finding for outcome in outcomes for finding in outcome.findings], list(kinds.values()))
    complain_of(problems)
    if format == "json":
        rest = {
            "checked": examination.count_checked,
            "skipped": examination.count_skipped,
            "only_before": examination.count_only_before,
            "only_after": examination.count_only_after,
            "suspects": [*map(json_report.finding, ranked)],
            "errors": [problem._asdict() for problem in problems],
        }
        click.echo("], " + json.dumps(rest).removeprefix("{"))
    else:
        if sources and kinds:
            print_lines(_suspects(ranked))
        print_lines(_counts(examination, count_damaged))
    return 2 if problems else int(bool(count_damaged))


def _suspects(ranked: list[Finding]) -> Iterator[str]:
    yield "Findings that could cause this, likeliest first:" if ranked else "No finding in the source could cause this."
    for number, line in enumerate(concise.first_lines(ranked, _MOST_SUSPECTS), 1):
        yield f"  {number}. {line}" if number <= _MOST_SUSPECTS else f"  {line}"


def _counts(examination: Examination, count_damaged: int) -> Iterator[str]:
    if examination.count_only_before:
        yield f"Only in the first archive, and not checked: {counted(examination.count_only_before, 'document')}."
    if examination.count_only_after:
        yield f"Only in the second archive, and checked alone: {counted(examination.count_only_after, 'document')}."
    skipped = f" Skipped {examination.count_skipped} that are not text." if examination.count_skipped else ""
    if examination.count_checked:
        verdict = f"{count_damaged} damaged" if count_damaged else "no damage found"
        yield f"Checked {counted(examination.count_checked, 'document')}: {verdict}.{skipped}"
    elif skipped or not examination.problems:
        yield f"No text record was checked.{skipped}"
