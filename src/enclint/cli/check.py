"""`enclint check`."""

import os
import sys
from typing import Any, TextIO

import click

from enclint import report
from enclint.cli import complain, complain_of, options
from enclint.findings import Problem
from enclint.project import collector, discovery, files, runner
from enclint.project.baseline import Baseline
from enclint.project.config import Configuration
from enclint.project.discovery import Task
from enclint.project.worker import Mode, Outcome, Worker
from enclint.source import MAX_BYTES, Refusal
from enclint.terminal import counted, printable, wants_colour


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(readable=False))
@click.option("--fix", is_flag=True, help="Make the safe fixes.")
@click.option("--unsafe-fixes", is_flag=True, help="With --fix or --diff, also those that may change behaviour.")
@click.option("--diff", is_flag=True, help="Print the fixes as a diff, and change nothing.")
@click.option("--format", type=click.Choice(report.FORMATS), default="text", help="[default: text]")
@click.option("--output-file", "-o", type=click.Path(dir_okay=False), help="Write the report here.")
@click.option("--statistics", is_flag=True, help="Print counts by rule in place of the findings.")
@click.option("--baseline", type=click.Path(dir_okay=False), help="Report only findings that this file lacks.")
@click.option("--write-baseline", is_flag=True, help="Record today's findings in the --baseline file.")
@click.option("--stdin-filename", metavar="PATH", help="Check standard input as if it were this file.")
@click.option("--ignore-unknown", is_flag=True, help="Pass over named files that are in another language.")
@click.option("--exit-zero", is_flag=True, help="Exit with 0 even if findings remain.")
@options.settings_options
def check(paths: tuple[str, ...], **given: Any) -> int:
    """Check files and folders (default: the working folder).

    Exits with 0 if all is clean or fixed, 1 if findings remain, and 2 if it could not do the whole job.
    """
    _refuse_conflicts(paths, given)
    collector.take_over()
    configuration = options.configuration(given)
    baseline = Baseline(given["baseline"], must_exist=not given["write_baseline"]) if given["baseline"] else None
    mode = Mode(given["fix"], given["unsafe_fixes"], given["diff"], None if given["write_baseline"] else baseline)
    tasks, outcomes, problems = _run(paths, given, configuration, mode)
    problems += [problem for outcome in outcomes for problem in outcome.problems]
    findings = [finding for outcome in outcomes for finding in outcome.findings]
    run = report.Run(
        findings,
        problems,
        count_checked=sum(outcome.checked for outcome in outcomes),
        count_fixed=sum(outcome.count_fixed for outcome in outcomes),
        count_accepted=sum(outcome.count_accepted for outcome in outcomes),
    )
    complain_of(problems)
    if not run.count_checked and not problems:
        complain(f"no Groovy, Java or Python files to check in {', '.join(paths or [given['stdin_filename'] or '.'])}")
    if baseline and given["write_baseline"]:
        baseline.write((outcome.path for outcome in outcomes if outcome.checked), findings)
        click.echo(
            f"Recorded {counted(len(findings), 'finding')} in {printable(baseline.path)}.",
            err=given["format"] != "text",
        )
        return 2 if problems else 0
    _print(run, outcomes, given)
    fail_on = {task.path: task.settings.fail_on for task in tasks} if findings else {}
    fails = any(fail_on[item.place.path] == "warning" or item.severity == "error" for item in findings)
    return 2 if problems else int(fails and not given["exit_zero"])


def _refuse_conflicts(paths: tuple[str, ...], given: dict[str, Any]) -> None:
    conflicts = (
        (
            "-" in paths and not given["stdin_filename"],
            "standard input needs --stdin-filename, which tells its language",
        ),
        (given["stdin_filename"] and set(paths) - {"-"}, "--stdin-filename reads standard input, and takes no paths"),
        (given["write_baseline"] and not given["baseline"], "--write-baseline needs --baseline FILE"),
        (given["write_baseline"] and given["diff"], "--write-baseline and --diff exclude each other"),
        (
            given["diff"] and given["format"] != "text" and not given["output_file"],
            "--diff with --format needs --output-file",
        ),
        (
            given["statistics"] and given["format"] not in ("text", "concise"),
            "--statistics is a text report: drop --format",
        ),
    )
    for applies, message in conflicts:
        if applies:
            raise click.UsageError(message)


def _run(
    paths: tuple[str, ...], given: dict[str, Any], configuration: Configuration, mode: Mode
) -> tuple[list[Task], list[Outcome], list[Problem]]:
    if stdin_name := given["stdin_filename"]:
        path, data = os.path.abspath(stdin_name), _standard_input()
        task = Task(files.display(path), configuration.for_file(path))
        if task.settings.force_exclude and discovery.is_excluded(path, task.settings, configuration):
            return [], [Outcome(task.path, [], [], checked=False, output=data)], []
        return [task], [Worker(mode).run(task, data)], []
    tasks, problems = discovery.discover(paths or ["."], configuration, given["ignore_unknown"])
    with options.progress(len(tasks), "Checking") as advance:
        return tasks, runner.run(tasks, mode, advance), problems


def _standard_input() -> bytes:
    try:
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    except OSError as error:
        raise Refusal(f"standard input: {files.reason(error)}") from None


def _print(run: report.Run, outcomes: list[Outcome], given: dict[str, Any]) -> None:
    stream: TextIO = sys.stdout
    format = "statistics" if given["statistics"] else given["format"]
    if given["diff"] or (given["fix"] and given["stdin_filename"]):
        # Standard output is taken by code, whose bytes must stay as they are.
        stream = sys.stderr
        _write_code(b"".join(outcome.output for outcome in outcomes if outcome.count_fixed or not given["diff"]))
    if given["diff"]:
        stream.write(f"The diff fixes {run.count_fixed} of {counted(len(run.findings), 'finding')}.\n")
        run = run._replace(count_fixed=0)
    if given["output_file"]:
        _write_report(given["output_file"], report.render(format, run))
    elif not given["diff"]:
        stream.write(report.render(format, run, wants_colour(stream)))


def _write_report(path: str, text: str) -> None:
    """A file is replaced at once, so that a failure leaves the old report whole."""
    data = text.encode("utf-8", "backslashreplace")
    is_stream = path.startswith(("/dev/std", "/dev/fd/")) or (os.path.exists(path) and not os.path.isfile(path))
    try:
        if is_stream:
            with open(path, "ab") as stream:
                stream.write(data)
        else:
            os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
            files.replace(path, None, data)
    except (OSError, Refusal) as error:
        raise Refusal(f"{path}: {files.reason(error)}") from None


def _write_code(code: bytes) -> None:
    if sys.stdout.isatty():
        lines = code.decode("utf-8", "surrogateescape").replace("\t", "    ").replace("\r\n", "\n").split("\n")
        sys.stdout.write("\n".join(map(printable, lines)))
    else:
        sys.stdout.buffer.write(code)
    sys.stdout.flush()
