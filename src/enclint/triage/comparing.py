"""What went wrong between two forms of a document."""

import re
from collections import Counter

from enclint import charsets
from enclint.triage import conversions, mojibake
from enclint.triage.damage import Damage, Example, first_place, in_page, misread
from enclint.triage.decoding import WINDOWS_1252
from enclint.triage.mojibake import CODECS, WORD, Misreading
from enclint.triage.page import Page

_MOST_EXAMINED = 100
_CONTEXT = 4
_NARROW = (charsets.LATIN_1, WINDOWS_1252, charsets.ASCII, "windows-1251")
_PAIRS = [
    *(
        Misreading(charsets.UTF_8, name, times)
        for times in (1, 2)
        for name in (*CODECS, charsets.ASCII, "Shift_JIS", "GBK")
    ),
    *(Misreading(name, name) for name in _NARROW),
    *(
        Misreading(first, second)
        for first in (WINDOWS_1252, "windows-1251", "x-MacRoman", "windows-1250")
        for second in (charsets.UTF_8, *CODECS)
        if first != second
    ),
]


def _predictions(word: str, pair: Misreading) -> set[str]:
    """What a word may become: decoders differ in what they make of a byte that a code page lacks."""
    results = set()
    for codec in {CODECS.get(pair.decoded), charsets.codec(pair.decoded)} - {None}:
        text = word
        for _ in range(pair.times):
            text = text.encode(charsets.codec(pair.encoded) or "", "replace").decode(codec or "", "replace")
        results.add(text)
    return results - {word}


def between(before: Page, after: Page, most: int) -> list[Damage]:
    """The damage that is new in `after`, with up to `most` examples of each kind."""
    if (before.data, before.claimed) == (after.data, after.claimed):
        return []
    change = _Change(before, after)
    found = change.damages(most)
    if not all(change.is_new(item, example) for item in found for example in item.examples):
        found = []
        for item in change.damages(_MOST_EXAMINED):
            if examples := [example for example in item.examples if change.is_new(item, example)]:
                found.append(item._replace(examples=examples[:most]))
    return found or conversions.between(change.lost, change.gained, after, most)


class _Change:
    """Words are compared as a set, so the markup may have been rearranged."""

    def __init__(self, before: Page, after: Page) -> None:
        self._before, self._after = before, after
        self._old, new = Counter(WORD.findall(before.text)), Counter(WORD.findall(after.text))
        self.gained = new - self._old
        self.lost = [word for word in self._old - new if not word.isascii()] if self.gained else []
        self._inherited = {item.identity: item for item in in_page(before, 0)}
        causes = mojibake.cover(self.lost, self._explanations, _PAIRS)
        self._repairs = {
            pair: {self._became(word, pair) or "": word for word in words} for pair, words in causes.items()
        }

    def _became(self, word: str, pair: Misreading) -> str | None:
        return next((result for result in sorted(_predictions(word, pair)) if result in self.gained), None)

    def _explanations(self, word: str) -> list[Misreading]:
        return [pair for pair in _PAIRS if self._became(word, pair)]

    def damages(self, most: int) -> list[Damage]:
        """What the lost words show, and what the later page shows alone and the earlier one had less of."""
        damages = misread(self._after, self._repairs, self.gained, most)
        explained = [word for repairs in self._repairs.values() for word in repairs]
        for item in in_page(self._after, most):
            earlier = self._inherited.get(item.identity)
            has_grown = item.count_places > (earlier.count_places if earlier else 0)
            is_explained = any(example.spot.text in word for example in item.examples[:1] for word in explained)
            if has_grown and (item.kind == "contradiction" or not is_explained):
                damages.append(item)
        return sorted(damages, key=first_place)

    def is_new(self, item: Damage, example: Example) -> bool:
        """A filter that copies a damaged word, as from a title into a meta tag, has not damaged it."""
        if item.kind != "contradiction" and any(item.kind == earlier.kind for earlier in self._inherited.values()):
            return _word(example) not in self._old
        return item.kind != "unmappable" or _replaces_a_character(example, self._before)


def _replaces_a_character(example: Example, before: Page) -> bool:
    """A new lone `?`, as in `<?xml`, is damage only where another character stood."""
    if _word(example).strip("?"):
        return True
    spot = example.spot
    around = spot.before.replace(" ", "")[-_CONTEXT:] + spot.text[:_CONTEXT] + spot.after.replace(" ", "")[:_CONTEXT]
    pattern = "[ \\t\\r\\n]*+".join("[^\\x00-\\x7f]" if mark == "?" else re.escape(mark) for mark in around)
    return bool(re.search(pattern, before.text))


def _word(example: Example) -> str:
    spot = example.spot
    words = WORD.finditer(spot.context)
    return next((word[0] for word in words if word.end() > len(spot.before)), spot.text)
