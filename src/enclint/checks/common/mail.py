"""Mail names a charset for each part and for each encoded word of a header. Code may overlook either."""

import re
from collections.abc import Iterator
from functools import partial

from enclint import charsets
from enclint.analysis import ends
from enclint.analysis.context import Analysis
from enclint.analysis.graph import Point
from enclint.analysis.lookups import given, keys_of, lookup_by, taken
from enclint.analysis.site import Site, site_at
from enclint.analysis.trails import CONTENT, VALUE, Trail, Use
from enclint.checks import LiteralSite, Report, at_calls, at_literals, outside_tests
from enclint.checks.common import guards, wording
from enclint.editing import Declined, Editor, Kept
from enclint.findings import Confidence, weakest
from enclint.fixes import templates
from enclint.fixes.templates import Choice
from enclint.syntax import Assign, Call, Constant, Group, Name, Node, body_of, walk

_BYTES_OF_A_PIECE, _CHARSET_OF_A_PIECE = ("+item 0", "+item"), ("+item 1", "+item")
_WHOLE_MESSAGE = r"(?i)RFC822(?!\.)|BODY(\.PEEK)?\[\]"


@outside_tests
@at_calls(gives=("mail part",))
def part_with_a_fixed_charset(part: Site) -> Iterator[Report]:
    decoder = _only_fixed_decoder(part, ends.results(part))
    if decoder and not _asks_for_the_charset(part) and not guards.is_in_a_handler(part.call):
        yield _overlooked(part, decoder, "a mail part", partial(_use_the_parts_charset, part, decoder))


@outside_tests
@at_calls(gives=("header pieces",))
def header_pieces(pieces: Site) -> Iterator[Report]:
    uses = ends.results(pieces, VALUE).ends
    if uses and all(map(_takes_the_first, uses)):
        yield Report(
            severity="warning",
            confidence=pieces.match.confidence,
            message=f"only the first piece from {wording.called(pieces.call)} is used, "
            "so a header such as `Re: =?utf-8?q?caf=C3=A9?=` is cut short",
            at=pieces.call,
            label="a piece for each charset",
            repair="join all the pieces: str(make_header(decode_header(header)))",
        )
        return
    forward = partial(pieces.analysis.flow.forward, [Point(pieces.call)], CONTENT)
    decoder = _only_fixed_decoder(pieces, forward(_BYTES_OF_A_PIECE))
    if decoder and all(
        use.step.layers or isinstance(use.step.node, Assign) for use in forward(_CHARSET_OF_A_PIECE).ends
    ):
        yield _overlooked(pieces, decoder, "a header's piece", "decode each piece with the charset beside it")


def _takes_the_first(use: Use) -> bool:
    index = use.user.parts[-1] if isinstance(use.user, Group) and use.user.kind == "element" else None
    return isinstance(index, Constant) and index.value == "0"


def _only_fixed_decoder(source: Site, trail: Trail) -> Site | None:
    """Beside a decoder that takes a charset at run time, one with a fixed charset is a fallback."""
    uses = (use for use in trail.ends if use.role in ("decode", "detect") and not use.step.layers)
    decoders = [site for use in uses if (site := site_at(source, use))]
    are_fixed = all(site.role == "decode" and site.charset.kind in ("constant", "default") for site in decoders)
    return decoders[0] if decoders and are_fixed else None


def _asks_for_the_charset(part: Site) -> bool:
    def search() -> bool:
        calls = (node for node in walk(body) if isinstance(node, Call))
        return any(
            given(part.analysis, call).startswith("declared name") or "charset" in keys_of(part.analysis, call)
            for call in calls
        )

    body = body_of(part.call)
    return part.unit.once(("asks for a charset", body), search)


