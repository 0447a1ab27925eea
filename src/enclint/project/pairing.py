"""Keeps `--fix` from splitting a pair across files: a conversion changes only if all its partners do."""

import os
from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from enclint.analysis.context import Analysis
from enclint.fixes import conversions, far_partners
from enclint.settings import Settings
from enclint.source import Source
from enclint.syntax import Unit


class End(NamedTuple):
    """A conversion, in a form that other processes know it by."""

    path: str
    size: int
    """Of the text, since a file that is already fixed has other offsets."""
    offset: int


def ends_at(source: Source, offsets: Iterable[int]) -> tuple[End, ...]:
    path = os.path.realpath(source.path)
    return tuple(End(path, len(source.text), offset) for offset in offsets)


class Need(NamedTuple):
    """Some ends of one file may change only if another does."""

    ends: tuple[End, ...]
    partner: End
    place: str
    """How a message names the partner."""


def needs_of(analysis: Analysis, settings: Settings, unit: Unit, pins: set[tuple[int, ...]]) -> tuple[Need, ...]:
    needs = []
    for group in sorted(pins):
        ends = ends_at(unit.source, group)
        for conversion in filter(None, (conversions.at(analysis, settings, unit.node_at(at)) for at in group)):
            for partner in far_partners.of(conversion):
                (end,) = ends_at(partner.site.unit.source, [partner.offset])
                if end not in ends:
                    needs.append(Need(ends, end, conversion.where(partner.at)))
    return tuple(dict.fromkeys(needs))


def held(needs: Iterable[Need], changed: Collection[End]) -> dict[str, dict[int, str]]:
    """For each real path, the conversions that must stay as they are, with the reason."""
    by_partner, reasons = defaultdict(list), defaultdict[str, dict[int, str]](dict)
    for need in needs:
        by_partner[need.partner].append(need)
    staying = [end for end in by_partner if end not in changed]
    for partner in staying:
        for need in by_partner.pop(partner, ()):
            reason = f"change it together with {need.place}, which must agree with it and is not being fixed"
            for end in need.ends:
                reasons[end.path].setdefault(end.offset, reason)
            staying += need.ends
    return reasons
