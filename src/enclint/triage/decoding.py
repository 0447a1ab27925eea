"""Bytes to text as browsers do it: WHATWG's labels, prescan and decoders. Charsets that only the JVM knows work too."""

import codecs
import re
from functools import lru_cache

from frostwork import encoding as whatwg

from enclint import charsets
from enclint.source import Refusal

WINDOWS_1252 = "windows-1252"
_UTF_32_BOMS = {codecs.BOM_UTF32_LE: "UTF-32LE", codecs.BOM_UTF32_BE: "UTF-32BE"}
_UNREAD = "replacement"  # What WHATWG makes of ISO-2022-KR and its kin.
_XML_DECLARATION = re.compile(rb"\s{0,100}<\?xml\b[^<>]{0,200}")
_CSS_DECLARATION = re.compile(rb'@charset "([\w.:-]{1,40})";')
_ASCII = bytes(range(128))
_FEWEST_FOR_A_GUESS = 16


@lru_cache(256)
def charset_of(label: str) -> str | None:
    """The charset that a label stands for, so windows-1252 for `latin1`. None if we cannot read it."""
    if not (label.isascii() and label.isprintable()):
        return None
    name = whatwg.resolve_label(label)
    if name and name != _UNREAD:
        return name
    name = charsets.jvm_name(charsets.canonical(label) or "")
    return name if name and charsets.codec(name) else None


def byte_order_mark(data: bytes) -> tuple[str | None, int]:
    """The charset that it names, and its length."""
    if data[:4] in _UTF_32_BOMS:
        return _UTF_32_BOMS[data[:4]], 4
    return whatwg.bom_encoding(data) or (None, 0)


def declared_charset(data: bytes) -> str | None:
    """What a `<meta>` tag, an XML declaration or a style sheet's `@charset` names."""
    name = whatwg.declared_encoding(data)
    if name and name != _UNREAD:
        return name
    # XML parsers know more charsets than browsers do.
    declaration = _XML_DECLARATION.match(data)
    label = declaration and charsets.declared_in(declaration[0].decode("latin-1"))
    if in_css := _CSS_DECLARATION.match(data):
        label = in_css[1].decode("ascii")
    if label and (charset := charset_of(label)) and not is_wide(charset):
        return charset
    if name:
        raise Refusal("declares a charset that browsers refuse to read; name it with --encoding")
    return None


def guessed_charset(data: bytes) -> str:
    """For bytes that are not UTF-8."""
    if count_beyond_ascii(data) < _FEWEST_FOR_A_GUESS:
        return WINDOWS_1252
    guess = whatwg.autodetect_encoding(data)
    return WINDOWS_1252 if guess == charsets.UTF_8 else guess


def count_beyond_ascii(data: bytes) -> int:
    return len(data.translate(None, _ASCII))


def is_wide(charset: str) -> bool:
    return "UTF-16" in charset or "UTF-32" in charset


def decode(data: bytes, charset: str) -> str:
    """Invalid bytes become U+FFFD. In UTF-8, where U+FFFD may really stand, each becomes a lone surrogate."""
    if charset == charsets.UTF_8:
        return data.decode("utf-8", "surrogateescape")
    if whatwg.resolve_label(charset) in (None, _UNREAD):
        return data.decode(charsets.codec(charset) or charset, "replace")
    return whatwg.decode(data, charset)


def with_replacements(text: str) -> str:
    """Has U+FFFD where a lone surrogate stood for an invalid byte, as a JVM's decoder would."""
    return re.sub("[\udc80-\udcff]", "\ufffd", text)


def without_cut_character(data: bytes, charset: str) -> bytes:
    """For bytes that were cut off at some length, perhaps inside a character."""
    for length in range(len(data), max(len(data) - 4, -1), -1):
        if not re.match("[\udc80-\udcff\ufffd]", decode(data[:length], charset)[-1:]):
            return data[:length]
    return data
