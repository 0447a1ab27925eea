"""What a text may hold, and what becomes of it."""

from enclint.analysis.context import Analysis
from enclint.analysis.graph import Point
from enclint.analysis.overloads import Match
from enclint.analysis.trails import TEXT, Frames, Use
from enclint.catalog.effects import EDIT
from enclint.syntax import Assign, Call, Constant, Group, If, Loop, Node, Statement, outermost, statement_of

_NUMBERS = ("int", "long", "boolean", "builtins.int")
_ARMOUR = ("-base64", "-hex", "-percent")


def gives(match: Match | None, *things: str) -> bool:
    """Whether a call gives one of some things, and no argument switches that off."""
    return bool(match and match.api.gives in things and not any(map(match.at, match.api.unless)))


def beyond_ascii(analysis: Analysis, text: Node, frames: Frames = ()) -> list[Use]:
    """Where the pieces of a text come from that may hold any character."""
    ends = analysis.flow.backward([Point(text)], TEXT, frames=frames).ends
    return [use for use in ends if use.is_origin and not use.step.inlet and not _is_ascii(analysis, use)]


def is_ascii(analysis: Analysis, text: Node, frames: Frames = ()) -> bool:
    """Whether all its pieces are seen, and none may hold another character."""
    ends = analysis.flow.backward([Point(text)], TEXT, frames=frames).ends
    return all(use.is_origin or use.match for use in ends) and not beyond_ascii(analysis, text, frames)


def _is_ascii(analysis: Analysis, use: Use) -> bool:
    node, match = use.step.node, use.match
    if isinstance(node, Constant):
        return node.value.isascii()
    if any(layer in _ARMOUR for layer in use.step.layers) or (match and "+percent" in match.api.layer):
        return use.role != "decode" or bool(use.step.layers)
    types = map(analysis.inference.type_of, use.step.path())
    return gives(match, "ascii", "buffer", "count") or any(analysis.classes.is_any(type, _NUMBERS) for type in types)


def is_only_for_people(analysis: Analysis, text: Node) -> bool:
    """Whether a text ends in nothing but log lines and the messages of exceptions."""
    ends = analysis.flow.forward([Point(text)], TEXT).ends
    return bool(ends) and all(_is_message(use) for use in ends)


def _is_message(use: Use) -> bool:
    statements = filter(None, map(statement_of, use.step.path()))
    is_logged = bool(use.match and any(thing == "message" for thing, _ in use.match.api.takes))
    return is_logged or any(statement.kind == "throw" for statement in statements)


def is_only_tested(analysis: Analysis, text: Node) -> bool:
    """Whether a text is dropped, or does no more than decide a condition."""
    return all(is_in_a_condition(use.step.node) for use in analysis.flow.forward([Point(text)], TEXT).ends) and (
        not is_joined(analysis, text)
    )


def is_in_a_condition(node: Node) -> bool:
    while (user := node.parent) and not isinstance(user, Statement | Assign):
        if (isinstance(user, If) and node in user.tests) or (isinstance(user, Loop) and node is user.test):
            return True
        node = user
    return False


def is_joined(analysis: Analysis, text: Node) -> bool:
    """Whether a text is added to a longer one, a list or a stream."""
    steps = analysis.flow.forward([Point(text)], TEXT).steps
    return any(step.inlet or (EDIT in step.marks and _adds_to_itself(analysis, step.node)) for step in steps)


def _adds_to_itself(analysis: Analysis, node: Node) -> bool:
    if not isinstance(node, Assign):
        return False
    first = node.value.parts[0] if isinstance(node.value, Group) and node.value.kind == "sum" else None
    variable = analysis.variables.of(node.target)
    return node.operator == "+=" or bool(first and variable and analysis.variables.of(first) is variable)


def called_on(node: Node) -> Call | None:
    """The call that has a node as its receiver."""
    user = (node := outermost(node)).parent
    return user if isinstance(user, Call) and user.receiver is node else None


def packs_in(match: Match | None, layers: tuple[str, ...]) -> bool:
    return bool(match and any(layer in layers for effect in match.api.effects for layer in effect.layers))