def _overlooked(source: Site, decoder: Site, what: str, repair: "partial[str] | str") -> Report:
    here = decoder if decoder.unit is source.unit else source
    # ASCII is for parts that are armoured, such as a signature.
    at_best: Confidence = "possible" if decoder.charset.name == charsets.ASCII else "certain"
    return Report(
        severity="warning",
        confidence=weakest(at_best, source.match.confidence, decoder.match.confidence),
        message=f"{what} names its own charset, but is decoded {wording.phrase(decoder.charset)} "
        + wording.where(decoder.call, here),
        at=here.call,
        label="its own charset is ignored",
        repair=repair,
        related=[(source.call, "the bytes come from here") if here is decoder else (decoder.call, "decoded here")],
        replaces=[decoder.call],
        charsets=("carried", decoder.charset.label),
    )


def _use_the_parts_charset(part: Site, decoder: Site, editor: Editor) -> str:
    is_direct = decoder.match.data is part.call and isinstance(part.call.receiver, Name)
    if not (is_direct and part.api.carrier and decoder.api.charset_index >= 0):
        raise Declined("decode it with the charset in the part's Content-Type")
    fallback = Choice(decoder.charset.name or part.settings.charset)
    own = editor.spelled(templates.fill(part, editor, part.api.carrier, fallback))
    if argument := decoder.match.charset:
        editor.replace(argument.start, argument.end, own)
    else:
        index = decoder.api.charset_index
        editor.pass_argument(decoder.call, index, decoder.api.parameters[index].name, own)
    editor.risks.append("a part that names an unknown charset now fails")
    return "use the part's own charset"


@outside_tests
@at_calls("decode", takes=("mail",))
def message_decoded_whole(site: Site) -> Iterator[Report]:
    return _fetched_and_decoded(site) if site.role == "decode" else _decoded_and_parsed(site)


def _fetched_and_decoded(decoder: Site) -> Iterator[Report]:
    """One that goes on to a parser is reported there."""
    is_strict = decoder.charset.name in (charsets.UTF_8, charsets.ASCII) and not decoder.match.at("errors")
    if not is_strict or not decoder.unit.says("imaplib"):
        return
    fetch = next((use.match for use in ends.bytes_read(decoder).ends if _is_a_whole_message(decoder, use)), None)
    if not fetch or guards.is_handled(decoder.analysis, decoder.call, guards.BAD_BYTES):
        return
    if not any(use.takes("mail") for use in ends.results(decoder).ends):
        yield Report(
            severity="warning",
            confidence=weakest("likely", fetch.confidence),
            message=f"a whole message is decoded {wording.phrase(decoder.charset)}, "
            "which fails if one of its parts is in another charset",
            at=decoder.call,
            label="its own charset is ignored",
            repair="keep the bytes, or parse them with message_from_bytes",
            related=[(fetch.call, "fetched here")],
            charsets=("carried", decoder.charset.label),
        )


def _is_a_whole_message(decoder: Site, use: Use) -> bool:
    """IMAP's answer has pairs, of a line of the protocol and what was asked for."""
    if not (use.is_origin and use.match and use.match.api.owner.startswith("imaplib.")):
        return False
    queries = (text for item in use.match.call.arguments for text in decoder.analysis.values.strings(item) or ())
    is_content = len(use.step.layers) == 3 and use.step.layers[0] == "+item 1"
    return is_content and any(re.search(_WHOLE_MESSAGE, query) for query in queries)


def _decoded_and_parsed(parser: Site) -> Iterator[Report]:
    analysis, text = parser.analysis, taken(parser.match, "mail")
    for use in analysis.flow.backward([Point(text)] if text else [], CONTENT).ends:
        decoder = site_at(parser, use) if use.role == "decode" and use.is_origin else None
        if decoder and _changes_bytes(decoder) and (at := _harmed(parser, decoder)):
            yield Report(
                severity="warning",
                confidence=weakest(parser.match.confidence, decoder.match.confidence),
                message=f"the whole message is decoded {wording.phrase(decoder.charset)} "
                f"{wording.where(decoder.call, parser)}, but each of its parts names its own charset",
                at=at,
                label="the bytes that were sent are gone",
                repair=partial(_parse_the_bytes, parser, decoder),
                related=[
                    (decoder.call, "decoded here"),
                    *([] if at is parser.call else [(parser.call, "parsed here")]),
                ],
                charsets=("carried", decoder.charset.label),
            )
            return


