"""Finds the conversions that must change together.

Two that share bytes, a file, text or a length agree under any default charset. With only one of them pinned, they
disagree wherever the default is another.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator

from enclint.analysis.site import Site, site_at
from enclint.analysis.trails import Use
from enclint.catalog.effects import EDIT
from enclint.fixes import conversions, routes
from enclint.fixes.conversions import Conversion
from enclint.syntax import Call, Entry, Group, Name, Node
from enclint.syntax.navigation import is_null


def group_of(conversion: Conversion) -> list[Conversion]:
    """The unpinned conversions of the file that are tied to one, directly or through others. It is among them."""
    groups = conversion.site.unit.once("groups", lambda: _groups(conversion.site))
    return groups.get(conversion.at, [conversion])


def _groups(near: Site) -> dict[Node, list[Conversion]]:
    everyone = {item.at: item for item in conversions.unpinned_in_file(near.analysis, near.settings, near.unit)}
    members = [item for item in everyone.values() if not routes.is_ascii(item)] if len(everyone) > 1 else []
    ties = {item.at: set(_ties(item)) for item in members}
    _tie_by_length(members, ties)
    holders = defaultdict(list)
    for item in members:
        for tie in ties[item.at]:
            holders[tie, item.site.api.default].append(item)
    groups: dict[Node, list[Conversion]] = {}
    for first in (item for item in members if item.at not in groups):
        group = groups[first.at] = [first]
        for item in group:
            for other in (other for tie in ties[item.at] for other in holders.pop((tie, item.site.api.default), ())):
                if other.at not in groups:
                    groups[other.at] = group
                    group.append(other)
        group.sort(key=lambda item: item.at.start)
    return groups


def _ties(conversion: Conversion) -> Iterator[Hashable]:
    """What it has in common with its partners."""
    trail = routes.of_bytes(conversion)
    yield "call", conversion.at
    yield from (step.node for step in trail.steps if not is_null(step.node))
    for use in trail.ends:
        node = use.step.node
        if use.is_origin and "+file" in use.step.layers and not isinstance(node, Entry | Name) and not is_null(node):
            yield "file", node.scope.unit.text(node)  # The same expression may well name the same file.
        if use.is_origin and isinstance(node, Call) and node.form == "property" and node.receiver and use.step.layers:
            # As in `open(temporary.name)`.
            yield from (("call", root) for root in conversion.site.analysis.values.roots(node.receiver))
    yield from (("call", use.match.call) for use in routes.converters(conversion) if use.match)
    yield from (("compared", use.user) for use in _ends(conversion) if not use.role and _may_compare(use))


def _may_compare(use: Use) -> bool:
    """Two values that are handed to one operator or call, as they are, may have to be equal."""
    is_handed_over = not (use.is_origin or use.step.inlet or use.step.frames or EDIT in use.step.marks)
    return is_handed_over and isinstance(use.user, Call | Group)


def _tie_by_length(members: list[Conversion], ties: dict[Node, set[Hashable]]) -> None:
    """Bytes that are made of a text may be counted or signed for another encoding of the same text."""
    encoders = [item for item in members if not item.decodes]
    if len(encoders) < 2:
        return
    measured = {origin for item in encoders if item.site.role == "encode" for origin in _texts(item)}
    for item in encoders if measured else ():
        ties[item.at].update(("text", origin) for origin in _texts(item) if origin in measured)


def _texts(encoder: Conversion) -> Iterator[Node]:
    values = encoder.site.analysis.values
    for use in routes.of_text(encoder).ends:
        node = use.step.node
        literal = values.literal(node)
        if use.is_origin and not is_null(node) and (literal is None or not literal.isascii()):
            yield node


def _ends(conversion: Conversion) -> list[Use]:
    return routes.of_bytes(conversion).ends + (routes.of_text(conversion).ends if conversion.decodes else [])


def in_other_files(conversion: Conversion) -> Iterator[Conversion]:
    """Its direct partners that no fix of this file can change."""
    site = conversion.site
    for use in routes.converters(conversion):
        is_far = use.match and use.match.call.scope.unit.source.path != site.unit.source.path
        other = site_at(site, use) if is_far else None
        if other and other.unpinned and other.api.default == site.api.default:
            yield Conversion.of(other._replace(frames=()))


def doubtful(conversion: Conversion) -> Iterator[Call]:
    """The calls on its way that are partners if a value of unknown type is what the call's name suggests."""
    site = conversion.site
    for use in routes.of_bytes(conversion).ends + routes.of_text(conversion).ends:
        other = site_at(site, use.user) if not use.match and use.user else None
        if other and other.unpinned and not other.api.default:
            yield other.call
