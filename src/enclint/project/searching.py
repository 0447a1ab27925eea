"""A library that also knows which files use a name. It reads the whole project, so only `--fix` asks it."""

import os
import re
from collections import defaultdict
from contextlib import suppress

from enclint import languages
from enclint.project import files, layout, walking
from enclint.project.library import FileLibrary, home_of
from enclint.source import Refusal, Source
from enclint.syntax import Unit

_MOST_USERS_OF_A_RARE_WORD = 30
_ONLY_WORDS = bytes(byte if re.match(rb"\w", bytes([byte])) else ord(" ") for byte in range(256))
_Index = dict[bytes, list[str]]
"""From a word to the files that hold it."""


class SearchingLibrary(FileLibrary):
    def __init__(self, source_roots: tuple[str, ...], encoding: str, language: languages.Language) -> None:
        super().__init__(source_roots, encoding)
        self._language = language
        self._indexes: dict[tuple[str, bool], _Index] = {}

    def adopt(self, source: Source) -> Unit:
        """The unit that other files' calls lead to. Its text need not be what is on disk."""
        path = os.path.abspath(source.path)
        known = self._units.get(path)
        if known and known.source.text == source.text:
            return known
        if known:
            self._forget()
        unit = self._units[path] = self._parse(self._language, source)
        return unit

    def users(self, unit: Unit, word: str) -> list[Unit]:
        """Of a common word, such as `read`, only those that also name the class or the module."""
        paths = unit.once(("users", word), lambda: self._paths_of_users(unit, word))
        return list(filter(None, map(self._unit, paths)))

    def _paths_of_users(self, unit: Unit, word: str) -> list[str]:
        own = os.path.abspath(unit.source.path)
        if not os.path.isfile(own):
            return []
        indexes = [self._index(*place) for place in unit.once("searched", lambda: self._places(unit))]
        holders = _holding(word, indexes) - {own}
        if len(holders) > _MOST_USERS_OF_A_RARE_WORD:
            holders &= _holding(os.path.basename(os.path.splitext(own)[0].removesuffix(os.sep + "__init__")), indexes)
        return sorted(holders)

    def _places(self, unit: Unit) -> list[tuple[str, bool]]:
        """Folders, each with whether those below it count. A file outside any project may lie anywhere."""
        folder, root = home_of(unit)
        holder = layout.project_of(root) or layout.holder_of_package(folder)
        top = (holder, True) if holder else (root, root != folder)
        return [top, *((item, True) for item in self._source_roots)]

    def _index(self, folder: str, deep: bool) -> _Index:
        if (folder, deep) not in self._indexes:
            index = self._indexes[folder, deep] = defaultdict(list)
            beside = (os.path.join(folder, name) for name in layout.listing(folder))
            for path in walking.sources_under(folder).paths if deep else beside:
                language = languages.for_name(path)
                with suppress(OSError, Refusal):
                    if language and language.platforms == self._language.platforms:
                        for word in _words(files.read(path)):
                            index[word].append(path)
        return self._indexes[folder, deep]


def _words(data: bytes) -> set[bytes]:
    return set(data.translate(_ONLY_WORDS).split())


def _holding(name: str, indexes: list[_Index]) -> set[str]:
    """The files that hold each word of a name."""
    words = _words(name.encode("ascii", "replace"))
    holders = [{path for index in indexes for path in index.get(word, ())} for word in words]
    return set.intersection(*holders) if holders else set()
