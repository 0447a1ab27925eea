"""Whether a cast between a byte and a char converts text. Most convert a digit, a tag or a binary field."""

from enclint import charsets
from enclint.analysis import texts
from enclint.analysis.graph import Point
from enclint.analysis.numbers import comparisons, holders, is_masked, number, widened
from enclint.analysis.partial.cuts import is_handed_pieces
from enclint.analysis.site import Site, site_at
from enclint.analysis.trails import CONTENT, Use
from enclint.findings import Confidence
from enclint.syntax import Assign, Call, Constant, Entry, Group, Loop, Node, Statement, Switch, unwrapped, walk

NUMBERS = ("byte", "int", "char")
_END_OF_INPUT, _END_OF_LINE = -1, 10


def evidence_of_text(cast: Site) -> Confidence | None:
    """None unless every value is converted unseen, and collected."""
    analysis, call = cast.analysis, cast.call
    if call.receiver is None:
        return None
    value = unwrapped(call.receiver)
    if isinstance(value, Group) and is_masked(value):
        value = next((unwrapped(part) for part in value.parts if not isinstance(part, Constant)), value)
    origins = analysis.values.origins(value)
    if any(isinstance(origin, Entry) and is_handed_pieces(analysis, origin) for origin in origins):
        is_text = _is_collected(cast) and _ends_seen(cast, value, also=13) is not None
        return "likely" if is_text and cast.api.owner != "char" else None
    if not call.scope.loop or not _is_collected(cast) or (seen := _ends_seen(cast, value)) is None:
        return None
    if cast.api.owner == "char":
        return _of_characters(cast, origins)
    for read in filter(None, map(analysis.inference.match, origins)):
        if texts.gives(read, "byte") and _runs_to_the_end(cast, value):
            return read.confidence
        if texts.gives(read, "byte") and _END_OF_LINE in seen:
            return "possible"  # One line is mostly a protocol's.
    if seen - {_END_OF_LINE}:
        return None  # A byte that is compared with zero is being tested for ASCII.
    arrays = [origin.parts[0] for origin in origins if _is_item(origin) and isinstance(origin, Group)]
    if cast.api.owner != "byte" or len(arrays) != 1 or _has_fixed_length(cast) or not _takes_each(cast, origins[0]):
        return None
    sources = analysis.flow.backward([Point(arrays[0])], CONTENT)
    is_text = _END_OF_LINE in seen or any(_is_whole_text(cast, use) for use in (*sources.ends, *sources.passes))
    return "likely" if is_text else "possible"


def takes_any(cast: Site, value: Node) -> bool:
    """Whether the code looks neither at a value nor at the character that it makes of it."""
    return _ends_seen(cast, value) is not None and not any(map(texts.is_in_a_condition, _results(cast)))


def _is_item(node: Node) -> bool:
    return isinstance(node, Group) and node.kind == "element" and bool(node.parts)


def _results(cast: Site) -> list[Node]:
    user = widened(cast.call).parent
    is_kept = isinstance(user, Assign) and user.operator == "=" and not _is_item(user.target)
    return [cast.call, *holders(cast.analysis, user)] if user and is_kept else [cast.call]


def _is_collected(cast: Site) -> bool:
    """Whether the result goes into a text, an array or a stream."""
    return texts.is_joined(cast.analysis, cast.call)


def _ends_seen(cast: Site, value: Node, also: int = 0) -> set[int] | None:
    """The ends that the values are compared with. None if the code looks for more, as a protocol's reader does."""
    nodes = [*holders(cast.analysis, value), *_results(cast)]
    seen = set[int]()
    for comparison in comparisons(nodes):
        other = number(cast.analysis, comparison.other)
        is_terminator = other == 0 and comparison.operator in ("==", "!=", "<=")
        if other is None or is_terminator or other not in (_END_OF_INPUT, 0, _END_OF_LINE, also):
            return None
        seen.add(other)
    return None if any(_is_examined(cast, widened(node)) for node in nodes) else seen


def _is_examined(cast: Site, node: Node) -> bool:
    user = node.parent
    if isinstance(user, Group) and (isinstance(user, Switch) or user.detail in ("&", ">>", ">>>", "in")):
        return True
    return isinstance(user, Call) and node in user.arguments and texts.is_in_a_condition(user)


def _loop(cast: Site) -> Loop | None:
    block = cast.call.scope.loop
    parts = (part for statement in block.statements for part in statement.parts) if block else ()
    return next((part for part in parts if isinstance(part, Loop)), None)


def _runs_to_the_end(cast: Site, value: Node) -> bool:
    """A binary format's string has a length or a terminator. A loop that only the input's end stops reads a text."""
    analysis, loop = cast.analysis, _loop(cast)
    if loop is None or loop.test is None:
        return False
    test, tests = unwrapped(loop.test), list(comparisons(holders(analysis, value)))
    ends = [item.other for item in tests if number(analysis, item.other) in (_END_OF_INPUT, 0)]
    exits = sum(isinstance(node, Statement) and node.kind in ("break", "return") for node in walk(loop))
    if isinstance(test, Constant):
        return bool(ends) and exits == 1
    parts = test.parts if isinstance(test, Group) else []
    is_the_end = any(part in ends or texts.gives(analysis.inference.match(part), "bound") for part in parts)
    return is_the_end and not exits


def _has_fixed_length(cast: Site) -> bool:
    loop = _loop(cast)
    test = unwrapped(loop.test) if loop and loop.test else None
    if not isinstance(test, Group) or not test.parts or _is_item(unwrapped(test.parts[0])):
        return False
    return number(cast.analysis, test.parts[-1]) is not None


def _takes_each(cast: Site, item: Node) -> bool:
    """Whether the index is a plain counter. One that is worked out looks something up in a table."""
    index = item.parts[1:] if isinstance(item, Group) else []
    return all(cast.analysis.variables.of(part) for part in index)


def _is_whole_text(cast: Site, use: Use) -> bool:
    """Whether the bytes are encoded text, or all that a stream has."""
    if use.step.layers or not use.match:
        return False
    if use.role == "wrap" and cast.analysis.inference.is_a(use.match.call, "byte[]"):
        return bool(use.match.api.layer or cast.analysis.inference.is_a(use.match.data, "InputStream"))
    if use.role == "encode" and (encoder := site_at(cast, use)):
        is_wide = charsets.is_multibyte(encoder.charset.name or cast.settings.charset)
        return is_wide and bool(encoder.text and texts.beyond_ascii(cast.analysis, encoder.text))
    loop = use.match.call.scope.loop
    return texts.gives(use.match, "part") and bool(loop and loop.unit is cast.unit and loop.holds(cast.call))


def _of_characters(cast: Site, origins: list[Node]) -> Confidence | None:
    """Characters are often bytes on purpose. They are not if the bytes are read in a wider charset."""
    wholes = [next(iter(getattr(item, "parts", ())), getattr(item, "receiver", None)) for item in origins]
    if not any(whole and texts.beyond_ascii(cast.analysis, whole) for whole in wholes):
        return None
    uses = cast.analysis.flow.forward([Point(cast.call)], CONTENT).ends
    readers = filter(None, (site_at(cast, use) for use in uses if use.role == "decode" and not use.step.frames))
    is_misread = any(charsets.is_multibyte(reader.charset.name or cast.settings.charset) for reader in readers)
    return "likely" if is_misread else "possible"
