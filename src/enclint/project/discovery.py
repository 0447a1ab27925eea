"""Turns the paths on a command line into the files to check."""

import os
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from enclint import languages
from enclint.findings import Problem
from enclint.project import files, patterns, walking
from enclint.project.config import Configuration
from enclint.settings import Settings


class Task(NamedTuple):
    path: str
    """As it is shown."""
    settings: Settings
    named: bool = True
    """It was named outright, and not found in a folder."""
    held: Mapping[int, str] = {}
    """The conversions that a fix must leave alone, by offset, each with the reason."""


def is_excluded(path: str, settings: Settings, configuration: Configuration) -> bool:
    by_flag = configuration.excluded_by_flag and patterns.matches(configuration.excluded_by_flag, path, os.getcwd())
    return bool(by_flag or (settings.exclude and patterns.matches(settings.exclude, path, settings.folder)))


def _is_script(path: str) -> bool:
    return languages.for_first_line(files.start_of(path, languages.FIRST_LINE_BYTES)) is not None


def discover(
    paths: Sequence[str], configuration: Configuration, ignore_unknown: bool = False
) -> tuple[list[Task], list[Problem]]:
    """`ignore_unknown` passes over a named file in another language, which is otherwise a problem."""
    tasks: dict[str, Task] = {}
    problems: list[Problem] = []
    for given in paths:
        top = os.path.abspath(given)
        if not os.path.isdir(top):
            if ignore_unknown and os.path.lexists(top) and not (languages.for_name(top) or _is_script(top)):
                continue
            settings = configuration.for_file(top)
            if not (settings.force_exclude and is_excluded(top, settings, configuration)):
                tasks[top] = Task(files.display(top), settings)
            continue
        listing, shown = walking.sources_under(top), files.display(top)
        problems += listing.problems
        # Asked for from above the working folder, a file below it is still shown by its shortest path.
        prefix = None if shown.strip("./") == "" and shown != "." else "" if shown == "." else shown + "/"
        for path in (*listing.paths, *filter(_is_script, listing.possible_scripts)):
            settings = configuration.for_file(path)
            if not is_excluded(path, settings, configuration):
                name = files.display(path) if prefix is None else prefix + path[len(top) + 1 :].replace(os.sep, "/")
                tasks.setdefault(path, Task(name, settings, named=False))
    return [tasks[path] for path in sorted(tasks)], problems
