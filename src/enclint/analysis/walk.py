"""One walk along the flow graph: forward to where a value goes, or backward to where it comes from."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from enclint.analysis.def_use import MOST_DEFINITIONS
from enclint.analysis.graph import Edge, Point, maker_of, taker_of
from enclint.analysis.trails import GUESSED, MERGED, SHARED, STORED, Frames, Step, Trail, Use, Way
from enclint.analysis.variables import is_shared
from enclint.catalog.effects import DECODE, EDIT, ENCODE, PART, RESULT, SAME, Layers, Place, combined
from enclint.syntax import (
    Assign,
    Call,
    Constant,
    Entry,
    Function,
    Group,
    Imported,
    Name,
    Node,
    Statement,
    Unit,
    Variable,
    body_of,
    may_follow,
    returned_by,
)

if TYPE_CHECKING:
    from enclint.analysis.flow import Flow

_MOST_NESTINGS = 3
_ASCII_LAYERS = ("+base64", "+hex", "+percent")
_Next = Iterator[Step | Use]


class Walk:
    """One walk. `inside` a function it makes a summary, and so stops wherever the value leaves that function."""

    def __init__(
        self, flow: "Flow", forward: bool, way: Way, home: Unit, inside: Function | None, depth: int, limit: int
    ) -> None:
        self.flow = flow
        self.graph = flow.graph
        self.inference = flow.inference
        self.forward = forward
        self.way = way
        self.home = home
        self.inside = inside
        self.depth = depth
        self.limit = limit
        self.trail = Trail([], [], [], [])
        self.exits: list[tuple[Place, Step]] = []
        self.escapes: list[Step] = []

    def run(self, starts: Iterable[Step]) -> Trail:
        """Depth first and left to right, so that the pieces of a text are found in order."""
        trail, seen = self.trail, set[tuple[Node, bool, Layers]]()
        nestings: dict[Node, int] = {}
        pending: list[Step | Use] = [*reversed(list(starts))]
        while pending:
            step = pending.pop()
            if isinstance(step, Use):
                trail.ends.append(step)
            elif (key := (step.node, step.inlet, step.layers)) not in seen:
                seen.add(key)
                # Code that nests collections in a loop would wrap the value in every combination of items.
                if len(step.layers) > 1 and step.layers[-1].startswith("item", 1):
                    nestings[step.node] = nestings.get(step.node, 0) + 1
                    if nestings[step.node] > _MOST_NESTINGS:
                        trail.lost.append(step.node)
                        continue
                if len(trail.steps) == self.limit:
                    trail.ends.append(self._lose(step, step.node))
                    break
                trail.steps.append(step)
                # An inlet's content travels against the way of the object that has it.
                following = self._downstream(step) if self.forward != step.inlet else self._upstream(step)
                pending += list(following)[::-1]
        return trail

    def _downstream(self, step: Step) -> _Next:
        """To all that takes the step's node."""
        node = step.node
        if isinstance(node, Assign | Entry):
            yield from self._to_reads(step)
        function, user = returned_by(node), taker_of(node)
        if function and (function.name or function is self.inside or isinstance(user, Assign)):
            yield from self._to_callers(step, function)
        elif user is None or isinstance(user, Statement) or (isinstance(user, Group) and user.detail == "with"):
            return
        elif isinstance(user, Call) and user.receiver is not node and (callee := self.inference.calls.callee(user)):
            parameter = self.inference.calls.parameter_for(user, callee, node)
            yield from self._through(step, user, callee, callee.parameters.index(parameter) if parameter else None)
        elif field := self._field_set_by(user, node):
            yield self._in_variable(step, field.entry, field, merges=True)
        else:
            yield from self._across(step, user)

    def _field_set_by(self, call: Node, argument: Node) -> Variable | None:
        """For a setter that the language supplies."""
        is_a_setter = isinstance(call, Call) and call.form == "method" and call.arguments == [argument]
        field = self.inference.target(call).declaration if is_a_setter else None
        return field if isinstance(field, Variable) and field.kind == "field" else None

    def _across(self, step: Step, user: Node) -> _Next:
        following = list(self._along(step, user))
        match, node = self.graph.match(user), step.node
        is_subject = match and (node is match.data or node is match.at(match.api.into))
        role = self.flow.role_of(match) if match and is_subject else ""
        if role not in ("", "wrap", "edit") or not following:
            yield Use(step, user, match, role)
        yield from following
        # `holder.field = value` may be a setter that the catalog knows, or a plain assignment.
        if isinstance(node.parent, Assign) and node.parent is not user and not match and node.parent.value is node:
            yield from self._along(step, node.parent)

    def _upstream(self, step: Step) -> _Next:
        """To all that the step's node is made of."""
        node, following = step.node, list[Step | Use]()
        if isinstance(node, Entry):
            following += self._along(step, maker_of(node))
            following += () if following else self._to_arguments(step, node.variable)
        elif variable := self._read_variable(node):
            following += self._to_definitions(step, variable)
        elif isinstance(node, Call) and (callee := self.inference.calls.callee(node)) and self._gives_result(node):
            following += self._through(step, node, callee, RESULT)
        else:
            following += self._along(step, maker_of(node))
        yield from following
        has_left = (self.exits and self.exits[-1][1] is step) or (self.escapes and self.escapes[-1] is step)
        if not has_left and (not following or self._is_made_here(node)):
            yield from self._turn(step)
        if not has_left and not following:
            match = self.graph.match(maker_of(node))
            yield Use(step, node, match, self.flow.role_of(match) if match else "")

    def _read_variable(self, node: Node) -> Variable | None:
        if not isinstance(node, Name | Call | Imported):
            return None
        found = self.inference.variables.of(node) or self.inference.target(node).declaration
        return found if isinstance(found, Variable) else None

    def _gives_result(self, call: Call) -> bool:
        """A constructor does not. Its call is where the object is made."""
        return call.form != "new" and self.inference.target(call).returns != "this"

    def _along(self, step: Step, owner: Node) -> Iterator[Step]:
        """Over the edges of one construct."""
        passes = None
        for edge in self.graph.edges(owner, Point(step.node, step.inlet), self.forward):
            layers = self._layers_after(step, edge)
            if layers is None:
                continue
            following = step.then(*edge.target, edge.kind, *edge.layers, *_marks(edge))
            following.layers = layers
            if edge.match and not passes:
                passes = Use(step, owner, edge.match, self.flow.role_of(edge.match))
                self.trail.passes.append(passes)
            yield following

    def _layers_after(self, step: Step, edge: Edge) -> Layers | None:
        """None if the walk does not take this edge."""
        outer = step.layers[-1] if step.layers else ""
        if edge.kind in (ENCODE, DECODE) and edge.kind not in self.way.kinds:
            # What is armoured in ASCII comes through any conversion.
            taken = outer in _ASCII_LAYERS and not edge.layers
        else:
            # To edit a file's name leads to another file.
            taken = edge.kind in self.way.kinds and not (outer == "+file" and edge.kind in (EDIT, PART))
        return combined(step.layers, edge.layers) if taken else None

    def _stops_at(self, step: Step, variable: Variable) -> bool:
        """Where the value leaves the function that is being summarised, its caller's walk goes on."""
        if variable.kind == "field" and not self.way.fields:
            return True
        inside = self.inside
        if inside and not (variable.scope.unit is inside.unit and inside.holds(variable.scope)):
            self.escapes.append(step)
            return True
        return False

    def _to_reads(self, step: Step) -> _Next:
        node = step.node
        variable = self.inference.variables.of(node.target if isinstance(node, Assign) else node)
        if variable is None or self._stops_at(step, variable):
            return
        units = [variable.scope.unit]
        if variable.kind == "field":
            units = list(dict.fromkeys([*units, node.scope.unit, self.home, *self._users(variable)]))
            yield Use(step, node if isinstance(node, Assign) else None)
        if len(self.inference.variables.writes(variable)) > MOST_DEFINITIONS:
            self.trail.lost.append(node)
        for unit in units:
            for read, merges in self.flow.def_use.reached(node, variable, unit)[: self.limit]:
                if self._is_in_order(step, read):
                    yield self._in_variable(step, read, variable, merges)

    def _to_definitions(self, step: Step, variable: Variable) -> _Next:
        if not self._stops_at(step, variable):
            definitions = self.flow.def_use.reaching(step.node, variable)
            for unit in self._users(variable) if variable.entry in definitions else ():
                definitions += self.inference.variables.writes(variable, unit)
            yield from (self._in_variable(step, item, variable, len(definitions) > 1) for item in definitions)

    def _users(self, variable: Variable) -> list[Unit]:
        return self.inference.calls.users(variable) if self.way.callers and variable.kind == "field" else []

    def _in_variable(self, step: Step, node: Node, variable: Variable, merges: bool) -> Step:
        following = step.then(
            node, step.inlet, MERGED if merges else SAME, SHARED if variable.kind == "field" else SAME
        )
        if is_shared(variable):
            following.frames = ()
        return following

    def _is_in_order(self, step: Step, read: Node) -> bool:
        """Only what was put into a container before can be taken out."""
        anchor = step.anchors.get(body_of(read)) if step.anchors else None
        if anchor is None or self.way.containers == "any order":
            return True
        first, second = (anchor, read) if self.forward else (read, anchor)
        return anchor is not read and not _is_a_round_later(step.node, first, second) and may_follow(first, second)

    def _callers(self, function: Function) -> list[Call]:
        calls = self.inference.calls
        units = dict.fromkeys([function.unit, self.home, *calls.users(function)]) if self.way.callers else ()
        return [call for unit in units for call in calls.callers(function, unit)]

    def _to_callers(self, step: Step, function: Function) -> _Next:
        mark = MERGED if len(function.results) > 1 else SAME
        if function is self.inside:
            step.marks |= {mark}
            self.exits.append((RESULT, step))
            return
        if step.frames and self.inference.calls.callee(step.frames[-1]) is function:
            following = step.then(step.frames[-1], step.inlet, mark)
            following.frames = step.frames[:-1]
            yield following
            return
        yield Use(step, step.node.parent)
        yield from (step.then(call, step.inlet, mark) for call in self._callers(function))

    def _to_arguments(self, step: Step, parameter: Variable) -> _Next:
        function = parameter.scope
        if parameter.kind != "parameter" or not isinstance(function, Function):
            return
        if function is self.inside:
            self.exits.append((function.parameters.index(parameter), step))
        elif step.frames and self.inference.calls.callee(step.frames[-1]) is function:
            if argument := self._argument(step.frames[-1], parameter):
                following = step.then(argument, step.inlet)
                following.frames = step.frames[:-1]
                yield following
        elif arguments := list(filter(None, (self._argument(call, parameter) for call in self._callers(function)))):
            yield from (
                step.then(argument, step.inlet, MERGED if len(arguments) > 1 else SAME) for argument in arguments
            )
            # Other files may call it too.
            yield from self._turn(step)
            yield Use(step, step.node)

    def _argument(self, call: Call, parameter: Variable) -> Node | None:
        is_spread = any(getattr(item, "name", "") == "*" for item in call.arguments)
        return self.inference.calls.passed_to(call, parameter) or (None if is_spread else parameter.default)

    def _through(self, step: Step, call: Call, callee: Function, place: Place | None) -> _Next:
        """Applies the summary of a project's function."""
        if place is None or not self.depth or not self.inference.calls.can_enter(call, callee):
            yield self._lose(step, call)
            return
        summary = self.flow.summary(callee, place, step.inlet, self.forward, self.way, self.depth - 1)
        self.trail.lost.extend(summary.trail.lost)
        frames = (*step.frames, call)
        for effect, far in summary.effects:
            node = call if isinstance(effect.target, str) else self._argument(call, callee.parameters[effect.target])
            if following := _resumed(step, far, node or far.node, step.frames if node else frames):
                following.far = far
                yield following if node else Use(following, following.node)
        yield from filter(None, (_resumed(step, far, far.node, ()) for far in summary.escapes))
        for use in summary.trail.passes:
            if inner := _resumed(step, use.step, use.step.node, frames + use.step.frames):
                self.trail.passes.append(use._replace(step=inner))
        for use in summary.trail.ends:
            if inner := _resumed(step, use.step, use.step.node, frames + use.step.frames):
                yield use._replace(step=inner)

    def _lose(self, step: Step, at: Node) -> Use:
        self.trail.lost.append(at)
        return Use(step, at)

    def _turn(self, step: Step) -> Iterator[Step]:
        """At the origin of a container, what was put in meets what is taken out."""
        if self.way.containers == "none" or not self._is_container(step):
            return
        anchors = {body_of(node): node for node in step.path()}
        for origin in self._twins(step):
            following = step.then(origin, not step.inlet, STORED)
            following.anchors = anchors
            yield following

    def _is_container(self, step: Step) -> bool:
        if step.layers and step.layers[-1].startswith(("+file", "+item")):
            return True
        if isinstance(step.node, Entry):
            type = step.node.variable.type
            return bool(type and type.name.endswith("[]"))
        return self._is_made_here(step.node)

    def _is_made_here(self, node: Node) -> bool:
        if isinstance(node, Group):
            return node.kind in ("list", "map") or (node.kind == "other" and node.type is not None)
        match = self.graph.match(node)
        return bool(match and match.api.gives == "buffer")

    def _twins(self, step: Step) -> list[Node]:
        """Within a function, the same literal names the same file."""
        node, unit = step.node, step.node.scope.unit
        if not (isinstance(node, Constant) and step.layers[-1:] == ("+file",) and node.value):
            return [node]
        literals = map(unit.literal_at, unit.offsets_of(node.value, body_of(node))[:MOST_DEFINITIONS])
        twins = [twin for twin in literals if twin and twin.value == node.value and body_of(twin) is body_of(node)]
        if self.way.containers != "any order":
            twins = [twin for twin in twins if (may_follow(node, twin) if self.forward else may_follow(twin, node))]
        is_kept = any(isinstance(holder, Assign) for holder in step.path())
        return [*(twin for twin in twins if twin is not node), *([node] if is_kept else [])]


def _is_a_round_later(definition: Node, first: Node, second: Node) -> bool:
    """Whether the second use follows only in a loop's next round, by when the variable holds something else."""
    if first.end <= second.end or definition.scope.unit is not first.scope.unit:
        return False
    loops = (block for block in first.scope.enclosing() if block.loop is block and block.holds(second))
    innermost = next(loops, None)
    return bool(innermost and innermost.holds(definition))


def _marks(edge: Edge) -> Iterator[str]:
    if edge.merges:
        yield MERGED
    if edge.match and edge.match.confidence != "certain":
        yield GUESSED


def _resumed(step: Step, far: Step, node: Node, frames: Frames) -> Step | None:
    """A step inside a summarised function, as it is after the step that enters that function."""
    layers = combined(step.layers, far.layers)
    if layers is None or (step.layers[-1:] == ("+file",) and layers == step.layers and far.marks & {EDIT, PART}):
        return None
    following = step.then(node, far.inlet, *far.marks)
    following.layers, following.frames = layers, frames
    following.far = far if far.far else far.previous  # It may itself stand for the steps in a deeper function.
    return following
