"""Copies filters' sources to where a compiler finds them, as they are or with the fixes made."""

import os
import re
from pathlib import Path

from enclint.findings import Problem
from enclint.project import files, runner
from enclint.project.config import Configuration
from enclint.project.discovery import Task
from enclint.project.worker import Mode, Worker
from enclint.source import Refusal, Source
from enclint.triage import decoding, reach
from enclint.triage.chain import Filter
from enclint.triage.sources import Sources


class Code:
    """The sources that filters need."""

    def __init__(self, sources: Sources, configuration: Configuration) -> None:
        self.sources = sources
        self.configuration = configuration
        self.misread: dict[str, str] = {}
        """The sources that hold invalid bytes, each with the encoding that it was read in."""
        self._needed: dict[Filter, dict[str, str]] = {}

    def text(self, path: str, data: bytes | None = None) -> str:
        """As Groovy's compiler reads it. javac would refuse the file for one invalid byte in a comment."""
        encoding = self.configuration.for_file(path).source_encoding
        source = Source.decode(path, files.read(path) if data is None else data, encoding)
        text = decoding.with_replacements(source.text)
        if text != source.text:
            self.misread[path] = source.encoding
        return text

    def needed_by(self, item: Filter) -> dict[str, str]:
        """Its own source comes first. A class stands under its name, and a module under its path."""
        if item.path and item not in self._needed:
            name = (item.class_name or item.name).partition("$")[0]
            self._needed[item] = self._modules(item.path) if item.is_python else self._classes(name, item.path)
        return self._needed.get(item, {})

    def _modules(self, script: str) -> dict[str, str]:
        reached = reach.of_script(script, self.configuration.for_file(script), self.sources, Worker(Mode()))
        return {path: path for path in reached.paths}

    def _classes(self, first: str, source: str) -> dict[str, str]:
        """Each that is mentioned, even in code that never runs. The compiler takes its pick."""
        found, pending = {first: source}, [source]
        while pending:
            for name, path in self._mentioned_in(pending.pop()).items():
                if name not in found:
                    found[name] = path
                    pending.append(path)
        return found

    def _mentioned_in(self, path: str) -> dict[str, str]:
        try:
            words = set(re.findall(r"\w+", self.text(path)))
        except (OSError, Refusal):
            return {}
        namesakes = [
            namesake
            for word in sorted(words)
            for namesake in self.sources.by_name.get(word.lower(), ())
            if Path(namesake).stem == word
        ]
        names = [f"{self.sources.package(namesake)}.{Path(namesake).stem}".lstrip(".") for namesake in namesakes]
        return {name: source for name in names if (source := self.sources.find(name))}

    def fixed(self, filters: list[Filter], unsafe: bool, problems: list[Problem]) -> dict[str, bytes]:
        """The new content of each source that `--fix` would change."""
        paths = {files.display(path): path for item in filters for path in self.needed_by(item).values()}
        tasks = [Task(shown, self.configuration.for_file(path)) for shown, path in paths.items()]
        outcomes = runner.run(tasks, Mode(fix=True, unsafe=unsafe, scratch=True), parallel=False)
        problems += [problem for outcome in outcomes for problem in outcome.problems]
        return {paths[outcome.path]: outcome.output for outcome in outcomes if outcome.count_fixed}


class Stage:
    def __init__(self, root: Path, code: Code, filters: list[Filter], changed: dict[str, bytes]) -> None:
        self.root = root
        self.code = code
        self.originals: dict[str, str] = {}
        """The source behind each copy."""
        self.unreadable: dict[str, str] = {}
        root.mkdir()
        for item in filters:
            for name, path in code.needed_by(item).items():
                try:
                    self._copy(name, path, changed.get(path))
                except (OSError, Refusal) as error:
                    self.unreadable[path] = files.reason(error)

    def _copy(self, name: str, path: str, data: bytes | None) -> None:
        if path.endswith(".py"):
            # A module runs where it is, beside the files that it may read. The launcher puts in its fixed code.
            if data is None:
                return
            copy = self.root / path.lstrip(os.sep)
        else:
            copy = self.root / (name.replace(".", os.sep) + Path(path).suffix)
            data = self.code.text(path, data).encode("utf-8", "replace")
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(data)
        self.originals[str(copy)] = path

    def copies_for(self, item: Filter) -> list[str]:
        """Its own comes first."""
        copies = {original: copy for copy, original in self.originals.items()}
        return [copies[path] for path in self.code.needed_by(item).values() if path in copies]
