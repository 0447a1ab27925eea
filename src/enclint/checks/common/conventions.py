"""For `charset-mismatch`: where a library or a protocol, and not the code, is the other end."""

from collections.abc import Iterator

from enclint import charsets
from enclint.analysis.graph import Point
from enclint.analysis.lookups import given, lookup_by
from enclint.analysis.site import Site
from enclint.analysis.trails import CONTENT, TEXT, VALUE, Use
from enclint.checks import LiteralSite, Report, at_calls, at_literals, outside_tests
from enclint.checks.common import wording
from enclint.syntax import Call, Node, may_follow


@outside_tests
@at_calls(takes=("promise",))
def charset_before_payload(setter: Site) -> Iterator[Report]:
    analysis, message = setter.analysis, setter.call.receiver
    origins = analysis.values.origins(message) if message else []
    uses = analysis.flow.forward([Point(origin) for origin in origins], VALUE).ends
    payloads = [use.match for use in uses if use.match and use.takes("payload") and not use.step.frames]
    for payload in payloads:
        body, is_later = payload.at("payload"), not may_follow(payload.call, setter.call)
        if body and is_later and may_follow(setter.call, payload.call) and _is_plain_text(setter, body):
            yield Report(
                severity="warning",
                confidence="likely",
                message=f"{wording.called(setter.call)} {wording.where(setter.call, setter)} has already declared a "
                "charset and a transfer encoding, and this text is put in without either",
                at=payload.call,
                label="never encoded",
                repair="set the payload first, or pass the charset with it in place of the earlier call",
                related=[(setter.call, "declared here")],
            )


def _is_plain_text(site: Site, body: Node) -> bool:
    """What a call has made may be encoded already."""
    uses = site.analysis.flow.backward([Point(body)], TEXT).ends
    return not any(use.step.layers or (isinstance(use.step.node, Call) and use.step.node.arguments) for use in uses)


@outside_tests
@at_literals(r"""(?<=["'])PATH_INFO["']""", words=("PATH_INFO",))
def wsgi_path(site: LiteralSite) -> Iterator[Report]:
    analysis, unit = site.analysis, site.literal.scope.unit
    found = lookup_by(site.literal)
    # A CGI script's environment is decoded as file names are. Python 2 hands over the bytes.
    if not found or unit.lacks((3,)) or any(given(analysis, node) for node in analysis.values.origins(found[1])):
        return
    trail = analysis.flow.forward([Point(found[0])], CONTENT)
    file = next((use.user for use in (*trail.passes, *trail.ends) if _names_a_file(use)), None)
    if file and not any(use.role == "encode" for use in trail.ends):
        yield Report(
            severity="warning",
            confidence="likely",
            message="WSGI gives the path's UTF-8 bytes decoded as ISO-8859-1, and here it names a file: "
            + charsets.damage(charsets.UTF_8, charsets.LATIN_1),
            at=found[0],
            label="decoded as ISO-8859-1",
            repair='undo that first, with .encode("latin-1").decode("utf-8")',
            related=[(file, "used as a file's name here")],
            charsets=(charsets.UTF_8, charsets.LATIN_1),
        )


def _names_a_file(use: Use) -> bool:
    is_opened = use.match and use.match.api.role == "open" and use.match.data is use.step.node
    return bool(is_opened) or use.takes("path")
