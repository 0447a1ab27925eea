"""For `ignored-charset`: a downloaded page or feed that is decoded before its parser can read its declaration."""

import re
from collections.abc import Iterator
from functools import partial

from enclint import charsets
from enclint.analysis import ends
from enclint.analysis.context import Analysis
from enclint.analysis.graph import Point
from enclint.analysis.lookups import keys_of, taken
from enclint.analysis.site import Site, site_at
from enclint.analysis.trails import CONTENT, VALUE, VALUE_WITH_CALLERS, Frames, Use
from enclint.checks import Report, at_calls, outside_tests
from enclint.checks.common import wording
from enclint.editing import Declined, Editor
from enclint.findings import Confidence, weakest
from enclint.fixes import templates
from enclint.fixes.templates import Choice
from enclint.syntax import Call, Entry, Keyword, Node, walk

_MOST_OPERANDS = 40
_TAGS_WITHOUT_TEXT = frozenset({"a", "img", "link", "script", "iframe", "a[href]", "//a/@href"})


def parses(use: Use) -> bool:
    """Whether a parser of pages or feeds is handed the value itself."""
    is_its_text = use.match and use.match.api.gives == "document" and use.match.bound.get(0) is use.step.node
    return takes_bytes(use) or (not use.step.layers and bool(is_its_text or use.takes("markup")))


def takes_bytes(use: Use) -> bool:
    """Whether it is one that can find the charset itself."""
    return not use.step.layers and not use.is_origin and (use.role == "parse" or use.takes("page"))


@outside_tests
@at_calls(gives=("header text",))
def header_text(text: Site) -> Iterator[Report]:
    parser = next((site_at(text, use) for use in ends.results(text).ends if parses(use)), None)
    if parser:
        yield from _by_the_header_alone(text, parser, text)


@outside_tests
@at_calls("parse", takes=("page",))
def parser_of_header_text(parser: Site) -> Iterator[Report]:
    """For a download in another file, or in one that does not name its library."""
    page = taken(parser.match, "page") or parser.match.data
    for use in parser.analysis.flow.backward([Point(page)] if page else [], CONTENT).ends:
        text = site_at(parser, use) if use.is_origin and not use.step.layers else None
        if text and text.api.gives == "header text":
            yield from _by_the_header_alone(text, parser, text if text.unit is parser.unit else parser)


def _by_the_header_alone(text: Site, parser: Site, here: Site) -> Iterator[Report]:
    if text.match.charset or _has_its_charset_seen_to(text):
        return
    yield Report(
        severity="warning",
        confidence="possible" if _is_of_unknown_make(text) else _confidence(here, text, parser, text.call),
        message=f"{wording.called(text.call)} {wording.where(text.call, here)} follows the Content-Type header alone, "
        "so a document that names its charset only in its markup is misread",
        at=here.call,
        label="the markup's charset is ignored",
        repair=partial(_hand_over_the_bytes, text, here),
        related=[(parser.call, "parsed here") if here is text else (text.call, "decoded here")],
    )


def _is_of_unknown_make(text: Site) -> bool:
    """A framework that hands a response over may have set its charset."""
    origins = text.analysis.values.origins(text.call.receiver, text.frames) if text.call.receiver else []
    return text.match.confidence != "certain" and all(isinstance(origin, Entry) for origin in origins)


def _has_its_charset_seen_to(text: Site) -> bool:
    """Whether the code reads or sets the response's charset."""
    flow, response = text.analysis.flow, text.call.receiver
    way = VALUE_WITH_CALLERS
    steps = flow.backward([Point(response)], way, frames=text.frames).steps if response else []
    users = (use.user for use in flow.forward([Point(step.node) for step in steps], way).ends)
    # An attribute that is assigned matches no entry, so it is looked up by its name.
    apis = (text.analysis.catalog.apis(user.name).get(text.api.owner, ()) for user in users if isinstance(user, Call))
    return any("override" in dict(api.takes) for named in apis for api in named)


