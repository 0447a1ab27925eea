"""What one call of a filter newly damaged."""

from dataclasses import replace

from enclint import charsets
from enclint.triage import comparing
from enclint.triage.damage import Damage
from enclint.triage.page import Page
from enclint.triage.replay.documents import Document

_EXAMPLES = 3
_IN_METADATA = "this is in the metadata that it adds"
_NULS = "the text has NUL characters, as when UTF-16 is read in another charset or characters are cut to bytes"


def labelled(result: Document, given: Document) -> Document:
    """Bytes that name no charset, and are not UTF-8, are taken to be in the charset that they came in."""
    if result.charset:
        return result
    is_same = result.content == given.content
    if is_same or not (result.page.claimed or result.page.is_utf8):
        return replace(result, charset=given.charset)
    return replace(result, charset=result.page.claimed or charsets.UTF_8)


def new_damage(given: Document, results: list[Document]) -> list[Damage]:
    found: list[Damage] = []
    strings = [result for result in results if result.is_string]
    # A page that is split into many is read once, and not once for each part.
    joined = b"\n".join(result.content for result in strings)
    if b"\0" in joined and b"\0" not in given.as_string.content:
        found.append(Damage("mojibake", _NULS, joined.count(0), examples=[]))
    elif strings and joined != given.as_string.content:
        found += _between(given.as_string.page, replace(strings[0], content=joined).page)
    for result in results:
        if not result.is_string and (result.content, result.charset) != (given.content, given.charset):
            found += _between(given.page, result.page)
    known = set(given.metadata)
    added = "".join(
        f"{name}: {value}\n" for item in results for name, value in item.metadata if (name, value) not in known
    )
    if added:
        earlier = "\n".join([given.as_string.page.text, *(value for _, value in given.metadata)])
        for item in _between(_as_page(earlier), _as_page(added)):
            found.append(item._replace(note=f"{_IN_METADATA}; {item.note}" if item.note else _IN_METADATA))
    return found


def _as_page(text: str) -> Page:
    return Page(text.replace("\0", " ").encode("utf-8", "replace"), charsets.UTF_8)


def _between(before: Page, after: Page) -> list[Damage]:
    return comparing.between(before, after, _EXAMPLES)
