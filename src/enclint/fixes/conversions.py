"""The places in a file where text and bytes are converted. A pin changes one, and its proofs look at the others."""

from collections.abc import Iterator
from typing import NamedTuple

from enclint.analysis import ends
from enclint.analysis.context import Analysis
from enclint.analysis.overloads import Match
from enclint.analysis.site import Site, site_of
from enclint.analysis.trails import VALUE, Use
from enclint.analysis.values import DEFAULT
from enclint.settings import Settings
from enclint.syntax import Call, Group, Node, Unit, by_start


class Conversion(NamedTuple):
    site: Site
    at: Node
    """The site's call or, where a text takes in a buffer of bytes, that mention of the buffer."""

    @classmethod
    def of(cls, site: Site) -> "Conversion":
        return cls(site, site.call)

    @property
    def decodes(self) -> bool:
        return self.site.role in ends.READERS

    @property
    def is_implicit(self) -> bool:
        return self.at is not self.site.call

    @property
    def offset(self) -> int:
        """Its key in `Unit.nodes`."""
        return self.at.name_start if isinstance(self.at, Call) else self.at.start

    def where(self, node: Node) -> str:
        """How a message about this conversion names another place."""
        source = node.scope.unit.source
        line = source.position(node.span[0] if isinstance(node, Call) else node.start)[0]
        is_far = source.path != self.site.unit.source.path
        return f"line {line} of {source.path.rpartition('/')[2]}" if is_far else f"line {line}"


def resolve_all(analysis: Analysis, unit: Unit) -> None:
    """Makes another file ready for `sites_in_file`. The checks have done so for the one that they run on."""

    def resolve() -> None:
        unit.lower_all()
        raw, spellings = analysis.catalog.raw, analysis.inference.language(unit).spellings
        for node in list(unit.nodes.values()):
            if isinstance(node, Call) and any(name in raw for name in spellings(node, node.name)):
                analysis.inference.match(node)

    unit.once("resolved", resolve)


def sites_in_file(analysis: Analysis, settings: Settings, unit: Unit) -> list[Site]:
    """The calls that convert, or take a charset."""

    def is_checked(match: Match) -> bool:
        api = match.api
        if match.override or api.passive or match.confidence == "possible":
            return False
        converts = api.charset_index >= 0 or bool(api.fix) or api.role in ("encode", "decode", "write", "open")
        return converts and (not api.needs or unit.says(*api.needs))

    def search() -> list[Site]:
        # Each of those has been resolved by now, and which others have depends on the shortcuts that were taken.
        calls = sorted((node for node in unit.nodes.values() if isinstance(node, Call) and node.fact), key=by_start)
        matches = filter(None, map(analysis.inference.match, calls))
        return [site_of(analysis, settings, match) for match in matches if is_checked(match)]

    return unit.once("sites", search)


def unpinned_in_file(analysis: Analysis, settings: Settings, unit: Unit) -> Iterator[Conversion]:
    for site in sites_in_file(analysis, settings, unit):
        yield from _unpinned_at(site)


def at(analysis: Analysis, settings: Settings, node: Node | None) -> Conversion | None:
    """The unpinned one that a call is, or that a mention of a buffer is."""
    for maker in dict.fromkeys([node, *analysis.values.origins(node)]) if node else ():
        match = analysis.inference.match(maker)
        found = _unpinned_at(site_of(analysis, settings, match)) if match else ()
        if conversion := next((item for item in found if item.at is node), None):
            return conversion
    return None


def _unpinned_at(site: Site) -> Iterator[Conversion]:
    if site.unpinned:
        yield Conversion.of(site)
    elif site.api.gives == "buffer":
        yield from shown_as_text(site)


def shown_as_text(buffer: Site) -> Iterator[Conversion]:
    """Where a `+`, an interpolation or an `append` calls the `toString` of a new buffer of bytes."""
    for use in ends.results(buffer, VALUE).ends if buffer.api.fix else ():
        node = use.step.node
        is_here = node.scope.unit is buffer.unit
        if is_here and _shows(buffer, use) and buffer.analysis.inference.is_a(node, buffer.api.owner):
            match = buffer.match._replace(api=buffer.api._replace(data=0), bound={0: node})
            yield Conversion(buffer._replace(match=match, role="decode", charset=DEFAULT, unpinned=True), node)


def _shows(site: Site, use: Use) -> bool:
    if isinstance(user := use.user, Group):
        return user.kind == "text" or (user.kind == "sum" and bool(site.analysis.inference.is_a(user, "Text")))
    match = use.match
    return bool(match and match.settled and match.api.role == "edit" and match.call.receiver is not use.step.node)