def _hand_over_the_bytes(text: Site, here: Site, editor: Editor) -> str:
    trail, function = ends.results(text), text.call.scope.function
    is_as_it_is = all(step.node.scope.function is function and step.marks <= VALUE.kinds for step in trail.steps)
    if here is not text or text.call.arguments or not (is_as_it_is and all(map(takes_bytes, trail.ends))):
        raise Declined("hand the parser the response's bytes")
    templates.apply(text, editor, text.api.raw, Choice())
    editor.risks.append("a charset that only the header names no longer counts")
    return "hand the parser the bytes"


@outside_tests
@at_calls("decode", "parse")
def body_with_a_fixed_charset(decoder: Site) -> Iterator[Report]:
    is_named = decoder.match.charset or (decoder.role == "decode" and decoder.api.default and not decoder.unpinned)
    if not is_named or not decoder.charset.name or decoder.api.layer:
        return
    download = _download(decoder)
    uses = ends.results(decoder).ends if download and decoder.role == "decode" else []
    parser = decoder if decoder.role == "parse" else next((site_at(decoder, use) for use in uses if parses(use)), None)
    if not download or not parser or _is_a_fallback(decoder, download):
        return
    # Nobody writes such a name for pages in general: the author has looked at this site.
    is_studied = decoder.charset.name not in (charsets.UTF_8, charsets.LATIN_1, charsets.ASCII)
    yield Report(
        severity="warning",
        confidence="possible" if is_studied else _confidence(decoder, decoder, parser, download),
        message=f"a downloaded document is decoded as {decoder.charset.name}, "
        "whatever charset its header or its markup names",
        at=decoder.call,
        label="its own charset is ignored",
        repair="hand the parser the bytes, and the header's charset if it names one",
        related=[(download, "downloaded here"), *([(parser.call, "parsed here")] if parser is not decoder else [])],
        charsets=("carried", decoder.charset.name),
    )


def _download(decoder: Site) -> Node | None:
    if decoder.analysis.inference.is_a(decoder.match.data, "java.net.URL"):
        return decoder.match.data
    origins = (use for use in ends.bytes_read(decoder).ends if use.is_origin and use.match)
    return next((use.step.node for use in origins if use.match and use.match.api.gives == "connection"), None)


def _is_a_fallback(decoder: Site, download: Node) -> bool:
    uses = decoder.analysis.flow.forward([Point(download)], CONTENT).ends
    others = (site_at(decoder, use) for use in uses if use.role in ("decode", "detect", "parse"))
    return any(other and not other.charset.is_same(decoder.charset) for other in others)


def _confidence(here: Site, decoder: Site, parser: Site, download: Node) -> Confidence:
    """Whoever writes a site's address or its layout into the code has seen what it sends. Links are ASCII."""
    analysis = here.analysis
    queries = [use.user for use in ends.results(parser, VALUE).ends if isinstance(use.user, Call)]
    if _names_the_site(analysis, download, decoder.frames) or any(_knows_the_layout(analysis, q) for q in queries):
        return "possible"
    if queries and all(_TAGS_WITHOUT_TEXT.intersection([query.name, *keys_of(analysis, query)]) for query in queries):
        return "possible"
    return weakest("likely", decoder.match.confidence, parser.match.confidence)


def _names_the_site(analysis: Analysis, download: Node, frames: Frames) -> bool:
    """Whether a literal address leads to a download, also by way of the links in another page."""
    reached = [download, *frames]
    for node in reached:
        trail = analysis.flow.backward([Point(node)], CONTENT)
        for source in (step.node for step in (*trail.steps, *(use.step for use in trail.ends))):
            if re.match(r"https?://\S+[./]\w", analysis.values.literal(source) or ""):
                return True
            operands = [source.receiver, *source.arguments[:2]] if isinstance(source, Call) else []
            values = (item.value if isinstance(item, Keyword) else item for item in operands if item)
            reached += [value for value in values if value not in reached][: max(_MOST_OPERANDS - len(reached), 0)]
    return False


def _knows_the_layout(analysis: Analysis, query: Call) -> bool:
    """Whether it picks elements by a class or an id."""
    if re.search("By(Id|Class)", query.name) or any(
        re.search(r"@class|@id|^\w*[.#][a-z]", key) for key in keys_of(analysis, query)
    ):
        return True
    parts = (part for argument in query.arguments for part in walk(argument))
    return any(isinstance(part, Keyword) and part.name in ("id", "class", "class_") for part in parts)
