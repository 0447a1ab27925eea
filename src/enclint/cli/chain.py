"""`enclint chain`."""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from typing import Any

import click

from enclint.cli import complain_of, options, print_lines
from enclint.project import files
from enclint.report import concise
from enclint.report import json as json_report
from enclint.report import text as text_report
from enclint.source import Refusal
from enclint.terminal import printable, wants_colour
from enclint.triage import collection
from enclint.triage.inquiry import Inquiry

_MOST_FINDINGS = 5
_LISTS = ("filters", "scripts", "symptom", "suspects", "crawls", "notes")


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, readable=False))
@options.search_home
@options.sources
@click.option("--text", help="Garbled text from the collection, to rank the suspects by.")
@options.text_or_json
@options.settings_options
def chain(
    file: str, search_home: str | None, sources: tuple[str, ...], text: str | None, format: str, **given: Any
) -> int:
    """Check the filters and scripts of a collection.cfg, and say how to confirm the guilty one.

    Exits with 0 if none is suspect, and 1 if one is. Exits with 2 if a file could not be read, or if none is suspect
    but a filter or script of yours was not checked.
    """
    configuration = options.configuration(given)
    try:
        found = collection.read(file, search_home, sources)
        document = Inquiry(found, configuration, text).document(file, search_home, sources)
    except (OSError, Refusal) as error:
        problem = {"path": files.display(getattr(error, "filename", None) or file), "message": files.reason(error)}
        document = {**{key: [] for key in _LISTS}, "next": None, "errors": [problem]}
    complain_of((problem["path"], problem["message"]) for problem in document["errors"])
    if format == "json":
        for item in (*document["filters"], *document["scripts"]):
            item["findings"] = [json_report.finding(finding) for finding in item["findings"]]
        click.echo(json.dumps(document))
    else:
        print_lines(_listing(document, wants_colour(sys.stdout)))
        print_lines(map(printable, _conclusion(document)))
    return 2 if document["errors"] else int(bool(document["suspects"]))


def _listing(document: dict[str, Any], colour: bool) -> Iterator[str]:
    key = step = None
    for item in (*document["filters"], *document["scripts"]):
        if item["key"] != key:
            key, step = item["key"], None
            yield printable(key)
        label = "" if "step" not in item else "or" if item["step"] == step else f"{item['step']}."
        step = item.get("step")
        rules = Counter(finding.rule for finding in item["findings"])
        status = ", ".join(f"{count} {rule}" for rule, count in rules.items()) or item["status"]
        if item["reason"]:
            status += f" ({item['reason']})"
        status = text_report.paint(printable(status), "red", colour and bool(rules))
        yield f"{label:>5} {printable(item['name'])}: {status}"
        if item["source"] and item["source"] != item["name"]:
            yield f"      {printable(item['source'])}"
        if item["reaches"]:
            yield f"      reaches {printable(', '.join(item['reaches']))}"


def _conclusion(document: dict[str, Any]) -> Iterator[str]:
    items = [*document["filters"], *document["scripts"]]
    yield from (f"note: {note}" for note in document["notes"])
    if document["symptom"]:
        yield from ("", f"The symptom: {'; '.join(document['symptom'])}.")
    if document["suspects"]:
        yield from ("", "Suspects, likeliest first:")
    elif any(item["status"] == "clean" for item in items):
        count_unchecked = sum(item["status"] == "not checked" for item in items)
        unchecked = f" Not checked: {count_unchecked} of {len(items)}." if count_unchecked else ""
        yield from ("", f"No filter or script that could be checked is suspect.{unchecked}")
    for name in document["suspects"]:
        yield from _suspect(next(item for item in items if item["name"] == name and item["findings"]))
    if command := document["next"]:
        is_replay = command.startswith("enclint replay")
        yield from ("", "Next, run the code on sample pages:" if is_replay else "Next, read the findings in full:")
        yield f"  {command}"
    if document["crawls"]:
        yield ""
        yield "To confirm by crawling, set the lines of crawl 1, run a full update, and look at an HTML page:"
    for crawl in document["crawls"]:
        yield f"  Crawl {crawl['number']}, without {', '.join(crawl['without'])}"
        yield from (f"    {line}" for line in crawl["lines"])
        yield f"    clean: {_outcome(crawl['if_clean'])}; still damaged: {_outcome(crawl['if_damaged'])}"


def _suspect(item: dict[str, Any]) -> Iterator[str]:
    yield f"  {item['name']}" + (" (its findings do not fit the symptom)" if item["fits"] is False else "")
    yield from (f"    {line}" for line in concise.first_lines(item["findings"], _MOST_FINDINGS))


def _outcome(step: dict[str, Any]) -> str:
    if "crawl" in step:
        return f"go to crawl {step['crawl']}"
    return f"it is {step['filter']}" if step["filter"] else "no single filter is to blame"
