"""Tells a loop that cuts one text into blocks from one that reads whole records."""

from enclint.analysis import texts
from enclint.analysis.context import Analysis
from enclint.analysis.graph import Point
from enclint.analysis.numbers import number
from enclint.analysis.overloads import Match
from enclint.analysis.partial.reads import (
    READS,
    is_delimited,
    is_field,
    is_large,
    is_yield,
    last_of,
    other_uses,
    size_asked,
)
from enclint.analysis.site import Site
from enclint.analysis.trails import TEXT, Step
from enclint.syntax import Assign, Call, Function, Group, Name, Node, body_of


def is_iterated(step: Step) -> bool:
    return any(isinstance(node, Group) and node.kind == "element" and len(node.parts) == 1 for node in step.path())


def yields_chunks(analysis: Analysis, iterator: Match) -> bool:
    """An iterator that calls a function has chunks if that function reads them."""
    function = iterator.bound.get(0)
    if not iterator.api.static:
        return True
    if not isinstance(function, Function):
        # As in `partial(file.read, 4096)`.
        method, *sizes = getattr(function, "arguments", None) or [None]
        apis = (api for apis in analysis.catalog.apis(getattr(method, "name", "")).values() for api in apis)
        return any(api.gives in READS for api in apis) and not is_field(analysis, last_of(sizes))
    reads = filter(None, map(analysis.inference.match, function.results))
    return any(texts.gives(read, *READS) and not is_field(analysis, size_asked(analysis, read)) for read in reads)


def is_repeated(analysis: Analysis, read: Match) -> bool:
    """Whether a loop reads on in one stream."""
    loop, stream = read.call.scope.loop, read.data
    return bool(loop and stream and body_of(loop) is body_of(read.call) and _is_fixed(analysis, stream, loop))


def is_polled(decoder: Site, read: Match) -> bool:
    """Whether each call takes a large block from a stream that outlasts it, and adds its text to what came before."""
    analysis = decoder.analysis
    if not read.data or not is_large(analysis, size_asked(analysis, read)):
        return False
    if read.call.scope.loop and not _is_fixed(analysis, read.data, read.call.scope.loop):
        return False  # Each round has a stream of its own.
    calls = (origin for origin in analysis.values.origins(read.data) if isinstance(origin, Call))
    is_opened_here = any(call.form != "property" and body_of(call) is body_of(read.call) for call in calls)
    steps = analysis.flow.forward([Point(decoder.call)], TEXT._replace(callers=True)).steps
    return not is_opened_here and any(isinstance(step.node, Assign) and step.node.operator == "+=" for step in steps)


def _is_inside(node: Node, outer: Node) -> bool:
    return node.scope.unit is outer.scope.unit and outer.holds(node)


def is_decoded_each_time(decoder: Site, read: Match, step: Step) -> bool:
    """And not once, when the loop has filled an array."""
    analysis, loop = decoder.analysis, read.call.scope.loop
    offset = next(iter(read.call.arguments[1:]), None)
    if not loop or (read.api.into is not None and offset and number(analysis, offset) != 0):
        return False
    handed_on = (node for node in step.path() if is_yield(node) or analysis.inference.calls.callee(node.parent))
    return any(_is_inside(node, loop) for node in (decoder.call, *handed_on)) and not is_delimited(decoder, step)


def cuts_anywhere(decoder: Site, read: Match) -> bool:
    """A size that the loop works out, or a loop that does more with the stream, tells of whole records or messages."""
    analysis, loop, size = decoder.analysis, read.call.scope.loop, size_asked(decoder.analysis, read)
    assert loop
    if size and number(analysis, size) is None:
        origins = ((*use.step.frames, use.step.node)[0] for use in analysis.values.sources(size))
        worked_out = (origin for origin in origins if _is_inside(origin, loop))
        if not all(_is_a_bound(analysis, origin, loop) for origin in worked_out):
            return False
    others = [call for call in other_uses(analysis, read) if loop.holds(call) and call.name != read.call.name]
    if texts.is_joined(analysis, decoder.call):
        return not (others and is_field(analysis, size))
    return not others and not is_field(analysis, size)


def _is_a_bound(analysis: Analysis, origin: Node, loop: Node) -> bool:
    """Such as `min(left, 4096)`, or `buffer.length`."""
    if isinstance(origin, Call) and origin.form == "property":
        return _is_fixed(analysis, origin, loop)
    return texts.gives(analysis.inference.match(origin), "bound")


def _is_fixed(analysis: Analysis, node: Node, loop: Node) -> bool:
    """Whether it is the same object in each round of a loop."""
    while isinstance(node, Call) and node.form == "property" and node.receiver:
        node = node.receiver
    made = (origin for origin in analysis.values.origins(node) if not isinstance(origin, Name))
    return not any(_is_inside(origin, loop) for origin in made)
