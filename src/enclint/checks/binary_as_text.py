from collections.abc import Iterator

from enclint import charsets
from enclint.analysis import ends, texts
from enclint.analysis.context import Analysis
from enclint.analysis.graph import Point
from enclint.analysis.numbers import holders
from enclint.analysis.overloads import Match
from enclint.analysis.site import Site
from enclint.analysis.trails import GUESSED, OBJECT, SHARED, Step, Use
from enclint.checks import Report, at_calls, outside_tests
from enclint.checks.common import shown_bytes, wording
from enclint.findings import weakest
from enclint.syntax import Assign, Group

_COMPRESSED = ("+gzip", "+zlib")
_COMPRESSED_DATA = "compressed data"
_ADVICE = "keep the bytes as they are, or write them as Base64 or hex"
handed_to_str = shown_bytes.handed_to_str
put_into_a_text = shown_bytes.put_into_a_text


@outside_tests
@at_calls("decode")
def decoded(site: Site) -> Iterator[Report]:
    if site.charset.name == charsets.LATIN_1 or (site.charset.name and not charsets.jvm_name(site.charset.name)):
        return  # ISO-8859-1 has a character for each byte, and a codec such as base64 is made for bytes.
    trail = ends.bytes_read(site)
    for use in (*trail.ends, *trail.passes):
        if use.match and (what := _binary(site.analysis, use, use.match)) and not _is_rewritten(site):
            yield _decoded(site, use, use.match, what)
            return


def _is_rewritten(site: Site) -> bool:
    """Whether items of the array are assigned, as by code that maps random bytes to letters."""
    users = (node.parent for node in holders(site.analysis, site.match.data)) if site.match.data else ()
    items = (user for user in users if isinstance(user, Group) and user.kind == "element")
    return any(isinstance(item.parent, Assign) and item.parent.target is item for item in items)


def _binary(analysis: Analysis, use: Use, maker: Match) -> str:
    """What the bytes are, if they are no text."""
    step = use.step
    if not step.layers and _compresses(analysis, step, maker):
        return _COMPRESSED_DATA
    if step.layers or step.node is not (maker.at(maker.api.into) or maker.call):
        return ""
    is_binary = texts.gives(maker, "binary", "random") or (texts.gives(maker, "cipher") and _encrypts(analysis, maker))
    return maker.api.note if is_binary else ""


def _compresses(analysis: Analysis, step: Step, match: Match) -> bool:
    if step.inlet:
        return any(layer in _COMPRESSED for layer in match.api.layer) and bool(
            analysis.inference.is_a(match.call, "OutputStream")
        )
    return step.node is match.call and texts.packs_in(match, _COMPRESSED)


def _encrypts(analysis: Analysis, cipher: Match) -> bool:
    """The same call decrypts, so the mode that the object was last given decides."""
    if cipher.call.receiver is None:
        return False
    origins = [Point(use.step.node) for use in analysis.flow.backward([Point(cipher.call.receiver)], OBJECT).ends]
    nodes = [use.step.node for use in analysis.flow.forward(origins, OBJECT).ends]
    inits = filter(None, (analysis.inference.match(texts.called_on(node)) for node in nodes))
    modes = [(init.call, mode) for init in inits for thing, place in init.api.takes if (mode := init.at(place))]
    earlier = [pair for pair in modes if pair[0].scope is cipher.call.scope and pair[0].end < cipher.call.end]
    last = [max(earlier, key=lambda pair: pair[0].end)] if earlier else modes
    return bool(last) and all(analysis.values.strings(mode) == ["encrypt"] for _, mode in last)


def _decoded(site: Site, use: Use, maker: Match, what: str) -> Report:
    analysis = site.analysis
    is_meant = texts.is_only_for_people(analysis, site.call)
    # An array that a call fills may be filled again by another.
    fills_an_array = analysis.inference.is_a(maker.at(maker.api.into), "byte[]")
    is_plain_to_see = not fills_an_array and not use.step.merged and GUESSED not in use.step.marks
    confidence = weakest(site.match.confidence, maker.confidence, "certain" if is_plain_to_see else "likely")
    is_lossy = site.charset.kind == "default" or charsets.is_multibyte(site.charset.name or charsets.LATIN_1)
    # Random bytes may be meant to give any text at all.
    is_error = confidence == "certain" and is_lossy and maker.api.gives != "random" and not site.match.at("errors")
    # A field that takes bytes of several kinds may hold each in another object.
    may_be_another = use.step.merged and (what == _COMPRESSED_DATA or SHARED in use.step.marks)
    return Report(
        severity="error" if is_error and not is_meant else "warning",
        confidence="possible" if is_meant or may_be_another else confidence,
        message=f"{what}, made {wording.where(maker.call, site)}, is decoded as text, which its bytes do not survive",
        at=site.call,
        label="not text",
        repair=_ADVICE,
        related=[(maker.call, what)],
        replaces=[site.call],
    )
