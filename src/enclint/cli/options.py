"""What several commands share: options, among them those that stand above a settings file, and the progress bar."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, TypeVar

import click

from enclint import charsets
from enclint.findings import CONFIDENCES
from enclint.project.config import KEYS, Configuration
from enclint.terminal import suggestion

F = TypeVar("F", bound=Callable[..., Any])
_PATIENCE = 1.0  # Seconds before a progress bar shows.
_LISTS = ("select", "ignore", "exclude")
_SETTINGS = (
    click.option("--select", multiple=True, metavar="RULES", help="Report only these rules (comma-separated)."),
    click.option("--ignore", multiple=True, metavar="RULES", help="Do not report these rules."),
    click.option("--exclude", multiple=True, metavar="PATTERNS", help="Skip these paths, written as in .gitignore."),
    click.option("--force-exclude", is_flag=True, default=None, help="Apply excludes to files named outright too."),
    click.option("--charset", metavar="NAME", help="The charset that fixes pin.  [default: UTF-8]"),
    click.option("--java-release", type=int, metavar="N", help="The oldest Java that fixes must run on."),
    click.option("--python-version", metavar="X.Y", help="The oldest Python that fixes must run on."),
    click.option("--assume-no-bom", is_flag=True, default=None, help="No text or file starts with a BOM."),
    click.option("--source-encoding", metavar="NAME", help="The encoding of source files.  [default: UTF-8]"),
    click.option(
        "--min-confidence", type=click.Choice(CONFIDENCES), help="Hide less sure findings.  [default: likely]"
    ),
    click.option(
        "--fail-on", type=click.Choice(["warning", "error"]), help="The severity that fails.  [default: warning]"
    ),
    click.option("--report-unused-suppressions", is_flag=True, default=None, help="Report idle `enclint: ignore`."),
    click.option("--config", type=click.Path(dir_okay=False), help="Use this settings file for all files."),
    click.option("--isolated", is_flag=True, help="Ignore all settings files."),
)


def settings_options(command: F) -> F:
    for option in reversed(_SETTINGS):
        command = option(command)
    return command


def _known_charset(context: click.Context, option: click.Parameter, name: str | None) -> str | None:
    from enclint.triage import decoding

    if name and not decoding.charset_of(name):
        raise click.UsageError(f"--encoding: unknown charset '{name}'{suggestion(name, charsets.jvm_names())}")
    return name


_FOLDER = click.Path(exists=True, file_okay=False)
search_home = click.option("--search-home", type=_FOLDER, help="Funnelback's folder.  [default: found above the file]")
sources = click.option("--source", "sources", type=_FOLDER, multiple=True, help="Look for filters' sources here too.")
encoding = click.option(
    "--encoding", metavar="NAME", callback=_known_charset, help="The charset that an HTTP header would name."
)
text_or_json = click.option("--format", type=click.Choice(["text", "json"]), default="text", help="[default: text]")


def configuration(options: dict[str, Any]) -> Configuration:
    if options["config"] and options["isolated"]:
        raise click.UsageError("--config and --isolated exclude each other")
    flags = {key: value for key in KEYS if (value := options.get(key.replace("-", "_"))) not in (None, ())}
    for key in flags.keys() & _LISTS:
        flags[key] = [item.strip() for value in flags[key] for item in value.split(",") if item.strip()]
    return Configuration(flags, options["config"], options["isolated"])


@contextmanager
def progress(total: int, label: str) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with each amount done. A bar shows on a terminal, once the run proves long."""
    due, done, bar = time.monotonic() + _PATIENCE if total and sys.stderr.isatty() else None, 0, None
    with ExitStack() as stack:

        def advance(amount: int) -> None:
            nonlocal done, bar
            done += amount
            if bar:
                bar.update(amount)
            elif due and time.monotonic() > due:
                bar = stack.enter_context(click.progressbar(length=total, label=label, file=sys.stderr))
                bar.update(done)

        yield advance
