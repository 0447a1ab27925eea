"""What is wrong with a document's text."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from os.path import commonprefix
from typing import NamedTuple

from enclint import charsets
from enclint.triage import decoding, mojibake
from enclint.triage.decoding import WINDOWS_1252
from enclint.triage.mojibake import WORD, Misreading
from enclint.triage.page import Page, Spot

_TIMES = {1: "", 2: ", twice", 3: ", three times"}


class Example(NamedTuple):
    spot: Spot
    repaired: str | None
    """The damaged characters as they were; None if they are lost."""
    repaired_line: str | None


class Damage(NamedTuple):
    kind: str
    cause: str
    count_places: int
    examples: list[Example]
    encoded: str | None = None
    decoded: str | None = None
    times: int = 1
    note: str = ""

    @property
    def identity(self) -> tuple[str, str]:
        """The same for the same mistake, in any document. The cause names the charsets."""
        return self.kind, self.cause


def _name(charset: str) -> str:
    return charset.removeprefix("x-")


def _examples(page: Page, repairs: dict[str, str], all_repairs: dict[str, str], most: int) -> list[Example]:
    def repaired(text: str) -> str:
        return WORD.sub(lambda word: all_repairs.get(word[0], word[0]), text)

    examples = []
    for found in islice((found for found in WORD.finditer(page.text) if found[0] in repairs), most):
        word, repair = found[0], repairs[found[0]]
        head = len(commonprefix([word[:-1], repair]))
        tail = len(commonprefix([word[head + 1 :][::-1], repair[head:][::-1]]))
        # In "Â\xa0" the second character is as much part of the damage as the first.
        while tail and not word[-tail].isascii():
            tail -= 1
        while head and not word[head - 1].isascii():
            head -= 1
        spot = page.spot(found.start() + head, found.end() - tail)
        examples.append(Example(spot, repair[head : len(repair) - tail], repaired(spot.context)))
    return examples


def misread(page: Page, found: dict[Misreading, dict[str, str]], words: Counter[str], most: int) -> list[Damage]:
    all_repairs = {word: repair for repairs in found.values() for word, repair in repairs.items()}
    return [
        _described(cause, repairs, sum(map(words.__getitem__, repairs)), _examples(page, repairs, all_repairs, most))
        for cause, repairs in found.items()
    ]


def _described(cause: Misreading, repairs: dict[str, str], count: int, examples: list[Example]) -> Damage:
    if cause.encoded == cause.decoded:
        text = f"text was encoded as {cause.encoded}, which lacks these characters, so each became ?"
        note = "only the earlier form still has them"
        return Damage("unmappable", text, count, examples, encoded=cause.encoded, note=note)
    text = f"{_name(cause.encoded)} bytes read as {_name(cause.decoded)}{_TIMES[cause.times]}"
    same = cause.decoded == WINDOWS_1252 and all(word <= "\xff" for word in map(max, repairs))
    note = "ISO-8859-1 does the same to these characters" if same else ""
    if any("\ufffd" in word for word in repairs):
        note = "where U+FFFD stands, a byte was lost and cannot be repaired"
    return Damage("mojibake", text, count, examples, cause.encoded, cause.decoded, cause.times, note)


def _marks(page: Page, pattern: str, repair: str | None, most: int, skip: set[str]) -> tuple[int, list[Example]]:
    """The count and the first examples of some characters, outside words that are explained otherwise."""
    found = list(re.finditer(pattern, page.text))
    if skip and found:
        words = (word for word in WORD.finditer(page.text) if word[0] not in skip and not word[0].isascii())
        found = [mark for word in words for mark in re.compile(pattern).finditer(page.text, *word.span())]
    spots = [page.spot(*mark.span()) for mark in found[:most]]
    return len(found), [Example(spot, repair, None if repair is None else spot.before + spot.after) for spot in spots]


def _contradiction(page: Page, most: int) -> Iterator[Damage]:
    claimed = page.claimed or charsets.UTF_8
    said = f"{page.claimed_by} means {claimed}" if page.claimed else "nothing names another charset"
    if page.charset == claimed:
        if page.invalid_mark:
            count, examples = _marks(page, page.invalid_mark, None, most, set())
            cause = f"some bytes are not valid {claimed}, though {said}"
            note = "text in two charsets may have been joined"
            yield Damage("contradiction", cause, count, examples, decoded=claimed, note=note)
        return
    # Under a label of UTF-16, even ASCII is misread.
    pattern = "(?s)^.{1,20}" if decoding.is_wide(claimed) else "[^\x00-\x7f]+"
    count, examples = _marks(page, pattern, None, most, set())
    examples = [Example(spot, spot.text, spot.context) for spot, _, _ in examples]
    real = "UTF-8" if page.is_utf8 else f"not {claimed}, but may be {page.charset}"
    note = f"label the bytes {page.charset}, or convert them to {claimed}"
    if not page.claimed:
        note = "if their charset is known from elsewhere, pass it with --encoding"
    if count:
        cause = f"the bytes are {real}, and {said}"
        yield Damage("contradiction", cause, count, examples, encoded=page.charset, decoded=claimed, note=note)


def _replacement(page: Page, most: int, explained: set[str]) -> Damage:
    count, examples = _marks(page, "\ufffd+", None, most, explained)
    cause = "bytes were decoded with a charset in which they are not valid, most often UTF-8"
    if examples and examples[0].spot.written.lower().startswith("\\ud"):
        cause = "an escape holds half of a surrogate pair, as when text is cut inside an emoji"
    note = "U+FFFD cannot be repaired: the bytes are gone, so fetch the original again"
    return Damage("replacement", cause, count, examples, decoded=charsets.UTF_8, note=note)


def first_place(damage: Damage) -> tuple[int, int]:
    return (damage.examples[0].spot.line, damage.examples[0].spot.column) if damage.examples else (0, 0)


def in_text(text: str, most: int) -> list[Damage]:
    """For text that was pasted from anywhere: escapes are read, and a declaration in it says nothing."""
    data = text.encode("utf-8", "surrogateescape")
    return in_page(Page(data, charsets.UTF_8, "the command line", "application/json"), most)


def in_page(page: Page, most: int) -> list[Damage]:
    """`most` is the number of examples for each kind of damage."""
    damages = list(_contradiction(page, most))
    if page.text.isascii():
        return damages
    words = mojibake.words_of(page.text)
    found = mojibake.find(words)
    damages += misread(page, found, words, most)
    explained = {word for repairs in found.values() for word in repairs}
    is_stored = "\ufffd" in page.text and page.invalid_mark != "\ufffd+"
    if is_stored and any("\ufffd" in word for word in words.keys() - explained):
        damages.append(_replacement(page, most, explained))
    if "\ufeff" in page.text:
        cause = "a byte order mark was kept as text, as when a file with one is decoded and then joined to other text"
        count, examples = _marks(page, "\ufeff+", "", most, set())
        damages.append(Damage("stray-bom", cause, count, examples))
    return sorted(damages, key=first_place)
