"""A document: the charset that is claimed for its bytes, the one that they are in, and their text."""

import re
from bisect import bisect_right
from typing import NamedTuple

from enclint import charsets
from enclint.source import Refusal, Source
from enclint.triage import decoding, markup
from enclint.triage.plausibility import is_common

_CONTEXT = 100
_JSON_START = re.compile(rb"""\s*+(?:\{\s*+["}]|\[\s*+["{\[\]\d-]|")""")
_MOST_BY_CHANCE = 24
"""Up to this many bytes beyond ASCII, legacy text may be valid UTF-8 by chance."""


class Spot(NamedTuple):
    line: int
    column: int
    byte_offset: int
    hex: str
    text: str
    """The damaged characters, with entities and escapes read."""
    written: str
    """The same as they stand in the document."""
    before: str
    after: str
    """The text around them, within their line."""

    @property
    def context(self) -> str:
        return self.before + self.text + self.after


class Page:
    def __init__(
        self, data: bytes, charset: str | None = None, named_by: str = "", media_type: str = "", truncated: bool = False
    ) -> None:
        """`charset` comes from outside the bytes, and stands above a declaration in them."""
        by_bom, self._bom = decoding.byte_order_mark(data)
        self.data = data[self._bom :]
        self.claimed = by_bom or (decoding.charset_of(charset) if charset else None)
        self.claimed_by = "its BOM" if by_bom else named_by
        if not self.claimed:
            self.claimed = decoding.declared_charset(_declaring_part(self.data, media_type))
            self.claimed_by = "its declaration"
        if b"\0" in self.data[:1024] and not decoding.is_wide(self.claimed or ""):
            raise Refusal("holds NUL bytes: a binary file, or UTF-16 without a BOM (pass --encoding)")
        if truncated:
            self.data = decoding.without_cut_character(self.data, self.claimed or charsets.UTF_8)
        self.is_utf8 = _is_utf8(self.data)
        self.charset = self._real_charset()
        self.written = decoding.decode(self.data, self.charset)
        is_json = "json" in media_type or _JSON_START.match(self.written[:1024].encode("ascii", "replace"))
        self._rewritings = markup.rewritings(self.written, bool(is_json))
        self.text = self._rewritings[-1].text

    def _real_charset(self) -> str:
        claimed, data = self.claimed, self.data
        if claimed and decoding.is_wide(claimed):
            is_narrow = not self._bom and b"\0" not in data and (self.is_utf8 or re.match(rb"\s*+<[!?a-zA-Z]{2}", data))
            if not is_narrow:
                return claimed
        elif claimed and claimed != charsets.UTF_8 and (not self.is_utf8 or _is_utf8_by_chance(data, claimed)):
            return claimed
        return charsets.UTF_8 if self.is_utf8 or _is_mostly_utf8(data) else decoding.guessed_charset(data)

    @property
    def invalid_mark(self) -> str | None:
        """A pattern for what stands in the text where bytes were not valid; None if there is no such place."""
        if self.charset == charsets.UTF_8:
            return None if self.is_utf8 else "[\udc80-\udcff]+"
        return "\ufffd+" if not charsets.is_unicode(self.charset) and "\ufffd" in self.written else None

    def _byte_offset(self, offset: int) -> int:
        if self.charset == charsets.UTF_8:
            return len(self.written[:offset].encode("utf-8", "surrogateescape"))
        if len(self.written) == len(self.data):
            return offset

        def characters_begun(length: int) -> int:
            return len(decoding.decode(self.data[:length], self.charset))

        # To encode the text again would miscount invalid bytes and shift sequences.
        longest = min(len(self.data), 8 * (offset + 1))
        return bisect_right(range(longest + 1), offset, key=characters_begun) - 1

    def spot(self, start: int, end: int) -> Spot:
        """The place of a span of `text`."""
        first, last = start, end
        for rewriting in reversed(self._rewritings):
            first, last = rewriting.original_offset(first), rewriting.original_offset(last)
        line, column = Source("", self.written[:first]).position(first)
        first_byte, last_byte = self._byte_offset(first), self._byte_offset(last)
        return Spot(
            line,
            column,
            byte_offset=self._bom + first_byte,
            hex=self.data[first_byte:last_byte].hex(" "),
            text=self.text[start:end],
            written=self.written[first:last],
            before=re.split(r"[\r\n]", self.text[max(start - _CONTEXT, 0) : start])[-1].lstrip(" \t"),
            after=re.split(r"[\r\n]", self.text[end : end + _CONTEXT])[0].rstrip(" \t"),
        )


def _declaring_part(data: bytes, media_type: str) -> bytes:
    """A `<meta>` tag that a feed, JSON or plain text quotes says nothing about their bytes."""
    if media_type:
        is_html = "html" in media_type
    elif data.startswith(b"<?xml"):
        is_html = b"<html" in data[:1024].partition(b"<![CDATA[")[0].lower()
    else:
        is_html = not _JSON_START.match(data)
    if is_html:
        return data
    return data[: data.find(b">") + 1] if data.startswith(b"<?xml") else data[:256].partition(b"<")[0]


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return False
    return True


def _is_mostly_utf8(data: bytes) -> bool:
    text = data.decode("utf-8", "replace")
    count_invalid = text.count("\ufffd")
    return len(text) - len(text.encode("ascii", "ignore")) >= 2 * count_invalid


def _is_utf8_by_chance(data: bytes, claimed: str) -> bool:
    """ASCII is, and so are a few bytes that fit the claim and give no living language's letters as UTF-8."""
    if data.isascii():
        return True
    if decoding.count_beyond_ascii(data) > _MOST_BY_CHANCE or not charsets.is_multibyte(claimed):
        return False
    return not is_common("".join(set(data.decode("utf-8")))) and "\ufffd" not in decoding.decode(data, claimed)
