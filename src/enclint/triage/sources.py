"""Finds a class's source by the package that it declares, whatever its folder."""

import os
from collections.abc import Sequence
from functools import cached_property

from enclint import languages
from enclint.project import files, walking
from enclint.source import Refusal

_SUFFIXES = (".groovy", ".java")


def package_of(path: str) -> str:
    """Empty if the file declares none, or cannot be read. Whoever checks or runs the file reports that."""
    try:
        language = languages.for_file(path, b"")
        return language.parse(language.decode(path, files.read(path), "utf-8")).package
    except (OSError, Refusal):
        return ""


def _stands_at(path: str, class_name: str) -> bool:
    return os.path.splitext(path)[0].endswith(os.sep + class_name.replace(".", os.sep))


class Sources:
    def __init__(self, class_roots: Sequence[str], folders: Sequence[str]) -> None:
        """Funnelback loads classes from `class_roots`. `folders` are other places to look, at any depth."""
        self.class_roots = list(class_roots)
        self.folders = list(folders)
        self._packages: dict[str, str] = {}

    @cached_property
    def by_name(self) -> dict[str, list[str]]:
        """Each source file, under its name in lower case and without the suffix."""
        paths = []
        for root in self.class_roots:
            # Funnelback loads a class whether or not git ignores it.
            paths += sorted(os.path.join(folder, name) for folder, _, names in os.walk(root) for name in names)
        for folder in self.folders:
            paths += walking.sources_under(folder).paths
        by_name: dict[str, list[str]] = {}
        for path in dict.fromkeys(paths):
            name, suffix = os.path.splitext(os.path.basename(path))
            if suffix in _SUFFIXES:
                by_name.setdefault(name.lower(), []).append(path)
        return by_name

    def package(self, path: str) -> str:
        if path not in self._packages:
            self._packages[path] = package_of(path)
        return self._packages[path]

    def find(self, class_name: str) -> str | None:
        """The file of a top-level class. The one that Funnelback would load comes first."""
        package, _, name = class_name.rpartition(".")
        namesakes = [path for path in self.by_name.get(name.lower(), ()) if _stands_at(path, name)]
        for root in self.class_roots:
            for suffix in _SUFFIXES:
                if (path := os.path.join(root, *class_name.split(".")) + suffix) in namesakes:
                    return path
        declaring = [path for path in namesakes if self.package(path) == package]
        silent = [path for path in namesakes if not self.package(path) and _stands_at(path, class_name)]
        return next(iter(declaring + silent), None)

    def in_other_case(self, class_name: str) -> str | None:
        """A file that would be the class's source but for letter case."""
        package, _, name = class_name.lower().rpartition(".")
        for path in self.by_name.get(name, ()):
            declared = self.package(path).lower()
            if declared == package or (not declared and _stands_at(path.lower(), class_name.lower())):
                return path
        return None
