"""The one set of edges along which values move. `walk.py` follows them, forward or backward.

A vertex is a node, as a value or as an inlet. What is written to a stream, added to a list or saved in a file goes to
that node's inlet, and from there against the way that the object itself came.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from enclint.analysis.inference import Inference
from enclint.analysis.overloads import Match
from enclint.catalog.effects import (
    ALIASES,
    CLOSURE,
    EACH_ARGUMENT,
    EDIT,
    PART,
    PASS,
    RESULT,
    SAME,
    SECOND,
    Effect,
    Layers,
    Place,
    reversed_layers,
)
from enclint.syntax import (
    Assign,
    Call,
    Constant,
    Entry,
    Function,
    Group,
    Keyword,
    Node,
    outermost,
    returned_by,
    unwrapped,
    user_of,
)


class Point(NamedTuple):
    node: Node
    inlet: bool = False


class Edge(NamedTuple):
    source: Point
    target: Point
    kind: str
    layers: Layers = ()
    merges: bool = False
    """Other values may arrive at the target too."""
    match: Match | None = None

    def reversed(self) -> "Edge":
        return Edge(self.target, self.source, self.kind, reversed_layers(self.layers), self.merges, self.match)


_Table = dict[tuple[Point, bool], list[Edge]]


def maker_of(node: Node) -> Node:
    """The construct whose edges lead to a node."""
    if isinstance(node, Entry) and isinstance(function := node.scope, Function) and not function.name:
        return user_of(outermost(function)) or node
    is_unpacked = isinstance(node, Group) and node.kind == "element" and not node.parts
    return node.parent.parent if is_unpacked and node.parent and node.parent.parent else node


def taker_of(node: Node) -> Node | None:
    """The construct whose edges lead on from a node."""
    function = returned_by(node)
    return user_of(outermost(function)) if function and not function.name else user_of(node)


class Graph:
    def __init__(self, inference: Inference, role_of: Callable[[Match], str]) -> None:
        self._inference = inference
        self._role_of = role_of

    def edges(self, owner: Node, point: Point, forward: bool) -> list[Edge]:
        """Those of one construct that start at a point. Backward, they are reversed, so they also start there."""
        known = owner.scope.unit.facts
        if (table := known.get(("edges", owner))) is None:
            table = known["edges", owner] = self._table(owner)
        return table.get((point, forward), [])

    def match(self, node: Node | None) -> Match | None:
        """A guess at a receiver is enough to pass a value on, but not to say that it is converted."""
        match = self._inference.match(node)
        is_guess = match and match.confidence == "possible" and not match.settled
        return None if match and is_guess and match.api.role not in ("", "wrap", "edit", "touch") else match

    def _table(self, owner: Node) -> _Table:
        table: _Table = defaultdict(list)
        for edge in self._made_by(owner):
            both = [edge]
            if edge.kind in ALIASES:
                back = edge.reversed()
                both.append(back._replace(source=Point(back.source.node, True), target=Point(back.target.node, True)))
            for item in both:
                table[item.source, True].append(item)
                table[item.target, False].append(item.reversed())
        return table

    def _made_by(self, owner: Node) -> Iterator[Edge]:
        if isinstance(owner, Group):
            yield from _of_group(owner)
        elif isinstance(owner, Assign):
            yield from _of_assignment(owner)
        elif match := self.match(owner):
            for effect in match.api.effects_as(self._role_of(match)):
                yield from _of_effect(match, effect)
        elif isinstance(owner, Call) and owner.form == "cast" and owner.receiver:
            yield Edge(Point(owner.receiver), Point(owner), SAME)
        elif isinstance(owner, Call) and owner.form == "property" and owner.receiver:
            yield from _of_key(owner, owner.receiver) if self._inference.is_a(owner.receiver, "Map") else ()


def _of_key(key: Call, table: Node) -> Iterator[Edge]:
    """`map.key` is `map["key"]`."""
    if key.assignment:
        yield Edge(Point(key.assignment.value), Point(table, True), PASS, _item("+", key.name), merges=True)
    else:
        yield Edge(Point(table), Point(key), PASS, _item("-", key.name))


def _item(sign: str, key: Node | str | int | None) -> Layers:
    """The layer of an item, with its key if that is a literal."""
    if isinstance(key, Node):
        key = literal.value if isinstance(literal := unwrapped(key), Constant) else None
    return (f"{sign}item",) if key in (None, "") else (f"{sign}item {key}",)


def _of_group(group: Group) -> Iterator[Edge]:
    whole, parts = Point(group), group.parts
    if group.kind == "choice":
        yield from (Edge(Point(part), whole, SAME, merges=len(parts) > 1) for part in parts)
    elif group.kind in ("sum", "text"):
        yield from (Edge(Point(part), whole, EDIT) for part in parts)
    elif group.kind in ("list", "map"):
        yield from _of_collection(group)
    elif group.kind == "element" and parts and group.detail == ":":
        yield Edge(Point(parts[0]), whole, PART)
    elif group.kind == "element" and parts:
        yield Edge(Point(parts[0]), whole, PASS, _item("-", parts[1] if len(parts) == 2 else None))
    elif group.kind == "unpack":
        for index, part in enumerate(parts[1:]):
            item = part.value if isinstance(part, Assign) else part.parts[0] if isinstance(part, Group) else part
            yield Edge(Point(parts[0]), Point(item), PASS, _item("-", index))


def _of_collection(group: Group) -> Iterator[Edge]:
    whole, several = Point(group), len(group.parts) > 1
    in_order = not group.detail and not any(isinstance(part, Keyword) for part in group.parts)
    for index, part in enumerate(group.parts):
        if isinstance(part, Keyword) and part.name == "*":
            yield Edge(Point(part.value), whole, PASS, merges=several)
        elif isinstance(part, Keyword):
            yield Edge(Point(part.value), whole, PASS, _item("+", part.name), several and not part.name)
        elif isinstance(part, Function) and part.loop is part:
            yield from (Edge(Point(value), whole, PASS, _item("+", None)) for value in part.results)
        else:
            yield Edge(Point(part), whole, PASS, _item("+", index if in_order else None), several)


def _of_assignment(assignment: Assign) -> Iterator[Edge]:
    value, target, whole = Point(assignment.value), assignment.target, Point(assignment)
    if assignment.operator == "=":
        yield Edge(value, whole, SAME)
    elif assignment.operator == "+=":
        yield Edge(Point(target), whole, EDIT)
        yield Edge(value, whole, EDIT)
    if isinstance(target, Group) and target.kind == "element" and len(target.parts) == 2:
        yield Edge(value, Point(target.parts[0], True), PASS, _item("+", target.parts[1]), merges=True)


def _of_effect(match: Match, effect: Effect) -> Iterator[Edge]:
    layers, merges = effect.layers, "+item" in effect.layers
    if layers and layers[0][1:] == "entry":
        layers, merges = _item(layers[0][0], match.bound.get(0)), True
    elif layers == ("+pair",):
        layers = ("-item", "+item 1", "+item")
    # What goes from the result, or from a closure's parameter, to an operand is what was put into it.
    drains = effect.target not in (RESULT, CLOSURE, SECOND)
    sources = made(match, effect.source, inlet=True) if drains else []
    for source in sources or map(Point, _given(match, effect.source)):
        for target in made(match, effect.target) or [Point(node, True) for node in _given(match, effect.target)]:
            yield Edge(source, target, effect.kind, layers, merges, match)


def made(match: Match, place: Place | None = None, inlet: bool = False) -> list[Point]:
    """Where a call puts what it makes: its result, or the first parameter of its closure."""
    place = (CLOSURE if match.api.yields else RESULT) if place is None else place
    closure = _closure(match.call)
    if place in (CLOSURE, SECOND) and closure:
        parameters = closure.parameters[1:2] if place == SECOND else closure.parameters[:1]
        return [Point(parameter.entry, inlet) for parameter in parameters]
    return [Point(match.call, inlet)] if place == RESULT else []


def _given(match: Match, place: Place) -> list[Node]:
    if place == CLOSURE:
        return closure.results if (closure := _closure(match.call)) else []
    if place == EACH_ARGUMENT:
        return [item.value if isinstance(item, Keyword) else item for item in match.call.operands]
    node = match.at(place) if place != RESULT else None
    # A method reference stands in for its own arguments.
    return [node] if node and node is not match.call else []


def _closure(call: Call) -> Function | None:
    last = unwrapped(call.arguments[-1]) if call.arguments else None
    return last if isinstance(last, Function) else None
