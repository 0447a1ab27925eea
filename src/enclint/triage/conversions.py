"""Wrong conversions that only code makes, and no pair of common charsets explains."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from enclint import charsets
from enclint.triage.damage import Damage, Example
from enclint.triage.mojibake import WORD
from enclint.triage.page import Page


class _Conversion(NamedTuple):
    kind: str
    cause: str
    apply: Callable[[str], str]
    decoded: str | None = None
    fewest_words: int = 1
    """Where it gives ordinary words, one may match by chance, as when a summary is cut after "caf"."""


def _utf8(word: str) -> bytes:
    return word.encode("utf-8", "replace")


def _without_letters(charset: str) -> Callable[[str], str]:
    """Symbols and emoji are often dropped on purpose, and so are whole words."""

    def apply(word: str) -> str:
        left = word.encode(charset, "ignore").decode(charset)
        return left if 0 < sum(map(str.isalpha, left)) < sum(map(str.isalpha, word)) else word

    return apply


def _read_as(charset: str) -> _Conversion:
    cause = f"UTF-8 bytes read as {charset}"
    return _Conversion("mojibake", cause, lambda word: _utf8(word).decode(charset, "replace"), charset)


_DROPPED = "letters were dropped from words, as by a conversion that ignores its errors"
_CONVERSIONS = (
    _Conversion(
        "unmappable",
        "the halves of a surrogate pair were encoded apart, so each became ?",
        lambda word: re.sub("[\U00010000-\U0010ffff]", "??", word),
    ),
    _Conversion(
        "mojibake",
        "each character was cut to its low byte, as by a cast",
        lambda word: word.encode("utf-16-le", "replace")[::2].decode("latin-1"),
        fewest_words=2,
    ),
    _Conversion(
        "mojibake",
        "each UTF-8 byte was cast to a character",
        lambda word: "".join(chr(byte if byte < 0x80 else 0xFF00 | byte) for byte in _utf8(word)),
    ),
    *map(_read_as, ("KOI8-R", "IBM850", "IBM866", "ISO-8859-5", "ISO-8859-7", "windows-1255", "windows-1256")),
    *(
        _Conversion("unmappable", _DROPPED, _without_letters(name), fewest_words=2)
        for name in ("ascii", "latin-1", "cp1252")
    ),
)


def between(lost: list[str], gained: Counter[str], after: Page, most: int) -> list[Damage]:
    """The conversion that turned the most lost words into words that `after` has gained, if any did."""
    matches = [(item, {made: word for word in lost if (made := item.apply(word)) in gained}) for item in _CONVERSIONS]
    matches = [(item, originals) for item, originals in matches if len(originals) >= item.fewest_words]
    if not matches:
        return []
    conversion, originals = max(matches, key=lambda match: len(match[1]))
    examples = []
    for found in islice((found for found in WORD.finditer(after.text) if found[0] in originals), most):
        spot, original = after.spot(*found.span()), originals[found[0]]
        examples.append(Example(spot, original, spot.before + original + spot.after))
    count = sum(gained[word] for word in originals)
    encoded = charsets.UTF_8 if conversion.decoded else None
    return [Damage(conversion.kind, conversion.cause, count, examples, encoded, conversion.decoded)]
