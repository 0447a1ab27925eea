"""Looks for damage in what `diagnose` is given: a document, an archive, or two of either."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing
from io import BufferedReader
from typing import NamedTuple, cast

from enclint.findings import Problem
from enclint.project import files
from enclint.source import MAX_BYTES, Refusal, check_size
from enclint.triage import comparing, damage, warc
from enclint.triage.damage import Damage
from enclint.triage.page import Page
from enclint.triage.warc import Record

_EXAMPLES, _EXAMPLES_IN_ARCHIVE = 3, 1

Progress = Callable[[int, str], AbstractContextManager[Callable[[int], None]]]
Damaged = tuple[str, list[Damage]]
"""A document's name, and what is wrong with it."""


class _Input(NamedTuple):
    name: str
    stream: BufferedReader
    start: bytes


class _Earlier:
    """The records of the first archive by URL. They wait on disk, since an archive may have any size."""

    def __init__(self) -> None:
        import sqlite3

        self._database = sqlite3.connect("")  # A temporary file.
        self._database.execute("CREATE TABLE records (url, content, charset, media_type, truncated, used DEFAULT 0)")
        self._database.execute("CREATE INDEX by_url ON records (url, used)")

    def add(self, record: Record) -> None:
        values = ":url, :content, :charset, :media_type, :truncated, 0"
        self._database.execute(f"INSERT INTO records VALUES ({values})", record._asdict())

    def take(self, url: str) -> Record | None:
        """The records of one URL are paired in their order, and the last serves for any more."""
        select = "SELECT rowid, url, content, charset, media_type, truncated FROM records WHERE url = ? AND used = "
        row = self._database.execute(select + "0 ORDER BY rowid LIMIT 1", [url]).fetchone()
        row = row or self._database.execute(select + "1 ORDER BY rowid DESC LIMIT 1", [url]).fetchone()
        if row is None:
            return None
        rowid, *fields = row
        self._database.execute("UPDATE records SET used = 1 WHERE rowid = ?", [rowid])
        return Record(*fields)

    def count_unused(self) -> int:
        return int(self._database.execute("SELECT count(*) FROM records WHERE NOT used").fetchone()[0])

    def close(self) -> None:
        self._database.close()


class Examination:
    def __init__(self, encoding: str | None, progress: Progress) -> None:
        self.problems: list[Problem] = []
        self.count_checked = self.count_skipped = self.count_only_before = self.count_only_after = 0
        self._encoding = encoding
        self._progress = progress
        self._current = ""

    def of_text(self, text: str) -> Iterator[Damaged]:
        if text:
            yield from self._checked("--text", damage.in_text(text, _EXAMPLES))
        else:
            self.problems.append(Problem("--text", "is empty"))

    def of_files(self, paths: tuple[str, ...]) -> Iterator[Damaged]:
        """One file, or the earlier and the later. `-` is standard input."""
        try:
            with ExitStack() as stack:
                inputs = [self._open(path, stack) for path in paths]
                archives = [item for item in inputs if warc.is_archive(item.start)]
                if not archives:
                    yield from self._documents(inputs)
                elif len(archives) < len(inputs):
                    self._current = archives[0].name
                    raise Refusal("is an archive, which can only be compared with another archive")
                elif len(archives) == 2:
                    yield from self._two_archives(*archives)
                else:
                    yield from self._archive(archives[0])
        except (OSError, Refusal) as error:
            self.problems.append(Problem(self._current, files.reason(error)))

    def _open(self, path: str, stack: ExitStack) -> _Input:
        self._current = "standard input" if path == "-" else files.display(path or ".")
        try:
            stream = cast(BufferedReader, sys.stdin.buffer) if path == "-" else stack.enter_context(open(path, "rb"))  # noqa: SIM115
        except OSError as error:
            if not os.path.lexists(path) and (not path.isascii() or damage.in_text(path, 0)):
                raise Refusal(f"{files.reason(error)}; to diagnose this text itself, put --text before it") from None
            raise
        return _Input(self._current, stream, stream.peek(8))

    def _checked(self, name: str, damages: list[Damage]) -> Iterator[Damaged]:
        self.count_checked += 1
        if damages:
            yield name, damages

    def _documents(self, inputs: list[_Input]) -> Iterator[Damaged]:
        pages = []
        for item in inputs:
            self._current = item.name
            data = item.stream.read(MAX_BYTES + 1)
            check_size(len(data))
            if not data:
                raise Refusal("is empty")
            pages.append(Page(data, self._encoding, "--encoding"))
        if len(pages) == 2:
            yield from self._checked(inputs[1].name, comparing.between(pages[0], pages[1], _EXAMPLES))
        else:
            yield from self._checked(inputs[0].name, damage.in_page(pages[0], _EXAMPLES))

    def _records(self, archive: _Input) -> Iterator[Record]:
        """Those that could be read."""
        self._current, stream = archive.name, archive.stream
        size, done = os.fstat(stream.fileno()).st_size if stream.seekable() else 0, 0
        with self._progress(size, "Reading") as advance:
            for record in warc.records(stream, archive.start):
                if size:
                    advance(stream.tell() - done)
                    done = stream.tell()
                if record.problem:
                    self.problems.append(Problem(archive.name, f"{record.url}: {record.problem}"))
                else:
                    yield record

    def _page(self, archive: _Input, record: Record) -> Page | None:
        try:
            return record.page(self._encoding)
        except Refusal as refusal:
            self.problems.append(Problem(archive.name, f"{record.url}: {refusal}"))
            return None

    def _pages(self, archive: _Input) -> Iterator[tuple[str, Page]]:
        for record in self._records(archive):
            if record.content is None:
                self.count_skipped += 1
            elif page := self._page(archive, record):
                yield record.url, page

    def _archive(self, archive: _Input) -> Iterator[Damaged]:
        for url, page in self._pages(archive):
            yield from self._checked(url, damage.in_page(page, _EXAMPLES_IN_ARCHIVE))

    def _two_archives(self, before: _Input, after: _Input) -> Iterator[Damaged]:
        with closing(_Earlier()) as earlier:
            for record in self._records(before):
                if record.content is not None:
                    earlier.add(record)
            for url, page in self._pages(after):
                partner = earlier.take(url)
                self.count_only_after += partner is None
                if partner and (earlier_page := self._page(before, partner)):
                    yield from self._checked(url, comparing.between(earlier_page, page, _EXAMPLES_IN_ARCHIVE))
                else:
                    yield from self._checked(url, damage.in_page(page, _EXAMPLES_IN_ARCHIVE))
            self.count_only_before = earlier.count_unused()
