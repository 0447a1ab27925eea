"""The control-flow graph of one function or script: what may run after what."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator

from enclint.syntax.control import Control, If, Loop, Switch, Try
from enclint.syntax.navigation import unwrapped
from enclint.syntax.nodes import Block, Constant, Group, Node, Statement, by_start

_LONGEST_SEARCH = 128  # Statements. Beyond them a way is taken to exist, so that time stays linear.


class Vertex:
    """A simple statement, or one expression in the head of a compound one. Without a node, ways only meet here."""

    __slots__ = ("node", "start", "successors")

    def __init__(self, node: Node | None) -> None:
        self.node = node
        self.start = node.start if node else -1
        self.successors: list[Vertex] = []


class _Jumps:
    """The vertices that leave a loop or a switch, and those that start a loop's next round."""

    def __init__(self, is_loop: bool) -> None:
        self.is_loop = is_loop
        self.breaks: list[Vertex] = []
        self.continues: list[Vertex] = []


def control_flow(body: Block) -> "ControlFlow":
    return body.unit.once(("control flow", body), lambda: ControlFlow(body))


def body_of(node: Node) -> Block:
    """The function, class body or file whose run includes a node."""
    function, owner = node.scope.function, node.scope.owner
    if function and owner:
        return function if function.start >= owner.start else owner
    return function or owner or node.scope.unit


def may_follow(first: Node, second: Node) -> bool:
    """Whether the second can run after the first. Two functions may be called in any order."""
    holders = (block for block in first.scope.enclosing() if block.holds(second) and block.function is block)
    in_script = not any(node.scope.owner or _in_named_function(node) for node in (first, second))
    body = next(holders, first.scope.unit if in_script else None)
    if body is None or first.scope.unit is not second.scope.unit:
        return True
    if first.scope is second.scope and not first.scope.loop:
        return first.end <= second.end
    graph = control_flow(body)
    start, goals = graph.vertex_at(first), graph.vertices_at(second)
    if start in goals and first.end <= second.end:
        return True
    later = enumerate(graph.after(start, graph.horizon_at(second.start)))
    return any(vertex in goals or count == _LONGEST_SEARCH for count, vertex in later)


def _in_named_function(node: Node) -> bool:
    return any(block.function and block.function.name for block in node.scope.enclosing())


