"""enclint as a library. Keyword arguments are settings, with `_` for `-`: `java_release=11`."""

import os
from collections.abc import Iterable
from typing import Any, NamedTuple

from enclint.findings import Finding, Fix, Place, Problem
from enclint.project import discovery, layout, runner
from enclint.project.config import Configuration
from enclint.project.worker import Mode, Worker
from enclint.source import Refusal

__all__ = ["Finding", "Fix", "Fixed", "Linted", "Place", "Problem", "Refusal", "fix_text", "lint_paths", "lint_text"]
AnyPath = str | os.PathLike[str]


class Linted(NamedTuple):
    findings: list[Finding]
    problems: list[Problem]
    """What could not be checked. No findings means clean only if this is empty too."""


class Fixed(NamedTuple):
    text: str
    findings: list[Finding]
    """Those that remain."""
    problems: list[Problem]


def _as_in_toml(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_as_in_toml(item) for item in value]
    return os.fspath(value) if isinstance(value, os.PathLike) else value


def _configuration(settings: dict[str, Any], isolated: bool) -> Configuration:
    layout.forget_the_tree()
    flags = {key.replace("_", "-"): _as_in_toml(value) for key, value in settings.items()}
    return Configuration(flags, isolated=isolated)


def lint_text(text: str, filename: AnyPath, *, isolated: bool = False, **settings: Any) -> Linted:
    """`filename` tells the language, and where to look for settings and for other classes. It need not exist."""
    chosen = _configuration(settings, isolated).for_file(os.path.abspath(filename))
    _, result = Worker(Mode()).lint_text(os.fspath(filename), text, chosen)
    return Linted(result.findings, result.problems)


def fix_text(text: str, filename: AnyPath, *, unsafe: bool = False, isolated: bool = False, **settings: Any) -> Fixed:
    chosen = _configuration(settings, isolated).for_file(os.path.abspath(filename))
    worker = Worker(Mode(unsafe=unsafe))
    linter, before = worker.lint_text(os.fspath(filename), text, chosen)
    result = worker.fixer(linter, chosen).plan_alone(before, chosen).fixed.result
    bom = "\ufeff" if text.startswith("\ufeff") else ""
    return Fixed(bom + result.unit.source.text if result.unit else text, result.findings, result.problems)


def lint_paths(paths: AnyPath | Iterable[AnyPath], *, isolated: bool = False, **settings: Any) -> Linted:
    """Checks a file or a folder, or several, in this process."""
    if isinstance(paths, str | os.PathLike):
        paths = [paths]
    tasks, problems = discovery.discover([os.fspath(path) for path in paths], _configuration(settings, isolated))
    outcomes = runner.run(tasks, Mode(), parallel=False)
    problems += [problem for outcome in outcomes for problem in outcome.problems]
    return Linted([finding for outcome in outcomes for finding in outcome.findings], problems)