def _changes_bytes(decoder: Site) -> bool:
    """The parser gets the bytes back from ISO-8859-1, and from the escapes that stand for them."""
    errors = decoder.match.at("errors")
    is_escaped = errors and decoder.analysis.values.strings(errors) == ["surrogateescape"]
    return (
        decoder.charset.kind in ("constant", "default") and decoder.charset.name != charsets.LATIN_1 and not is_escaped
    )


def _harmed(parser: Site, decoder: Site) -> Call | None:
    """Where a part's bytes are asked for. A package's metadata has the format of mail, but no parts, and is UTF-8."""
    parts = (use.match for use in ends.results(parser).ends if use.match and use.match.api.gives == "mail part")
    if part := next((match.call for match in parts if match.at("decode")), None):
        return part if part.scope.unit is parser.unit else parser.call
    is_fetched = any(use.match and use.match.api.gives == "connection" for use in ends.bytes_read(decoder).ends)
    return parser.call if is_fetched else None


def _parse_the_bytes(parser: Site, decoder: Site, editor: Editor) -> str:
    data, call = decoder.match.data, parser.call
    if not (parser.api.raw and data and decoder.call is taken(parser.match, "mail") and not decoder.api.layer):
        raise Declined("parse the bytes, with message_from_bytes or message_from_binary_file")
    editor.rewrite(call.start, call.name_end, templates.fill(parser, editor, parser.api.raw, Choice()))
    editor.rewrite(decoder.call.start, decoder.call.end, [Kept(data.start, data.end)])
    editor.risks.append("a header with raw UTF-8 in it is now a Header, and no longer a str")
    return "parse the bytes"


@outside_tests
@at_literals(r"""(?i)(?<=["'])subject["']""", words=("message_from_", "email.parser"))
def subject_left_encoded(site: LiteralSite) -> Iterator[Report]:
    found = lookup_by(site.literal) if site.literal.value.lower() == "subject" else None
    if found and _is_raw(site.analysis, found[1]):
        yield from _left_encoded(site.analysis, found[0], "the subject")


@outside_tests
@at_calls(gives=("encoded words",))
def file_name_left_encoded(site: Site) -> Iterator[Report]:
    if site.call.receiver and _is_raw(site.analysis, site.call.receiver):
        yield from _left_encoded(site.analysis, site.call, "an attachment's name")


def _is_raw(analysis: Analysis, message: Node) -> bool:
    origins = (use.match for use in analysis.flow.backward([Point(message)], CONTENT).ends if use.is_origin)
    return any(match and match.api.gives == "raw mail" and not match.at("policy") for match in origins)


def _left_encoded(analysis: Analysis, header: Node, what: str) -> Iterator[Report]:
    trail = analysis.flow.forward([Point(header)], CONTENT)
    if (
        trail.lost
        or any(use.takes("words") for use in trail.ends)
        or any(_is_sent_on(analysis, s.node) for s in trail.steps)
    ):
        return
    is_only_tested = trail.ends and all(isinstance(use.user, Group) for use in trail.ends)
    if not is_only_tested:
        yield Report(
            severity="warning",
            confidence="likely",
            message=f"{what} is used as it was sent, so café may read `=?utf-8?q?caf=C3=A9?=`",
            at=header,
            label="not decoded",
            repair="parse the message with policy=email.policy.default, which decodes its headers",
        )


def _is_sent_on(analysis: Analysis, node: Node) -> bool:
    """In another message's header, encoded words are as they should be."""
    target = node.parent.target if isinstance(node.parent, Assign) and node.parent.value is node else None
    table = target.parts[0] if isinstance(target, Group) and target.kind == "element" else None
    return bool(table and not analysis.inference.is_a(table, "builtins.dict"))
