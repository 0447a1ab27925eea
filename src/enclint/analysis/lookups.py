"""Where code looks something up in a text or a table: with a pattern, or by a key."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from enclint.analysis.context import Analysis
from enclint.analysis.graph import Point
from enclint.analysis.overloads import Match
from enclint.analysis.trails import VALUE_WITH_CALLERS
from enclint.syntax import Assign, Call, Constant, Group, Name, Node, Unit

DECLARATION_PATTERN = r"(?i)(?:(?<!(?<!\\)[a-z])charset|\?xml[^\n]{0,40}?encoding)(?:\\+s[*?+]| [*?])?=[^\n(]{0,40}\("
"""Matches a regular expression that captures the name of a charset."""


class Search(NamedTuple):
    at: Node
    subject: Node
    has_flags: bool


def taken(match: Match | None, thing: str) -> Node | None:
    """What a call takes as such a thing."""
    return match.at(dict(match.api.takes).get(thing)) if match else None


def given(analysis: Analysis, node: Node | None) -> str:
    """What the catalog says that a call gives, unless the call is known only by a guess."""
    match = analysis.inference.match(node)
    return match.api.gives if match and match.confidence != "possible" else ""


def searches(analysis: Analysis, pattern: Node, has_flags: bool = False) -> Iterator[Search]:
    """The places that apply a pattern, compiled or not, to a text."""
    for use in analysis.flow.forward([Point(pattern)], VALUE_WITH_CALLERS).ends:
        user, flagged = use.user, has_flags or bool(taken(use.match, "flags"))
        if user and use.takes("pattern"):
            if subject := taken(use.match, "subject"):
                yield Search(user, subject, flagged)
            elif isinstance(pattern, Constant | Group):
                yield from searches(analysis, user, flagged)
        elif isinstance(user, Group) and user.detail == "=~":
            yield Search(user, user.parts[0], flagged)
        elif isinstance(user, Call) and user.form == "property":
            yield from (Search(call, call.arguments[0], flagged) for call in _calls_by_alias(user))


def _calls_by_alias(method: Call) -> Iterator[Call]:
    """After `find = pattern.findall`, the calls of `find`."""
    alias, unit = method.parent.target if isinstance(method.parent, Assign) else None, method.scope.unit
    for offset in unit.offsets_of(alias.name, method.scope) if isinstance(alias, Name) else ():
        if isinstance(call := unit.node_at(offset), Call) and call.receiver is None and call.arguments:
            yield call


def searches_for_a_charset(analysis: Analysis, unit: Unit) -> set[Node]:
    def search() -> set[Node]:
        literals = (unit.literal_at(found.start()) for found in re.finditer(DECLARATION_PATTERN, unit.source.text))
        return {search.at for literal in literals if literal for search in searches(analysis, literal)}

    return unit.once("searches for a charset", search)


def lookup_by(key: Node) -> tuple[Node, Node] | None:
    """For the key in `table[key]` or `table.get(key)`: that expression, and the table."""
    user = key.parent
    if isinstance(user, Call) and user.receiver and user.arguments[:1] == [key]:
        return user, user.receiver
    if isinstance(user, Group) and user.kind == "element" and user.parts[1:] == [key]:
        is_set = isinstance(user.parent, Assign) and user.parent.target is user
        return None if is_set else (user, user.parts[0])
    return None


def keys_of(analysis: Analysis, node: Node) -> list[str]:
    """The strings by which an expression may look something up, in lower case."""
    is_element = isinstance(node, Group) and node.kind == "element"
    keys = node.arguments[:1] if isinstance(node, Call) else node.parts[1:] if isinstance(node, Group) else []
    found = analysis.values.strings(keys[0]) if keys and (is_element or isinstance(node, Call)) else None
    return [key.lower() for key in found or ()]


def respelled(analysis: Analysis, node: Node) -> Node | None:
    """The receiver of a call that only spells it another way, as `lower` does. The flow graph has no such edge."""
    match = analysis.inference.match(node)
    return match.call.receiver if match and match.api.role == "name" and not match.api.static else None
