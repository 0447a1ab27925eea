"""One parsed file. It lowers its parts as they are asked for."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal, NamedTuple, TypeVar

from enclint.source import Source
from enclint.syntax.nodes import Block, Call, Class, Constant, Deferred, Name, Node, Statement, by_start, part_at

T = TypeVar("T")
_SEARCHES_BEFORE_INDEXING = 200
_SHORT_SPAN = 4000


class Irregular(Exception):
    """A file does not cut cleanly into parts, and must be parsed whole."""

    def __init__(self, path: str = "") -> None:
        self.path = path


class Dialect(NamedTuple):
    """Which language a file is in. `analysis/semantics.py` has the questions that a language answers."""

    name: str
    catalogs: tuple[str, ...]
    implicit_imports: tuple[str, ...]
    escapes_code: bool = True
    """Any character of the code may be written as a `\\u` escape."""


class Import(NamedTuple):
    name: str
    alias: str
    """`*` for all that `name` holds."""
    static: bool
    start: int
    end: int


class Unit(Class):
    """One file. It holds its top-level classes and functions as a class holds its members."""

    def __init__(self, source: Source, dialect: Dialect) -> None:
        self.unit = self
        self.blocks: list[Block] = []
        self.function = self.owner = self.loop = None
        Class.__init__(self, 0, len(source.text), self, "")
        self.outer = self.owner = None
        self.source = source
        self.dialect = dialect
        self.package = ""
        self.package_end = 0
        self.imports: list[Import] = []
        self.nodes: dict[int, Name | Call] = {}  # By the offset of the name.
        self.literals: list[Constant] = []  # The strings and numbers lowered so far, in order.
        self.deferred: Sequence[Deferred] = []
        self.errors: list[tuple[int, int]] = []  # Spans that did not parse, among those lowered so far.
        self.facts: dict[object, Any] = {}  # Caches of the layers above.
        self._is_indexed = False
        self._words: dict[str, list[int]] = {}

    def text(self, node: Node) -> str:
        return self.source.text[node.start : node.end]

    def once(self, key: object, compute: Callable[[], T]) -> T:
        """A fact about this file. Whatever reads all its text must come through here, or time grows with the square."""
        if key not in self.facts:
            self.facts[key] = compute()
        return self.facts[key]  # type: ignore[no-any-return]

    def mentions(self, *words: str) -> bool:
        """Whether the text holds one of some words. Only "no" tells anything of the code."""
        return self.once(words, lambda: any(word in self.source.text for word in words))

    def says(self, *words: str) -> bool:
        """Whether the code holds one of some words, perhaps in a longer one. Comments do not count."""

        def search() -> bool:
            hits = (found for word in words for found in re.finditer(re.escape(word), self.source.text))
            return any(self.prose_at(found.start()) != "comment" for found in hits)

        return self.once(("says", words), search)

    def node_at(self, offset: int) -> Name | Call | None:
        parts = self.deferred
        while part := part_at(parts, offset):
            parts = part.open()
        return self.nodes.get(offset)

    def literal_at(self, offset: int) -> Constant | None:
        """The string, the plain piece of one, or the number that holds an offset."""
        self.node_at(offset)
        index = bisect_right(self.literals, offset, key=by_start) - 1
        return self.literals[index] if index >= 0 and offset < self.literals[index].end else None

    def lower_all(self) -> None:
        parts = list(self.deferred)
        while parts:
            parts.extend(parts.pop().open())

    def open_word(self, word: str, within: Node) -> None:
        """Lowers each statement in a node that holds a word."""
        if ("opened", word, within) not in self.facts:
            self.facts["opened", word, within] = None
            for offset in self.offsets_of(word, within):
                self.node_at(offset)

    def offsets_of(self, word: str, within: Node | None = None) -> list[int]:
        """Where a word stands. Long spans are searched at first, then looked up in an index, to keep time linear."""
        start, end = (within.start, within.end) if within else (0, self.end)
        if end - start < _SHORT_SPAN:
            return self._search(word, start, end)
        if not self._is_indexed and len(self._words) >= _SEARCHES_BEFORE_INDEXING:
            self._words = {}
            for found in re.finditer(r"\w+", self.source.text):
                self._words.setdefault(found[0], []).append(found.start())
            self._is_indexed = True
        if word not in self._words:
            self._words[word] = [] if self._is_indexed and word.isidentifier() else self._search(word, 0, self.end)
        offsets = self._words[word]
        return offsets[bisect_left(offsets, start) : bisect_left(offsets, end)]

    def _search(self, word: str, start: int, end: int) -> list[int]:
        text, offsets = self.source.text, []
        at = text.find(word, start, end) if word else -1
        while at >= 0:
            after = at + len(word)
            if not (_in_word(text[at - 1 : at]) or _in_word(text[after : after + 1])):
                offsets.append(at)
            at = text.find(word, after, end)
        return offsets

    def is_broken(self, start: int, end: int) -> bool:
        """Whether a span touches code that did not parse."""
        return any(first <= end and start <= last for first, last in self.errors)

    def prose_at(self, offset: int) -> Literal["comment", "string"] | None:
        raise NotImplementedError

    def statement_around(self, offset: int) -> Statement | None:
        """The innermost statement or member that holds an offset."""
        self.node_at(offset)
        around = (statement for block in self.blocks_at(offset) if (statement := block.statement_at(offset)))
        return next(around, None)

    def blocks_at(self, offset: int) -> Iterator[Block]:
        """The blocks around an offset, inside out."""
        self.node_at(offset)
        nearest = self.blocks[bisect_right(self.blocks, offset, key=by_start) - 1]
        return (block for block in nearest.enclosing() if offset < block.end or block is self)

    def lacks(self, version: tuple[int, ...]) -> bool:
        """Whether the file is written for a language older than this version, as a Python 2 file is."""
        return False


def _in_word(character: str) -> bool:
    return character.isalnum() or character == "_"
