"""What a walk along the flow graph is asked for, and what it finds."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from enclint.analysis.overloads import Match
from enclint.catalog.effects import EDIT, PART, PASS, SAME, WRAP, Effect, Layers
from enclint.syntax import Block, Call, Node

Frames = tuple[Call, ...]
"""The calls of project functions that were entered on the way to a node, outermost first."""
MERGED, GUESSED, STORED, SHARED = "merged", "guessed", "stored", "shared"
"""Marks of a step, beside the kinds and the layers of the edges before it. In turn: another value may come this way
too; an edge rests on a guess at a type; the value was put into something and taken out again; it was in a field."""


class Way(NamedTuple):
    kinds: frozenset[str]
    """Those of the edges to follow."""
    callers: bool = False
    """Whether to go on from a function's parameters and results to its calls in this file."""
    containers: Literal["none", "in order", "any order"] = "none"
    """Whether what is put into a buffer, a collection or a file comes out again, and whether only afterwards."""
    fields: bool = True
    """Whether to go through fields."""


VALUE = Way(frozenset({SAME}))
"""The very same value."""
VALUE_WITH_CALLERS = VALUE._replace(callers=True)
OBJECT = Way(frozenset({SAME, WRAP}), callers=True)
"""A stream, a writer or a document, and all that wraps it."""
TEXT = Way(frozenset({SAME, PASS, EDIT}), containers="in order")
"""A text, and the pieces that it is made of."""
WRITTEN = Way(TEXT.kinds | {WRAP}, containers="in order")
"""Likewise, and through readers and writers."""
CONTENT = Way(frozenset({SAME, WRAP, PASS, EDIT, PART}), callers=True, containers="in order")
"""Bytes or text, in whatever form and by whatever route, up to where they are converted."""


class Step:
    """A node that has the value, and how the value got there."""

    __slots__ = ("anchors", "far", "frames", "inlet", "layers", "marks", "node", "previous")

    def __init__(self, node: Node, inlet: bool, layers: Layers = (), frames: Frames = ()) -> None:
        self.node = node
        self.inlet = inlet
        self.layers = layers  # What is around the value here.
        self.frames = frames
        self.marks = frozenset[str]()
        self.previous: Step | None = None
        self.far: Step | None = None  # The way through a function that was called since the previous step.
        self.anchors: dict[Block, Node] | None = None  # Where each function used the container that has the value.

    def then(self, node: Node, inlet: bool, *marks: str) -> "Step":
        step = Step(node, inlet, self.layers, self.frames)
        step.previous, step.anchors = self, self.anchors
        step.marks = self.marks if self.marks.issuperset(marks) else self.marks.union(marks)
        return step

    @property
    def merged(self) -> bool:
        return MERGED in self.marks

    def path(self) -> Iterator[Node]:
        """From here back to the start."""
        step: Step | None = self
        while step:
            yield step.node
            if step.far:
                yield from step.far.path()
            step = step.previous


class Use(NamedTuple):
    """Where a value is handed to something or, with the step's own node as `user`, where it is made."""

    step: Step
    user: Node | None
    match: Match | None = None
    role: str = ""
    """Empty unless the value is what a catalog entry works on, or makes."""

    @property
    def is_origin(self) -> bool:
        return self.user is self.step.node

    def takes(self, thing: str) -> bool:
        """Whether the catalog says that the user takes the value as such a thing."""
        places = (place for name, place in self.match.api.takes if name == thing) if self.match else ()
        return any(self.match and self.match.at(place) is self.step.node for place in places)


class Trail(NamedTuple):
    steps: list[Step]
    ends: list[Use]
    passes: list[Use]
    """The library calls that the value goes through."""
    lost: list[Node]
    """Where it went on into code that could not be followed, or where a limit cut the walk."""


class Summary(NamedTuple):
    """What a project's function does with one value, worked out once for all its calls."""

    effects: list[tuple[Effect, Step]]
    """Where the value leaves it again, as a catalog entry would say, each with the way there."""
    escapes: list[Step]
    """Where it goes into a field or a global."""
    trail: Trail
