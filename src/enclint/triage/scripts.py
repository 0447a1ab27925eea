"""A collection's code outside its filter chain: its gatherer, hook scripts, workflow commands and `textify.cfg`."""

import os
import re
import sys
from collections.abc import Iterator
from typing import NamedTuple

from enclint import languages
from enclint.findings import Problem
from enclint.project import files
from enclint.source import Refusal
from enclint.triage import collection as collections
from enclint.triage.collection import Collection

TEXTIFY = "textify.cfg"
_COMMAND_KEY = re.compile(r"[\w.-]+_command")
_WORD = re.compile(r"""(?>"[^"]*+"|'[^']*+'|[^\s"';|&<>()`=])++""")
_VARIABLE = re.compile(r"\$\{(\w+)\}|\$(\w+)|%(\w+)%")
_MODULE = re.compile(r"python[\d.}]{0,6} -m ([\w.]+)")
_CLASS_NAME = re.compile(r"(?>[a-z_]\w*+\.)++[A-Z]\w*+")
_SHELL_SUFFIXES = (".sh", ".bash", ".bat", ".cmd")
_OTHER_SUFFIXES = (".pl", ".rb", ".php", ".js", ".ps1")
_OTHER_LANGUAGE, _NO_SOURCE = "not Groovy, Java or Python", "no source found"


class Script(NamedTuple):
    key: str
    """What runs it: `gatherer`, `hook`, a command's setting, or `textify.cfg` and an extension."""
    name: str
    path: str | None = None
    reason: str | None = None
    """Why there is no `path` to check."""

    @property
    def is_checkable(self) -> bool:
        """It is Groovy, Java or Python, whether or not its source was found."""
        return bool(self.path or (self.reason == _NO_SOURCE and languages.for_name(self.name)))


def scripts_of(collection: Collection, problems: list[Problem]) -> list[Script]:
    scripts = []
    for name in sorted(os.listdir(collection.folder)):
        path = os.path.join(collection.folder, name)
        if name == "custom_gather.groovy" or (name.startswith("hook_") and name.endswith(".groovy")):
            scripts.append(Script("hook" if name.startswith("hook_") else "gatherer", files.display(path), path))
    for key, command in collection.values.items():
        if command and _COMMAND_KEY.fullmatch(key):
            scripts += _Command(collection, key, problems).scripts(command)
    return scripts + list(_converters(collection, problems))


def _converters(collection: Collection, problems: list[Problem]) -> Iterator[Script]:
    """For each extension, the collection's command stands above the server's."""
    own, seen = os.path.join(collection.folder, TEXTIFY), set[str]()
    for path in filter(os.path.lexists, [own, *collections.server_files(collection.search_home, TEXTIFY)]):
        try:
            commands = collections.read_settings(path, [])
        except (OSError, Refusal) as error:
            problems.append(Problem(files.display(path), files.reason(error)))
            continue
        for extension, command in commands.items():
            if command and extension not in seen:
                found = _Command(collection, f"{TEXTIFY} {extension}", problems).scripts(command)
                # Funnelback's own converters are no news.
                yield from (script for script in found if script.path or not path.endswith(".default"))
        seen.update(commands)


class _Command:
    """Finds the scripts that a command line names, also by way of shell scripts."""

    def __init__(self, collection: Collection, key: str, problems: list[Problem]) -> None:
        self._collection, self._key, self._problems = collection, key, problems
        self._variables = {"COLLECTION_NAME": collection.name, "SEARCH_HOME": "/"}
        self._seen: set[str] = set()

    def scripts(self, command: str) -> list[Script]:
        folder = self._collection.folder
        found = list(self._in_line(collections.with_settings(command, self._collection.values), folder))
        return found or [Script(self._key, command, reason="names no script")]

    def _in_line(self, line: str, folder: str) -> Iterator[Script]:
        line = _MODULE.sub(_file_of_module, line)
        for written in _WORD.findall(line):
            word = re.sub("[\"']", "", written)
            found = list(self._named_by(word, folder))
            # Quotes hold a path with spaces or, after `sh -c`, a whole command.
            if " " in word and not any(script.path or script.reason == _OTHER_LANGUAGE for script in found):
                found = list(self._in_line(word, folder))
            yield from found

    def _named_by(self, word: str, folder: str) -> Iterator[Script]:
        word = _VARIABLE.sub(lambda found: self._variables.get(found[found.lastindex or 0], "$"), word)
        word = word.replace("\\", "/")
        suffix = os.path.splitext(word)[1].lower()
        is_script = bool(languages.for_name(word)) or suffix in _SHELL_SUFFIXES + _OTHER_SUFFIXES
        if _CLASS_NAME.fullmatch(word):
            path = self._collection.sources.find(word)
        else:
            path = next(filter(os.path.isfile, self._places(word, folder)), None) if is_script or not suffix else None
        if path is None:
            if is_script and "://" not in word:
                yield Script(self._key, word.rpartition("/")[2], reason=_NO_SOURCE)
        elif path not in self._seen:
            self._seen.add(path)
            yield from self._of_file(path, is_script)

    def _places(self, word: str, folder: str) -> Iterator[str]:
        """A command has the server's paths, and we may be looking at a copy of some of its folders."""
        collection = self._collection
        parts = [part for part in word.split("/") if part]
        for index, part in enumerate(parts[:-1]):
            is_own = parts[index - 1 : index] == ["conf"] and part in (collection.name, "$")
            if is_own:
                yield os.path.normpath(os.path.join(collection.folder, *parts[index + 1 :]))
        # What follows an unknown variable is most often below the script's own folder.
        tail = [part for part in word.rpartition("$")[2].split("/") if part]
        if not word.startswith("/") or "$" in word or len(parts) == 1:
            for start in (folder, collection.folder, os.path.join(collection.folder, "@workflow")):
                yield os.path.normpath(os.path.join(start, *tail))
        for index in range(max(len(tail) - 1, 1)) if collection.search_home else ():
            yield os.path.normpath(os.path.join(collection.search_home or "", *tail[index:]))
        if "@workflow" in parts and not collection.search_home:
            yield os.path.normpath(os.path.join(collection.folder, *parts[parts.index("@workflow") :]))
        if os.path.isabs(word) and os.path.splitext(word)[1]:
            yield os.path.normpath(word)

    def _of_file(self, path: str, is_script: bool) -> Iterator[Script]:
        name, is_shell = files.display(path), path.lower().endswith(_SHELL_SUFFIXES)
        try:
            start = b"" if languages.for_name(path) else files.read(path)[:200]
            is_shell = is_shell or bool(re.match(rb"#![^\n]*sh\b", start))
            lines = collections.lines_of(path) if is_shell else []
        except (OSError, Refusal) as error:
            if is_script:
                self._problems.append(Problem(name, files.reason(error)))
            return
        if _has_a_known_language(path, start):
            yield Script(self._key, name, path)
        elif is_script or start.startswith(b"#!"):
            yield Script(self._key, name, reason=_OTHER_LANGUAGE)
        for line in lines:
            if not line.lstrip().startswith("#"):
                yield from self._in_line(line, os.path.dirname(path))


def _file_of_module(found: re.Match[str]) -> str:
    """Python's own modules, as in `python -m json.tool`, are no scripts of the collection."""
    is_pythons_own = found[1].partition(".")[0] in (*sys.stdlib_module_names, "pip")
    return found[0] if is_pythons_own else f" {found[1].replace('.', '/')}.py"


def _has_a_known_language(path: str, start: bytes) -> bool:
    try:
        languages.for_file(path, start)
    except Refusal:
        return False
    return True
