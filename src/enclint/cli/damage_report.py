"""How `diagnose` and `replay` show one kind of damage."""

import unicodedata
from collections.abc import Iterator
from typing import Any

from enclint.report import text as text_report
from enclint.terminal import counted, printable
from enclint.triage.damage import Damage, Example

_MOST_NAMED, _MOST_BYTES = 8, 40


def _first(items: list[str], most: int) -> list[str]:
    return [*items[:most], "..."] if len(items) > most else items


def _name(character: str) -> str:
    if "\udc80" <= character <= "\udcff":
        return f"byte {ord(character) & 0xFF:02X}"
    return f"U+{ord(character):04X} {unicodedata.name(character, 'control or unassigned')}"


def _names(text: str) -> list[str]:
    return _first([_name(character) for character in text[: _MOST_NAMED + 1]], _MOST_NAMED)


def _example_as_json(example: Example) -> dict[str, Any]:
    spot = example.spot
    return {
        "line": spot.line,
        "column": spot.column,
        "byte_offset": spot.byte_offset,
        "hex": spot.hex,
        "text": spot.text,
        "written": spot.written,
        "characters": _names(spot.text),
        "repaired": example.repaired,
        "context": spot.context,
        "repaired_context": example.repaired_line,
    }


def as_json(item: Damage) -> dict[str, Any]:
    return {
        "kind": item.kind,
        "cause": item.cause,
        "encoded": item.encoded,
        "decoded": item.decoded,
        "times": item.times,
        "note": item.note,
        "count": item.count_places,
        "places": [_example_as_json(example) for example in item.examples],
    }


def lines(name: str, item: Damage, colour: bool) -> Iterator[str]:
    title = text_report.paint(f"damage[{item.kind}]", "red", colour)
    yield f"{title}: {item.cause} ({counted(item.count_places, 'place')})"
    for spot, repaired, repaired_line in item.examples:
        yield f"  --> {printable(name)}:{spot.line}:{spot.column} (byte {spot.byte_offset})"
        yield f"      text:       {printable(spot.before + spot.written + spot.after)}"
        yield f"      bytes:      {' '.join(_first(spot.hex.split(maxsplit=_MOST_BYTES), _MOST_BYTES))}"
        yield f"      characters: {', '.join(_names(spot.text))}"
        if repaired is not None and repaired != spot.text:
            yield f"      should be:  {', '.join(_names(repaired)) or 'nothing'}"
            yield f"      repaired:   {printable(repaired_line or '')}"
    if item.note:
        yield f"  = note: {item.note}"
    yield ""
