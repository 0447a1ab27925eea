"""The fix loop. Overlapping fixes wait for the next pass, and each result is parsed again."""

from bisect import bisect_left, insort
from collections.abc import Callable, Iterable, Mapping
from functools import partial, reduce
from types import MappingProxyType
from typing import NamedTuple

from enclint.engine.linter import Linter, Result
from enclint.findings import Edit, Finding, Fix, Problem
from enclint.settings import Settings
from enclint.source import Refusal
from enclint.syntax import Unit

_MOST_PASSES = 20
_Applied = tuple[Unit, list[list[Edit]]]
"""The new unit, and each round of edits that led to it."""


class Fixed(NamedTuple):
    result: Result
    """Of the fixed source."""
    count_fixed: int
    pins: set[tuple[int, ...]]
    """The conversions that each fix gave a charset, by their offsets in the first source."""
    rewritten: set[int]
    """Likewise the calls and names that are gone."""


def fix(
    linter: Linter,
    result: Result,
    settings: Settings,
    unsafe: bool,
    wanted: Callable[[list[Finding]], list[Finding]],
    held: Mapping[int, str] = MappingProxyType({}),
) -> Fixed:
    """`held` are the conversions that must stay as they are, each with the reason."""
    count, pins = 0, set[tuple[int, ...]]()
    first = list(result.unit.nodes) if result.unit else []
    first_offsets = dict(zip(first, first, strict=True))
    for _ in range(_MOST_PASSES):
        result = _without_fixes_of({at: held[old] for at, old in first_offsets.items() if old in held}, result)
        fixes = compatible(item for item in _allowed(result.findings, wanted(result.findings)) if item.safe or unsafe)
        if not fixes or not result.unit:
            break
        try:
            unit, rounds = _apply_somehow(linter, result.unit, settings, fixes)
        except Refusal as refusal:
            result.problems.append(Problem(result.unit.source.path, str(refusal)))
            break
        pins.update(tuple(first_offsets[at] for at in item.pins if at in first_offsets) for item in fixes)
        first_offsets = reduce(_moved, rounds, first_offsets)
        result, count = linter.lint(unit.source, settings, unit), count + len(fixes)
    return Fixed(result, count, pins, set(first).difference(first_offsets.values()))


def _without_fixes_of(held: dict[int, str], result: Result) -> Result:
    def checked(finding: Finding) -> Finding:
        reason = next((held[at] for at in finding.fix.pins if at in held), None) if finding.fix else None
        return finding._replace(fix=None, help=reason) if reason else finding

    return result._replace(findings=list(map(checked, result.findings)), problems=list(result.problems))


def _moved(offsets: dict[int, int], edits: list[Edit]) -> dict[int, int]:
    """With each key where it is after some edits, unless they overwrite it."""
    pending, moved, shift = sorted(edits, key=Edit.order, reverse=True), {}, 0
    for offset in sorted(offsets):
        while pending and pending[-1].end <= offset:
            edit = pending.pop()
            shift += len(edit.text) - (edit.end - edit.start)
        if not pending or offset < pending[-1].start:
            moved[offset + shift] = offsets[offset]
    return moved


def _allowed(findings: list[Finding], wanted: list[Finding]) -> list[Fix]:
    """A fix that changes several calls together may not change one whose finding is to be left alone."""
    ids = set(map(id, wanted))
    others = (item.fix for item in findings if item.fix and id(item) not in ids)
    barred = {edit for item in others for edit in item.edits if edit not in item.shared}
    return [item.fix for item in wanted if item.fix and barred.isdisjoint(item.fix.edits)]


def compatible(fixes: Iterable[Fix]) -> list[Fix]:
    """As many fixes as do not touch each other's edits. Findings that change together have the same ones."""
    chosen, taken, shared, made = [], list[Edit](), set[Edit](), set[tuple[Edit, ...]]()
    for candidate in fixes:
        if candidate.edits in made:
            chosen.append(candidate)
            continue
        new = [edit for edit in candidate.edits if edit not in shared]
        if not any(_collides(edit, taken, shared if edit in candidate.shared else set()) for edit in new):
            chosen.append(candidate)
            made.add(candidate.edits)
            shared |= candidate.shared
            for edit in new:
                insort(taken, edit)
    return chosen


def _collides(edit: Edit, taken: list[Edit], companions: set[Edit]) -> bool:
    """Two shared insertions at one offset do not, since they are made in a fixed order."""
    index = bisect_left(taken, edit)
    neighbours = taken[max(index - 1, 0) : index + 1]
    return any(
        edit.collides_with(other) and not (other[:2] == edit[:2] and other in companions) for other in neighbours
    )


def apply(linter: Linter, unit: Unit, settings: Settings, fixes: list[Fix]) -> Unit:
    """The unit after the fixes, without the imports that they left unused. Refuses a result that parses worse."""
    return _apply_somehow(linter, unit, settings, fixes)[0]


def _apply_somehow(linter: Linter, unit: Unit, settings: Settings, fixes: list[Fix]) -> _Applied:
    path = unit.source.path
    return linter.analysis.library.with_retries(lambda whole: _apply(linter, unit, settings, fixes, whole(path)))


def _apply(linter: Linter, unit: Unit, settings: Settings, fixes: list[Fix], whole: bool) -> _Applied:
    shared = sorted(set().union(*(item.shared for item in fixes)))
    distinct = {item.edits: item for item in fixes}.values()
    own = [edit for item in distinct for edit in item.edits if edit not in item.shared]
    edits = [*own, *shared]
    text, spans = _edited(unit.source.text, edits)
    parse = partial(linter.language.parse, whole=whole)
    fixed = parse(unit.source.with_text(text))
    for start, _ in spans:
        fixed.node_at(start)
    faults = linter.language.count_strict_faults(fixed.source, spans)
    is_worse = faults and faults > linter.language.count_strict_faults(unit.source, sorted(edit[:2] for edit in edits))
    if is_worse or any(fixed.is_broken(*span) for span in spans):
        cause = "mend its syntax errors first" if unit.errors else "please report this as a bug in enclint"
        raise Refusal(f"not fixed, since the result would not parse: {cause}")
    # Code that did not parse may use any import.
    if not fixed.errors and (removals := linter.editor(fixed, settings).unused_imports(unit.source.text)):
        return parse(unit.source.with_text(_edited(text, removals)[0])), [edits, removals]
    return fixed, [edits]


def _edited(text: str, edits: list[Edit]) -> tuple[str, list[tuple[int, int]]]:
    """The new text, and where the edits are in it."""
    parts, spans, at, length = list[str](), [], 0, 0
    for edit in sorted(edits, key=Edit.order):
        kept = text[at : edit.start]
        parts += kept, edit.text
        length += len(kept) + len(edit.text)
        spans.append((length - len(edit.text), length))
        at = max(at, edit.end)
    return "".join([*parts, text[at:]]), spans
