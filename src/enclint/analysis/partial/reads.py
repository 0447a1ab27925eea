"""How much a read or a slice takes, and what else the code does with the same bytes."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from enclint.analysis import texts
from enclint.analysis.context import Analysis
from enclint.analysis.numbers import holders, is_negated, number
from enclint.analysis.overloads import Match
from enclint.analysis.site import Site
from enclint.analysis.trails import Step
from enclint.findings import Confidence
from enclint.syntax import Call, Entry, Group, Keyword, Node, body_of

LONGEST_FIELD = 128
"""Of a binary format. Fewer bytes than this are cut where the format says, and not where they happen to end."""
READS = ("part", "packet")


class Cut(NamedTuple):
    kind: Literal["chunk", "head", "tail", "slice"]
    at: Node
    confidence: Confidence = "certain"


def is_yield(node: Node) -> bool:
    return isinstance(node, Group) and node.detail == "yield"


def size_asked(analysis: Analysis, read: Match) -> Node | None:
    """How many bytes a read asks for."""
    arguments = [argument for argument in read.call.arguments if argument is not read.data]
    array = read.at(read.api.into)
    if array is None or len(arguments) > 1:
        last = last_of(arguments)
        return last.value if isinstance(last, Keyword) else last
    made = [origin for origin in analysis.values.origins(array) if isinstance(origin, Group) and origin.parts]
    return made[0].parts[0] if len(made) == 1 else None


def last_of(nodes: list[Node]) -> Node | None:
    return nodes[-1] if nodes else None


def is_field(analysis: Analysis, size: Node | None) -> bool:
    return 1 < (number(analysis, size) or 0) <= LONGEST_FIELD


def other_uses(analysis: Analysis, read: Match) -> list[Call]:
    """The calls in the same function that may move the stream on, or write to it."""
    stream, found = read.data, []
    for holder in holders(analysis, stream) if stream else ():
        call = holder.parent
        if isinstance(call, Call) and call is not read.call and body_of(call) is body_of(read.call):
            match = analysis.inference.match(call)
            is_idle = call.form == "property" or (match and match.api.role == "touch") or texts.gives(match, "bound")
            if not is_idle and (match or not texts.is_in_a_condition(call)):
                found.append(call)
    return found


def is_delimited(decoder: Site, step: Step) -> bool:
    """Whether the code looks at single bytes, or cuts them again, and so may find where a character ends."""
    for node in step.path():
        if isinstance(node, Group) and node.kind == "element" and node.detail == ":":
            return any(not _is_a_count(decoder.analysis, bound) for bound in bounds_of(node))
    data = decoder.match.data
    return bool(data) and is_indexed(decoder.analysis, data)


def _is_a_count(analysis: Analysis, bound: Node) -> bool:
    """Whether it is zero, or what a read has returned."""
    matches = [analysis.inference.match(origin) for origin in analysis.values.origins(bound)]
    return number(analysis, bound) == 0 or any(texts.gives(match, *READS) for match in matches)


def is_indexed(analysis: Analysis, array: Node | None) -> bool:
    users = (holder.parent for holder in holders(analysis, array)) if array else ()
    return any(isinstance(user, Group) and user.kind == "element" and user.detail != ":" for user in users)


def is_large(analysis: Analysis, size: Node | None) -> bool:
    terms = (step_of(term) for term in alternatives(analysis, size)) if size else ()
    return any(abs(number(analysis, term) or 0) > LONGEST_FIELD for term in terms)


def alternatives(analysis: Analysis, value: Node) -> Iterator[Node]:
    """Where a number comes from, seen through `min` and `max`."""
    for origin in analysis.values.origins(value):
        is_bound = isinstance(origin, Call) and texts.gives(analysis.inference.match(origin), "bound")
        arguments = origin.arguments if isinstance(origin, Call) and is_bound else [origin]
        yield from (term for argument in arguments for term in analysis.values.origins(argument))


def bounds_of(slice: Group) -> list[Node]:
    return slice.parts[1].parts if len(slice.parts) == 2 and isinstance(slice.parts[1], Group) else []


def step_of(term: Node) -> Node:
    """Of `start + SIZE`, `size - 3` and `-SIZE`, what says how many."""
    if isinstance(term, Group) and (term.detail in ("+", "-") or is_negated(term)):
        return term.parts[0 if term.detail == "-" else -1]
    return term


def is_a_parameter(analysis: Analysis, size: Node) -> bool:
    origins = analysis.values.origins(size)
    return all(isinstance(origin, Entry) and origin.scope is size.scope.function for origin in origins)
