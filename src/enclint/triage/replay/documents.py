"""What passes from one filter to the next, and the pages that a replay starts from."""

import mimetypes
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from urllib.parse import quote, urljoin

from enclint import charsets
from enclint.findings import Problem
from enclint.project import files
from enclint.source import MAX_BYTES, Refusal, check_size
from enclint.triage import decoding, warc
from enclint.triage.page import Page

_MOST_RECORDS = 100
_FOLDER = Path(__file__).with_name("pages")
# Two of the UTF-8 pages hold no byte that windows-1252 lacks, so that a strict decoder garbles them and does not stop.
_BUILT_IN = {
    "windows-1252.html": "windows-1252",
    "utf-8.html": charsets.UTF_8,
    "utf-8-bom.html": charsets.UTF_8,
    "utf-8-undeclared.html": charsets.UTF_8,
    "shift_jis.html": "Shift_JIS",
    "utf-8.xml": charsets.UTF_8,
    "windows-1252.xml": "windows-1252",
    "utf-8.json": charsets.UTF_8,
    "utf-8.txt": charsets.UTF_8,
    "windows-1252.txt": "windows-1252",
}
_TYPES = {".html": "text/html", ".xml": "text/xml", ".json": "application/json", ".txt": "text/plain"}


@dataclass(frozen=True)
class Document:
    url: str
    media_type: str
    content: bytes
    charset: str | None
    """What it is labelled as. A String is UTF-8, whatever it declares."""
    is_string: bool = False
    metadata: tuple[tuple[str, str], ...] = ()

    @cached_property
    def page(self) -> Page:
        return Page(self.content, self.charset, "the document's label", self.media_type)

    @cached_property
    def as_string(self) -> "Document":
        """As a filter that takes a String gets it. A BOM is no part of the text."""
        if self.is_string:
            return self
        text = decoding.with_replacements(self.page.written)
        return replace(self, content=text.encode("utf-8", "replace"), charset=charsets.UTF_8, is_string=True)

    @property
    def suffix(self) -> str:
        return next((suffix for suffix in _TYPES if suffix[1:] in self.media_type), ".txt")


def _as_served(url: str, media_type: str, content: bytes, charset: str | None) -> Document:
    """The crawler is taken to work the charset out rightly, so that what is judged is the filters."""
    if not content:
        raise Refusal("is empty")
    check_size(len(content))
    headers = (
        ("Content-Type", f"{media_type}; charset={charset}" if charset else media_type),
        ("Content-Length", str(len(content))),
    )
    real = Page(content, charset, "its HTTP header", media_type).charset
    return Document(_as_uri(url), media_type, content, real, False, headers)


def _as_uri(url: str) -> str:
    """Java's URI refuses much that crawled addresses hold."""
    escaped = quote(url.partition("#")[0], safe="%/:?&=@+,;$!*'()", errors="surrogateescape")
    return re.sub("%(?![0-9A-Fa-f]{2})", "%25", escaped)


def _type_of(name: str, content: bytes) -> str:
    by_name = _TYPES.get(os.path.splitext(name)[1].lower()) or mimetypes.guess_type(name)[0] or ""
    if any(word in by_name for word in ("text/", "xml", "json")):
        return by_name
    start = content.lstrip(b"\xef\xbb\xbf \t\r\n")
    return _TYPES[".xml" if start.startswith(b"<?xml") else ".json" if start.startswith((b"{", b"[")) else ".html"]


def _address(name: str, start_url: str) -> str:
    """Filters often act only on their own site."""
    try:
        return urljoin(start_url or "https://example.invalid/pages/", quote(os.fsencode(name)))
    except ValueError:
        return _address(name, "")


class PageReader:
    def __init__(self, url: str | None = None, encoding: str | None = None, start_url: str = "") -> None:
        """`url` picks a WARC file's record, and is the address of any other page."""
        self.url = url
        self.encoding = encoding
        self.start_url = start_url
        self.problems: list[Problem] = []

    def built_in(self) -> dict[str, Document]:
        contents = {name: ((_FOLDER / name).read_bytes(), charset) for name, charset in _BUILT_IN.items()}
        # Each buffer of a usual size ends within a character somewhere in this one.
        filling = "<p>日本語のテキストです。 Ελλάδα</p>\n".encode() * 4000
        short, charset = contents["utf-8.html"]
        contents["utf-8-long.html"] = short.replace(b"</body>", filling + b"</body>"), charset
        return {name: self._single(name, content, charset) for name, (content, charset) in contents.items()}

    def read(self, paths: Sequence[str]) -> dict[str, Document]:
        pages: dict[str, Document] = {}
        for path in paths:
            try:
                with open(path, "rb") as stream:
                    if warc.is_archive(start := stream.peek(8)):
                        pages |= self._in_archive(warc.records(stream, start))
                    else:
                        pages[files.display(path)] = self._single(path, stream.read(MAX_BYTES + 1), self.encoding)
            except (OSError, Refusal) as error:
                self.problems.append(Problem(files.display(path), files.reason(error)))
        return pages

    def _single(self, path: str, content: bytes, charset: str | None) -> Document:
        url = self.url or _address(os.path.basename(path), self.start_url)
        return _as_served(url, _type_of(path, content), content, charset)

    def _in_archive(self, records: Iterator[warc.Record]) -> dict[str, Document]:
        pages: dict[str, Document] = {}
        for record in records:
            if self.url and record.url != self.url:
                continue
            try:
                if record.problem:
                    raise Refusal(record.problem)
                if record.content:
                    media_type = record.media_type or _type_of("", record.content)
                    charset = record.charset or self.encoding
                    pages[record.url] = _as_served(record.url, media_type, record.content, charset)
            except Refusal as refusal:
                self.problems.append(Problem(record.url, str(refusal)))
            if len(pages) > _MOST_RECORDS:
                raise Refusal(f"holds more than {_MOST_RECORDS} pages; pick one with --url")
            if self.url and pages:
                break
        if not pages:
            raise Refusal(f"holds no text record{f' for {self.url}' if self.url else ''}")
        return pages
