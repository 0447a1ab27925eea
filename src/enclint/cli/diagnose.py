"""`enclint diagnose`."""

import json
import sys
import unicodedata
from collections.abc import Iterator
from typing import Any

import click

from enclint import charsets
from enclint.cli import complain, options, print_lines
from enclint.findings import Finding
from enclint.project import discovery, runner
from enclint.project.worker import Mode
from enclint.report import json as json_report
from enclint.report import text as text_report
from enclint.terminal import counted, printable, suggestion, wants_colour
from enclint.triage import decoding, suspects
from enclint.triage.damage import Damage, Example
from enclint.triage.examination import Examination

_MOST_NAMED, _MOST_SUSPECTS = 8, 10


@click.command()
@click.argument("inputs", nargs=-1, metavar="[FILE | BEFORE AFTER]", type=click.Path(allow_dash=True, readable=False))
@click.option("--text", help="Diagnose this text.")
@click.option(
    "--encoding", metavar="NAME", help="The charset that the bytes are said to be in, as an HTTP header would."
)
@click.option(
    "--source", "sources", multiple=True, type=click.Path(exists=True), help="Rank the findings in this code."
)
@click.option("--format", type=click.Choice(["text", "json"]), default="text", help="[default: text]")
@options.settings_options
def diagnose(
    inputs: tuple[str, ...], text: str | None, encoding: str | None, sources: tuple[str, ...], format: str, **given: Any
) -> int:
    """Explain garbled text in a file, a WARC file or standard input, or what changed between two of them.

    Exits with 0 if no damage is found, 1 if some is, and 2 if the input could not all be read.
    """
    if len(inputs) > 2 or (inputs and text is not None) or (not inputs and text is None and sys.stdin.isatty()):
        raise click.UsageError("give one file, two files (before and after), standard input or --text")
    if encoding and not decoding.charset_of(encoding):
        raise click.UsageError(f"--encoding: unknown charset '{encoding}'{suggestion(encoding, charsets.jvm_names())}")
    configuration, examination = options.configuration(given), Examination(encoding, options.progress)
    kinds: dict[object, Damage] = {}
    count_damaged, colour = 0, wants_colour(sys.stdout)
    # Each document is printed as it is found, so that an archive of any size fits in memory.
    sys.stdout.write('{"documents": [' * (format == "json"))
    for name, damages in examination.of_files(inputs or ("-",)) if text is None else examination.of_text(text):
        kinds |= {item[:4]: item for item in damages}
        if format == "json":
            sys.stdout.write(
                ", " * bool(count_damaged) + json.dumps({"name": name, "damage": [*map(damage_as_json, damages)]})
            )
        else:
            print_lines(line for item in damages for line in damage_as_text(name, item, colour))
        count_damaged += 1
    tasks, problems = discovery.discover(sources if kinds else (), configuration)
    outcomes = runner.run(tasks, Mode())
    problems = [*examination.problems, *problems, *(problem for outcome in outcomes for problem in outcome.problems)]
    ranked = suspects.rank([finding for outcome in outcomes for finding in outcome.findings], list(kinds.values()))
    for problem in problems:
        complain(f"{problem.path}: {problem.message}")
    if format == "json":
        rest = {
            "checked": examination.count_checked,
            "skipped": examination.count_skipped,
            "only_before": examination.count_only_before,
            "only_after": examination.count_only_after,
            "suspects": [*map(json_report.finding, ranked)],
        }
        click.echo("], " + json.dumps(rest | {"errors": [problem._asdict() for problem in problems]})[1:])
    else:
        print_lines(_closing(examination, count_damaged, ranked if sources and kinds else None))
    return 2 if problems else int(bool(count_damaged))


def _names(text: str) -> list[str]:
    def named(character: str) -> str:
        if "\udc80" <= character <= "\udcff":
            return f"byte {ord(character) & 0xFF:02X}"
        return f"U+{ord(character):04X} {unicodedata.name(character, 'control or unassigned')}"

    return [named(character) for character in text[:_MOST_NAMED]] + ["..."] * (len(text) > _MOST_NAMED)


def _example_as_json(example: Example) -> dict[str, Any]:
    spot = example.spot
    place = {key: getattr(spot, key) for key in ("line", "column", "byte_offset", "hex", "text", "written")}
    context = {"context": spot.before + spot.text + spot.after, "repaired_context": example.repaired_line}
    return place | {"characters": _names(spot.text), "repaired": example.repaired} | context


def damage_as_json(item: Damage) -> dict[str, Any]:
    facts = {key: getattr(item, key) for key in ("kind", "cause", "encoded", "decoded", "times", "note")}
    return facts | {"count": item.count_places, "places": [*map(_example_as_json, item.examples)]}


def damage_as_text(name: str, item: Damage, colour: bool) -> Iterator[str]:
    title = text_report.paint(f"damage[{item.kind}]", "red", colour)
    yield f"{title}: {item.cause} ({counted(item.count_places, 'place')})"
    for spot, repaired, repaired_line in item.examples:
        yield f"  --> {printable(name)}:{spot.line}:{spot.column} (byte {spot.byte_offset})"
        yield f"      text:       {printable(spot.before + spot.written + spot.after)}"
        yield f"      bytes:      {spot.hex[:119]}{' ...' * (len(spot.hex) > 119)}"
        yield f"      characters: {', '.join(_names(spot.text))}"
        if repaired is not None and repaired != spot.text:
            yield f"      should be:  {', '.join(_names(repaired)) or 'nothing'}"
            yield f"      repaired:   {printable(repaired_line or '')}"
    yield from [f"  = note: {item.note}"] * bool(item.note)
    yield ""


def _closing(examination: Examination, count_damaged: int, ranked: list[Finding] | None) -> Iterator[str]:
    if ranked is not None:
        yield (
            "Findings that could cause this, likeliest first:"
            if ranked
            else "No finding in the source could cause this."
        )
        for number, finding in enumerate(ranked[:_MOST_SUSPECTS], 1):
            yield f"  {number}. {text_report.location(finding.place)}: {text_report.heading(finding, False)}"
        yield from [f"  and {len(ranked) - _MOST_SUSPECTS} more; --format json lists all"] * (
            len(ranked) > _MOST_SUSPECTS
        )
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
