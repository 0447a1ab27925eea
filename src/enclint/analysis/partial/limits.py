"""Bytes that are cut once, to a size: a head, a tail or a slice."""

from collections.abc import Iterator

from enclint.analysis import ends, texts
from enclint.analysis.context import Analysis
from enclint.analysis.numbers import holders, is_negated, number
from enclint.analysis.overloads import Match
from enclint.analysis.partial.reads import (
    LONGEST_FIELD,
    Cut,
    alternatives,
    bounds_of,
    is_a_parameter,
    is_field,
    is_indexed,
    is_large,
    last_of,
    other_uses,
    size_asked,
    step_of,
)
from enclint.analysis.site import Site
from enclint.analysis.trails import Step
from enclint.catalog.effects import EDIT, PART
from enclint.syntax import Group, Node, may_follow

_SHORTEST_LIMIT = 8


def head_or_tail(analysis: Analysis, read: Match, step: Step) -> Iterator[Cut]:
    stream, size = read.data, size_asked(analysis, read)
    # Bytes that are split into lines first, or stripped of their padding, may well be whole.
    is_split = any(mark.startswith("+item") for mark in step.marks)
    if not stream or is_split or is_field(analysis, size) or other_uses(analysis, read):
        return
    calls = filter(None, map(texts.called_on, holders(analysis, stream)))
    seeks = [match for match in map(analysis.inference.match, calls) if match and _offset(match)]
    for seek in seeks:
        if _counts_back(analysis, _offset(seek)) and may_follow(seek.call, read.call):
            yield Cut("tail", seek.call, "likely")
    if not seeks and size and EDIT not in step.marks and _limits_a_head(analysis, stream, size):
        yield Cut("head", read.call, read.confidence)


def _limits_a_head(analysis: Analysis, stream: Node, size: Node) -> bool:
    """A caller's size may be a record's own, unless the stream is a file that was just opened."""
    is_just_opened = any(analysis.inference.role(origin) == "open" for origin in analysis.values.origins(stream))
    return is_large(analysis, size) or (is_just_opened and is_a_parameter(analysis, size))


def _offset(match: Match) -> Node | None:
    return next((match.at(place) for thing, place in match.api.takes if thing == "offset"), None)


def _counts_back(analysis: Analysis, offset: Node | None) -> bool:
    """Whether an offset is so many bytes before the end. One that was saved earlier lies between two characters."""
    for term in alternatives(analysis, offset) if offset else ():
        if isinstance(term, Group) and (is_negated(term) or term.detail == "-"):
            distance = number(analysis, term.parts[-1])
            if distance is None or distance > LONGEST_FIELD:
                return True
    return False


def by_a_limit(decoder: Site) -> Iterator[Cut]:
    """Bytes that are cut to a size, by the decoding call itself or just before it."""
    analysis, data = decoder.analysis, decoder.match.data
    if data is None or decoder.call.form == "reference":
        return
    for origin in (decoder.call, *analysis.values.origins(data)):
        whole, limit = _limited(analysis, origin)
        if whole is None or limit is None or is_indexed(analysis, whole):
            continue
        encoders = [pair.encoder for pair in ends.encoders(decoder) if pair.encoder.role == "encode"]
        # A helper that is handed both the bytes and their range leaves the cut to its callers.
        encoders = [encoder for encoder in encoders if _is_at_hand(encoder, origin)]
        if encoders and not all(map(_is_ascii, encoders)) and _is_arbitrary(analysis, limit):
            yield Cut("chunk" if _moves_on(analysis, origin) else "slice", origin)
        elif not encoders and is_large(analysis, limit) and _moves_on(analysis, origin):
            yield Cut("chunk", origin, "likely")
        elif not encoders and is_large(analysis, limit) and _is_from_an_end(analysis, origin):
            yield Cut("tail" if is_negated(limit) else "head", origin, "likely")


def _is_at_hand(encoder: Site, cut: Node) -> bool:
    return (*encoder.frames, encoder.call)[0].scope.function is cut.scope.function


def _range(analysis: Analysis, cut: Node) -> list[Node]:
    """The numbers that say where a slice or a call cuts."""
    if isinstance(cut, Group):
        return bounds_of(cut)
    match = analysis.inference.match(cut)
    arguments = match.call.arguments if match else []
    return [argument for argument in arguments if match and argument not in (match.data, match.charset)]


def _moves_on(analysis: Analysis, cut: Node) -> bool:
    """Whether a loop takes one slice after another."""
    if not cut.scope.loop or _is_from_an_end(analysis, cut):
        return False
    return number(analysis, _range(analysis, cut)[0]) is None


def _is_from_an_end(analysis: Analysis, cut: Node) -> bool:
    numbers = _range(analysis, cut)
    return len(numbers) < 2 or number(analysis, numbers[0]) == 0


def _is_ascii(encoder: Site) -> bool:
    return encoder.text is not None and not texts.beyond_ascii(encoder.analysis, encoder.text, encoder.frames)


def _limited(analysis: Analysis, cut: Node) -> tuple[Node | None, Node | None]:
    """The bytes that a slice or a call cuts, and the bound that says how many stay."""
    if isinstance(cut, Group) and cut.kind == "element" and cut.detail == ":":
        bounds = bounds_of(cut)
        drops_a_prefix = len(bounds) == 1 and bounds[0].start == cut.parts[1].start and not is_negated(bounds[0])
        drops_a_suffix = bool(bounds) and bounds[-1].start > cut.parts[1].start and is_negated(bounds[-1])
        return cut.parts[0], None if drops_a_prefix or drops_a_suffix else last_of(bounds)
    match = analysis.inference.match(cut)
    if match is None:
        return None, None
    cuts_it = any(effect.kind == PART for effect in match.api.effects) and not match.api.gives
    has_range = [parameter.types for parameter in match.api.parameters[1:3]] == [("int",), ("int",)]
    return match.data, match.bound.get(2) if has_range else last_of(match.call.arguments) if cuts_it else None


def _is_arbitrary(analysis: Analysis, limit: Node) -> bool:
    """A constant or a caller's wish, and not a place that was found in the bytes."""
    sizes = [step_of(term) for term in alternatives(analysis, limit)]
    wishes = (size for size in sizes if size.scope.function is limit.scope.function)
    is_constant = any((number(analysis, size) or 0) >= _SHORTEST_LIMIT for size in sizes)
    return is_constant or any(is_a_parameter(analysis, size) for size in wishes)
