"""What a Python script reaches."""

import os
from bisect import bisect_right
from collections.abc import Iterator

from enclint.project import files
from enclint.settings import Settings
from enclint.syntax import Assign, Block, Class, Constant, Function, Group, Imported, Node, Unit, statement_of, walk
from enclint.triage.reach.regions import Reach, path_of


class PythonReach(Reach):
    """A module is reached by an import, and a function or a class in one by any mention of its name."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._script_folder = ""
        self._mentioned: set[str] = set()
        self._waiting: dict[str, list[Block]] = {}

    def start_script(self, unit: Unit) -> None:
        self._script_folder = os.path.dirname(os.path.abspath(unit.source.path))
        self._run_module(unit)
        for node in self._new_nodes():
            assignment = node.parent
            if isinstance(assignment, Assign) and isinstance(assignment.value, Imported):
                self._import(assignment.value, node.name)
            elif not any(block.holds(node) for block in self._skipped.get(path_of(node), ())):
                self._mention(node.name)

    def _run_module(self, unit: Unit) -> None:
        self._add(unit)
        functions = [function for versions in unit.functions.values() for function in versions]
        definitions: list[Function | Class] = [*functions, *unit.classes.values()]
        definitions.sort(key=lambda block: block.start)
        # A decorator may register what follows it to be called.
        top_level = self._regions_of(unit).nodes.get(unit, ())
        decorators = (node for node in top_level if unit.source.text.endswith("@", 0, node.start))
        decorated = {bisect_right(definitions, node.start, key=lambda block: block.start) for node in decorators}
        for index, definition in enumerate(definitions):
            if index in decorated or definition.name in self._mentioned:
                self._add(definition)
            else:
                self._waiting.setdefault(definition.name, []).append(definition)
        for item in unit.imports:
            self._import_module(item.name, unit)

    def _mention(self, name: str) -> None:
        if name not in self._mentioned:
            self._mentioned.add(name)
            for definition in self._waiting.pop(name, ()):
                self._add(definition)

    def _import(self, imported: Imported, bound_name: str) -> None:
        unit, name = imported.scope.unit, imported.name.rpartition(".")[2]
        if name != bound_name:
            self._mention(name)
        self._import_module(imported.name, unit)
        # `import a.b` binds only `a`.
        if unit.text(imported).startswith(imported.name + "."):
            self._import_module(unit.text(imported), unit)

    def _import_module(self, name: str, importer: Unit) -> None:
        folders = [self._script_folder]
        if name.startswith("."):
            folders = files.ancestors(os.path.dirname(path_of(importer)))[: len(name) - len(name.lstrip("."))]
        for stem in folders:
            for part in filter(None, name.split(".")):
                stem = os.path.join(stem, part)
                for path in (os.path.join(stem, "__init__.py"), stem + ".py"):
                    if path not in self.paths and os.path.isfile(path) and (unit := self.parse(path, self._settings)):
                        self._run_module(unit)
                        self._skipped[path] = list(_main_blocks(unit))


def _main_blocks(unit: Unit) -> Iterator[Node]:
    """The body of each `if __name__ == "__main__":`, which an import does not run."""
    for node in unit.nodes.values():
        test = node.parent
        if node.name == "__name__" and isinstance(test, Group) and "==" in unit.text(test):
            asks_for_main = any(isinstance(part, Constant) and part.value == "__main__" for part in test.parts)
            statement = statement_of(node) if asks_for_main else None
            blocks = [part for part in walk(statement) if isinstance(part, Block)] if statement else []
            yield from sorted(blocks, key=lambda block: block.start)[:1]
