"""The regions of each file, and which of them have been reached."""

import os
from bisect import bisect_right
from collections.abc import Iterator

from enclint import languages
from enclint.findings import Finding, Place
from enclint.project import files
from enclint.settings import Settings
from enclint.source import Refusal
from enclint.syntax import Block, Call, Class, Name, Node, Unit


def is_python(unit: Unit) -> bool:
    return unit.dialect is languages.PYTHON.dialect


def is_groovy(unit: Unit) -> bool:
    return unit.dialect is languages.GROOVY.dialect


class _Regions:
    def __init__(self, unit: Unit) -> None:
        unit.lower_all()
        self.unit = unit
        self._inner: dict[Block, list[Block]] = {}
        classes: list[Class] = [unit]
        for outer in classes:
            methods = [method for overloads in outer.functions.values() for method in overloads]
            nested = [inner for inner in outer.classes.values() if inner.scope is outer]
            self._inner[outer] = sorted([*methods, *nested], key=lambda block: block.start)
            # Python calls methods in too many ways to follow, so there a class is one region.
            classes += [] if is_python(unit) else nested
        self.nodes: dict[Block, list[Name | Call]] = {}
        for offset, node in unit.nodes.items():
            self.nodes.setdefault(self.at(offset), []).append(node)

    def at(self, offset: int) -> Block:
        region: Block = self.unit
        while inner := self._inner.get(region):
            index = bisect_right(inner, offset, key=lambda block: block.start) - 1
            if index < 0 or offset >= inner[index].end:
                break
            region = inner[index]
        return region


class Reach:
    def __init__(self) -> None:
        self.paths: dict[str, None] = {}
        """The files that hold reached code, as absolute paths."""
        self.unseen_base: str | None = None
        """The base class that does a filter's work, if it has no source."""
        self._regions: dict[str, dict[Unit, _Regions]] = {}
        self._reached: set[Block] = set()
        self._pending: list[Block] = []
        self._skipped: dict[str, list[Node]] = {}

    def covers(self, finding: Finding) -> bool:
        if not self._holds(finding.place):
            return False
        # A flow that only unreached code completes does no harm, but a default charset on it is a fault by itself.
        is_flow = finding.related and "default" not in (finding.charsets or ())
        return not is_flow or any(map(self._holds, finding.related))

    def _holds(self, place: Place) -> bool:
        path = os.path.abspath(place.path)
        if path not in self._regions:
            return path in self.paths
        for unit, regions in self._regions[path].items():
            offset = unit.source.offset(place.line, place.column)
            is_skipped = any(node.start <= offset < node.end for node in self._skipped.get(path, ()))
            # A syntax error may hide any call.
            if unit.errors or (regions.at(offset) in self._reached and not is_skipped):
                return True
        return False

    def _regions_of(self, unit: Unit) -> _Regions:
        known = self._regions.setdefault(path_of(unit), {})
        if unit not in known:
            known[unit] = _Regions(unit)
        return known[unit]

    def _add(self, region: Block) -> None:
        if region not in self._reached:
            self.paths[path_of(region)] = None
            self._regions_of(region.unit)
            self._reached.add(region)
            self._pending.append(region)

    def _new_nodes(self) -> Iterator[Name | Call]:
        """Goes on for as long as looking at them reaches more."""
        while self._pending:
            region = self._pending.pop()
            yield from self._regions_of(region.unit).nodes.get(region, ())

    def parse(self, path: str, settings: Settings) -> Unit | None:
        """A file that cannot be read counts as reached, so that checking it reports why."""
        try:
            data = files.read(path)
            language = languages.for_file(path, data)
            unit = language.parse(language.decode(files.display(path), data, settings.source_encoding), whole=True)
            unit.lower_all()
        except (OSError, Refusal):
            self.paths[path] = None
            return None
        return unit


def path_of(node: Node) -> str:
    return os.path.abspath(node.scope.unit.source.path)
