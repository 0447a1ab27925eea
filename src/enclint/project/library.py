"""Finds a project's other files by name. What it finds depends on the tree alone, never on the command line."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from enclint import languages
from enclint.project import files, layout
from enclint.source import Refusal, Source
from enclint.syntax import Irregular, Unit

T = TypeVar("T")
_MOST_CACHED_CHARACTERS = 3_000_000


def home_of(unit: Unit) -> tuple[str, str]:
    """A file's folder, and the source root that its package implies."""
    folder = unit.once("folder", lambda: os.path.dirname(os.path.abspath(unit.source.path)))
    return folder, folder.removesuffix(os.sep + unit.package.replace(".", os.sep))


class FileLibrary:
    def __init__(self, source_roots: tuple[str, ...], encoding: str) -> None:
        self._source_roots = source_roots
        self._encoding = encoding
        self._packages: dict[tuple[str, ...], dict[str, str]] = {}
        self._units: dict[str, Unit | None] = {}
        self._cached_characters = 0
        self._irregular: set[str] = set()

    def trim(self) -> None:
        """Keeps memory flat over a large tree. Call it between files."""
        if self._cached_characters > _MOST_CACHED_CHARACTERS:
            self._forget()

    def _forget(self) -> None:
        self._units, self._cached_characters = {}, 0

    def find(self, unit: Unit, name: str, far: bool) -> Unit | None:
        package, _, simple_name = name.rpartition(".")
        folder, root = home_of(unit)
        package_path = package.replace(".", os.sep)
        key = (folder if package == unit.package else "", root, package_path)
        if key not in self._packages:
            roots = (*layout.module_roots(root), *self._source_roots)
            folders = dict.fromkeys(
                filter(None, [key[0], *(os.path.join(item, package_path).rstrip(os.sep) for item in roots)])
            )
            self._packages[key] = {
                entry.rpartition(".")[0]: os.path.join(place, entry)
                for place in reversed(folders)
                for entry in layout.listing(place)
                if entry.endswith(layout.JVM_SUFFIXES)
            }
        path = self._packages[key].get(simple_name)
        if path is None and far and package and (project := layout.project_of(root)):
            candidates = layout.package_in(project, package, unit.package.partition(".")[0]).get(simple_name, [])
            path = max(candidates, key=lambda item: len(os.path.commonprefix([item, folder])), default=None)
        found = self._unit(path) if path else None
        return found if found and found.package == package else None

    def module(self, unit: Unit, name: str) -> Unit | None:
        folder, relative = home_of(unit)[0], name.lstrip(".")
        if dots := len(name) - len(relative):
            roots = tuple(files.ancestors(folder)[dots - 1 : dots])
        elif name.partition(".")[0] in sys.stdlib_module_names:
            return None
        else:
            roots = (*layout.import_roots(folder), *self._source_roots)
        path = layout.module_file(roots, relative)
        return self._unit(path) if path else None

    def users(self, unit: Unit, word: str) -> list[Unit]:
        """A check never searches the project."""
        return []

    def is_among_tests(self, path: str) -> bool:
        return layout.is_among_tests(os.path.abspath(path))

    def with_retries(self, work: Callable[[Callable[[str], bool]], T]) -> T:
        while True:
            try:
                return work(self._is_irregular)
            except Irregular as error:
                self._irregular.add(os.path.abspath(error.path))
                self._forget()  # Any unit may hold the half of a result.

    def _is_irregular(self, path: str) -> bool:
        return bool(self._irregular) and os.path.abspath(path) in self._irregular

    def _parse(self, language: languages.Language, source: Source) -> Unit:
        self._cached_characters += len(source.text)
        with suppress(Irregular):
            return language.parse(source, self._is_irregular(source.path))
        return language.parse(source, whole=True)

    def _unit(self, path: str) -> Unit | None:
        if path not in self._units:
            self._units[path] = None
            # A file that cannot be read leaves its types unknown. It is reported when it is itself checked.
            with suppress(OSError, Refusal):
                language = languages.for_file(path, b"")
                source = language.decode(files.display(path), files.read(path), self._encoding)
                self._units[path] = self._parse(language, source)
        return self._units[path]
