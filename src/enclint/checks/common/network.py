"""Text that crosses the network in a charset that the other side cannot know."""

import re
from collections.abc import Iterator
from functools import partial

from enclint.analysis import ends
from enclint.analysis.context import Analysis
from enclint.analysis.declarations import header_names
from enclint.analysis.graph import Point
from enclint.analysis.lookups import given
from enclint.analysis.site import Site, site_at
from enclint.analysis.trails import CONTENT, TEXT, VALUE
from enclint.checks import LiteralSite, Report, at_calls, at_literals, outside_tests
from enclint.checks.common import guards, wording
from enclint.editing import Declined, Editor
from enclint.fixes.pinning import pin
from enclint.fixes.templates import Choice
from enclint.syntax import Call, Constant, Entry, Group, Node

_BODIES = ("HttpEntity", "BodyPublisher", "RequestEntity", "RequestBody")


@outside_tests
@at_calls(gives=("platform charset",))
def platform_charset(source: Site) -> Iterator[Report]:
    for site in _users(source):
        if site.unit is source.unit and _crosses_the_network(site):
            yield Report(
                severity="warning",
                confidence=site.match.confidence,
                message=f"{wording.called(site.call)} uses this machine's default charset for bytes that cross "
                "the network, where the other side cannot know it",
                at=site.call,
                label="the platform's charset",
                repair=partial(_pin, site, source),
                related=[] if site.call.holds(source.call) else [(source.call, "it is asked for here")],
                charsets=("unknown", "default") if site.role == "decode" else ("default", "unknown"),
            )


def _users(source: Site) -> Iterator[Site]:
    """The conversions that are given a charset, or its name, and never another."""
    for use in ends.results(source, VALUE).ends:
        site = site_at(source, use) if not use.step.merged else None
        if site and site.role == "name":
            yield from _users(site)
        elif site and site.match.charset is use.step.node and site.role in ("encode", "decode", "write"):
            yield site


def _crosses_the_network(site: Site) -> bool:
    uses = (ends.bytes_read(site) if site.role == "decode" else ends.bytes_made(site)).ends
    holders = (site.call, site.match.data, *(use.user for use in uses))
    if "+percent" in site.api.layer or any(site.analysis.inference.is_a(node, t) for node in holders for t in _BODIES):
        return True
    return any(use.takes("body") or (use.is_origin and given(site.analysis, use.user) == "connection") for use in uses)


def _pin(site: Site, source: Site, editor: Editor) -> str:
    if not site.call.holds(source.call):
        raise Declined(f"use the charset that the other side expects, most likely {site.settings.charset}")
    pin(site, editor, Choice(site.settings.charset))
    editor.risks.append("the other side may rely on this machine's charset")
    return f"pass {site.settings.charset}"


@outside_tests
@at_literals(r"(?i); ?filename=", words=("disposition",))
def download_name(site: LiteralSite) -> Iterator[Report]:
    analysis, literal = site.analysis, site.literal
    header = _disposition_with(analysis, literal)
    pieces = list(analysis.values.pieces(header)) if header else []
    text = "\0".join(piece for piece in pieces if isinstance(piece, str))
    name = next((piece for piece in pieces if isinstance(piece, Node) and _may_be_any_text(analysis, piece)), None)
    if not name or "filename*" in text or "form-data" in text or guards.is_in_a_handler(literal):
        return
    # A name whose ending the code writes is most often made of a date or a number.
    is_made_up = re.search(r"\.[a-z]\w{1,4}\b", text) and not _is_free_text(analysis, name)
    yield Report(
        severity="warning",
        confidence="possible" if is_made_up else "likely",
        message="a file's name goes into Content-Disposition as it is, and a header has no charset: "
        "beyond ASCII it is garbled or refused",
        at=literal,
        label="no charset",
        repair="write filename*=UTF-8'' and the name, percent-encoded",
        related=[(name, "the name comes from here")],
    )


def _disposition_with(analysis: Analysis, literal: Constant) -> Node | None:
    """The whole value of the header that a literal is a piece of."""
    trail = analysis.flow.forward([Point(literal)], TEXT)
    for node in (step.node for step in trail.steps if step.node.scope.unit is literal.scope.unit):
        if any(name.lower() == "content-disposition" for name in header_names(analysis, node)):
            return node
    # The header's name may be a constant of a library that is not known.
    says_so = re.match(r"(?i) ?(attachment|inline);", literal.value) and len(trail.ends) == 1
    return trail.ends[0].step.node if says_so else None


def _is_free_text(analysis: Analysis, node: Node) -> bool:
    return any(given(analysis, use.user) == "free text" for use in analysis.flow.backward([Point(node)], CONTENT).ends)


def _may_be_any_text(analysis: Analysis, node: Node) -> bool:
    """What a call makes of its arguments may be escaped, and a number or a date needs no escape."""
    if _is_free_text(analysis, node):
        return True
    inference = analysis.inference
    type = inference.variable_type(node.variable, node) if isinstance(node, Entry) else inference.type_of(node)
    if type and not analysis.classes.is_a(type, "Text"):
        return False
    is_getter = isinstance(node, Call) and node.receiver and not node.arguments and not analysis.inference.role(node)
    return bool(is_getter) or isinstance(node, Entry) or (isinstance(node, Group) and node.kind == "element")
