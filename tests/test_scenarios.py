"""Small programs that differ in one thing, each with all that enclint says of it. They are in `scenarios/`.

    ## What is promised
    set charset = "windows-1252"        a setting; before the first promise it holds for the whole file
    --- a.py                            one file or several; without any, those of the promise before
    open(«path», «"r"»)                 a «gap» holds what stands there unless a variant fills it
    * name | "rb"                       a variant: what fills each gap in turn; further lines are indented
      > rule severity confidence fix at LINE `code`
      > says: the message [the label] (the two charsets)
      > see: the related places
      > help: the help line, and the lines that the fix removes (-) and adds (+)

Within a promise, `says`, `see` and `help` are left out where they are as in the finding before. All confidences show.
`python tests/test_scenarios.py` rewrites the `>` lines from what enclint does now. Read its diff.
"""

import difflib
import re
import sys
import tempfile
import tomllib
from pathlib import Path
from typing import NamedTuple

import pytest
from support import ROOT, write

from enclint import api

FILES = sorted(ROOT.glob("tests/scenarios/*.txt"))
DETAILS = ("says", "see", "help")


class Scenario(NamedTuple):
    promise: str
    variant: str
    files: dict
    settings: dict
    findings: list
    """For each, its first line and then its details."""


def settings_in(text):
    return tomllib.loads("\n".join(re.findall(r"(?m)^set (.*)", text)))


def filled(files, variant):
    fillings = iter(re.split(r"(?:^| )\|(?= |$)", variant.removeprefix("*").replace("\n  ", "\n"), flags=re.M))

    def fill(gap):
        indent = re.match(" *", gap.string[gap.string.rfind("\n", 0, gap.start()) + 1 :])[0]
        return (next(fillings, "").strip() or gap[1]).replace("\n", f"\n{indent}")

    made = {name: re.sub("«([^»]*)»", fill, code) for name, code in files.items()}
    assert not any(fillings), f"too few gaps for {variant}"
    return made


def written_findings(lines, details):
    """`details` are those of the finding before, and are kept up to date."""
    findings = []
    for line in lines:
        name, _, text = line.partition(": ")
        if name in DETAILS:
            details[name] = text
            findings[-1][1:] = map(details.get, DETAILS)
        else:
            findings.append([line, *map(details.get, DETAILS)])
    return findings


def parts_of(path):
    """The file's text in order: scenarios, and strings for what lies between them."""
    head, *promises = re.split(r"(?m)^(?=## )", path.read_text(encoding="utf-8"))
    files = {}
    yield head
    for promise in promises:
        frame, *variants = re.split(r"(?m)^(?=\*(?: |$))", promise.rstrip() + "\n")
        before, *named = re.split(r"(?m)^--- (.*)\n", frame)
        files, details = dict(zip(named[::2], named[1::2], strict=True)) or files, {}
        settings = {"min-confidence": "possible"} | settings_in(head) | settings_in(before)
        yield frame
        for variant, *lines in (text.rstrip().split("\n  > ") for text in variants):
            title = before[3:].partition("\n")[0]
            yield Scenario(title, variant, filled(files, variant), settings, written_findings(lines, details))
        yield "\n"


def lint(files, settings):
    if len(files) == 1:
        ((name, code),) = files.items()
        return api.lint_text(code, f"/nowhere/{name}", isolated=True, **settings)
    with tempfile.TemporaryDirectory() as folder:
        return api.lint_paths(write(Path(folder), files), isolated=True, **settings)


def name_of(place, files):
    return max((name for name in files if f"/{place.path}".endswith(f"/{name}")), key=len)


def shown(place, files):
    name = name_of(place, files)
    line = files[name].split("\n")[place.line - 1]
    code = line[place.column - 1 : place.end_column - 1 if place.end_line == place.line else None]
    return f"{'' if name == next(iter(files)) else f'{name}:'}{place.line} `{code}`"


def changes(code, fix):
    fixed = code
    for edit in sorted(fix.edits, key=lambda edit: edit.order())[::-1]:
        fixed = fixed[: edit.start] + edit.text + fixed[edit.end :]
    old, new = code.split("\n"), fixed.split("\n")
    for kind, start, end, new_start, new_end in difflib.SequenceMatcher(None, old, new).get_opcodes():
        if kind != "equal":
            yield from (f"-{number + 1}" for number in range(start, end))
            yield from (f"+`{line.strip()}`" for line in new[new_start:new_end] if line.strip())


def found(scenario):
    files, result = scenario.files, lint(scenario.files, scenario.settings)
    findings = [[f"not checked: {problem.message}", "-", "-", "-"] for problem in result.problems]
    for item in result.findings:
        fix = "no-fix" if item.fix is None else "safe" if item.fix.safe else "unsafe"
        lines = (
            f"{item.rule} {item.severity} {item.confidence} {fix} at {shown(item.place, files)}",
            f"{item.message} [{item.place.message}]" + (" ({} to {})".format(*item.charsets) if item.charsets else ""),
            "; ".join(f"{shown(place, files)} {place.message}" for place in item.related) or "-",
            " ".join([item.help, *(changes(files[name_of(item.place, files)], item.fix) if item.fix else ())]),
        )
        findings.append(["".join(c if c.isprintable() else ascii(c)[1:-1] for c in line) for line in lines])
    return findings


def scenarios():
    for path in FILES:
        for number, scenario in enumerate(part for part in parts_of(path) if isinstance(part, Scenario)):
            yield pytest.param(scenario, id=f"{path.stem} {number}: {scenario.promise}")


@pytest.mark.parametrize("scenario", list(scenarios()))
def test_it_is_as_promised(scenario):
    assert found(scenario) == scenario.findings, "\n".join(scenario.files.values())


def rewritten(path):
    for part in parts_of(path):
        if isinstance(part, str):
            before = {}
            yield part
            continue
        yield f"{part.variant}\n"
        for first, *texts in found(part):
            details = dict(zip(DETAILS, texts, strict=True))
            yield f"  > {first}\n"
            yield from (f"  > {name}: {text}\n" for name, text in details.items() if before.get(name) != text)
            before = details


if __name__ == "__main__":
    for chosen in [Path(name) for name in sys.argv[1:]] or FILES:
        chosen.write_text("".join(rewritten(chosen)).rstrip() + "\n", encoding="utf-8")
