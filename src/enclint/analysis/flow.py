"""Starts the walks of the flow graph, shares out their steps, and keeps their trails and summaries."""

from collections.abc import Callable, Sequence

from enclint.analysis.def_use import DefUse
from enclint.analysis.graph import Graph, Point
from enclint.analysis.inference import Inference
from enclint.analysis.overloads import Match
from enclint.analysis.trails import MERGED, Frames, Step, Summary, Trail, Use, Way
from enclint.analysis.walk import Walk
from enclint.catalog.effects import EDIT, PART, PASS, SAME, Effect, Layers, Place
from enclint.syntax import (
    Function,
    Unit,
)

_DEEPEST_CALL = 8
_STEPS_A_SUMMARY = 1_000
_STEPS_A_WALK = 50
_SPARE_STEPS_A_FILE = 100_000  # And one for each character. They are shared by the walks that need more.
_MOST_USES_A_SUMMARY = 64


class Flow:
    def __init__(self, inference: Inference, role_of: Callable[[Match], str]) -> None:
        self.inference = inference
        self.def_use: DefUse = inference.def_use
        self.graph = Graph(inference, role_of)
        self.role_of = role_of

    def forward(self, starts: Sequence[Point], way: Way, layers: Layers = (), frames: Frames = ()) -> Trail:
        return self._trail(tuple(starts), True, way, layers, frames)

    def backward(self, starts: Sequence[Point], way: Way, layers: Layers = (), frames: Frames = ()) -> Trail:
        return self._trail(tuple(starts), False, way, layers, frames)

    def _trail(self, starts: tuple[Point, ...], forward: bool, way: Way, layers: Layers, frames: Frames) -> Trail:
        if not starts:
            return Trail([], [], [], [])
        home, key = (frames[0] if frames else starts[0].node).scope.unit, (starts, forward, way, layers, frames)
        if key not in home.facts:
            # A walk that needs its own result, as a mode that is read from the file itself would, sees nothing.
            home.facts[key] = Trail([], [Use(Step(*starts[0]), starts[0].node)], [], [starts[0].node])
            spare = home.facts.get("spare steps", _SPARE_STEPS_A_FILE + home.end)
            walk = Walk(self, forward, way, home, None, _DEEPEST_CALL, _STEPS_A_WALK + spare)
            home.facts[key] = walk.run(Step(*start, layers, frames) for start in starts)
            home.facts["spare steps"] = spare - max(len(walk.trail.steps) - _STEPS_A_WALK, 0)
        return home.facts[key]  # type: ignore[no-any-return]

    def summary(self, function: Function, place: Place, inlet: bool, forward: bool, way: Way, depth: int) -> Summary:
        """Each depth has its own, so that recursion ends, and no summary depends on which was asked for first."""

        def infer() -> Summary:
            starts = [function.parameters[place].entry] if isinstance(place, int) else function.results
            walk = Walk(self, forward, way, function.unit, function, depth, _STEPS_A_SUMMARY)
            first = [Step(start, inlet) for start in starts]
            for step in first if len(first) > 1 else ():
                step.marks = frozenset({MERGED})
            trail = walk.run(first)
            if len(trail.ends) > _MOST_USES_A_SUMMARY:
                trail.lost.append(function)
                trail.ends.sort(key=lambda use: not use.role)
            del trail.ends[_MOST_USES_A_SUMMARY:], trail.passes[_MOST_USES_A_SUMMARY:], trail.lost[1:]
            effects = [(Effect(_kind(step), place, target, step.layers), step) for target, step in walk.exits]
            return Summary(effects, walk.escapes[:_MOST_USES_A_SUMMARY], trail._replace(steps=[]))

        return function.unit.once(("summary", function, place, inlet, forward, way, depth), infer)


def has_run_out(unit: Unit) -> bool:
    """Whether a file's walks have used up their steps, so that the later ones were cut short."""
    return bool(unit.facts.get("spare steps", 1) <= 0)


def _kind(step: Step) -> str:
    return next((kind for kind in (PART, EDIT, PASS) if kind in step.marks), SAME)