class ControlFlow:
    def __init__(self, body: Block) -> None:
        self.entry = Vertex(None)
        self._vertices: list[Vertex] = []
        self._jumps: list[_Jumps] = []
        self._on_failure: Vertex | None = None
        self._abrupt_cleanups: list[tuple[Node, Vertex]] = []
        self._body = body
        self._block(body, [self.entry])
        self._vertices.sort(key=by_start)

    def vertex_at(self, node: Node) -> Vertex:
        index = bisect_right(self._vertices, max(node.end - 1, node.start), key=by_start) - 1
        return self._vertices[index] if index >= 0 else self.entry

    def vertices_at(self, node: Node) -> list[Vertex]:
        """Code in a `finally` has a second one, for when it runs on the way out."""
        return [self.vertex_at(node), *(vertex for cleanup, vertex in self._abrupt_cleanups if cleanup.holds(node))]

    def horizon_at(self, offset: int) -> int:
        """The offset from beyond which control never comes back to another."""
        blocks = self._body.unit.blocks_at(offset)
        loops = [block for block in blocks if block.loop is block and self._body.holds(block)]
        return loops[-1].end if loops else offset

    def after(
        self, start: Vertex, horizon: int, stops: Callable[[Vertex], bool] = lambda vertex: False
    ) -> Iterator[Vertex]:
        """What may run after a vertex, up to and with those where the search `stops`."""
        pending, seen = list(start.successors), set[Vertex]()
        while pending:
            vertex = pending.pop()
            if vertex not in seen and vertex.start <= horizon:
                seen.add(vertex)
                yield vertex
                if not stops(vertex):
                    pending += vertex.successors

    def _add(self, node: Node | None, before: Iterable[Vertex]) -> list[Vertex]:
        vertex = Vertex(node)
        _link(before, vertex)
        if node:
            self._vertices.append(vertex)
            if self._on_failure:
                vertex.successors.append(self._on_failure)
        return [vertex]

    def _block(self, block: Block, before: list[Vertex]) -> list[Vertex]:
        block.open()
        return self._sequence(block.statements, before)

    def _sequence(self, nodes: Iterable[Node | None], before: list[Vertex]) -> list[Vertex]:
        """Adds nodes that run after the vertices `before`, and returns those that run last."""
        for node in filter(None, nodes):
            match node:
                case If():
                    before = self._if(node, before)
                case Loop():
                    before = self._loop(node, before)
                case Switch():
                    before = self._switch(node, before)
                case Try():
                    before = self._try(node, before)
                case Block() if type(node) is Block:
                    before = self._block(node, before)
                case Statement() if node.kind in ("return", "throw", "break", "continue", "jump"):
                    before = self._jump(node, before)
                case Statement() | Group() if any(map(_is_compound, node.parts)):
                    before = self._sequence(node.parts, before)
                case _:
                    before = self._add(node, before)
        return before

    def _jump(self, statement: Statement, before: list[Vertex]) -> list[Vertex]:
        here = self._add(statement, before)
        loops = [jumps for jumps in self._jumps if jumps.is_loop]
        if statement.kind == "break" and self._jumps:
            self._jumps[-1].breaks += here
        elif statement.kind == "continue" and loops:
            loops[-1].continues += here
        elif statement.kind == "jump":
            for jumps in self._jumps:
                jumps.breaks += here
                jumps.continues += here
            return [] if self._jumps else here
        return []

    def _if(self, node: If, before: list[Vertex]) -> list[Vertex]:
        last: list[Vertex] = []
        for test, body in zip(node.tests, node.bodies, strict=False):
            before = self._sequence([test], before)
            last += self._sequence([body], before)
        return self._add(None, last + self._sequence(node.bodies[len(node.tests) :], before))

    def _loop(self, node: Loop, before: list[Vertex]) -> list[Vertex]:
        head = self._add(None, self._sequence(node.setup, before))
        tests_last = node.test is not None and node.test.start > node.body.start
        tested = head if tests_last else self._sequence([node.test], head)
        self._jumps.append(jumps := _Jumps(is_loop=True))
        last = self._sequence([node.each, node.body], tested)
        self._jumps.pop()
        last = self._sequence(node.update, last + jumps.continues)
        if tests_last:
            last = tested = self._sequence([node.test], last)
        _link(last, head[0])
        ends = node.each or (node.test and not _is_always_true(node.test))
        return self._add(None, self._sequence([node.orelse], tested if ends else []) + jumps.breaks)

    def _switch(self, node: Switch, before: list[Vertex]) -> list[Vertex]:
        chosen, jumps = self._sequence([node.subject], before), _Jumps(is_loop=False)
        last, falling = [] if node.has_default else list(chosen), list[Vertex]()
        if node.breaks:
            self._jumps.append(jumps)
        for case in node.cases:
            done = self._sequence([case], self._add(None, chosen + falling))
            falling, last = (done, last) if node.falls_through else ([], [*last, *done])
        if node.breaks:
            self._jumps.pop()
        return self._add(None, last + falling + jumps.breaks)

    def _try(self, node: Try, before: list[Vertex]) -> list[Vertex]:
        outer = self._on_failure
        failed, leaving = self._add(None, before), Vertex(None) if node.cleanup else outer
        self._on_failure = failed[0]
        last = self._sequence([node.body], before)
        self._on_failure = leaving
        last = self._sequence([node.orelse], last)
        for handler in node.handlers:
            last = last + self._sequence([handler], failed)
        self._on_failure = outer
        if leaving:
            _link(failed, leaving)
        if node.cleanup and leaving:
            self._abrupt_cleanups.append((node.cleanup, leaving))
            leaving.successors += [outer] if outer else []
        return self._sequence([node.cleanup], self._add(None, last))


def _link(before: Iterable[Vertex], vertex: Vertex) -> None:
    for earlier in before:
        earlier.successors.append(vertex)


def _is_compound(node: Node) -> bool:
    """A `with`, a `synchronized` or a label is a plain group around a block."""
    if type(node) is Block or isinstance(node, Control):
        return True
    if not isinstance(node, Group) or node.kind != "other":
        return False
    return node.detail in ("", "with") and any(map(_is_compound, node.parts))


def _is_always_true(test: Node) -> bool:
    return isinstance(test := unwrapped(test), Constant) and test.value in ("true", "1")
